import { describe, expect, it } from 'vitest';
import { countHues, screenOf } from '../elements/support.js';
import { openDom, RED, WHITE } from './support.js';

export function describeAfterimage(open) {
  describe('addAfterimage', () => {
    it('leaves ghosts behind an element that moves, none when it scrolls, and ends with it', async () => {
      const page = await openDom(
        open,
        '<div style="height:900px;padding-top:100px"><div id=a style="width:30px;height:30px;background:red"></div></div>',
      );
      const refusal = await page.evaluate(async () => {
        globalThis.step = async (seconds) => {
          pass(seconds);
          await settle();
        };
        globalThis.trail = addAfterimage(a, {
          count: 3,
          interval: 0.1,
          alpha: 1,
          tint: 0x0000ff,
          silhouette: true,
        });
        while (!layers()) await step(0.1);
        for (const x of [50, 100, 150, 170]) {
          a.style.translate = `${x}px`;
          await step(0.1);
        }
        return Promise.try(() => addAfterimage(a, { cont: 3 })).catch(String);
      });
      expect(refusal).toContain('"cont"');
      const { at } = await screenOf(page);
      const blue = (alpha) =>
        [255 - 255 * alpha, 255 - 255 * alpha, 255].map((level) => expect.closeTo(level, -1));
      expect([at(175, 115), at(155, 115), at(115, 115), at(90, 115), at(15, 115)]).toEqual([
        RED,
        blue(0.75),
        blue(0.5),
        WHITE,
        WHITE,
      ]);
      await page.evaluate(async () => {
        await step(0.25).then(() => step(0.25));
        scrollTo(0, 60);
        await step(0.1);
      });
      expect(countHues(await screenOf(page))).toEqual([900, 0, 0]);
      const found = await page.evaluate(async () => {
        a.remove();
        await step(0.05);
        const whileFading = layers();
        await step(0.25).then(() => step(0.25));
        return [whileFading, layers(), wakers()];
      });
      expect(found).toEqual([1, 0, 0]);
    });
  });
}
