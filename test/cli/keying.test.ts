import { expect, it } from 'vitest';
import { createMotionKeyer } from '../../src/bake/keying.js';
import { paint, speckle } from '../support/pictures.js';

it('the motion key clears exactly the median of nine frames', async () => {
  const frames = Array.from({ length: 9 }, (_, seed) => ({ pixels: speckle(20, 20, seed, true) }));
  const median = paint(20, 20, (x, y) =>
    [0, 1, 2, 3].map(
      (c) => Uint8Array.from(frames, ({ pixels }) => pixels.data[(y * 20 + x) * 4 + c]).sort()[4],
    ),
  );
  const [key, out] = [await createMotionKeyer(0, frames, 9), paint(20, 20, () => [0, 0, 0, 0])];
  const alphasOf = (pixels) => {
    key(pixels, out);
    return new Set(out.data.filter((_, at) => at % 4 === 3));
  };
  expect(alphasOf(median)).toEqual(new Set([0]));
  expect(alphasOf(frames[0].pixels)).toContain(255);
});
