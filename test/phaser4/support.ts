import { afterEach, beforeAll, expect } from 'vitest';
import { useChromium } from '../support/browser.js';
import { flag, paint, speckle } from '../support/pictures.js';

const PICTURES = {
  flag: flag(20, 16),
  dot: paint(4, 4, () => [255, 160, 40, 255]),
  atlas: speckle(48, 32, 3, true),
  ring: paint(26, 22, (x, y) => [
    40,
    120 + 5 * x,
    255 - 9 * y,
    255 * (3.5 - Math.abs(Math.hypot(x - 12.5, y - 10.5) - 7)),
  ]),
  poster: paint(96, 64, (x, y) => [
    (x >> 3) % 2 ? 240 : 30,
    y * 4,
    Math.hypot(x - 30, y - 20) < 14 ? 255 : x,
    255,
  ]),
};

/**
 * Returns `run(body, argument)`, which evaluates `body` in a page that has the globals of page.js.
 * `run.page` is that page.
 */
export function usePhaser() {
  const open = useChromium();
  const errors = [];
  const run = (body, argument) => run.page.evaluate(body, argument);
  beforeAll(async () => {
    run.page = await open('/test/phaser4/page.html');
    run.page.on('pageerror', (error) => errors.push(error.message));
    await run((pictures) => {
      globalThis.pictures = pictures;
    }, PICTURES);
  });
  afterEach(async () => {
    await run(() => stopAll());
    await run.page.emulateMedia({ reducedMotion: null });
    expect(errors.splice(0)).toEqual([]);
  });
  return run;
}
