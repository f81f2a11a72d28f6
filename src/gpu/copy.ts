import { COPY } from '../generated/gpu/copy.program.js';
import type { Device, Offscreen, Target } from './device.js';

/**
 * Draws a picture onto a target of the same size, at an opacity of `alpha`, using the target's tint
 * and blend mode.
 */
export function drawPictureOver(
  device: Device,
  picture: Offscreen,
  target: Target,
  alpha: number,
): void {
  device.draw(COPY, { uniforms: { alpha }, textures: { picture } }, target);
}
