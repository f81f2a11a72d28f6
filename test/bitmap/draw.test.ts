import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BitmapData, ColorTransform, Matrix, Point, Rectangle } from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import {
  bitmapOf,
  expectSameBitmap,
  flag,
  paint,
  rowsOf,
  speckle,
  storedBytes,
} from '../support/pictures.js';

const [A, B, C, D] = [0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff];

function drawn(source, width, height, ...args) {
  const target = new BitmapData(width, height, true, 0);
  target.draw(source, ...args);
  return target;
}

const matrices = fc
  .tuple(
    fc.nat(628),
    fc.integer({ min: 30, max: 400 }),
    fc.constantFrom(1, -1, 0.6),
    fc.nat(500),
    fc.nat(500),
  )
  .map(([angle, percent, aspect, x, y]) => {
    const matrix = new Matrix(percent / 100, 0, 0, (aspect * percent) / 100, -9, -7);
    matrix.rotate(angle % 3 ? angle / 100 : 0);
    matrix.translate(x / 7, y / 7);
    return matrix;
  });

describe('sampling', () => {
  it('turns and flips without losing a pixel', () => {
    const source = bitmapOf([
      [A, B],
      [C, D],
    ]);
    const quarter = new Matrix();
    quarter.rotate(Math.PI / 2);
    quarter.translate(2, 0);
    for (const smoothing of [false, true]) {
      expect(rowsOf(drawn(source, 2, 2, quarter, null, null, null, smoothing))).toEqual([
        [C, A],
        [D, B],
      ]);
      expect(
        rowsOf(drawn(source, 3, 1, new Matrix(-1, 0, 0, 1, 2, 0), null, null, null, smoothing)),
      ).toEqual([[B, A, 0]]);
    }
  });

  it('breaks every tie the same way, across the widest bitmap', () => {
    const stripes = BitmapData.fromPixels(paint(10_922, 1, (x) => [x % 2 ? 255 : 0, 0, 0, 255]));
    const [row] = rowsOf(drawn(stripes, 16_383, 1, new Matrix(1.5, 0, 0, 1)));
    expect(row.findIndex((color, x) => color !== (x % 3 ? A : 0xff000000))).toBe(-1);
    expect(rowsOf(drawn(bitmapOf([[A]]), 2, 1, new Matrix(1, 0, 0, 1, 0.5, 0)))).toEqual([[A, 0]]);
  });

  it('smooths to within 2 levels of bilinear in floating point', () => {
    const source = BitmapData.fromPixels(speckle(19, 13));
    const texels = storedBytes(source);
    const texel = (x, y, c) =>
      texels[(Math.max(0, Math.min(12, y)) * 19 + Math.max(0, Math.min(18, x))) * 4 + c];
    const check = (matrix) => {
      const actual = storedBytes(drawn(source, 48, 48, matrix, null, null, null, true));
      const inverse = matrix.clone();
      inverse.invert();
      let worst = 0;
      for (let i = 0; i < actual.length; i++) {
        const { x: u, y: v } = inverse.transformPoint(
          new Point(((i >> 2) % 48) + 0.5, Math.floor(i / 192) + 0.5),
        );
        const inset = Math.min(u, v, 19 - u, 13 - v);
        if (Math.abs(inset) < 1e-4) continue;
        const [x, y] = [Math.floor(u - 0.5), Math.floor(v - 0.5)];
        const row = (at) =>
          texel(x, at, i % 4) * (x + 1.5 - u) + texel(x + 1, at, i % 4) * (u - 0.5 - x);
        const exact = inset < 0 ? 0 : row(y) * (y + 1.5 - v) + row(y + 1) * (v - 0.5 - y);
        worst = Math.max(worst, Math.abs(actual[i] - exact));
      }
      expect(worst).toBeLessThanOrEqual(2);
    };
    fc.assert(fc.property(matrices, check), { numRuns: 60 });
  });
});

it('a clip changes nothing inside itself', () => {
  const source = BitmapData.fromPixels(speckle(40, 40));
  const check = (matrix, smoothing, x, y) => {
    const clip = new Rectangle(x, y, 77, 61);
    const expected = new BitmapData(130, 110, true, 0);
    expected.copyPixels(
      drawn(source, 130, 110, matrix, null, null, null, smoothing),
      clip,
      new Point(x, y),
    );
    expectSameBitmap(drawn(source, 130, 110, matrix, null, null, clip, smoothing), expected);
  };
  fc.assert(fc.property(matrices, fc.boolean(), fc.nat(60), fc.nat(60), check), { numRuns: 60 });
});

it.each([false, true])('a draw of several strips equals one made row by row: %s', (smoothing) => {
  const source = BitmapData.fromPixels(speckle(140, 40));
  const how = [new Matrix(3, 0, 0, 3, -1.2, -0.7), new ColorTransform(1, 0.5), null];
  const expected = new BitmapData(400, 100, true, 0);
  for (let y = 0; y < 100; y++)
    expected.draw(source, ...how, new Rectangle(0, y, 400, 1), smoothing);
  expectSameBitmap(drawn(source, 400, 100, ...how, null, smoothing), expected);
});

it('a bitmap drawn on itself is read first', () => {
  const check = (matrix, blendMode) => {
    const [actual, expected] = [0, 1].map(() => BitmapData.fromPixels(speckle(90, 70)));
    expected.draw(expected.clone(), matrix, null, blendMode);
    actual.draw(actual, matrix, null, blendMode);
    expectSameBitmap(actual, expected);
  };
  fc.assert(
    fc.property(
      fc.oneof(matrices, fc.constant(new Matrix(1, 0, 0, 1, 2, 1))),
      fc.constantFrom('normal', 'add'),
      check,
    ),
    { numRuns: 30 },
  );
});

it('a colour transform acts on the source, which it leaves alone', () => {
  const source = new BitmapData(1, 1, false, 0x2040ff);
  expect(rowsOf(drawn(source, 1, 1, null, new ColorTransform(0, 0, 1, 0.5, 255)))).toEqual([
    [0x7fff00ff],
  ]);
  expect(rowsOf(source)).toEqual([[0xff2040ff]]);
});

it.each([
  ['normal', (s, d, sa) => s + d * (1 - sa)],
  ['add', (s, d) => Math.min(1, s + d)],
  ['screen', (s, d) => s + d - s * d],
  ['multiply', (s, d, sa, da) => s * d + s * (1 - da) + d * (1 - sa)],
])('%s is within a level of its formula', (mode, formula) => {
  const [source, target] = [1, 2].map((seed) => BitmapData.fromPixels(speckle(101, 53, seed)));
  const [s, d] = [source, target].map((bitmap) =>
    Array.from(storedBytes(bitmap), (value) => value / 255),
  );
  target.draw(source, null, null, mode);
  const errors = Array.from(storedBytes(target), (value, i) => {
    const [sa, da] = [s[i | 3], d[i | 3]];
    return Math.abs(value - 255 * (i % 4 === 3 ? sa + da - sa * da : formula(s[i], d[i], sa, da)));
  });
  expect(Math.max(...errors)).toBeLessThanOrEqual(1);
});

it('looks as it did', async () => {
  const source = BitmapData.fromPixels(flag(20, 16));
  const target = BitmapData.fromPixels(paint(192, 96, (x, y) => [x, 60 + y, 150, 255]));
  for (const [column, mode] of ['normal', 'add', 'screen', 'multiply'].entries()) {
    for (const row of [0, 1]) {
      target.draw(
        source,
        new Matrix(1.9, 0.5, -0.5, 1.9, 9 + column * 48, 3 + row * 48),
        null,
        mode,
        null,
        row === 1,
      );
    }
  }
  await expectGolden('draw-modes', target.toPixels());
});
