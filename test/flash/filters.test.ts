import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BevelFilter,
  BitmapData,
  BlurFilter,
  ColorMatrixFilter,
  ConvolutionFilter,
  DisplacementMapFilter,
  DropShadowFilter,
  GlowFilter,
  Point,
  Rectangle,
} from '../../src/index.js';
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

  it('runs all its passes across, and then all its passes down', () => {
    const source = BitmapData.fromPixels(speckle(21, 13));
    const [across, down] = [new BlurFilter(4.5, 1), new BlurFilter(1, 3)];
    const expected = [across, across, down, down].reduce(filtered, source);
    expectSameBitmap(filtered(source, new BlurFilter(4.5, 3, 2)), expected);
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

describe('the settings of the other filters', () => {
  const blur = { blurX: 4, blurY: 4, strength: 1, quality: 1, knockout: false };
  const light = { ...blur, distance: 4, angle: 45 };
  const outside = { color: 0, alpha: 0 };

  it.each([
    [
      GlowFilter,
      { ...blur, color: 0xff0000, alpha: 1, blurX: 6, blurY: 6, strength: 2, inner: false },
    ],
    [DropShadowFilter, { ...light, color: 0, alpha: 1, inner: false, hideObject: false }],
    [
      BevelFilter,
      {
        ...light,
        highlightColor: 0xffffff,
        highlightAlpha: 1,
        shadowColor: 0,
        shadowAlpha: 1,
        type: 'inner',
      },
    ],
    [
      DisplacementMapFilter,
      {
        ...outside,
        mapBitmap: null,
        mapPoint: new Point(),
        componentX: 0,
        componentY: 0,
        scaleX: 0,
        scaleY: 0,
        mode: 'wrap',
      },
    ],
    [
      ConvolutionFilter,
      {
        ...outside,
        matrixX: 0,
        matrixY: 0,
        matrix: [],
        divisor: 1,
        bias: 0,
        preserveAlpha: true,
        clamp: true,
      },
    ],
  ])("have Flash's defaults, and are all cloned: %o", (Filter, defaults) => {
    const filter = new Filter();
    expect(filter).toMatchObject(defaults);
    const others = {
      type: 'outer',
      mode: 'clamp',
      matrix: [7],
      mapPoint: new Point(1, 2),
      mapBitmap: new BitmapData(1, 1),
    };
    for (const [index, [name, value]] of Object.entries(defaults).entries())
      filter[name] =
        others[name] ??
        (typeof value === 'boolean' ? !value : (index + 2) / (/lpha/.test(name) ? 20 : 1));
    const copy = filter.clone();
    for (const name of Object.keys(defaults)) expect(copy[name], name).toEqual(filter[name]);
  });

  it('are clamped and truncated as in Flash', () => {
    expect(
      new BevelFilter(-3, -400, -1, 0.5, 0x1234567, 7, 300, -1, 1.999, 16.5, 'x'),
    ).toMatchObject({
      distance: -3,
      angle: -40,
      highlightColor: 0xffffff,
      highlightAlpha: 127 / 255,
      shadowColor: 0x234567,
      shadowAlpha: 1,
      blurX: 255,
      blurY: 0,
      strength: 511 / 256,
      quality: 15,
      type: 'full',
    });
    expect(
      new DisplacementMapFilter(null, new Point(1.9, -1.9), 1, 2, 1e9, -1e9, 'x'),
    ).toMatchObject({
      mapPoint: new Point(1, -1),
      scaleX: 65_535,
      scaleY: -65_535,
      mode: 'wrap',
    });
    expect(new ConvolutionFilter(2.9, 2, [1, 2]).matrix).toEqual([1, 2, 0, 0]);
    expect(new ConvolutionFilter(99, -1)).toMatchObject({ matrixX: 15, matrixY: 0 });
    for (let level = 0; level < 256; level++)
      expect(new GlowFilter(0, level / 255).clone().alpha).toBe(level / 255);
  });
});

it.each([
  [new GlowFilter(), [7, 7, 26, 16]],
  // The offset of 2.83 counts as 2.
  [new DropShadowFilter(), [8, 8, 26, 16]],
  [new DropShadowFilter(5, 180, 0, 1, 0, 0), [5, 10, 25, 10]],
  [new BevelFilter(), [6, 6, 28, 18]],
  [new ConvolutionFilter(5, 3), [8, 9, 24, 12]],
  [new DisplacementMapFilter(null, null, 1, 1, 50, 50), [10, 10, 20, 10]],
])('generateFilterRect grows by what a filter spreads: %#', (filter, expected) => {
  const rect = new BitmapData(1, 1).generateFilterRect(new Rectangle(10, 10, 20, 10), filter);
  expect(rect).toEqual(new Rectangle(...expected));
});

it('an opaque bitmap casts a shadow', () => {
  const [photo, dest] = [new BitmapData(1, 1, false, 0x123456), new BitmapData(3, 1, true, 0)];
  dest.applyFilter(photo, photo.rect, ORIGIN, new DropShadowFilter(1, 0, 0xff, 1, 0, 0));
  expect(rowsOf(dest)).toEqual([[0xff123456, 0xff0000ff, 0]]);
});

it('a convolution of ninths keeps a flat colour, and an opaque bitmap keeps its alpha', () => {
  const flat = new BitmapData(5, 3, false, 0xff7fc1);
  expectSameBitmap(filtered(flat, new ConvolutionFilter(3, 3, Array(9).fill(1 / 9))), flat);
  const edges = filtered(flat, new ConvolutionFilter(2, 1, [1, -1], 1, 64, false));
  expect(edges.getPixel32(2, 1)).toBe(0xff404040);
});

it('a displacement reads its map when it is applied, even if that is the destination', () => {
  const [source, map] = [BitmapData.fromPixels(speckle(900, 40)), new BitmapData(900, 40)];
  const filter = new DisplacementMapFilter(map, new Point(0, 3), 1, 2, 9, 9);
  map.noise(1);
  const expected = filtered(source, filter);
  map.applyFilter(source, source.rect, ORIGIN, filter);
  expectSameBitmap(map, expected);
  map.dispose();
  expect(() => filtered(source, filter)).toThrow(/mapBitmap has been disposed/);
  expect(() => new DisplacementMapFilter({})).toThrow(/mapBitmap must be a BitmapData/);
});
