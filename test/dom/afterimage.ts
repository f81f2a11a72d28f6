import { describe, expect, it } from 'vitest';
import { countHues, screenOf } from '../elements/support.js';
import { BLUE, openDom, RED, WHITE } from './support.js';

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

    const dot = (css = '') =>
      `<div id=a style="width:30px;height:30px;background:red;translate:0px;${css}"></div>`;
    const stage = (css, content) => `<div style="height:90px;${css}">${content}</div>`;
    const BACKDROP = 'position:absolute;inset:0;background:white';

    /** Leaves opaque blue ghosts from x = 0 to 90, with the element over the last one. */
    async function openTrail(html) {
      const page = await openDom(open, html);
      await page.evaluate(async () => {
        const step = async () => {
          pass(0.1);
          await settle();
        };
        const look = { alpha: 1, falloff: 0, tint: 0x0000ff, silhouette: true };
        addAfterimage(a, { count: 9, interval: 0.1, ...look });
        while (!layers()) await step();
        for (const x of [20, 40, 60]) {
          a.style.translate = `${x}px`;
          await step();
        }
      });
      return page;
    }

    it.each([
      ['on a background in the flow', stage('background:white', dot())],
      ['in a positioned box', stage('position:relative', dot('position:absolute'))],
      ['in a fixed box', stage('position:fixed;z-index:5', dot())],
      [
        'with a z-index over a positioned background',
        stage('position:relative;background:white', dot('position:absolute;z-index:2')),
      ],
    ])('paints ghosts behind an element that is ahead of the last frame, %s', async (_, html) => {
      const page = await openTrail(html);
      // The trail gets no frame after this move, as when the compositor runs ahead of scripts.
      await page.evaluate(() => {
        a.style.translate = '10px';
      });
      const { at } = await screenOf(page);
      expect([at(25, 15), at(75, 15)]).toEqual([RED, BLUE]);
    });

    it.each([
      ['a positioned parent', stage('position:relative;background:white', dot())],
      ['a positioned sibling', `<div style="${BACKDROP}"></div>${dot()}`],
      [
        'a pseudo-element',
        `<style>div:has(#a)::before{content:"";${BACKDROP}}</style>${stage('', dot())}`,
      ],
      [
        'a later sibling with a lower z-index',
        stage(
          'position:fixed;width:200px',
          `${dot('position:relative;z-index:1')}<div style="${BACKDROP}"></div>`,
        ),
      ],
    ])('shows ghosts over the background of %s', async (_, html) => {
      const { at } = await screenOf(await openTrail(html));
      expect([at(25, 15), at(75, 15)]).toEqual([BLUE, RED]);
    });
  });
}
