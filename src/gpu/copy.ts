import { COPY } from '../generated/gpu/copy.program.js';
import type { Device, Offscreen, Target } from './device.js';

/** Lays a picture of the target's size on it, at an alpha, with the target's tint and blend. */
export function layOver(device: Device, picture: Offscreen, target: Target, alpha: number): void {
  device.draw(COPY, { uniforms: { alpha }, textures: { picture } }, target);
}
