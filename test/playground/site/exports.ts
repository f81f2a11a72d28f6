import sharp from 'sharp';
import { expect, it } from 'vitest';
import { DEMOS } from '../../../playground/demos/index.js';
import { writeLink } from '../../../playground/settings/link.js';
import { expectCloseToCpu } from '../../support/gpu.js';
import { describeWith } from '../../support/programs.js';
import {
  buttonOf,
  countLines,
  decode,
  download,
  eventually,
  fieldOf,
  framesOf,
  give,
  hashOf,
  meanError,
  noticesOf,
  PREVIEW,
  pixelOf,
  png,
  press,
  previewOf,
  savedFrame,
  visit,
} from '../support.js';

export function describeExports(openSite) {
  it('saves the frame on show, and the same one from the CPU and from the GPU', async () => {
    const size = { width: 320, height: 180 };
    const page = await openSite('#manual');
    for (const effect of Object.keys(DEMOS)) {
      const options =
        effect === 'residual'
          ? { count: 6, blendMode: 'add', smoothing: true }
          : Object.values(DEMOS[effect].presets)[0];
      await openSite(writeLink(effect, { options, renderer: 'cpu', size, backdrop: 0x102030 }));
      const cpu = await savedFrame(page);
      expect(meanError(cpu, await previewOf(page))).toBe(0);
      await press(page, 'GPU');
      await eventually(() => hashOf(page)).toContain('view.renderer=gpu');
      expect(await page.locator(PREVIEW).evaluate((canvas) => !!canvas.getContext('webgl2'))).toBe(
        true,
      );
      await eventually(() => page.locator('.readout').textContent()).toMatch(/^\d+\.\d ms a frame/);
      await expectCloseToCpu(`playground-${effect}`, await savedFrame(page), cpu);
    }
    expect(await noticesOf(page)).toEqual([]);
  });

  it("saves as many of a CRT's scanlines as the screen shows", async () => {
    const flat = 'curvature=0&vignette=0&glow=0&mask=0&bar=0';
    const page = await openSite(`#v1/crt?${flat}`, { viewport: { width: 1280, height: 720 } });
    await give(page, 'Picture', await png('grey.png', [128, 128, 128, 255], 160, 480));
    const [saved, shown] = [
      await savedFrame(page),
      await decode(await page.locator('.frame').screenshot()),
    ];
    expect([saved.height, countLines(saved, 80)]).toEqual([960, expect.closeTo(160, -0.5)]);
    expect(countLines(shown, 80)).toBeCloseTo(160, -0.5);
    expect(await page.locator('.code code').textContent()).toMatch(/pitch(="|: )3\b/);
  });

  it('saves a GIF of the whole loop, opaque or clear, and can cancel', async () => {
    const link =
      '#v1/morph?preset=classic&view.time=0&view.format=gif&view.size=96x54&view.backdrop=';
    const page = await openSite(`${link}102030`);
    const saved = [];
    const count = (file) => saved.push(file);
    page.on('download', count);
    const progress = await buttonOf(page, 'Save GIF').evaluate((button) => {
      button.click();
      const shows = document.querySelector('progress').checkVisibility();
      document.querySelector('.progress button').click();
      return shows;
    });
    expect(progress).toBe(true);
    for (const backdrop of ['102030', 'clear']) {
      await page.locator('progress').waitFor({ state: 'detached' });
      if (backdrop === 'clear') await visit(page, link + backdrop);
      const { name, bytes } = await download(page, buttonOf(page, 'Save GIF'));
      const { delay, loop } = await sharp(bytes).metadata();
      expect([name, loop, delay.reduce((sum, each) => sum + each)]).toEqual([
        'blitfx-morph.gif',
        0,
        6000,
      ]);
      const frame = async (page) => decode(await sharp(bytes, { page }).png().toBuffer());
      const [first, flight, last] = await Promise.all([0, 35, delay.length - 1].map(frame));
      expect(pixelOf(first, 0, 0)).toEqual(backdrop === 'clear' ? [0, 0, 0, 0] : [16, 32, 48, 255]);
      expect(pixelOf(first)).toEqual(
        pixelOf(await previewOf(page)).map((level) => expect.closeTo(level, -1.3)),
      );
      expect(meanError(first, flight)).toBeGreaterThan(1);
      expect(meanError(first, last)).toBeLessThan(0.2);
    }
    page.off('download', count);
    expect([saved.length, await noticesOf(page)]).toEqual([2, []]);
  });

  it('saves once on a double click, and goes on saving when the page changes', async () => {
    const page = await openSite(
      '#v1/afterimage?view.format=gif&view.size=160x90&view.backdrop=000000',
    );
    const saved = [];
    const count = (file) => saved.push(file.suggestedFilename());
    page.on('download', count);
    const whileSaving = await buttonOf(page, 'Save GIF').evaluate(async (button) => {
      const click = (target, detail) => target.dispatchEvent(new MouseEvent('click', { detail }));
      const asksToStay = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
      const before = asksToStay();
      click(button, 1);
      // The second click may land on the button, or on a Cancel that has appeared over it.
      click(button, 2);
      click(document.querySelector('.progress button'), 2);
      location.hash = 'manual';
      return [before, asksToStay()];
    });
    expect(whileSaving).toEqual([false, true]);
    await page.locator('progress').waitFor({ state: 'detached' });
    await eventually(() => saved).toEqual(['blitfx-afterimage.gif']);
    page.off('download', count);
    expect(await noticesOf(page)).toEqual([]);
  });

  it('previews the hard edges of a transparent GIF, and says how large it will be', async () => {
    const page = await openSite(
      '#v1/afterimage?count=10&interval=0.1&view.time=1.4&view.size=240x136&view.backdrop=clear',
    );
    const summary = () => page.locator('.summary').textContent();
    const coverageOf = ({ data }) =>
      data.reduce((sum, level, at) => sum + (at % 4 === 3 ? level : 0), 0) / data.length;
    const soft = coverageOf(await previewOf(page));
    await visit(page, `${hashOf(page)}&view.format=gif`);
    const shown = coverageOf(await previewOf(page, '.reduced .reduction'));
    await eventually(summary).toMatch(
      /4.0 s at 25 fps: about \d+ kB.*cannot be partly transparent/,
    );
    const { bytes } = await download(page, buttonOf(page, 'Save GIF'));
    const saved = coverageOf(await decode(await sharp(bytes, { page: 35 }).png().toBuffer()));
    expect(shown / saved).toBeCloseTo(1, 1);
    expect(Math.abs(soft / saved - 1)).toBeGreaterThan(0.1);
    const estimate = 1000 * (await summary()).match(/(\d+) kB/)[1];
    expect(Math.abs(Math.log(estimate / bytes.length))).toBeLessThan(Math.log(1.4));
  });

  describeWith('ffmpeg', 'a saved video', () => {
    it('is the whole loop, sharp at every rest, and loads its encoder only when asked', async () => {
      // Of an odd height, and with a cloud that fills it.
      const page = await openSite(
        '#v1/morph?preset=classic&pairing=random&view.time=0&view.size=128x95&view.backdrop=102030',
      );
      const hasEncoder = () =>
        page.evaluate(() =>
          performance.getEntriesByType('resource').some(({ name }) => name.includes('/video-')),
        );
      expect(await hasEncoder()).toBe(false);
      const { name, path } = await download(page, buttonOf(page, 'Save video'));
      expect([name, await hasEncoder()]).toEqual([
        expect.stringMatching(/^blitfx-morph\.(mp4|webm)$/),
        true,
      ]);
      const frames = framesOf(path);
      expect(frames.length).toBe(6 * 60);
      const errorAt = async (seconds) => {
        await fieldOf(page, 'Time').fill(`${seconds}`);
        return meanError(await previewOf(page), frames[Math.round(seconds * 60)]);
      };
      const first = await errorAt(0);
      expect(first).toBeLessThan(2);
      expect(await errorAt(5.7)).toBeLessThan(first * 1.1);
      expect(await errorAt(5.98)).toBeLessThan(first * 1.1);
      expect(await errorAt(2.7)).toBeLessThan(2);
      expect(await noticesOf(page)).toEqual([]);
    });

    it('can be transparent, with soft alpha', async () => {
      const page = await openSite('#v1/morph?preset=classic&view.mode=dissolve&view.size=64x48');
      await give(page, 'From', await png('glass.png', [255, 128, 0, 128]));
      await press(page, 'Transparent');
      const { name, path } = await download(page, buttonOf(page, 'Save transparent video'));
      const frames = framesOf(path);
      expect([name, frames.length]).toEqual(['blitfx-morph-transparent.webm', 3 * 60]);
      expect(pixelOf(frames[0])).toEqual(
        [255, 128, 0, 128].map((level) => expect.closeTo(level, -1.3)),
      );
      expect([pixelOf(frames[0], 0, 0)[3], pixelOf(frames.at(-1))[3]]).toEqual([0, 0]);
    });
  });
}
