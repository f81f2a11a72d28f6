import { Matrix, Morph, type PointLike } from 'blitfx';
import { scaleSize } from '../../src/bake/fit.js';
import { type MorphSchedule, morphStateAt } from '../../src/bake/morph/schedule.js';
import { frameIndexAt } from '../../src/bake/timing.js';
import { nightSky } from '../art/backdrops.js';
import { drawFoxFace, drawLotus } from '../art/emblems.js';
import { wrap } from '../art/paint.js';
import { type Clip, createClip, durationOf, fitClip } from '../pictures/clip.js';
import type { Options } from '../settings/options.js';
import { centredAt, DESIGN_SIZE, type Demo } from './demo.js';
import { artScale, createBackdropDrawer } from './layout.js';

const REST_SECONDS = 0.35;
const FLIGHT_SECONDS = 2.3;
const ONE_WAY: MorphSchedule = {
  transitionCount: 1,
  transitionSeconds: FLIGHT_SECONDS,
  holdSeconds: 2 * REST_SECONDS,
  startSeconds: REST_SECONDS,
  endSeconds: REST_SECONDS + FLIGHT_SECONDS,
};
const SLOT_BOUNDS = { width: 480, height: 320 };
/** One transparent pixel, which is the other end of a dissolve or an assemble. */
const EMPTY_CLIP = createClip([{ width: 1, height: 1, data: new Uint8ClampedArray(4) }]);

interface TimelineState {
  progress: number;
  /**
   * Set while an animated clip plays at one end of the morph. `seconds` is the time in the clip.
   */
  playing?: { clip: Clip; end: 0 | 1; seconds: number };
}

/**
 * Lays out the loop: a morph from `from` to `to`, then back again if `returns` is set, with a rest
 * at each end. An animated clip plays through once during the rest at its end.
 */
function createTimeline(
  from: Clip,
  to: Clip,
  returns: boolean,
): { seconds: number; at(seconds: number): TimelineState } {
  const oneWaySeconds = FLIGHT_SECONDS + 2 * REST_SECONDS;
  const arrival = durationOf(from) + oneWaySeconds;
  const departure = arrival + durationOf(to);
  const loop = departure + (returns ? oneWaySeconds : 0);
  const progressAt = (seconds: number): number => morphStateAt(ONE_WAY, seconds).progress;
  return {
    seconds: loop,
    at(time) {
      const seconds = time === loop ? time : wrap(time, loop);
      if (seconds < durationOf(from))
        return { progress: 0, playing: { clip: from, end: 0, seconds } };
      if (seconds < arrival) return { progress: progressAt(seconds - durationOf(from)) };
      if (seconds >= departure) return { progress: 1 - progressAt(seconds - departure) };
      return { progress: 1, playing: { clip: to, end: 1, seconds: seconds - arrival } };
    },
  };
}

export const morph: Demo = {
  title: 'Morph',
  summary:
    'One image flows away as light and ink, and gathers as another. Stir it with the pointer.',
  lengthOptions: ['scatter', 'particleSize', 'pointerRadius'],
  presets: {
    Stardust: { scatter: 170 },
    Dust: { preset: 'dust' },
    Embers: { preset: 'embers', scatter: 170 },
    Burst: { scatter: 170, shape: 'burst', sweep: 'outward', stagger: 0.25 },
    Beads: { scatter: 170, particleSize: 6 },
    Sandstorm: { scatter: 260, shape: 'wind', sweep: 'left', windAngle: -12 },
    Galaxy: { scatter: 150, shape: 'swirl', stagger: 0.5, sweep: 'inward' },
    Tiles: {
      preset: 'classic',
      particleSize: 10,
      scatter: 130,
      sweep: 'down',
      easing: 'back',
      shrink: 0.3,
    },
    'By colour': { scatter: 30, stagger: 0.5, pairing: 'color', colorBlend: 'late' },
    Melt: { scatter: 0, stagger: 0 },
    Classic: { preset: 'classic', scatter: 170 },
  },
  slots: [
    { label: 'From', file: 'from.png', bounds: SLOT_BOUNDS },
    { label: 'To', file: 'to.png', bounds: SLOT_BOUNDS },
  ],
  featured: ['scatter', 'shape', 'sweep', 'glow'],
  sliders: {
    seed: [0, 100],
    fromAt: [-300, 300],
    toAt: [-300, 300],
    particleSize: [1, 32],
    maxParticles: [100, 200_000],
    scatter: [0, 600],
    windAngle: [-180, 180],
    pointerRadius: [10, 300],
  },
  createScene(options, { size = DESIGN_SIZE, backdrop, mode, clips }) {
    const scale = artScale(size);
    const side = (length: number): number => Math.ceil(length * scale);
    const builtIn = [() => drawFoxFace(side(300)), () => drawLotus(side(320))];
    const [first, second = EMPTY_CLIP] = builtIn.slice(0, mode ? 1 : 2).map((draw, i) => {
      const visitorClip = clips[i];
      return visitorClip
        ? fitClip(visitorClip, scaleSize(SLOT_BOUNDS, scale))
        : createClip([draw()]);
    });
    const [from, to] = mode === 'assemble' ? [second, first] : [first, second];
    const model = new Morph(from.frames[0], to.frames[0], options);
    const { seconds, at } = createTimeline(from, to, !mode);
    const view = centredAt(from, size.width / 2, size.height / 2);
    const endMatrices = [model.options.fromAt, model.options.toAt].map(
      ({ x, y }: PointLike) => new Matrix(1, 0, 0, 1, view.tx + x, view.ty + y),
    );
    const layout = { size, backdrop };
    return {
      ...layout,
      seconds,
      posterTime: durationOf(from) + (mode === 'assemble' ? 1.7 : 1.04),
      holdSeconds: ONE_WAY.holdSeconds,
      inputs: (mode ? [first] : [from, to]).map(({ frames }) => frames[0]),
      computedOptions: model.options as Options,
      note: `${model.count.toLocaleString('en')} particles`,
      isResting: (time) => Number.isInteger(at(time).progress),
      after(painter) {
        const [drawBackdrop, draw] = [
          createBackdropDrawer(painter, layout, nightSky),
          painter.morph(model),
        ];
        return (time) => {
          const { progress, playing } = at(time);
          drawBackdrop();
          if (!playing) return draw(progress, view);
          const { clip, end } = playing;
          painter.drawOnce(
            clip.frames[frameIndexAt(clip.endTimes, playing.seconds)],
            endMatrices[end],
          );
        };
      },
      before(painter) {
        const drawBackdrop = createBackdropDrawer(painter, layout, nightSky);
        const images = [from, to].map(({ frames }) => painter.upload(frames[0]));
        return (time) => {
          const { progress } = at(time);
          drawBackdrop();
          painter.draw(images[0], endMatrices[0], { alpha: 1 - progress });
          painter.draw(images[1], endMatrices[1], { alpha: progress });
        };
      },
      setPointer(position) {
        model.pointer = position && { x: position.x - view.tx, y: position.y - view.ty };
      },
    };
  },
};
