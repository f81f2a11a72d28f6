// Fixtures, and ways to look at a bitmap.

import { hash } from '../../src/core/math/random.js';
import { surfaceOf } from '../../src/cpu/bitmap/bitmap-data.js';
import { views } from '../../src/cpu/wasm/memory.js';
import { BitmapData } from '../../src/index.js';

/** An image from a function that gives [r, g, b, a] for each pixel. */
export function paint(width, height, colorAt) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt(x, y);
      for (let c = 0; c < color.length; c++) data[(y * width + x) * 4 + c] = color[c];
    }
  }
  return { width, height, data };
}

/** A lopsided flag with a soft edge, which exposes flips, swapped channels and dark fringes. */
export function flag(width, height) {
  return paint(width, height, (x, y) => {
    const u = (x + 0.5) / width;
    const v = (y + 0.5) / height;
    if (u < 0.2) return [250, 240, 220, 255];
    const inside = Math.min(v - 0.05, 0.75 - v - 0.5 * (u - 0.2)) * 8;
    return [255 - 215 * u, 40 + 300 * v, 60 + 195 * u, 255 * inside];
  });
}

/** Random colours. Unless it is opaque, alphas are a mix of 0, 255 and everything between. */
export function speckle(width, height, seed = 0, opaque = false) {
  return paint(width, height, (x, y) => {
    const bits = hash(seed, y * width + x);
    const alpha = opaque ? 255 : [0, 255, bits >>> 24][bits % 3];
    return [bits & 255, (bits >>> 8) & 255, (bits >>> 16) & 255, alpha];
  });
}

/** A transparent bitmap from rows of 0xAARRGGBB colours. */
export function bitmapOf(rows) {
  const bitmap = new BitmapData(rows[0].length, rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, color] of row.entries()) bitmap.setPixel32(x, y, color);
  }
  return bitmap;
}

export function rowsOf(bitmap) {
  return Array.from({ length: bitmap.height }, (_, y) =>
    Array.from({ length: bitmap.width }, (_, x) => bitmap.getPixel32(x, y)),
  );
}

/** A copy of a bitmap's premultiplied bytes. */
export function storedBytes(bitmap) {
  const { address, width, height } = surfaceOf(bitmap, 'bitmap');
  return views().bytes.slice(address, address + width * height * 4);
}

export function largestDifference(first, second) {
  if (first.length !== second.length)
    throw new Error(`${first.length} against ${second.length} values`);
  let most = 0;
  for (let i = 0; i < first.length; i++) most = Math.max(most, Math.abs(first[i] - second[i]));
  return most;
}

/** Throws, naming the first pixel that differs. */
export function expectSameBytes(actual, expected, width = Number.POSITIVE_INFINITY) {
  if (actual.length !== expected.length)
    throw new Error(`${actual.length} bytes, expected ${expected.length}`);
  let at = 0;
  while (at < actual.length && actual[at] === expected[at]) at++;
  if (at === actual.length) return;
  const pixel = at >> 2;
  const show = (bytes) => bytes.slice(pixel * 4, pixel * 4 + 4).join(', ');
  throw new Error(
    `Pixel (${pixel % width}, ${Math.floor(pixel / width)}) is ${show(actual)}, expected ${show(expected)}`,
  );
}

export function expectSameBitmap(actual, expected) {
  expectSameBytes(storedBytes(actual), storedBytes(expected), expected.width);
}
