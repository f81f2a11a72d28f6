import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { expect, onTestFinished } from 'vitest';
import { watchComplaints } from '../support/browser.js';

/** Runs in the page, before all else: frames come only when asked for. */
export function takeControl() {
  const waiting = [];
  globalThis.realFrame = requestAnimationFrame.bind(globalThis);
  let now = 0;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.$ = (selector) => document.querySelector(selector);
  /** Lets the browser lay out, and call its observers. */
  globalThis.settle = async () => {
    for (let left = 2; left > 0; left--) await new Promise(realFrame);
  };
  globalThis.until = async (isSo) => {
    for (const end = performance.now() + 30_000; !isSo(); ) {
      if (performance.now() > end) throw new Error(`Never came true: ${isSo}`);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  };
  globalThis.pass = (seconds, step = 0.25) => {
    let left = seconds;
    do {
      now += 1000 * Math.min(left, step);
      for (const callback of waiting.splice(0)) callback(now);
      left -= step;
    } while (left > 1e-9);
  };
  /** How many want another frame, once those that have stopped have had their last. */
  globalThis.wakers = () => {
    pass(0);
    return waiting.length;
  };
  globalThis.takeOff = (count = 1) => {
    wakers();
    return until(() => waiting.length >= count).then(() => pass(0));
  };
  globalThis.svg = (fill, width = 40, height = width) =>
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${fill}"/></svg>`)}`;
}

/** A font that no system has: the icons of the browser driver's own tools. */
export const ICON_FONT = `/node_modules/playwright-core/${readdirSync('node_modules/playwright-core', { recursive: true }).find((name) => name.endsWith('.ttf'))}`;

/** Runs in the page: gives all text one font, so that no result depends on the machine's own. */
async function useTestFont() {
  const file = '/node_modules/@fontsource/inter/files/inter-latin-400-normal.woff2';
  document.head.appendChild(document.createElement('style')).textContent =
    `@font-face{font-family:test;src:url(${file})} html,pre,input,button,textarea{font-family:test}`;
  await document.fonts.load('9px test');
}

export function withoutWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Opens a small page that must end with no complaints, other than those that the test takes. */
export async function openStepped(open, path, { scripts = [], ...options } = {}) {
  const page = await open('/', { viewport: { width: 320, height: 240 }, ...options });
  const complaints = watchComplaints(page);
  onTestFinished(async () => {
    await page.close();
    expect(
      complaints.filter((text) => !/Failed to load resource|CORS policy|software WebGL/.test(text)),
    ).toEqual([]);
  });
  for (const script of [takeControl, ...scripts])
    await (path ? page.addInitScript(script) : page.evaluate(script));
  await (path ? page.goto(new URL(path, page.url()).href) : page.evaluate(useTestFont));
  return Object.assign(page, { complaints });
}

export async function screenOf(page) {
  const { data, info } = await sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (x, y) => [...data.subarray(3 * (y * info.width + x), 3 * (y * info.width + x + 1))];
  return { data, at };
}

/** The pixels of which any channel differs by more than `levels`. */
export function changedPixels(a, b, levels = 24) {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 3) {
    count += [i, i + 1, i + 2].some((at) => Math.abs(a.data[at] - b.data[at]) > levels);
  }
  return count;
}

/** The number of pixels whose colour is clearly red, green or blue, as `[red, green, blue]`. */
export function countHues({ data }) {
  const counts = [0, 0, 0];
  for (let i = 0; i < data.length; i += 3) {
    for (const c of [0, 1, 2])
      counts[c] += data[i + c] > Math.max(data[i + ((c + 1) % 3)], data[i + ((c + 2) % 3)]) + 60;
  }
  return counts;
}

/** A page with some HTML, in which `RED(width, height)` and the like are images, and `el` is the element. */
export async function openElements(open, html, options) {
  const page = await openStepped(open, '', options);
  await page.evaluate(async (html) => {
    globalThis.events = [];
    const note = ({ type, detail, message }) =>
      detail && events.push(message ?? `${type} ${detail.index}`);
    for (const type of ['change', 'error']) document.addEventListener(type, note, true);
    document.addEventListener('error', (event) => event.preventDefault(), true);
    const image = (_, fill, width, height) => `"${svg(fill.toLowerCase(), width, height)}"`;
    document.body.innerHTML = html.replace(/(RED|LIME|BLUE)\((\d+), (\d+)\)/g, image);
    document.body.style.margin = 0;
    await load('/dist/elements.min.js');
    globalThis.el = $('blitfx-morph, blitfx-crt');
    await Promise.allSettled([...document.images].map((each) => each.decode()));
    await settle();
  }, html);
  return page;
}
