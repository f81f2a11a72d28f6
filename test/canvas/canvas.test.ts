import { expect, it } from 'vitest';
import { serveCheckout } from '../../scripts/chromium.js';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { openCanvasPage, photograph } from './support.js';

const PICTURE = '/test/golden/stage-shapes.png';

describeWith('chromium', 'blitfx/canvas', () => {
  const open = useChromium([], { isJoined: true });

  it('reads the same pixels from every kind of source', async () => {
    const page = await openCanvasPage(open);
    const results = await page.evaluate(async () => {
      const colors = [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 128, 0, 0, 0, 0];
      const pixels = new ImageData(new Uint8ClampedArray(colors), 2, 2);
      Object.assign(canvas, { width: 2, height: 2 }).getContext('2d').putImageData(pixels, 0, 0);
      const url = canvas.toDataURL();
      const frame = new VideoFrame(pixels.data, {
        format: 'RGBA',
        codedWidth: 2,
        codedHeight: 2,
        timestamp: 0,
      });
      const sources = [
        url,
        new URL(url),
        await new Promise((resolve) => canvas.toBlob(resolve)),
        Object.assign(new Image(9, 9), { loading: 'lazy', src: url }),
        await createImageBitmap(canvas),
        frame,
        { width: 2, height: 2, data: pixels.data },
        canvas,
      ];
      const reading = Promise.all(sources.map((source) => loadPixels(source)));
      frame.close();
      canvas.width = 5;
      return { colors, read: (await reading).map(({ data }) => [...data]) };
    });
    expect(results.read).toEqual(Array(8).fill(results.colors));
  });

  it("reads a video's frame, and an SVG at any size", async () => {
    const page = await openCanvasPage(open);
    const { early, frame, sharp } = await page.evaluate(async () => {
      const context = canvas.getContext('2d');
      const video = Object.assign(document.createElement('video'), { muted: true });
      const early = await loadPixels(video).catch(String);
      video.srcObject = canvas.captureStream();
      context.fillStyle = '#00ff00';
      context.fillRect(0, 0, 300, 150);
      await video.play();
      const frame = await loadPixels(video, { width: 2 });
      const sharp = await loadPixels(svg('<rect width="0.5" height="40"/>'), { height: 160 });
      return {
        early,
        frame: [...frame.data],
        sharp: [sharp.width, ...[3, 7, 11].map((i) => sharp.data[i])],
      };
    });
    expect(early).toMatch('has no frame yet');
    expect(frame.map((value) => Math.round(value / 255))).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
    expect(sharp).toEqual([160, 255, 255, 0]);
  });

  it('shrinks without aliasing where the smoothing quality is ignored, as in Firefox', async () => {
    const page = await openCanvasPage(open);
    const greys = await page.evaluate(async () => {
      Object.defineProperty(OffscreenCanvasRenderingContext2D.prototype, 'imageSmoothingQuality', {
        set() {},
      });
      // One line in every eight is white.
      const data = new Uint8ClampedArray(800 * 80 * 4).map((_, i) =>
        i % 4 === 3 || i % 32 < 4 ? 255 : 0,
      );
      const shrunk = await loadPixels({ width: 800, height: 80, data }, { width: 37 });
      return [...shrunk.data.filter((_, i) => i % 4 === 0)];
    });
    expect(greys).toEqual(greys.map(() => expect.closeTo(32, -0.5)));
  });

  it('keeps its size without contain-intrinsic-size, as in Safari 16, and lets CSS size it', async () => {
    const page = await openCanvasPage(open, { deviceScaleFactor: 2 });
    const sizes = await page.evaluate(() => {
      const { setProperty } = CSSStyleDeclaration.prototype;
      CSSStyleDeclaration.prototype.setProperty = function (name, value) {
        if (name !== 'contain-intrinsic-size') setProperty.call(this, name, value);
      };
      const rules = document.head.appendChild(document.createElement('style'));
      return ['', '', 'width: 200px', 'height: 10px', 'max-width: 20px'].map((rule, i) => {
        rules.textContent = `canvas { ${rule} }`;
        show(canvas, new BitmapData(40 + 2 * i, 20 + i));
        return `${canvas.clientWidth}×${canvas.clientHeight}`;
      });
    });
    expect(sizes).toEqual(['40×20', '42×21', '200×100', '20×10', '20×10']);
  });

  it('needs only what the manual asks of a Content Security Policy, and names what is missing', async () => {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    const outcomes = [];
    for (const more of ["; img-src 'self' blob:", '']) {
      const page = await open(`/?csp=${policy}${more}`);
      const outcome = page.evaluate(async () => {
        const { showMorph } = await load('/dist/hosts/canvas/index.js');
        const text =
          '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><circle r="4"/></svg>';
        const blob = new Blob([text], { type: 'image/svg+xml' });
        const canvas = document.body.appendChild(document.createElement('canvas'));
        return showMorph(canvas, blob, blob, { duration: 0 }).then((morph) => morph.play(), String);
      });
      outcomes.push(await outcome.finally(() => page.close()));
    }
    expect(outcomes).toEqual([true, expect.stringContaining('img-src blob:')]);
  });

  it('explains each failure, CORS too, and still works afterwards', async () => {
    const foreign = await serveCheckout();
    const page = await openCanvasPage(open);
    const outcomes = await page.evaluate(
      async ([origin, path]) => {
        const tainted = Object.assign(new Image(), { src: origin + path });
        const outcomes = [];
        for (const source of [origin + path, tainted, '/none.png', new Blob(['text']), 7, path]) {
          outcomes.push(await loadPixels(source).then(({ width }) => width, String));
        }
        return outcomes;
      },
      [foreign.origin, PICTURE],
    );
    foreign.close();
    expect(outcomes).toEqual([
      expect.stringMatching(/stage-shapes.png could not be loaded.*Access-Control-Allow-Origin/),
      expect.stringMatching(/another origin.*crossOrigin.*CORS/),
      expect.stringMatching(/none.png could not be loaded: it is missing, or is not an image.$/),
      expect.stringMatching(/not an image that this browser can decode/),
      expect.stringMatching(/TypeError: source must be a URL/),
      240,
    ]);
  });

  /** The screen's top row of 8 px stripes. Showing them thrice would expose a canvas that grows. */
  async function showStripes(deviceScaleFactor, css = '') {
    const page = await openCanvasPage(open, { deviceScaleFactor });
    const size = await page.evaluate((css) => {
      const stripes = new BitmapData(64, 16, false, 0);
      for (let x = 8; x < 64; x += 16) stripes.fillRect(new Rectangle(x, 0, 8, 16), 0xffffff);
      canvas.style.cssText += css;
      for (let time = 0; time < 3; time++) show(canvas, stripes);
      return [canvas.clientWidth, canvas.clientHeight];
    }, css);
    const { width, data } = await photograph(page);
    return { size, greys: Array.from({ length: width }, (_, x) => data[x * 4]) };
  }

  it.each([1, 2, 3])('shows whole device pixels at a ratio of %i', async (ratio) => {
    const { size, greys } = await showStripes(ratio);
    expect(size).toEqual([64, 16]);
    expect(greys).toEqual(greys.map((_, x) => (Math.floor(x / 8 / ratio) % 2) * 255));
  });

  it.each([1.25, 1.5])(
    'softens at most a pixel an edge at %f, in a sized canvas',
    async (ratio) => {
      const { size, greys } = await showStripes(ratio, 'width: 228px');
      expect(size).toEqual([228, 57]);
      expect(greys.filter((grey) => grey > 4 && grey < 251).length).toBeLessThanOrEqual(7);
      expect(greys.reduce((sum, grey) => sum + grey) / greys.length).toBeCloseTo(127.5, -0.5);
    },
  );

  it('leaves nothing of the last frame under a translucent one', async () => {
    const page = await openCanvasPage(open, { deviceScaleFactor: 2 });
    const pixel = await page.evaluate(async () => {
      for (const color of [0xffff0000, 0x800000ff]) show(canvas, new BitmapData(4, 4, true, color));
      return [...(await loadPixels(canvas)).data.slice(0, 4)];
    });
    expect(pixel).toEqual([0, 0, 255, 128]);
  });

  it.each([30, 60, 144])(
    'runs a stage at its own rate on a jittery %i Hz display',
    async (rate) => {
      const page = await openCanvasPage(open, { reducedMotion: 'reduce' });
      const result = await page.evaluate((rate) => {
        let waiting;
        globalThis.requestAnimationFrame = (callback) => {
          waiting = callback;
        };
        const stage = new Stage({ width: 200, height: 1 });
        const dot = stage.add(new Sprite(new BitmapData(1, 1)));
        stage.onTick(() => dot.x++);
        const stop = run(canvas, stage);
        const ticksAt = (time) => {
          const before = stage.ticks;
          waiting(time);
          return stage.ticks - before;
        };
        const paces = Array.from({ length: 2 * rate + 1 }, (_, n) =>
          ticksAt(Math.floor((n * 1000) / rate)),
        );
        const shown = canvas.getContext('2d').getImageData(0, 0, 200, 1).data.indexOf(255) / 4;
        const afterAnHour = ticksAt(3_600_000);
        stop();
        const afterStop = ticksAt(3_600_100);
        return {
          paces: [...new Set(paces.slice(1))].sort(),
          shown,
          afterAnHour,
          afterStop,
          calm: stage.reducedMotion,
        };
      }, rate);
      const paces = { 30: [2], 60: [1], 144: [0, 1] }[rate];
      expect(result).toEqual({ paces, shown: 120, afterAnHour: 15, afterStop: 0, calm: true });
    },
  );
});
