import { expect, it } from 'vitest';
import { changedPixels, screenOf, withoutWebGl } from '../elements/support.js';
import { describeEveryBrowser } from '../support/every-browser.js';
import { describeAfterimage } from './afterimage.js';
import { describeCapture } from './capture.js';
import { describeControl } from './control.js';
import { BLUE, box, openDom as openDomIn, RED, WHITE } from './support.js';
import { describeVisibility } from './visibility.js';

describeEveryBrowser('blitfx/dom', (open, browser) => {
  const openDom = (html, options) => openDomIn(open, html, options);
  describeCapture(open, browser);
  describeControl(open);
  describeVisibility(open);
  describeAfterimage(open);

  it('starts as the very element, with its text, borders, shadows, images and transforms', async () => {
    // The image has a height, as WebKit paints a shadow differently on a box that grows after a load.
    const page =
      await openDom(`<style>body *{transition:all 9s} h3::before{content:"*"} td{border:1px solid}</style>
      <div class=it style="width:150px;margin:9px;padding:8px;border:2px solid teal;border-radius:9px;box-shadow:0 5px 9px purple">
        <h3 style="margin:0">&lt;img src=x&gt; &amp;</h3><img src="/test/golden/haze.png" width=30 height=18><button>OK</button></div>
      <div class=it style="position:absolute;left:220px;top:20px;rotate:20deg;opacity:.6;padding:9px;background:gold">Turned</div>
      <table><tr><td>wide cell<td>b<tr class=it><td>c<td>d</table><ol style="margin:0"><li>one<li class=it>two</ol>
      <div style="height:20px;overflow:hidden"><div class=it style="height:40px;background:red"></div></div>
      <b class=it>inline</b> <svg class=it width=20 height=20 style="color:blue"><rect width=20 height=20 fill=currentColor /></svg>`);
    const rest = await screenOf(page);
    const count = await page.evaluate(async () => {
      globalThis.all = [...document.querySelectorAll('.it')];
      globalThis.ends = Promise.all(all.map((each) => dissolve(each, { duration: 0.5 })));
      await takeOff(all.length);
      return layers();
    });
    expect(count).toBe(7);
    expect(changedPixels(rest, await screenOf(page), 1)).toBe(0);
    await page.evaluate(() => pass(0.25));
    expect(changedPixels(rest, await screenOf(page), 64)).toBeGreaterThan(2000);
    const end = await page.evaluate(async () => {
      const { scrollWidth } = document.documentElement;
      pass(0.25);
      const isSeen = (each) => getComputedStyle(each).visibility === 'visible';
      return [scrollWidth, (await ends).every(Boolean), layers(), [...all, $('h3')].some(isSeen)];
    });
    expect(end).toEqual([320, true, 0, false]);
  });

  it('carries on at a second call, and brings in what a class hides or an animation fades in', async () => {
    const page =
      await openDom(`<style>.gone{display:none} #b{animation:in 99s} @keyframes in{from{opacity:0}}</style>
      ${box('a', 'red')}${box('b', 'blue', 'class=gone')}`);
    const [heights, outcomes] = await page.evaluate(async () => {
      const row = a;
      const first = dissolve(row, { remove: true, duration: 1 });
      await takeOff();
      pass(0.8);
      const heights = [row.offsetHeight];
      const second = dissolve(row, { remove: true, duration: 1 });
      heights.push(row.offsetHeight);
      pass(0);
      pass(0.21);
      const outcomes = [await first, await second, row.isConnected];
      assemble(b, { duration: 1 });
      await takeOff();
      pass(0.999);
      return [heights, outcomes];
    });
    expect(heights[0]).toBeLessThan(30);
    expect([heights[1], ...outcomes]).toEqual([heights[0], false, true, false]);
    expect((await screenOf(page)).at(30, 20)).toEqual(BLUE);
  });

  it('follows scrolling under a header, turns round without a jump, and is undone by its signal', async () => {
    const page = await openDom(
      `<div style="position:fixed;z-index:2;inset:0 0 auto;height:20px;background:blue"></div>
      <main style="height:200px;overflow:auto"><div style="padding:100px 100px 400px">${box('a', 'red')}</div></main>`,
      { deviceScaleFactor: 2, viewport: { width: 200, height: 200 } },
    );
    await page.evaluate(async () => {
      globalThis.leaving = dissolve(a);
      await takeOff();
      $('main').scrollTop = 90;
      pass(0);
    });
    const { at } = await screenOf(page);
    expect([at(220, 30), at(220, 60), at(220, 220)]).toEqual([BLUE, RED, WHITE]);
    await page.evaluate(() => pass(0.5));
    const before = await screenOf(page);
    await page.evaluate(() => {
      globalThis.coming = assemble(a);
    });
    expect(changedPixels(before, await screenOf(page), 1)).toBe(0);
    const found = await page.evaluate(async () => {
      pass(0);
      pass(0.51);
      const outcomes = [await leaving, await coming];
      const control = new AbortController();
      const stopped = dissolve(a, { remove: true, signal: control.signal });
      await takeOff();
      pass(1);
      control.abort();
      return [...outcomes, await stopped, layers(), a.offsetHeight, a.getAnimations().length];
    });
    expect(found).toEqual([false, true, false, 0, 40, 0]);
    expect((await screenOf(page)).at(220, 60)).toEqual(RED);
  });

  it('closes the gap smoothly, whatever the layout', async () => {
    const rows = (tag, inner = 'row') => `<${tag}>${inner}</${tag}>`.repeat(3);
    const page =
      await openDom(`<style>body{display:flex;align-items:start;font-size:9px} p,dd{margin:8px 0;padding:4px;border:1px solid}</style>
      <div>${rows('p')}</div><div style="display:flex;flex-direction:column;gap:12px">${rows('dd')}</div>
      <table><tbody>${rows('tr', '<td style="padding:9px">row')}</table><div style="display:flex;gap:12px">${rows('nav')}</div>`);
    const paths = await page.evaluate(async () => {
      const middles = ['p', 'dd', 'tr', 'nav'].map((tag) => $(`${tag}:nth-child(2)`));
      const lasts = middles.map((each) => each.nextElementSibling);
      const paths = lasts.map(() => []);
      for (const each of middles) dissolve(each, { remove: true, duration: 1, preset: 'classic' });
      await takeOff(4);
      pass(0.55);
      for (let frame = 0; frame < 11; frame++) {
        for (const [i, last] of lasts.entries()) {
          const [own, first] = [last, last.parentNode.firstChild].map((each) =>
            each.getBoundingClientRect(),
          );
          paths[i].push(i === 3 ? own.x - first.x : own.y - first.y);
        }
        pass(0.05);
      }
      return middles.some((each) => each.isConnected) ? [] : paths;
    });
    expect(paths).toHaveLength(4);
    for (const path of paths) {
      const steps = path.slice(1).map((place, i) => path[i] - place);
      expect(path[0] - path.at(-1)).toBeGreaterThan(20);
      expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...steps)).toBeLessThan((path[0] - path.at(-1)) / 3);
    }
  });

  it('assembles with no flash, and morphs into a hidden sibling or into a dialog', async () => {
    const page = await openDom(
      `${box('a', 'red', 'hidden')}${box('b', 'blue', 'hidden')}<dialog style="margin:100px;padding:0;border:0;outline:0">${box('c', 'red')}</dialog>`,
    );
    const play = async (start, arg) => {
      await page.evaluate(start, arg);
      await page.evaluate(() => takeOff());
      const first = await screenOf(page);
      await page.evaluate(() => pass(0.49999));
      const last = await screenOf(page);
      expect(await page.evaluate(async () => [pass(0.1), await ended, layers()].slice(1))).toEqual([
        true,
        0,
      ]);
      expect(changedPixels(last, await screenOf(page))).toBe(0);
      return [first, last];
    };
    const coming = await play(() => {
      globalThis.ended = assemble(a, { duration: 0.5 });
      if (getComputedStyle(a).opacity !== '0') throw new Error('It flashed.');
    });
    expect(coming.map(({ at }) => at(30, 20))).toEqual([WHITE, RED]);
    const trading = await play(() => {
      globalThis.ended = morph(a, b, { duration: 0.5 });
    });
    expect(trading.flatMap(({ at }) => [at(30, 20), at(30, 60)])).toEqual([
      RED,
      WHITE,
      BLUE,
      WHITE,
    ]);
    const [, last] = await play(() => {
      $('dialog').showModal();
      globalThis.ended = morph(b, c, { duration: 0.5 });
    });
    expect(last.at(130, 120)).toEqual(RED);
  });

  it.each([
    [
      'with a foreign image',
      '<img src="OTHER/test/golden/haze.png" width=9>',
      {},
      [/<p> fades.*haze.*CORS/],
    ],
    ['with no WebGL', '', { scripts: [withoutWebGl] }, [/<p> fades.*WebGL2/]],
    ['under reduced motion', '', { reducedMotion: 'reduce' }, []],
  ])('fades, says why, and still does its job, %s', async (_, content, options, reasons) => {
    const page = await openDom(`<p id=a>Text ${content}</p>`, options);
    const found = await page.evaluate(async () => {
      const ended = dissolve(a, { remove: true });
      await takeOff();
      pass(0.2);
      const middle = [layers(), +getComputedStyle(a).opacity];
      pass(0.25);
      return [...middle, await ended, !!$('p')];
    });
    expect(found).toEqual([0, expect.closeTo(0.5, 2), true, false]);
    expect(page.complaints.splice(0).filter((text) => text.startsWith('blitfx'))).toEqual(
      reasons.map((each) => expect.stringMatching(each)),
    );
  });

  it('explains misuse, and changes nothing', async () => {
    const page = await openDom(box('a', 'red'));
    const errors = await page.evaluate(() => {
      const calls = [
        dissolve(null),
        dissolve(a, { speed: 2 }),
        dissolve(a, { remove: 1 }),
        assemble(a, { remove: true }),
        assemble(a, { duration: -1 }),
        morph(a, document.body),
      ];
      return Promise.all([...calls.map((call) => call.catch(String)), a.getAnimations().length]);
    });
    const words = [
      'element must be',
      'no option "speed"',
      '"remove" must be',
      'no option "remove"',
      '"duration"',
      'neither holds',
    ];
    expect(errors).toEqual([...words.map((each) => expect.stringContaining(each)), 0]);
  });
});
