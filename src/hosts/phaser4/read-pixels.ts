// Reads pixels back from the GPU, which works for every kind of texture: drawn, compressed or video.
import { checkLimit, type Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { straighten } from '../../core/math/straighten.js';
import { checkFits } from '../../gpu/check-fits.js';
import { devices, type PhaserOffscreen } from './device.js';
import type { DrawingContext, Renderer } from './engine.js';
import { drawQuad } from './quads.js';

/** What has been drawn in a context. */
export function readContext(context: DrawingContext): Pixels {
  const { width, height, renderer } = context;
  const { gl } = renderer;
  if (gl.isContextLost()) {
    throw new Error(
      "A texture cannot be read while the WebGL context is lost. Wait for the renderer's RESTORE_WEBGL event.",
    );
  }
  const stride = width * 4;
  const upwards = new Uint8Array(stride * height);
  const data = new Uint8ClampedArray(upwards.length);
  renderer.renderNodes.finishBatch();
  context.beginDraw();
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upwards);
  for (let at = 0; at < data.length; at += stride) {
    data.set(upwards.subarray(at, at + stride), data.length - stride - at);
  }
  return { width, height, data: straighten(data) };
}

/** Reads what `draw` leaves on a clear target of a size. */
export function readDrawn(
  renderer: Renderer,
  size: Size,
  draw: (target: PhaserOffscreen) => void,
): Pixels {
  if (!(size.width > 0 && size.height > 0))
    return { width: 0, height: 0, data: new Uint8ClampedArray() };
  const device = devices.acquire(renderer);
  let target: PhaserOffscreen | undefined;
  try {
    checkLimit("A morph's image", size.width, size.height);
    checkFits("A morph's image", size, device.maxSide);
    target = device.offscreen(Math.ceil(size.width), Math.ceil(size.height));
    device.clear(target);
    draw(target);
    return readContext(target.context);
  } finally {
    target?.dispose();
    devices.release(renderer);
  }
}

/** The whole frame, with whatever was trimmed from it. */
export function readFrame(renderer: Renderer, frame: Phaser.Textures.Frame): Pixels {
  const place = { a: frame.cutWidth, b: 0, c: 0, d: frame.cutHeight, tx: frame.x, ty: frame.y };
  return readDrawn(renderer, { width: frame.realWidth, height: frame.realHeight }, ({ context }) =>
    drawQuad(context, frame.glTexture, frame, place),
  );
}
