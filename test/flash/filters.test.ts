import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BitmapData, BlurFilter, ColorMatrixFilter, Point, Rectangle } from '../../src/index.js';
import { bitmapOf, expectSameBitmap, rowsOf, speckle } from '../support/pictures.js';

const ORIGIN = new Point();

function filtered(source, filter) {
  const dest = new BitmapData(source.width, source.height, source.transparent, 0);
  dest.applyFilter(source, source.rect, ORIGIN, filter);
  return dest;
}

describe('BlurFilter', () => {
  it.each([
    [1, [0, 0, 0, 240, 0, 0, 0]],
    [2, [0, 0, 60, 120, 60, 0, 0]],
    [3, [0, 0, 80, 80, 80, 0, 0]],
    // In 32nds the fraction 0.3 is 9, so the weights are 9, 32, 32, 32, 9.
    [3.6, [0, 18, 67, 67, 67, 18, 0]],
    // In 16ths the fraction 0.05 is nothing.
    [5.1, [0, 48, 48, 48, 48, 48, 0]],
  ])('of size %d spreads a dot the same way across and down', (size, levels) => {
    const dot = [0, 0, 0, 0xf0000000, 0, 0, 0];
    const alphas = (bitmap) =>
      rowsOf(bitmap)
        .flat()
        .map((color) => color >>> 24);
    expect(alphas(filtered(bitmapOf([dot]), new BlurFilter(size, 0)))).toEqual(levels);
    expect(
      alphas(filtered(bitmapOf(dot.map((color) => [color])), new BlurFilter(0, size))),
    ).toEqual(levels);
  });

  it('blurs across and then down, as often as its quality says', () => {
    const source = BitmapData.fromPixels(speckle(21, 13));
    const once = (bitmap) =>
      filtered(filtered(bitmap, new BlurFilter(4.5, 1)), new BlurFilter(1, 3));
    expectSameBitmap(filtered(source, new BlurFilter(4.5, 3, 2)), once(once(source)));
    expectSameBitmap(filtered(source, new BlurFilter(9, 9, 0)), source);
  });

  it('keeps a flat opaque bitmap flat at any size, and fades the edge of a transparent one', () => {
    const flat = new BitmapData(5, 3, false, 0xff01fe);
    for (const size of [1.01, 2.9, 64, 64.5, 127.9, 128, 200, 255]) {
      expectSameBitmap(filtered(flat, new BlurFilter(size, size, 15)), flat);
    }
    const faded = filtered(new BitmapData(3, 1, true, 0xffff0000), new BlurFilter(3, 1));
    expect(rowsOf(faded)).toEqual([[0xaaff0000, 0xffff0000, 0xaaff0000]]);
  });

  it('spreads past a small source into a larger destination', () => {
    const source = bitmapOf([[0xffffffff]]);
    const dest = new BitmapData(5, 1, false, 0x0000ff);
    dest.applyFilter(source, source.rect, new Point(2, 0), new BlurFilter(3, 1));
    expect(rowsOf(dest)).toEqual([[0xff0000ff, 0xff5555ff, 0xff5555ff, 0xff5555ff, 0xff0000ff]]);
  });

  it('writes the area of generateFilterRect, with the pixels of a whole blur', () => {
    const check = (x, y, blurX, blurY, quality, transparent) => {
      const source = new BitmapData(30, 20, transparent);
      source.noise(5, 0, 255, 15);
      const [rect, filter] = [
        new Rectangle(x, y, 6, 4),
        new BlurFilter(blurX / 2, blurY / 2, quality),
      ];
      const area = source.generateFilterRect(rect, filter);
      const [actual, expected] = [source.clone(), source.clone()];
      actual.applyFilter(source, rect, rect.topLeft, filter);
      expected.copyPixels(filtered(source, filter), area, area.topLeft);
      expectSameBitmap(actual, expected);
    };
    fc.assert(
      fc.property(fc.nat(24), fc.nat(16), fc.nat(14), fc.nat(14), fc.nat(3), fc.boolean(), check),
    );
    const grown = new BitmapData(1, 1).generateFilterRect(
      new Rectangle(10, 10, 5, 5),
      new BlurFilter(4, 3, 2),
    );
    expect(grown).toEqual(new Rectangle(6, 8, 13, 9));
  });

  it('has the defaults and the ranges of Flash', () => {
    const settings = ({ blurX, blurY, quality }) => [blurX, blurY, quality];
    expect(settings(new BlurFilter())).toEqual([4, 4, 1]);
    expect(settings(new BlurFilter(1e9, -1, 99).clone())).toEqual([255, 0, 15]);
    expect(settings(new BlurFilter(Number.NaN, 2.5, 2.9))).toEqual([0, 2.5, 2]);
  });
});

describe('ColorMatrixFilter', () => {
  const rows = [
    [0, 1, 0, 0, 0],
    [2, 0, 0, 0, -10],
    [0, 0, 0, 0.5, 1],
    [0, 0, 0, 0, 255],
  ];

  it('mixes straight channels, adds offsets in levels and clamps', () => {
    const result = filtered(
      bitmapOf([[0x6600ff00, 0xfeff0000, 0]]),
      new ColorMatrixFilter(rows.flat()),
    );
    expect(rowsOf(result)).toEqual([[0xffff0034, 0xff00ff80, 0xff000001]]);
  });

  it('changes nothing by default, and keeps an opaque bitmap opaque', () => {
    const opaque = new BitmapData(1, 1, false, 0x123456);
    expectSameBitmap(filtered(opaque, new ColorMatrixFilter()), opaque);
    expect(rowsOf(filtered(opaque, new ColorMatrixFilter([1])))).toEqual([[0xff120000]]);
  });

  it('hands out copies of its matrix', () => {
    const filter = new ColorMatrixFilter(rows.flat());
    filter.matrix[0] = 7;
    expect(filter.clone().matrix).toEqual(rows.flat());
  });
});
