// The twins of the kernels that search, compare, reorder and erase pixels.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { stageKernels } from '../../src/cpu/wasm/stage-kernels.js';
import {
  contents,
  expectPixelTwin,
  expectTwinsAgree,
  pixelAt,
  rectangles,
} from '../support/twins.js';
import { premultiply, unpremultiply } from './pixel-twins.js';

const reorder = (pixel, order) => [0, 8, 16, 24].map((shift) => pixel[(order >> shift) & 3]);
const forceAlpha = ([r, g, b, a], bits) => [r, g, b, bits ? 255 : a];
const orders = fc.constantFrom(0x03000102, 0x02010003, 0x00030201);
const alphaBits = fc.constantFrom(0, 255 << 24);

function difference(s, d) {
  const [first, second] = [unpremultiply(d), unpremultiply(s)];
  const [r, g, b, a] = first.map((value, c) => (value - second[c] + 256) % 256);
  return r || g || b ? [r, g, b, 255] : premultiply([255, 255, 255, a]);
}

it.each([
  ['readColors', [orders], (s, _d, order) => reorder(unpremultiply(s), order)],
  [
    'writeColors',
    [orders, alphaBits],
    (s, _d, order, bits) => premultiply(forceAlpha(reorder(s, order), bits)),
  ],
  ['difference', [], difference],
  [
    'erase',
    [alphaBits],
    (s, d, bits) =>
      forceAlpha(
        d.map((value) => (value * (256 - s[3])) >> 8),
        bits,
      ),
  ],
  ['subtractBytes', [], (s, d) => d.map((value, c) => Math.max(0, value - s[c]))],
])('%s matches its scalar twin', (name, args, twin) => {
  const kernel = kernels()[name] ?? stageKernels()[name];
  const check = (layout, rest) => expectPixelTwin(kernel, twin, layout, rest);
  fc.assert(fc.property(rectangles, fc.tuple(...args), check));
});

/** Compares what a kernel and its twin answer about two runs of pixels, at 0 and at 128 bytes. */
function expectSameAnswer(arena, runKernel, runTwin) {
  let answer: unknown;
  const ask = (address) => {
    answer = Number(runKernel(address, address + 128));
  };
  expectTwinsAgree(256, arena, ask, (bytes) => {
    const run = (start) => Array.from({ length: 32 }, (_, i) => pixelAt(bytes, start + i * 4));
    expect(answer).toBe(Number(runTwin(run(0), run(128))));
  });
}

const counts = fc.integer({ min: 1, max: 14 });

it('findPixel matches its scalar twin', () => {
  const check = (arena, count, alpha, isEqual) =>
    expectSameAnswer(
      arena,
      (first) => kernels().findPixel(first, count, 255 << 24, alpha << 24, isEqual),
      (first) => first.findIndex((pixel, i) => i === count || (pixel[3] === alpha) === isEqual),
    );
  fc.assert(fc.property(contents, counts, fc.constantFrom(0, 255), fc.boolean(), check));
});

it('haveSameColors matches its scalar twin', () => {
  const check = (arena, count) =>
    expectSameAnswer(
      arena,
      (first, second) => kernels().haveSameColors(first, second, count),
      (first, second) =>
        first
          .slice(0, count)
          .every((pixel, i) => `${unpremultiply(pixel)}` === `${unpremultiply(second[i])}`),
    );
  fc.assert(fc.property(contents, counts, check));
});

it('alphasOverlap matches its scalar twin', () => {
  const levels = fc.constantFrom(0, 1, 128, 255, 256);
  const check = (arena, width, low, otherLow) =>
    expectSameAnswer(
      arena,
      (first, second) => kernels().alphasOverlap(first, 64, second, 64, width, 2, low, otherLow),
      (first, second) =>
        first.some((pixel, i) => i % 16 < width && pixel[3] >= low && second[i][3] >= otherLow),
    );
  fc.assert(fc.property(contents, counts, levels, levels, check));
});
