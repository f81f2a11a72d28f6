import { execFileSync } from 'node:child_process';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import sharp from 'sharp';
import { build } from 'vite';
import { afterEach, beforeAll, expect } from 'vitest';
import { useChromium } from '../support/browser.js';
import { paint } from '../support/pictures.js';

const SITE = 'test-results/playground';
/** Holds what the page saves, and the files that the tests give it. */
export const DOWNLOADS = 'test-results/playground-files';
export const PREVIEW = '.frame > [role=img]';

export function pngOf({ width, height, data }) {
  return sharp(data, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

export async function decode(png) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** A software GPU would otherwise composite every frame of the page, and draw its 2D canvases. */
export const LEAN = ['--disable-gpu-compositing', '--disable-accelerated-2d-canvas'];

export async function buildSite(folder) {
  await build({
    root: 'playground',
    logLevel: 'error',
    build: { outDir: `../${folder}`, emptyOutDir: true, reportCompressedSize: false },
  });
}

/**
 * Builds the site, and returns a function that opens it from a sub-path, on a phone that
 * prefers reduced motion. A test fails on any error in the page, and on any request outside the
 * site's folder. Tests share one tab, and one load unless they ask for a fresh one or `prepare` it.
 */
export function useSite() {
  const open = useChromium(LEAN);
  const faults = [];
  let [page, root, script, loads, isSpoilt] = [undefined, '', undefined, 0, true];
  beforeAll(async () => {
    await rm(DOWNLOADS, { recursive: true, force: true });
    await mkdir(DOWNLOADS, { recursive: true });
    await buildSite(SITE);
    page = await open('/', { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
    const { origin } = new URL(page.url());
    root = `${origin}/${SITE}/`;
    const allowed = [root, `blob:${origin}/`, 'data:'];
    page.on(
      'request',
      (request) =>
        allowed.some((start) => request.url().startsWith(start)) || faults.push(request.url()),
    );
    page.on('pageerror', (error) => faults.push(error));
    // A request that the page's policy blocks shows only here.
    page.on(
      'console',
      (message) => /Content Security|INVALID_/.test(message.text()) && faults.push(message.text()),
    );
  });
  afterEach(async () => {
    await script?.dispose();
    script = undefined;
    expect(faults.splice(0)).toEqual([]);
  });
  return async (hash, options = {}) => {
    const { reducedMotion = 'reduce', viewport = PHONE.viewport, prepare, isFresh } = options;
    if (prepare) script = await page.addInitScript(prepare);
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion });
    if (prepare || isFresh || isSpoilt) await page.goto(`${root}index.html?${++loads}${hash}`);
    else await page.evaluate(openAgain, hash);
    isSpoilt = !!prepare;
    await settle(page);
    return page;
  };
}

/** Runs in the page. Opens an address, without the pictures that an earlier test left there. */
async function openAgain(hash) {
  history.replaceState(null, '', hash || '#');
  dispatchEvent(new HashChangeEvent('hashchange'));
  await new Promise(requestAnimationFrame);
  for (const reset of document.querySelectorAll('.slot button:not([hidden])'))
    if (reset.textContent === 'Reset') reset.click();
  scrollTo(0, 0);
}

/** Waits until the preview is up to date, which takes longer if it has footage to decode. */
export function settle(page) {
  return page.evaluate(async () => {
    do await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    while (document.querySelector('.viewer')?.ariaBusy);
  });
}

// Selectors, as a search by role works out the accessible name of everything on the page.
export const buttonOf = (scope, name) =>
  scope.locator(`button:not([aria-label]):text-is("${name}"), button[aria-label="${name}"]`);
export const fieldOf = (page, name) => page.locator(`[aria-label="${name}"]`);
export const hashOf = (page) => new URL(page.url()).hash;
export const noticesOf = (page) => page.locator('[role=alert] p').allTextContents();

/** Clicks with no scrolling, which would have the page painted and its presets drawn. */
export async function press(page, name) {
  await buttonOf(page, name).evaluate((button) => button.click());
  await settle(page);
}

/** Sets a field, though it be folded away. */
export async function enter(page, name, value) {
  await fieldOf(page, name).evaluate((field, value) => {
    field.value = value;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  }, value);
  await settle(page);
}

export async function visit(page, hash) {
  await page.goto(page.url().replace(/(#.*)?$/, hash));
  await settle(page);
}

export async function png(name, color, width = 8, height = 8) {
  return { name, type: 'image/png', bytes: await pngOf(paint(width, height, () => color)) };
}

export function pixelOf({ width, height, data }, x = width >> 1, y = height >> 1) {
  return [...data.subarray((y * width + x) * 4).subarray(0, 4)];
}

/** Drops a file on a slot, and waits until it shows there. */
export async function give(page, slot, file) {
  await hand(fieldOf(page, slot), 'drop', [file]);
  await eventually(() => fieldOf(page, slot).textContent()).toContain(file.name);
  await settle(page);
}

/** What the preview's canvas holds, when the CPU draws it. */
export async function previewOf(page, selector = PREVIEW) {
  await settle(page);
  const address = await page.locator(selector).evaluate((canvas) => canvas.toDataURL());
  return decode(Buffer.from(address.split(',')[1], 'base64'));
}

/** The dark lines that cross a column of the picture. */
export function countLines({ width, height, data }, x) {
  const light = (y) => data[(y * width + x) * 4 + 1];
  let [count, peak] = [0, 0];
  for (let y = 0; y < height; y++) {
    const isTrough = y === height - 1 || light(y + 1) > light(y);
    if (isTrough && peak - light(y) > 8) [count, peak] = [count + 1, 0];
    else peak = Math.max(peak, light(y));
  }
  return count;
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 100 });

/** A checksum of what a 2D canvas shows. */
export async function pictureOf(page, selector = PREVIEW) {
  await settle(page);
  return page.locator(selector).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Int32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0);
  });
}

export async function download(page, button) {
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 110_000 }),
    button.evaluate((element) => element.click()),
  ]);
  const name = file.suggestedFilename();
  const path = `${DOWNLOADS}/${name}`;
  await file.saveAs(path);
  return { name, path, bytes: await readFile(path) };
}

export async function savedFrame(page) {
  return decode((await download(page, buttonOf(page, 'Save PNG'))).bytes);
}

/** Fires a `drop` or a `paste` of `{ name, type, bytes }` files. */
export function hand(target, gesture, files) {
  const plain = files.map((file) => ({ ...file, bytes: new Uint8Array(file.bytes) }));
  return target.evaluate(
    (element, [gesture, files]) => {
      const data = new DataTransfer();
      for (const { name, type, bytes } of files) data.items.add(new File([bytes], name, { type }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(new (gesture === 'drop' ? DragEvent : ClipboardEvent)(gesture, init));
    },
    [gesture, plain],
  );
}

export function meanError({ data }, other) {
  return data.reduce((sum, level, at) => sum + Math.abs(level - other.data[at]), 0) / data.length;
}

/** Decodes every frame of a video or a GIF as it is stored, with any alpha. */
export function framesOf(path) {
  const { width, height, codec_name } = probe(path).video;
  const decoder = codec_name === 'vp9' ? ['-c:v', 'libvpx-vp9'] : [];
  const output = '-an -fps_mode passthrough -pix_fmt rgba -f rawvideo -'.split(' ');
  const flags = ['-v', 'error', ...decoder, '-i', path, ...output];
  const bytes = execFileSync('ffmpeg', flags, { maxBuffer: 2 ** 28 });
  const length = width * height * 4;
  return Array.from({ length: bytes.length / length }, (_, i) => ({
    width,
    height,
    data: bytes.subarray(i * length, (i + 1) * length),
  }));
}

export function probe(path) {
  const flags = ['-v', 'error', '-show_streams', '-show_format', '-of', 'json', path];
  const { streams, format } = JSON.parse(execFileSync('ffprobe', flags));
  const [video, audio] = ['video', 'audio'].map((type) =>
    streams.find((each) => each.codec_type === type),
  );
  return { video, audio, seconds: Number(format.duration) };
}

/**
 * Makes a clip of 1 s at 24 frames a second, with a tone. Its left third is red, its middle green
 * and its right blue, and a white square crosses it. Its first frame is black.
 */
export function makeClip(path, flags = '-c:v libx264 -c:a aac -movflags +faststart') {
  const scene = [
    'color=0x802020:160x96:r=24,drawbox=53:0:54:96:0x208020:fill,drawbox=107:0:53:96:0x202080:fill[scene]',
    'color=white:16x16:r=24[square]',
    "[scene][square]overlay=x='6*n':y=40,drawbox=c=black:t=fill:enable='eq(n,0)',scale=out_color_matrix=bt709,format=yuv420p",
    'sine=440:r=48000',
  ].join(';');
  const output = `-t 1 -colorspace bt709 -color_primaries bt709 -color_trc bt709 ${flags}`;
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-y',
    '-filter_complex',
    scene,
    ...output.split(' '),
    path,
  ]);
  return path;
}

/** Describes a file for `give` or `hand`. It has no type, so the page must go by its contents. */
export async function fileAt(path, name = basename(path)) {
  return { name, type: '', bytes: await readFile(path) };
}
