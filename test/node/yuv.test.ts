// The conversions are compared with the formulas of BT.709 and BT.601, in floating point.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromYuv, toYuv, yuvLengthOf } from '../../src/bake/yuv.js';
import { hash } from '../../src/core/math/random.js';
import { largestDifference, paint, speckle } from '../support/pictures.js';

const side = fc.integer({ min: 1, max: 35 });
const cells = (width, height, valueAt) =>
  Array.from({ length: width * height }, (_, i) => valueAt(i % width, Math.floor(i / width)));

it('converts a frame over black to BT.709, and pads an odd side', () => {
  const check = (width, height, seed, isOpaque) => {
    const pixels = speckle(width, height, seed, isOpaque);
    const size = { width: width + (width % 2), height: height + (height % 2) };
    function signalsAt(x, y) {
      const at = (Math.min(y, height - 1) * width + Math.min(x, width - 1)) * 4;
      const [r, g, b] = [0, 1, 2].map(
        (c) => (pixels.data[at + c] * pixels.data[at + 3]) / 255 ** 2,
      );
      const luma = 0.2126 * r + 0.7152 * g + 0.0722 * b;
      return [
        16 + 219 * luma,
        128 + (224 * (b - luma)) / 1.8556,
        128 + (224 * (r - luma)) / 1.5748,
      ];
    }
    const chroma = (plane) =>
      cells(size.width / 2, size.height / 2, (x, y) =>
        cells(2, 2, (i, j) => signalsAt(2 * x + i, 2 * y + j)[plane] / 4).reduce((a, b) => a + b),
      );
    const luma = cells(size.width, size.height, (x, y) => signalsAt(x, y)[0]);
    const out = new Uint8Array(yuvLengthOf(size));
    toYuv(pixels, size, out);
    // Premultiplying rounds once more.
    const limit = isOpaque ? 0.52 : 1.4;
    expect(largestDifference([...out], [...luma, ...chroma(1), ...chroma(2)])).toBeLessThan(limit);
  };
  fc.assert(fc.property(side, side, fc.nat(), fc.boolean(), check), { numRuns: 60 });
});

it.each([
  ['bt709', [1.5748, 0.1873, 0.4681, 1.8556]],
  ['bt601', [1.402, 0.3441, 0.7141, 1.772]],
])('converts any %s samples to RGBA', (matrix, [redV, greenU, greenV, blueU]) => {
  const check = (width, height, seed) => {
    const yuv = Uint8Array.from({ length: yuvLengthOf({ width, height }) }, (_, i) =>
      hash(seed, i),
    );
    const [columns, rows] = [Math.ceil(width / 2), Math.ceil(height / 2)];
    const expected = cells(width, height, (x, y) => {
      const at = width * height + (y >> 1) * columns + (x >> 1);
      const luma = (yuv[y * width + x] - 16) / 219;
      const [u, v] = [(yuv[at] - 128) / 224, (yuv[at + columns * rows] - 128) / 224];
      const levels = [luma + redV * v, luma - greenU * u - greenV * v, luma + blueU * u, 1];
      return levels.map((level) => 255 * Math.max(0, Math.min(1, level)));
    });
    const out = paint(width, height, () => [0, 0, 0, 0]);
    fromYuv(yuv, matrix, out);
    expect(largestDifference([...out.data], expected.flat())).toBeLessThan(0.56);
  };
  fc.assert(fc.property(side, side, fc.nat(), check), { numRuns: 60 });
});
