import { describe, expect, it } from 'vitest';
import { BitmapData, ColorTransform, Matrix, Point, Rectangle } from '../../src/index.js';
import { bitmapOf, rowsOf, storedBytes } from '../support/pictures.js';

const [A, B, C] = [0xff0a0000, 0xff000b00, 0xff00000c];
const ORIGIN = new Point();

it('a pixel is read through a truncated reciprocal', () => {
  // Red is stored as 100. Dividing gives 126.9, but 100 × floor(65280 / 201) is 126.56 × 256, and
  // for the green, stored as 200, it is 253.1 × 256 where dividing gives 253.7.
  const bitmap = bitmapOf([[0xc97ffe00]]);
  expect([...storedBytes(bitmap)]).toEqual([100, 200, 0, 201]);
  expect(bitmap.getPixel32(0, 0)).toBe(0xc97ffd00);
});

it('a new bitmap is transparent and white, and its size is truncated', () => {
  const bitmap = new BitmapData(2.9, 1.9);
  expect([bitmap.transparent, rowsOf(bitmap)]).toEqual([true, [[0xffffffff, 0xffffffff]]]);
});

it('edges round separately, halves to even, and points are truncated', () => {
  const bitmap = new BitmapData(6, 1, true, 0);
  bitmap.fillRect(new Rectangle(2.5, 0, 1, 1), A);
  bitmap.fillRect(new Rectangle(1.5, 0, 1, 1), B);
  bitmap.fillRect(new Rectangle(6, 1, -6, -1), B);
  bitmap.copyPixels(bitmapOf([[B, C]]), new Rectangle(-1, 0, 9, 9), new Point(-1.9, 0.9));
  expect(rowsOf(bitmap)).toEqual([[B, C, A, A, 0, 0]]);
});

describe('copyPixels', () => {
  const glass = () => bitmapOf([[0x33ff0000]]);

  it.each([
    [true, false, 0x33ff0000],
    [true, true, 0xff3300cc],
    [false, false, 0xff3300cc],
  ])('with transparent %s and mergeAlpha %s', (transparent, mergeAlpha, expected) => {
    const dest = new BitmapData(1, 1, transparent, 0xff0000ff);
    dest.copyPixels(glass(), dest.rect, ORIGIN, null, null, mergeAlpha);
    expect(dest.getPixel32(0, 0)).toBe(expected);
  });

  it('scales by a mask, skips what lies outside it, and ignores an opaque one', () => {
    const [dest, white] = [new BitmapData(3, 1, true, A), new BitmapData(3, 1)];
    dest.copyPixels(white, dest.rect, ORIGIN, bitmapOf([[0, 0x80000000, B]]), new Point(1, 0));
    expect(rowsOf(dest)).toEqual([[0x7fffffff, 0xffffffff, A]]);
    dest.copyPixels(white, dest.rect, ORIGIN, new BitmapData(1, 1, false));
    expect(rowsOf(dest)).toEqual(rowsOf(white));
  });
});

it.each([
  [1, 2, 0xff10ff30],
  [8, 4, 0xff102033],
  [3, 1, 0xff002030],
  [1, 6, 0xff102030],
])('copyChannel from %i to %i', (from, to, expected) => {
  const dest = bitmapOf([[0xff102030]]);
  dest.copyChannel(bitmapOf([[0x33ff0000]]), dest.rect, ORIGIN, from, to);
  expect(dest.getPixel32(0, 0)).toBe(expected);
});

it.each([
  ['truncates its terms', 0xffc8c8c8, [0.999, 1, 1, 1, 0, 1.9, -1.9], 0xffc7c9c7],
  ['clamps only the sum', 0xffc8c8c8, [2, -1, 2, 1, -250, 255], 0xff9637ff],
  ['wraps at 16 bits', 0xffc8c8c8, [256.5, 128, 1, 1, 0, 0, 65_537], 0xff6400c9],
  ['leaves a clear pixel clear', 0, [1, 1, 1, 1, 99, 99, 99, 99], 0],
  ['ignores a rise in alpha alone', 0x33ff0000, [1, 1, 1, 2], 0x33ff0000],
  ['raises alpha with any other change', 0x33ff0000, [1, 0, 1, 2], 0x66ff0000],
])('colorTransform %s', (_, color, terms, expected) => {
  const bitmap = bitmapOf([[color]]);
  bitmap.colorTransform(bitmap.rect, new ColorTransform(...terms));
  expect(bitmap.getPixel32(0, 0)).toBe(expected);
});

it('the clipRect of draw ignores the matrix', () => {
  const dest = new BitmapData(4, 1, true, 0);
  dest.draw(
    bitmapOf([[A, B, C]]),
    new Matrix(1, 0, 0, 1, 1, 0),
    null,
    null,
    new Rectangle(0, 0, 3, 1),
  );
  expect(rowsOf(dest)).toEqual([[0, A, B, 0]]);
});
