import fc from 'fast-check';
import { describe, it } from 'vitest';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { views } from '../../src/cpu/wasm/memory.js';
import { contents, expectTwinsAgree, GUARD } from '../support/twins.js';

/** The average around `at` of a line of `length` levels. */
function boxTwin(levelAt, at, length, { radius, inner, outer, clamps }) {
  let sum = 0;
  let total = 0;
  for (let tap = at - radius - 1; tap <= at + radius + 1; tap++) {
    const weight = Math.abs(tap - at) > radius ? outer : inner;
    const nearest = Math.max(0, Math.min(length - 1, tap));
    if (clamps || nearest === tap) sum += weight * levelAt(nearest);
    total += weight;
  }
  return Math.floor(sum / total);
}

const boxes = fc
  .tuple(fc.oneof(fc.nat(5), fc.nat(127)), fc.nat(), fc.nat(), fc.boolean())
  .map(([radius, innerChoice, outerChoice, clamps]) => {
    const inner = 1 + (innerChoice % Math.floor(255 / (2 * radius + 1)));
    const spare = Math.floor((255 - inner * (2 * radius + 1)) / 2);
    return { radius, inner, outer: outerChoice % (spare + 1), clamps };
  });

describe('blur kernels match their scalar twin', () => {
  it.each(['boxBlurAcross', 'boxBlurDown'])('%s', (name) => {
    const check = (width, height, box, contents) => {
      const { radius, inner, outer, clamps } = box;
      const isAcross = name === 'boxBlurAcross';
      const stride = Math.ceil(width / 4) * 16;
      const dest = GUARD + stride * height + GUARD;
      const scratch = dest + stride * height + GUARD;
      const scratchEnd = scratch + (isAcross ? stride + 8 * (radius + 1) : 3 * stride);
      const clearUndefined = (bytes) => {
        bytes.fill(0, scratch, scratchEnd);
        for (let y = 0; y < height; y++)
          bytes.fill(0, dest + y * stride + width * 4, dest + (y + 1) * stride);
      };
      const runKernel = (arena) => {
        kernels()[name](
          arena + dest,
          arena + GUARD,
          stride,
          width,
          height,
          arena + scratch,
          radius,
          inner,
          outer,
          clamps,
        );
        clearUndefined(views().bytes.subarray(arena));
      };
      const runTwin = (bytes) => {
        for (let i = 0; i < width * height * 4; i++) {
          const [c, x, y] = [i % 4, (i >> 2) % width, Math.floor(i / 4 / width)];
          const levelAt = (column, row) => bytes[GUARD + row * stride + column * 4 + c];
          bytes[dest + y * stride + x * 4 + c] = isAcross
            ? boxTwin((column) => levelAt(column, y), x, width, box)
            : boxTwin((row) => levelAt(x, row), y, height, box);
        }
        clearUndefined(bytes);
      };
      expectTwinsAgree(scratchEnd + GUARD, contents, runKernel, runTwin);
    };
    const side = fc.integer({ min: 1, max: 19 });
    fc.assert(fc.property(side, side, boxes, contents, check));
  });
});
