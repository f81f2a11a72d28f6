// What a <blitfx-crt> can show, besides a still image.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { describeWith } from '../support/programs.js';
import { changedPixels, openElements, screenOf } from './support.js';

const FOLDER = 'test-results/crt-sources';

/** Runs in the page: steps frames until the middle of the CRT has each of these hues in turn. */
async function untilHues(hues) {
  const hueNow = () => {
    const canvas = el.shadowRoot.querySelector('canvas');
    if (!canvas || canvas.style.opacity === '0') return undefined;
    const { data } = canvas
      .getContext('2d')
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    return ['red', 'green', 'blue'].find(
      (_, c) => data[c] > 180 && data[0] + data[1] + data[2] < 400,
    );
  };
  for (const hue of hues) {
    for (const end = Date.now() + 30_000; hueNow() !== hue; await settle()) {
      if (Date.now() > end) throw new Error(`It never turned ${hue}. It is ${hueNow()}.`);
      pass(0.01);
    }
  }
}

export function describeCrtSources(open, browser) {
  const openCrt = (html) => openElements(open, `<blitfx-crt intensity=0>${html}</blitfx-crt>`);

  describe('<blitfx-crt>', () => {
    it('shows any content, again when it changes, and leaves it selectable', async () => {
      const page = await openCrt(
        '<pre style="margin:0;width:120px;height:90px;background:red">Ready <img src=LIME(9, 9)></pre>',
      );
      await page.evaluate(untilHues, ['red']);
      await page.evaluate(() => void Object.assign($('pre').style, { background: 'blue' }));
      await page.evaluate(untilHues, ['blue']);
      const before = await screenOf(page);
      const found = await page.evaluate(async () => {
        getSelection().selectAllChildren($('pre'));
        await settle();
        pass(0);
        await settle();
        return [
          `${getSelection()}`.trim(),
          document.elementFromPoint(60, 60).localName,
          el.offsetWidth,
          el.offsetHeight,
        ];
      });
      expect(found).toEqual(['Ready', 'pre', 120, 90]);
      expect(changedPixels(before, await screenOf(page))).toBeGreaterThan(200);
    });

    it('follows a shadow tree and a style sheet, which change none of its children', async () => {
      const page = await openCrt('<div style="width:90px;height:90px;background:red">A</div>');
      await page.evaluate(untilHues, ['red']);
      await page.evaluate(() => {
        $('div').attachShadow({ mode: 'open' }).innerHTML =
          '<p style="margin:0;height:90px;background:var(--ink,blue)">';
      });
      await page.evaluate(untilHues, ['blue']);
      await page.evaluate(() => document.styleSheets[0].insertRule('div{--ink:lime}'));
      await page.evaluate(untilHues, ['green']);
    });

    it.each(browser === 'webkit' ? ['gif'] : ['gif', 'webp'])(
      'plays an animated %s',
      async (format) => {
        const frames = await Promise.all(
          ['red', 'blue'].map((background) =>
            sharp({ create: { width: 40, height: 30, channels: 3, background } })
              .png()
              .toBuffer(),
          ),
        );
        const file = await sharp(frames, { join: { animated: true } })
          .toFormat(format, { delay: [170, 230] })
          .toBuffer();
        const page = await openCrt(
          `<img src="data:image/${format};base64,${file.toString('base64')}">`,
        );
        await page.evaluate(untilHues, ['red', 'blue', 'red']);
      },
    );

    it('switches off and on, even off screen', async () => {
      const page = await openElements(
        open,
        '<blitfx-crt preset=terminal><img src=LIME(60, 40)></blitfx-crt>',
      );
      const step = (seconds) => page.evaluate((seconds) => pass(seconds) ?? settle(), seconds);
      await page.evaluate(() => takeOff().then(settle));
      const lit = await screenOf(page);
      await page.evaluate(() => void Object.assign(globalThis, { off: el.powerOff() }));
      await step(1);
      expect(Math.max(...(await screenOf(page)).at(30, 20))).toBeLessThan(
        Math.max(...lit.at(30, 20)) / 3,
      );
      const found = await page.evaluate(async () => {
        el.style.marginTop = '5000px';
        return [await off, await el.powerOn()];
      });
      expect(found).toEqual([true, true]);
    });

    it("fills a box that is past the GPU's size limit", async () => {
      const page = await openCrt('<img src=BLUE(40, 40) style="width:20000px;height:20px">');
      await page.evaluate(untilHues, ['blue']);
      expect((await screenOf(page)).at(5, 5)).toEqual([0, 0, 255]);
    });
  });

  describeWith('ffmpeg', '<blitfx-crt> around a video', () => {
    const video = `/${FOLDER}/${browser}.webm`;
    beforeAll(() => {
      mkdirSync(FOLDER, { recursive: true });
      const source =
        "color=s=16x12:r=10:d=40,format=rgb24,geq=r='255*lt(mod(T,2),1)':g=0:b='255*gte(mod(T,2),1)'";
      execFileSync('ffmpeg', [
        ...'-v error -y -f lavfi -i'.split(' '),
        source,
        '-pix_fmt',
        'yuv420p',
        '-s',
        '160x120',
        '-c:v',
        'libvpx',
        '-deadline',
        'realtime',
        `.${video}`,
      ]);
    });

    it('shows the poster, and then keeps playing', async () => {
      const page = await openCrt(`<video src=${video} poster=LIME(160, 120) muted loop></video>`);
      await page.evaluate(untilHues, ['green']);
      await page.evaluate(() => $('video').play());
      await page.evaluate(untilHues, ['red', 'blue', 'red']);
    });

    it.runIf(browser === 'chromium')('leaves the controls on top', async () => {
      const page = await openCrt(`<video src=${video} style="width:280px"></video>`);
      await page.evaluate(untilHues, ['red']);
      const bare = await screenOf(page);
      await page.evaluate(() => void Object.assign($('video'), { controls: true }));
      await page.evaluate(untilHues, ['red']);
      await page.evaluate(() => pass(0) ?? settle());
      await expect
        .poll(async () => changedPixels(bare, await screenOf(page)), { timeout: 20_000 })
        .toBeGreaterThan(300);
      // The picture is still the CRT's, and not the video's own.
      await page.evaluate(
        () =>
          void el.shadowRoot
            .querySelector('canvas')
            .animate({ filter: 'invert(1)' }, { fill: 'forwards' }),
      );
      expect((await screenOf(page)).at(140, 20)[0]).toBeLessThan(60);
    });
  });
}
