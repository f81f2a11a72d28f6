import fc from 'fast-check';
import { expect, it } from 'vitest';
import { largestDifference, paint, speckle } from '../support/pictures.js';
import { render } from './support.js';

const wave = (t, low, high) => low + ((high - low) * (1 + Math.sin((2 * Math.PI * t) / 0.5))) / 2;

function bilinear({ width, height, data }, u, v, channel) {
  const x = Math.min(Math.max(u - 0.5, 0), width - 1);
  const y = Math.min(Math.max(v - 0.5, 0), height - 1);
  const at = (column, row) => data[(row * width + column) * 4 + channel];
  const across = (row) => at(Math.floor(x), row) * (1 - (x % 1)) + at(Math.ceil(x), row) * (x % 1);
  return across(Math.floor(y)) * (1 - (y % 1)) + across(Math.ceil(y)) * (y % 1);
}

function formula(source, t, width, height) {
  return paint(width, height, (x, y) => [
    ...[0, 1, 2].map((channel) => {
      const u = ((x + 0.5) * source.width) / width / wave(t + 0.2 * channel, 0.99, 1);
      const v = ((y + 0.5) * source.height) / height / wave(t + 0.4 - 0.2 * channel, 1, 1.01);
      return bilinear(source, u, v, channel);
    }),
    255,
  ]);
}

it.each([
  [203, 131, 203, 131],
  [4001, 3, 4001, 3],
  [40, 30, 121, 90],
  [90, 70, 46, 37],
  [1, 1, 5, 2],
])('is within 2 levels of the formula from %i×%i to %i×%i', (w, h, width, height) => {
  const source = speckle(w, h, 1, true);
  const check = (t) => {
    const { data } = render(source, { preset: 'classic', flicker: 0 }, t, width, height);
    expect(largestDifference(data, formula(source, t, width, height).data)).toBeLessThanOrEqual(2);
  };
  fc.assert(fc.property(fc.double({ min: -100, max: 1e5, noNaN: true }), check), { numRuns: 4 });
});

it('draws each strength from 0.8 to 1, anew 60 times a second', () => {
  const white = paint(1, 1, () => [255, 255, 255, 255]);
  const colorAt = (seconds) => [...render(white, { preset: 'classic' }, seconds).data.slice(0, 3)];
  const colors = Array.from({ length: 600 }, (_, k) => colorAt(k / 60));
  expect(Math.min(...colors.flat())).toBe(204);
  expect(Math.max(...colors.flat())).toBeGreaterThanOrEqual(254);
  for (let k = 1; k < colors.length; k++) {
    expect(colors[k]).not.toEqual(colors[k - 1]);
    expect(colorAt((k + 0.9) / 60)).toEqual(colors[k]);
  }
});
