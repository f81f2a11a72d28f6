import sharp from 'sharp';
import { onTestFinished } from 'vitest';

/** What the screen shows of an element, in device pixels. */
export async function photograph(page, selector = 'canvas') {
  const png = await page.locator(selector).screenshot({ omitBackground: true });
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Opens a page with a canvas, in which the three entries' exports are globals. */
export async function openCanvasPage(open, pageOptions) {
  const page = await open('/', pageOptions);
  onTestFinished(() => page.close());
  await page.evaluate(async () => {
    document.body.innerHTML = '<canvas style="display: block"></canvas>';
    const entries = ['index', 'hosts/stage/index', 'hosts/canvas/index'].map((name) =>
      load(`/dist/${name}.js`),
    );
    Object.assign(globalThis, ...(await Promise.all(entries)));
    globalThis.canvas = document.querySelector('canvas');
    globalThis.nextFrame = () => new Promise(requestAnimationFrame);
    globalThis.svg = (body) =>
      `data:image/svg+xml,${encodeURIComponent(
        `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">${body}</svg>`,
      )}`;
  });
  return page;
}
