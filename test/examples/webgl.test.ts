import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openHost } from '../conformance/harness.js';
import { useChromium } from '../support/browser.js';
import { itIfLong } from '../support/long.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page: `fly` plays frames of 0.1 s, and gives the mean colour of a part of the last. */
function takeControl() {
  let next;
  let now = 0;
  globalThis.requestAnimationFrame = (callback) => {
    next = callback;
  };
  globalThis.fly = (frames, [x, y, width, height]) => {
    const canvas = document.querySelector('canvas');
    // The game's own size, since a software GPU takes long over a large CRT.
    canvas.width = 320;
    canvas.height = 180;
    for (let left = frames; left > 0; left--) {
      now += 100;
      next(now);
    }
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    copy.drawImage(canvas, -x, -y);
    const { data } = copy.getImageData(0, 0, width, height);
    const total = (channel) => data.reduce((sum, level, i) => sum + (i % 4 === channel) * level, 0);
    const [red, green, blue] = [0, 1, 2].map((channel) => total(channel) / (width * height));
    return { red, green, blue };
  };
}

describeWith('chromium', 'the WebGL example', () => {
  const open = useChromium();

  itIfLong('flies a ship that leaves trails, morphs its logo and switches its CRT', async () => {
    const page = await open();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.on(
      'console',
      (message) => /INVALID|RENDER WARNING/.test(message.text()) && faults.push(message.text()),
    );
    await page.addInitScript(takeControl);
    await page.goto(`${page.url()}examples/webgl/index.html`);
    await page.evaluate(() => load('/examples/webgl/game.js'));
    const fly = (frames, area) =>
      page.evaluate(([frames, area]) => fly(frames, area), [frames, area]);

    const corner = [0, 178, 2, 2];
    expect((await fly(1, corner)).blue).toBeLessThan(10);
    await page.keyboard.press('c');
    expect((await fly(3, corner)).blue).toBeGreaterThan(30);

    const wake = [90, 0, 36, 16];
    const sky = await fly(1, wake);
    await page.keyboard.down('ArrowUp');
    expect((await fly(12, wake)).green).toBeGreaterThan(sky.green + 15);

    const logo = [216, 64, 40, 20];
    const bolt = await fly(1, logo);
    await page.keyboard.press('Space');
    const planet = await fly(26, logo);
    expect(bolt.red).toBeGreaterThan(bolt.blue + 40);
    expect(planet.blue).toBeGreaterThan(planet.red + 40);
    expect(faults).toEqual([]);
  });

  it('runs the samples in the manual', async () => {
    const [renderers, overlay] = [
      ...readFileSync('docs/webgl.md', 'utf8').matchAll(/```js\n(.*?)```/gs),
    ].map(([, code]) =>
      code.replace(
        /^import ([^;]*) from 'blitfx(.*)';$/gm,
        (_, names, host) =>
          `const ${names} = await load('/dist${host && '/hosts'}${host}/index.js');`,
      ),
    );
    const page = await openHost(open, 'webgl');
    const drawn = await page.evaluate(`(async () => {
      const screens = new Screens(96, 64);
      const { canvas } = screens.gl;
      const { sunset: backdrop, flag: hero, banner: first, speckle: second } = art;
      document.body.append(canvas);
      ${renderers}
      for (let tick = 0; tick < 9; tick++) draw(tick / 20, 0.05);
      return new Set(screens.read().data).size;
    })()`);
    expect(drawn).toBeGreaterThan(200);
    await page.evaluate(`(async () => { ${overlay} })()`);
    expect(await page.locator('canvas').count()).toBe(2);
  });
});
