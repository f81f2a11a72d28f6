import { expect, it } from 'vitest';
import { SOFTWARE_WEBGPU, useChromium, watchComplaints } from '../support/browser.js';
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

  it.each(['webgl', 'webgpu'])('can be played on %s', async (backend) => {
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

    await page.keyboard.press('Space');
    await page.keyboard.down('ArrowRight');
    await pass(8);
    await page.keyboard.up('ArrowRight');
    const state = await page.evaluate(() => [
      game.ship.x,
      game.emblem.progress,
      game.tails.isEmpty,
    ]);
    expect(state).toEqual([expect.closeTo(538), expect.closeTo(0.2), false]);
    // Behind the ship, only its ghosts have any green to speak of.
    const [ghost, burst] = await look([425, 402], [640 - 58, 230]);
    expect(ghost[1]).toBeGreaterThan(100);
    expect(burst).not.toEqual(bolt);
    await page.close();
    expect(complaints).toEqual([]);
  });
});
