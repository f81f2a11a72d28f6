import { expect, it, onTestFinished } from 'vitest';
import { samplesIn } from '../../scripts/docs-samples.js';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';

describeWith('chromium', 'Flash ports in a page', () => {
  const open = useChromium();

  async function openDemos() {
    const page = await open('/examples/flash/index.html');
    onTestFinished(() => page.close());
    return page;
  }

  /** Returns a function that counts a canvas's pixels whose colour is near [r, g, b]. */
  const countNear = (page, color) => () =>
    page.$eval(
      'canvas',
      (canvas, color) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          if (color.every((level, c) => Math.abs(data[at + c] - level) < 12)) count++;
        return count;
      },
      color,
    );

  it('the page plays the demo that is chosen', async () => {
    const page = await openDemos();
    await page.selectOption('select', 'residual-frames');
    await expect.poll(countNear(page, [176, 176, 176]), { timeout: 30_000 }).toBeGreaterThan(5000);
  });

  it("the porting guide's sample draws text with a shadow", async () => {
    const page = await openDemos();
    const { code } = samplesIn('js').find(({ code }) => code.includes('textBitmap'));
    // The sample takes the page's first canvas, and the page already has the import map.
    await page.evaluate(() => document.body.prepend(document.createElement('canvas')));
    await page.addScriptTag({ type: 'module', content: code });
    await expect.poll(countNear(page, [255, 204, 51]), { timeout: 30_000 }).toBeGreaterThan(1000);
    expect(await countNear(page, [0, 0, 0])()).toBeGreaterThan(50);
  });
});
