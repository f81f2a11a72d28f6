import { expect } from 'vitest';
import { useChromium } from '../support/browser.js';
import { itIfLong } from '../support/long.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page: takes over the game's loop, and draws only the frames that are looked at. */
async function takeControl() {
  globalThis.example = await load('/examples/phaser4/game.js');
  const { game } = example;
  while (!example.crt) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (game.isRunning) game.headlessStep(0, 0);
  }
  game.loop.stop();
  globalThis.scene = game.scene.getScene('Flight');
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

  itIfLong('starts at a click, dashes, is hit, dies, returns, and clears the field', async () => {
    const page = await open();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript('globalThis.requestAnimationFrame = () => 0');
    await page.goto(`${page.url()}examples/phaser4/index.html`);
    await page.evaluate(takeControl);
    const pass = (ticks) => page.evaluate((ticks) => pass(ticks), ticks);
    const row = (y) => page.evaluate((y) => row(y), y);
    const until = (condition) =>
      page.waitForFunction(`pass(10) ?? (${condition})`, null, { polling: 10 });
    const state = () =>
      page.evaluate(() => [
        scene.mines.getLength(),
        scene.registry.get('shields'),
        scene.ship.visible,
      ]);
    const dash = async (ticks) => {
      await page.keyboard.press('Space');
      await pass(ticks);
    };

    // The tube's rim is black, and the sky behind it is not.
    expect((await row(0))[0]).toEqual([0, 0, 0]);
    await page.click('canvas', { position: { x: 850, y: 482 }, force: true });
    await page.keyboard.press('c');
    await until('scene.sys.isActive() && scene.sys.canInput() && example.crt.intensity === 0');
    expect((await row(0))[0][2]).toBeGreaterThan(20);

    const before = await row(404);
    await dash(15);
    const ghostly = (await row(404))
      .slice(200, 300)
      .filter((color, x) => color[2] > before[200 + x][2] + 30);
    expect(ghostly.length).toBeGreaterThan(80);
    expect(await state()).toEqual([2, 2, true]);

    await page.keyboard.down('ArrowRight');
    await until('!scene.ship.visible');
    await page.keyboard.up('ArrowRight');
    expect(await state()).toEqual([2, 0, false]);
    await until('scene.ship.visible');
    for (let times = 0; times < 4; times++) await dash(12);
    await until("example.game.scene.isActive('Title')");
    expect(errors).toEqual([]);
    await page.close();
  });
});
