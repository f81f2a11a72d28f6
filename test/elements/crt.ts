import { describe, expect, it } from 'vitest';
import { BitmapData, Crt, drawCrt } from '../../src/index.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { openElements, screenOf, withoutWebGl } from './support.js';

export function describeCrtElement(open, browser) {
  describe('<blitfx-crt>', () => {
    it('covers a child that an ancestor places, at its opacity, under a caption', async () => {
      const page = await openElements(
        open,
        `<div style="position:relative;height:100px"><blitfx-crt intensity=0>
          <img src=BLUE(40, 40) style="position:absolute;inset:0;width:100%;height:100%;opacity:.4">
          <i style="position:absolute;inset:0 auto auto 0;padding:9px;background:red"></i></blitfx-crt></div>`,
      );
      const opacity = await page.evaluate(async () => {
        await takeOff();
        await settle();
        return $('img').style.opacity;
      });
      const { at } = await screenOf(page);
      expect([opacity, at(4, 4), at(300, 90)]).toEqual([
        '0',
        [255, 0, 0],
        [153, 153, 255].map((level) => expect.closeTo(level, -0.4)),
      ]);
    });

    // The sizes here are for a pixel ratio of 1.
    it.runIf(browser === 'chromium').each([
      ['img', 'GPU'],
      ['canvas', 'GPU'],
      ['video', 'GPU'],
      ['canvas', 'CPU'],
    ])("shows a %s as the CPU's renderer does, on the %s, and lets it go", async (tag, painter) => {
      const page = await openElements(
        open,
        '<blitfx-crt curvature=0 scale-x="1, 1, 1.1"></blitfx-crt>',
        {
          scripts: painter === 'CPU' ? [withoutWebGl] : [],
        },
      );
      const [picture, shown] = await page.evaluate(async (tag) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 30 });
        const context = canvas.getContext('2d');
        const paint = () =>
          ['navy', 'gold'].map((fillStyle, i) =>
            Object.assign(context, { fillStyle }).fillRect(9 * i, 14 * i, 40, 30),
          );
        paint();
        const source = tag === 'canvas' ? canvas : document.createElement(tag);
        source.style.width = '160px';
        el.append(source);
        if (tag === 'img') await Object.assign(source, { src: canvas.toDataURL() }).decode();
        if (tag === 'video') {
          setInterval(paint, 30);
          await Object.assign(source, { muted: true, srcObject: canvas.captureStream() }).play();
        }
        await takeOff();
        el.setAttribute('curvature', 0.3);
        pass(0.5);
        await settle();
        const copy = new OffscreenCanvas(40, 30).getContext('2d');
        copy.drawImage(source, 0, 0);
        const { data } = el.shadowRoot
          .querySelector('canvas')
          .getContext('2d')
          .getImageData(0, 0, 160, 120);
        return [[...copy.getImageData(0, 0, 40, 30).data], [...data]];
      }, tag);
      using source = BitmapData.fromPixels({
        width: 40,
        height: 30,
        data: new Uint8ClampedArray(picture),
      });
      using expected = new BitmapData(160, 120);
      drawCrt(expected, source, new Crt({ curvature: 0.3, scaleX: [1, 1, 1.1] }), 0.5);
      await expectCloseToCpu(
        `element-crt-${tag}`,
        { width: 160, height: 120, data: new Uint8ClampedArray(shown) },
        expected.toPixels(),
      );
      expect((await screenOf(page)).at(80, 90)).toEqual(
        shown.slice(4 * (90 * 160 + 80)).slice(0, 3),
      );
      const after = await page.evaluate(async () => {
        const size = [el.offsetWidth, el.offsetHeight];
        el.style.marginTop = '5000px';
        await settle();
        await settle();
        return [...size, wakers(), el.firstChild.style.opacity, events];
      });
      expect(after).toEqual([160, 120, 0, '', []]);
    });

    it('leaves an image that it cannot read as it is, and says why', async () => {
      const page = await openElements(open, '<blitfx-crt><img></blitfx-crt>');
      const found = await page.evaluate(async () => {
        // This test's own server, under its other name.
        $('img').src = `http://localhost:${location.port}/test/golden/haze.png`;
        await until(() => events.length);
        return [events, $('img').style.opacity];
      });
      expect(found).toEqual([[expect.stringMatching(/haze\.png.*CORS/)], '']);
    });
  });
}
