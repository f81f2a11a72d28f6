import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesInUse } from '../../src/cpu/wasm/heap.js';
import {
  BitmapData,
  ColorTransform,
  drawResidual,
  Matrix,
  ResidualSurface,
} from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import {
  expectSameBitmap,
  flag,
  largestDifference,
  rowsOf,
  speckle,
  storedBytes,
} from '../support/pictures.js';

const at = (x, y) => new Matrix(1, 0, 0, 1, x, y);
const dot = (color) => new BitmapData(1, 1, true, color);

function show(surface, width, height, view = null, backdrop = 0) {
  const target = new BitmapData(width, height, true, backdrop);
  drawResidual(target, surface, view);
  return target;
}
const pixelOf = (surface, x = 0, y = 0, backdrop = 0) =>
  show(surface, 1, 1, at(-x, -y), backdrop).getPixel32(0, 0);

describe('the count of ghosts', () => {
  const red = dot(0xffff0000);
  const visible = (surface, width, x, y) =>
    rowsOf(show(surface, width, 1, at(-x, -y)))[0].filter(Boolean).length;

  it('is exact for every count from 1 to 254, at every phase of the fade', () => {
    for (let count = 1; count <= 254; count++) {
      const surface = new ResidualSurface({ count });
      const target = new BitmapData(2 * count + 4, 1);
      for (let tick = 0; tick < target.width; tick++) {
        surface.step();
        surface.stamp(red, at(tick, 0));
        target.fillRect(target.rect, 0);
        drawResidual(target, surface);
        const oldest = Math.max(0, tick - count);
        if (target.getPixel32(oldest, 0) === 0 || target.getPixel32(oldest - 1, 0) !== 0) {
          expect.fail(`With count ${count}, the trail at tick ${tick} does not end at ${oldest}.`);
        }
      }
      surface.dispose();
      target.dispose();
    }
  });

  it.each([
    [-40, -33],
    [1e9, -1e9],
    [-(2 ** 40), 2 ** 45],
  ])('is the same at (%d, %d)', (x, y) => {
    const surface = new ResidualSurface({ count: 100 });
    for (let tick = 0; tick < 150; tick++) {
      surface.step();
      surface.stamp(red, at(x + tick, y));
    }
    expect(visible(surface, 150, x, y)).toBe(101);
    expect(visible(surface, 150, x + 2 ** 37, y)).toBe(0);
  });

  it('is 254 or 255 for a count of 255', () => {
    const surface = new ResidualSurface({ count: 255 });
    for (let tick = 0; tick < 300; tick++) {
      surface.step();
      surface.stamp(red, at(tick, 0));
    }
    expect([255, 256]).toContain(visible(surface, 300, 0, 0));
  });
});

describe('fading', () => {
  it('keeps colour exactly, and leaves no residue and no memory', () => {
    const source = dot(0xff3c9ad7);
    const neighbour = dot(0xff000000);
    const surface = new ResidualSurface({ count: 254 });
    surface.stamp(source);
    for (let alpha = 255; alpha > 0; alpha--) {
      // Stamping beside the pixel makes its tile fade in place at every step.
      surface.stamp(neighbour, at(1, 0));
      expectSameBitmap(show(surface, 1, 1), dot((alpha << 24) | 0x3c9ad7));
      surface.step();
    }
    expect(pixelOf(surface)).toBe(0);
    surface.step(254);
    expect(surface.byteLength).toBe(0);
  });

  it('is the same at 24, 60 and 240 Hz, even when a frame is due less than one level', () => {
    const after = (rate) => {
      const surface = new ResidualSurface({ count: 239 });
      surface.stamp(dot(0xffffffff));
      for (let frame = 0; frame < rate * 2; frame++) surface.step(60 / rate);
      return pixelOf(surface) >>> 24;
    };
    expect([24, 60, 90, 240].map(after)).toEqual([128, 128, 128, 128]);
  });

  it('ends after one huge step', () => {
    const surface = new ResidualSurface();
    surface.stamp(dot(0xffffffff));
    surface.step(1e300);
    expect(surface.byteLength).toBe(0);
  });

  it('turns to fadeTo, and is dimmed by alpha', () => {
    const surface = new ResidualSurface({ count: 1, fadeTo: 0x0000ff, alpha: 0.5 });
    surface.stamp(dot(0xffff0000));
    expect(pixelOf(surface)).toBe(0x7fff0000);
    surface.step();
    expect(pixelOf(surface, 0, 0, 0xff000000)).toBe(0xff200020);
  });
});

describe('stamps', () => {
  it('layer as draws do', () => {
    const surface = new ResidualSurface();
    const expected = new BitmapData(70, 60, true, 0);
    const transform = new ColorTransform(0.5, 1, 1, 0.8, 0, 40);
    for (let i = 0; i < 3; i++) {
      const source = BitmapData.fromPixels(speckle(41, 37, i));
      surface.stamp(source, at(i * 13 - 5, i * 9), i === 1 ? transform : null);
      expected.draw(source, at(i * 13 - 5, i * 9), i === 1 ? transform : null);
    }
    // Each of Flash's blends truncates, where the surface rounds.
    expect(
      largestDifference(storedBytes(show(surface, 70, 60)), storedBytes(expected)),
    ).toBeLessThanOrEqual(3);
  });

  it('take no memory where they are clear', () => {
    const surface = new ResidualSurface();
    const source = new BitmapData(200, 200, true, 0);
    source.setPixel32(150, 150, 0xffffffff);
    surface.stamp(source);
    expect(surface.byteLength).toBe(4096);
  });

  it('hold 255 ghosts of 64×96 at 10 px a tick in under 2 MB, and a steady trail allocates nothing', () => {
    const box = new BitmapData(64, 96, false);
    const surface = new ResidualSurface({ count: 255 });
    const run = (from, to) => {
      for (let tick = from; tick < to; tick++) {
        surface.step();
        surface.stamp(box, at(tick * 10, 5));
      }
      return bytesInUse();
    };
    const settled = run(0, 600);
    expect(run(600, 2000)).toBeLessThanOrEqual(settled);
    expect(surface.byteLength).toBeLessThan(2 * 2 ** 20);
  });

  it('are not shared between surfaces', () => {
    const [first, second] = [new ResidualSurface(), new ResidualSurface()];
    first.stamp(dot(0xffff0000));
    second.stamp(dot(0xff00ff00));
    second.step(100);
    expect([pixelOf(first), pixelOf(second)]).toEqual([0xffff0000, 0]);
  });
});

describe('views', () => {
  const picture = BitmapData.fromPixels(speckle(100, 90, 1, true));
  const bordered = new BitmapData(104, 94, true, 0);
  bordered.draw(picture, at(2, 2));
  const transforms = fc
    .tuple(
      fc.integer({ min: 5, max: 400 }),
      fc.integer({ min: 0, max: 23 }),
      fc.integer({ min: 0, max: 900 }),
      fc.boolean(),
    )
    .map(([percent, turn, shift, flips]) => {
      const matrix = at(-52, -47);
      matrix.scale(((flips ? -1 : 1) * percent) / 100, percent / 100);
      matrix.rotate((turn * Math.PI) / 12);
      matrix.translate(40 + shift / 10, 60);
      return matrix;
    });

  it('show no seam: tiles give the same bytes as one bitmap does', () => {
    const check = (matrix, smoothing, blendMode) => {
      const surface = new ResidualSurface({ smoothing, blendMode });
      surface.stamp(bordered, at(-45, -1000));
      const view = at(45, 1000);
      view.concat(matrix);
      const expected = new BitmapData(170, 120, true, 0xff405060);
      expected.draw(bordered, matrix, null, blendMode, null, smoothing);
      expectSameBitmap(show(surface, 170, 120, view, 0xff405060), expected);
    };
    fc.assert(
      fc.property(
        transforms,
        fc.boolean(),
        fc.constantFrom('normal', 'add', 'screen', 'multiply'),
        check,
      ),
      { numRuns: 80 },
    );
  });

  it('show no seam in a transformed stamp', () => {
    const check = (matrix, smoothing) => {
      const surface = new ResidualSurface({ smoothing });
      surface.stamp(picture, matrix);
      const expected = new BitmapData(170, 120, true, 0);
      expected.draw(picture, matrix, null, null, null, smoothing);
      // Each tile rounds its own origin to 2^-32, which can tip a bilinear weight by one step.
      const difference = largestDifference(
        storedBytes(show(surface, 170, 120)),
        storedBytes(expected),
      );
      expect(difference).toBeLessThanOrEqual(smoothing ? 1 : 0);
      surface.dispose();
    };
    fc.assert(fc.property(transforms, fc.boolean(), check), { numRuns: 60 });
  });

  it('are exact when zoomed far from the origin', () => {
    const far = new ResidualSurface();
    far.stamp(picture, at(1e12, -1e12));
    const expected = new BitmapData(160, 140, true, 0);
    expected.draw(picture, new Matrix(1.5, 0, 0, 1.5));
    expectSameBitmap(show(far, 160, 140, new Matrix(1.5, 0, 0, 1.5, -1.5e12, 1.5e12)), expected);
  });
});

describe('fog', () => {
  it('thickens where it was touched, in its true colour, and stays clear elsewhere', () => {
    const fog = new ResidualSurface({ fog: true, count: 50 });
    fog.stamp(dot(0xff8899aa), null, new ColorTransform(1, 1, 1, 0.01));
    expect(pixelOf(fog) >>> 24).toBe(1);
    fog.step(10);
    expect(pixelOf(fog) >>> 24).toBe(51);
    fog.stamp(dot(0xffffffff), at(2, 0));
    fog.step(1000);
    expect(rowsOf(show(fog, 3, 1))).toEqual([[0xff8899aa, 0, 0xffffffff]]);
  });

  it('stays within maxMemory by dropping what was stamped longest ago', () => {
    const fog = new ResidualSurface({ fog: true, maxMemory: 1 });
    const white = dot(0xffffffff);
    for (let i = 1; i < 1000; i++) {
      fog.stamp(white, at(i * 32, 0));
      fog.stamp(white);
    }
    expect(fog.byteLength).toBe(2 ** 20);
    expect([0, 744, 745, 999].map((i) => pixelOf(fog, i * 32))).toEqual([
      0xffffffff, 0, 0xffffffff, 0xffffffff,
    ]);
  });
});

describe('bad input', () => {
  it('is refused by name', () => {
    const surface = new ResidualSurface({ maxMemory: 1 });
    expect(() => new ResidualSurface({ count: 256 })).toThrow(/"count".*1 to 255.*256/);
    expect(() => surface.step(-1)).toThrow(RangeError);
    expect(() => surface.stamp(dot(0xffffffff), new Matrix(1e6, 0, 0, 1e6))).toThrow(
      /too large.*maxMemory/,
    );
    expect(() => surface.stamp(dot(0xffffffff), at(1e17, 0))).toThrow(/limit/);
    expect(() => drawResidual(dot(0), {})).toThrow(/surface must be a ResidualSurface/);
    surface.dispose();
    expect(() => surface.step()).toThrow(/disposed/);
    expect(() => drawResidual(dot(0), surface, new Matrix(0, 0, 0, 0))).toThrow(/disposed/);
  });

  it('never hangs or spills, whatever the matrices', () => {
    const number = fc.constantFrom(
      0,
      1,
      -1,
      0.5,
      1e-9,
      1e-300,
      3e4,
      1e15,
      -1e300,
      Number.NaN,
      Number.POSITIVE_INFINITY,
    );
    const matrix = fc
      .array(number, { minLength: 6, maxLength: 6 })
      .map((terms) => new Matrix(...terms));
    const source = BitmapData.fromPixels(flag(9, 7));
    const check = (placement, view, smoothing) => {
      const surface = new ResidualSurface({ smoothing, maxMemory: 1 });
      const [target, neighbour] = [
        new BitmapData(20, 20),
        new BitmapData(20, 20, true, 0xff123456),
      ];
      surface.stamp(source);
      try {
        surface.stamp(source, placement);
      } catch (error) {
        expect(error.message).toMatch(/too large|limit/);
      }
      drawResidual(target, surface, view);
      expectSameBitmap(neighbour, new BitmapData(20, 20, true, 0xff123456));
      surface.dispose();
    };
    fc.assert(fc.property(matrix, matrix, fc.boolean(), check), { numRuns: 1000 });
  });
});

it('looks as it did', async () => {
  const surface = new ResidualSurface({ count: 40, fadeTo: 0x2040ff, smoothing: true });
  const source = BitmapData.fromPixels(flag(30, 24));
  for (let tick = 0; tick < 50; tick++) {
    const matrix = at(-15, -12);
    matrix.rotate(tick / 9);
    matrix.translate(tick * 3 - 10, 48 + (tick - 30) ** 2 / 25 - 16);
    surface.step();
    surface.stamp(source, matrix);
  }
  await expectGolden('residual-smear', show(surface, 160, 96, null, 0xff101018).toPixels());
});
