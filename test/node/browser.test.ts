// What we write, as Chromium, PixiJS and Phaser read it.
import { beforeAll, expect, it } from 'vitest';
import { writeFrames } from '../../src/node/index.js';
import { useChromium } from '../support/browser.js';
import { expectSameBytes, largestDifference } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import {
  BLUE,
  CLEAR,
  crossing,
  expectQuarters,
  milliseconds,
  quarters,
  RED,
  useFolder,
  visible,
} from './support.js';

const { at } = useFolder();

describeWith('chromium', 'written files', () => {
  const openPage = useChromium(['--enable-unsafe-swiftshader']);

  /** A page that finds the test's files under /out/, and has `pixelsOf` for anything drawable. */
  let page;
  beforeAll(async () => {
    page = await openPage();
    await page.route('**/out/**', (route) =>
      route.fulfill({ path: at(decodeURIComponent(route.request().url().split('/out/')[1])) }),
    );
    await page.evaluate(() => {
      globalThis.pixelsOf = (source, width, height) => {
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(source, 0, 0);
        return { width, height, data: [...context.getImageData(0, 0, width, height).data] };
      };
    });
  });

  async function decodeImage(name, type) {
    return page.evaluate(
      async ([name, type]) => {
        const decoder = new ImageDecoder({
          type,
          data: await (await fetch(`/out/${name}`)).arrayBuffer(),
        });
        await decoder.tracks.ready;
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        const frames = [];
        for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          frames.push({
            pixels: pixelsOf(image, image.displayWidth, image.displayHeight),
            duration: image.duration / 1e6,
          });
        }
        return { frames, repeats: repetitionCount };
      },
      [name, type],
    );
  }

  // A canvas premultiplies, which costs a translucent colour up to one level.
  it.each([
    ['gif', 255, 0],
    ['png', 160, 1],
    ['webp', 160, 1],
  ])('plays %s frame for frame', async (format, alpha, tolerance) => {
    const given = crossing(alpha);
    await writeFrames(at(`a.${format}`), given);
    const { frames, repeats } = await decodeImage(`a.${format}`, `image/${format}`);
    expect([milliseconds(frames), repeats]).toEqual([milliseconds(given), Infinity]);
    for (const [i, { pixels }] of frames.entries()) {
      expect(largestDifference(pixels.data, given[i].pixels.data)).toBeLessThanOrEqual(tolerance);
    }
  });

  const seeThrough = (turn) => quarters(65, 49, turn, [RED, CLEAR, BLUE, [40, 200, 72, 128]]);
  const typed = (pixels) => ({ ...pixels, data: Uint8Array.from(pixels.data) });

  it.each(['gif', 'png', 'webp'])('plays %s once when it is not to loop', async (format) => {
    await writeFrames(at(`a.${format}`), crossing(), { loop: false });
    expect((await decodeImage(`a.${format}`, `image/${format}`)).repeats).toBe(0);
  });

  it('plays lossy WebP with its alpha', async () => {
    await writeFrames(
      at('a.webp'),
      [0, 1].map((turn) => ({ pixels: seeThrough(turn) })),
      { quality: 90 },
    );
    const { frames } = await decodeImage('a.webp', 'image/webp');
    for (const turn of [0, 1]) expectQuarters(typed(frames[turn].pixels), seeThrough(turn), 6);
  });

  it('shows numbered PNGs', async () => {
    await writeFrames(at('frames/'), crossing());
    const { frames } = await decodeImage('frames/frame-00003.png', 'image/png');
    expectSameBytes(frames[0].pixels.data, crossing()[3].pixels.data);
  });

  /** Chromium's software decoder multiplies blue's difference from luma by 2 instead of 2.112. */
  function withChromiumsBlue(pixels) {
    const data = Uint8ClampedArray.from(pixels.data);
    for (let at = 0; at < data.length; at += 4) {
      const luma = 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
      data[at + 2] = luma + ((data[at + 2] - luma) * 2) / 2.112;
    }
    return { ...pixels, data };
  }

  describeWith('ffmpeg', 'video', () => {
    it.each([
      ['mp4', quarters(1280, 720)],
      ['webm', seeThrough(0)],
    ])('plays %s in its true colours', async (format, pixels) => {
      await writeFrames(
        at(`a.${format}`),
        [0.1, 0.4].map((duration) => ({ pixels, duration })),
      );
      const played = await page.evaluate(async (url) => {
        const video = Object.assign(document.createElement('video'), { muted: true, src: url });
        await new Promise((resolve, reject) => {
          video.requestVideoFrameCallback(resolve);
          video.onerror = () => reject(new Error(video.error.message));
        });
        const small = await createImageBitmap(video, { resizeWidth: 64, resizeHeight: 48 });
        return { pixels: pixelsOf(small, 64, 48), duration: video.duration };
      }, `/out/a.${format}`);
      // A wrong matrix would be 23 levels off.
      expectQuarters(typed(played.pixels), withChromiumsBlue(pixels), 4);
      expect(played.duration).toBeCloseTo(0.5, 2);
    });
  });

  async function expectSheetToPlay(draw) {
    const given = crossing().map((frame) => ({ ...frame, pivot: { x: 0.2, y: 1 } }));
    await writeFrames(at('dash é.json'), given);
    const drawn = await page.evaluate(draw);
    expect(drawn).toHaveLength(given.length);
    for (const [i, { data }] of drawn.entries())
      expectSameBytes(visible(data), given[i].pixels.data, 25);
  }

  // Each sprite stands at its pivot, (5, 13), so it fills the canvas only if the engine honours that.
  it('plays a sheet in PixiJS', () =>
    expectSheetToPlay(async () => {
      const { Application, Assets, Sprite } = await load('/node_modules/pixi.js/dist/pixi.min.mjs');
      const app = new Application();
      await app.init({ width: 25, height: 13, backgroundAlpha: 0, autoStart: false });
      const sheet = await Assets.load('/out/dash é.json');
      return sheet.animations['dash é'].map((texture) => {
        app.stage.removeChildren();
        app.stage.addChild(new Sprite({ texture, x: 5, y: 13 }));
        app.render();
        return pixelsOf(app.canvas, 25, 13);
      });
    }));

  it('plays a sheet in Phaser', () =>
    expectSheetToPlay(async () => {
      const Phaser = await load('/node_modules/phaser/dist/phaser.esm.min.js');
      const scene = await new Promise((resolve) => {
        const hooks = {
          preload() {
            this.load.atlas('dash', '/out/dash é.png', '/out/dash é.json');
          },
          create() {
            resolve(this);
          },
        };
        new Phaser.Game({
          type: Phaser.WEBGL,
          width: 25,
          height: 13,
          transparent: true,
          audio: { noAudio: true },
          scene: hooks,
        });
      });
      const drawn = [];
      for (const { frame } of scene.anims.generateFrameNames('dash', {
        prefix: 'dash é-',
        end: 5,
      })) {
        const sprite = scene.add.sprite(5, 13, 'dash', frame);
        drawn.push(
          await new Promise((resolve) =>
            scene.game.events.once('postrender', () =>
              resolve(pixelsOf(scene.game.canvas, 25, 13)),
            ),
          ),
        );
        sprite.destroy();
      }
      return drawn;
    }));
});
