import fc from 'fast-check';
import { expect, it } from 'vitest';
import { surfaceOf } from '../../src/cpu/bitmap/bitmap-data.js';
import { views } from '../../src/cpu/wasm/memory.js';
import { BitmapData, ColorTransform, Matrix, Point, Rectangle } from '../../src/index.js';
import { expectSameBytes, rowsOf, speckle } from '../support/pictures.js';

const EXTREMES = [
  Number.NaN,
  Number.POSITIVE_INFINITY,
  2 ** 31,
  2 ** 32 + 1,
  2 ** 53,
  1e300,
  1e-300,
  1e-5,
  16_384,
];
const number = fc.oneof(
  fc.constantFrom(...EXTREMES, ...EXTREMES.map((value) => -value)),
  fc.integer({ min: -40, max: 40 }).map((halves) => halves / 2),
  fc.constantFrom(0, 1),
);

const CALLS = {
  setPixel32: (dest, _, n) => dest.setPixel32(n[0], n[1], n[2]),
  fillRect: (dest, _, n) => dest.fillRect(new Rectangle(...n), n[4]),
  scroll: (dest, _, n) => dest.scroll(n[0], n[1]),
  colorTransform: (dest, _, n) =>
    dest.colorTransform(new Rectangle(...n), new ColorTransform(...n.slice(4))),
  copyPixels: (dest, source, n) =>
    dest.copyPixels(
      source,
      new Rectangle(...n),
      new Point(n[4], n[5]),
      n[6] > 0 ? source : null,
      new Point(n[7], n[8]),
      n[9] > 0,
    ),
  copyChannel: (dest, source, n) =>
    dest.copyChannel(source, new Rectangle(...n), new Point(n[4], n[5]), n[6], n[7]),
  draw: (dest, source, n) =>
    dest.draw(
      source,
      new Matrix(...n),
      null,
      null,
      n[6] > 0 ? new Rectangle(...n.slice(7)) : null,
      n[11] > 0,
    ),
};

it.each(Object.entries(CALLS))(
  '%s neither hangs nor leaves its bitmaps, whatever the numbers',
  (_, call) => {
    const make = (color) => new BitmapData(13, 9, true, color);
    // Only the fences have any green, so a read from outside shows as well as a write.
    const [first, dest, second, source, third] = [
      0xff00ff00, 0, 0xff00ff00, 0xffff0000, 0xff00ff00,
    ].map(make);
    const surfaces = [first, dest, second, source, third].map((bitmap) =>
      surfaceOf(bitmap, 'bitmap'),
    );
    const start = Math.min(...surfaces.map(({ address }) => address));
    const end = Math.max(...surfaces.map(({ address }) => address)) + 13 * 9 * 4;
    const destAt = surfaces[1].address - start;
    const allButDest = () =>
      views()
        .bytes.slice(start, end)
        .fill(0, destAt, destAt + 13 * 9 * 4);
    const before = allButDest();
    const check = (numbers, ontoItself) => {
      dest.fillRect(dest.rect, 0xff0000ff);
      call(dest, ontoItself ? dest : source, numbers);
      expectSameBytes(allButDest(), before);
      if ([CALLS.scroll, CALLS.copyPixels, CALLS.draw].includes(call)) {
        expect(
          rowsOf(dest)
            .flat()
            .some((color) => color & 0xff00),
        ).toBe(false);
      }
    };
    fc.assert(
      fc.property(fc.array(number, { minLength: 12, maxLength: 12 }), fc.boolean(), check),
      { numRuns: 1500 },
    );
  },
);

it('a singular or non-finite matrix draws nothing', () => {
  const target = new BitmapData(4, 4, true, 0);
  for (const terms of [
    [0, 0, 0, 0],
    [1, 2, 2, 4],
    [1, 0, 0, 1, Number.NaN],
    [Number.POSITIVE_INFINITY],
  ]) {
    target.draw(new BitmapData(4, 4), new Matrix(...terms));
  }
  expect(rowsOf(target).flat()).toEqual(Array(16).fill(0));
});

it('a disposed bitmap is refused in every role, and cannot reach what took its memory', () => {
  const gone = new BitmapData(8, 8);
  gone.dispose();
  const heir = BitmapData.fromPixels(speckle(8, 8, 0, true));
  gone[Symbol.dispose]();
  const [rect, point] = [new Rectangle(0, 0, 8, 8), new Point()];
  const uses = [
    ...Object.values(CALLS).map(
      (call) => () => call(gone, heir, [0, 0, 8, 8, 0, 0, 1, 1, 0, 0, 0, 0]),
    ),
    () => gone.width,
    () => gone.getPixel32(0, 0),
    () => gone.toPixels(),
    () => gone.clone(),
    () => heir.draw(gone),
    () => heir.copyPixels(gone, rect, point),
    () => heir.copyPixels(heir, rect, point, gone),
    () => heir.copyChannel(gone, rect, point, 1, 1),
  ];
  for (const use of uses) expect(use).toThrow(/disposed/);
  new BitmapData(8, 8).fillRect(rect, 0);
  expectSameBytes(heir.toPixels().data, speckle(8, 8, 0, true).data);
});

it('wrong types are refused by name', () => {
  const bitmap = new BitmapData(1, 1);
  expect(() => bitmap.draw(speckle(1, 1))).toThrow(/source must be a BitmapData/);
  expect(() => bitmap.draw(bitmap, new Point())).toThrow(/matrix must be a Matrix/);
  expect(() => bitmap.draw(bitmap, null, null, 'glow')).toThrow(/blendMode must be one of.*"glow"/);
  expect(() => bitmap.fillRect(null, 0)).toThrow(/rect must be a Rectangle/);
  expect(() => bitmap.copyPixels(bitmap, bitmap.rect)).toThrow(/destPoint must be a Point/);
});

it('sizes past the limits are refused, with the cause and the cure', () => {
  expect(new BitmapData(16_384, 1).width).toBe(16_384);
  for (const [width, height] of [
    [16_385, 1],
    [1, Number.POSITIVE_INFINITY],
    [16_384, 8193],
  ]) {
    expect(() => new BitmapData(width, height)).toThrow(/too large.*16384.*2\^27.*Scale it down/);
  }
  for (const width of [0, 0.9, -1, Number.NaN, undefined])
    expect(() => new BitmapData(width, 1)).toThrow(/at least 1/);
});
