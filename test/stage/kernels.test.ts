import fc from 'fast-check';
import { it } from 'vitest';
import { views } from '../../src/cpu/wasm/memory.js';
import { stageKernels } from '../../src/cpu/wasm/stage-kernels.js';
import { contents, expectTwinsAgree, GUARD, pixelAt } from '../support/twins.js';

const run = fc.tuple(
  fc.oneof(fc.constantFrom(0, 4096), fc.nat(4096)),
  fc.integer({ min: 1, max: 9 }),
);

it('blendCoverage matches its scalar twin', () => {
  const check = (runs, filling) => {
    const coverages = runs.flatMap(([coverage, length]) => Array(length).fill(coverage));
    const span = coverages.length * 4 + GUARD;
    const [dest, paint, cells] = [GUARD, GUARD + span, GUARD + 2 * span];
    const changes = coverages.map((coverage, x) => coverage - (coverages[x - 1] ?? 0));
    const kernel = (arena) => {
      views().ints.set(changes, (arena + cells) >>> 2);
      stageKernels().blendCoverage(arena + dest, arena + paint, arena + cells, coverages.length);
    };
    expectTwinsAgree(cells + span, filling, kernel, (bytes) => {
      for (const [x, coverage] of coverages.entries()) {
        const level = Math.round(coverage / 16);
        const source = pixelAt(bytes, paint + x * 4).map((value) => (value * level) >> 8);
        const over = (value, c) => Math.min(255, source[c] + ((value * (256 - source[3])) >> 8));
        bytes.set(pixelAt(bytes, dest + x * 4).map(over), dest + x * 4);
        bytes.fill(0, cells + x * 4, cells + x * 4 + 4);
      }
    });
  };
  fc.assert(fc.property(fc.array(run, { minLength: 1 }), contents, check));
});

// Multiples of 2^-12 are exact both in doubles and in the kernel's fixed point.
const position = fc.integer({ min: -40 * 4096, max: 40 * 4096 }).map((steps) => steps / 4096);
const patterns = fc.record({
  count: fc.integer({ min: 1, max: 30 }),
  size: fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 })),
  start: fc.tuple(position, position),
  step: fc.oneof(fc.constant([1, 0]), fc.tuple(position, position)),
  repeat: fc.boolean(),
  smooth: fc.boolean(),
  contents,
});

it('samplePattern matches its scalar twin', () => {
  const check = ({ count, size, start, step, repeat, smooth, contents }) => {
    const source = 2 * GUARD + count * 4;
    const fold = (index, side) =>
      repeat ? ((index % side) + side) % side : Math.max(0, Math.min(side - 1, index));
    const between = (at, read) => {
      if (!smooth) return read(Math.floor(at));
      const steps = Math.round((at - 0.5) * 256);
      const [near, far, weight] = [read(steps >> 8), read((steps >> 8) + 1), steps & 255];
      return near.map((value, c) => Math.round(value + ((far[c] - value) * weight) / 256));
    };
    const kernel = (arena) =>
      stageKernels().samplePattern(
        arena + GUARD,
        count,
        arena + source,
        ...size,
        ...start,
        ...step,
        repeat,
        smooth,
      );
    expectTwinsAgree(source + size[0] * size[1] * 4 + GUARD, contents, kernel, (bytes) => {
      const texel = (x, y) =>
        pixelAt(bytes, source + (fold(y, size[1]) * size[0] + fold(x, size[0])) * 4);
      for (let i = 0; i < count; i++) {
        const column = (x) => between(start[1] + i * step[1], (y) => texel(x, y));
        bytes.set(between(start[0] + i * step[0], column), GUARD + i * 4);
      }
    });
  };
  fc.assert(fc.property(patterns, check));
});
