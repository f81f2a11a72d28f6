import { describe, expect, it } from 'vitest';
import { BitmapData, Point } from '../../src/index.js';
import {
  bitmapOf,
  expectSameBitmap,
  largestDifference,
  rowsOf,
  storedBytes,
} from '../support/pictures.js';

function draws(seed, count) {
  let state = BigInt(seed);
  return Array.from({ length: count }, () => {
    state = (state * 16807n) % 2147483647n;
    return Number(state);
  });
}

function made(method, transparent, ...rest) {
  const bitmap = new BitmapData(24, 16, transparent, 0x12345678);
  bitmap[method](...rest);
  return bitmap;
}

const channel = (bitmap, byte) => storedBytes(bitmap).filter((_, i) => i % 4 === byte);

describe('noise', () => {
  const levels = draws(2_000_000_011, 24 * 16 * 3).map((value) => 30 + (value % 171));
  const noise = (transparent, ...rest) =>
    made('noise', transparent, 2_000_000_011, 30, 200, ...rest);
  const everyNth = (n, first) =>
    Uint8Array.from({ length: 24 * 16 }, (_, i) => levels[i * n + first]);

  it('draws for the chosen channels in order, and for alpha only if there is one', () => {
    const bitmap = noise(false, 1 | 4 | 8);
    expect([channel(bitmap, 0), channel(bitmap, 2)]).toEqual([everyNth(2, 0), everyNth(2, 1)]);
    expect([new Set(channel(bitmap, 1)), new Set(channel(bitmap, 3))]).toEqual([
      new Set([0]),
      new Set([255]),
    ]);
    expect(channel(noise(true), 1)).toEqual(everyNth(3, 1));
  });

  it('draws once for grey, whatever the channels, and premultiplies', () => {
    const colors = [0, 2].map((i) => levels[i + 1] * 2 ** 24 + levels[i] * 0x010101);
    expect(rowsOf(noise(true, 8, true))[0].slice(0, 2)).toEqual(rowsOf(bitmapOf([colors]))[0]);
  });

  it('takes 1 - seed for a seed below 1, and low for a high below it', () => {
    expectSameBitmap(made('noise', true, -40), made('noise', true, 41));
    expectSameBitmap(made('noise', true, 3, 0x50, 0x20), new BitmapData(24, 16, true, 0xff505050));
  });
});

describe('perlinNoise', () => {
  const perlin = (...rest) => made('perlinNoise', true, ...rest);
  const clouds = (...rest) => perlin(9, 7, 3, 77, false, true, ...rest);

  it('is 0 on the lattice, which is mid-grey in fractal noise', () => {
    expect(perlin(8, 4, 3, 5, false, true).getPixel32(16, 12)).toBe(0xff7f7f7f);
    expect(perlin(8, 4, 3, 5, false, false).getPixel32(16, 12)).toBe(0xff000000);
  });

  it('gives the chosen channels the tables in turn, and grey the first two', () => {
    const all = clouds(15);
    expect(channel(all, 0)).not.toEqual(channel(all, 1));
    expect([1, 3].map((byte) => channel(clouds(2 | 8), byte))).toEqual([
      channel(all, 0),
      channel(all, 1),
    ]);
    expect([2, 3].map((byte) => channel(clouds(8, true), byte))).toEqual([
      channel(all, 0),
      channel(all, 1),
    ]);
    expect(new Set(channel(made('perlinNoise', false, 9, 7, 3, 77, false, true, 15), 3))).toEqual(
      new Set([255]),
    );
  });

  it('stores channels above their alpha, which read as 255 and saturate when blended', () => {
    const bitmap = clouds(1 | 8);
    const alphas = channel(bitmap, 3);
    const at = channel(bitmap, 0).findIndex((red, i) => red > alphas[i] + 20);
    expect(bitmap.getPixel(at % 24, Math.floor(at / 24))).toBe(0xff0000);
    const white = new BitmapData(24, 16, false);
    white.draw(bitmap);
    expect(channel(white, 0)[at]).toBe(255);
  });

  it('adds each offset to the pixel position of its own octave', () => {
    const shift = new Point(5, 3);
    const moved = rowsOf(clouds(7, false, [shift, shift, shift]));
    expect(moved[2].slice(0, 19)).toEqual(rowsOf(clouds())[5].slice(5));
    expect(rowsOf(clouds(7, false, [shift]))).not.toEqual(moved);
    expectSameBitmap(clouds(7, false, [new Point()]), clouds());
  });

  it('repeats after the size of the bitmap when stitched', () => {
    const tile = (stitch, ...offsets) =>
      storedBytes(perlin(7, 5, 2, 9, stitch, true, 7, false, offsets));
    const next = new Point(24, 16);
    const seam = (stitch) =>
      largestDifference(tile(stitch, next, next).slice(0, 64), tile(stitch).slice(0, 64));
    expect(seam(true)).toBeLessThanOrEqual(1);
    expect(seam(false)).toBeGreaterThan(20);
  });

  it('does not vary along an axis whose base is 0', () => {
    const rows = rowsOf(perlin(0, 5, 2, 9, true, true));
    expect(rows.map((row) => new Set(row).size)).toEqual(Array(16).fill(1));
    expect(rows[1]).not.toEqual(rows[2]);
  });

  it('gains nothing from octaves without end', () => {
    expectSameBitmap(perlin(9, 7, 1e12, 4, true, false), perlin(9, 7, 26, 4, true, false));
  });
});
