import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { roundHalfEven } from '../../src/core/math/scalar.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { blendNormal, premultiply } from '../kernels/pixel-twins.js';
import { expectPixelTwin, expectTwinsAgree, rectangles } from '../support/twins.js';

const byte = (value) => Math.max(0, Math.min(255, value));
const int16 = (value) => (value << 16) >> 16;
const f32 = Math.fround;

const fade = ([r, g, b, a], _d, change) => [r, g, b, a === 0 ? 0 : byte(a + change)];

function resolve(s, d, change, opacity, endColor) {
  const [r, g, b, a] = fade(s, d, change);
  const shift = (value, c) =>
    (value * (a + 1) + ((endColor >> (16 - 8 * c)) & 255) * (255 - a) + 128) >> 8;
  return premultiply([...(endColor < 0 ? [r, g, b] : [r, g, b].map(shift)), (a * opacity) >> 8]);
}

function over(s, d) {
  if (s[3] === 0) return d;
  const through = f32((d[3] * (255 - s[3])) / 255);
  const alpha = f32(s[3] + through);
  const colors = [0, 1, 2].map((c) => f32(s[c] + f32((d[c] - s[c]) * f32(through / alpha))));
  return [...colors, alpha].map(roundHalfEven);
}

const transform = (s, _d, ...terms) =>
  s.map((value, c) =>
    s[3] === 0 ? 0 : byte(((value * int16(terms[c])) >> 8) + int16(terms[c + 4])),
  );

const change = fc.integer({ min: -255, max: 255 });
const inPlace = rectangles.map((layout) => ({
  ...layout,
  source: layout.dest,
  sourceStride: layout.destStride,
  size: layout.size + 512,
}));
const withOneRectangle =
  (name) =>
  (dest, stride, _source, _sourceStride, ...rest) =>
    kernels()[name](dest, stride, ...rest);

describe('residual kernels match their scalar twins', () => {
  it('fadeStraight', () => {
    fc.assert(
      fc.property(inPlace, change, (layout, by) =>
        expectPixelTwin(withOneRectangle('fadeStraight'), fade, layout, [by]),
      ),
    );
  });

  it('transformStraight', () => {
    const terms = fc.array(fc.integer({ min: -300, max: 600 }), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(inPlace, terms, (layout, rest) =>
        expectPixelTwin(withOneRectangle('transformStraight'), transform, layout, rest),
      ),
    );
  });

  it('resolveStraight', () => {
    const rest = fc.tuple(
      change,
      fc.oneof(fc.constant(256), fc.nat(256)),
      fc.oneof(fc.constant(-1), fc.nat(0xffffff)),
    );
    fc.assert(
      fc.property(rectangles, rest, (layout, args) =>
        expectPixelTwin(kernels().resolveStraight, resolve, layout, args),
      ),
    );
  });

  it('fadeOver', () => {
    const twin = (s, d, by) => blendNormal(resolve(s, d, by, 256, -1), d);
    fc.assert(
      fc.property(rectangles, fc.integer({ min: -255, max: 0 }), (layout, by) =>
        expectPixelTwin(kernels().fadeOver, twin, layout, [by]),
      ),
    );
  });

  it('overStraight', () => {
    fc.assert(
      fc.property(rectangles, (layout) => expectPixelTwin(kernels().overStraight, over, layout)),
    );
  });

  it('peakAlpha', () => {
    const check = ({ dest, destStride, width, height, size, contents }) => {
      let peak = -1;
      const alphaAt = (bytes, i) =>
        bytes[dest + Math.floor(i / width) * destStride + (i % width) * 4 + 3];
      expectTwinsAgree(
        size,
        contents,
        (arena) => {
          peak = kernels().peakAlpha(arena + dest, destStride, width, height);
        },
        (bytes) =>
          expect(peak).toBe(
            Math.max(...Array.from({ length: width * height }, (_, i) => alphaAt(bytes, i))),
          ),
      );
    };
    fc.assert(fc.property(rectangles, check));
  });
});
