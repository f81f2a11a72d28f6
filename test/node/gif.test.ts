import { statSync } from 'node:fs';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { hash } from '../../src/core/math/random.js';
import { writeFrames } from '../../src/node/index.js';
import { expectSameBytes, paint, speckle } from '../support/pictures.js';
import { CLEAR, milliseconds, readAll, sharpOf, solid, useFolder, visible } from './support.js';

const { at } = useFolder();

/** Writes a GIF, and has libvips decode it. */
async function throughGif(images, options = {}) {
  const frames = images.map((pixels) => ({ pixels }));
  await writeFrames(at('a.gif'), frames, { overwrite: true, ...options });
  const image = sharp(at('a.gif'), { animated: true });
  const stack = await image.ensureAlpha().raw().toBuffer();
  const length = images[0].data.length;
  expect(stack.length).toBe(length * images.length);
  return {
    decoded: images.map((_, i) => stack.subarray(i * length, (i + 1) * length)),
    delays: (await image.metadata()).delay,
  };
}
sharp.cache(false);

const art = (width, height, colors, seed, holes = 0) =>
  paint(width, height, (x, y) => {
    const bits = hash(x < width / 3 ? 0 : seed, y * width + x);
    const index = bits % colors;
    return bits >>> 24 < holes ? CLEAR : [index, (index * 7) & 255, 255 - index, 255];
  });
const gradient = (x, y) => [x, y * 2, (x + y) >> 1, 255];

it('keeps art of up to 255 colours exactly, holes and all', async () => {
  const side = fc.integer({ min: 1, max: 40 });
  const looks = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 255 }), fc.nat(2), fc.constantFrom(0, 3, 128, 256)),
    { minLength: 1, maxLength: 5 },
  );
  const property = fc.asyncProperty(side, side, looks, async (width, height, each) => {
    const images = each.map((look) => art(width, height, ...look));
    const { decoded } = await throughGif(images);
    for (const [i, { data }] of images.entries()) expectSameBytes(visible(decoded[i]), data, width);
  });
  await fc.assert(property, { numRuns: 60 });
});

it('keeps large art exactly, even after a photograph', async () => {
  const images = [1, 2, 3].map((seed) => art(256, 160, 255, seed));
  const photograph = speckle(256, 160, 0, true);
  photograph.data.set(images[0].data.subarray(0, 40_000));
  const { decoded } = await throughGif([photograph, ...images]);
  for (const [i, { data }] of images.entries()) expectSameBytes(decoded[i + 1], data, 256);
});

it('never touches a still area, whatever the rest does to the palette', async () => {
  const images = [0, 1, 2, 3].map((i) =>
    paint(256, 128, (x, y) =>
      y < 96 ? gradient(x, y) : [(i * 80 + x) & 255, 255 - i * 60, (y * 8) & 255, 255],
    ),
  );
  const { decoded } = await throughGif(images);
  const still = 256 * 96 * 4;
  for (const [i, frame] of decoded.entries()) {
    expectSameBytes(frame.subarray(0, still), decoded[0].subarray(0, still), 256);
    const alone = await sharpOf(images[i]).gif().toBuffer();
    const { data } = images[i];
    function errorOf(bytes) {
      let sum = 0;
      for (let at = 0; at < bytes.length; at++) sum += Math.abs(bytes[at] - data[at]);
      return sum;
    }
    // Against libimagequant's palette for this frame alone: a kept one may be a fifth worse.
    expect(errorOf(frame)).toBeLessThan(
      1.2 * errorOf(await sharp(alone).ensureAlpha().raw().toBuffer()),
    );
  }
});

it('leaves no trace where a sprite has crossed a gradient, and writes only the sprite', async () => {
  const scene = (left) =>
    paint(256, 128, (x, y) =>
      x >= left && x < left + 8 && y >> 3 === 7 ? [255, 0, 255, 255] : gradient(x, y),
    );
  await throughGif([scene(20)]);
  const one = statSync(at('a.gif')).size;
  const { decoded } = await throughGif([20, 40, 60, 80, 20].map(scene));
  expectSameBytes(decoded[4], decoded[0], 256);
  expect(statSync(at('a.gif')).size).toBeLessThan(one * 1.5);
});

it('carries rounding from one delay to the next, and never goes under two hundredths', async () => {
  const images = Array(6).fill(solid(1, 1, CLEAR));
  expect((await throughGif(images)).delays).toEqual([30, 40, 30, 30, 40, 30]);
  // Six frames at 60 a second last 100 ms, and so do five at 50.
  await writeFrames(
    at('fast.gif'),
    images.map((pixels) => ({ pixels })),
    { fps: 60 },
  );
  expect((await sharp(at('fast.gif')).metadata()).delay).toEqual(Array(5).fill(20));
});

it.each([
  ['gif', 20],
  ['png', 11],
  ['webp', 11],
])('drops frames to keep the length of a burst that is too fast for .%s', async (type, least) => {
  const frames = [0.1, ...Array(30).fill(0.004), 0.28].map((duration, i) => ({
    pixels: solid(2, 2, [i * 8, 0, 0, 255]),
    duration,
  }));
  await writeFrames(at(`burst.${type}`), frames);
  const read = await readAll(at(`burst.${type}`));
  expect(Math.min(...milliseconds(read))).toBe(least);
  expect(read.reduce((sum, { duration }) => sum + duration, 0)).toBeCloseTo(0.5, 3);
  expect(read.at(-1).pixels.data[0]).toBe(248);
});

it('refuses a lone frame in place of a list', async () => {
  const frame = { pixels: solid(1, 1, CLEAR) };
  await expect(writeFrames(at('a.gif'), frame)).rejects.toThrow(/frames must be an array/);
});

it('puts the background behind a hole wherever it is', async () => {
  const holed = (hole, fill) => paint(19, 1, (x) => (x === hole ? fill : [9, 9, 9, 255]));
  const holes = [...Array(19).keys()];
  const { decoded } = await throughGif(
    holes.map((x) => holed(x, CLEAR)),
    { background: 0xff0000 },
  );
  for (const x of holes) expectSameBytes(decoded[x], holed(x, [255, 0, 0, 255]).data);
});

it('cuts alpha at 128, unless it has a background', async () => {
  const soft = paint(2, 1, (x) => [200, 100, 0, 127 + x]);
  expect([...visible((await throughGif([soft])).decoded[0])]).toEqual([...CLEAR, 200, 100, 0, 255]);
  const { decoded } = await throughGif([soft], { background: 0x0000ff });
  expect([...decoded[0]]).toEqual([100, 50, 128, 255, 100, 50, 127, 255]);
});

it('redraws a slow drift less often at a lower quality, and never lags far', async () => {
  const drift = (step) => paint(100, 100, (x, y) => [x + step, y + step, 60 + step, 255]);
  const images = Array.from({ length: 20 }, (_, step) => drift(step));
  const levelOf = (bytes) => bytes.reduce((sum, value) => sum + value) / (100 * 100 * 3);
  await throughGif(images);
  const fullSize = statSync(at('a.gif')).size;
  const { decoded } = await throughGif(images, { quality: 90 });
  expect(statSync(at('a.gif')).size).toBeLessThan(fullSize / 3);
  const lags = images.map(({ data }, i) => Math.round(levelOf(data) - levelOf(decoded[i])));
  expect(Math.max(...lags)).toBe(4);
});

it('leaves no speck of a faded trail once the picture rests, at any quality', async () => {
  const backdrop = (x, y) => (x < 30 ? [20, 20, 30, 255] : [x, y, (x + y) & 3, 255]);
  const faded = (glow) =>
    paint(60, 40, (x, y) => backdrop(x, y).map((level) => level + ((x * 7 + y) % 9 ? 0 : glow)));
  // A corner that goes on changing keeps the frames from being alike.
  const images = [60, 30, 15, 0, 0, 0, 0, 0].map(faded);
  for (const [i, { data }] of images.entries()) data[0] = 30 * i;
  const specks = (frames, i, from, to) =>
    images[i].data.filter((level, at) => {
      const x = (at >> 2) % 60;
      return x >= from && x < to && level + 12 < frames[i][at];
    }).length;
  const { decoded } = await throughGif(images, { quality: 50 });
  expect([specks(decoded, 3, 2, 29), specks(decoded, 5, 2, 60)]).toEqual([0, 0]);
  images.length = 4;
  expect(specks((await throughGif(images, { quality: 50 })).decoded, 3, 2, 60)).toBe(0);
});

it('keeps art that fits a palette exact at any quality', async () => {
  const images = [0, 1, 2].map((step) => solid(8, 8, [100 + step, 50, 50, 255]));
  const { decoded } = await throughGif(images, { quality: 1 });
  for (const [i, { data }] of images.entries()) expectSameBytes(decoded[i], data, 8);
});

describe('at a lower quality, where pixels change fast', () => {
  const NIGHT = [18, 18, 31, 255];
  /** Sparks in a glow, over the left half. */
  const sparks = (seed) =>
    paint(96, 48, (x, y) => {
      const bits = hash(seed, y * 96 + x);
      if (x >= 48) return NIGHT;
      if (bits % 4 > 0) return [20 + x + seed * 3, 20 + (y >> 1), 40, 255];
      return [160 + (bits >>> 26), 100 + y * 2, 200 + ((bits >> 8) & 31), 255];
    });
  /** The most that the mean of a channel is off, over blocks of 8×8. */
  function worstCast(bytes, { width, data }) {
    const sums = new Float64Array(data.length);
    for (let at = 0; at < data.length; at++) {
      const [x, y] = [(at >> 2) % width, Math.floor(at / 4 / width)];
      sums[((y >> 3) * width + (x >> 3)) * 4 + (at & 3)] += (bytes[at] - data[at]) / 64;
    }
    return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)));
  }

  it('is far smaller, keeps its colours, and leaves a flat ground alone', async () => {
    const images = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => sparks(seed));
    await throughGif(images);
    const fullSize = statSync(at('a.gif')).size;
    const { decoded } = await throughGif(images, { quality: 80 });
    expect(statSync(at('a.gif')).size).toBeLessThan((fullSize * 2) / 3);
    for (const [i, image] of images.entries()) {
      const ground = (bytes) => Uint8Array.from(bytes).filter((_, at) => (at >> 2) % 96 > 48);
      expect(worstCast(decoded[i], image)).toBeLessThan(16);
      expectSameBytes(ground(decoded[i]), ground(image.data));
    }
  });

  it('is exact again once a shaded picture rests', async () => {
    const shaded = (step) => paint(64, 16, (x, y) => [x + y + step, x + y + step, 90, 255]);
    const images = [0, 9, 18, 18, 18].map(shaded);
    const { decoded } = await throughGif(images, { quality: 50 });
    expect(Buffer.from(images[1].data).equals(decoded[1])).toBe(false);
    expectSameBytes(decoded[2], images[2].data, 64);
  });

  it('keeps flat art exact', async () => {
    const flat = (seed) => paint(32, 32, (x, y) => [(hash(seed, y * 32 + x) & 15) * 8, 0, 0, 255]);
    const images = [1, 2, 3].map(flat);
    const { decoded } = await throughGif(images, { quality: 1 });
    for (const [i, { data }] of images.entries()) expectSameBytes(decoded[i], data, 32);
  });

  it('keeps every hole, and makes none', async () => {
    const images = [0, 1, 2, 3].map((seed) => speckle(80, 80, seed));
    // Black is the colour that a hole has.
    for (const { data } of images)
      for (let at = 0; at < data.length; at += 12) data.fill(0, at, at + 3);
    const { decoded } = await throughGif(images, { quality: 20 });
    const alphas = (bytes) =>
      Uint8Array.from(bytes, (level, at) => +(at % 4 === 3 && level >= 128));
    for (const [i, { data }] of images.entries())
      expectSameBytes(alphas(decoded[i]), alphas(data), 80);
  });
});

it('keeps the hue of a speck that a sample of the picture would miss', async () => {
  const picture = paint(600, 400, (x, y) =>
    x === 77 && y === 31 ? [20, 40, 250, 255] : [128 + (x >> 3), y >> 1, (x + y) & 63, 255],
  );
  const [frame] = (await throughGif([picture])).decoded;
  expect(frame[(31 * 600 + 77) * 4 + 2]).toBeGreaterThan(220);
});
