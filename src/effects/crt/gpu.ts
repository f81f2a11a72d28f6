import type { Device, Target, Texture } from '../../gpu/device.js';
import type { CrtFrame } from './frame.js';
import { SHIFT } from './shaders/shift.program.js';
import { TUBE } from './shaders/tube.program.js';

/** Builds the CRT's programs ahead of its first frame. */
export function prepareCrt(device: Device): void {
  device.prepare(SHIFT);
  device.prepare(TUBE);
}

/**
 * Runs the CRT's passes, for a frame that was planned for the sizes of these two. The source is read
 * bilinearly. A further pass draws in a target that `device.pool` lends.
 */
export function renderCrt(device: Device, frame: CrtFrame, source: Texture, target: Target): void {
  device.draw(frame.hasTube ? TUBE : SHIFT, { uniforms: frame, textures: { source } }, target);
}
