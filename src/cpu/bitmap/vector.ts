// Reads and writes a rectangle of straight colours, as numbers or as A, R, G, B bytes.
import { type Box, createBox } from '../../core/math/box.js';
import { argbFromStored } from '../../core/math/color.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { throwInvalid } from '../../core/options/check.js';
import { clipRectangle } from './clip.js';
import { type Surface, toStoredPixel, wordsOf } from './surface.js';

const area = createBox();

/** Sets `area` to the rectangle clipped to the surface, and returns its number of pixels. */
function clipAndCount(surface: Surface, rect: RectangleLike): number {
  if (!clipRectangle(area, surface, rect)) return 0;
  return (area.right - area.left) * (area.bottom - area.top);
}

/** Calls `visit` with each pixel's colour in row order. The box must already be clipped. */
export function forEachArgb(
  surface: Surface,
  box: Box,
  visit: (argb: number, index: number) => void,
): void {
  const { left, top, right, bottom } = box;
  const words = wordsOf(surface);
  for (let y = top, index = 0; y < bottom; y++) {
    for (let x = left; x < right; x++) visit(argbFromStored(words[y * surface.width + x]), index++);
  }
}

function writeArea(surface: Surface, argbAt: (index: number) => number): void {
  const { left, top, right, bottom } = area;
  const words = wordsOf(surface);
  for (let y = top, index = 0; y < bottom; y++) {
    for (let x = left; x < right; x++)
      words[y * surface.width + x] = toStoredPixel(surface, argbAt(index++));
  }
}

function checkLength(subject: string, length: number, needed: number, unit: string): void {
  if (length >= needed) return;
  throw new RangeError(`${subject} holds ${length} ${unit}, but the rectangle takes ${needed}.`);
}

export function getVector(surface: Surface, rect: RectangleLike): Uint32Array {
  const colors = new Uint32Array(clipAndCount(surface, rect));
  if (colors.length === 0) return colors;
  forEachArgb(surface, area, (argb, index) => {
    colors[index] = argb;
  });
  return colors;
}

export function setVector(surface: Surface, rect: RectangleLike, colors: ArrayLike<number>): void {
  if (typeof colors !== 'object' || typeof colors?.length !== 'number') {
    throwInvalid('inputVector', 'an array of colours', colors);
  }
  const count = clipAndCount(surface, rect);
  checkLength('inputVector', colors.length, count, 'colours');
  if (count > 0) writeArea(surface, (index) => colors[index]);
}

export function getPixels(surface: Surface, rect: RectangleLike): Uint8Array {
  const colors = getVector(surface, rect);
  const view = new DataView(colors.buffer);
  for (let i = 0; i < colors.length; i++) view.setUint32(i * 4, colors[i]);
  return new Uint8Array(colors.buffer);
}

export function setPixels(surface: Surface, rect: RectangleLike, bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throwInvalid('inputByteArray', 'a Uint8Array of A, R, G, B bytes', bytes);
  }
  const count = clipAndCount(surface, rect);
  checkLength('inputByteArray', bytes.length, count * 4, 'bytes');
  if (count === 0) return;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  writeArea(surface, (index) => view.getUint32(index * 4));
}
