import fc from 'fast-check';
import { it } from 'vitest';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { views } from '../../src/cpu/wasm/memory.js';
import { Scratch } from '../../src/cpu/wasm/scratch.js';
import { contents, expectTwinsAgree, GUARD, pixelAt } from '../support/twins.js';

const SPARE_BYTES = 12;
const mapScratch = new Scratch();

function sampleTwin(texel, width, height, u, v, smooth) {
  if (u < 0 || v < 0 || u >= width || v >= height) return [0, 0, 0, 0];
  if (!smooth) return texel(Math.floor(u), Math.floor(v));
  const taps = (position, size) => {
    const steps = Math.max(0, Math.min((size - 1) * 256, Math.round((position - 0.5) * 256)));
    return [steps >> 8, Math.min(size - 1, (steps >> 8) + 1), steps % 256];
  };
  const mix = (from, to, weight) =>
    from.map((value, c) => (value * (256 - weight) + to[c] * weight + 128) >> 8);
  const [x0, x1, xWeight] = taps(u, width);
  const [y0, y1, yWeight] = taps(v, height);
  const column = (x) => mix(texel(x, y0), texel(x, y1), yWeight);
  return mix(column(x0), column(x1), xWeight);
}

// Multiples of 2^-12 are exact both in doubles and in the kernel's fixed point.
const number = (reach) =>
  fc.oneof(
    fc.integer({ min: -reach, max: reach }),
    fc.integer({ min: -reach * 4096, max: reach * 4096 }).map((steps) => steps / 4096),
  );
const side = fc.integer({ min: 1, max: 21 });
const cases = fc.record({
  corner: fc.tuple(fc.nat(3), fc.nat(3)),
  strip: fc.tuple(side, side),
  source: fc.tuple(side, side),
  map: fc.tuple(number(1), number(1), number(1), number(1), number(12), number(12)),
  smooth: fc.boolean(),
  contents,
});

// Long enough to cross the chunks in which level spans are smoothed.
const length = fc.oneof(side, fc.integer({ min: 250, max: 800 }));
const levelCases = fc.record({
  corner: fc.tuple(fc.nat(3), fc.nat(3)),
  strip: fc.tuple(length, fc.constantFrom(1, 2)),
  source: fc.tuple(length, fc.constantFrom(1, 3)),
  map: fc.tuple(
    number(4),
    fc.constant(0),
    number(1),
    number(1),
    fc.oneof(number(12), number(800)),
    number(2),
  ),
  smooth: fc.boolean(),
  contents,
});

const fraction = fc.integer({ min: -4096, max: 4096 }).map((steps) => steps / 4096);
const enlargements = fc.record({
  corner: fc.tuple(fc.nat(3), fc.nat(3)),
  strip: fc.tuple(side, side),
  source: fc.tuple(side, side),
  map: fc.tuple(
    fraction.map(Math.abs),
    fc.constant(0),
    fc.constant(0),
    fraction,
    number(4),
    number(4),
  ),
  smooth: fc.boolean(),
  contents,
});

const gentle = fraction.map((step) => Math.round(step * 128) / 4096);
const longTurns = fc.record({
  corner: fc.tuple(fc.nat(3), fc.nat(3)),
  strip: fc.tuple(fc.integer({ min: 250, max: 520 }), fc.constant(1)),
  source: fc.constant([21, 21]),
  map: fc.tuple(gentle, gentle, fraction, fraction, fc.constant(10), fc.constant(10)),
  smooth: fc.constant(true),
  contents,
});

it.each([
  ['at any angle', cases],
  ['along level spans', levelCases],
  ['when enlarging', enlargements],
  ['along long turned spans', longTurns],
])('sample matches its scalar twin %s', (_, cases) => {
  const check = ({
    corner: [left, top],
    strip: [width, height],
    source,
    map,
    smooth,
    contents,
  }) => {
    const [a, b, c, d, u, v] = map;
    const stripAt = GUARD + source[0] * source[1] * 4 + GUARD;
    const stripEnd = stripAt + width * height * 4;
    expectTwinsAgree(
      stripEnd + GUARD,
      contents,
      (arena) => {
        const mapAt = mapScratch.reserve(48);
        views().doubles.set(map, mapAt / 8);
        kernels().sample(
          arena + stripAt,
          left,
          top,
          width,
          height,
          arena + GUARD,
          ...source,
          mapAt,
          smooth,
        );
        kernels().fill(arena + stripEnd, 0, SPARE_BYTES / 4, 1, 0);
      },
      (bytes) => {
        const texel = (x, y) => pixelAt(bytes, GUARD + (y * source[0] + x) * 4);
        for (let i = 0; i < width * height; i++) {
          const x = left + (i % width);
          const y = top + Math.floor(i / width);
          bytes.set(
            sampleTwin(texel, ...source, u + a * x + c * y, v + b * x + d * y, smooth),
            stripAt + i * 4,
          );
        }
        bytes.fill(0, stripEnd, stripEnd + SPARE_BYTES);
      },
    );
  };
  fc.assert(fc.property(cases, check), { numRuns: fc.readConfigureGlobal().numRuns * 5 });
});
