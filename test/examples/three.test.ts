import { expect } from 'vitest';
import { useChromium, watchComplaints } from '../support/browser.js';
import { itIfLong } from '../support/long.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page: draws frames a tenth of a second apart, and gives the colour of a corner. */
async function takeControl() {
  globalThis.example = await load('/examples/three/scene.js');
  let now = performance.now();
  performance.now = () => now;
  globalThis.pass = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 100;
      example.draw(now);
    }
    const gl = example.renderer.getContext();
    const bytes = new Uint8Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return [...bytes];
  };
}

describeWith('chromium', 'the three.js example', () => {
  const open = useChromium();

  itIfLong(
    'shows on a tube that can be switched off, and changes its emblem at a click',
    async () => {
      const page = await open();
      const complaints = watchComplaints(page);
      await page.addInitScript('globalThis.requestAnimationFrame = () => 0');
      await page.goto(`${page.url()}examples/three/index.html`);
      await page.evaluate(takeControl);
      expect(await page.evaluate(() => pass(1))).toEqual([0, 0, 0, 255]);
      await page.keyboard.press('c');
      await page.dispatchEvent('canvas', 'pointerdown');
      expect((await page.evaluate(() => pass(1)))[2]).toBeGreaterThan(30);
      expect(await page.evaluate(() => example.emblem.progress)).toBeCloseTo(0.05);
      await page.close();
      expect(complaints).toEqual([]);
    },
  );
});
