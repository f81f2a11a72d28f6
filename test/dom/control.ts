// Scrubbing, reversing, and what happens when the page changes under an effect.
import { describe, expect, it } from 'vitest';
import { changedPixels, countHues, screenOf } from '../elements/support.js';
import { BLUE, box, openDom, RED, WHITE } from './support.js';

const BAR = '<div id=a style="margin:90px 20px;width:240px;height:60px;background:red"></div>';

export function describeControl(open) {
  describe('an effect', () => {
    it('keeps the real element ahead of the front, and is scrubbed both ways', async () => {
      const page = await openDom(open, BAR);
      const rest = await screenOf(page);
      const seek = async (progress) => {
        await page.evaluate((progress) => void Object.assign(effect, { progress }), progress);
        return screenOf(page);
      };
      await page.evaluate(async () => {
        globalThis.effect = dissolve(a);
        effect.pause();
        await effect.ready;
        pass(3);
      });
      expect(changedPixels(rest, await screenOf(page), 1)).toBe(0);
      const [middle, end, again] = [await seek(0.3), await seek(1), await seek(0.3)];
      expect([countHues(end), changedPixels(middle, again, 1)]).toEqual([[0, 0, 0], 0]);
      // Only the real element takes a new colour. It shows ahead of the front, and not behind it.
      await page.evaluate(() => void Object.assign(a.style, { background: 'blue' }));
      const recoloured = await screenOf(page);
      expect([
        recoloured.at(255, 145),
        recoloured.at(25, 145)[2] === recoloured.at(25, 145)[1],
      ]).toEqual([BLUE, true]);
      expect(countHues(recoloured)[0]).toBeGreaterThan(1000);
      const found = await page.evaluate(async () => {
        const refusal = await Promise.try(() => Object.assign(effect, { progress: 'half' })).catch(
          String,
        );
        effect.play();
        pass(0);
        pass(0.12);
        const { progress } = effect;
        pass(1);
        return [refusal, progress, await effect, effect.progress, layers()];
      });
      expect(found).toEqual([expect.stringContaining('progress'), expect.closeTo(0.4), true, 1, 0]);
    });

    it('cuts the caption of a table too', async () => {
      const page = await openDom(
        open,
        '<table id=a><caption style="height:30px;background:red"></caption><tr><td style="width:240px;height:30px;background:red"></table>',
      );
      await page.evaluate(async () => {
        const effect = Object.assign(dissolve(a), { progress: 0.3 });
        await effect.ready;
        a.caption.style.background = 'blue';
      });
      const { at } = await screenOf(page);
      expect([at(240, 5), at(3, 5)[2] === at(3, 5)[1]]).toEqual([BLUE, true]);
    });

    it('that is paused below the fold has particles when it is scrolled to', async () => {
      const page = await openDom(open, `<div style="height:2000px"></div>${BAR}`);
      await page.evaluate(async () => {
        const effect = dissolve(a);
        effect.progress = 0.4;
        await effect.ready;
        a.scrollIntoView({ block: 'center' });
        await settle();
        pass(0);
        a.style.background = 'none';
      });
      expect(countHues(await screenOf(page))[0]).toBeGreaterThan(1000);
    });

    it.each([
      ['at once', 0],
      ['in mid-flight', 0.3],
      ['before a large copy is complete', 0, true],
    ])('plays on when the page removes its element %s', async (_, seconds, isSlow) => {
      const page = await openDom(
        open,
        `<main>${BAR.replace('></', '><p style="margin:0 0 0 200px;height:60px;background:blue"></')}</main>`,
      );
      await page.evaluate(
        async ([seconds, isSlow]) => {
          const now = performance.now.bind(performance);
          let extra = 0;
          if (isSlow) performance.now = () => now() + 8 * extra++;
          globalThis.effect = dissolve(a, { duration: 1 });
          performance.now = now;
          if (seconds) await takeOff().then(() => pass(seconds));
          $('main').remove();
        },
        [seconds, isSlow],
      );
      expect((await screenOf(page)).at(255, 145)).toEqual(BLUE);
      await page.evaluate(async (left) => {
        await effect.ready;
        pass(0);
        pass(left);
      }, 0.45 - seconds);
      const flight = await screenOf(page);
      expect([flight.at(22, 148), countHues(flight)[0] > 1000]).toEqual([WHITE, true]);
      expect(
        await page.evaluate(async () => [pass(1), await effect, layers(), !$('main')].slice(1)),
      ).toEqual([true, 0, true]);
    });

    it('frees everything when a call of no duration cuts it short', async () => {
      const page = await openDom(open, box('a', 'red', 'hidden'));
      const found = await page.evaluate(async () => {
        const prototype = WebGL2RenderingContext.prototype;
        let held = 0;
        for (const [verb, step] of [
          ['create', 1],
          ['delete', -1],
        ]) {
          for (const name of [`${verb}Texture`, `${verb}Buffer`]) {
            const real = prototype[name];
            prototype[name] = function (...args) {
              held += step;
              return real.apply(this, args);
            };
          }
        }
        const counts = [];
        for (let round = 0; round < 2; round++) {
          const first = assemble(a, { duration: 3 });
          await takeOff();
          pass(1.5);
          counts.push([await dissolve(a, { duration: 0 }), await first, layers(), wakers(), held]);
        }
        return counts;
      });
      // The first round also fills the context's pool of targets, which is kept for a while.
      expect(found).toEqual([[true, false, 0, 0, expect.any(Number)], found[0]]);
      expect(countHues(await screenOf(page))).toEqual([0, 0, 0]);
    });

    it('reverses a swap from where it is', async () => {
      const page = await openDom(open, box('a', 'red') + box('b', 'blue', 'hidden'));
      await page.evaluate(async () => {
        globalThis.first = morph(a, b, { duration: 1 });
        await takeOff();
        pass(0.7);
      });
      const before = await screenOf(page);
      await page.evaluate(() => {
        globalThis.second = morph(b, a, { duration: 1 });
      });
      expect(changedPixels(before, await screenOf(page), 1)).toBe(0);
      const found = await page.evaluate(async () =>
        [pass(0), pass(0.71), await first, await second, a.hidden, b.hidden].slice(2),
      );
      expect([...found, (await screenOf(page)).at(30, 20)]).toEqual([
        false,
        true,
        false,
        true,
        RED,
      ]);
    });

    it('does not hold up a view transition', async () => {
      const page = await openDom(open, box('a', 'red') + box('b', 'blue', 'hidden'));
      const found = await page.evaluate(async () => {
        let outcome;
        await document.startViewTransition(async () => {
          outcome = await morph(a, b);
        }).ready;
        return [outcome, a.hidden, b.hidden];
      });
      expect(found).toEqual([true, true, false]);
    });

    it('ends if a view transition waits for it in mid-flight', async () => {
      const page = await openDom(open, box('a', 'red'));
      const found = await page.evaluate(async () => {
        const effect = dissolve(a);
        await takeOff();
        await document.startViewTransition(() => effect).ready;
        return [await effect, layers()];
      });
      expect(found).toEqual([true, 0]);
    });
  });
}
