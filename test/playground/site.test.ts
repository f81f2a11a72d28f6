import { execFileSync } from 'node:child_process';
import { optionSpecs } from 'blitfx';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { expectCloseToCpu } from '../support/gpu.js';
import { paint } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import {
  buttonOf,
  decode,
  download,
  eventually,
  fieldOf,
  hand,
  pictureOf,
  pngOf,
  savedFrame,
  settle,
  useSite,
} from './support.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const EFFECTS = ['afterimage', 'residual', 'crt', 'morph'];
const MARKUP = '<img src=x id=injected>';

async function png(name, color, width = 8, height = 8) {
  return { name, type: 'image/png', bytes: await pngOf(paint(width, height, () => color)) };
}
const hashOf = (page) => new URL(page.url()).hash;
const noticesOf = (page) => page.getByRole('alert').locator('p').allTextContents();
const middleOf = ({ width, height, data }) => {
  const at = ((height >> 1) * width + (width >> 1)) * 4;
  return [...data.subarray(at, at + 3)];
};
/** Every fifth row, which is quick to compare and meets every phase of a scanline. */
const sampled = ({ width, height, data }) => {
  const rows = Array.from({ length: height / 5 }, (_, y) =>
    data.subarray(y * width * 20, (y * 5 + 1) * width * 4),
  );
  return { width, height: rows.length, data: Buffer.concat(rows) };
};
const visit = async (page, hash) => {
  await page.goto(page.url().replace(/(#.*)?$/, hash));
  await settle(page);
};

describeWith('chromium', 'the playground', () => {
  const openSite = useSite();

  it('opens on a moving scene, and leads to the effects', async () => {
    const page = await openSite('', { ...PHONE, reducedMotion: 'no-preference' });
    const first = await pictureOf(page, '.hero canvas');
    await eventually(() => pictureOf(page, '.hero canvas')).not.toBe(first);
    await page.locator('.card', { hasText: 'Morph' }).tap();
    await eventually(() => hashOf(page)).toMatch(/^#v1\/morph\?/);
    await eventually(async () => Number(await fieldOf(page, 'Time').inputValue())).toBeGreaterThan(
      0.1,
    );
  });

  it('starts paused for reduced motion, and plays by keyboard and by touch', async () => {
    const page = await openSite('', PHONE);
    const still = await pictureOf(page, '.hero canvas');
    expect(await pictureOf(page, '.hero canvas')).toBe(still);
    async function play(act) {
      await page.reload();
      await settle(page);
      // Frames now come only when asked for, so that equal play gives equal pictures.
      await page.evaluate(() => {
        const lastRealFrame = new Promise(requestAnimationFrame);
        globalThis.waiting = [];
        globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
        return lastRealFrame;
      });
      await act();
      return page.locator('.hero canvas').evaluate((canvas) => {
        for (let frame = 0; frame < 5; frame++) {
          for (const callback of waiting.splice(0)) callback(frame * 100);
        }
        return canvas.toDataURL();
      });
    }
    const byKey = await play(() => page.keyboard.press('x'));
    const byTouch = await play(() => buttonOf(page, 'dash').tap());
    const leftwards = await play(() => page.keyboard.down('ArrowLeft'));
    const untouched = await play(() => buttonOf(page, 'Play').tap());
    expect(byTouch === byKey).toBe(true);
    expect(new Set([byKey, leftwards, untouched]).size).toBe(3);
  });

  it('keeps controls, picture, code and address in step, and reloads from the address', async () => {
    const page = await openSite('#afterimage', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const seen = new Set();
    const expectNewPicture = async () => {
      const picture = await pictureOf(page);
      expect(seen.has(picture)).toBe(false);
      seen.add(picture);
      return picture;
    };
    await expectNewPicture();
    await buttonOf(page, 'Echo').click();
    await expectNewPicture();
    expect(await buttonOf(page, 'Echo').getAttribute('aria-pressed')).toBe('true');
    await fieldOf(page, 'count slider').press('ArrowRight');
    await expectNewPicture();
    expect(await buttonOf(page, 'Echo').getAttribute('aria-pressed')).toBe('false');
    await fieldOf(page, 'falloff').fill('99');
    await fieldOf(page, 'endScale').fill('0.25');
    await expectNewPicture();
    await buttonOf(page, 'Add a colour').click();
    await fieldOf(page, 'ramp colour 1').fill('00ff80');
    await expectNewPicture();
    await fieldOf(page, 'blendMode').selectOption('add');
    await fieldOf(page, 'Time').fill('3.1');
    await buttonOf(page, 'Compare').click();
    await fieldOf(page, 'Split position').press('ArrowLeft');
    const picture = await expectNewPicture();
    expect(seen.has(await pictureOf(page, '.comparison canvas'))).toBe(false);

    const link =
      '#v1/afterimage?count=7&interval=0.16&alpha=0.8&falloff=8&endScale=0.25&ramp=00ff80&blendMode=add&view.time=3.1&view.compare=0.49';
    await eventually(() => hashOf(page)).toBe(link);
    const copied = async (name) => {
      await buttonOf(page, name).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    expect(await copied('Copy link')).toBe(page.url());
    await buttonOf(page, 'Phaser').click();
    expect(await copied('Copy code')).toMatch(/blitfx\/phaser4.*count: 7,.*ramp: \[0x00ff80\]/s);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.reload();
    expect(await pictureOf(page)).toBe(picture);
    expect(await fieldOf(page, 'count').inputValue()).toBe('7');
    expect(await fieldOf(page, 'Split position').inputValue()).toBe('0.49');
    await fieldOf(page, 'Set spacing').check();
    await eventually(() => hashOf(page)).toContain('spacing=');
    await fieldOf(page, 'Set spacing').uncheck();
    await eventually(() => hashOf(page)).toBe(link);
  });

  it('saves the same frame of each effect from the CPU and from the GPU', async () => {
    const page = await openSite('#v1/residual?count=20&blendMode=add&smoothing=true', PHONE);
    for (const effect of ['residual', 'afterimage', 'crt', 'morph']) {
      if (effect !== 'residual') await visit(page, `#${effect}`);
      const cpu = await savedFrame(page);
      await buttonOf(page, 'GPU').click();
      await eventually(() => hashOf(page)).toContain('view.renderer=gpu');
      expect(
        await page.locator('.frame > canvas').evaluate((canvas) => !!canvas.getContext('webgl2')),
      ).toBe(true);
      expect(await page.locator('.readout').textContent()).toMatch(/^\d+\.\d ms a frame/);
      await expectCloseToCpu(`playground-${effect}`, sampled(await savedFrame(page)), sampled(cpu));
    }
    expect(await noticesOf(page)).toEqual([]);
  });

  it('stays on the CPU, and says so, without WebGL2', async () => {
    const page = await openSite('#v1/morph?view.renderer=gpu', {}, () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        return type === 'webgl2' ? null : getContext.call(this, type, options);
      };
    });
    expect(await noticesOf(page)).toEqual([expect.stringContaining('no WebGL2')]);
    expect(await buttonOf(page, 'CPU').getAttribute('aria-pressed')).toBe('true');
    expect(await pictureOf(page)).not.toBe(0);
  });

  it('reads a phone photograph on no canvas larger than iOS allows', async () => {
    const page = await openSite('#v1/morph?view.time=0', PHONE, () => {
      globalThis.OffscreenCanvas = class extends OffscreenCanvas {
        constructor(width, height) {
          if (width * height > 2 ** 24) throw new Error('Canvas area exceeds the maximum limit');
          super(width, height);
        }
      };
    });
    const create = { width: 5712, height: 4284, channels: 3, background: 'red' };
    const bytes = await sharp({ create }).png().toBuffer();
    await hand(page.locator('body'), 'drop', [{ name: 'photo.png', type: 'image/png', bytes }]);
    await eventually(() =>
      page.getByRole('group', { name: 'From', exact: true }).textContent(),
    ).toContain('photo.png');
    expect(await noticesOf(page)).toEqual([]);
  });

  it('takes dropped, pasted and picked images, and says why it cannot use a file', async () => {
    const page = await openSite('#v1/morph?view.time=0');
    const [from, to] = ['From', 'To'].map((name) => page.getByRole('group', { name, exact: true }));
    const body = page.locator('body');
    await hand(body, 'drop', [await png(`${MARKUP}.png`, [255, 0, 0, 255])]);
    await eventually(() => from.textContent()).toContain(`${MARKUP}.png`);
    expect(middleOf(await savedFrame(page))).toEqual([255, 0, 0]);

    await hand(body, 'paste', [await png('wide.png', [0, 0, 255, 255], 960, 100)]);
    await eventually(() => to.textContent()).toContain('wide.png');
    const fitted = await download(page, buttonOf(to, 'Save'));
    expect(await decode(fitted.bytes)).toMatchObject({ width: 480, height: 50 });
    expect(fitted.name).toBe('to.png');

    const [picker] = await Promise.all([
      page.waitForEvent('filechooser'),
      buttonOf(to, 'Choose…').press('Enter'),
    ]);
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><circle cx="2" cy="2" r="2" fill="#0f0"/></svg>';
    await picker.setFiles({
      name: 'logo.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from(svg),
    });
    await eventually(() => to.textContent()).toContain('logo.svg');
    await fieldOf(page, 'Time').fill('3');
    expect(middleOf(await savedFrame(page))).toEqual([0, 255, 0]);

    const picture = await pictureOf(page);
    const { bytes } = await png('', [9, 9, 9, 255]);
    for (const [file, reason] of [
      [{ name: MARKUP, type: 'text/plain', bytes: [104, 105] }, 'It is not an image'],
      [{ name: 'empty.png', type: 'image/png', bytes: [] }, 'It is empty'],
      [{ name: 'cut.png', type: 'image/png', bytes: bytes.subarray(0, 20) }, 'It is damaged'],
      [await png('clear.png', [0, 0, 0, 0]), 'Every pixel of it is transparent'],
    ]) {
      await hand(to, 'drop', [file]);
      await eventually(async () => (await noticesOf(page)).at(-1)).toContain(
        `“${file.name}” could not be used. ${reason}`,
      );
    }
    expect(await pictureOf(page)).toBe(picture);

    await visit(page, `#v1/morph?shape=${encodeURIComponent(MARKUP)}&view.time=3`);
    expect(await noticesOf(page)).toEqual([
      expect.stringContaining(`“shape=${MARKUP}” was left out`),
    ]);
    expect(await page.locator('#injected').count()).toBe(0);
    expect(await pictureOf(page)).toBe(picture);
    await buttonOf(to, 'Reset').click();
    expect(await pictureOf(page)).not.toBe(picture);

    await hand(to, 'drop', [await png('long.png', [9, 9, 9, 255], 20_000, 1)]);
    await eventually(() => to.textContent()).toContain('long.png');
  });

  it('fits a phone, and has a labelled control for every option', async () => {
    const page = await openSite('', PHONE);
    const widest = () => page.evaluate(() => document.documentElement.scrollWidth);
    expect(await widest()).toBe(390);
    for (const effect of EFFECTS) {
      await visit(page, `#${effect}`);
      expect(await widest()).toBe(390);
      expect(await buttonOf(page, 'Play').count()).toBe(1);
      const labels = await page
        .locator('input:not([hidden]), select, button')
        .evaluateAll((controls) =>
          controls.map((control) => control.ariaLabel ?? control.textContent),
        );
      expect(labels).not.toContain('');
      const named = labels.map((label) => label.split(' ')[0]);
      expect(named).toEqual(expect.arrayContaining(Object.keys(optionSpecs[effect])));
    }
  });

  describeWith('ffmpeg', 'video', () => {
    it('is the whole loop, can be cancelled, and loads its encoder only when asked', async () => {
      const page = await openSite('#v1/crt?intensity=0');
      const hasEncoder = () =>
        page.evaluate(() =>
          performance.getEntriesByType('resource').some(({ name }) => name.includes('/video-')),
        );
      // A thin picture makes a small video, and one of an odd height.
      await hand(page.locator('body'), 'drop', [
        await png('strip.png', [255, 128, 0, 255], 400, 11),
      ]);
      await eventually(() => page.locator('.slot').textContent()).toContain('strip.png');
      expect(await hasEncoder()).toBe(false);
      const saved = [];
      page.on('download', (file) => saved.push(file));
      await buttonOf(page, 'Save video').dblclick();

      const { name, path } = await download(page, buttonOf(page, 'Save video'));
      expect(name).toMatch(/^blitfx-crt\.(mp4|webm)$/);
      expect([saved.length, await hasEncoder()]).toEqual([1, true]);
      const shrunk = [
        '-v',
        'error',
        '-i',
        path,
        '-vf',
        'crop=16:16,scale=1:1',
        '-pix_fmt',
        'rgb24',
        '-f',
        'rawvideo',
        '-',
      ];
      const colors = execFileSync('ffmpeg', shrunk);
      expect(colors.length / 3).toBe(6 * 60);
      const errors = [255, 128, 0].map((level, channel) =>
        Math.abs(colors.at(channel - 3) - level),
      );
      expect(Math.max(...errors)).toBeLessThan(12);
      expect(await noticesOf(page)).toEqual([]);
    });
  });
});
