// Cuts an image into square cells. Each cell that has a visible pixel becomes a particle. A run is
// a horizontal sequence of visible cells, and a cell's key is its top left pixel, as `y << 16 | x`.
import { type Box, growBox } from '../../../core/math/box.js';
import { storedFromChannels } from '../../../core/math/color.js';
import type { Pixels } from '../../../core/math/pixels.js';
import { clamp } from '../../../core/math/scalar.js';
import { MAX_PARTICLE_SIZE } from '../options.js';
import { inChunks, type Steps } from './steps.js';

/** Premultiplied pixels, padded with transparent ones to a whole number of cells. */
export interface PaddedImage {
  readonly width: number;
  readonly height: number;
  /** This is not a `Uint8ClampedArray`, because Phaser uploads only a `Uint8Array`. */
  readonly data: Uint8Array;
}

export interface Cells {
  /** The side of a cell. */
  readonly size: number;
  /** The number of visible cells. */
  readonly count: number;
  /** Where each run of visible cells starts and ends, as `row << 16 | column`, in row order. */
  readonly runs: Int32Array;
  /** The bounds of the visible cells, in pixels. If there are none, `right` is less than `left`. */
  readonly box: Box;
  readonly width: number;
  readonly height: number;
  /** The caller's own pixels, which are read only while the morph is built. */
  readonly pixels: DataView;
  /** The image from which blocks take their patches. It is null if cells are single pixels. */
  readonly padded: PaddedImage | null;
}

type VisibleCells = Pick<Cells, 'count' | 'runs' | 'box'>;

function isVisible(
  { width, height, data }: Pixels,
  left: number,
  top: number,
  size: number,
): boolean {
  for (let y = top; y < top + size && y < height; y++) {
    for (let x = left; x < left + size && x < width; x++) {
      if (data[(y * width + x) * 4 + 3]) return true;
    }
  }
  return false;
}

/** Appends a row's runs to the first `length` numbers of `runs`, and returns the new length. */
function scanRow(
  image: Pixels,
  size: number,
  row: number,
  runs: Int32Array,
  length: number,
): number {
  const { width, data } = image;
  const top = row * size;
  const firstAlpha = top * width * 4 + 3;
  for (let x = 0; x < width; ) {
    const start = x;
    // Testing only the first pixel is enough for most visible cells.
    while (
      x < width &&
      (data[firstAlpha + 4 * x] > 0 || (size > 1 && isVisible(image, x, top, size)))
    )
      x += size;
    if (x > start) {
      runs[length++] = (row << 16) | (start / size);
      runs[length++] = (row << 16) | (x / size);
    }
    x += size;
  }
  return length;
}

function* findVisibleCells(image: Pixels, size: number): Steps<VisibleCells> {
  const rows = Math.ceil(image.height / size);
  const maxPerRow = Math.ceil(image.width / size) + 1;
  let runs = new Int32Array(2 * rows + maxPerRow);
  const box = { left: 0xffff, top: 0xffff, right: 0, bottom: 0 };
  let length = 0;
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const first = length;
    if (first + maxPerRow > runs.length) {
      const longer = new Int32Array(2 * runs.length);
      longer.set(runs);
      runs = longer;
    }
    length = scanRow(image, size, row, runs, first);
    yield;
    if (length === first) continue;
    for (let i = first; i < length; i += 2) count += runs[i + 1] - runs[i];
    const [left, right] = [runs[first] & 0xffff, runs[length - 1] & 0xffff];
    growBox(box, left * size, row * size, right * size, (row + 1) * size);
  }
  return { count, runs: runs.subarray(0, length), box };
}

export const premultiplied = (pixel: number): number => {
  const alpha = pixel >>> 24;
  if (alpha === 255) return pixel;
  return storedFromChannels(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255, alpha) | 0;
};

function premultiply(pixels: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) pixels[at] = premultiplied(pixels[at]);
}

function* pad(image: Pixels, size: number): Steps<PaddedImage> {
  const width = Math.ceil(image.width / size) * size;
  const height = Math.ceil(image.height / size) * size;
  const data = new Uint8Array(width * height * 4);
  const words = new Int32Array(data.buffer);
  for (let y = 0; y < image.height; y++) {
    data.set(image.data.subarray(y * image.width * 4, (y + 1) * image.width * 4), y * width * 4);
    yield premultiply(words, y * width, (y + 1) * width);
  }
  return { width, height, data };
}

/**
 * Cuts all the images with the smallest cell size, from `size` up, that gives none of them more
 * than `budget` visible cells.
 */
export function* cutIntoCells(images: readonly Pixels[], budget: number, size = 1): Steps<Cells[]> {
  const scans: VisibleCells[] = [];
  for (const image of images) scans.push(yield* findVisibleCells(image, size));
  const count = Math.max(...scans.map((scan) => scan.count));
  if (count > budget && size < MAX_PARTICLE_SIZE) {
    // The count falls at most with the square of the cell size, so smaller sizes cannot fit.
    const minSize = Math.floor(size * Math.sqrt(count / budget));
    return yield* cutIntoCells(images, budget, clamp(minSize, size + 1, MAX_PARTICLE_SIZE));
  }
  const cells: Cells[] = [];
  for (const [i, image] of images.entries()) {
    const { count, runs, box } = scans[i];
    const { width, height, data } = image;
    const pixels = new DataView(data.buffer, data.byteOffset, data.length);
    const padded = size > 1 ? yield* pad(image, size) : null;
    cells.push({ size, count, runs, box, width, height, pixels, padded });
  }
  return cells;
}

/**
 * Writes the key of each cell in `runs` from `start` to `end`, beginning at index `at` of `keys`.
 * Returns the index after the last key.
 */
export function listKeys(
  keys: Int32Array,
  at: number,
  runs: Int32Array,
  start: number,
  end: number,
  size: number,
): number {
  for (let i = start; i < end; i += 2) {
    for (let key = runs[i], last = runs[i + 1]; key < last; key++)
      keys[at++] = Math.imul(key, size);
  }
  return at;
}

export function* orderInRows(keys: Int32Array, { runs, size }: Cells): Steps {
  let at = 0;
  const list = (start: number, end: number): void => {
    at = listKeys(keys, at, runs, start, end, size);
  };
  yield* inChunks(runs.length, list, 64);
}

/** The premultiplied colour of the pixel at (`x`, `y`) in a cell, by default its centre. */
export function colorOf(
  { pixels, width, height, size }: Cells,
  key: number,
  x = size >> 1,
  y = x,
): number {
  const column = (key & 0xffff) + x;
  const row = (key >> 16) + y;
  if (column >= width || row >= height) return 0;
  return premultiplied(pixels.getInt32(4 * (row * width + column), true));
}

/** Whether a cell has no translucent pixel, so that drawing it twice equals drawing it once. */
export function isSolid(cells: Cells, key: number): boolean {
  for (let y = 0; y < cells.size; y++) {
    for (let x = 0; x < cells.size; x++) if ((colorOf(cells, key, x, y) >>> 24) % 255) return false;
  }
  return true;
}
