import { Matrix, Morph, type PointLike } from 'blitfx';
import { nightSky } from '../art/backdrops.js';
import { drawFoxFace, drawLotus } from '../art/emblems.js';
import { clamp, wrap } from '../art/paint.js';
import { type Clip, clipOf, fitted, indexAt, lengthOf, scaledSize } from '../pictures/clip.js';
import type { Options } from '../settings/options.js';
import { centredAt, type Demo, STAGE } from './demo.js';
import { artScale, backdropOn } from './stage.js';

const REST = 0.35;
const FLIGHT = 2.3;
const ROOM = { width: 480, height: 320 };
const NOTHING = clipOf([{ width: 1, height: 1, data: new Uint8ClampedArray(4) }]);

interface Moment {
  progress: number;
  /** The clip that is playing through at one end, and how far it is. */
  playing?: { clip: Clip; end: 0 | 1; seconds: number };
}

/** There, and perhaps back, with a rest at each end. A picture that moves plays once in its rest. */
function timeline(
  from: Clip,
  to: Clip,
  returns: boolean,
): { seconds: number; at(seconds: number): Moment } {
  const leg = FLIGHT + 2 * REST;
  const arrival = lengthOf(from) + leg;
  const departure = arrival + lengthOf(to);
  const loop = departure + (returns ? leg : 0);
  const flown = (seconds: number): number => clamp((seconds - REST) / FLIGHT);
  return {
    seconds: loop,
    at(time) {
      const seconds = time === loop ? time : wrap(time, loop);
      if (seconds < lengthOf(from))
        return { progress: 0, playing: { clip: from, end: 0, seconds } };
      if (seconds < arrival) return { progress: flown(seconds - lengthOf(from)) };
      if (seconds >= departure) return { progress: 1 - flown(seconds - departure) };
      return { progress: 1, playing: { clip: to, end: 1, seconds: seconds - arrival } };
    },
  };
}

export const morph: Demo = {
  title: 'Morph',
  summary: 'One image bursts into its pixels and gathers as another. Stir it with the pointer.',
  lengths: ['scatter', 'particleSize', 'pointerRadius'],
  presets: {
    Stardust: { scatter: 170 },
    Dust: { preset: 'dust' },
    Embers: { preset: 'embers', scatter: 170 },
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
    { label: 'From', file: 'from.png', room: ROOM },
    { label: 'To', file: 'to.png', room: ROOM },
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
  createScene(options, { size = STAGE, backdrop, mode, clips }) {
    const scale = artScale(size);
    const side = (length: number): number => Math.ceil(length * scale);
    const builtIn = [() => drawFoxFace(side(300)), () => drawLotus(side(320))];
    const [first, second = NOTHING] = builtIn.slice(0, mode ? 1 : 2).map((draw, i) => {
      const own = clips[i];
      return own ? fitted(own, scaledSize(ROOM, scale)) : clipOf([draw()]);
    });
    const [from, to] = mode === 'assemble' ? [second, first] : [first, second];
    const model = new Morph(from.frames[0], to.frames[0], options);
    const { seconds, at } = timeline(from, to, !mode);
    const view = centredAt(from, size.width / 2, size.height / 2);
    const places = [model.options.fromAt, model.options.toAt].map(
      ({ x, y }: PointLike) => new Matrix(1, 0, 0, 1, view.tx + x, view.ty + y),
    );
    const set = { size, backdrop };
    return {
      ...set,
      seconds,
      poster: lengthOf(from) + (mode === 'assemble' ? 1.7 : 1.04),
      inputs: (mode ? [first] : [from, to]).map(({ frames }) => frames[0]),
      workedOut: model.options as Options,
      remark: `${model.count.toLocaleString('en')} particles`,
      isResting: (time) => Number.isInteger(at(time).progress),
      after(painter) {
        const [drawBackdrop, draw] = [backdropOn(painter, set, nightSky), painter.morph(model)];
        return (time) => {
          const { progress, playing } = at(time);
          drawBackdrop();
          if (!playing) return draw(progress, view);
          const { clip, end } = playing;
          painter.drawOnce(clip.frames[indexAt(clip, playing.seconds)], places[end]);
        };
      },
      before(painter) {
        const drawBackdrop = backdropOn(painter, set, nightSky);
        const images = [from, to].map(({ frames }) => painter.upload(frames[0]));
        return (time) => {
          const { progress } = at(time);
          drawBackdrop();
          painter.draw(images[0], places[0], { alpha: 1 - progress });
          painter.draw(images[1], places[1], { alpha: progress });
        };
      },
      point(where) {
        model.pointer = where && { x: where.x - view.tx, y: where.y - view.ty };
      },
    };
  },
};
