// Reads pixels back from the GPU, which works for every kind of texture: drawn, compressed or
// video.
import { checkSizeLimit, type Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { unpremultiplyInPlace } from '../../core/math/unpremultiply.js';
import { checkTextureSize } from '../../gpu/check-texture-size.js';
import { devices, type PhaserDevice, type PhaserOffscreen } from './device.js';
import type { DrawingContext, Renderer } from './engine.js';
import { drawQuad } from './quads.js';

/** Reads a context's pixels, top row first and with straight alpha. */
export function readContext(context: DrawingContext): Pixels {
  const { width, height, renderer } = context;
  const { gl } = renderer;
  if (gl.isContextLost()) {
    throw new Error(
      "A texture cannot be read while the WebGL context is lost. Wait for the renderer's RESTORE_WEBGL event.",
    );
  }
  const stride = width * 4;
  const bottomUp = new Uint8Array(stride * height);
  const data = new Uint8ClampedArray(bottomUp.length);
  renderer.renderNodes.finishBatch();
  context.beginDraw();
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bottomUp);
  for (let offset = 0; offset < data.length; offset += stride) {
    data.set(bottomUp.subarray(offset, offset + stride), data.length - stride - offset);
  }
  return { width, height, data: unpremultiplyInPlace(data) };
}

/** Calls `draw` on a transparent target of the given size, and reads the result. */
export function drawAndRead(
  renderer: Renderer,
  size: Size,
  draw: (target: PhaserOffscreen, device: PhaserDevice) => void,
): Pixels {
  if (!(size.width > 0 && size.height > 0))
    return { width: 0, height: 0, data: new Uint8ClampedArray() };
  const device = devices.acquire(renderer);
  let target: PhaserOffscreen | undefined;
  try {
    checkSizeLimit("A morph's image", size.width, size.height);
    checkTextureSize("A morph's image", size, device.maxSide);
    target = device.offscreen(Math.ceil(size.width), Math.ceil(size.height));
    device.clear(target);
    draw(target, device);
    return readContext(target.context);
  } finally {
    target?.dispose();
    devices.release(renderer);
  }
}

/** Reads a frame at its full size, including the transparent margins that an atlas trimmed. */
export function readFrame(renderer: Renderer, frame: Phaser.Textures.Frame): Pixels {
  const matrix = { a: frame.cutWidth, b: 0, c: 0, d: frame.cutHeight, tx: frame.x, ty: frame.y };
  return drawAndRead(
    renderer,
    { width: frame.realWidth, height: frame.realHeight },
    ({ context }) => drawQuad(context, frame.glTexture, frame, matrix),
  );
}
