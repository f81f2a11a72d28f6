import type { PhaserDevice, PhaserOffscreen } from './device.js';
import type { DrawingContext } from './engine.js';

/**
 * Creates an offscreen target of the canvas's size. After `redirectDrawing`, cameras draw into it
 * just as they would on the canvas.
 */
export function createCanvasSubstitute(
  device: PhaserDevice,
  { width, height }: DrawingContext,
): PhaserOffscreen {
  const target = device.offscreen(width, height, { smooth: true });
  // Without this flag, a camera that draws into a framebuffer ignores its viewport's position.
  target.context.useCanvas = true;
  return target;
}
