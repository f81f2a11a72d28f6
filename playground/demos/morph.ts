import { Matrix, Morph, type Pixels } from 'blitfx';
import { scaleSize } from '../../src/bake/fit.js';
import { arrangeImages } from '../../src/bake/morph/arrange.js';
import { type MorphPace, scheduleAlone, startsAtThumbnail } from '../../src/bake/morph/pace.js';
import { type MorphState, morphStateAt } from '../../src/bake/morph/schedule.js';
import { timingOf } from '../../src/bake/timing.js';
import { nightSky } from '../art/backdrops.js';
import { drawFoxFace, drawLotus } from '../art/emblems.js';
import { lazy, wrap } from '../art/paint.js';
import { fitClip } from '../pictures/clip.js';
import type { Options } from '../settings/options.js';
import { DESIGN_SIZE, type Demo, type Flags, fpsOf, type SceneSetup } from './demo.js';
import { artScale, createBackdropDrawer } from './layout.js';

const SLOT_BOUNDS = { width: 480, height: 320 };
/** Each pace gives a transition 2.3 seconds. A dissolve is the half of a reveal that leaves. */
const PACES: Record<string, MorphPace & { duration: number }> = {
  morph: { imageCount: 2, duration: 6, hold: 0.7 },
  assemble: { imageCount: 1, duration: 3, hold: 0.7, once: true },
  dissolve: { imageCount: 1, duration: 6, hold: 1.4 },
};

interface Timeline {
  seconds: number;
  /** The flags that give the command line the same timeline. */
  flags: Flags;
  /** Whether the transitions play in the opposite order, so that the loop starts on the image. */
  isReversed: boolean;
  at(seconds: number): MorphState;
}

function createTimeline({ mode, format }: SceneSetup): Timeline {
  const pace = { ...PACES[mode ?? 'morph'], extension: format === 'gif' ? '.gif' : '.mp4' };
  const timing = timingOf(pace.duration, fpsOf(format));
  const schedule = scheduleAlone(pace, timing);
  const isReversed = startsAtThumbnail(pace);
  const isHalf = mode === 'dissolve';
  const frameCount = isHalf ? timing.frameCount / 2 : timing.frameCount;
  const first = isHalf && !isReversed ? frameCount : 0;
  const seconds = frameCount / timing.fps;
  const { duration, hold, once } = pace;
  const frames = isHalf ? `${first}-${first + frameCount - 1}` : undefined;
  return {
    seconds,
    isReversed,
    flags: { duration, hold, once, frames },
    at: (time) =>
      morphStateAt(schedule, first / timing.fps + (time === seconds ? time : wrap(time, seconds))),
  };
}

function chooseImages({ size = DESIGN_SIZE, mode, clips }: SceneSetup): Pixels[] {
  const scale = artScale(size);
  const side = (length: number): number => Math.ceil(length * scale);
  const builtIn = [() => drawFoxFace(side(300)), () => drawLotus(side(320))];
  return builtIn.slice(0, mode ? 1 : 2).map((draw, i) => {
    const clip = clips[i];
    return clip ? fitClip(clip, scaleSize(SLOT_BOUNDS, scale)).frames[0] : draw();
  });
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
    { label: 'From', file: 'from.png', movingFile: 'still' },
    { label: 'To', file: 'to.png', movingFile: 'still' },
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
  createScene(options, setup) {
    const { size = DESIGN_SIZE, backdrop, mode, format } = setup;
    const images = chooseImages(setup);
    const { seconds, flags, isReversed, at } = createTimeline(setup);
    const { transitions } = arrangeImages(images, options, mode === 'assemble');
    if (isReversed) transitions.reverse();
    // A morph is slow to build, and a thumbnail or a dragged slider needs only the one on show.
    const models = transitions.map((transition) => lazy(() => new Morph(...transition)));
    const model = models[at(0).transitionIndex]();
    const [{ width, height }] = images;
    const [left, top] = [(size.width >> 1) - (width >> 1), (size.height >> 1) - (height >> 1)];
    const view = new Matrix(1, 0, 0, 1, left, top);
    const layout = { size, backdrop };
    const caveat =
      options.fromAt && 'The command centres the first picture, wherever --from-at puts it.';
    let pointer: Morph['pointer'] = null;
    return {
      ...layout,
      seconds,
      fps: fpsOf(format),
      playsOnce: mode === 'assemble',
      posterTime: { morph: 1.04, assemble: 1.35, dissolve: 1.39 }[mode ?? 'morph'],
      inputs: images,
      bake: { flags: { ...flags, scale: 1, cutout: 'none' }, caveat: caveat || undefined },
      computedOptions: model.options as Options,
      note: `${model.count.toLocaleString('en')} particles`,
      isResting: (time) => Number.isInteger(at(time).progress),
      after(painter) {
        const drawBackdrop = createBackdropDrawer(painter, layout, nightSky);
        const drawers = models.map((getModel) => lazy(() => painter.morph(getModel())));
        return {
          draw(time) {
            const { transitionIndex, progress } = at(time);
            const drawMorph = drawers[transitionIndex]();
            models[transitionIndex]().pointer = pointer;
            drawBackdrop();
            drawMorph(progress, view);
          },
        };
      },
      before(painter) {
        const drawBackdrop = createBackdropDrawer(painter, layout, nightSky);
        const ends = transitions.map(([from, to, { fromAt, toAt }]) =>
          [from, to].map((pixels, end) => {
            const { x = 0, y = 0 } = [fromAt, toAt][end] ?? {};
            return [painter.upload(pixels), new Matrix(1, 0, 0, 1, left + x, top + y)] as const;
          }),
        );
        return {
          draw(time) {
            const { transitionIndex, progress } = at(time);
            const [from, to] = ends[transitionIndex];
            drawBackdrop();
            painter.draw(...from, { alpha: 1 - progress });
            painter.draw(...to, { alpha: progress });
          },
        };
      },
      setPointer(position) {
        pointer = position && { x: position.x - left, y: position.y - top };
      },
    };
  },
};
