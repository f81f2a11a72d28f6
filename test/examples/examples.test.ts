import { readdirSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { useChromium } from '../support/browser.js';
import { itIfLong } from '../support/long.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page before the example: frames come when asked for, and chance is seeded. */
function takeControl() {
  const waiting = [];
  let now = 0;
  let seed = 1;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  globalThis.pass = (ticks) => {
    for (let left = ticks; left >= 0; left -= 15) {
      now += (Math.min(left, 15) * 1000) / 60;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
  /** The 0xRRGGBB colours of a part of the canvas. */
  globalThis.colors = (...area) => {
    const { data } = document
      .querySelector('canvas')
      .getContext('2d')
      .getImageData(...area);
    return Array.from(
      new Uint32Array(data.buffer),
      (_, i) => (data[i * 4] << 16) | (data[i * 4 + 1] << 8) | data[i * 4 + 2],
    );
  };
}

const green = (color) => (color >> 8) & 255;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describeWith('chromium', 'the examples', () => {
  const open = useChromium();

  async function openExample(name) {
    const page = await open();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.addInitScript(takeControl);
    await page.goto(`${page.url()}examples/${name}.html`);
    await page.evaluate(async (name) => {
      globalThis.example = await load(`/examples/${name}.js`);
      pass(0);
    }, name);
    const pass = (ticks) => page.evaluate((ticks) => pass(ticks), ticks);
    const hold = async (key, ticks) => {
      await page.keyboard.down(key);
      await pass(ticks);
      await page.keyboard.up(key);
    };
    return {
      page,
      pass,
      hold,
      colors: (...area) => page.evaluate((area) => colors(...area), area),
    };
  }

  it('are all on the index page', async () => {
    const page = await open('/examples/index.html');
    const links = await page.$$eval('a', (all) => all.map((link) => link.getAttribute('href')));
    const pages = readdirSync('examples', { recursive: true }).filter((name) =>
      name.endsWith('.html'),
    );
    expect([...links, 'index.html'].sort()).toEqual(pages.sort());
  });

  it('lines: a white line leads its fading ghosts, and low quality has hard edges', async () => {
    const { page, pass } = await openExample('lines');
    const palette = () => page.evaluate(() => [...new Set(colors(0, 0, 960, 540))]);
    await pass(2);
    expect((await palette()).length).toBeGreaterThan(20);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await pass(2);
    expect((await palette()).sort()).toEqual([0xffffff, 0x05040f].sort());
    await pass(16);
    expect((await palette()).length).toBeGreaterThanOrEqual(10);
  });

  itIfLong(
    'box: the arrows move it within the world, and Caps Lock drains its eight ghosts',
    async () => {
      const { page, pass, hold, colors } = await openExample('box');
      const GREY = 0xcccccc;
      // Along the top of the sky, where nothing but the box and its ghosts changes the colour.
      const sky = await colors(0, 1, 960, 1);
      const look = async () => {
        const row = await colors(0, 1, 960, 1);
        const left = row.indexOf(GREY);
        const ghostPixels = row.filter((color, x) => color !== GREY && color !== sky[x]).length;
        return { left, width: row.lastIndexOf(GREY) - left + 1, ghostPixels };
      };
      await hold('ArrowUp', 60);
      await hold('ArrowRight', 10);
      expect(await look()).toEqual({ left: 300, width: 64, ghostPixels: 80 });
      // Now the camera follows, and ghosts that were fixed to the screen would hide under the box.
      await hold('ArrowRight', 30);
      expect(await look()).toEqual({ left: 448, width: 64, ghostPixels: 80 });

      await page.keyboard.press('CapsLock');
      await hold('ArrowRight', 7);
      expect((await look()).ghostPixels).toBe(10 + 64);
      await hold('ArrowRight', 2);
      expect((await look()).ghostPixels).toBe(0);
      await page.keyboard.press('CapsLock');
      await hold('ArrowLeft', 4);
      expect((await look()).ghostPixels).toBe(30);

      await hold('ArrowRight', 200);
      expect(await look()).toEqual({ left: 960 - 64, width: 64, ghostPixels: 0 });
      await hold('ArrowDown', 60);
      await pass(9);
      expect((await colors(900, 393, 1, 98)).map((color) => color === GREY)).toEqual([
        false,
        ...Array(96).fill(true),
        false,
      ]);
    },
  );

  itIfLong('fog: it gathers slowly and low down, and the haze is there at once', async () => {
    const { page, pass, colors } = await openExample('fog');
    const brightness = async (y) => mean((await colors(0, y, 960, 1)).map(green));
    const [street, sky] = [await brightness(470), await brightness(10)];
    await pass(10);
    expect((await brightness(470)) - street).toBeLessThan(2);
    await pass(290);
    expect((await brightness(470)) - street).toBeGreaterThan(20);
    expect(await brightness(10)).toBe(sky);
    await page.getByLabel('Instant haze').click();
    await pass(1);
    expect((await brightness(10)) - sky).toBeGreaterThan(10);
  });

  itIfLong(
    'split screen: both cameras see one trail in the world, and one has the CRT',
    async () => {
      const { page, hold } = await openExample('split-screen');
      await hold('ArrowRight', 15);
      const { shift, trails, changedByCrt } = await page.evaluate(() => {
        const { stage } = example;
        const halves = () => {
          pass(0);
          const { data } = stage.render().toPixels();
          const words = new Uint32Array(data.buffer);
          return [0, 484].map((left) =>
            words.filter((_, i) => i % 960 >= left && i % 960 < left + 476),
          );
        };
        const withCrt = halves();
        stage.cameras[1].effects = [];
        const changedByCrt = halves().map((half, side) =>
          half.some((word, i) => word !== withCrt[side][i]),
        );
        for (const layer of stage.children) layer.visible = layer.name === 'players';
        const trails = halves().map((half) => {
          const row = [...half.slice(170 * 476, 171 * 476)];
          const start = row.findIndex((word) => word !== row[0]);
          return {
            start,
            words: row.slice(
              start,
              row.findLastIndex((word) => word !== row[0]),
            ),
          };
        });
        return { shift: stage.cameras[0].scrollX - stage.cameras[1].scrollX, trails, changedByCrt };
      });
      expect(changedByCrt).toEqual([false, true]);
      expect(shift).toBeCloseTo(15 * 7 * 0.6);
      expect(trails[1].start - trails[0].start).toBe(Math.round(shift));
      expect(trails[1].words).toEqual(trails[0].words);
      // The ship alone is 96 px long.
      expect(trails[0].words.length).toBeGreaterThan(96 + 50);
    },
  );

  itIfLong('logo: it plays, reverses, seeks from the keyboard and dodges the pointer', async () => {
    const { page, pass, colors } = await openExample('logo');
    const middle = async () => (await colors(480, 270, 1, 1))[0];
    const row = () => colors(0, 270, 960, 1);
    const bolt = await row();
    expect(await middle()).toBe(0xffffff);
    await page.getByText('Play').press('Enter');
    await pass(0);
    await pass(60);
    expect(Number(await page.getByLabel('Progress').inputValue())).toBeCloseTo(0.5, 0.5);
    await pass(61);
    const planet = await row();
    expect((await middle()) & 255).toBeGreaterThan(((await middle()) >> 16) + 150);
    await page.getByText('Reverse').press('Enter');
    await pass(150);
    expect(await row()).toEqual(bolt);
    await page.getByLabel('Progress').press('End');
    await pass(0);
    expect(await row()).toEqual(planet);
    const { x, y } = await page.locator('canvas').boundingBox();
    await page.mouse.move(x + 486, y + 274);
    await pass(0);
    expect(await middle()).toBe(0);
  });
});
