import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BitmapData, BlurFilter, ColorMatrixFilter, Point, Rectangle } from '../../src/index.js';
import { bitmapOf, expectSameBitmap, rowsOf, speckle } from '../support/pictures.js';

const ORIGIN = new Point();

/** The pixel that a method leaves in a 1×1 bitmap. */
function onePixel(method, sourceColor, destColor, rest, transparent = true) {
  const dest = new BitmapData(1, 1, transparent, destColor);
  dest[method](bitmapOf([[sourceColor]]), dest.rect, ORIGIN, ...rest);
  return dest.getPixel32(0, 0);
}

describe('merge', () => {
  it('mixes straight channels in 256ths, rounding down', () => {
    expect(onePixel('merge', 0x33ff00ff, 0xff00ff64, [64, 1, 128, 0])).toBe(0xff3ffeb1);
    expect(onePixel('merge', 0x33ff00ff, 0xffff00ff, [0, 0, 0, 128])).toBe(0x99ff00ff);
  });

  it('clamps its multipliers, and keeps an opaque bitmap opaque', () => {
    expect(onePixel('merge', 0x33ffffff, 0x102030, [999, -5, Number.NaN, 256], false)).toBe(
      0xffff2030,
    );
  });
});

describe('paletteMap', () => {
  const table = (entry) => Array.from({ length: 256 }, (_, level) => entry(level));

  it('adds four entries modulo 2^32, carries included', () => {
    const tables = [table((r) => r * 2), table(() => 0xfff00000), null, table(() => 0xff200000)];
    expect(onePixel('paletteMap', 0xffc00790, 0, tables)).toBe(0xff100210);
  });

  it('looks up straight levels, passes a null table through, and takes a missing entry as 0', () => {
    expect(onePixel('paletteMap', 0x33ffff00, 0, [table((r) => r), []])).toBe(0x330000ff);
    expect(onePixel('paletteMap', 0x33ffff00, 0, [], false)).toBe(0xffffff00);
  });
});

describe('threshold', () => {
  it.each([
    ['<', [1, 0, 0]],
    ['<=', [1, 1, 0]],
    ['==', [0, 1, 0]],
    ['!=', [1, 0, 1]],
    ['>=', [0, 1, 1]],
    ['>', [0, 0, 1]],
  ])('%s compares without sign, and masks both sides', (operation, hits) => {
    const source = bitmapOf([[0x7fffffff, 0x80ffffff, 0xf0000000]]);
    const dest = new BitmapData(3, 1, true, 0);
    const count = dest.threshold(
      source,
      dest.rect,
      ORIGIN,
      operation,
      0x80123456,
      0x33ff0000,
      0xff000000,
    );
    expect(rowsOf(dest)).toEqual([hits.map((hit) => hit * 0x33ff0000)]);
    expect(count).toBe(hits.filter(Boolean).length);
  });

  it('compares the premultiplied pixel', () => {
    expect(onePixel('threshold', 0x33ff0000, 0, ['==', 0x33330000, 0xff00ff00])).toBe(0xff00ff00);
    expect(onePixel('threshold', 0x33ff0000, 0, ['==', 0x33ff0000, 0xff00ff00])).toBe(0);
  });

  it('copies the rest if asked, and keeps an opaque bitmap opaque', () => {
    expect(onePixel('threshold', 0x33ff0000, 0, ['<', 0, 0, -1, true])).toBe(0x33ff0000);
    expect(onePixel('threshold', 0x33ff0000, 0, ['<', 0, 0, -1, true], false)).toBe(0xff330000);
    expect(onePixel('threshold', 0, 0, ['>=', 0, 0x11223344], false)).toBe(0xff223344);
  });

  it('refuses an unknown operation', () => {
    expect(() => onePixel('threshold', 0, 0, ['=', 0])).toThrow(/operation must be one of.*"="/);
  });
});

it.each([
  ['merge', [10, 100, 200, 128]],
  ['threshold', ['>', 0x80000000, 0xff123456, -1, true]],
  ['paletteMap', [[], null]],
  ['applyFilter', [new BlurFilter(3, 4, 2)]],
  ['applyFilter', [new ColorMatrixFilter([0, 1, 0, 0, 9, 1, ...Array(12).fill(0), 1])]],
  ['copyPixels', [null, null, true]],
])('%s onto itself acts as if the source were read first', (method, rest) => {
  const check = (x, y, width) => {
    const [own, other, source] = [0, 0, 0].map(() => BitmapData.fromPixels(speckle(17, 6)));
    const place = [new Rectangle(4, 2, width, 3), new Point(x, y)];
    expect(own[method](own, ...place, ...rest)).toBe(other[method](source, ...place, ...rest));
    expectSameBitmap(own, other);
  };
  fc.assert(fc.property(fc.nat(10), fc.nat(5), fc.nat(12), check));
});
