import { expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';

describeWith('chromium', 'the kernels in a browser', () => {
  const open = useChromium();
  const withPolicy = (policy) =>
    open(`/test/wasm/first-bitmap.html?csp=${encodeURIComponent(policy)}`);

  it('run unbundled, on ImageData', async () => {
    const page = await open();
    const bytes = await page.evaluate(async () => {
      const { BitmapData } = await load('/dist/index.js');
      const bitmap = BitmapData.fromPixels(
        new ImageData(new Uint8ClampedArray([10, 20, 30, 255]), 1, 1),
      );
      bitmap.draw(new BitmapData(1, 1, false, 0x010203), null, null, 'add');
      return [...bitmap.toPixels(new ImageData(1, 1)).data];
    });
    expect(bytes).toEqual([11, 22, 33, 255]);
  });

  it('name the cause and the cure when a policy blocks them, though importing works', async () => {
    const page = await withPolicy("script-src 'self'");
    expect(await page.textContent('output')).toMatch(/Content Security Policy.*'wasm-unsafe-eval'/);
  });

  it('run once that cure is applied', async () => {
    const page = await withPolicy("script-src 'self' 'wasm-unsafe-eval'");
    expect(await page.textContent('output')).toBe('ffffffff');
  });
});
