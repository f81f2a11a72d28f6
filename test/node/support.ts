import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { afterEach, beforeEach, expect } from 'vitest';
import { FileError, readFrames } from '../../src/node/index.js';
import { paint } from '../support/pictures.js';

export const RED = [224, 40, 40, 255];
export const GREEN = [40, 200, 72, 255];
export const BLUE = [48, 72, 224, 255];
export const CLEAR = [0, 0, 0, 0];

/** Gives each test an empty folder. */
export function useFolder() {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'blitfx-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));
  const at = (name = '') => join(folder, name);
  const put = (name, bytes) => {
    writeFileSync(at(name), bytes);
    return at(name);
  };
  const made = new Map();
  /** A file that `make` writes the first time, and that is copied after that, as ffmpeg is slow to start. */
  const shared = (name, make) => {
    if (made.has(name)) return put(name, made.get(name));
    make(at(name));
    made.set(name, readFileSync(at(name)));
    return at(name);
  };
  return { at, put, shared, list: (name = '') => readdirSync(at(name)).sort() };
}

export async function readAll(path, options = {}) {
  const frames = [];
  for await (const frame of readFrames(path, options)) frames.push(frame);
  return frames;
}

export const milliseconds = (frames) => frames.map(({ duration }) => Math.round(duration * 1000));

export function pixelAt({ width, data }, x, y) {
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}

export const solid = (width, height, color) => paint(width, height, () => color);

/** Four blocks of colour, which move round one place with each turn. */
export function quarters(
  width,
  height,
  turn = 0,
  colors = [RED, GREEN, BLUE, [240, 208, 48, 255]],
) {
  return paint(
    width,
    height,
    (x, y) => colors[(turn + +(x >= width / 2) + 2 * +(y >= height / 2)) % 4],
  );
}

export function expectQuarters(actual, expected, tolerance) {
  for (const [u, v] of [
    [1, 1],
    [3, 1],
    [1, 3],
    [3, 3],
  ]) {
    const [got, want] = [actual, expected].map((image) =>
      pixelAt(image, (image.width * u) >> 2, (image.height * v) >> 2),
    );
    const errors = got.map((value, c) => Math.abs(value - want[c])).slice(want[3] === 0 ? 3 : 0);
    expect(Math.max(...errors), `${got} against ${want}`).toBeLessThanOrEqual(tolerance);
  }
}

export function sharpOf({ width, height, data }) {
  return sharp(data, { raw: { width, height, channels: 4 } });
}

export const pngOf = (pixels) => sharpOf(pixels).png().toBuffer();

/** Runs ffmpeg. Arguments in the template split at spaces, and those put into it do not. */
export function ffmpeg(parts, ...values) {
  const args = parts.flatMap((part, i) => [
    ...part.split(/\s+/).filter(Boolean),
    ...values.slice(i, i + 1),
  ]);
  return execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { maxBuffer: 2 ** 28 });
}

/** The colour under no alpha means nothing, and decoders differ on it. */
export function visible(data) {
  return new Uint8Array(data).map((value, i) => (data[i | 3] === 0 ? 0 : value));
}

export async function expectRefusal(work, path, code, cause = /./) {
  const error = await work.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(FileError);
  expect(error.message).toContain(basename(path));
  expect(error.message).toMatch(cause);
  expect(error.message).not.toContain('\n');
  expect(error.code).toBe(code);
}

/** Frames that fail the test if any is asked for. */
export const NEVER_PULLED = {
  [Symbol.iterator]() {
    throw new Error('A frame was pulled.');
  },
};

/** A sprite that crosses a transparent canvas, rests, and vanishes. */
export function crossing(alpha = 255) {
  const lefts = [1, 4, 4, 15, 99, 8];
  const durations = [0.04, 0.02, 0.5, 0.07, 0.1, 0.25];
  return lefts.map((left, i) => ({
    duration: durations[i],
    pixels: paint(25, 13, (x, y) => {
      if (x < 2 && y > 10) return GREEN;
      return x >= left && x < left + 7 && y > 2 && y < 9
        ? [(x - left) * 40, y * 25, 200, alpha]
        : CLEAR;
    }),
  }));
}
