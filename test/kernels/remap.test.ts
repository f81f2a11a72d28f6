import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hash } from '../../src/core/math/random.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { views } from '../../src/cpu/wasm/memory.js';
import { Scratch } from '../../src/cpu/wasm/scratch.js';
import { expectPixelTwin, pixelAt, rectangles } from '../support/twins.js';
import { premultiply, unpremultiply } from './pixel-twins.js';

const scratch = new Scratch();
const forcedBits = fc.constantFrom(0, 0xff000000);
const bytesOf = (word) => [0, 8, 16, 24].map((shift) => (word >>> shift) & 255);
const force = (pixel, bits) => (bits ? pixel.with(3, 255) : pixel);
const arrayOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

function addressOf(numbers) {
  const address = scratch.reserve(numbers.byteLength);
  views().bytes.set(new Uint8Array(numbers.buffer), address);
  return address;
}

function merge(s, d, ...shares) {
  const [from, to] = [unpremultiply(s), unpremultiply(d)];
  return premultiply(shares.map((share, c) => (from[c] * share + to[c] * (256 - share)) >> 8));
}

function matches([r, g, b, a], mask, low, high, inverts) {
  const value = (((a << 24) | (r << 16) | (g << 8) | b) & mask) >>> 0;
  return (value >= low && value <= high) !== inverts;
}

function threshold(s, d, mask, low, high, inverts, color, copies, bits) {
  if (matches(s, mask, low, high, inverts)) return force(bytesOf(color), bits);
  return force(copies ? s : d, bits);
}

function paletteMap(s, tables, bits) {
  const sum = unpremultiply(s).reduce((total, level, c) => total + tables[c * 256 + level], 0);
  const [b, g, r, a] = bytesOf(sum % 2 ** 32);
  return premultiply(force([r, g, b, a], bits));
}

function colorMatrix(s, matrix, bits) {
  const inputs = [...unpremultiply(s), 1];
  const levels = [0, 5, 10, 15].map((row) => {
    const terms = inputs.map((input, i) => Math.fround(input * matrix[row + i]));
    // A clamped array rounds halves to even, and takes NaN as 0.
    return Uint8ClampedArray.of(terms.reduce((sum, term) => Math.fround(sum + term)))[0];
  });
  return premultiply(force(levels, bits));
}

describe('remapping kernels match their scalar twins', () => {
  it('merge', () => {
    const check = (layout, shares) => expectPixelTwin(kernels().merge, merge, layout, shares);
    fc.assert(fc.property(rectangles, arrayOf(fc.nat(256), 4), check));
  });

  it('threshold, and its count', () => {
    const word = fc.oneof(
      fc.constantFrom(0, 0xff, 0xff0000, 0x80000000, 0xff000000, 0xffffffff),
      fc.nat().map((seed) => hash(seed, 0)),
    );
    const flag = fc.boolean();
    const check = (layout, [mask, first, second, ...rest]) => {
      const terms = [mask, Math.min(first, second), Math.max(first, second), ...rest];
      const counting = (dest, destStride, source, stride, width, height) => {
        const expected = Array.from({ length: width * height }, (_, i) =>
          pixelAt(views().bytes, source + Math.floor(i / width) * stride + (i % width) * 4),
        ).filter((pixel) => matches(pixel, ...terms)).length;
        const count = kernels().threshold(
          dest,
          destStride,
          source,
          stride,
          width,
          height,
          ...terms,
        );
        expect(count).toBe(expected);
      };
      expectPixelTwin(counting, threshold, layout, terms);
    };
    fc.assert(
      fc.property(rectangles, fc.tuple(word, word, word, flag, word, flag, forcedBits), check),
    );
  });

  it('paletteMap', () => {
    const check = (layout, seed, bits) => {
      const tables = Uint32Array.from({ length: 1024 }, (_, i) => hash(seed, i));
      const twin = (s) => paletteMap(s, tables, bits);
      expectPixelTwin(kernels().paletteMap, twin, layout, [addressOf(tables), bits]);
    };
    fc.assert(fc.property(rectangles, fc.nat(), forcedBits, check));
  });

  it('colorMatrix', () => {
    const term = fc.oneof(
      { weight: 12, arbitrary: fc.integer({ min: -60, max: 100 }).map((value) => value / 100) },
      fc.float(),
    );
    // A matrix that leaves alpha alone takes a fast path, unless one stray term rules that out.
    const colorOnly = fc
      .tuple(arrayOf(term, 20), fc.nat(40))
      .map(([terms, stray]) =>
        terms.map((value, i) =>
          i !== stray && (i >= 15 || i % 5 === 3) ? Number(i === 18) : value,
        ),
      );
    const check = (layout, terms, bits) => {
      const matrix = Float32Array.from(terms);
      const twin = (s) => colorMatrix(s, matrix, bits);
      expectPixelTwin(kernels().colorMatrix, twin, layout, [addressOf(matrix), bits]);
    };
    fc.assert(fc.property(rectangles, fc.oneof(arrayOf(term, 20), colorOnly), forcedBits, check));
  });
});
