// Measures elements on a page, taking CSS transforms and shadow trees into account.
import { type Box, clipBox, createBox, setBox, unionOfBoxes } from '../../core/math/box.js';
import type { Size } from '../../core/math/size.js';

export type StyledElement = HTMLElement | SVGElement;

/** These two test `nodeType`, because `instanceof` fails for a node that an iframe has created. */
export const isElement = (node: Node): node is StyledElement => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/** Lists an element's children as they are rendered, following shadow roots and slots. */
export function renderedChildren(element: Element): Node[] {
  const assigned = (element as Partial<HTMLSlotElement>).assignedNodes?.() ?? [];
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

/** Returns a range around a node's content, through which text can be measured. */
export function rangeOf(node: Node): Range {
  const range = new Range();
  range.selectNodeContents(node);
  return range;
}

function isBlockInFlow(node: Node): boolean {
  if (!isElement(node)) return false;
  const { display, float, position } = getComputedStyle(node);
  if (display === 'contents') return renderedChildren(node).some(isBlockInFlow);
  const isInFlow = float === 'none' && !/absolute|fixed/.test(position);
  return isInFlow && /^(block|flex|grid|table|list-item|flow-root)$/.test(display);
}

/**
 * Lists the outermost nodes through which a node is laid out: the node itself or, if it has no box
 * of its own, its children. That is so with `display: contents`, and in effect for an inline element
 * around a block, as a custom element often is. The list is empty if the node is not laid out.
 */
export function boxesOf(node: Node): (StyledElement | Text)[] {
  if (isText(node)) return node.data.trim() && rangeOf(node).getClientRects().length ? [node] : [];
  if (!isElement(node)) return [];
  const { display } = getComputedStyle(node);
  const isInline = display === 'inline' && node instanceof HTMLElement && !isReplaced(node);
  if (display === 'contents' || (isInline && renderedChildren(node).some(isBlockInFlow)))
    return renderedChildren(node).flatMap(boxesOf);
  return node.getClientRects().length > 0 ? [node] : [];
}

/** In Firefox a table's opacity and clip leave out its caption, which so needs a mask of its own. */
export function withCaption(element: Element): Element[] {
  const { caption } = element as Partial<HTMLTableElement>;
  return element.localName === 'table' && caption?.offsetHeight ? [element, caption] : [element];
}

export function isLaidOut(element: Element): boolean {
  return boxesOf(element).length > 0;
}

/**
 * Returns the factor by which an element's client rectangles are too small. A browser from before
 * `zoom` was standardised, such as Safari, divides them by the element's zoom.
 */
export function legacyZoomOf(element: Element): number {
  if ('currentCSSZoom' in element) return 1;
  return selfAndAncestors(element).reduce(
    (zoom, each) => zoom * (+getComputedStyle(each).zoom || 1),
    1,
  );
}

export function undoLegacyZoom(rect: DOMRect, zoom: number): DOMRect {
  if (zoom === 1) return rect;
  const [x, y] = [(rect.x + scrollX) * zoom - scrollX, (rect.y + scrollY) * zoom - scrollY];
  return new DOMRect(x, y, rect.width * zoom, rect.height * zoom);
}

/** Works like `getBoundingClientRect`, but also for text, `display: contents` and any `zoom`. */
export function rectOf(node: Element | Text): DOMRect {
  if (isText(node)) return rangeOf(node).getBoundingClientRect();
  const boxes = node.getClientRects().length > 0 ? [] : boxesOf(node);
  if (boxes.length === 0) return undoLegacyZoom(node.getBoundingClientRect(), legacyZoomOf(node));
  const { left, top, right, bottom } = unionOfBoxes(boxes.map(rectOf));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** Returns the rectangle to which an element's ancestors clip it, in viewport coordinates. */
export function ancestorClipOf(element: Element): Box {
  const box = setBox(createBox(), -Infinity, -Infinity, Infinity, Infinity);
  let { position } = getComputedStyle(element);
  for (const ancestor of selfAndAncestors(element).slice(1)) {
    if (position === 'fixed' || ancestor === document.body) break;
    const style = getComputedStyle(ancestor);
    if (position === 'absolute' && style.position === 'static') continue;
    position = style.position;
    if (style.overflow === 'visible' || /^(inline|contents)$/.test(style.display)) continue;
    const { left, top, right, bottom } = rectOf(ancestor);
    const { clientLeft, clientTop } = ancestor;
    clipBox(box, left + clientLeft, top + clientTop, right - clientLeft, bottom - clientTop);
  }
  return box;
}

/** Lists an element and its ancestors, nearest first, through slots and shadow hosts. */
export function selfAndAncestors(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...selfAndAncestors(parent)] : [element];
}

/** Whether an element is a replaced element, whose content is a picture and not CSS boxes. */
export function isReplaced(element: Element): boolean {
  return element.matches('img,svg,canvas,video,iframe');
}

/** Returns the rotation, scale and skew of an element's own style, without any translation. */
function ownTransform(element: Element): DOMMatrix {
  const { display, rotate, scale, transform } = getComputedStyle(element);
  const matrix = new DOMMatrix();
  // CSS ignores transforms on an inline element unless it is a replaced element.
  if (display === 'contents' || (display === 'inline' && !isReplaced(element))) return matrix;
  // A rotation about any axis but z starts with that axis, so it parses as NaN and is ignored.
  matrix.rotateSelf(Number.parseFloat(rotate) || 0);
  if (scale && scale !== 'none') matrix.scaleSelf(...scale.split(' ', 2).map(Number));
  const { a, b, c, d } = matrix.multiply(new DOMMatrix(transform));
  return new DOMMatrix([a, b, c, d, 0, 0]);
}

/** An element's border box. Its size is in the element's own pixels, before any transform. */
export interface MeasuredBox extends Size {
  /** The box's bounding rectangle, in viewport coordinates. */
  readonly rect: DOMRect;
  /** The rotation, scale and skew about the box's centre with which the screen shows it. */
  readonly toScreen: DOMMatrix;
}

export function measureBox(node: Element | Text): MeasuredBox {
  const rect = rectOf(node);
  if (isText(node) || node.getClientRects().length === 0)
    return { rect, width: rect.width, height: rect.height, toScreen: new DOMMatrix() };
  const matrix = selfAndAncestors(node).reduce(
    (product, each) => ownTransform(each).multiply(product),
    new DOMMatrix(),
  );
  const [a, b, c, d] = [matrix.a, matrix.b, matrix.c, matrix.d].map(Math.abs);
  const { offsetWidth = node.clientWidth, offsetHeight = node.clientHeight } =
    node as Partial<HTMLElement>;
  // The offset sizes are rounded, so the bounding rectangle is preferred wherever it agrees.
  const refine = (rounded: number, exact: number): number =>
    Math.abs(exact - rounded) < 1 ? exact : rounded;
  const [width, height] = [
    refine(offsetWidth, rect.width / a),
    refine(offsetHeight, rect.height / d),
  ];
  // The matrix leaves out `zoom` and perspective. Stretching it to the rectangle accounts for both.
  const stretch = (actual: number, expected: number): number =>
    expected > 0 && Math.abs(actual - expected) > 1 ? actual / expected : 1;
  const toScreen = new DOMMatrix()
    .scale(
      stretch(rect.width, a * width + c * height),
      stretch(rect.height, b * width + d * height),
    )
    .multiply(matrix);
  return { rect, width, height, toScreen };
}

/**
 * Rounds a coordinate in CSS pixels to the nearest one at which a canvas can start without being
 * resampled: a whole CSS pixel, or a whole device pixel if the pixel ratio is fractional.
 */
export function snapToPixel(length: number): number {
  const stepsPerCssPixel = Number.isInteger(devicePixelRatio) ? 1 : devicePixelRatio;
  return Math.round(length * stepsPerCssPixel) / stepsPerCssPixel;
}

/** Estimates how far an element's shadows, outline and blur reach beyond its box, in CSS pixels. */
export function paintOverflowOf({
  boxShadow,
  textShadow,
  filter,
  outlineStyle,
  outlineWidth,
  outlineOffset,
}: CSSStyleDeclaration): number {
  const outline = outlineStyle === 'none' ? '' : `${outlineWidth} ${outlineOffset}`;
  const extents = `${boxShadow},${textShadow},${filter},${outline}`
    .split(/,(?![^(]*\))/)
    .filter((part) => !part.includes('inset'))
    .map((part) =>
      (part.match(/[\d.]+(?=px)/g) ?? []).reduce((sum, length) => sum + Number(length), 0),
    );
  // A blur fades out within three standard deviations. A filter's blur length is one standard
  // deviation, and a shadow's is two.
  return Math.max(...extents) * (filter === 'none' ? 1.5 : 3);
}

/**
 * Finds the nearest element with `background-clip: text`, starting with `element` itself. Such an
 * element's background shows only through the text inside it, as in a gradient headline.
 */
export function findTextClipElement(element: Element): Element | undefined {
  return selfAndAncestors(element).find((ancestor) =>
    getComputedStyle(ancestor).backgroundClip.includes('text'),
  );
}

/**
 * Finishes the CSS transitions that showing or hiding an element has started. Under `transition:
 * all` a hidden element would linger. Each level of descendants then starts a transition of its
 * own, which is why this repeats.
 */
export function skipTransitions(
  element: Element,
  properties = /^(visibility|opacity|display)$/,
): void {
  for (let rounds = 32; rounds > 0; rounds--) {
    const running = element
      .getAnimations({ subtree: true })
      .filter((each) => properties.test((each as CSSTransition).transitionProperty));
    if (running.length === 0) return;
    for (const transition of running) transition.finish();
  }
}
