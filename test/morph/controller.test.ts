import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MorphController } from '../../src/effects/morph/controller.js';
import { MorphFrame, setMorphFrame } from '../../src/effects/morph/model/frame.js';
import { Matrix, Morph } from '../../src/index.js';
import { expectSameBytes, flag } from '../support/pictures.js';
import { frameOf, image, options, solid } from './support.js';

const IMAGES = [flag(12, 9), solid(5, 5)];
const controllerOf = (given = {}, host = {}, read = { images: IMAGES }) =>
  new MorphController('A morph', () => read, given, host);

describe('playing', () => {
  it.each([30, 60, 144])('arrives on time at %i frames a second', async (rate) => {
    const arrivals = [];
    const morph = controllerOf({}, { onArrive: (progress) => arrivals.push(progress) });
    const played = morph.play();
    for (let frame = 1; frame < 2 * rate; frame++) morph.advance(1 / rate);
    expect([morph.playing, arrivals]).toEqual([true, []]);
    morph.advance(1 / rate);
    expect([await played, morph.progress, arrivals]).toEqual([true, 1, [1]]);
  });

  it('lets onComplete play again without end, even with no duration', () => {
    const morph = controllerOf({ duration: 0 });
    let arrivals = 0;
    morph.onComplete = (progress) => {
      arrivals++;
      morph.play(1 - progress);
    };
    morph.play();
    for (let frame = 0; frame < 5; frame++) morph.tick(1 / 60);
    expect(arrivals).toBe(5);
  });
});

describe('set', () => {
  it('gives the frames of a model made with all the options, chains and all', () => {
    const chain = fc.array(image, { minLength: 2, maxLength: 3 });
    fc.assert(
      fc.property(chain, options, options, (images, first, changes) => {
        const live = controllerOf(first, {}, { images }).set(changes);
        const made = new Morph(images[0], images.slice(1), { ...first, ...changes });
        expect(live.morph.options).toEqual(made.options);
        for (const progress of [0, 0.4, 1])
          expectSameBytes(...[live.morph, made].map((m) => frameOf(m, progress, 48, 40).data), 48);
      }),
    );
  });

  it('keeps the particles for a change of flight or of time', () => {
    const live = controllerOf();
    const { particles } = live.morph.legs[0];
    live.set({ stagger: 0.9, fade: 0.5 }).set({ duration: 5 });
    expect(live.morph.legs[0].particles).toBe(particles);
    expect(live.options).toMatchObject({ stagger: 0.9, duration: 5 });
  });

  it('leaves a model that others share as it was', () => {
    const shared = new Morph(...IMAGES, { seed: 3 });
    const before = frameOf(shared, 0.5, 24, 24).data;
    const live = new MorphController('A morph', shared, {}, {})
      .set({ fade: 1 })
      .set({ scatter: 2 });
    expect(live.options).toMatchObject({ seed: 3, fade: 1, scatter: 2 });
    expectSameBytes(frameOf(shared, 0.5, 24, 24).data, before);
  });

  it("speaks in the host's units, where pictures are dense", () => {
    const live = controllerOf({ scatter: 10 }, {}, { images: IMAGES, density: 2 }).set({
      scatter: 7,
    });
    expect([live.options.scatter, live.morph.options.scatter]).toEqual([7, 14]);
  });

  it('changes nothing if the host cannot take the new model', () => {
    const prepare = ({ options }) => {
      if (options.seed === 1) throw new RangeError('too large');
    };
    const live = controllerOf({}, { prepare });
    const { morph, options } = live;
    expect(() => live.set({ seed: 1, duration: 9 })).toThrow('too large');
    expect([live.morph, live.set({}).options]).toEqual([morph, options]);
  });

  it("lists the model's options and the host's in an error", () => {
    expect(() => controllerOf({ time: 1 })).toThrow(/no option "time".*sweep.*duration/);
  });
});

it('names the leg to draw, and none under a matrix that flattens it', () => {
  const clear = solid(4, 4, [0, 0, 0, 0]);
  const morph = new Morph(IMAGES[0], [clear, clear, IMAGES[1]]);
  const frame = new MorphFrame();
  const legAt = (progress) => setMorphFrame(frame, morph, progress, new Matrix()) && frame.leg;
  expect([0, 0.5, 0.7, 1].map(legAt)).toEqual([0, 1, 2, 2]);
  expect(setMorphFrame(frame, morph, 0, new Matrix(0, 0, 0, 0))).toBe(false);
});

it('keeps its particles when it is given its own options back, at any density', () => {
  const morph = controllerOf({}, {}, { images: IMAGES, density: 2 });
  const { count } = morph.morph;
  expect(morph.set({ ...morph.options, duration: 1 }).morph.count).toBe(count);
  expect(morph.set({ particleSize: 2 }).morph.options.particleSize).toBe(4);
});
