import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BitmapData, drawMorph, Matrix, Morph, morphBounds } from '../../src/index.js';
import { expectSameBitmap, expectSameBytes, flag, speckle } from '../support/pictures.js';
import { dotsOf, frameOf, image, matrix, mean, options, PRESETS, solid } from './support.js';

const EMPTY = solid(0, 0);
const CLEAR = solid(9, 9, [200, 0, 0, 0]);

function expectImage(morph, progress, pixels, at, view = new Matrix(), size = [48, 40]) {
  const actual = BitmapData.fromPixels(speckle(...size, 7));
  const expected = actual.clone();
  const source = BitmapData.fromPixels(pixels);
  const placed = new Matrix(1, 0, 0, 1, at.x, at.y);
  placed.concat(view);
  expected.draw(source, placed);
  drawMorph(actual, morph, progress, view);
  expectSameBitmap(actual, expected);
  for (const bitmap of [actual, expected, source]) bitmap.dispose();
}

it('equals drawing each image at its end, whatever the options and the matrix', () => {
  const check = (from, to, given, view) => {
    const morph = new Morph(from, to, given);
    expectImage(morph, 0, from, morph.options.fromAt, view);
    expectImage(morph, 1, to, morph.options.toAt, view);
  };
  fc.assert(fc.property(image, image, options, matrix, check), { numRuns: 400 });
});

it('is still the same picture a little way from each end', () => {
  const check = (from, to, given, view) => {
    const morph = new Morph(from, to, given);
    expectImage(morph, 1e-6, from, morph.options.fromAt, view);
    expectImage(morph, 1 - 1e-6, to, morph.options.toAt, view);
  };
  fc.assert(fc.property(image, image, options, matrix, check), { numRuns: 150 });
});

it.each(
  PRESETS.flatMap((preset) => [
    [preset, 1],
    [preset, 4],
  ]),
)('%s changes least next to the ends, at particle size %i', (preset, particleSize) => {
  const morph = new Morph(flag(60, 44), speckle(31, 50), {
    preset,
    particleSize,
    fromAt: { x: 40, y: 40 },
  });
  const frames = Array.from({ length: 61 }, (_, i) => frameOf(morph, i / 60, 140, 130).data);
  const changes = frames
    .slice(1)
    .map((frame, i) =>
      mean(Float32Array.from(frame, (value, at) => Math.abs(value - frames[i][at]))),
    );
  expect(changes[0]).toBeLessThan(mean(changes) / 10);
  expect(changes[59]).toBeLessThan(mean(changes) / 10);
});

it.each([
  ['far from the origin', new Matrix(1, 0, 0, 1, -59_990, 60_010)],
  ['far and turned', new Matrix(0, 1.5, -1.5, 0, -89_960, -89_995)],
  ['with particles wider than the target', new Matrix(70, 9, -9, 70, -4_740_000, 3_659_900)],
  ['skewed into slivers', new Matrix(40, 30, 41, 31.5, 60_010, 90_005)],
])('is exact %s', (_, view) => {
  const [from, to] = [speckle(20, 20, 1), speckle(17, 22, 2)];
  const morph = new Morph(from, to, { fromAt: { x: 60_000, y: -60_000 } });
  expectImage(morph, 0, from, morph.options.fromAt, view, [90, 70]);
  expectImage(morph, 1, to, morph.options.toAt, view, [90, 70]);
  expect(frameOf(morph, 0, 90, 70, view).data.some(Boolean)).toBe(true);
});

it('is exact across batches, and when two morphs of blocks take turns', () => {
  const [from, to] = [speckle(150, 131, 1), flag(120, 140)];
  const morphs = [1, 2, 3].map((particleSize) => new Morph(from, to, { particleSize }));
  for (const morph of morphs) expectImage(morph, 0, from, { x: 0, y: 0 }, undefined, [150, 140]);
  for (const morph of morphs) expectImage(morph, 1, to, { x: 15, y: -5 }, undefined, [150, 140]);
});

it('holds the ends beyond 0 and 1', () => {
  const morph = new Morph(flag(20, 20), speckle(20, 20));
  expectImage(morph, -3, flag(20, 20), { x: 0, y: 0 });
  expectImage(morph, Number.POSITIVE_INFINITY, speckle(20, 20), { x: 0, y: 0 });
});

it('centres the second image to a whole pixel, where draw puts the exact centre', () => {
  const morph = new Morph(solid(10, 10), speckle(5, 13), { fromAt: { x: 4, y: 6 } });
  expect(morph.options.toAt).toEqual({ x: 6, y: 4 });
  expectImage(morph, 1, speckle(5, 13), { x: 6.5, y: 4.5 });
});

it('passes exactly through every image of a chain', () => {
  const images = [flag(30, 20), speckle(10, 10, 1), speckle(24, 16, 2), flag(12, 12)];
  const places = [
    [0, 0],
    [10, 5],
    [3, 2],
    [33, 21],
  ];
  const morph = new Morph(images[0], images.slice(1), { toAt: { x: 33, y: 21 } });
  for (const [i, [x, y]] of places.entries()) {
    for (const nudge of [-1e-5, 0, 1e-5]) expectImage(morph, i / 3 + nudge, images[i], { x, y });
  }
});

it.each([
  ['empty', EMPTY, 1],
  ['clear', CLEAR, 1],
  ['clear', CLEAR, 3],
])('dissolves into, and assembles from, an image that is %s', (_, nothing, particleSize) => {
  const dissolve = new Morph(flag(30, 30), nothing, { particleSize });
  const assembly = new Morph(nothing, flag(30, 30), { particleSize });
  expectImage(dissolve, 0, flag(30, 30), { x: 0, y: 0 });
  expectImage(assembly, 1, flag(30, 30), assembly.options.toAt);
  for (const [morph, gone] of [
    [dissolve, 1],
    [assembly, 0],
  ]) {
    expect(dotsOf(morph, gone)).toEqual([]);
    const cloud = dotsOf(morph, gone ? 0.5 : 0.3);
    const xs = cloud.map(({ x }) => x);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(33);
    expect(mean(cloud.map(({ color }) => color[3]))).toBeLessThan(200);
  }
});

it('draws nothing between two images of nothing', () => {
  const morph = new Morph(EMPTY, CLEAR);
  expect(morph.count).toBe(0);
  expect(morphBounds(morph).isEmpty()).toBe(true);
  expect(dotsOf(morph, 0.5)).toEqual([]);
});

it('keeps its own copy of the images', () => {
  for (const particleSize of [1, 2]) {
    const from = flag(20, 20);
    const morph = new Morph(from, CLEAR, { particleSize });
    const before = frameOf(new Morph(from, CLEAR, { particleSize }), 0, 20, 20);
    from.data.fill(9);
    expectSameBytes(frameOf(morph, 0, 20, 20).data, before.data);
  }
});

it('takes a 12-megapixel photograph under the default budget', () => {
  const words = new Uint32Array(4000 * 3000);
  for (let i = 0; i < words.length; i++) words[i] = Math.imul(i, 0x9e3779b1) | 0xff000000;
  const photo = { width: 4000, height: 3000, data: new Uint8ClampedArray(words.buffer) };
  const morph = new Morph(photo, flag(100, 100));
  expect([morph.options.particleSize, morph.count]).toEqual([4, 750_000]);
  expectImage(morph, 0, photo, { x: 0, y: 0 }, new Matrix(1, 0, 0, 1, -3970, -2980));
  expectImage(morph, 1, flag(100, 100), { x: 1950, y: 1450 }, new Matrix(1, 0, 0, 1, -1960, -1470));
});
