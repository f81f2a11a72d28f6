import fc from 'fast-check';
import { BitmapData, drawMorph, Matrix } from '../../src/index.js';
import { flag, paint, speckle, storedBytes } from '../support/pictures.js';

export const PRESETS = ['stardust', 'classic', 'dust', 'embers'];

const side = fc.integer({ min: 1, max: 24 });
export const image = fc.oneof(
  fc.tuple(side, side, fc.nat(), fc.boolean()).map((args) => speckle(...args)),
  fc.tuple(side, side).map((args) => flag(...args)),
);
const tenths = (reach) => fc.integer({ min: -reach * 10, max: reach * 10 }).map((n) => n / 10);
export const point = fc.record({ x: tenths(20), y: tenths(20) });
export const matrix = fc.oneof(
  fc.constant(new Matrix()),
  point.map(({ x, y }) => new Matrix(1, 0, 0, 1, x, y)),
  fc.tuple(tenths(4), tenths(4)).map(([a, d]) => new Matrix(a, 0, 0, d, 24, 20)),
  fc.tuple(tenths(2), tenths(2), tenths(2), tenths(2)).map((m) => new Matrix(...m, 24.5, 20.25)),
);
export const options = fc.record(
  {
    preset: fc.constantFrom(...PRESETS),
    seed: fc.nat(),
    fromAt: point,
    toAt: point,
    particleSize: fc.constantFrom(1, 2, 3, 4, 7, 30),
    scatter: fc.nat(60),
    stagger: fc.constantFrom(0, 0.3, 1),
    shape: fc.constantFrom('flow', 'burst', 'swirl', 'wind'),
    sweep: fc.constantFrom('left', 'outward'),
    easing: fc.constantFrom('linear', 'in', 'out', 'back'),
    pairing: fc.constantFrom('color', 'random'),
    colorBlend: fc.constantFrom('early', 'late'),
    shrink: fc.constantFrom(0, 1),
    fade: fc.constantFrom(0.5, 1),
  },
  { requiredKeys: [] },
);

export const STRAIGHT = { scatter: 0, stagger: 0 };

export function solid(width, height, color = [255, 255, 255, 255]) {
  return paint(width, height, () => color);
}

/** A frame on a clear target, as premultiplied pixels. */
export function frameOf(morph, progress, width, height, view?) {
  const target = new BitmapData(width, height, true, 0);
  drawMorph(target, morph, progress, view);
  const data = storedBytes(target);
  target.dispose();
  return { width, height, data };
}

/** The pixels that a frame touches, within `reach` of the origin. */
export function dotsOf(morph, progress, reach = 100) {
  const view = new Matrix(1, 0, 0, 1, reach, reach);
  const { width, data } = frameOf(morph, progress, 2 * reach, 2 * reach, view);
  const dots = [];
  for (let i = 0; i < data.length / 4; i++) {
    if (data[i * 4 + 3] === 0) continue;
    const color = [...data.subarray(i * 4, i * 4 + 4)];
    dots.push({ x: (i % width) - reach, y: Math.floor(i / width) - reach, color });
  }
  return dots;
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
