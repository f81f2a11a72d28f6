// Reads frames and objects back from the GPU, which works for every kind of texture: drawn, compressed or video.

import { cutToView, pixelsOf } from '../../core/math/box.js';
import { checkLimit, checkPixels, type Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import { straighten } from '../../core/math/straighten.js';
import { refuse } from '../../core/options/check.js';
import { checkFits } from '../../gpu/check-fits.js';
import type { Size } from '../../gpu/device.js';
import { devices, type PhaserOffscreen } from './device.js';
import {
  type DrawingContext,
  type GameObject,
  isGameObject,
  type Member,
  Phaser,
  type Renderer,
  sceneOf,
} from './engine.js';
import { drawQuad } from './quads.js';
import { ObjectSitter } from './sitter.js';

/** A texture's key, a texture, one of its frames, plain pixels, or a game object. */
export type MorphImage =
  string | Phaser.Textures.Texture | Phaser.Textures.Frame | Pixels | GameObject;

/** A game object's picture, and its top left in the world, in the pixels that were read. */
export interface PlacedPixels extends Pixels {
  readonly at: PointLike;
}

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
function readFrame(renderer: Renderer, frame: Phaser.Textures.Frame): Pixels {
  const place = { a: frame.cutWidth, b: 0, c: 0, d: frame.cutHeight, tx: frame.x, ty: frame.y };
  return readDrawn(renderer, { width: frame.realWidth, height: frame.realHeight }, ({ context }) =>
    drawQuad(context, frame.glTexture, frame, place),
  );
}

/** An object as it stands in the world, even if it is hidden, at `density` pixels to a unit there. */
export function readObject(renderer: Renderer, object: Member, density: number): PlacedPixels {
  const sitter = new ObjectSitter(renderer, object);
  const { visible } = object;
  object.visible = true;
  try {
    const { box, view } = sitter.measure();
    const { left, top, right, bottom } = pixelsOf(cutToView(box, view), density);
    const pixels = readDrawn(renderer, { width: right - left, height: bottom - top }, (target) =>
      sitter.paint(target, left, top, density),
    );
    return { ...pixels, at: pixels.width ? { x: left, y: top } : { x: 0, y: 0 } };
  } finally {
    object.visible = visible;
    sitter.dispose();
  }
}

/** `subject` names the image in errors. */
export function readPixels(
  subject: string,
  renderer: Renderer,
  image: MorphImage,
  density = 1,
): Pixels {
  if (isGameObject(image)) {
    sceneOf(subject, image);
    return readObject(renderer, image, density);
  }
  const { textures } = renderer.game;
  if (typeof image === 'string') {
    if (!textures.exists(image)) refuse(subject, 'the key of a loaded texture', image, true);
    image = textures.get(image);
  }
  if (image instanceof Phaser.Textures.Texture) image = image.get();
  if (image instanceof Phaser.Textures.Frame) return readFrame(renderer, image);
  if (!ArrayBuffer.isView(image?.data))
    refuse(subject, "a texture's key, a Texture, a Frame, a game object or Pixels", image);
  checkPixels(subject, image);
  return image;
}
