import { expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page: takes over the game's loop, and draws only the frames that are looked at. */
async function takeControl() {
  const { game } = await load('/examples/phaser4/game.js');
  while (!game.scene.scenes[0]?.label) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (game.isRunning) game.headlessStep(0, 0);
  }
  game.loop.stop();
  globalThis.scene = game.scene.scenes[0];
  globalThis.pass = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) game.headlessStep(0, 1000 / 60);
  };
  globalThis.row = (y) => {
    game.step(0, 1000 / 60);
    const { gl } = game.renderer;
    const bytes = new Uint8Array(960 * 4);
    gl.readPixels(0, 539 - y, 960, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return Array.from({ length: 960 }, (_, x) => [...bytes.subarray(x * 4, x * 4 + 3)]);
  };
}

describeWith('chromium', 'the Phaser example', () => {
  const open = useChromium();

  it('flies with ghosts, morphs the emblem when it is hit, and switches its CRT', async () => {
    const page = await open();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript('globalThis.requestAnimationFrame = () => 0');
    await page.goto(`${page.url()}examples/phaser4/index.html`);
    await page.evaluate(takeControl);
    const pass = (ticks) => page.evaluate((ticks) => pass(ticks), ticks);
    const row = (y) => page.evaluate((y) => row(y), y);

    // The tube's rim is black, and the sky behind it is not.
    expect((await row(0))[0]).toEqual([0, 0, 0]);
    await page.keyboard.press('c');
    await page.waitForFunction(() => pass(1) ?? scene.crt.intensity === 0, null, { polling: 20 });
    expect((await row(0))[0][2]).toBeGreaterThan(20);

    const before = await row(222);
    expect(before[600]).toEqual([255, 255, 255]);
    await page.keyboard.down('ArrowRight');
    await pass(25);
    const flying = await row(222);
    const ghostly = flying.slice(170, 290).filter((color, x) => color[2] > before[170 + x][2] + 30);
    expect(ghostly.length).toBeGreaterThan(100);

    await pass(150);
    const [red, , blue] = (await row(222))[600];
    expect(blue - red).toBeGreaterThan(150);
    expect(await page.evaluate(() => scene.label.text)).toBe('HITS 1');
    expect(errors).toEqual([]);
  });
});
