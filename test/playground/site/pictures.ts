import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { paint } from '../../support/pictures.js';
import { describeWith } from '../../support/programs.js';
import {
  buttonOf,
  decode,
  download,
  enter,
  eventually,
  fieldOf,
  give,
  hand,
  hashOf,
  noticesOf,
  pictureOf,
  pixelOf,
  png,
  press,
  previewOf,
  visit,
} from '../support.js';

const MARKUP = '<img src=x id=injected>';
const SMALL = 'view.size=240x136';
const RING =
  '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><circle cx="150" cy="100" r="45" fill="none" stroke="#000" stroke-width="30"/></svg>';
const PRIMARIES = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const RAW = Buffer.concat(
  PRIMARIES.map((color) => Buffer.from(paint(32, 32, () => [...color, 255]).data)),
);

const savedInput = async (page, slot) =>
  decode((await download(page, buttonOf(fieldOf(page, slot), 'Save'))).bytes);

/** Which of red, green and blue is strongest in the middle of the picture, at each moment. */
async function primariesAt(page, moments) {
  const found = [];
  for (const seconds of moments) {
    await enter(page, 'Time', `${seconds}`);
    const color = pixelOf(await previewOf(page)).slice(0, 3);
    found.push(color.indexOf(Math.max(...color)));
  }
  return found;
}

export function describePictures(openSite) {
  it('reads a phone photograph on no canvas larger than iOS allows', async () => {
    const page = await openSite(`#v1/morph?view.time=0&view.backdrop=000000&${SMALL}`, {
      prepare: () => {
        globalThis.OffscreenCanvas = class extends OffscreenCanvas {
          constructor(width, height) {
            if (width * height > 2 ** 24) throw new Error('Canvas area exceeds the maximum limit');
            super(width, height);
          }
        };
      },
    });
    const create = { width: 4736, height: 3552, channels: 3, background: 'red' };
    const bytes = await sharp({ create }).jpeg({ optimiseCoding: false }).toBuffer();
    await give(page, 'From', { name: 'photo.jpg', type: 'image/jpeg', bytes });
    expect(await noticesOf(page)).toEqual([]);
  });

  it('takes dropped, pasted and picked images, and says why it cannot use a file', async () => {
    const page = await openSite(
      '#v1/morph?view.time=0&view.size=360x270&view.backdrop=000000&preset=classic',
    );
    const [from, to] = ['From', 'To'].map((name) => fieldOf(page, name));
    const body = page.locator('body');
    await hand(body, 'drop', [await png(`${MARKUP}.png`, [255, 0, 0, 255])]);
    await eventually(() => from.textContent()).toContain(`${MARKUP}.png`);
    expect(pixelOf(await previewOf(page))).toEqual([255, 0, 0, 255]);

    await hand(body, 'paste', [await png('wide.png', [0, 0, 255, 255], 960, 100)]);
    await eventually(() => to.textContent()).toContain('wide.png');
    const fitted = await download(page, buttonOf(to, 'Save'));
    expect(await decode(fitted.bytes)).toMatchObject({ width: 240, height: 25 });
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
    await enter(page, 'Time', '3');
    expect(pixelOf(await previewOf(page))).toEqual([0, 255, 0, 255]);
    await press(page, 'Copy link');
    expect(await noticesOf(page)).toEqual([expect.stringMatching(/but not “.*” or “logo.svg”/)]);

    const picture = await pictureOf(page);
    await visit(
      page,
      `${hashOf(page).split('?')[0]}?shape=${encodeURIComponent(MARKUP)}&view.time=3&view.size=360x270&view.backdrop=000000`,
    );
    expect(await noticesOf(page)).toEqual([
      expect.stringContaining(`“shape=${MARKUP}” was left out`),
    ]);
    await press(page, 'Dismiss');
    const { bytes } = await png('', [9, 9, 9, 255]);
    for (const [file, reason] of [
      [{ name: MARKUP, type: 'text/plain', bytes: [104, 105] }, 'It is not an image'],
      [{ name: 'empty.png', type: 'image/png', bytes: [] }, 'It is empty'],
      [{ name: 'cut.png', type: 'image/png', bytes: bytes.subarray(0, 20) }, 'It is cut short'],
      [{ name: 'cut.mp4', type: 'video/mp4', bytes: [104, 105] }, 'It is not an image'],
      [await png('clear.png', [0, 0, 0, 0]), 'Every pixel of it is transparent'],
    ]) {
      await hand(to, 'drop', [file]);
      await eventually(() => noticesOf(page)).toEqual([
        expect.stringContaining(`“${file.name}” could not be used. ${reason}`),
      ]);
      expect(await page.locator('#injected').count()).toBe(0);
    }
    expect(await pictureOf(page)).toBe(picture);
    await buttonOf(to, 'Reset').click();
    expect(await pictureOf(page)).not.toBe(picture);

    await give(page, 'To', await png('long.png', [9, 9, 9, 255], 20_000, 1));
    expect(await noticesOf(page)).toEqual([]);
  });

  it('shows a black logo, cuts out a JPEG, and takes text, a backdrop and a size', async () => {
    const page = await openSite(`#v1/morph?view.time=0&${SMALL}`);
    const corner = async () => pixelOf(await previewOf(page), 0, 0);
    await give(page, 'From', {
      name: 'black.svg',
      type: 'image/svg+xml',
      bytes: Buffer.from(RING),
    });
    expect(await corner()).toEqual([0xf4, 0xf1, 0xea, 255]);

    const bytes = await sharp(Buffer.from(RING)).flatten({ background: 'white' }).jpeg().toBuffer();
    await give(page, 'From', { name: 'white.jpg', type: 'image/jpeg', bytes });
    expect(await corner()).toEqual([255, 255, 255, 255]);
    await enter(page, 'Ink', 'color');
    const cut = await savedInput(page, 'From');
    expect(Math.abs(cut.width - cut.height)).toBeLessThan(3);
    expect([pixelOf(cut)[3], pixelOf(cut, 8)]).toEqual([0, [0xff, 0x5f, 0xa8, 255]]);
    await enter(page, 'Ink', '');
    await enter(page, 'Holes', 'keep');
    const filled = await savedInput(page, 'From');
    expect([pixelOf(filled), pixelOf(filled, 0, 0)[3]]).toEqual([[255, 255, 255, 255], 0]);
    await eventually(() => hashOf(page)).toContain('view.holes=keep');
    await enter(page, 'Cut-out', 'false');
    expect(pixelOf(await savedInput(page, 'From'))).toEqual([255, 255, 255, 255]);

    await enter(page, 'From text', '█');
    await enter(page, 'Backdrop colour', '#ffffff');
    expect(pixelOf(await previewOf(page))).toEqual([0x12, 0x12, 0x1f, 255]);
    await enter(page, 'Backdrop', 'clear');
    await enter(page, 'Height', '300');
    const tall = await previewOf(page);
    expect([tall.width, tall.height, pixelOf(tall), pixelOf(tall, 0, 0)[3]]).toEqual([
      240,
      300,
      [255, 255, 255, 255],
      0,
    ]);
    await enter(page, 'Width', '5');
    expect(await noticesOf(page)).toEqual([expect.stringContaining('from 16 to 2160')]);

    const isEmpty = async () => (await previewOf(page)).data.every((level) => level === 0);
    await enter(page, 'Move', 'assemble');
    expect(await isEmpty()).toBe(true);
    await enter(page, 'Move', 'dissolve');
    expect(await isEmpty()).toBe(false);
    await enter(page, 'Time', '3');
    expect(await isEmpty()).toBe(true);
    await enter(page, 'From text', MARKUP);
    await eventually(() => hashOf(page)).toContain(`view.text=${encodeURIComponent(MARKUP)}`);
    expect(await page.locator('#injected').count()).toBe(0);
  });

  it('plays every frame of an animated image, each for its own time', async () => {
    const page = await openSite(`#v1/crt?intensity=0&${SMALL}`);
    const raw = { width: 32, height: 96, channels: 4, pageHeight: 32 };
    const bytes = await sharp(RAW, { raw })
      .gif({ delay: [200, 600, 200] })
      .toBuffer();
    const file = { name: 'lights.gif', type: 'image/gif', bytes };
    await give(page, 'Picture', file);
    expect(await primariesAt(page, [0.1, 0.2, 0.7, 0.9, 1.1])).toEqual([0, 1, 1, 2, 0]);
    // A morph takes only the first frame, as the command does.
    await openSite(`#v1/morph?view.backdrop=000000&${SMALL}`);
    await give(page, 'From', file);
    expect(await primariesAt(page, [0.1, 0.3])).toEqual([0, 0]);
    expect(await fieldOf(page, 'From').textContent()).toContain('lights.gif, its first frame');
  });

  it('goes by what a file holds, and refuses an image that is cut short', async () => {
    const page = await openSite(`#v1/morph?view.time=0&view.backdrop=000000&${SMALL}`);
    const { data, ...size } = paint(64, 64, (x, y) => [(x * y) % 256, 4 * x, 4 * y, 255]);
    const image = sharp(data, { raw: { ...size, channels: 4 } });
    await give(page, 'From', { name: 'ring', type: '', bytes: Buffer.from(RING) });
    for (const format of ['jpeg', 'png', 'gif', 'webp']) {
      const bytes = await image.toFormat(format).toBuffer();
      const cut = bytes.subarray(0, Math.round(0.8 * bytes.length));
      await hand(fieldOf(page, 'From'), 'drop', [
        { name: format, type: `image/${format}`, bytes: cut },
      ]);
      await eventually(() => noticesOf(page)).toEqual([
        expect.stringContaining(`“${format}” could not be used. It is cut short`),
      ]);
      // Some cameras and editors append data of their own.
      const padded = Buffer.concat([bytes, Buffer.from('\0extra')]);
      await give(page, 'From', { name: `${format}.mp4`, type: 'video/mp4', bytes: padded });
      expect(await noticesOf(page)).toEqual([]);
    }
  });

  describeWith('ffmpeg', 'a video', () => {
    it('plays to its end, and sets the length of the loop', async () => {
      const page = await openSite(`#v1/crt?intensity=0&${SMALL}`);
      const flags =
        '-v error -f rawvideo -pix_fmt rgba -s 32x32 -r 1/3 -i - -pix_fmt yuv420p -f webm -';
      const bytes = execFileSync('ffmpeg', flags.split(' '), { input: RAW });
      await give(page, 'Picture', { name: 'lights.webm', type: 'video/webm', bytes });
      expect(await fieldOf(page, 'Time').getAttribute('max')).toBe('9');
      expect(await primariesAt(page, [1, 4, 8.9])).toEqual([0, 1, 2]);
    });
  });
}
