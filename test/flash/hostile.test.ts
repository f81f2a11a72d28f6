import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bytesInUse } from '../../src/cpu/wasm/heap.js';
import {
  BevelFilter,
  BitmapData,
  BlendMode,
  BlurFilter,
  ColorMatrixFilter,
  ColorTransform,
  ConvolutionFilter,
  DisplacementMapFilter,
  DropShadowFilter,
  GlowFilter,
  Matrix,
  Point,
  Rectangle,
} from '../../src/index.js';
import { expectSameBytes, storedBytes } from '../support/pictures.js';

const [WIDTH, HEIGHT] = [11, 7];
const MODES = Object.values(BlendMode);

const extreme = fc
  .tuple(
    fc.constantFrom(
      Number.NaN,
      1 / 0,
      1e308,
      2 ** 53,
      2 ** 32,
      2 ** 31,
      2 ** 31 - 1,
      255,
      5e-324,
      0,
    ),
    fc.boolean(),
  )
  .map(([value, isNegative]) => (isNegative ? -value : value));
// Mostly tame, or nearly every rectangle would miss the bitmap.
const place = fc.oneof({ weight: 5, arbitrary: fc.nat(30).map((n) => n / 2 - 4) }, extreme);
const amount = fc.oneof(fc.integer({ min: -2, max: 16 }), fc.double(), extreme);
const inputs = fc.record({
  rect: fc.tuple(place, place, place, place).map((numbers) => new Rectangle(...numbers)),
  point: fc.tuple(place, place).map((numbers) => new Point(...numbers)),
  n: fc.array(amount, { minLength: 8, maxLength: 8 }),
  flag: fc.boolean(),
  choice: fc.nat(),
});

/** Each makes a filter from a bitmap and the inputs. */
const FILTERS = [
  (_, { n }) => new BlurFilter(...n),
  (_, { n }) => new ColorMatrixFilter([...n, ...n, ...n]),
  (_, { n }) => new GlowFilter(...n),
  (_, { n }) => new DropShadowFilter(n[0], n[1], n[2], 1, n[3], n[4], n[5], n[6] % 3, n[7] > 5),
  (_, { n }) => new BevelFilter(n[0], n[1], n[2], 1, 0, 1, n[3], n[4], n[5], n[6] % 3),
  (_, { n, flag }) => new ConvolutionFilter(n[0], n[1], n, n[2], n[3], n[4] > 5, flag),
  (map, { n, point, choice }) =>
    new DisplacementMapFilter(
      map,
      point,
      1,
      8,
      n[0],
      n[1],
      ['wrap', 'clamp', 'ignore', 'color'][choice % 4],
    ),
];
const filterOf = (bitmap, input) => FILTERS[input.choice % FILTERS.length](bitmap, input);

/** A method's arguments, from a source bitmap and the inputs. */
const ARGUMENTS = {
  getVector: (_, { rect }) => [rect],
  getPixels: (_, { rect }) => [rect],
  histogram: (_, { rect }) => [rect],
  setVector: (_, { rect, n }) => [rect, Array(WIDTH * HEIGHT).fill(n[0])],
  setPixels: (_, { rect, n }) => [rect, new Uint8Array(WIDTH * HEIGHT * 4).fill(n[0])],
  floodFill: (_, { point, n }) => [point.x, point.y, n[0]],
  getColorBoundsRect: (_, { n, flag }) => [n[0], n[1], flag],
  noise: (_, { n, flag }) => [...n.slice(0, 4), flag],
  perlinNoise: (_, { n, flag, choice, point }) => [
    ...n.slice(0, 4),
    flag,
    choice % 2,
    n[4],
    choice % 3,
    [point],
  ],
  generateFilterRect: (_, input) => [input.rect, filterOf(null, input)],
  lock: () => [],
  unlock: (_, { rect }) => [rect],
  compare: (source) => [source],
  hitTest: (source, { rect, point, n, choice }) => [
    point,
    n[0],
    [source, rect, rect.size][choice % 3],
    rect.topLeft,
    n[1],
  ],
  merge: (source, { rect, point, n }) => [source, rect, point, ...n],
  threshold: (source, { rect, point, n, flag }) => [source, rect, point, flag ? '<' : '!=', ...n],
  paletteMap: (source, { rect, point, n }) => [source, rect, point, n, null, [], n],
  pixelDissolve: (source, { rect, point, n }) => [source, rect, point, n[0], Math.abs(n[1]), n[2]],
  applyFilter: (source, input) => [source, input.rect, input.point, filterOf(source, input)],
  draw: (source, { rect, point, n, flag, choice }) => [
    source,
    new Matrix(point.x, 0, 0, point.y, rect.x, rect.y),
    new ColorTransform(...n),
    MODES[choice % MODES.length],
    null,
    flag,
  ],
};

/** Makes a call between fences, checks that they stand, and gives all that came of it. */
function fencedCall(
  method,
  input,
  [destIsTransparent, sourceIsTransparent, ontoItself],
  fenceSeed,
) {
  const bitmaps = [true, destIsTransparent, true, sourceIsTransparent, true].map(
    (transparent, i) => {
      const bitmap = new BitmapData(WIDTH, HEIGHT, transparent);
      bitmap.noise(i % 2 ? i : fenceSeed, 0, 255, 15);
      return bitmap;
    },
  );
  const [, dest, , source] = bitmaps;
  const others = () => Buffer.concat(bitmaps.filter((other) => other !== dest).map(storedBytes));
  const before = others();
  const result = dest[method](...ARGUMENTS[method](ontoItself ? dest : source, input));
  expectSameBytes(others(), before);
  if (!destIsTransparent) expect(dest.histogram()[3][255]).toBe(WIDTH * HEIGHT);
  const outcome = [dest, result].map((value) =>
    value instanceof BitmapData ? storedBytes(value) : value,
  );
  for (const bitmap of [...bitmaps, result]) bitmap?.dispose?.();
  return JSON.stringify(outcome);
}

it.each(Object.keys(ARGUMENTS))('%s neither hangs, leaks nor leaves its bitmaps', (method) => {
  const flags = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean());
  const check = (input, roles) => {
    const outcome = fencedCall(method, input, roles, 100);
    const inUse = bytesInUse();
    // A read from outside would show as a result that depends on the fences.
    expect(fencedCall(method, input, roles, 200)).toBe(outcome);
    expect(bytesInUse()).toBeLessThanOrEqual(inUse);
  };
  fc.assert(fc.property(inputs, flags, check));
});

it.each(Object.entries(ARGUMENTS))('%s refuses a disposed bitmap', (method, argumentsFor) => {
  const [gone, live] = [new BitmapData(2, 2), new BitmapData(2, 2)];
  const input = { rect: live.rect, point: new Point(), n: Array(8).fill(1), flag: true, choice: 0 };
  gone.dispose();
  expect(() => gone[method](...argumentsFor(live, input))).toThrow(/disposed/);
  const withGone = argumentsFor(gone, input);
  if (withGone.includes(gone)) expect(() => live[method](...withGone)).toThrow(/disposed/);
});

it('wrong types are refused by name', () => {
  const bitmap = new BitmapData(2, 2);
  const from = [bitmap, bitmap.rect, new Point()];
  expect(() => bitmap.applyFilter(...from, { blurX: 9 })).toThrow(/filter must be a BlurFilter/);
  expect(() => bitmap.paletteMap(...from, null, 5)).toThrow(/greenArray must be an array/);
  expect(() => bitmap.hitTest(new Point(), 1, null)).toThrow(/secondObject must be a Point, a/);
  expect(() => bitmap.hitTest(new Point(), 1, bitmap)).toThrow(/secondBitmapDataPoint must be/);
  expect(() => bitmap.setVector(bitmap.rect, 'four')).toThrow(/inputVector must be an array/);
  expect(() => bitmap.setPixels(bitmap.rect, [1])).toThrow(/inputByteArray must be a Uint8Array/);
  expect(() => bitmap.perlinNoise(4, 4, 1, 1, true, true, 7, false, [3])).toThrow(/offsets must/);
  expect(() => new ColorMatrixFilter(1)).toThrow(/matrix must be an array of 20/);
});
