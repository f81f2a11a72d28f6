// What drives a <blitfx-morph> besides its own clock, and what its slides may hold.
import { describe, expect, it } from 'vitest';
import { changedPixels, countHues, ICON_FONT, openElements, screenOf } from './support.js';

const SQUARES = '<img src=RED(40, 40)><img src=LIME(40, 40)><img src=BLUE(40, 40)>';
const tag = (attributes, slides = SQUARES) =>
  `<blitfx-morph ${attributes} style="margin:60px">${slides}</blitfx-morph>`;

/** Runs in the page: waits until the tag has drawn particles. */
const untilDrawn = () => until(() => pass(0) || el.shadowRoot.querySelector('canvas').width > 0);

export function describeMorphDrivers(open) {
  const huesOf = async (page) => countHues(await screenOf(page)).map((count) => count > 50);

  describe('<blitfx-morph>', () => {
    it('is held by its progress, as an attribute or a property, and plays on from there', async () => {
      const page = await openElements(open, tag('manual progress=0.1'));
      await page.evaluate(untilDrawn);
      const early = await screenOf(page);
      await page.evaluate(() => void Object.assign(el, { progress: 0.9 }));
      await page.evaluate(untilDrawn);
      expect(await huesOf(page)).toEqual([false, expect.any(Boolean), true]);
      await page.evaluate(() => void Object.assign(el, { progress: '0.1' }));
      await page.evaluate(untilDrawn);
      expect(changedPixels(early, await screenOf(page), 1)).toBe(0);
      const found = await page.evaluate(async () => {
        const held = [el.progress, el.index, wakers()];
        const arrival = el.next();
        pass(0);
        pass(0.4);
        const { progress } = el;
        pass(2);
        await arrival;
        const landed = el.progress;
        el.progress = 7;
        return [...held, progress, landed, el.progress, el.index];
      });
      expect(found).toEqual([0.1, 0, 0, expect.closeTo(0.2), 0.5, 1, 2]);
      expect(countHues(await screenOf(page))).toEqual([0, 0, 1600]);
    });

    it('plays on hover, and goes back', async () => {
      const page = await openElements(open, tag('trigger=hover duration=0 hold=0'));
      await page.mouse.move(5, 5);
      expect(await page.evaluate(() => settle().then(() => events))).toEqual([]);
      await page.mouse.move(80, 80);
      await page.evaluate(() => until(() => el.index === 2).then(settle));
      await page.mouse.move(5, 5);
      const events = await page.evaluate(() => until(() => el.index === 0).then(() => events));
      expect(events).toEqual(['change 1', 'change 2', 'change 0']);
    });

    it('plays once on coming into view, or follows the scroll position', async () => {
      const gap = '<div style="height:600px"></div>';
      const page = await openElements(
        open,
        gap + tag('trigger=visible duration=0 hold=0') + tag('trigger=scroll') + gap,
      );
      const found = await page.evaluate(async () => {
        const scrolled = el.nextElementSibling;
        const seen = [el.index];
        // The tags' centres are 680 px down the page, and the viewport is 240 px high.
        for (const top of [400, 560, 640, 524]) {
          scrollTo(0, top);
          await settle();
          seen.push(Math.round(scrolled.progress * 20) / 20);
        }
        await until(() => el.index === 2).then(settle);
        return [...seen, el.index];
      });
      expect(found).toEqual([0, 0, 0.5, 1, 0.25, 2]);
    });

    it('eases its width to that of each slide with resize', async () => {
      const slides = [40, 200].map(
        (width) => `<span style="display:inline-block;width:${width}px;background:red">i</span>`,
      );
      const page = await openElements(
        open,
        `<p>a <blitfx-morph manual resize>${slides.join('')}</blitfx-morph> b`,
      );
      const widths = await page.evaluate(async () => {
        const widths = [el.offsetWidth];
        el.next();
        await takeOff();
        for (let step = 0; step < 9; step++) widths.push(pass(0.25) ?? el.offsetWidth);
        el.lastChild.style.width = '90px';
        await until(() => el.offsetWidth === 90);
        return widths;
      });
      expect([widths[0], widths[4], widths[9]]).toEqual([40, 120, 200]);
      expect(widths).toEqual(widths.toSorted((a, b) => a - b));
    });

    it.each([
      [
        'an icon',
        `<style>@font-face{font-family:icons;src:url(${ICON_FONT})} i::before{font:60px icons;color:red;content:"\\ea71"}</style>`,
        '<i></i><i></i>',
      ],
      [
        'gradient text',
        '<style>h1{margin:0;font-size:50px;background:linear-gradient(red,red);background-clip:text;color:transparent}</style><h1>',
        '<span>WM</span><span>MW</span>',
      ],
      [
        'a filtered picture',
        '<style>img{filter:hue-rotate(120deg) saturate(9)}</style>',
        '<img src=BLUE(40, 40)><img src=BLUE(40, 40)>',
      ],
      [
        'a slide with a hidden part',
        '<style>p{margin:0;padding:20px;background:red} b{visibility:hidden;padding:20px;background:blue}</style>',
        '<p><b></b></p><p><b></b></p>',
      ],
    ])('flies %s in its own colours', async (_, before, slides) => {
      const page = await openElements(
        open,
        before + tag('manual preset=classic progress=0.5', slides),
      );
      await page.evaluate(untilDrawn);
      expect(await huesOf(page)).toEqual([true, false, false]);
      expect(
        await page.evaluate(() => [...el.children].map((each) => each.assignedSlot.style.opacity)),
      ).toEqual(['0', '0']);
    });

    it('skips an image that never loads', async () => {
      const page = await openElements(open, tag('manual duration=0.1'));
      const found = await page.evaluate(async () => {
        Object.defineProperties(el.children[1], {
          complete: { value: false },
          decode: { value: () => new Promise(() => {}) },
        });
        const { setTimeout: real } = window;
        globalThis.setTimeout = (callback, ms) => real(callback, ms / 30);
        el.next();
        await until(() => pass(0.1) || el.index > 0);
        return events;
      });
      expect(found).toEqual([expect.stringContaining('skipped until it has loaded'), 'change 2']);
    });

    it('keeps its styles in an iframe', async () => {
      const page = await openElements(open, `${tag('manual duration=0')}<iframe></iframe>`);
      const found = await page.evaluate(async () => {
        await settle();
        $('iframe').contentDocument.body.append(el);
        return [await el.next(), el.offsetWidth, el.offsetHeight];
      });
      expect(found).toEqual([true, 40, 40]);
    });
  });
}
