import { openStepped } from '../elements/support.js';

export const [RED, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 0, 255],
  [255, 255, 255],
];

export const box = (id, color, rest = '') =>
  `<div id=${id} style="width:60px;height:40px;background:${color}" ${rest}></div>`;

/** Opens a page of `html`, in which `OTHER` is this test's own server under its other name. */
export async function openDom(open, html, options) {
  const page = await openStepped(open, '', options);
  await page.evaluate(async (html) => {
    document.body.innerHTML = html.replaceAll('OTHER', `http://localhost:${location.port}`);
    document.body.style.margin = 0;
    Object.assign(globalThis, await load('/dist/dom.min.js'));
    globalThis.layers = () => document.querySelectorAll('blitfx-layer').length;
    await Promise.allSettled([...document.images].map((each) => each.decode()));
  }, html);
  return page;
}
