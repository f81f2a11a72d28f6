// The same work at one, three and ten times the size.
import { Afterimage, Crt, drawAfterimage, drawCrt, drawMorph, Matrix, Morph } from 'blitfx';
import { blob, opaque } from '../art.js';
import { residualTrail } from './trails.js';

export const FACTORS = [1, 3, 10];

const row = (name, contenderAt) => ({
  name,
  create: (studio) =>
    Object.fromEntries(
      FACTORS.map((factor) => [`${factor}×`, { run: contenderAt(studio, factor) }]),
    ),
});
const sides = (width, height, factor) =>
  [width, height].map((side) => Math.round(side * Math.sqrt(factor)));

const crtRow = (preset, enlargement) =>
  row(`CRT, \`${preset}\`: pixels, from 1920×1080`, (studio, factor) => {
    const [width, height] = sides(1920 / enlargement, 1080 / enlargement, factor);
    const source = studio.bitmap(opaque(width, height));
    const [target, crt] = [
      studio.screen(width * enlargement, height * enlargement),
      new Crt({ preset }),
    ];
    return () => drawCrt(target, source, crt, 0.07);
  });

export const GROWTH_ROWS = [
  crtRow('classic', 1),
  crtRow('arcade', 3),
  row('Morph: particles, from 250,000', (studio, factor) => {
    const size = sides(500, 500, factor);
    const morph = new Morph(opaque(...size), opaque(...size, 2), {
      preset: 'classic',
      particleSize: 1,
      fromAt: { x: size[0] / 2, y: size[1] / 2 },
    });
    const target = studio.screen(size[0] * 2, size[1] * 2);
    return () => drawMorph(target, morph, 0.5);
  }),
  row(
    'Residual surface: ghosts, from 25',
    (studio, factor) => residualTrail(studio, opaque(64, 96), 25 * factor).run,
  ),
  row('Afterimage: ghosts, from 100', (studio, factor) => {
    const [sprite, target] = [studio.bitmap(blob(64, 96)), studio.screen()];
    const trail = new Afterimage({ count: 100 * factor, interval: 1 });
    for (let tick = 0; tick <= 1000; tick++)
      trail.record(tick, sprite, new Matrix(1, 0, 0, 1, (tick * 10) % 1850, tick % 980));
    return () => drawAfterimage(target, trail, 1000);
  }),
];
