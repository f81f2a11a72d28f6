import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Afterimage, BitmapData, drawAfterimage, Matrix } from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import {
  expectSameBitmap,
  flag,
  largestDifference,
  rowsOf,
  storedBytes,
} from '../support/pictures.js';

const at = (x, y = 0) => new Matrix(1, 0, 0, 1, x, y);
const white = new BitmapData(1, 1);

/** Records a sprite at `rate` frames a second, up to and including `until`. */
function play(trail, { rate = 60, from = 0, until, pose, frame = () => white }) {
  for (let i = Math.round(from * rate); i <= Math.round(until * rate); i++)
    trail.record(i / rate, frame(i / rate), pose(i / rate));
  return trail;
}

function show(trail, seconds, { width = 128, height = 1, view = null, backdrop = 0 } = {}) {
  const target = new BitmapData(width, height, true, backdrop);
  drawAfterimage(target, trail, seconds, view);
  return target;
}

/** The colour at each x that a ghost covers. */
const ghosts = (trail, seconds, options) =>
  Object.fromEntries(
    [...rowsOf(show(trail, seconds, options))[0].entries()].filter(([, color]) => color),
  );
const places = (trail, seconds, options) =>
  Object.keys(ghosts(trail, seconds, options)).map(Number);
const walk = (seconds) => at(seconds * 100);

function spin(seconds) {
  const matrix = at(-12, -9);
  matrix.rotate(seconds * 7);
  matrix.translate(20 + seconds * 110, 30);
  return matrix;
}

describe('births', () => {
  it('fall on whole intervals, and opacity falls linearly', () => {
    const trail = play(new Afterimage({ count: 3, interval: 0.1, alpha: 0.8 }), {
      rate: 24,
      until: 1,
      pose: walk,
    });
    expect(ghosts(trail, 1)).toEqual({
      70: 0x33ffffff,
      80: 0x66ffffff,
      90: 0x99ffffff,
      100: 0xccffffff,
    });
    expect(places(trail, 1.25)).toEqual([90, 100]);
    expect(places(trail, 1.4)).toEqual([]);
  });

  it('leave exactly count older ghosts, at any frame rate', () => {
    const check = (count, interval, rate) => {
      const trail = new Afterimage({ count, interval });
      const end = (count + 5) * interval;
      const pose = (seconds) => at(seconds / interval);
      for (let frame = 0; frame / rate < end; frame++)
        trail.record(frame / rate, white, pose(frame / rate));
      trail.record(end, white, pose(end));
      expect(places(trail, end, { width: 300 })).toEqual(
        Array.from({ length: count + 1 }, (_, i) => i + 5),
      );
    };
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 255 }),
        fc.constantFrom(0.01, 1 / 60, 0.03, 0.1),
        fc.integer({ min: 5, max: 240 }),
        check,
      ),
    );
  });

  it('follow distance when spacing is set, and none happens at rest', () => {
    const trail = new Afterimage({ count: 3, interval: 1, spacing: 25 });
    play(trail, { rate: 24, until: 1, pose: (t) => at(t * t * 110) });
    expect(places(trail, 1)).toEqual([25, 50, 75, 100]);
    expect(ghosts(trail, 1)[25] >>> 24).toBe(23);
    play(trail, { from: 1, until: 6, pose: () => at(110) });
    expect(trail.countAt(6)).toBe(0);
  });

  it('give the same picture at 24, 60 and 240 Hz', () => {
    const frame = BitmapData.fromPixels(flag(24, 18));
    const [slow, ...others] = [24, 60, 240].map((rate) => {
      const trail = play(new Afterimage({ interval: 0.07 }), {
        rate,
        until: 1,
        pose: spin,
        frame: () => frame,
      });
      return show(trail, 1, { width: 150, height: 60 });
    });
    for (const other of others) expectSameBitmap(other, slow);
    expect(largestDifference(storedBytes(slow), new Uint8Array(150 * 60 * 4))).toBeGreaterThan(100);
  });
});

describe('poses', () => {
  it('cover the source exactly under flip, rotation and scale', () => {
    const frame = BitmapData.fromPixels(flag(24, 18));
    const check = (angle, scaleX, scaleY, zoom) => {
      const matrix = at(-5, -14);
      matrix.scale(scaleX, scaleY);
      matrix.rotate(angle / 10);
      matrix.translate(30, 30);
      const view = new Matrix(zoom, 0, 0, zoom, -3, 4);
      const trail = new Afterimage({ alpha: 1, interval: 1, falloff: 0 });
      trail.record(0.6, frame, matrix);
      trail.record(1.3, frame, matrix);
      const expected = new BitmapData(90, 90, true, 0);
      matrix.concat(view);
      expected.draw(frame, matrix);
      expectSameBitmap(show(trail, 1.3, { width: 90, height: 90, view }), expected);
    };
    const scale = fc.constantFrom(1, -1, 1.5, -0.75);
    fc.assert(fc.property(fc.nat(62), scale, scale, fc.constantFrom(1, 1.5), check));
  });

  it('turn about their pivot without shrinking', () => {
    const arm = new BitmapData(40, 2);
    const swing = (angle) => {
      const matrix = at(0, -1);
      matrix.rotate(angle);
      matrix.translate(10, 10);
      return matrix;
    };
    const trail = new Afterimage({ alpha: 1, interval: 1, falloff: 0 });
    trail.record(0.75, arm, swing(0), { x: 0, y: 1 });
    trail.record(1.75, arm, swing(2), { x: 0, y: 1 });
    const expected = new BitmapData(60, 60, true, 0);
    expected.draw(arm, swing(0.5));
    expectSameBitmap(show(trail, 1.75, { width: 60, height: 60 }), expected);
  });

  it('stay put when frames are trimmed differently', () => {
    const trail = new Afterimage({ interval: 1 });
    trail.record(0.7, white, at(50 + 8), { x: -8, y: 0 });
    trail.record(1.7, new BitmapData(9, 1), at(50 - 20), { x: 20, y: 0 });
    expect(places(trail, 1.7)).toEqual([58]);
  });

  it('keep the frame that they were born with', () => {
    const colors = [0xffff0000, 0xff00ff00, 0xff0000ff].map(
      (color) => new BitmapData(1, 1, true, color),
    );
    const trail = new Afterimage({ interval: 0.1, alpha: 1, falloff: 0 });
    play(trail, { until: 0.25, pose: walk, frame: (t) => colors[Math.min(2, Math.round(t * 10))] });
    expect(ghosts(trail, 0.25)).toEqual({ 0: 0xffff0000, 10: 0xff00ff00, 20: 0xff0000ff });
  });

  it.each([
    ['a cut', at(100), true],
    ['a flip', new Matrix(-1, 0, 0, 1, 101, 0), false],
    ['a flip of both axes', new Matrix(-1, 0, 0, -1, 101, 1), false],
  ])('are never placed across %s', (_, after, cuts) => {
    const trail = new Afterimage({ interval: 0.1 });
    trail.record(0, white, at(0));
    if (cuts) trail.cut();
    trail.record(0.5, white, after);
    expect(places(trail, 0.5)).toEqual([0, 100]);
    expect(trail.countAt(0.5)).toBe(6);
  });
});

describe('time', () => {
  it('may jump by an hour, or by far more, for the price of one ring', () => {
    const trail = new Afterimage({ count: 4, interval: 0.001 });
    trail.record(0, white, at(0));
    trail.record(3600, white, at(100));
    expect([trail.countAt(3600), places(trail, 3600)]).toEqual([5, [100]]);
    trail.record(1e300, white, at(20));
    expect(places(trail, 1e300)).toEqual([20]);
  });

  it('restarts the trail when it goes backwards', () => {
    const trail = play(new Afterimage({ interval: 0.1 }), { until: 1, pose: walk });
    play(trail, { from: 0.5, until: 0.6, pose: (t) => walk(t - 0.5) });
    expect(places(trail, 0.6)).toEqual([0, 10]);
  });

  it('drains a stopped trail, which starts again without filling the gap', () => {
    const trail = play(new Afterimage({ count: 3, interval: 0.1 }), { until: 0.5, pose: walk });
    trail.emitting = false;
    play(trail, { from: 0.5, until: 0.75, pose: walk });
    expect(places(trail, 0.75)).toEqual([40, 50]);
    trail.emitting = true;
    play(trail, { from: 0.75, until: 0.8, pose: walk });
    expect(places(trail, 0.8)).toEqual([50, 80]);
  });

  it.each([true, false])('stands still in a pause (recording meanwhile: %s)', (records) => {
    const trail = play(new Afterimage({ interval: 0.1 }), { until: 0.5, pose: walk });
    const before = ghosts(trail, 0.5);
    trail.paused = true;
    if (records) play(trail, { from: 0.5, until: 9, pose: () => walk(0.5) });
    expect(ghosts(trail, 9)).toEqual(before);
    trail.paused = false;
    play(trail, { from: 9, until: 9.3, pose: (t) => walk(t - 8.5) });
    expect(ghosts(trail, 9.3)).toEqual(
      ghosts(play(new Afterimage({ interval: 0.1 }), { until: 0.8, pose: walk }), 0.8),
    );
  });

  it('is forgotten by clear, in that trail alone', () => {
    const [first, second] = [0, 1].map(() => play(new Afterimage(), { until: 1, pose: walk }));
    first.clear();
    expect([first.countAt(1), second.countAt(1)]).toEqual([0, 9]);
  });
});

describe('looks', () => {
  const single = (options, color = 0xffff8000, frame = new BitmapData(1, 1, true, color)) => {
    const trail = new Afterimage({ count: 1, interval: 1, alpha: 1, falloff: 0, ...options });
    trail.record(0, frame, at(10));
    return trail;
  };

  it('tint multiplies, and a silhouette keeps only the shape', () => {
    expect(ghosts(single({ tint: 0x00ffff }), 0)).toEqual({ 10: 0xff008000 });
    expect(ghosts(single({ tint: 0x00ffff, silhouette: true }, 0x80ff0000), 0)).toEqual({
      10: 0x8000ffff,
    });
  });

  it('a ramp runs from birth to death', () => {
    const trail = single({ ramp: [0xff0000, 0x00ff00, 0x0000ff], silhouette: true });
    expect([0, 0.5, 1, 1.5].map((seconds) => ghosts(trail, seconds)[10])).toEqual([
      0xffff0000, 0xff808000, 0xff00ff00, 0xff008080,
    ]);
  });

  it('falloff bends the fade', () => {
    expect(ghosts(single({ falloff: 2 }), 1)[10] >>> 24).toBe(64);
  });

  it('endScale shrinks about the centre, and offset moves', () => {
    const trail = single({ endScale: 0, offset: { x: 5, y: 0 } }, 0, new BitmapData(8, 1));
    expect(places(trail, 1)).toEqual([17, 18, 19, 20]);
  });

  it('additive ghosts brighten', () => {
    expect(
      show(single({ blendMode: 'add' }, 0xff102030), 0, { backdrop: 0xff404040 }).getPixel32(10, 0),
    ).toBe(0xff506070);
  });

  it('are as they were', async () => {
    const frame = BitmapData.fromPixels(flag(24, 18));
    const trail = new Afterimage({
      interval: 0.11,
      alpha: 0.9,
      ramp: [0x40e0ff, 0xff40c0],
      silhouette: true,
      endScale: 0.4,
      smoothing: true,
    });
    play(trail, { until: 1, pose: spin, frame: () => frame });
    await expectGolden(
      'afterimage-spin',
      show(trail, 1, { width: 150, height: 60, backdrop: 0xff101018 }).toPixels(),
    );
  });
});

it('refuses bad input by name, and stays usable', () => {
  const trail = new Afterimage();
  expect(() => new Afterimage({ interval: 0 })).toThrow(/"interval".*but is 0/);
  expect(() => trail.record(Number.NaN, white)).toThrow(/seconds/);
  expect(() => trail.record(0, { width: Number.NaN, height: 1 })).toThrow(/pivot.x.*finite/);
  expect(() => trail.record(0, white, at(Number.NaN))).toThrow(/matrix.*finite/);
  expect(() => trail.record(0, white, { x: 1, y: 2 })).toThrow(TypeError);
  const frame = white.clone();
  trail.record(0, frame);
  expect(places(trail, 0)).toEqual([0]);
  frame.dispose();
  expect(() => show(trail, 0)).toThrow(/recorded frame has been disposed/);
});
