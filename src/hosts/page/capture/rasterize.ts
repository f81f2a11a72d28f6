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
    image.setAttribute('src', await pictureToDataUrl(element, scaled));
    await nextTask();
  }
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
    .replaceAll('&', '&amp;')
    .replace(/</g, '&lt;')
    .replace(/>/g, '&gt;');
  // The scale is a CSS transform, because WebKit ignores an SVG's own for positioned content.
  const markup =
    `<svg xmlns="${SVG_NAMESPACE}" width="${width}" height="${height}"><style>${css}</style>` +
    `<foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml" style="transform:scale(${density});transform-origin:0 0">` +
    `${new XMLSerializer().serializeToString(root)}</div></foreignObject></svg>`;
  await nextTask();
  const image = await loadImage(
    `data:image/svg+xml;charset=utf-8,${encodeURIComponent(markup.replace(NOT_XML, ''))}`,
    'The browser refused to draw its copy. A Content Security Policy must allow "img-src data:".',
  );
  const context = createContext(width, height, true);
  context.drawImage(image, 0, 0);
  return context;
}
