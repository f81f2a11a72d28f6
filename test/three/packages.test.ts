// blitfx/three with the packages that people use three.js through.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { samplesIn } from '../../scripts/docs-samples.js';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';

const FOLDER = 'test-results/three-packages';
const near = (...levels) => levels.map((level) => expect.closeTo(level, -0.7));
const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const GREY_BLUE = near(64, 96, 128, 255);

describeWith('chromium', 'three.js through other packages', () => {
  const open = useChromium();
  const errors = [];
  let page;
  beforeAll(async () => {
    const { code } = samplesIn('jsx').find(({ name }) => name.startsWith('docs/three.md'));
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${FOLDER}/manual.jsx`, code);
    await build({
      entryPoints: ['test/three/packages.jsx'],
      alias: { manual: `./${FOLDER}/manual.jsx` },
      bundle: true,
      format: 'esm',
      jsx: 'automatic',
      outdir: FOLDER,
    });
    page = await open();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.evaluate(
      async (path) => Object.assign(globalThis, await load(path)) && 0,
      `/${FOLDER}/packages.js`,
    );
  });
  const show = (...args) => page.evaluate((args) => globalThis.show(...args), args);
  const settled = (read, argument) =>
    expect.poll(() => page.evaluate(read, argument), { timeout: 60_000 });
  const color = (share = 0.5) => settled((share) => colorAt(share), share);

  it.each([
    [false, false],
    [false, true],
    [true, true],
  ])('keeps colours in the composer of postprocessing: float %s, effect %s', async (...args) => {
    const colors = await page.evaluate((args) => compose(...args), args);
    expect(colors).toEqual([GREY_BLUE, near(200, 100, 50, 255)]);
  });

  it.each([
    ['logo', BLUE],
    ['morph', BLUE],
    ['mortal', CLEAR],
  ])('plays on demand under StrictMode, and then rests: %s', async (name, end) => {
    await show(name, false, 'demand');
    await color().toEqual(RED);
    await settled(() => isIdle()).toBe(true);
    await color().toEqual(RED);
    await show(name, true, 'demand');
    await color().toEqual(end);
    await settled(() => isIdle()).toBe(true);
    await color().toEqual(end);
    expect(errors).toEqual([]);
  });

  it.each(['ghosts', 'smear'])('leaves a trail that then fades: %s', async (name) => {
    await show(name, false, name === 'ghosts' ? 'demand' : 'always');
    await color().toEqual(RED);
    await page.evaluate(() => {
      globalThis.alphas = new Set();
      const watch = () => alphas.add(colorAt(0.5)[3]).has(0) || nextFrame(watch);
      watch();
    });
    await show(name, true, name === 'ghosts' ? 'demand' : 'always');
    await settled(() => alphas.has(0)).toBe(true);
    expect(await page.evaluate(() => alphas.size)).toBeGreaterThan(2);
  });

  it.each(['alone', 'postprocessing'])('shows a CRT until it is unmounted: %s', async (name) => {
    await show(name, false, 'always');
    await settled(() => [colorAt(0), colorAt(0.5)[2] > 60]).toEqual([[0, 0, 0, 255], true]);
    await show(name, true, 'always');
    await color(0).toEqual(GREY_BLUE);
    expect(errors).toEqual([]);
  });

  it("encodes only once inside drei's Effects, from the first frame", async () => {
    await show('drei', false, 'demand');
    // The classic preset dims each channel by up to a fifth. Encoding twice would give 139.
    await settled(() => colorAt(0.5)[3]).toBe(255);
    await settled(() => isIdle()).toBe(true);
    const [red] = await page.evaluate(() => colorAt(0.5));
    expect([red >= 50, red <= 65, errors]).toEqual([true, true, []]);
  });
});
