// Cuts an image into square cells, of which the visible ones become particles.
import { type Box, createBox, setBox } from '../../math/box.js';
import { storedFromChannels } from '../../math/color.js';
import type { Pixels } from '../../math/pixels.js';
import { MORPH_OPTIONS } from './options.js';

/** Premultiplied pixels, padded with clear ones to a whole number of cells. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
}

export interface Cells {
  /** The side of a cell. */
  readonly size: number;
  /** The top left of each visible cell as `y << 16 | x`, in row order. */
  readonly keys: Int32Array;
  /** Around the visible cells. */
  readonly box: Box;
  readonly sheet: Sheet;
  /** The sheet's pixels, one to a word. */
  readonly colors: Int32Array;
}

function bytesOf({ data }: Pixels): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

function visibleKeys(image: Pixels, size: number): Int32Array {
  const { width, height } = image;
  const bytes = bytesOf(image);
  const keys = new Int32Array(Math.ceil(width / size) * Math.ceil(height / size));
  let count = 0;
  for (let top = 0; top < height; top += size) {
    const bottom = Math.min(top + size, height);
    for (let left = 0; left < width; left += size) {
      const right = Math.min(left + size, width);
      // The first pixel settles most cells.
      let alpha = bytes[(top * width + left) * 4 + 3];
      for (let y = top; alpha === 0 && y < bottom; y++) {
        for (let x = left; x < right; x++) alpha |= bytes[(y * width + x) * 4 + 3];
      }
      if (alpha !== 0) keys[count++] = (top << 16) | left;
    }
  }
  return keys.subarray(0, count);
}

function premultiply(image: Pixels, paddedWidth: number, paddedHeight: number): Int32Array {
  const { width, height } = image;
  const colors = new Int32Array(paddedWidth * paddedHeight);
  const source = bytesOf(image);
  const bytes = new Uint8Array(colors.buffer);
  for (let y = 0; y < height; y++) {
    bytes.set(source.subarray(y * width * 4, (y + 1) * width * 4), y * paddedWidth * 4);
  }
  for (let i = 0; i < colors.length; i++) {
    const color = colors[i];
    const alpha = color >>> 24;
    if (alpha === 255) continue;
    colors[i] = storedFromChannels(color & 255, (color >> 8) & 255, (color >> 16) & 255, alpha);
  }
  return colors;
}

function boxOf(keys: Int32Array, size: number): Box {
  if (keys.length === 0) return createBox();
  let left = 0xffff;
  let right = 0;
  for (let i = 0; i < keys.length; i++) {
    left = Math.min(left, keys[i] & 0xffff);
    right = Math.max(right, keys[i] & 0xffff);
  }
  const bottom = keys[keys.length - 1] >> 16;
  return setBox(createBox(), left, keys[0] >> 16, right + size, bottom + size);
}

function cellsOf(image: Pixels, size: number, keys: Int32Array): Cells {
  const width = Math.max(1, Math.ceil(image.width / size)) * size;
  const height = Math.max(1, Math.ceil(image.height / size)) * size;
  const colors = premultiply(image, width, height);
  const sheet = { width, height, bytes: new Uint8Array(colors.buffer) };
  return { size, keys, box: boxOf(keys, size), sheet, colors };
}

/** Cuts every image at `size`, or else at the least size that keeps each within `budget`. */
export function cutImages(images: readonly Pixels[], budget: number, size?: number): Cells[] {
  const largest = size ?? MORPH_OPTIONS.particleSize.max;
  let side = size ?? 1;
  for (;;) {
    const keys = images.map((image) => visibleKeys(image, side));
    const count = Math.max(...keys.map(({ length }) => length));
    if (count <= budget || side === largest) {
      return images.map((image, i) => cellsOf(image, side, keys[i]));
    }
    // Cells thin out no faster than the square of their side.
    side = Math.min(largest, Math.max(side + 1, Math.floor(side * Math.sqrt(count / budget))));
  }
}

/** A cell's premultiplied colour, taken at its centre. */
export function colorOf({ colors, sheet, size }: Cells, key: number): number {
  const half = size >> 1;
  return colors[((key >> 16) + half) * sheet.width + (key & 0xffff) + half];
}

/** Whether drawing a cell twice in one place equals drawing it once: no pixel is translucent. */
export function isSolid({ colors, sheet, size }: Cells, key: number): boolean {
  const corner = (key >> 16) * sheet.width + (key & 0xffff);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const alpha = colors[corner + y * sheet.width + x] >>> 24;
      if (alpha !== 0 && alpha !== 255) return false;
    }
  }
  return true;
}
