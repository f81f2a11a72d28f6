import { beforeAll, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { expectSameBytes, flag } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { PRESETS, peakOfBurst, render } from './support.js';

describeWith('chromium', 'the CRT in a browser', () => {
  const open = useChromium([], { isJoined: true });
  let page;
  beforeAll(async () => {
    page = await open();
  });

  it.each(PRESETS)('drawCrt gives the same bytes for %s as in Node', async (preset) => {
    const source = flag(61, 47);
    const seconds = peakOfBurst({ preset });
    const data = await page.evaluate(
      async ([source, preset, seconds]) => {
        const { BitmapData, Crt, drawCrt } = await load('/dist/index.js');
        const target = new BitmapData(150, 111);
        drawCrt(target, BitmapData.fromPixels(source), new Crt({ preset }), seconds);
        return target.toPixels().data;
      },
      [source, preset, seconds],
    );
    expectSameBytes(data, render(source, { preset }, seconds, 150, 111).data, 150);
  });
});
