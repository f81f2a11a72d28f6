import { describe, expect, it } from 'vitest';
import { CrtFrame, createCrtView } from '../../src/effects/crt/frame.js';
import { planFrame } from '../../src/effects/crt/plan.js';
import { findBurst, tickAt } from '../../src/effects/crt/timing.js';
import { Crt } from '../../src/index.js';
import { expectSameBytes, largestDifference } from '../support/pictures.js';
import { range } from './arena.js';
import { PRESETS, render, scene } from './support.js';

function planOf(options, seconds, view = {}) {
  const sizes = { sourceWidth: 300, sourceHeight: 200, width: 300, height: 200 };
  return planFrame(new CrtFrame(), new Crt(options), seconds, {
    ...createCrtView(),
    ...sizes,
    ...view,
  });
}

it('starts from arcade, and lets options override a preset', () => {
  expect(new Crt().options).toMatchObject({ preset: 'arcade', intensity: 1, flicker: 0, noise: 0 });
  expect(new Crt({ preset: 'classic' }).options.flicker).toBe(0.2);
  expect(new Crt({ preset: 'classic', flicker: 0 }).options).toMatchObject({
    flicker: 0,
    origin: 'corner',
  });
});

it('shares nothing that can be changed', () => {
  const offsetX = [1, 2, 3];
  const { options } = new Crt({ preset: 'classic', offsetX });
  offsetX[0] = 9;
  expect(options.offsetX).toEqual([1, 2, 3]);
  expect(Object.values(options).every(Object.isFrozen)).toBe(true);
});

it.each([
  [{ intensity: 2 }, RangeError, /"intensity" must be a number from 0 to 1, but is 2/],
  [{ preset: 'plasma' }, RangeError, /"preset" must be one of arcade, classic, glitch/],
  [{ preset: 'constructor' }, RangeError, /"preset"/],
  [{ period: 1 }, TypeError, /"period" must be \[red, green, blue\]/],
  [{ scanline: 1 }, TypeError, /no option "scanline"/],
  [null, TypeError, /Crt options must be an object/],
])('refuses %j', (options, type, message) => {
  expect(() => new Crt(options)).toThrow(type);
  expect(() => new Crt(options)).toThrow(message);
});

it('gives each frame at k/60 s a tick of its own, before 0 and days in', () => {
  for (const first of [-300, 60 * 86_400 * 30]) {
    const frames = range(600).map((k) => first + k);
    expect(frames.map((k) => tickAt(k / 60))).toEqual(frames);
  }
});

it('draws another pattern for another seed', () => {
  expect(planOf({ preset: 'glitch', seed: 1 }, 1)).not.toEqual(planOf({ preset: 'glitch' }, 1));
});

describe.each([0.7, 2, 3.31])('a loop of %f s', (loop) => {
  it.each(PRESETS)('repeats %s exactly', (preset) => {
    const frameAt = (seconds) => render(scene(48, 36), { preset, loop }, seconds).data;
    for (const k of range(7)) {
      const seconds = (k * loop) / 7;
      for (const round of [-1, 1, 50])
        expectSameBytes(frameAt(seconds + round * loop), frameAt(seconds));
    }
    expect(frameAt(loop * 0.37)).not.toEqual(frameAt(0));
  });

  it('has no jump in the waves or the bar at its seam', () => {
    const frameAt = (seconds) =>
      render(scene(48, 36), { loop, bar: 0.5, swayX: [0.05, 0, 0.05] }, seconds).data;
    expect(largestDifference(frameAt(loop - 1e-4), frameAt(1e-4))).toBeLessThanOrEqual(2);
  });

  it('holds whole bursts, which ease in and out', () => {
    const { options } = new Crt({ preset: 'glitch', loop });
    const burst = {};
    const levels = range(2001).map((k) => {
      findBurst(burst, options, (k * loop) / 2000);
      return burst.level;
    });
    expect([levels[0], levels[2000]]).toEqual([0, 0]);
    expect(Math.max(...levels)).toBeGreaterThan(0.99);
    expect(largestDifference(levels.slice(1), levels.slice(0, -1))).toBeLessThan(0.05);
  });
});

it("takes a host's intensity, and scales lengths by its resolution", () => {
  expect(planOf({ intensity: 0 }, 1, { intensity: 0.5 })).toEqual(planOf({ intensity: 0.5 }, 1));
  const doubled = { pitch: 6, offsetX: [2, 0, -2], glowRadius: 8 };
  expect(planOf({ pitch: 3, offsetX: [1, 0, -1], glowRadius: 4 }, 1, { resolution: 2 })).toEqual(
    planOf(doubled, 1),
  );
  const { scanlineCount, sourceSize } = planOf({}, 1, { resolution: 1.5 });
  expect(scanlineCount).toBeCloseTo(sourceSize[1] / 3);
});
