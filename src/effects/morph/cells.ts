// Cuts an image into square cells, of which the visible ones become particles.
import type { Box } from '../../core/math/box.js';
import type { Pixels } from '../../core/math/pixels.js';
import { clamp } from '../../core/math/scalar.js';
import { MAX_PARTICLE_SIZE } from './options.js';
import { inRuns, type Steps } from './steps.js';

/** Premultiplied pixels, padded with clear ones to a whole number of cells. */
export interface PaddedImage {
  readonly width: number;
  readonly height: number;
  /** Not clamped: Phaser uploads no other kind of array. */
  readonly data: Uint8Array;
}

export interface Cells {
  /** The side of a cell. */
  readonly size: number;
  /** The top left of each visible cell as `y << 16 | x`, in row order. */
  readonly cellKeys: Int32Array;
  /** Around the visible cells. Without any, its right edge is left of its left. */
  readonly box: Box;
  readonly padded: PaddedImage;
  /** The padded image's pixels, one to a word. */
  readonly colors: Int32Array;
}

/** Adds the keys of a row's visible cells after the first `count`, and returns the new count. */
function scanRow(
  { width, height, data }: Pixels,
  size: number,
  top: number,
  keys: Int32Array,
  count: number,
): number {
  for (let left = 0; left < width; left += size) {
    // The first pixel settles most cells.
    let alpha = data[(top * width + left) * 4 + 3];
    for (let y = top; !alpha && y < top + size && y < height; y++) {
      for (let x = left; !alpha && x < left + size && x < width; x++) {
        alpha = data[(y * width + x) * 4 + 3];
      }
    }
    if (alpha) keys[count++] = (top << 16) | left;
  }
  return count;
}

function* visibleKeys(image: Pixels, size: number): Steps<Int32Array> {
  const keys = new Int32Array(Math.ceil(image.width / size) * Math.ceil(image.height / size));
  let count = 0;
  for (let top = 0; top < image.height; top += size) {
    count = scanRow(image, size, top, keys, count);
    yield;
  }
  return keys.subarray(0, count);
}

function* pad(image: Pixels, size: number): Steps<PaddedImage> {
  const width = Math.ceil(image.width / size) * size;
  const height = Math.ceil(image.height / size) * size;
  const data = new Uint8Array(width * height * 4);
  const copyRow = (y: number): void => {
    data.set(image.data.subarray(y * image.width * 4, (y + 1) * image.width * 4), y * width * 4);
    // Rounded to nearest, as `BitmapData` premultiplies.
    for (let at = y * width * 4, end = at + width * 4; at < end; at += 4) {
      const alpha = data[at + 3];
      if (alpha < 255) for (let i = at; i < at + 3; i++) data[i] = (data[i] * alpha) / 255 + 0.5;
    }
  };
  yield* inRuns(image.height, copyRow, 1);
  return { width, height, data };
}

function* cellsOf(image: Pixels, size: number, keys: Int32Array): Steps<Cells> {
  const padded = yield* pad(image, size);
  let left = 0xffff;
  let right = 0;
  yield* inRuns(keys.length, (start, end) => {
    for (let i = start; i < end; i++) {
      const x = keys[i] & 0xffff;
      if (x < left) left = x;
      if (x + size > right) right = x + size;
    }
  });
  return {
    size,
    cellKeys: keys,
    box: { left, top: keys[0] >> 16, right, bottom: (keys[keys.length - 1] >> 16) + size },
    padded,
    colors: new Int32Array(padded.data.buffer),
  };
}

/** Cuts every image at the least size, from `size` on, that keeps each within `budget`. */
export function* cutImages(images: readonly Pixels[], budget: number, size = 1): Steps<Cells[]> {
  const keys: Int32Array[] = [];
  for (const image of images) keys.push(yield* visibleKeys(image, size));
  const count = Math.max(...keys.map(({ length }) => length));
  if (count > budget && size < MAX_PARTICLE_SIZE) {
    // Cells thin out no faster than the square of their side.
    const least = Math.floor(size * Math.sqrt(count / budget));
    return yield* cutImages(images, budget, clamp(least, size + 1, MAX_PARTICLE_SIZE));
  }
  const cells: Cells[] = [];
  for (const image of images) cells.push(yield* cellsOf(image, size, keys[cells.length]));
  return cells;
}

/** A cell's premultiplied colour, at its centre or at a place in it. */
export function colorOf(
  { colors, padded, size }: Cells,
  key: number,
  x = size >> 1,
  y = x,
): number {
  return colors[((key >> 16) + y) * padded.width + (key & 0xffff) + x];
}

/** Whether drawing a cell twice in one place equals drawing it once: no pixel is translucent. */
export function isSolid(cells: Cells, key: number): boolean {
  for (let y = 0; y < cells.size; y++) {
    for (let x = 0; x < cells.size; x++) if ((colorOf(cells, key, x, y) >>> 24) % 255) return false;
  }
  return true;
}
