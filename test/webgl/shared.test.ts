import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Matrix } from '../../src/core/math/matrix.js';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { drawMorphFrame } from '../../src/core/playback/morph-frame.js';
import { PLAY_OPTIONS, Playhead } from '../../src/core/playback/playhead.js';
import { MORPH_OPTIONS } from '../../src/effects/morph/options.js';
import { RESIDUAL_OPTIONS } from '../../src/effects/residual/options.js';
import { ResidualWindow } from '../../src/effects/residual/window.js';
import { splitOptions } from '../../src/gpu/split-options.js';
import { measureDifference } from '../support/gpu.js';

const windowOf = (options = {}) =>
  new ResidualWindow(resolveOptions('', RESIDUAL_OPTIONS, options));

describe('the residual window', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });

  it('holds any view with a margin, in whole pixels', () => {
    const views = fc.tuple(between(0.3, 8), between(-4, 4), between(-1e9, 1e9), between(-1e9, 1e9));
    fc.assert(
      fc.property(views, ([zoom, angle, x, y]) => {
        const view = new Matrix(zoom, 0, 0, zoom, x, y);
        view.rotate(angle);
        const window = windowOf();
        window.follow(view, 640, 360, 8192);
        const { left, top, width, height } = window;
        expect([left, top, width / 2, height / 2].every(Number.isInteger)).toBe(true);
        view.invert();
        for (const corner of [0, 1, 2, 3]) {
          const at = view.transformPoint({ x: (corner % 2) * 640, y: (corner >> 1) * 360 });
          const gaps = [at.x - left, at.y - top, left + width - at.x, top + height - at.y];
          expect(Math.min(...gaps)).toBeGreaterThan(126);
        }
      }),
    );
  });

  it('stays within its memory and the largest texture, and shrinks only when empty', () => {
    const window = windowOf({ maxMemory: 16 });
    const sizeAt = (zoom, maxSide) => {
      window.follow(new Matrix(zoom, 0, 0, zoom), 640, 640, maxSide);
      window.commit(1);
      return [window.width, window.height];
    };
    expect(sizeAt(1, 512)).toEqual([512, 512]);
    expect(sizeAt(1e-9, 8192)).toEqual([1024, 1024]);
    expect(sizeAt(10, 8192)).toEqual([1024, 1024]);
    window.step(9);
    expect(sizeAt(10, 8192)).toEqual([320, 320]);
  });
});

describe('the playhead', () => {
  it.each([30, 60, 144])('arrives on time at %i frames a second', async (rate) => {
    const arrivals = [];
    const playhead = new Playhead(2, (progress) => arrivals.push(progress));
    const played = playhead.play();
    for (let frame = 1; frame < 2 * rate; frame++) playhead.advance(1 / rate);
    expect([playhead.playing, arrivals]).toEqual([true, []]);
    playhead.advance(1 / rate);
    expect([await played, playhead.progress, arrivals]).toEqual([true, 1, [1]]);
  });

  it('reverses from where it is, and reports an interruption', async () => {
    const playhead = new Playhead(2);
    const played = playhead.play();
    playhead.advance(1);
    const reversed = playhead.play(0);
    playhead.advance(0.5);
    expect(playhead.progress).toBe(0.25);
    playhead.seek(1.2);
    expect([await played, await reversed, playhead.progress]).toEqual([false, false, 1]);
    expect(() => playhead.play(2)).toThrow(RangeError);
  });
});

it('cross-fades between the two images of the leg under way', () => {
  const morph = { legs: [{}, {}], pointer: { x: 1, y: 2 } };
  const drawsAt = (progress) => {
    const draws = [];
    drawMorphFrame(morph, progress, null, true, (...draw) => draws.push([...draw, morph.pointer]));
    return draws;
  };
  expect(drawsAt(0.625)).toEqual([
    [0.5, 1, null],
    [1, 0.5, null],
  ]);
  expect(drawsAt(1)).toEqual([[1, 1, null]]);
  expect(morph.pointer).toEqual({ x: 1, y: 2 });
});

it("splits a model's options from a host's, and lists both in an error", () => {
  const split = (given) => splitOptions('A morph', MORPH_OPTIONS, PLAY_OPTIONS, given);
  const [model, host] = split({ sweep: 'up', duration: 3 });
  expect(model).toEqual({ sweep: 'up' });
  expect(host).toMatchObject({ duration: 3, respectReducedMotion: true });
  expect(() => split({ time: 1 })).toThrow(/no option "time".*sweep.*duration/);
});

it('measures a difference over the pixels that show', () => {
  const actual = { data: [0, 0, 0, 0, 10, 0, 0, 255, 0, 0, 0, 255] };
  const expected = { data: [0, 0, 0, 0, 2, 0, 0, 255, 0, 0, 0, 255] };
  expect(measureDifference(actual, expected, 4)).toEqual({
    shown: 2,
    mean: 1,
    outliers: 1,
    largest: 8,
  });
});
