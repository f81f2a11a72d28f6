import type { PhaserDevice, PhaserOffscreen } from './device.js';
import type { DrawingContext } from './engine.js';

/** A target in which the cameras draw as they would on the canvas, once it is the renderer's base. */
export function createStandIn(
  device: PhaserDevice,
  { width, height }: DrawingContext,
): PhaserOffscreen {
  const target = device.offscreen(width, height, { smooth: true });
  // In any other framebuffer, a camera ignores where its viewport is.
  target.context.useCanvas = true;
  return target;
}
