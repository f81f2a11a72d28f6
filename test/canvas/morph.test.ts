import { expect, it } from 'vitest';
import { withoutWebGl } from '../elements/support.js';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { openCanvasPage } from './support.js';

describeWith('chromium', 'showMorph', () => {
  const open = useChromium([], { isJoined: true });

  /** A 40 px red square that becomes a blue one. `look` counts what the canvas shows. */
  async function openMorph(pageOptions, options = {}, script = '0') {
    const page = await openCanvasPage(open, pageOptions);
    await page.evaluate(script);
    await page.evaluate(async (options) => {
      const square = (fill) => svg(`<rect width="40" height="40" fill="${fill}"/>`);
      globalThis.logo = await showMorph(canvas, square('#f00'), square('#00f'), options);
      globalThis.look = async () => {
        await nextFrame();
        const { width, height, data } = await loadPixels(canvas);
        const seen = { red: 0, blue: 0, lit: 0, onEdge: 0, reach: 0, mass: 0, moment: 0 };
        for (const [i, pixel] of new Uint32Array(data.buffer).entries()) {
          if (pixel === 0) continue;
          const [x, y] = [i % width, Math.floor(i / width)];
          seen.lit++;
          seen.red += pixel === 0xff0000ff;
          seen.blue += pixel === 0xffff0000;
          seen.onEdge += x === 0 || y === 0 || x === width - 1 || y === height - 1;
          seen.reach = Math.max(seen.reach, Math.abs(x + 0.5 - width / 2) + 0.5);
          seen.mass += pixel >>> 24;
          seen.moment += (pixel >>> 24) * Math.hypot(x + 0.5 - width / 2, y + 0.5 - height / 2);
        }
        return seen;
      };
    }, options);
    return page;
  }

  const lookAt = (page, progress) =>
    page.evaluate((at) => {
      logo.seek(at);
      return look();
    }, progress);

  it('shows the first image, plays to the second and reverses', async () => {
    const page = await openMorph({}, { duration: 0.1 });
    const seen = await page.evaluate(async () => [
      await look(),
      await logo.play(),
      await look(),
      await logo.reverse(),
      await look(),
    ]);
    expect(seen).toMatchObject([
      { red: 1600, lit: 1600 },
      true,
      { blue: 1600, lit: 1600 },
      true,
      { red: 1600 },
    ]);
  });

  it('draws on the CPU where there is no WebGL', async () => {
    const page = await openMorph({}, { duration: 0.1 }, withoutWebGl);
    expect(await page.evaluate(() => logo.play().then(look))).toMatchObject({
      blue: 1600,
      lit: 1600,
    });
  });

  it('has room for the burst, and means the same lengths at any pixel ratio', async () => {
    const radii = [];
    for (const deviceScaleFactor of [1, 3]) {
      const page = await openMorph({ deviceScaleFactor }, { scatter: 100 });
      expect(await lookAt(page, 0)).toMatchObject({ red: 1600 * deviceScaleFactor ** 2 });
      const seen = [];
      for (const progress of [0.3, 0.45, 0.6]) seen.push(await lookAt(page, progress));
      expect(seen.map(({ onEdge }) => onEdge)).toEqual([0, 0, 0]);
      expect(seen[1].reach / deviceScaleFactor).toBeGreaterThan(60);
      // The mean distance, because the farthest pixel belongs to one stray spark.
      radii.push(seen[1].moment / seen[1].mass / deviceScaleFactor);
    }
    expect(radii[1] / radii[0]).toBeCloseTo(1, 0.8);
  });

  it('makes room for options that change, keeps its progress, and has its own clock', async () => {
    const page = await openMorph({}, { scatter: 10, duration: 1 });
    const { before, after, refused, progress } = await page.evaluate(async () => {
      logo.autoUpdate = false;
      logo.play();
      logo.advance(0.45);
      const before = await look();
      logo.set({ scatter: 100 });
      const refused = await Promise.try(() => logo.set({ scatter: 0, stagger: 2 })).catch(String);
      return { before, after: await look(), refused, progress: [logo.progress, logo.playing] };
    });
    expect(before.reach).toBeLessThan(40);
    expect(after.reach).toBeGreaterThan(60);
    expect([after.onEdge, progress]).toEqual([0, [0.45, true]]);
    expect(refused).toContain('"stagger"');
  });

  it('plays on after a listener has thrown', async () => {
    const page = await openMorph({}, { duration: 0.05 });
    const found = await page.evaluate(async () => {
      const errors = [];
      addEventListener('error', ({ error }) => errors.push(error.message));
      logo.onComplete = () => {
        logo.onComplete = undefined;
        throw new Error('mine');
      };
      return [await logo.play(), await logo.reverse(), errors];
    });
    expect(found).toEqual([true, true, ['mine']]);
  });

  it('gives way to a later morph on the same canvas', async () => {
    const page = await openMorph({}, { duration: 1000 });
    const arrived = await page.evaluate(() => {
      showMorph(canvas, new ImageData(4, 4), new ImageData(4, 4));
      return logo.play();
    });
    expect(arrived).toBe(false);
  });

  it('lets the last of two calls win, though the first loads later, and heeds a signal', async () => {
    const page = await openCanvasPage(open);
    const found = await page.evaluate(async () => {
      const square = (fill) => svg(`<rect width="40" height="40" fill="${fill}"/>`);
      const middle = () => [
        ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
      ];
      const slow = Object.assign(new Image(), { src: square('#f00') });
      const control = new AbortController();
      const { signal } = control;
      const gate = Promise.withResolvers();
      slow.decode = () => gate.promise;
      const first = showMorph(canvas, slow, slow, { scatter: 200 });
      const last = await showMorph(canvas, square('#0f0'), square('#00f'), { duration: 0, signal });
      const width = canvas.clientWidth;
      gate.resolve();
      const overtaken = await (await first).play();
      (await first).dispose();
      const arrived = await last.play();
      await nextFrame();
      const pending = showMorph(canvas, slow, slow, { signal }).catch(({ name }) => name);
      control.abort();
      return [
        overtaken,
        arrived,
        middle(),
        canvas.clientWidth === width,
        await pending,
        await last.play(0),
      ];
    });
    expect(found).toEqual([false, true, [0, 0, 255, 255], true, 'AbortError', false]);
  });

  it('asks for no frames while scrolled away, where a play still arrives and a stage waits', async () => {
    const page = await openMorph({}, { duration: 0.3 });
    const found = await page.evaluate(async () => {
      const stage = new Stage({ width: 8, height: 8 });
      run(document.body.appendChild(document.createElement('canvas')), stage);
      document.body.style.paddingTop = '5000px';
      for (let left = 5; left > 0; left--) await nextFrame();
      const [real, ticks] = [requestAnimationFrame, stage.ticks];
      let requests = 0;
      globalThis.requestAnimationFrame = (callback) => real(callback, requests++);
      const asleep = [await logo.play(), requests, stage.ticks - ticks];
      document.body.style.paddingTop = '';
      while (stage.ticks === ticks) await nextFrame();
      return [...asleep, (await look()).blue];
    });
    expect(found).toEqual([true, 0, 0, 1600]);
  });

  it('shows half of each image in the middle of a cross-fade, and no hole where they overlap', async () => {
    const page = await openCanvasPage(open, { reducedMotion: 'reduce' });
    const pixels = await page.evaluate(async () => {
      const band = (x, fill) => svg(`<rect x="${x}" width="30" height="40" fill="${fill}"/>`);
      (await showMorph(canvas, band(0, '#f00'), band(10, '#00f'))).seek(0.5);
      await nextFrame();
      return [-15, 0, 15].flatMap((x) => [
        ...canvas.getContext('2d').getImageData(canvas.width / 2 + x, canvas.height / 2, 1, 1).data,
      ]);
    });
    const near = (level) => expect.closeTo(level, -0.5);
    expect(pixels).toEqual([255, 0, 0, 128, 128, 0, 128, 255, 0, 0, 255, 128].map(near));
  });

  it('cross-fades under reduced motion, unless the page opts out', async () => {
    const calm = await lookAt(await openMorph({ reducedMotion: 'reduce' }), 0.25);
    expect(calm).toMatchObject({ lit: 1600, reach: 20, red: 0, blue: 0 });
    const page = await openMorph({ reducedMotion: 'reduce' }, { respectReducedMotion: false });
    expect((await lookAt(page, 0.25)).reach).toBeGreaterThan(30);
  });

  it('follows the pointer and the size of the canvas, and frees what it made', async () => {
    const page = await openMorph({ deviceScaleFactor: 2 });
    const result = await page.evaluate(async () => {
      logo.pointer = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
      await nextFrame();
      const { data } = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2 + 2, canvas.height / 2, 1, 1);
      logo.pointer = null;
      await nextFrame();
      canvas.style.width = `${canvas.clientWidth * 2}px`;
      const old = logo.morph;
      while (logo.morph === old) await nextFrame();
      const { red } = await look();
      let deleted = 0;
      const { deleteTexture } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.deleteTexture = function (texture) {
        deleted++;
        deleteTexture.call(this, texture);
      };
      logo.dispose();
      return {
        underPointer: data[3],
        red,
        freed: deleted > 0,
      };
    });
    expect(result).toEqual({ underPointer: 0, red: 160 * 160, freed: true });
  });
});
