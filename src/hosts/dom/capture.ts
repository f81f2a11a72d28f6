// Takes a picture of an element as the screen shows it: under its transforms, with its shadows, and
// cut by whatever it scrolls in.
import {
  createContext as createCopier,
  destroyContext,
  domToForeignObjectSvg,
} from 'modern-screenshot';
import { type Box, clipBox, createBox, growBox, setBox } from '../../core/math/box.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import { bleedOf, lineageOf, screenTransform, snap } from '../page/geometry.js';
import { createContext } from '../page/painter.js';
import { loadMarkup, markupOf, serialize } from '../page/svg.js';
import { layoutOf, mend } from './copy-layout.js';
import { openFontSheets } from './fonts.js';
import type { Styled, Veil } from './presence.js';

export interface Capture {
  readonly pixels: Pixels;
  /** From the top left of the element's bounding box to that of the pixels, in CSS pixels. */
  readonly offset: PointLike;
}

/** What is this far outside the viewport, in CSS pixels, is left out. */
const VIEW_MARGIN = 200;
/** For each image and font. A fade is better than a longer wait. */
const TIMEOUT_MS = 3000;

/** The browser's own styles for each tag. To find them anew is most of a capture's time. */
const defaultStyles = new Map();

/** The part of the viewport in which an element can be seen. */
function sightOf(element: Element): Box {
  const box = setBox(
    createBox(),
    -VIEW_MARGIN,
    -VIEW_MARGIN,
    innerWidth + VIEW_MARGIN,
    innerHeight + VIEW_MARGIN,
  );
  let { position } = getComputedStyle(element);
  for (const ancestor of lineageOf(element).slice(1)) {
    if (position === 'fixed' || ancestor === document.body) break;
    const style = getComputedStyle(ancestor);
    if (position === 'absolute' && style.position === 'static') continue;
    position = style.position;
    if (style.overflow === 'visible' || /^(inline|contents)$/.test(style.display)) continue;
    const { left, top, right, bottom } = ancestor.getBoundingClientRect();
    const [inTop, inRight, inBottom, inLeft] = ['top', 'right', 'bottom', 'left'].map((side) =>
      Number.parseFloat(style.getPropertyValue(`border-${side}-width`)),
    );
    clipBox(box, left + inLeft, top + inTop, right - inRight, bottom - inBottom);
  }
  return box;
}

/** Around all that an element and its children may paint. Nothing, if none of it is in sight. */
function inkOf(element: Element): Box | undefined {
  const box = setBox(createBox(), Infinity, Infinity, -Infinity, -Infinity);
  const add = (each: Element): void => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const style = getComputedStyle(each);
    // The spare is for glyphs, and for a list's markers.
    const reach = bleedOf(style) + (style.display === 'list-item' ? 40 : 4);
    if (width + height > 0) growBox(box, left - reach, top - reach, right + reach, bottom + reach);
    if (style.overflow === 'visible') for (const child of each.children) add(child);
  };
  add(element);
  const { left, top, right, bottom } = sightOf(element);
  return clipBox(box, left, top, right, bottom) ? box : undefined;
}

/** Its border box, before any transform. */
function sizeOf(element: Styled, toScreen: DOMMatrix): { width: number; height: number } {
  const { width, height } = element.getBoundingClientRect();
  const { a, b, c, d } = toScreen;
  // Only these are not rounded.
  if (!b && !c) return { width: width / Math.abs(a), height: height / Math.abs(d) };
  const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } =
    element as Partial<HTMLElement>;
  return { width: offsetWidth, height: offsetHeight };
}

/** Resolves to an SVG that holds a styled copy, with its images and fonts. */
async function copyOf(element: Styled, width: number, height: number): Promise<SVGElement> {
  if (element instanceof SVGSVGElement) {
    const image = await loadMarkup(markupOf(element, width, height));
    return domToForeignObjectSvg(image, { width, height, font: false });
  }
  if (!(element instanceof HTMLElement)) throw new Error('A part of an SVG has no box to capture.');
  // These throw if another origin has tainted the picture, which the library would leave blank.
  for (const each of [element, ...element.querySelectorAll('canvas,iframe,embed,object')]) {
    if (each instanceof HTMLCanvasElement) each.toDataURL();
    else if (each.matches('iframe,embed,object') && !(each as HTMLIFrameElement).contentDocument)
      throw new Error('A frame cannot be read.');
  }
  let isWhole = true;
  const placeholderImage = (): string => {
    isWhole = false;
    return '';
  };
  await Promise.race([openFontSheets(), new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS))]);
  const copier = await createCopier(element, {
    width,
    height,
    timeout: TIMEOUT_MS,
    fetch: { placeholderImage },
    features: { restoreScrollPosition: true },
  });
  const own = copier.defaultComputedStyles;
  copier.defaultComputedStyles = defaultStyles;
  const svg = await domToForeignObjectSvg(copier).finally(() => {
    copier.defaultComputedStyles = own;
    destroyContext(copier);
  });
  if (!isWhole) throw new Error('An image cannot be read.');
  return svg;
}

/** Rejects if the element is out of sight, or if any of it cannot be read. */
export async function capture({ element, opacity }: Veil, density: number): Promise<Capture> {
  const ink = inkOf(element);
  if (!ink) throw new Error('The element is out of sight.');
  const rect = element.getBoundingClientRect();
  const toScreen = screenTransform(element);
  const { width, height } = sizeOf(element, toScreen);
  const [holderCss, copyCss] = layoutOf(element, width, height);
  const [left, top] = [snap(ink.left), snap(ink.top)];
  const across = Math.round((snap(ink.right) - left) * density);
  const down = Math.round((snap(ink.bottom) - top) * density);
  const shown = lineageOf(element)
    .slice(1)
    .reduce((product, each) => product * +getComputedStyle(each).opacity, +opacity);

  const svg = await copyOf(element, width, height);
  const stage = svg.querySelector('foreignObject') as SVGForeignObjectElement;
  const copy = stage.firstElementChild as HTMLElement;
  mend(element, copy);
  const [place, holder] = [document.createElement('div'), document.createElement('div')];
  copy.style.cssText += `;${copyCss};position:relative;inset:auto;float:none;margin:0;transform:none;translate:none;rotate:none;scale:none;opacity:${shown};animation:none`;
  holder.style.cssText = holderCss;
  place.style.cssText =
    `position:absolute;width:${width}px;height:${height}px;transform:${toScreen.isIdentity ? 'none' : toScreen};` +
    `left:${rect.left + (rect.width - width) / 2 - left}px;top:${rect.top + (rect.height - height) / 2 - top}px`;
  stage.appendChild(place).appendChild(holder).append(copy);
  svg.setAttribute('viewBox', `0 0 ${across / density} ${down / density}`);
  svg.setAttribute('width', `${across}`);
  svg.setAttribute('height', `${down}`);

  const context = createContext(across, down, true);
  // XML has no place for most control characters, which users' text may hold.
  context.drawImage(await loadMarkup(serialize(svg).replace(/[^\t\n\r\x20-\ufffd]/g, '')), 0, 0);
  return {
    pixels: context.getImageData(0, 0, across, down),
    offset: { x: left - rect.left, y: top - rect.top },
  };
}
