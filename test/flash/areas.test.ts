import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hash } from '../../src/core/math/random.js';
import { LFSR_TAPS } from '../../src/cpu/bitmap/dissolve.js';
import { BitmapData, Point, Rectangle } from '../../src/index.js';
import { bitmapOf, expectSameBitmap, rowsOf, speckle } from '../support/pictures.js';

const [A, B, C, D] = [0xff0a0000, 0xff000b00, 0xff00000c, 0x80ff0000];
const ORIGIN = new Point();
const countOf = (bitmap, color) => bitmap.getVector(bitmap.rect).filter((c) => c === color).length;

describe('vectors and bytes', () => {
  const square = () =>
    bitmapOf([
      [A, B],
      [C, D],
    ]);

  it('read straight colour over the rounded, clipped rectangle', () => {
    expect([...square().getVector(new Rectangle(0.6, -4, 9, 9))]).toEqual([B, D]);
    expect([...square().getVector(new Rectangle(0.5, 0.5, 1, 0.9))]).toEqual([A, B]);
    expect([...square().getVector(new Rectangle(2, 2, -2, -2))]).toEqual([]);
    expect(square().getPixels(new Rectangle(0, 1, 2, 5))).toEqual(
      Uint8Array.of(255, 0, 0, 12, 128, 255, 0, 0),
    );
  });

  it('write over the clipped rectangle, and ignore what is left over', () => {
    const bitmap = square();
    bitmap.setVector(new Rectangle(-3, 0, 4, 2), [D, A, B]);
    expect(rowsOf(bitmap)).toEqual([
      [D, B],
      [A, D],
    ]);
    const opaque = new BitmapData(1, 1, false);
    opaque.setPixels(opaque.rect, Uint8Array.of(9, 1, 2, 3, 4, 9).subarray(1));
    expect(opaque.getPixel32(0, 0)).toBe(0xff020304);
  });

  it('refuse too few, and change nothing', () => {
    const bitmap = square();
    expect(() => bitmap.setVector(bitmap.rect, [0, 0, 0])).toThrow(/holds 3 colours.*takes 4/);
    expect(() => bitmap.setPixels(bitmap.rect, new Uint8Array(15))).toThrow(/15 bytes.*takes 16/);
    expectSameBitmap(bitmap, square());
  });
});

describe('floodFill', () => {
  it('spreads through sides, not corners, and replaces without blending', () => {
    const bitmap = bitmapOf([
      [A, B, A],
      [A, A, B],
      [B, A, C],
    ]);
    bitmap.floodFill(1.9, 2, D);
    bitmap.floodFill(3, 0, C);
    bitmap.floodFill(2, 2, C);
    expect(rowsOf(bitmap)).toEqual([
      [D, B, A],
      [D, D, B],
      [B, D, C],
    ]);
  });

  it.each([
    ['short', 12, 3],
    ['long', 101, 40],
  ])('agrees with a pixel-by-pixel search over %s runs', (_name, width, meanRun) => {
    const check = (seed, x, y) => {
      const rows = Array.from({ length: 9 }, (_, row) =>
        Array.from({ length: width }, (_, i) => (hash(seed, i, row) % meanRun ? A : B)),
      );
      const bitmap = bitmapOf(rows);
      const old = rows[y][x];
      const spread = (i, j) => {
        if (rows[j]?.[i] !== old) return;
        rows[j][i] = C;
        for (const step of [-1, 1]) {
          spread(i + step, j);
          spread(i, j + step);
        }
      };
      spread(x, y);
      bitmap.floodFill(x, y, C);
      expect(rowsOf(bitmap)).toEqual(rows);
    };
    fc.assert(fc.property(fc.nat(), fc.nat(width - 1), fc.nat(8), check));
  });

  it('follows a 4096×4096 spiral to its centre', () => {
    const side = 4096;
    const bitmap = new BitmapData(side, side, false, A);
    for (let near = 1, far = side - 2; near < far; near += 2, far -= 2) {
      bitmap.fillRect(new Rectangle(near - 2, near, far - near + 3, 1), B);
      bitmap.fillRect(new Rectangle(far, near, 1, far - near + 1), B);
      bitmap.fillRect(new Rectangle(near, far, far - near, 1), B);
      bitmap.fillRect(new Rectangle(near, near + 2, 1, far - near - 2), B);
    }
    const replace = (color) => bitmap.threshold(bitmap, bitmap.rect, ORIGIN, '==', color, color);
    const corridor = replace(A);
    bitmap.floodFill(0, 0, C);
    expect(corridor).toBeGreaterThan(side * side * 0.49);
    expect([replace(A), replace(C)]).toEqual([0, corridor]);
    bitmap.dispose();
  });
});

describe('pixelDissolve', () => {
  const dissolve = (bitmap, seed, count) =>
    bitmap.pixelDissolve(bitmap, bitmap.rect, ORIGIN, seed, count, B);

  it('writes the first pixel and then new ones, until none is left', () => {
    const check = (width, height, firstSeed, count) => {
      const bitmap = new BitmapData(width, height, false, A);
      let seed = firstSeed;
      for (let done = 1; done < width * height + count; done += count) {
        seed = dissolve(bitmap, seed, count);
        expect(countOf(bitmap, B)).toBe(Math.min(done + count, width * height));
      }
    };
    const side = fc.integer({ min: 1, max: 12 });
    fc.assert(fc.property(side, side, fc.integer(), side, check));
  });

  it('goes round pixels 3, 2 and 1 of a 2×2 area', () => {
    const bitmap = new BitmapData(2, 2, true, A);
    expect(dissolve(bitmap, 0, 1)).toBe(2);
    expect(rowsOf(bitmap).flat()).toEqual([B, A, A, B]);
    // 12 steps to 6, and then to 3.
    expect([1, 2, 3, 3e9 + 2].map((count) => dissolve(bitmap, 12, count))).toEqual([2, 1, 3, 1]);
  });

  it('copies from another bitmap, and keeps an opaque one opaque', () => {
    const source = BitmapData.fromPixels(speckle(7, 5));
    const [clear, opaque] = [true, false].map((transparent) => new BitmapData(7, 5, transparent));
    for (const dest of [clear, opaque]) dest.pixelDissolve(source, source.rect, ORIGIN, 9, 34, B);
    expectSameBitmap(clear, source);
    expect(opaque.histogram()[3][255]).toBe(35);
  });

  it('returns the seed for no pixels or no area, and refuses a negative count', () => {
    const bitmap = new BitmapData(3, 2, true, A);
    expect(bitmap.pixelDissolve(bitmap, bitmap.rect, new Point(3, 0), 77, 4, B)).toBe(77);
    expect(countOf(bitmap, B)).toBe(0);
    expect(dissolve(bitmap, -77, 0)).toBe(-77);
    expect(countOf(bitmap, B)).toBe(1);
    expect(() => dissolve(bitmap, 1, -2)).toThrow(/numPixels must be at least 0, but is -2/);
  });

  it.each(LFSR_TAPS.map((taps, i) => [i + 2, taps]))(
    'has a full period at %i bits',
    (bits, taps) => {
      let period = 0;
      let state = 1;
      do {
        state = (state >>> 1) ^ (-(state & 1) & taps);
      } while (++period < 2 ** bits && state !== 1);
      expect([32 - Math.clz32(taps), period]).toEqual([bits, 2 ** bits - 1]);
    },
  );
});
