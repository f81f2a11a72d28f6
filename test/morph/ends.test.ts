import fc from 'fast-check';
import { it } from 'vitest';
import { BitmapData, drawMorph, Matrix, Morph } from '../../src/index.js';
import { expectSameBitmap, flag, speckle } from '../support/pictures.js';

const side = fc.integer({ min: 1, max: 24 });
const image = fc.oneof(
  fc.tuple(side, side, fc.nat(), fc.boolean()).map((args) => speckle(...args)),
  fc.tuple(side, side).map((args) => flag(...args)),
);
const tenths = (reach) => fc.integer({ min: -reach * 10, max: reach * 10 }).map((n) => n / 10);
const point = fc.record({ x: tenths(20), y: tenths(20) });
const matrix = fc.oneof(
  fc.constant(new Matrix()),
  point.map(({ x, y }) => new Matrix(1, 0, 0, 1, x, y)),
  fc.tuple(tenths(4), tenths(4)).map(([a, d]) => new Matrix(a, 0, 0, d, 24, 20)),
  fc.tuple(tenths(2), tenths(2), tenths(2), tenths(2)).map((m) => new Matrix(...m, 24.5, 20.25)),
);
const options = fc.record(
  {
    seed: fc.nat(),
    fromAt: point,
    toAt: point,
    particleSize: fc.constantFrom(1, 2, 3, 4, 7, 30),
    scatter: fc.nat(60),
    stagger: fc.constantFrom(0, 0.3, 1),
    shape: fc.constantFrom('burst', 'swirl', 'wind'),
    sweep: fc.constantFrom('left', 'outward'),
    easing: fc.constantFrom('linear', 'in', 'out', 'back'),
    pairing: fc.constantFrom('color', 'random'),
    colorBlend: fc.constantFrom('early', 'late'),
    fade: fc.constantFrom(0.5, 1),
  },
  { requiredKeys: [] },
);

function expectImage(morph, progress, pixels, at, view) {
  const actual = BitmapData.fromPixels(speckle(48, 40, 7));
  const expected = actual.clone();
  const source = BitmapData.fromPixels(pixels);
  const placed = new Matrix(1, 0, 0, 1, at.x, at.y);
  placed.concat(view);
  expected.draw(source, placed);
  drawMorph(actual, morph, progress, view);
  expectSameBitmap(actual, expected);
  for (const bitmap of [actual, expected, source]) bitmap.dispose();
}

it('equals drawing each image at its end, whatever the options and the matrix', () => {
  const check = (from, to, given, view) => {
    const morph = new Morph(from, to, given);
    expectImage(morph, 0, from, morph.options.fromAt, view);
    expectImage(morph, 1, to, morph.options.toAt, view);
  };
  fc.assert(fc.property(image, image, options, matrix, check), { numRuns: 400 });
});
