import fc from 'fast-check';
import { describe, it } from 'vitest';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { expectPixelTwin, expectTwinsAgree, rectangles } from '../support/twins.js';
import * as twins from './pixel-twins.js';

const term = fc.oneof(fc.integer({ min: -300, max: 600 }), fc.integer());
const factor = fc.nat(256);
const EXTRA_ARGUMENTS = {
  copyChannel: fc.tuple(fc.integer({ min: -1, max: 3 }), fc.nat(3)),
  colorTransform: fc.oneof(
    fc.array(term, { minLength: 8, maxLength: 8 }),
    fc.tuple(term, term).map(([alpha, offset]) => [256, 256, 256, alpha, 0, 0, 0, offset]),
  ),
  shade: fc
    .tuple(
      fc.tuple(factor, factor, factor, factor),
      fc.oneof(fc.tuple(factor, factor, factor), fc.constant([0, 0, 0])),
      fc.boolean(),
    )
    .map(([keep, paint, blends]) => [
      ...keep,
      ...paint.map((value, c) => Math.min(value, 256 - keep[c])),
      blends,
    ]),
};

describe('per-pixel kernels match their scalar twins', () => {
  it.each(Object.entries(twins))('%s', (name, twin) => {
    fc.assert(
      fc.property(rectangles, EXTRA_ARGUMENTS[name] ?? fc.constant([]), (layout, rest) =>
        expectPixelTwin(kernels()[name], twin, layout, rest),
      ),
    );
  });

  it('fill', () => {
    fc.assert(
      fc.property(
        rectangles,
        fc.integer(),
        ({ dest, destStride, width, height, size, contents }, stored) =>
          expectTwinsAgree(
            size,
            contents,
            (arena) => kernels().fill(arena + dest, destStride, width, height, stored),
            (bytes) => {
              for (let y = 0; y < height; y++)
                new Int32Array(bytes.buffer, dest + y * destStride, width).fill(stored);
            },
          ),
      ),
    );
  });

  it('copy', () => {
    fc.assert(
      fc.property(
        rectangles,
        ({ dest, destStride, source, sourceStride, width, height, size, contents }) =>
          expectTwinsAgree(
            size,
            contents,
            (arena) =>
              kernels().copy(arena + dest, destStride, arena + source, sourceStride, width, height),
            (bytes) => {
              const before = bytes.slice();
              for (let y = 0; y < height; y++) {
                const row = source + y * sourceStride;
                bytes.set(before.subarray(row, row + width * 4), dest + y * destStride);
              }
            },
          ),
      ),
    );
  });
});
