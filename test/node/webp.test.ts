import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { hash } from '../../src/core/math/random.js';
import { writeFrames } from '../../src/node/index.js';
import { paint } from '../support/pictures.js';
import { useFolder } from './support.js';

const { at } = useFolder();
// Neither side is a whole number of blocks.
const [WIDTH, HEIGHT] = [200, 120];

/** Writes a lossy WebP, and has libvips decode it. */
async function throughWebp(images) {
  const frames = images.map((pixels) => ({ pixels }));
  await writeFrames(at('a.webp'), frames, { overwrite: true, quality: 75 });
  const file = readFileSync(at('a.webp'));
  const stack = await sharp(file, { animated: true }).ensureAlpha().raw().toBuffer();
  const length = WIDTH * HEIGHT * 4;
  const decoded = images.map((_, i) => stack.subarray(i * length, (i + 1) * length));
  return { decoded, size: file.length };
}

/** A textured orange wall, `lift` levels brighter, with a white square whose left edge is `left`. */
const wall = (lift, left, squareAlpha = 255) =>
  paint(WIDTH, HEIGHT, (x, y) => {
    if (x >= left && x < left + 12 && y >= 50 && y < 62) return [255, 255, 255, squareAlpha];
    const level = lift + (hash(1, y * WIDTH + x) & 31);
    return [170 + level, 90 + level, 20 + level, 255];
  });
const steps = (count) => Array.from({ length: count }, (_, step) => step);

/** The most that the mean of a channel is off, over the columns of 1×16 pixels. */
function worstShift(bytes, { data }) {
  const sums = new Float64Array(data.length);
  for (let i = 0; i < data.length; i++)
    sums[(Math.floor(i / 4 / WIDTH) >> 4) * WIDTH * 4 + (i % (WIDTH * 4))] += bytes[i] - data[i];
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum) / 16));
}

it('pays for still detail once, and leaves no trail or seam where something moves', async () => {
  const images = steps(10).map((step) => wall(0, 16 * step + 2));
  const alone = await throughWebp([images[9], wall(50, 0)]);
  const { decoded, size } = await throughWebp(images);
  expect(size).toBeLessThan(alone.size * 1.5);
  expect(worstShift(decoded[9], images[9])).toBeLessThan(
    worstShift(alone.decoded[0], images[9]) + 4,
  );
});

it('follows a slow fade of that detail', async () => {
  const images = steps(30).map((step) => wall(step, 0));
  const meanOf = (bytes) => bytes.reduce((sum, level) => sum + level) / (WIDTH * HEIGHT * 3);
  const { decoded } = await throughWebp(images);
  for (const [i, { data }] of images.entries())
    expect(Math.abs(meanOf(decoded[i]) - meanOf(data))).toBeLessThan(2);
});

it('opens and closes a hole in that detail', async () => {
  const { decoded } = await throughWebp([255, 0, 255].map((alpha) => wall(0, 20, alpha)));
  expect(decoded.map((bytes) => bytes[(55 * WIDTH + 25) * 4 + 3])).toEqual([255, 0, 255]);
});
