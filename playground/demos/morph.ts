import { Matrix, Morph, type PointLike } from 'blitfx';
import { nightSky } from '../art/backdrops.js';
import { drawFoxFace, drawLotus } from '../art/emblems.js';
import { clamp, once, wrap } from '../art/paint.js';
import type { Options } from '../settings/options.js';
import { centredAt, type Demo, STAGE } from './demo.js';

const SECONDS = 6;
const REST = 0.35;
const ROOM = { width: 480, height: 320 };

const face = once(() => drawFoxFace(300));
const lotus = once(() => drawLotus(320));

/** There and back, with a rest at each end. */
function progressAt(seconds: number): number {
  const half = SECONDS / 2;
  return clamp((half - Math.abs(wrap(seconds, SECONDS) - half) - REST) / (half - 2 * REST));
}

export const morph: Demo = {
  title: 'Morph',
  summary: 'One image bursts into its pixels and gathers as another. Stir it with the pointer.',
  seconds: SECONDS,
  poster: 1.04,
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
    { label: 'From', file: 'from.png', room: ROOM, builtIn: face },
    { label: 'To', file: 'to.png', room: ROOM, builtIn: lotus },
  ],
  folders: {
    Grains: ['roundness', 'variation', 'streaks', 'glints', 'glow', 'heat'],
    'Placement and limits': ['fromAt', 'toAt', 'maxParticles', 'pointerRadius'],
  },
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
  createScene(options, [from = face(), to = lotus()]) {
    const model = new Morph(from, to, options);
    const view = centredAt(from, STAGE.width / 2, STAGE.height / 2);
    const placed = ({ x, y }: PointLike): Matrix =>
      new Matrix(1, 0, 0, 1, view.tx + x, view.ty + y);
    return {
      size: STAGE,
      workedOut: model.options as Options,
      remark: `${model.count.toLocaleString('en')} particles`,
      after(painter) {
        const [backdrop, draw] = [painter.upload(nightSky()), painter.morph(model)];
        return (seconds) => {
          painter.draw(backdrop);
          draw(progressAt(seconds), view);
        };
      },
      before(painter) {
        const [backdrop, first, last] = [nightSky(), from, to].map((image) =>
          painter.upload(image),
        );
        return (seconds) => {
          painter.draw(backdrop);
          painter.draw(first, placed(model.options.fromAt), { alpha: 1 - progressAt(seconds) });
          painter.draw(last, placed(model.options.toAt), { alpha: progressAt(seconds) });
        };
      },
      point(at) {
        model.pointer = at && { x: at.x - view.tx, y: at.y - view.ty };
      },
    };
  },
};
