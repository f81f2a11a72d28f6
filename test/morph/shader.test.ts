import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { MORPH_UNIFORM_VECTORS, packMorphUniforms } from '../../src/effects/morph/gpu.js';
import { BitmapData, drawMorph, Matrix, Morph } from '../../src/index.js';
import { useChromium } from '../support/browser.js';
import { flag, paint, speckle, storedBytes } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';

const [WIDTH, HEIGHT] = [128, 112];
const IMAGES = {
  flag: flag(45, 37),
  photo: paint(34, 40, (x, y) => [x * 5, y * 4, (x * y) % 256, 255]),
  speckle: speckle(33, 30, 4),
  clear: paint(4, 4, () => [0, 0, 0, 0]),
};
const MOVED = [1, 0, 0, 1, 30.5, 28.25];
const TURNED = [1.2, 0.5, -0.5, 1.2, 42, 12];
const CASES = {
  defaults: { images: ['flag', 'photo'], matrix: MOVED },
  straight: { images: ['speckle', 'photo'], options: { scatter: 0, stagger: 0 }, matrix: MOVED },
  blocks: { images: ['speckle', 'flag'], options: { particleSize: 5 }, matrix: MOVED },
  enlarged: { images: ['flag', 'speckle'], matrix: [1.5, 0, 0, 1.5, 18, 20] },
  reduced: {
    images: ['photo', 'flag'],
    options: { particleSize: 2 },
    matrix: [0.75, 0, 0, -0.75, 40, 80],
  },
  turned: { images: ['photo', 'flag'], options: { shape: 'swirl', fade: 0.6 }, matrix: TURNED },
  'turned blocks': {
    images: ['flag', 'photo'],
    options: { particleSize: 3, easing: 'back', toAt: { x: 9.3, y: -4.6 }, colorBlend: 'late' },
    matrix: TURNED,
  },
  pointer: { images: ['photo', 'flag'], pointer: { x: 20, y: 25, strength: 0.8 }, matrix: MOVED },
  chain: {
    images: ['clear', 'flag', 'photo', 'clear'],
    options: { shape: 'wind', sweep: 'left', pairing: 'color' },
    matrix: MOVED,
  },
};
const PROGRESSES = [0, 0.08, 0.25, 0.5, 0.61, 0.85, 1];

function drawOnCpu({ images, options, pointer, matrix }, progress) {
  const [from, ...rest] = images.map((name) => IMAGES[name]);
  const morph = Object.assign(new Morph(from, rest, options), { pointer });
  const target = new BitmapData(WIDTH, HEIGHT, true, 0);
  drawMorph(target, morph, progress, new Matrix(...matrix));
  return storedBytes(target);
}

async function drawOnGpu({ images, options, pointer, matrix, progresses }) {
  const { Matrix, Morph } = hosts;
  const [from, ...rest] = images;
  const morph = Object.assign(new Morph(from, rest, options), { pointer });
  const frames = [];
  for (const progress of progresses)
    frames.push((await draw(morph, progress, new Matrix(...matrix))).slice());
  return frames;
}

/** Over the pixels that either picture touches, so that empty space cannot hide an error. */
function compare(actual, expected) {
  let [touched, total, outliers, worst] = [0, 0, 0, 0];
  for (let at = 0; at < expected.length; at += 4) {
    if (actual[at + 3] === 0 && expected[at + 3] === 0) continue;
    const errors = [0, 1, 2, 3].map((c) => Math.abs(actual[at + c] - expected[at + c]));
    touched++;
    total += errors.reduce((sum, error) => sum + error) / 4;
    if (Math.max(...errors) > 4) outliers++;
    worst = Math.max(worst, ...errors);
  }
  return { mean: total / Math.max(touched, 1), outliers: outliers / Math.max(touched, 1), worst };
}

describeWith('chromium', "the morph's shaders", () => {
  const open = useChromium(['--enable-unsafe-webgpu']);
  describe.each(['webgl', 'webgl2', 'webgpu'])('in %s', (kind) => {
    let page;
    beforeAll(async () => {
      page = await open();
      const entryPoints = ['test/morph/gpu-hosts.js'];
      const bundle = await build({ entryPoints, bundle: true, globalName: 'hosts', write: false });
      await page.addScriptTag({ content: bundle.outputFiles[0].text });
      const start = async (args) => {
        globalThis.draw = await hosts.createHost(...args);
      };
      await page.evaluate(start, [kind, WIDTH, HEIGHT]);
    });

    it.each(Object.entries(CASES))('draw what the CPU draws: %s', async (name, scene) => {
      const images = scene.images.map((name) => IMAGES[name]);
      const frames = await page.evaluate(drawOnGpu, { ...scene, images, progresses: PROGRESSES });
      for (const [i, progress] of PROGRESSES.entries()) {
        const { mean, outliers, worst } = compare(frames[i], drawOnCpu(scene, progress));
        if (process.env.V)
          console.log(kind, name, progress, mean.toFixed(3), outliers.toFixed(4), worst);
        expect(mean, `mean error at ${progress}`).toBeLessThan(1);
        expect(outliers, `share over 4 levels at ${progress}`).toBeLessThan(0.01);
        // Under a turn, single precision settles a few near ties the other way.
        const isExact = progress % 1 === 0 && scene.matrix !== TURNED && !scene.pointer;
        if (isExact) expect(worst, `worst error at ${progress}`).toBe(0);
      }
    });
  });
});

it('packMorphUniforms names the leg to draw, or none', () => {
  const out = new Float32Array(MORPH_UNIFORM_VECTORS * 4);
  const morph = new Morph(IMAGES.flag, [IMAGES.clear, IMAGES.clear, IMAGES.photo]);
  expect(
    [0, 0.5, 0.7, 1].map((progress) => packMorphUniforms(out, morph, progress, new Matrix())),
  ).toEqual([0, -1, 2, 2]);
  expect(packMorphUniforms(out, morph, 0, new Matrix(0, 0, 0, 0))).toBe(-1);
});
