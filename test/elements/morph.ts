import { describe, expect, it } from 'vitest';
import { changedPixels, ICON_FONT, openElements, screenOf, withoutWebGl } from './support.js';

const SQUARES = '<img src=RED(40, 40)> <img src=LIME(10, 10)> <img src=BLUE(400, 400)>';
const squares = (attributes = '') =>
  `<blitfx-morph manual ${attributes} style="margin:60px">${SQUARES}</blitfx-morph>`;
const [RED, LIME, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

export function describeMorphElement(open, browser) {
  describe('<blitfx-morph>', () => {
    it.each([
      ['the GPU', {}],
      ['the GPU at ratio 2', { deviceScaleFactor: 2 }],
      ['the CPU', { scripts: [withoutWebGl] }],
    ])(
      'leaves from the very slide, flies beyond its box and lands, on %s',
      async (name, options) => {
        const page = await openElements(
          open,
          `<p style="margin:0;text-align:right">${squares().replace('60px', '60px 0')}`,
          options,
        );
        const ratio = options.deviceScaleFactor ?? 1;
        const rest = await screenOf(page);
        await page.evaluate(() => {
          globalThis.compiled = 0;
          WebAssembly.Module = new Proxy(WebAssembly.Module, {
            construct: (type, args) => ++compiled && new type(...args),
          });
          globalThis.arrival = el.show(2);
          return takeOff();
        });
        expect(changedPixels(rest, await screenOf(page), 1)).toBe(0);
        const flying = await page.evaluate(() => {
          pass(0.9);
          const { scrollWidth, scrollHeight } = document.documentElement;
          const { x, y, width, height } = el.getBoundingClientRect();
          return [
            scrollWidth,
            scrollHeight,
            x,
            y,
            width,
            height,
            document.elementFromPoint(270, 80).localName,
          ];
        });
        expect(flying).toEqual([320, 240, 280, 60, 40, 40, 'p']);
        expect(changedPixels(rest, await screenOf(page))).toBeGreaterThan(1700 * ratio ** 2);
        await page.evaluate(() => pass(1.0999));
        const landing = await screenOf(page);
        const end = await page.evaluate(async () =>
          [pass(0.1), await arrival, events, el.index, wakers(), compiled].slice(1),
        );
        expect(end).toEqual([true, ['change 2'], 2, 0, +name.includes('CPU')]);
        const landed = await screenOf(page);
        expect([landed.at(281 * ratio, 61 * ratio), landed.at(278 * ratio, 61 * ratio)]).toEqual([
          BLUE,
          WHITE,
        ]);
        expect(changedPixels(landing, landed)).toBe(0);
      },
    );

    it('takes off in place from right to left, with clips and shadow roots, past what does not show', async () => {
      const page = await openElements(
        open,
        `<style>.gone{display:none}</style><div dir=rtl><blitfx-morph manual fit=none style="margin:40px">
          <div><div style="width:40px;height:20px;overflow:hidden"><img src=RED(80, 80)></div><div id=host></div></div>
          <br><b class=gone>never</b><div style="width:40px"><img src=LIME(9, 9)></div>
        </blitfx-morph></div>`,
      );
      await page.evaluate(() => {
        host.attachShadow({ mode: 'open' }).innerHTML =
          '<div style="height:9px;background:blue"></div>';
        el.lastElementChild.insertAdjacentHTML(
          'beforeend',
          '<img loading=lazy src=/never.png hidden>',
        );
        return settle();
      });
      const rest = await screenOf(page);
      await page.evaluate(() => {
        globalThis.arrival = el.next();
        return takeOff();
      });
      expect(changedPixels(rest, await screenOf(page), 1)).toBe(0);
      expect(
        await page.evaluate(async () => [pass(2.1), await arrival, el.index].slice(1)),
      ).toEqual([true, 2]);
    });

    it.runIf(browser === 'chromium')(
      'is read out once, and selected once, before, in and after a flight',
      async () => {
        const page = await openElements(
          open,
          `<style>@font-face{font-family:icons;src:url(${ICON_FONT})} h1{margin:9px;font:30px icons,test;color:teal} circle{fill:var(--ink)}</style>
        <svg width=0 height=0><symbol id=box><rect width=20 height=20 fill=currentColor /></symbol></svg>
        <h1><blitfx-morph manual><span>&#xea60;&#xea61; &lt;b&gt;Hi</span><span>There</span></blitfx-morph></h1>
        <p style="background:linear-gradient(90deg,red,blue);background-clip:text;color:transparent;font-size:30px">A <blitfx-morph manual>fade<i>b</i></blitfx-morph></p>
        <blitfx-morph manual style="--ink:gold;color:navy"><svg width=60 height=30><use href=#box /><circle cx=45 cy=15 r=14 /></svg><i>c</i></blitfx-morph>`,
        );
        await page.evaluate(() => document.fonts.ready);
        const rest = await screenOf(page);
        const spoken = async () => {
          const { nodes } = await (await page.context().newCDPSession(page)).send(
            'Accessibility.getFullAXTree',
          );
          return nodes
            .filter(({ role }) => role?.value === 'StaticText')
            .map(({ name }) => name.value)
            .filter((text) => /Hi|There/.test(text));
        };
        expect(await spoken()).toEqual(['\uea60\uea61 <b>Hi']);
        await page.evaluate(() => {
          for (const each of document.querySelectorAll('blitfx-morph')) each.next();
          return takeOff(3);
        });
        expect(changedPixels(rest, await screenOf(page), 1)).toBe(0);
        await page.evaluate(() => pass(1));
        expect(await spoken()).toHaveLength(1);
        await page.evaluate(() => pass(1.1));
        expect(await spoken()).toEqual(['There']);
        expect(
          await page.evaluate(
            () => [getSelection().selectAllChildren($('h1')), `${getSelection()}`.trim()][1],
          ),
        ).toBe('There');
      },
    );

    it('changes course in mid-flight without a jump, and follows its children and attributes', async () => {
      const page = await openElements(open, squares());
      await page.evaluate(async () => {
        globalThis.first = el.next();
        await takeOff();
        pass(0.6);
      });
      const before = await screenOf(page);
      await page.evaluate(async () => {
        const { createTexture } = WebGL2RenderingContext.prototype;
        let isLoaded = false;
        WebGL2RenderingContext.prototype.createTexture = function () {
          isLoaded = true;
          return createTexture.call(this);
        };
        globalThis.second = el.show(2);
        await until(() => pass(0) || isLoaded);
      });
      expect(changedPixels(before, await screenOf(page), 1)).toBe(0);
      const found = await page.evaluate(async () => {
        pass(1.5);
        const outcomes = [await first, await second];
        const out = el.show(0);
        await takeOff();
        pass(0.5);
        const back = el.show(2);
        pass(1.5);
        outcomes.push(await out, await back);
        el.setAttribute('duration', 0);
        el.setAttribute('duration', 'slow');
        el.insertAdjacentHTML('beforeend', `<img src="${svg('black')}">`);
        outcomes.push(await el.next(), el.index);
        el.lastChild.remove();
        document.body.prepend(el);
        await settle();
        return [...outcomes, el.index, events, await Promise.try(() => el.show(3)).catch(String)];
      });
      expect(found).toEqual([
        false,
        true,
        false,
        true,
        true,
        3,
        0,
        ['change 2', 'change 3'],
        expect.stringContaining('one of the 3 slides'),
      ]);
      expect(page.complaints.splice(0)).toEqual([expect.stringMatching(/"duration".*"slow"/)]);
      expect((await screenOf(page)).at(80, 80)).toEqual(RED);
    });

    it('lands when the text that it left is removed in mid-flight', async () => {
      const page = await openElements(open, '<blitfx-morph manual>one<i>two</i></blitfx-morph>');
      const found = await page.evaluate(async () => {
        const arrival = el.next();
        await takeOff();
        el.firstChild.remove();
        await settle();
        pass(2.1);
        return [await arrival, el.index, $('i').checkVisibility({ opacityProperty: true })];
      });
      expect(found).toEqual([true, 0, true]);
    });

    it('loops past a slide that fails, which it names, and sleeps off screen and in a hidden tab', async () => {
      const page = await openElements(
        open,
        `<blitfx-morph manual duration=0.2><img src=/gone.png>${SQUARES}</blitfx-morph>`,
      );
      expect((await screenOf(page)).at(39, 39)).toEqual(RED);
      const found = await page.evaluate(async () => {
        el.setAttribute('hold', 0);
        el.removeAttribute('manual');
        await until(() => pass(0.25) || events.length === 4);
        const counts = [];
        const setHidden = (value) => {
          Object.defineProperty(document, 'hidden', { value, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        };
        for (const hide of [(isSo) => (el.style.marginTop = isSo ? '5000px' : ''), setHidden]) {
          hide(true);
          await until(() => el.isActive === false);
          pass(0);
          const { length } = events;
          await settle();
          counts.push(wakers(), events.length - length);
          hide(false);
          await takeOff();
        }
        return [...events.slice(0, 4), ...counts];
      });
      expect(found).toEqual([
        expect.stringMatching(/gone\.png.*missing/),
        'change 2',
        'change 3',
        'change 1',
        0,
        0,
        0,
        0,
      ]);
    });

    it.each([
      ['under reduced motion', squares(), { reducedMotion: 'reduce' }, []],
      ['if a slide cannot be read', squares(), {}, [expect.stringMatching(/clear\.png.*CORS/)]],
    ])('cross-fades %s', async (_, html, options, errors) => {
      const page = await openElements(open, html, options);
      const found = await page.evaluate(async (isForeign) => {
        // This test's own server, under its other name.
        if (isForeign) el.children[1].style.background = 'lime';
        if (isForeign)
          el.children[1].src = `http://localhost:${location.port}/test/elements/clear.png`;
        el.next();
        await takeOff();
        pass(1);
        return events;
      }, errors.length);
      expect(found).toEqual(errors);
      expect((await screenOf(page)).at(80, 80)).toEqual(
        [127, 127, 0].map((level) => expect.closeTo(level, -0.6)),
      );
    });

    it('parts for the pointer if asked, and keeps own sizes with fit="none"', async () => {
      const page = await openElements(open, squares('pointer pointer-radius=20'));
      await page.mouse.move(80, 80);
      await page.evaluate(() => takeOff().then(() => pass(0.5)));
      expect((await screenOf(page)).at(82, 80)).toEqual(WHITE);
      await page.mouse.move(200, 200);
      expect(await page.evaluate(() => [pass(0), pass(0.5), wakers(), events].slice(2))).toEqual([
        0,
        [],
      ]);
      expect((await screenOf(page)).at(82, 80)).toEqual(RED);
      const widths = await page.evaluate(async () => {
        const measure = () =>
          [el, ...el.children].map((each) => Math.round(each.getBoundingClientRect().width));
        const fitted = measure();
        el.lastElementChild.width = 100;
        el.setAttribute('fit', 'none');
        await settle();
        return [fitted, measure()];
      });
      expect(widths).toEqual([
        [40, 40, 40, 40],
        [100, 40, 10, 100],
      ]);
    });

    it('flies thirty on one context, and goes on when that is lost', async () => {
      const one =
        '<blitfx-morph manual preset=classic><img src=RED(12, 12)><img src=LIME(12, 12)></blitfx-morph>';
      const page = await openElements(
        open,
        `<div style="display:flex;flex-wrap:wrap">${one.repeat(30)}</div>`,
      );
      const contexts = await page.evaluate(async () => {
        const made = [];
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          const context = getContext.call(this, kind, ...rest);
          if (kind === 'webgl2') made.push(context);
          return context;
        };
        for (const each of document.querySelectorAll('blitfx-morph')) each.next();
        await takeOff(30);
        const { length } = made;
        made[0].getExtension('WEBGL_lose_context').loseContext();
        for (const each of document.querySelectorAll('blitfx-morph'))
          each.setAttribute('duration', 0.2);
        pass(0.19999);
        return [length, made.length, events.length];
      });
      expect(contexts).toEqual([1, 2, 0]);
      const { at } = await screenOf(page);
      expect([at(5, 5), at(305, 5), at(41, 17)]).toEqual([LIME, LIME, LIME]);
    });
  });
}
