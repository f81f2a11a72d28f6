import { expect, it } from 'vitest';
import { random } from '../src/core/math/random.js';
import { roundHalfEven, sinTurns } from '../src/core/math/scalar.js';

it('sinTurns is within 1e-13 of the sine', () => {
  const errors = Array.from({ length: 2001 }, (_, i) => i / 500 - 2).map((turns) =>
    Math.abs(sinTurns(turns) - Math.sin(2 * Math.PI * turns)),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-13);
});

it('halves round to even', () => {
  expect([0.5, 1.5, 2.5, -1.5, -2.5, 2.51].map(roundHalfEven)).toEqual([0, 2, 2, -2, -2, 3]);
});

it.each([
  ['index', (i) => [random(0, i), random(0, i + 1)]],
  ['seed', (i) => [random(0, i), random(1, i)]],
  ['stream', (i) => [random(0, i, 0), random(0, i, 1)]],
])('random values for a neighbouring %s are uniform and unrelated', (_, pair) => {
  const cells = Array(16).fill(0);
  for (let i = 0; i < 16_000; i++) {
    const [first, second] = pair(i);
    cells[Math.floor(first * 4) * 4 + Math.floor(second * 4)]++;
  }
  // Four standard deviations.
  for (const count of cells) expect(Math.abs(count - 1000)).toBeLessThan(123);
});
