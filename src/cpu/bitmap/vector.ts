// Reads and writes a rectangle of straight colours, as numbers or as A, R, G, B bytes.
import { type Box, createBox } from '../../core/math/box.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { throwInvalid } from '../../core/options/check.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { clipRectangle } from './clip.js';
import { reserveStrip, rowsPerStrip } from './strip.js';
import { addressOf, forcedAlphaBits, type Surface, strideOf } from './surface.js';

// Byte orders for the kernels in kernels/vector.ts.
/** Converts RGBA bytes to 0xAARRGGBB numbers, or back. */
export const SWAP_RED_AND_BLUE = 0x03000102;
const RGBA_TO_ARGB_BYTES = 0x02010003;
const ARGB_BYTES_TO_RGBA = 0x00030201;

const area = createBox();

/** Sets `area` to the rectangle clipped to the surface, and returns its number of pixels. */
function clipAndCount(surface: Surface, rect: RectangleLike): number {
  if (!clipRectangle(area, surface, rect)) return 0;
  return (area.right - area.left) * (area.bottom - area.top);
}

/**
 * Converts a clipped box to straight colours a few rows at a time. `use` gets the address and the
 * number of each batch's colours, and the index of its first one.
 */
export function readColors(
  surface: Surface,
  { left, top, right, bottom }: Box,
  order: number,
  use: (address: number, count: number, index: number) => void,
): void {
  const strip = reserveStrip();
  const width = right - left;
  for (let y = top; y < bottom; y += rowsPerStrip(width)) {
    const rows = Math.min(rowsPerStrip(width), bottom - y);
    const source = addressOf(surface, left, y);
    kernels().readColors(strip, width * 4, source, strideOf(surface), width, rows, order);
    use(strip, width * rows, (y - top) * width);
  }
}

/** The reverse of `readColors`, for `area`. `supply` writes each batch's colours to the address. */
function writeColors(
  surface: Surface,
  order: number,
  supply: (address: number, count: number, index: number) => void,
): void {
  const { left, top, right, bottom } = area;
  const strip = reserveStrip();
  const width = right - left;
  const alphaBits = forcedAlphaBits(surface);
  for (let y = top; y < bottom; y += rowsPerStrip(width)) {
    const rows = Math.min(rowsPerStrip(width), bottom - y);
    supply(strip, width * rows, (y - top) * width);
    const dest = addressOf(surface, left, y);
    kernels().writeColors(dest, strideOf(surface), strip, width * 4, width, rows, order, alphaBits);
  }
}

function copyOut(surface: Surface, rect: RectangleLike, order: number): Uint32Array {
  const colors = new Uint32Array(clipAndCount(surface, rect));
  if (colors.length === 0) return colors;
  readColors(surface, area, order, (address, count, index) =>
    colors.set(views().words.subarray(address >>> 2, (address >>> 2) + count), index),
  );
  return colors;
}

function checkLength(subject: string, length: number, needed: number, unit: string): void {
  if (length >= needed) return;
  throw new RangeError(`${subject} holds ${length} ${unit}, but the rectangle takes ${needed}.`);
}

export function getVector(surface: Surface, rect: RectangleLike): Uint32Array {
  return copyOut(surface, rect, SWAP_RED_AND_BLUE);
}

export function setVector(surface: Surface, rect: RectangleLike, colors: ArrayLike<number>): void {
  if (typeof colors !== 'object' || typeof colors?.length !== 'number') {
    throwInvalid('inputVector', 'an array of colours', colors);
  }
  const count = clipAndCount(surface, rect);
  checkLength('inputVector', colors.length, count, 'colours');
  if (count === 0) return;
  writeColors(surface, SWAP_RED_AND_BLUE, (address, length, index) => {
    const { words } = views();
    const start = address >>> 2;
    if (colors instanceof Uint32Array) words.set(colors.subarray(index, index + length), start);
    else for (let i = 0; i < length; i++) words[start + i] = colors[index + i];
  });
}

export function getPixels(surface: Surface, rect: RectangleLike): Uint8Array {
  return new Uint8Array(copyOut(surface, rect, RGBA_TO_ARGB_BYTES).buffer);
}

export function setPixels(surface: Surface, rect: RectangleLike, bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throwInvalid('inputByteArray', 'a Uint8Array of A, R, G, B bytes', bytes);
  }
  const count = clipAndCount(surface, rect);
  checkLength('inputByteArray', bytes.length, count * 4, 'bytes');
  if (count === 0) return;
  writeColors(surface, ARGB_BYTES_TO_RGBA, (address, length, index) =>
    views().bytes.set(bytes.subarray(index * 4, (index + length) * 4), address),
  );
}
