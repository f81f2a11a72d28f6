import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { useChromium, watchComplaints } from '../support/browser.js';
import { itIfLong } from '../support/long.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page: `pass` runs the waiting animation frames, a tenth of a second apart. */
function takeOverTime() {
  let now = 0;
  const waiting = [];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.pass = async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 100;
      for (const callback of waiting.splice(0)) callback(now);
      await Promise.resolve();
    }
  };
}

describeWith('chromium', 'the three.js examples', () => {
  const open = useChromium();

  itIfLong('plays a dash, a kill, a morph, hits, a death and a return', async () => {
    const page = await open();
    const complaints = watchComplaints(page);
    await page.addInitScript(takeOverTime);
    await page.goto(`${page.url()}examples/three/index.html`);
    await page.evaluate(async () => {
      globalThis.game = await load('/examples/three/game.js');
      // The rules do not depend on the picture, so a software GPU is spared most of it.
      game.renderer.setSize(96, 54, false);
      game.composer.setSize(96, 54);
      game.renderer.shadowMap.enabled = false;
      await pass(14);
    });
    await page.keyboard.down('ArrowRight');
    await page.evaluate(() => pass(1));
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('Space');
    await page.keyboard.press('m');
    await page.evaluate(() => pass(3));
    expect(await page.evaluate(() => game.trail.afterimage.countAt(game.trail.time))).toBe(6);
    expect(await page.textContent('output')).toBe('Lives 3, drones 1');
    const story = await page.evaluate(async () => {
      await pass(13);
      const { hero, state, drones } = game;
      const story = [hero.children.map(({ visible }) => visible)];
      state.lives = 1;
      [...drones][0].position.copy(hero.position);
      for (const frames of [1, 32]) {
        await pass(frames);
        story.push([state.lives, hero.visible]);
      }
      return story;
    });
    expect(story).toEqual([
      [false, true],
      [0, false],
      [3, true],
    ]);
    await page.close();
    expect(complaints).toEqual([]);
  });

  itIfLong('dissolves the drone of the React scene at a click', async () => {
    const folder = 'test-results/react-three-fiber';
    const entryPoints = ['examples/react-three-fiber/main.jsx'];
    await build({ entryPoints, bundle: true, format: 'esm', jsx: 'automatic', outdir: folder });
    const html =
      '<main style="width: 160px; height: 90px"></main><script type="module" src="main.js"></script>';
    writeFileSync(`${folder}/index.html`, `<!doctype html><body style="margin: 0">${html}`);
    const page = await open();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.addInitScript(takeOverTime);
    await page.goto(`${page.url()}${folder}/index.html`);
    const countRed = () =>
      page.evaluate(async () => {
        await pass(1);
        const context = new OffscreenCanvas(160, 90).getContext('2d');
        context.drawImage(document.querySelector('canvas') ?? context.canvas, 0, 0);
        const { data } = context.getImageData(38, 38, 22, 22);
        return data.filter((red, at) => at % 4 === 0 && red > 140 && data[at + 1] < 70).length;
      });
    await expect.poll(countRed, { timeout: 60_000 }).toBeGreaterThan(15);
    await page.mouse.click(49, 49);
    await page.evaluate(() => pass(12));
    expect(await countRed()).toBeLessThan(5);
    await page.close();
    expect(errors).toEqual([]);
  });
});
