import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import { openHost } from '../conformance/harness.js';
import { screenOf } from '../elements/support.js';
import { useChromium } from '../support/browser.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page: an 80×60 canvas with the scene on it, under some CSS. */
function setUp([style, parentStyle = '']) {
  document.body.innerHTML = `<p style="height:20px;margin:0"></p><div style="${parentStyle}">
    <canvas width="80" height="60" style="display:block;${style}"></canvas></div>`;
  globalThis.source = document.querySelector('canvas');
  globalThis.paint = () =>
    source.getContext('2d').putImageData(new ImageData(art.sunset.data, 80), 0, 0);
  globalThis.frames = async (count = 3) => {
    for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
  };
  globalThis.cover = (element = source, options = {}) => {
    globalThis.overlay = new fx.CrtOverlay(element, new cpu.Crt(), options);
    overlay.time = 0.5;
    return frames();
  };
}

describeWith('chromium', 'CrtOverlay', () => {
  const open = useChromium([], { isJoined: true });

  async function openPage(styles = ['width:160px'], deviceScaleFactor = 1) {
    const viewport = { width: 320, height: 240 };
    const page = await openHost(open, 'webgl', { viewport, deviceScaleFactor });
    onTestFinished(() => page.close());
    await page.evaluate(setUp, styles);
    return page;
  }

  /** Compares a part of the screen with the CPU's CRT of a picture, by default the scene. */
  async function expectTube(page, name, [x, y, width, height], picture = 'sunset') {
    const shot = sharp(await page.screenshot({ clip: { x, y, width, height } }));
    const { data, info } = await shot.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const expected = await page.evaluate(
      ([{ width, height }, picture]) => {
        const bitmap = new cpu.BitmapData(width, height);
        cpu.drawCrt(bitmap, bitmapOf(art[picture]), new cpu.Crt(), 0.5);
        return pictureOf(bitmap);
      },
      [info, picture],
    );
    await expectCloseToCpu(`webgl-overlay-${name}`, { ...info, data }, expected);
  }

  it.each([1, 1.5, 2])('covers a canvas pixel for pixel at resolution %f', async (ratio) => {
    const page = await openPage(['width:160px;border:2px solid red;padding:4px'], ratio);
    await page.evaluate(() => cover(source, paint()));
    await expectTube(page, `ratio-${ratio}`, [14, 34, 160, 120]);
  });

  it('follows a move and a resize, in a scaled parent, and lets clicks through', async () => {
    const page = await openPage(['', 'transform:scale(2);transform-origin:0 0']);
    await page.evaluate(() => cover(source, paint()));
    await expectTube(page, 'scaled', [8, 28, 160, 120]);
    await page.evaluate(() => {
      source.style.cssText += 'margin-left:10px;width:100px;height:90px';
      return frames();
    });
    await expectTube(page, 'moved', [28, 28, 200, 180]);
    expect(await page.evaluate(() => document.elementFromPoint(60, 60) === source)).toBe(true);
    const shown = await page.evaluate(async () => {
      source.style.display = 'none';
      await frames();
      return overlay.canvas.checkVisibility();
    });
    expect(shown).toBe(false);
  });

  it('reads a WebGL game whose loop starts later, or one that says when it drew', async () => {
    const page = await openPage();
    await page.evaluate(async () => {
      const gl = source.getContext('webgl2');
      const game = new fx.CrtRenderer(gl, new cpu.Crt({ intensity: 0 }));
      const scene = new fx.ImageTexture(gl, art.sunset);
      globalThis.render = () => game.draw(scene, 0);
      await cover();
      const loop = () => {
        render();
        globalThis.request = requestAnimationFrame(loop);
      };
      loop();
      await frames();
    });
    await expectTube(page, 'webgl', [8, 28, 160, 120]);
    await page.evaluate(async () => {
      cancelAnimationFrame(request);
      overlay.dispose();
      await cover(source, { autoCapture: false });
      render();
      overlay.capture();
      await frames();
    });
    await expectTube(page, 'captured', [8, 28, 160, 120]);
  });

  it('waits for a video, and keeps its letterbox', async () => {
    const page = await openPage();
    await page.evaluate(async () => {
      const video = Object.assign(document.createElement('video'), { muted: true });
      video.style.cssText = 'display:block;width:240px;height:120px';
      source.replaceWith(video);
      await cover(video);
      setInterval(paint, 30);
      paint();
      video.srcObject = source.captureStream();
      await video.play();
      await frames();
      // The video's own pixels, which its colour space may have changed.
      const copy = new OffscreenCanvas(80, 60).getContext('2d');
      copy.drawImage(video, 0, 0);
      art.video = copy.getImageData(0, 0, 80, 60);
    });
    await expectTube(page, 'video', [48, 28, 160, 120], 'video');
  });

  it('stays within a source that is cropped or rounded, and sleeps off screen', async () => {
    const page = await openPage([
      'width:60px;height:120px;margin-left:80px;object-fit:cover;border-radius:30px',
    ]);
    await page.evaluate(() => cover(source, paint()));
    const { at } = await screenOf(page);
    const isBare = (place) => at(...place).every((level) => level === 255);
    expect(
      [
        [80, 88],
        [156, 88],
        [90, 30],
        [118, 88],
      ].map(isBare),
    ).toEqual([true, true, true, false]);
    const draws = await page.evaluate(async () => {
      let count = 0;
      overlay.renderer.draw = () => count++;
      const drawsAt = async (marginTop) => {
        source.style.marginTop = marginTop;
        await frames(4);
        count = 0;
        return frames(2).then(() => count > 0);
      };
      return [await drawsAt('5000px'), await drawsAt('0')];
    });
    expect(draws).toEqual([false, true]);
  });

  it('shows the source while its context is lost, and once it is disposed', async () => {
    const page = await openPage(['width:160px;opacity:0.99']);
    const whileLost = await page.evaluate(async () => {
      await cover(source, paint());
      let opacity;
      await loseAndRestore(overlay.canvas.getContext('webgl2'), async () => {
        await frames();
        opacity = source.style.opacity;
      });
      await frames();
      return opacity;
    });
    expect(whileLost).toBe('0.99');
    await expectTube(page, 'restored', [8, 28, 160, 120]);
    const after = await page.evaluate(() => {
      overlay.renderer.dispose();
      overlay.dispose();
      const isFreed = overlay.canvas.getContext('webgl2').isContextLost();
      return [source.style.opacity, document.querySelectorAll('canvas').length, isFreed];
    });
    expect(after).toEqual(['0.99', 1, true]);
  });

  it('changes its options live, and keeps a clock that can be scaled or advanced', async () => {
    const page = await openPage();
    const found = await page.evaluate(async () => {
      paint();
      globalThis.overlay = new fx.CrtOverlay(source, new cpu.Crt({ preset: 'classic' }));
      Object.assign(overlay.set({ preset: 'arcade', autoCapture: false }), { timeScale: 0 });
      overlay.advance(0.5 - overlay.controller.time);
      source.getContext('2d').clearRect(0, 0, 80, 60);
      await frames();
      return [refusal(() => overlay.set({ autoCapture: true, glow: -1 })), overlay.options];
    });
    expect(found).toMatchObject([
      expect.stringContaining('"glow"'),
      { preset: 'arcade', autoCapture: false },
    ]);
    await expectTube(page, 'set', [8, 28, 160, 120]);
  });

  it('stands aside while the source alone is in full screen', async () => {
    const page = await openPage();
    await page.evaluate(() => {
      source.onclick = () => source.requestFullscreen();
      return cover(source, paint());
    });
    expect(await page.evaluate(() => source.style.opacity)).toBe('0');
    await page.mouse.click(40, 60);
    await page.waitForFunction(() => document.fullscreenElement);
    expect(await page.evaluate(() => frames().then(() => source.style.opacity))).toBe('');
  });

  it('explains a canvas that another origin has tainted, and leaves the page alone', async () => {
    const page = await openPage();
    const [error, canvases, opacity] = await page.evaluate(async () => {
      // This test's own server, under its other name.
      const src = `http://localhost:${location.port}/test/golden/haze.png`;
      const image = Object.assign(new Image(), { src });
      await image.decode();
      source.getContext('2d').drawImage(image, 0, 0);
      const [error] = [() => new fx.CrtOverlay(source)].map(refusal);
      return [error, document.querySelectorAll('canvas').length, source.style.opacity];
    });
    expect(error).toMatch(/another origin.*CORS/);
    expect([canvases, opacity]).toEqual([1, '']);
  });
});
