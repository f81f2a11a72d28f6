import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Shape, stamp } from '../../src/hosts/stage/index.js';
import { BitmapData, drawResidual, Matrix, ResidualSurface } from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import {
  bitmapOf,
  expectSameBitmap,
  flag,
  largestDifference,
  rowsOf,
  storedBytes,
} from '../support/pictures.js';
import { alphaRow, alphasOf, BLUE, drawn, GREEN, RED, solid } from './support.js';

const SIDE = 24;
const coordinate = fc.integer({ min: -60, max: 300 }).map((tenths) => tenths / 10 + 0.013);
const polyline = fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 6 });

function through(shape, [first, ...rest]) {
  shape.moveTo(...first);
  for (const point of rest) shape.lineTo(...point);
  return shape;
}

function distanceTo(points, x, y) {
  const distances = points.slice(1).map(([x1, y1], i) => {
    const [x0, y0] = points[i];
    const [dx, dy] = [x1 - x0, y1 - y0];
    const along = Math.max(
      0,
      Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0),
    );
    return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
  });
  return Math.min(...distances);
}

function isInside(points, x, y) {
  const crosses = ([x0, y0], i) => {
    const [x1, y1] = points[(i + 1) % points.length];
    return y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
  };
  return points.filter(crosses).length % 2 === 1;
}

/** Alphas found by asking `covers` at 32 × 32 points of each pixel that an edge comes near. */
function measured(covers, isNearEdge) {
  return Array.from({ length: SIDE * SIDE }, (_, i) => {
    const [x, y] = [i % SIDE, Math.floor(i / SIDE)];
    if (!isNearEdge(x + 0.5, y + 0.5)) return covers(x + 0.5, y + 0.5) ? 255 : 0;
    let hits = 0;
    for (let s = 0; s < 1024; s++)
      hits += covers(x + ((s & 31) + 0.5) / 32, y + ((s >> 5) + 0.5) / 32);
    return (hits * 255) / 1024;
  });
}

describe('an aliased shape', () => {
  it('strokes the pixels whose centres are within half the thickness, once each', () => {
    const check = (points, thickness) => {
      const shape = through(new Shape({ antialias: false }).lineStyle(thickness, 0, 0.5), points);
      for (const [i, alpha] of alphasOf(drawn(shape, SIDE, SIDE)).entries()) {
        const gap =
          distanceTo(points, (i % SIDE) + 0.5, Math.floor(i / SIDE) + 0.5) - thickness / 2;
        if (Math.abs(gap) > 0.05 && alpha !== (gap < 0 ? 128 : 0)) throw new Error(`Pixel ${i}`);
      }
    };
    fc.assert(fc.property(polyline, fc.integer({ min: 1, max: 30 }), check));
  });

  it('fills the pixels whose centres are inside, by the even-odd rule', () => {
    const check = (points) => {
      const shape = through(new Shape({ antialias: false }).beginFill(0), points);
      for (const [i, alpha] of alphasOf(drawn(shape, SIDE, SIDE)).entries()) {
        const [x, y] = [(i % SIDE) + 0.5, Math.floor(i / SIDE) + 0.5];
        const isClear = distanceTo([...points, points[0]], x, y) > 1e-9;
        if (isClear && alpha !== (isInside(points, x, y) ? 255 : 0)) throw new Error(`Pixel ${i}`);
      }
    };
    fc.assert(fc.property(polyline, check));
  });

  it('gives the pixels on a shared edge to one side only', () => {
    const shape = new Shape({ antialias: false });
    through(shape.beginFill(0, 0.5), [
      [0, 0],
      [8, 0],
      [8, 8],
    ]);
    through(shape.beginFill(0, 0.5), [
      [0, 0],
      [8, 8],
      [0, 8],
    ]);
    expect(new Set(alphasOf(drawn(shape, 8, 8)))).toEqual(new Set([128]));
  });
});

describe('an anti-aliased shape', () => {
  // Sixteen scanlines place a level edge within 1/32 of a pixel, and a pixel can hold two. An arc
  // is flattened to within 0.04 of one.
  const LEVELS = 20;

  it('strokes with the true coverage, overlaps included', () => {
    const check = (points, thickness) => {
      const shape = through(new Shape().lineStyle(thickness), points);
      const gap = (x, y) => distanceTo(points, x, y) - thickness / 2;
      const expected = measured(
        (x, y) => gap(x, y) < 0,
        (x, y) => Math.abs(gap(x, y)) < 0.75,
      );
      expect(largestDifference(alphasOf(drawn(shape, SIDE, SIDE)), expected)).toBeLessThan(LEVELS);
    };
    fc.assert(fc.property(polyline, fc.integer({ min: 1, max: 12 }), check), { numRuns: 15 });
  });

  it('fills with the true coverage', () => {
    const check = (points) => {
      const shape = through(new Shape().beginFill(0), points);
      const isNear = (x, y) => distanceTo([...points, points[0]], x, y) < 0.75;
      const expected = measured((x, y) => isInside(points, x, y), isNear);
      expect(largestDifference(alphasOf(drawn(shape, SIDE, SIDE)), expected)).toBeLessThan(LEVELS);
    };
    fc.assert(fc.property(polyline, check), { numRuns: 25 });
  });

  it('is exact on whole pixels, and shares out a fraction', () => {
    const shape = new Shape().beginFill(0).drawRect(1, 0, 2.25, 1);
    expect(alphaRow(drawn(shape, 5, 1))).toEqual([0, 255, 255, 63, 0]);
  });

  it.each([1, 100])('keeps a circle round at %i times its size', (scale) => {
    const shape = new Shape({ x: 110, y: 110, scaleX: scale, scaleY: scale });
    shape.beginFill(0).drawCircle(0, 0, 100 / scale);
    const area = alphasOf(drawn(shape, 220, 220)).reduce((sum, alpha) => sum + alpha / 255, 0);
    expect(Math.sqrt(area / Math.PI)).toBeCloseTo(100, 1);
  });
});

describe('lines', () => {
  it('draws a dot for a line of no length, and nothing for a move', () => {
    const shape = new Shape().lineStyle(2).moveTo(1, 1).moveTo(5, 1).lineTo(5, 1);
    expect(alphaRow(drawn(shape, 8, 2)).map(Math.sign)).toEqual([0, 0, 0, 0, 1, 1, 0, 0]);
  });

  it('is never thinner than a pixel', () => {
    const shape = new Shape({ scaleX: 0.1, scaleY: 0.1 })
      .lineStyle(0)
      .moveTo(15, -50)
      .lineTo(15, 50);
    expect(alphaRow(drawn(shape, 3, 1))).toEqual([0, 255, 0]);
  });

  it('lies over its own fill, which endFill closes, and under a later one', () => {
    const shape = new Shape().lineStyle(2, 0xff0000).beginFill(0x00ff00);
    through(shape, [
      [1, -9],
      [5, -9],
      [5, 9],
      [1, 9],
    ]).endFill();
    shape.lineStyle().beginFill(0x0000ff).drawRect(5, 0, 1, 1);
    expect(rowsOf(drawn(shape, 6, 1))).toEqual([[RED, RED, GREEN, GREEN, RED, BLUE]]);
  });

  it('forgets everything at clear', () => {
    const shape = new Shape().lineStyle(4).beginFill(0).drawRect(0, 0, 4, 4);
    expect(Math.max(...alphasOf(drawn(shape.clear().drawRect(0, 0, 4, 4), 4, 4)))).toBe(0);
  });
});

describe('a bitmap fill', () => {
  const stripes = bitmapOf([[RED, GREEN, BLUE]]);
  const filled = (...fill) => new Shape().beginBitmapFill(...fill).drawRect(-50, -50, 100, 100);
  const shifted = new Matrix(1, 0, 0, 1, 2, 0);

  it('repeats, or stretches its edges', () => {
    expect(rowsOf(drawn(filled(stripes, shifted), 6, 1))).toEqual([
      [GREEN, BLUE, RED, GREEN, BLUE, RED],
    ]);
    expect(rowsOf(drawn(filled(stripes, shifted, false), 6, 1))).toEqual([
      [RED, RED, RED, GREEN, BLUE, BLUE],
    ]);
  });

  it.each([false, true])('samples as draw does, with smoothing %s', (smooth) => {
    const picture = BitmapData.fromPixels(flag(16, 12));
    const matrix = new Matrix(2, 0.5, -0.25, 2, -4, -8);
    const expected = solid(12, 10, 0);
    expected.draw(picture, matrix, null, null, null, smooth);
    expectSameBitmap(drawn(filled(picture, matrix, false, smooth), 12, 10), expected);
  });

  it('can come from the bitmap that is drawn on', () => {
    const target = bitmapOf([[RED], [GREEN], [BLUE]]);
    filled(target, new Matrix(1, 0, 0, 1, 0, 1)).drawTo(target);
    expect(rowsOf(target).flat()).toEqual([BLUE, RED, GREEN]);
  });
});

function sampler(antialias) {
  const shape = new Shape({ antialias });
  shape.beginBitmapFill(BitmapData.fromPixels(flag(14, 10))).lineStyle(2, 0xffffff);
  shape.drawCircle(30, 30, 24).drawCircle(30, 30, 9).endFill();
  const star = [
    [90, 4],
    [106, 54],
    [64, 22],
    [116, 22],
    [74, 54],
  ];
  through(shape.lineStyle(0, 0xffe080).beginFill(0xe04060), star).endFill();
  through(shape.lineStyle(12, 0x40c0ff, 0.5), [
    [12, 100],
    [50, 44],
    [54, 104],
    [10, 70],
    [70, 76],
  ]);
  return shape.lineStyle(3, 0x80ff80).moveTo(70, 104).curveTo(150, 90, 84, 62);
}

it('matches its golden picture', async () => {
  const target = solid(240, 116, 0xff202030);
  sampler(true).drawTo(target);
  sampler(false).drawTo(target, new Matrix(1, 0, 0, 1, 120, 0));
  await expectGolden('stage-shapes', target.toPixels());
});

it('draws any numbers without touching a neighbour', () => {
  const [before, target, after] = [RED, 0, RED].map((color) => solid(9, 7, color));
  const wild = fc.oneof(coordinate, fc.double({ noNaN: true, noDefaultInfinity: true }));
  const matrix = fc.array(fc.oneof(coordinate, fc.double()), { minLength: 6, maxLength: 6 });
  const check = (points, view, pattern, antialias, repeat) => {
    const shape = new Shape({ antialias }).lineStyle(3);
    shape.beginBitmapFill(before, new Matrix(...pattern), repeat, antialias);
    through(shape, points).curveTo(...points[0], ...points[1]);
    shape.drawTo(target, new Matrix(...view));
    shape.drawTo(target);
    expect(new Set([...rowsOf(before), ...rowsOf(after)].flat())).toEqual(new Set([RED]));
  };
  const points = fc.array(fc.tuple(wild, wild), { minLength: 2, maxLength: 5 });
  fc.assert(fc.property(points, matrix, matrix, fc.boolean(), fc.boolean(), check));
});

it('names a bad argument', () => {
  expect(() => new Shape().lineTo(Number.NaN, 0)).toThrow('x must be a finite number, but is NaN');
  expect(() => new Shape().beginFill(0xff000000)).toThrow(/color must be a colour from/);
  expect(() => new Shape().lineStyle(1, 0, 50)).toThrow(/alpha must be a number from 0 to 1/);
  expect(() => new Shape({ antiAlias: true })).toThrow('Shape has no property "antiAlias"');
});

describe('stamping', () => {
  it.each([true, false])('leaves what drawing does, with antialias %s', (antialias) => {
    using surface = new ResidualSurface();
    const stretch = new Matrix(6, 0, 0, 1, 0, 0);
    stamp(surface, sampler(antialias), new Matrix(6, 0, 0, 1, -1e6 - 5, -77));
    const actual = solid(720, 116, 0);
    drawResidual(actual, surface, new Matrix(1, 0, 0, 1, 1e6 + 5, 77));
    const expected = drawn(sampler(antialias), 720, 116, stretch);
    // The surface holds straight colour, and each of up to three layers rounds on the way.
    expect(largestDifference(storedBytes(actual), storedBytes(expected))).toBeLessThanOrEqual(3);
  });

  it('needs only the tiles that a long line crosses', () => {
    using surface = new ResidualSurface();
    stamp(surface, new Shape({ antialias: false }).lineStyle(10).lineTo(40_000, 40_000));
    expect(surface.byteLength).toBeGreaterThan((40_000 / 32) * 4096);
    expect(surface.byteLength).toBeLessThan(16e6);
  });

  it('keeps the hue of a line at 1%', () => {
    using fog = new ResidualSurface({ fog: true, count: 1 });
    stamp(fog, new Shape().lineStyle(10, 0x3366cc, 0.01).lineTo(9, 0));
    fog.step(2);
    const target = solid(1, 1, 0);
    drawResidual(target, fog);
    expect(target.getPixel32(0, 0)).toBe(0xff3366cc);
  });

  it('refuses a shape that could never fit', () => {
    using surface = new ResidualSurface();
    const vast = new Shape().beginFill(0).drawRect(0, 0, 1e9, 1e9);
    expect(() => stamp(surface, vast)).toThrow(/too large.*256 MB/);
    expect(() => stamp(surface, vast, new Matrix(1e9, 0, 0, 1e9))).toThrow(/world's limit/);
    expect(surface.byteLength).toBe(0);
  });
});
