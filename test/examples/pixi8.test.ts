import { expect } from 'vitest';
import { SOFTWARE_WEBGPU, useChromium, watchComplaints } from '../support/browser.js';
import { itIfLong } from '../support/long.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page. Ticks come when asked for, and only `look` renders, since software is slow. */
async function takeControl() {
  globalThis.game = await load('/examples/pixi8/game.js');
  const { app } = game;
  app.ticker.remove(app.render, app);
  globalThis.pass = (ticks) => {
    for (let i = 0; i < ticks; i++) app.ticker.update(app.ticker.lastTime + 50);
  };
  /** The colour at each [x, y] of the screen. */
  globalThis.look = (points) => {
    app.render();
    const context = new OffscreenCanvas(960, 540).getContext('2d', { willReadFrequently: true });
    context.drawImage(app.canvas, 0, 0);
    return points.map((point) => [...context.getImageData(...point, 1, 1).data.slice(0, 3)]);
  };
  return app.renderer.name;
}

describeWith('chromium', 'the PixiJS example', () => {
  const open = useChromium(SOFTWARE_WEBGPU);

  itIfLong.each(['webgl', 'webgpu'])('can be played on %s', async (backend) => {
    const page = await open();
    const complaints = watchComplaints(page);
    await page.addInitScript('globalThis.requestAnimationFrame = () => 0');
    await page.goto(new URL(`/examples/pixi8/index.html?${backend}`, page.url()).href);
    expect(await page.evaluate(takeControl)).toBe(backend);
    const pass = (ticks) => page.evaluate((ticks) => pass(ticks), ticks);
    const look = (...points) => page.evaluate((points) => look(points), points);

    await pass(1);
    const [corner] = await look([1, 408]);
    await page.keyboard.press('c');
    const [plainCorner, bolt] = await look([1, 408], [640, 230]);
    expect(corner).not.toEqual(plainCorner);
    expect(bolt).toEqual([255, 255, 255]);

    const dash = async (ticks) => {
      await page.keyboard.press('Space');
      await pass(ticks);
    };
    const state = () =>
      page.evaluate(() => [
        game.level.number,
        game.level.mines.length,
        game.level.shields,
        game.level.ship.visible,
      ]);

    await dash(5);
    // Behind the ship, only its ghosts have any green to speak of.
    expect((await look([365, 402]))[0][1]).toBeGreaterThan(100);
    expect(await state()).toEqual([0, 2, 2, true]);

    await page.keyboard.down('ArrowRight');
    await pass(22);
    await page.keyboard.up('ArrowRight');
    expect(await state()).toEqual([0, 2, 0, false]);
    for (const ticks of [25, 25]) await pass(ticks);
    expect(await state()).toEqual([0, 2, 2, true]);

    for (const ticks of [4, 4, 4, 4, 25]) await dash(ticks);
    await pass(29);
    expect(await state()).toEqual([1, 3, 2, true]);
    const [[red, green]] = await look([200, 300]);
    expect(green).toBeGreaterThan(red + 30);
    await page.close();
    expect(complaints).toEqual([]);
  });
});
