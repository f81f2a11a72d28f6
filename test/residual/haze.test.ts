import { expect, it } from 'vitest';
import { BitmapData, makeHaze } from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import { expectSameBitmap, rowsOf } from '../support/pictures.js';

const alphas = (options) =>
  rowsOf(makeHaze(options)).map((row) => row.map((color) => color >>> 24));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const meanStep = (first, second) => mean(first.map((value, i) => Math.abs(value - second[i])));

it('depends on the seed and on nothing else', () => {
  const options = { width: 64, height: 48, seed: 7 };
  expectSameBitmap(makeHaze(options), makeHaze(options));
  expect(meanStep(alphas(options).flat(), alphas({ ...options, seed: 8 }).flat())).toBeGreaterThan(
    10,
  );
});

it.each([
  [200, 150, 60],
  [131, 77, 160],
  [300, 301, 9],
])('tiles at %d×%d and scale %d', (width, height, scale) => {
  const rows = alphas({ width, height, scale });
  const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
  for (const lines of [rows, columns]) {
    const roughestInside = Math.max(...lines.slice(1).map((line, i) => meanStep(line, lines[i])));
    expect(meanStep(lines[0], lines.at(-1))).toBeLessThanOrEqual(roughestInside);
  }
});

it('follows density from clear to solid', () => {
  const opacity = (density) =>
    mean(alphas({ width: 200, height: 200, scale: 25, density }).flat()) / 255;
  expect([opacity(0), opacity(1)]).toEqual([0, 1]);
  for (const density of [0.1, 0.3, 0.5, 0.8])
    expect(Math.abs(opacity(density) - density)).toBeLessThan(0.06);
});

it('takes its colour, down to one pixel', () => {
  expect(makeHaze({ width: 1, height: 1, density: 1, color: 0x336699 }).getPixel32(0, 0)).toBe(
    0xff336699,
  );
});

it('refuses a size past the limit', () => {
  expect(() => makeHaze({ width: 16_384, height: 16_384 })).toThrow(/too large/);
});

it('looks as it did', async () => {
  const picture = new BitmapData(160, 96, false, 0x101830);
  picture.draw(makeHaze({ width: 160, height: 96, scale: 64, seed: 3 }));
  await expectGolden('haze', picture.toPixels());
});
