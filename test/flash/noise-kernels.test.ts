import fc from 'fast-check';
import { it } from 'vitest';
import { BitmapData, Point } from '../../src/index.js';
import { premultiply } from '../kernels/pixel-twins.js';
import { expectSameBytes, paint, storedBytes } from '../support/pictures.js';

function generatorOf(seed) {
  let state = seed > 0 ? seed : 1 - seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state;
  };
}

/** Builds a pixel by asking `levelOf` for its first, second, third and fourth level in turn. */
function pixelOf(levelOf, channels, isGray, transparent) {
  let count = 0;
  const color = isGray
    ? Array(3).fill(levelOf(count++))
    : [1, 2, 4].map((bit) => (channels & bit ? levelOf(count++) : 0));
  return [...color, transparent && channels & 8 ? levelOf(count) : 255];
}

/** Returns Perlin's function of a table of gradients, a position and the two stitching periods. */
function latticeOf(seed) {
  const next = generatorOf(Math.min(seed, 2147483646));
  const gradients = Array.from({ length: 4 * 256 }, () => {
    const [x, y] = [0, 0].map(() => ((next() % 512) - 256) / 256);
    const length = Math.sqrt(x * x + y * y) || 1;
    return [x / length, y / length];
  });
  const order = Array.from({ length: 256 }, (_, i) => i);
  for (let i = 255; i > 0; i--) {
    const j = next() % 256;
    [order[i], order[j]] = [order[j], order[i]];
  }
  const mix = (t, a, b) => a + t * t * (3 - 2 * t) * (b - a);
  return (table, position, periods) => {
    const lines = position.map((value) => Math.trunc(value + 4096));
    const [x, y] = position.map((value, axis) => value + 4096 - lines[axis]);
    const corner = (...steps) => {
      const [column, row] = lines.map((line, axis) => {
        const at = line + steps[axis];
        return (at >= 4096 + periods[axis] ? at - periods[axis] : at) & 255;
      });
      const [gx, gy] = gradients[table * 256 + order[(order[column] + row) & 255]];
      return (x - steps[0]) * gx + (y - steps[1]) * gy;
    };
    return mix(y, mix(x, corner(0, 0), corner(1, 0)), mix(x, corner(0, 1), corner(1, 1)));
  };
}

function stitched(frequency, size) {
  const [low, high] = [Math.floor, Math.ceil].map((round) => round(size * frequency) / size);
  return frequency / low < high / frequency ? low : high;
}

const side = fc.integer({ min: 1, max: 21 });
const seeds = fc.oneof(fc.integer(), fc.constantFrom(0, 2 ** 31 - 1, -(2 ** 31)));
const layouts = fc.tuple(fc.nat(15), fc.boolean(), fc.boolean());

it('noise matches its scalar twin', () => {
  const check = (width, height, seed, low, high, [channels, isGray, transparent]) => {
    const bitmap = new BitmapData(width, height, transparent);
    bitmap.noise(seed, low, high, channels, isGray);
    const next = generatorOf(seed);
    const level = () => low + (next() % (Math.max(low, high) - low + 1));
    const expected = paint(width, height, () =>
      premultiply(pixelOf(level, channels, isGray, transparent)),
    );
    expectSameBytes(storedBytes(bitmap), expected.data, width);
  };
  fc.assert(fc.property(side, side, seeds, fc.nat(90), fc.nat(255), layouts, check), {
    numRuns: 300,
  });
});

it('perlinNoise matches its scalar twin', () => {
  const pair = (min, max) =>
    fc.array(
      fc.integer({ min, max }).map((n) => n / 7),
      { minLength: 2, maxLength: 2 },
    );
  const modes = fc.tuple(fc.boolean(), fc.boolean());
  const check = (
    size,
    bases,
    offsets,
    seed,
    [stitch, fractal],
    [channels, isGray, transparent],
  ) => {
    const bitmap = new BitmapData(size[0], size[1], transparent);
    const points = offsets.map(([x, y]) => new Point(x, y));
    bitmap.perlinNoise(
      bases[0],
      bases[1],
      offsets.length,
      seed,
      stitch,
      fractal,
      channels,
      isGray,
      points,
    );
    const lattice = latticeOf(seed);
    const frequencies = bases.map((base, axis) =>
      stitch ? stitched(1 / base, size[axis]) : 1 / base,
    );
    const levelAt = (pixel, table) => {
      let sum = 0;
      for (const [octave, offset] of offsets.entries()) {
        const scale = 2 ** octave;
        const position = pixel.map((at, axis) => (at + offset[axis]) * frequencies[axis] * scale);
        const periods = size.map((length, axis) =>
          stitch ? Math.round(length * frequencies[axis]) * scale : Infinity,
        );
        const value = lattice(table, position, periods);
        sum += (fractal ? value : Math.abs(value)) / scale;
      }
      return Math.floor(fractal ? (sum * 255 + 255.5) / 2 : sum * 255 + 0.5);
    };
    const expected = paint(size[0], size[1], (x, y) =>
      pixelOf((table) => levelAt([x, y], table), channels, isGray, transparent),
    );
    expectSameBytes(storedBytes(bitmap), expected.data, size[0]);
  };
  const offsets = fc.array(pair(-300, 300), { maxLength: 4 });
  fc.assert(fc.property(fc.tuple(side, side), pair(3, 200), offsets, seeds, modes, layouts, check));
});
