import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesInUse } from '../../src/cpu/wasm/heap.js';
import { BitmapData, drawMorph, Matrix, Morph } from '../../src/index.js';
import { flag, paint, speckle } from '../support/pictures.js';
import { frameOf, image, mean, STRAIGHT, solid } from './support.js';

/** Each particle's two places, as [fromX, fromY, toX, toY]. */
function pairsOf(morph) {
  const { count, xs, ys } = morph.legs[0].particles;
  return Array.from({ length: count }, (_, i) => [
    xs[i] & 0xffff,
    ys[i] & 0xffff,
    xs[i] >> 16,
    ys[i] >> 16,
  ]);
}

const visible = ({ data }) => data.filter((value, i) => i % 4 === 3 && value > 0).length;
const travel = (morph) => mean(pairsOf(morph).map(([x, y, u, v]) => Math.hypot(u - x, v - y)));

describe('pairing', () => {
  it('uses every visible pixel, and repeats the smaller set evenly', () => {
    const check = (from, to, pairing) => {
      fc.pre(visible(from) > 0 && visible(to) > 0);
      const morph = new Morph(from, to, { pairing });
      expect(morph.count).toBe(Math.max(visible(from), visible(to)));
      for (const [end, pixels] of [from, to].entries()) {
        const uses = new Map();
        for (const pair of pairsOf(morph)) {
          const key = `${pair.slice(2 * end, 2 * end + 2)}`;
          uses.set(key, (uses.get(key) ?? 0) + 1);
        }
        expect(uses.size).toBe(visible(pixels));
        expect(Math.max(...uses.values()) - Math.min(...uses.values())).toBeLessThanOrEqual(1);
      }
    };
    fc.assert(fc.property(image, image, fc.constantFrom('position', 'color', 'random'), check));
  });

  it('by position equals sorting and halving on alternating axes', () => {
    const halve = (points, axis) => {
      if (points.length < 2) return points;
      const sorted = points.toSorted((p, q) => p[axis] - q[axis] || p[1 - axis] - q[1 - axis]);
      const middle = sorted.length >> 1;
      return [
        ...halve(sorted.slice(0, middle), 1 - axis),
        ...halve(sorted.slice(middle), 1 - axis),
      ];
    };
    const check = (side, holes) => {
      const hasCell = (x, y) => !holes.includes((y * side + x) % 97);
      const from = paint(side, 17, (x, y) => [0, 0, 0, hasCell(x, y) ? 255 : 0]);
      const to = paint(17, side, (x, y) => [0, 0, 0, hasCell(y, x) ? 255 : 0]);
      const pairs = pairsOf(new Morph(from, to));
      for (const end of [0, 2]) {
        const points = pairs.map((pair) => pair.slice(end, end + 2));
        expect(points).toEqual(halve(points, 0));
      }
    };
    const holes = fc.uniqueArray(fc.nat(96), { maxLength: 90, size: 'max' });
    fc.assert(fc.property(fc.integer({ min: 1, max: 30 }), holes, check), { numRuns: 40 });
  });

  it('by position is short, and at random is long', () => {
    const [square, wide] = [solid(40, 40), solid(50, 32)];
    // The best plan stretches the one into the other, which moves a pixel 6.9 on average.
    expect(travel(new Morph(square, wide))).toBeLessThan(7.5);
    expect(travel(new Morph(square, wide, { pairing: 'random' }))).toBeGreaterThan(19);
  });

  it('by colour sends each pixel to one like it, and equal colours by position', () => {
    const ramp = (x, y) => [x * 8, y * 8, 90, 255];
    const morph = new Morph(
      paint(32, 32, ramp),
      paint(32, 32, (x, y) => ramp(31 - y, x)),
      { pairing: 'color' },
    );
    const { fromColors, toColors } = morph.legs[0].particles;
    const [from, to] = [fromColors, toColors].map(({ buffer }) => new Uint8Array(buffer));
    expect(mean([...from].map((value, i) => Math.abs(value - to[i])))).toBeLessThan(2);
    const plain = (pairing) => pairsOf(new Morph(solid(20, 9), solid(7, 13), { pairing }));
    expect(plain('color')).toEqual(plain('position'));
  });
});

it('reads pixels that start anywhere in their buffer', () => {
  const picture = speckle(9, 7);
  const data = Uint8ClampedArray.of(0, ...picture.data).subarray(1);
  expect(new Morph({ ...picture, data }, picture)).toEqual(new Morph(picture, picture));
});

it.each(['burst', 'swirl', 'wind'])(
  'throws no particle past scatter in the wildest %s',
  (shape) => {
    const line = solid(900, 12);
    const { arcs } = new Morph(line, line, { preset: 'classic', shape, turbulence: 1 }).legs[0]
      .particles;
    const steps = new Int8Array(arcs.buffer);
    const lengths = [...arcs.keys()].map((i) => {
      const [x, y, bendX, bendY] = steps.subarray(4 * i, 4 * i + 4);
      return Math.hypot(x, y, 2 * bendX, 2 * bendY) / 127;
    });
    expect(Math.max(...lengths)).toBeGreaterThan(0.9);
    expect(Math.max(...lengths)).toBeLessThan(1.02);
  },
);

describe('the budget', () => {
  it('leaves a million pixels at one particle each, in under 32 bytes', () => {
    const photo = { width: 1000, height: 1000, data: new Uint8ClampedArray(4e6).fill(255) };
    const { count, options, legs } = new Morph(photo, solid(2, 2));
    expect([count, options.particleSize, legs[0].images]).toEqual([1e6, 1, null]);
    const bytes = Object.values(legs[0].particles).map((array) => array.buffer?.byteLength ?? 0);
    expect(bytes.reduce((sum, size) => sum + size) / count).toBeLessThanOrEqual(32);
  });

  it('picks the least size that fits, counting only what shows', () => {
    const sizeFor = (from, maxParticles) =>
      new Morph(solid(2, 2), from, { maxParticles }).options.particleSize;
    expect([3600, 3599, 900, 899, 100, 1].map((budget) => sizeFor(solid(60, 60), budget))).toEqual([
      1, 2, 2, 3, 6, 60,
    ]);
    expect(
      sizeFor(
        paint(60, 60, (x, y) => [0, 0, 0, x === y ? 255 : 0]),
        60,
      ),
    ).toBe(1);
  });

  it('never overrides a given size', () => {
    expect(new Morph(solid(60, 60), solid(2, 2), { maxParticles: 10, particleSize: 2 }).count).toBe(
      900,
    );
  });
});

describe('options', () => {
  it('are all worked out, and make the same morph again', () => {
    const morph = new Morph(flag(40, 30), speckle(21, 21), { sweep: 'up' });
    expect(Object.values(morph.options)).not.toContain(undefined);
    expect(Object.isFrozen(morph.options)).toBe(true);
    const again = new Morph(flag(40, 30), speckle(21, 21), morph.options);
    expect(frameOf(again, 0.4, 40, 40)).toEqual(frameOf(morph, 0.4, 40, 40));
  });

  it('suit scatter to what shows of the larger image', () => {
    const framed = paint(200, 200, (x, y) => [0, 0, 0, x < 100 && y < 100 ? 255 : 0]);
    expect(new Morph(solid(5, 5), framed).options.scatter).toBe(70);
    expect(new Morph(solid(50, 50), solid(5, 5)).options.scatter).toBe(35);
  });

  it('keep a given stagger under a sweep', () => {
    expect(new Morph(solid(1, 1), solid(1, 1), { ...STRAIGHT, sweep: 'up' }).options.stagger).toBe(
      0,
    );
  });
});

describe('bad input', () => {
  const dot = solid(1, 1);
  const target = () => new BitmapData(4, 4);
  const pointing = (pointer) => Object.assign(new Morph(dot, dot), { pointer });

  it.each([
    [() => new Morph(null, dot), TypeError, /^from must be \{ width, height, data \}/],
    [() => new Morph(dot, [dot, { ...dot, width: 2 }]), RangeError, /^to\[1\] holds 4 bytes/],
    [() => new Morph(dot, []), RangeError, /^to must be an image, or a list/],
    [() => new Morph(dot, dot, { particleSize: 0 }), RangeError, /"particleSize" must be .* is 0/],
    [() => new Morph(dot, dot, { scater: 1 }), TypeError, /no option "scater"/],
    [() => new Morph(dot, dot, null), TypeError, /^Morph options must be an object/],
    [() => drawMorph({}, new Morph(dot, dot), 0), TypeError, /^target must be a BitmapData/],
    [() => drawMorph(target(), {}, 0), TypeError, /^morph must be a Morph/],
    [() => drawMorph(target(), new Morph(dot, dot), Number.NaN), RangeError, /^progress .* NaN/],
    [() => drawMorph(target(), new Morph(dot, dot)), TypeError, /^progress .* undefined/],
    [() => drawMorph(target(), new Morph(dot, dot), 0, {}), TypeError, /^matrix must be/],
    [() => drawMorph(target(), pointing({ x: 1 }), 0), TypeError, /^pointer.y must be/],
  ])('is refused by name: %#', (act, type, message) => {
    expect(act).toThrow(type);
    expect(act).toThrow(message);
  });

  it('touches no other memory, whatever the matrix and the pointer', () => {
    const wild = fc.oneof(
      fc.double(),
      fc.constantFrom(0, 1, -1, 1e-4, 3e4, 2 ** 30, -(2 ** 31), 1e19),
    );
    const bitmaps = [0, 1, 2].map(() => new BitmapData(40, 9, true, 0));
    const morphs = [1, 3].map(
      (particleSize) => new Morph(flag(9, 9), speckle(7, 7), { particleSize, scatter: 16_384 }),
    );
    const check = (numbers, isMoved, progress, x) => {
      const view = isMoved ? new Matrix(1, 0, 0, 1, ...numbers.slice(4)) : new Matrix(...numbers);
      for (const morph of morphs) {
        morph.pointer = Number.isFinite(x) ? { x, y: 0 } : null;
        drawMorph(bitmaps[1], morph, progress, view);
      }
    };
    const numbers = fc.array(wild, { minLength: 6, maxLength: 6 });
    fc.assert(fc.property(numbers, fc.boolean(), fc.constantFrom(0, 0.02, 0.5), wild, check), {
      numRuns: 2000,
    });
    for (const neighbour of [bitmaps[0], bitmaps[2]])
      expect(neighbour.toPixels().data.some(Boolean)).toBe(false);
  });
});

it('draws the same whether its particles are streamed, kept, or displaced by another morph', () => {
  const morphs = [1, 2].map((seed) => new Morph(speckle(140, 130, seed, false), flag(30, 30)));
  const frames = morphs.map((morph) => Buffer.from(frameOf(morph, 0.3, 140, 130).data));
  expect(morphs[0].count).toBeGreaterThan(8192);
  for (const turn of [0, 0, 0, 1, 0, 1, 1, 1, 0, 0]) {
    expect(frames[turn].equals(frameOf(morphs[turn], 0.3, 140, 130).data)).toBe(true);
  }
});

it('takes no more kernel memory as morphs are made, drawn and dropped', () => {
  const target = new BitmapData(32, 32);
  const round = (seed) =>
    drawMorph(
      target,
      new Morph(flag(12, 12), speckle(9, 9), { seed, particleSize: 1 + (seed % 2) }),
      0.5,
    );
  round(1);
  const before = bytesInUse();
  for (let seed = 0; seed < 300; seed++) round(seed);
  expect(bytesInUse()).toBeLessThanOrEqual(before);
});

it.each([
  ['floats', new Float32Array(0)],
  ['a memory', new WebAssembly.Memory({ initial: 0 })],
  ['missing', undefined],
])('refuses an image whose data is %s, and says how to get pixels', (_, data) => {
  const image = { width: 0, height: 0, data };
  expect(() => new Morph(image, image)).toThrow(/^from must be .* toPixels\(\)/);
});
