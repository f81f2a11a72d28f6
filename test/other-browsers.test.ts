// The CPU path and each engine in Firefox and WebKit. Their full suites run in Chromium.
import { expect, it } from 'vitest';
import * as stage from '../src/hosts/stage/index.js';
import * as core from '../src/index.js';
import { openHost } from './conformance/harness.js';
import { fingerprints } from './stage/scenes.js';
import { describeOtherBrowsers } from './support/every-browser.js';
import { expectCloseToCpu } from './support/gpu.js';

/** Runs in the page. */
async function examineCpuPath() {
  const paths = ['index', 'hosts/stage/index', 'hosts/canvas/index'];
  const fx = Object.assign(
    {},
    ...(await Promise.all(paths.map((path) => load(`/dist/${path}.js`)))),
  );
  const canvas = document.body.appendChild(document.createElement('canvas'));
  // One line in every eight is white.
  const data = new Uint8ClampedArray(800 * 80 * 4).map((_, i) =>
    i % 4 === 3 || i % 32 < 4 ? 255 : 0,
  );
  const shrunk = await fx.loadPixels({ width: 800, height: 80, data }, { width: 37 });
  fx.show(canvas, new fx.BitmapData(40, 20));
  const size = [canvas.clientWidth, canvas.clientHeight];
  const morph = await fx.showMorph(canvas, shrunk, shrunk, { duration: 0.1 });
  return {
    frames: await (await load('/test/stage/scenes.js')).fingerprints(fx),
    greys: [...shrunk.data.filter((_, i) => i % 4 === 0)],
    size,
    arrived: await morph.play(),
    disposes: typeof morph[Symbol.dispose],
  };
}

/** Runs in the page: a CRT as the host draws it, and as the CPU does. */
async function drawBothWays(backend) {
  await start(backend);
  const scene = await openScene();
  scene.addSprite(art.screen).placeCorner(0, 0);
  scene.addCrt({});
  const actual = await scene.shoot();
  return [
    actual,
    onCpu(actual, (target) => cpu.drawCrt(target, bitmapOf(art.screen), new cpu.Crt(), 0)),
  ];
}

describeOtherBrowsers(
  'the library',
  (open, browser) => {
    it('runs the CPU path with the bytes of Node', async () => {
      expect(await (await open()).evaluate(examineCpuPath)).toEqual({
        frames: await fingerprints({ ...core, ...stage }),
        greys: Array(37 * 4).fill(expect.closeTo(32, -0.5)),
        size: [40, 20],
        arrived: true,
        disposes: 'function',
      });
    });

    it.each([
      ['webgl', 'webgl2'],
      ['pixi8', 'webgl2'],
      ['phaser4', 'webgl1'],
      ['three', 'webgl2'],
    ])('draws a CRT in %s as the CPU does', async (host, backend) => {
      const page = await openHost(open, host, {});
      const pictures = (await page.evaluate(drawBothWays, backend)).map((picture) => ({
        ...picture,
        data: new Uint8ClampedArray(picture.data),
      }));
      await expectCloseToCpu(`${browser}-${host}-crt`, ...pictures);
    });
  },
  { isJoined: true },
);
