// Reads a frame back from the GPU, which works for every kind of texture: drawn, compressed or video.

import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import { straighten } from '../../core/math/straighten.js';
import { refuse } from '../../core/options/check.js';
import { Phaser, type Renderer } from './engine.js';
import { drawQuad } from './quads.js';

/** A texture's key, a texture, one of its frames, or plain pixels. */
export type MorphImage = string | Phaser.Textures.Texture | Phaser.Textures.Frame | Pixels;

/** The whole frame, with whatever was trimmed from it. */
function readFrame(renderer: Renderer, frame: Phaser.Textures.Frame): Pixels {
  const { gl } = renderer;
  if (gl.isContextLost()) {
    throw new Error(
      "A texture cannot be read while the WebGL context is lost. Wait for the renderer's RESTORE_WEBGL event.",
    );
  }
  const { x, y, cutWidth, cutHeight } = frame;
  const size = { width: Math.ceil(frame.realWidth), height: Math.ceil(frame.realHeight) };
  const data = new Uint8ClampedArray(size.width * size.height * 4);
  const context = new Phaser.Renderer.WebGL.DrawingContext(renderer, size);
  context.use();
  // Upside down, since the rows are read from the bottom.
  drawQuad(context, frame.glTexture, frame, {
    a: cutWidth,
    b: 0,
    c: 0,
    d: -cutHeight,
    tx: x,
    ty: size.height - y,
  });
  context.release();
  context.beginDraw();
  gl.readPixels(0, 0, size.width, size.height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  context.destroy();
  return { ...size, data: straighten(data) };
}

/** `subject` names the image in errors. */
export function readPixels(subject: string, renderer: Renderer, image: MorphImage): Pixels {
  const { textures } = renderer.game;
  if (typeof image === 'string') {
    if (!textures.exists(image)) refuse(subject, 'the key of a loaded texture', image, true);
    image = textures.get(image);
  }
  if (image instanceof Phaser.Textures.Texture) image = image.get();
  if (image instanceof Phaser.Textures.Frame) return readFrame(renderer, image);
  if (!ArrayBuffer.isView(image?.data))
    refuse(subject, "a texture's key, a Texture, a Frame or Pixels", image);
  checkPixels(subject, image);
  return image;
}
