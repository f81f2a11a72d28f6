import { expect, it } from 'vitest';
import { measureDifference } from '../support/gpu.js';

it('measures a difference over the pixels that show', () => {
  const actual = { data: [0, 0, 0, 0, 10, 0, 0, 255, 0, 0, 0, 255] };
  const expected = { data: [0, 0, 0, 0, 2, 0, 0, 255, 0, 0, 0, 255] };
  expect(measureDifference(actual, expected, 4)).toEqual({
    shown: 2,
    mean: 1,
    outliers: 1,
    largest: 8,
  });
});
