import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { build } from 'vite';
import { afterEach, beforeAll, expect } from 'vitest';
import { useChromium } from '../support/browser.js';

const SITE = 'test-results/playground';

export function pngOf({ width, height, data }) {
  return sharp(data, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

export async function decode(png) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/**
 * Builds the site, and returns a function that opens it from a sub-path, paused unless told
 * otherwise. A test fails on any error in the page, and on any request outside the site's folder.
 */
export function useSite() {
  const open = useChromium();
  const [pages, faults] = [[], []];
  beforeAll(() =>
    build({
      root: 'playground',
      logLevel: 'error',
      build: { outDir: `../${SITE}`, emptyOutDir: true },
    }),
  );
  afterEach(async () => {
    for (const page of pages.splice(0)) await page.close();
    expect(faults.splice(0)).toEqual([]);
  });
  return async (hash, options = {}, prepare = () => {}) => {
    const page = await open('/package.json', { reducedMotion: 'reduce', ...options });
    const { origin } = new URL(page.url());
    const allowed = [`${origin}/${SITE}/`, `blob:${origin}/`, 'data:'];
    pages.push(page);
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
    await page.addInitScript(prepare);
    await page.goto(`${allowed[0]}index.html${hash}`);
    await settle(page);
    return page;
  };
}

export function settle(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export const buttonOf = (scope, name) => scope.getByRole('button', { name, exact: true });
export const fieldOf = (page, name) => page.getByLabel(name, { exact: true });
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** A checksum of what a 2D canvas shows. */
export async function pictureOf(page, selector = '.frame > canvas') {
  await settle(page);
  return page.locator(selector).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Int32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0);
  });
}

export async function download(page, button) {
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 110_000 }),
    button.click(),
  ]);
  const path = await file.path();
  return { name: file.suggestedFilename(), path, bytes: await readFile(path) };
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
