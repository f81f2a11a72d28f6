// Reads a frame back from the GPU, which works for every kind of texture: drawn, compressed or video.
import Phaser from 'phaser';
import { checkPixels, type Pixels } from '../math/pixels.js';
import { refuse } from '../options/check.js';
import type { Renderer } from './engine.js';
import { drawRegion } from './quads.js';
import { Target } from './target.js';

/** A texture's key, a texture, one of its frames, or plain pixels. */
export type MorphImage = string | Phaser.Textures.Texture | Phaser.Textures.Frame | Pixels;

/** Phaser's rows run upwards and are premultiplied. Rounding to nearest loses nothing on the way back. */
function straighten(bytes: Uint8Array, width: number, height: number): Pixels {
  const data = new Uint8ClampedArray(bytes.length);
  const stride = width * 4;
  for (let y = 0; y < height; y++) {
    data.set(bytes.subarray(y * stride, (y + 1) * stride), (height - 1 - y) * stride);
  }
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = (data[channel] * 255) / alpha;
  }
  return { width, height, data };
}

/** The whole frame, with whatever was trimmed from it. */
function readFrame(renderer: Renderer, frame: Phaser.Textures.Frame): Pixels {
  const { gl } = renderer;
  if (gl.isContextLost()) {
    throw new Error(
      "A texture cannot be read while the WebGL context is lost. Wait for the renderer's RESTORE_WEBGL event.",
    );
  }
  const target = new Target(renderer, true);
  const context = target.open(Math.ceil(frame.realWidth), Math.ceil(frame.realHeight));
  drawRegion(context, frame.glTexture, frame, frame.x, frame.y, frame.cutWidth, frame.cutHeight);
  context.release();
  context.beginDraw();
  const { width, height } = context;
  const bytes = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  target.free();
  return straighten(bytes, width, height);
}

/** `subject` names the image in errors. */
export function readPixels(subject: string, renderer: Renderer, image: MorphImage): Pixels {
  const { textures } = renderer.game;
  if (typeof image === 'string') {
    if (!textures.exists(image)) refuse(subject, 'the key of a loaded texture', image, true);
    return readFrame(renderer, textures.getFrame(image));
  }
  if (image instanceof Phaser.Textures.Texture) return readFrame(renderer, image.get());
  if (image instanceof Phaser.Textures.Frame) return readFrame(renderer, image);
  if (!ArrayBuffer.isView(image?.data))
    refuse(subject, "a texture's key, a Texture, a Frame or Pixels", image);
  checkPixels(subject, image);
  return image;
}
