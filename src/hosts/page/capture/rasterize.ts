// The second step of a capture: has the browser draw a copy, as the `<foreignObject>` of an SVG
// image. The result is never exact, so the effects keep the real element on screen where they can.
import { nextTask } from '../../../effects/morph/model/steps.js';
import { type Context2D, createContext } from '../renderer.js';
import type { Copy } from './copy.js';
import { embedFonts } from './fonts.js';
import { loadDataUrl, loadImage, pictureToDataUrl } from './resources.js';
import { SVG_NAMESPACE, type TreeCopier } from './tree.js';

/** A capture's density is lowered to keep it within this side, which suits a canvas on iOS. */
const MAX_SIDE = 4096;
/** For 5 ms after an SVG image has loaded, Firefox draws it without its gradient text. */
const TEXT_CLIP_DELAY_MS = 30;
const CSS_URL = /url\("(?!data:|#)((?:[^"\\]|\\.)*)"\)/g;
/** Text that users have written may hold characters that XML forbids. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Returns the pixels per CSS pixel at which copies are captured together. */
export function densityFor(...copies: Copy[]): number {
  const sides = copies.flatMap(({ placement }) => [placement.width, placement.height]);
  return Math.min(devicePixelRatio, MAX_SIDE / Math.max(...sides));
}

function loadOrWarn(url: string): Promise<string | undefined> {
  return loadDataUrl(url).catch(() => {
    console.warn(
      `blitfx: ${url.slice(0, 200)} is left out of the picture, because the page may not fetch it. It needs CORS, and "connect-src" under a Content Security Policy.`,
    );
    return undefined;
  });
}

async function embedCssImages(css: string): Promise<string> {
  const urls = [...new Set([...css.matchAll(CSS_URL)].map(([, url]) => url))];
  const data = await Promise.all(urls.map(loadOrWarn));
  return css.replace(CSS_URL, (_, url) => `url("${data[urls.indexOf(url)] ?? 'data:,'}")`);
}

/** Embeds the file of an SVG `<image>`, or the sprite that a `<use>` takes from another file. */
async function embedSvgLink(element: Element): Promise<void> {
  const [path, id] = (element.getAttribute('href') ?? '').split('#');
  const data =
    path && !path.startsWith('data:') && (await loadOrWarn(new URL(path, document.baseURI).href));
  if (!data) return;
  element.setAttribute('href', element.localName === 'image' ? data : `#${id}`);
  if (element.localName === 'image') return;
  const file = new DOMParser().parseFromString(atob(data.split(',')[1]), 'image/svg+xml');
  const defs = element.ownerDocument.createElementNS(SVG_NAMESPACE, 'defs');
  defs.append(file.getElementById(id) ?? '');
  element.before(defs);
}

async function embedPictures({ pictures }: TreeCopier, density: number): Promise<void> {
  // One picture is encoded in each task, because a large one takes tens of milliseconds.
  for (const [image, { element, box }] of pictures) {
    const scaled = { ...box, width: box.width * density, height: box.height * density };
    image.setAttribute('decoding', 'sync');
    image.setAttribute('src', await pictureToDataUrl(element, scaled));
    await nextTask();
  }
}

/**
 * WebKit decodes a large image in the background, and leaves it out of the first drawing. So each
 * image of the CSS is first drawn by an `<img>` that forbids this, in a spare row of pixels.
 */
function decodeAtOnce(css: string, row: number): string {
  const urls = new Set(css.match(/data:image\/(?!svg)[\w+-]+;base64,[^"]+/g));
  return [...urls]
    .map(
      (url) =>
        `<img decoding="sync" src="${url}" style="position:absolute;left:0;top:${row}px;width:1px;height:1px"/>`,
    )
    .join('');
}

/**
 * Resolves to a canvas that holds a copy at `density` pixels per CSS pixel. Rejects, with the
 * reason, if the page may not read some part of the element.
 */
export async function rasterize(
  { root, tree, placement }: Copy,
  density: number,
): Promise<Context2D> {
  if (tree.obstacle) throw new Error(tree.obstacle);
  const [fontCss] = await Promise.all([
    embedFonts(tree, density),
    embedPictures(tree, density),
    ...[...root.querySelectorAll('use,image')].map(embedSvgLink),
  ]);
  const [width, height] = [placement.width, placement.height].map((side) =>
    Math.max(1, Math.round(side * density)),
  );
  const css = (fontCss + (await embedCssImages(tree.css)))
    // CSS kits give a round box an infinite radius, which WebKit reports in a form that is not CSS.
    .replaceAll('infinity * 1px', '9999px')
    .replaceAll('&', '&amp;')
    .replace(/</g, '&lt;')
    .replace(/>/g, '&gt;');
  // WebKit ignores an SVG's own scale for positioned content, and under a CSS transform it does not
  // scale shadows. `zoom` has neither fault, but Firefox has it only since version 126.
  const scale =
    density >= 1 && CSS.supports('zoom', '2')
      ? `zoom:${density}`
      : `transform:scale(${density});transform-origin:0 0`;
  const body = new XMLSerializer().serializeToString(root);
  const markup =
    `<svg xmlns="${SVG_NAMESPACE}" width="${width}" height="${height + 1}"><style>${css}</style>` +
    `<foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml">${decodeAtOnce(css, height)}` +
    `<div style="position:absolute;left:0;top:0;width:${width}px;height:${height}px;overflow:hidden"><div style="${scale}">${body}</div></div>` +
    `</div></foreignObject></svg>`;
  await nextTask();
  const image = await loadImage(
    `data:image/svg+xml;charset=utf-8,${encodeURIComponent(markup.replace(NOT_XML, ''))}`,
    'The browser refused to draw its copy. A Content Security Policy must allow "img-src data:".',
  );
  if (css.includes('background-clip:text'))
    await new Promise((resolve) => setTimeout(resolve, TEXT_CLIP_DELAY_MS));
  const context = createContext(width, height, true);
  context.drawImage(image, 0, 0);
  return context;
}
