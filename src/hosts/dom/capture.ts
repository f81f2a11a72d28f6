// Captures an element's pixels as the screen shows them: with its transforms and shadows, and
// clipped by its scroll containers. The modern-screenshot library clones the element into an SVG
// `<foreignObject>`. This file positions and patches the clone, and draws the SVG on a canvas.
import {
  createContext as createCloneContext,
  destroyContext,
  domToForeignObjectSvg,
} from 'modern-screenshot';
import { type Box, clipBox, createBox, growBox, setBox } from '../../core/math/box.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import {
  paintOverflowOf,
  screenTransform,
  selfAndAncestors,
  snapToPixel,
} from '../page/geometry.js';
import { createContext } from '../page/renderer.js';
import { loadSvgMarkup, serialize, standaloneSvgMarkup } from '../page/svg.js';
import { makeFontSheetsReadable } from './fonts.js';
import { cloneLayoutCss, patchClone } from './patch-clone.js';
import type { OpacityOverride, StyledElement } from './visibility.js';

export interface Capture {
  readonly pixels: Pixels;
  /**
   * The offset from the top left of the element's bounding box to that of `pixels`, in CSS pixels.
   */
  readonly offset: PointLike;
}

/** Anything further outside the viewport than this, in CSS pixels, is not captured. */
const VIEWPORT_MARGIN = 200;
/**
 * How long to wait for each image and font. Falling back to a fade is better than a longer wait.
 */
const TIMEOUT_MS = 3000;

/**
 * The browser's default styles for each tag. All captures share them, because computing them takes
 * most of a capture's time.
 */
const defaultStyleCache = new Map();

/**
 * Returns the rectangle in which an element can be seen: the viewport and its margin, clipped by
 * each ancestor that clips the element's overflow.
 */
export function visibleRect(element: Element): Box {
  const box = setBox(
    createBox(),
    -VIEWPORT_MARGIN,
    -VIEWPORT_MARGIN,
    innerWidth + VIEWPORT_MARGIN,
    innerHeight + VIEWPORT_MARGIN,
  );
  let { position } = getComputedStyle(element);
  for (const ancestor of selfAndAncestors(element).slice(1)) {
    if (position === 'fixed' || ancestor === document.body) break;
    const style = getComputedStyle(ancestor);
    if (position === 'absolute' && style.position === 'static') continue;
    position = style.position;
    if (style.overflow === 'visible' || /^(inline|contents)$/.test(style.display)) continue;
    const { left, top, right, bottom } = ancestor.getBoundingClientRect();
    const [borderTop, borderRight, borderBottom, borderLeft] = [
      'top',
      'right',
      'bottom',
      'left',
    ].map((side) => Number.parseFloat(style.getPropertyValue(`border-${side}-width`)));
    clipBox(box, left + borderLeft, top + borderTop, right - borderRight, bottom - borderBottom);
  }
  return box;
}

/**
 * Returns the visible part of the bounds of everything that an element and its descendants may
 * paint, or undefined if no part is visible.
 */
function paintBounds(element: Element): Box | undefined {
  const box = setBox(createBox(), Infinity, Infinity, -Infinity, -Infinity);
  const include = (each: Element): void => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const style = getComputedStyle(each);
    // The extra pixels are for glyphs that overhang their box, and for a list item's marker.
    const margin = paintOverflowOf(style) + (style.display === 'list-item' ? 40 : 4);
    if (width + height > 0)
      growBox(box, left - margin, top - margin, right + margin, bottom + margin);
    if (style.overflow === 'visible') for (const child of each.children) include(child);
  };
  include(element);
  const { left, top, right, bottom } = visibleRect(element);
  return clipBox(box, left, top, right, bottom) ? box : undefined;
}

/** Returns the size of an element's border box before any transform, in CSS pixels. */
function untransformedSize(
  element: StyledElement,
  toScreen: DOMMatrix,
): { width: number; height: number } {
  const { width, height } = element.getBoundingClientRect();
  const { a, b, c, d } = toScreen;
  // The bounding box is preferred because it is not rounded, but a rotation or skew enlarges it.
  if (!b && !c) return { width: width / Math.abs(a), height: height / Math.abs(d) };
  const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } =
    element as Partial<HTMLElement>;
  return { width: offsetWidth, height: offsetHeight };
}

/**
 * Resolves to an SVG that holds a styled clone of an element, with its images and fonts embedded.
 */
async function cloneIntoSvg(
  element: StyledElement,
  width: number,
  height: number,
): Promise<SVGElement> {
  if (element instanceof SVGSVGElement) {
    const image = await loadSvgMarkup(standaloneSvgMarkup(element, width, height));
    return domToForeignObjectSvg(image, { width, height, font: false });
  }
  if (!(element instanceof HTMLElement)) throw new Error('A part of an SVG has no box to capture.');
  // Throw if a canvas is tainted or a frame is from another origin. The library would silently
  // leave either one blank.
  for (const each of [element, ...element.querySelectorAll('canvas,iframe,embed,object')]) {
    if (each instanceof HTMLCanvasElement) each.toDataURL();
    else if (each.matches('iframe,embed,object') && !(each as HTMLIFrameElement).contentDocument)
      throw new Error('A frame cannot be read.');
  }
  let hasAllImages = true;
  // The library calls this for an image that it cannot fetch.
  const placeholderImage = (): string => {
    hasAllImages = false;
    return '';
  };
  await Promise.race([
    makeFontSheetsReadable(),
    new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS)),
  ]);
  // While it creates its context, the library waits for every image to load. A lazy image that is
  // off screen never would, so that wait is cut short.
  const hasPendingLazyImage = [...element.querySelectorAll('img')].some(
    ({ loading, complete }) => loading === 'lazy' && !complete,
  );
  const cloneContext = await createCloneContext(element, {
    width,
    height,
    timeout: hasPendingLazyImage ? 1 : TIMEOUT_MS,
    fetch: { placeholderImage },
    features: { restoreScrollPosition: true },
  });
  cloneContext.timeout = TIMEOUT_MS;
  const originalStyles = cloneContext.defaultComputedStyles;
  cloneContext.defaultComputedStyles = defaultStyleCache;
  const svg = await domToForeignObjectSvg(cloneContext).finally(() => {
    cloneContext.defaultComputedStyles = originalStyles;
    destroyContext(cloneContext);
  });
  if (!hasAllImages) throw new Error('An image cannot be read.');
  return svg;
}

/**
 * Captures an element at `density` pixels per CSS pixel, with the opacity that it had before the
 * override. Rejects if the element is out of view, or if any part of it cannot be read.
 */
export async function capture(
  { element, opacity }: OpacityOverride,
  density: number,
): Promise<Capture> {
  const bounds = paintBounds(element);
  if (!bounds) throw new Error('The element is out of sight.');
  const rect = element.getBoundingClientRect();
  const toScreen = screenTransform(element);
  const { width, height } = untransformedSize(element, toScreen);
  const [containerCss, cloneCss] = cloneLayoutCss(element, width, height);
  const [left, top] = [snapToPixel(bounds.left), snapToPixel(bounds.top)];
  const widthPx = Math.round((snapToPixel(bounds.right) - left) * density);
  const heightPx = Math.round((snapToPixel(bounds.bottom) - top) * density);
  const effectiveOpacity = selfAndAncestors(element)
    .slice(1)
    .reduce((product, each) => product * +getComputedStyle(each).opacity, +opacity);

  const svg = await cloneIntoSvg(element, width, height);
  const foreignObject = svg.querySelector('foreignObject') as SVGForeignObjectElement;
  const clone = foreignObject.firstElementChild as HTMLElement;
  patchClone(element, clone);
  const [positioner, container] = [document.createElement('div'), document.createElement('div')];
  clone.style.cssText += `;${cloneCss};position:relative;inset:auto;float:none;margin:0;transform:none;translate:none;rotate:none;scale:none;opacity:${effectiveOpacity};animation:none`;
  container.style.cssText = containerCss;
  positioner.style.cssText =
    `position:absolute;width:${width}px;height:${height}px;transform:${toScreen.isIdentity ? 'none' : toScreen};` +
    `left:${rect.left + (rect.width - width) / 2 - left}px;top:${rect.top + (rect.height - height) / 2 - top}px`;
  foreignObject.appendChild(positioner).appendChild(container).append(clone);
  svg.setAttribute('viewBox', `0 0 ${widthPx / density} ${heightPx / density}`);
  svg.setAttribute('width', `${widthPx}`);
  svg.setAttribute('height', `${heightPx}`);

  const context = createContext(widthPx, heightPx, true);
  // XML forbids most control characters, and text that users have written may contain them.
  context.drawImage(await loadSvgMarkup(serialize(svg).replace(/[^\t\n\r\x20-\ufffd]/g, '')), 0, 0);
  return {
    pixels: context.getImageData(0, 0, widthPx, heightPx),
    offset: { x: left - rect.left, y: top - rect.top },
  };
}
