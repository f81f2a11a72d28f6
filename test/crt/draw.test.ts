import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesInUse } from '../../src/cpu/wasm/heap.js';
import { memorySize } from '../../src/cpu/wasm/memory.js';
import { CRT_OPTIONS } from '../../src/effects/crt/options.js';
import { BitmapData, Crt, drawCrt } from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import {
  expectSameBitmap,
  expectSameBytes,
  flag,
  largestDifference,
  paint,
  speckle,
  storedBytes,
} from '../support/pictures.js';
import { range } from './arena.js';
import { PRESETS, peakOfBurst, pixelOf, render, scene, solid } from './support.js';

const alphasOf = ({ data }) => new Set(data.filter((_, i) => i % 4 === 3));

describe.each(PRESETS)('%s', (preset) => {
  const peak = peakOfBurst({ preset });

  it('matches its golden image', async () => {
    await expectGolden(`crt-${preset}`, render(scene(64, 48), { preset }, peak, 192, 144));
  });

  it('gives the source exactly at intensity 0, and nearly so just above it', () => {
    const source = speckle(67, 41);
    const stored = storedBytes(BitmapData.fromPixels(source));
    expectSameBytes(render(source, { preset, intensity: 0 }, peak).stored, stored);
    const faint = render(source, { preset, intensity: 1e-4 }, peak).stored;
    expect(largestDifference(faint, stored)).toBeLessThanOrEqual(1);
  });

  it('draws onto its own source as onto another bitmap', () => {
    const source = speckle(131, 120);
    const bitmap = BitmapData.fromPixels(source);
    drawCrt(bitmap, bitmap, new Crt({ preset }), peak);
    expectSameBytes(storedBytes(bitmap), render(source, { preset }, peak).stored);
  });

  it.each([0, 127, 255])('keeps an alpha of %i everywhere', (alpha) => {
    const frame = render(solid(40, 30, [255, 200, 90, alpha]), { preset }, peak, 101, 77);
    expect(alphasOf(frame)).toEqual(new Set([alpha]));
    expect(Math.max(...frame.stored)).toBe(alpha);
  });

  it('leaves the space around a sprite clear, and no channel above its alpha', () => {
    const sprite = paint(90, 90, (x, y) => [255, 255, 255, 40 * (12 - Math.hypot(x - 45, y - 45))]);
    const { stored } = render(sprite, { preset }, peak);
    for (const i of range(90 * 90)) {
      const [red, green, blue, alpha] = stored.subarray(i * 4, i * 4 + 4);
      const isFar = Math.hypot((i % 90) - 45, Math.floor(i / 90) - 45) > 24;
      if (Math.max(red, green, blue) > alpha || (isFar && alpha > 0)) expect.fail(`pixel ${i}`);
    }
  });

  it('does not darken a soft edge', () => {
    const ramp = paint(200, 60, (x) => [255, 255, 255, x + 40]);
    const frame = render(ramp, {
      preset,
      phosphor: 'color',
      flicker: 0,
      vignette: 0,
      bar: 0,
      noise: 0,
      snow: 0,
      mask: 0,
      scanlines: 0,
    });
    for (let x = 10; x < 190; x++)
      expect(Math.min(...pixelOf(frame, x, 30).slice(0, 3))).toBeGreaterThan(242);
  });

  it('puts a translucent source on black when the target is opaque', () => {
    const source = BitmapData.fromPixels(flag(50, 40));
    const onBlack = new BitmapData(50, 40, false, 0);
    onBlack.draw(source);
    const [actual, expected] = [source, onBlack].map((bitmap) => {
      const target = new BitmapData(75, 60, false);
      drawCrt(target, bitmap, new Crt({ preset }), peak);
      return target;
    });
    expectSameBitmap(actual, expected);
    expect(alphasOf(actual.toPixels())).toEqual(new Set([255]));
  });

  it('leaves grey neutral up to every edge', () => {
    const flawless = { snow: 0, dropouts: 0, tracking: 0, headSwitching: 0 };
    const options = { preset, phosphor: 'color', mask: 0, flicker: 0, ...flawless };
    const { data } = render(solid(150, 110, [180, 180, 180, 255]), options, peak, 225, 165);
    const tints = range(225 * 165).filter(
      (i) => data[i * 4] !== data[i * 4 + 1] || data[i * 4] !== data[i * 4 + 2],
    );
    expect(tints).toEqual([]);
  });

  it('does not grow memory from frame to frame, or with each new Crt', () => {
    const source = BitmapData.fromPixels(scene(32, 24));
    const target = new BitmapData(96, 72);
    const play = () => {
      for (const k of range(150)) drawCrt(target, source, new Crt({ preset, seed: k }), k / 60);
    };
    play();
    const [size, inUse] = [memorySize(), bytesInUse()];
    play();
    expect(memorySize()).toBe(size);
    expect(bytesInUse()).toBeLessThanOrEqual(inUse);
  });
});

it.each([2, 3, 6, 13])('enlarges pixel art %i times with no blur at intensity 0', (scale) => {
  const source = speckle(37, 23, 2, true);
  const expected = paint(37 * scale, 23 * scale, (x, y) =>
    pixelOf(source, Math.floor(x / scale), Math.floor(y / scale)),
  );
  expectSameBytes(render(source, { intensity: 0 }, 1, 37 * scale, 23 * scale).data, expected.data);
});

it('gives back the memory of a large frame once only small ones are drawn', () => {
  const crt = new Crt();
  const [small, large] = [new BitmapData(8, 8), new BitmapData(1000, 1000)];
  drawCrt(large, large, crt, 0);
  const peak = bytesInUse();
  for (const k of range(130)) drawCrt(small, small, crt, k);
  expect(peak - bytesInUse()).toBeGreaterThan(7e6);
});

function extremesOf({ type, choices, min, max }) {
  if (type === 'choice') return fc.constantFrom(...choices);
  if (type === 'boolean') return fc.boolean();
  const value = fc.constantFrom(min, max, type === 'integer' ? 1 : (min + max) / 2);
  return type === 'channels' ? fc.tuple(value, value, value) : value;
}

it('stays inside its target, and keeps it opaque, for any options, sizes and time', () => {
  const shape = Object.fromEntries(
    Object.entries(CRT_OPTIONS).map(([name, spec]) => [name, extremesOf(spec)]),
  );
  const side = fc.integer({ min: 1, max: 9 });
  const size = fc.oneof(fc.tuple(side, side), fc.constantFrom([16_384, 1], [1, 300], [60, 45]));
  const seconds = fc.double({ noNaN: true, noDefaultInfinity: true });
  const check = (options, from, to, time) => {
    const bitmaps = [[9, 9], from, to, [9, 9]].map(
      (sides) => new BitmapData(...sides, true, 0xff4080c0),
    );
    const [before, source, target, after] = bitmaps;
    drawCrt(target, source, new Crt({ ...options }), time);
    expect(alphasOf(target.toPixels())).toEqual(new Set([255]));
    for (const other of [before, source, after])
      expect(new Set(storedBytes(other))).toEqual(new Set([0x40, 0x80, 0xc0, 0xff]));
    for (const bitmap of bitmaps) bitmap.dispose();
  };
  fc.assert(fc.property(fc.record(shape, { requiredKeys: [] }), size, size, seconds, check));
});

it('names the argument that is wrong', () => {
  const [bitmap, gone, crt] = [new BitmapData(2, 2), new BitmapData(2, 2), new Crt()];
  gone.dispose();
  expect(() => drawCrt(bitmap, gone, crt, 0)).toThrow(/source has been disposed/);
  expect(() => drawCrt(null, bitmap, crt, 0)).toThrow(/target must be a BitmapData/);
  expect(() => drawCrt(bitmap, bitmap, {}, 0)).toThrow(/crt must be a Crt/);
  expect(() => drawCrt(bitmap, bitmap, crt, Number.NaN)).toThrow(/seconds must be a finite/);
});
