// The first step of a capture: copies an element as the screen shows it, with its transforms and
// shadows. A copy is cheap, and can be compared with an earlier one. `rasterize` turns it into
// pixels.
import { type Box, clipBox } from '../../../core/math/box.js';
import type { PointLike } from '../../../core/math/point.js';
import type { Size } from '../../../core/math/size.js';
import { nextTask, type Steps } from '../../../effects/morph/model/steps.js';
import {
  boxesOf,
  findTextClipElement,
  isElement,
  isReplaced,
  isText,
  legacyZoomOf,
  type MeasuredBox,
  measureBox,
  rangeOf,
  rectOf,
  selfAndAncestors,
  snapToPixel,
  withCaption,
} from '../geometry.js';
import { counterCss, properties, readValues, toCss } from './styles.js';
import { TreeCopier } from './tree.js';

/**
 * The first slice runs during the call, and is long enough for most elements. So their copies are
 * complete before a framework can change or remove them.
 */
const FIRST_SLICE_MS = 20;
const SLICE_MS = 8;
/** The extra height of the line in which an inline element is copied, in CSS pixels. */
const LINE_ROOM = 4000;

export interface CopyOptions {
  /** The element that the copy's position is measured from. By default it is the copied one. */
  readonly anchor?: Element;
  /** The part of the viewport to copy. By default all of the element is copied. */
  readonly view?: Box;
  /** Calls `measure` with the page in the state that is to be copied, and restores it after. */
  expose?(measure: () => void): void;
  readonly signal?: AbortSignal;
}

/** A box of the copied element, which a `clip-path` can cut. */
export interface CutBox {
  readonly element: Element;
  /** Maps CSS pixels from the copy's top left to percentages of the box. */
  readonly toPercent: DOMMatrix;
}

/** Where a copy lies, in CSS pixels. */
export interface Placement extends Size {
  /** The copy's top left, measured from that of the anchor's bounding rectangle. */
  readonly offset: PointLike;
  /** This is undefined if a `clip-path` cannot cut the element. */
  cutBoxes: readonly CutBox[] | undefined;
  /** How far the element reaches beyond the copy, on the side where it reaches furthest. */
  readonly overhang: number;
}

export interface Copy {
  readonly root: HTMLElement;
  readonly tree: TreeCopier;
  /** Its width is 0 if no part of the element is in view. */
  readonly placement: Placement;
}

/** Returns the CSS of a container, and of the copy inside it, that wraps text as on the page. */
function inlineLayoutCss(
  node: Element | Text,
  style: CSSStyleDeclaration,
  { width, rect }: MeasuredBox,
): [string, string] {
  const [first, second] = (isText(node) ? rangeOf(node) : node).getClientRects();
  const scale = width / rect.width || 1;
  const linePitch = second && second.top > first.top ? second.top - first.top : 0;
  const lineHeight = scale * (linePitch || first.height);
  // A picture or a larger font would push the baseline down, unless the line has room for it. That
  // room would misplace a child that is aligned with the line's edge.
  const hasEdgeAlignedChild = [...node.childNodes].some(
    (child) => isElement(child) && /^(top|bottom)$/.test(getComputedStyle(child).verticalAlign),
  );
  const roomyHeight = lineHeight + (linePitch || hasEdgeAlignedChild ? 0 : LINE_ROOM);
  const isRtl = style.direction === 'rtl';
  const indent = scale * (isRtl ? rect.right - first.right : first.left - rect.left);
  const inherited = properties().html.filter((name) =>
    /^(font|direction|color|white|letter|word|text-(sh|tr))/.test(name),
  );
  const rise = hasEdgeAlignedChild ? first.top - rangeOf(node).getBoundingClientRect().top : 0;
  const marginTop = Math.ceil((scale * first.height - roomyHeight) / 2 - scale * Math.max(0, rise));
  return [
    `${toCss(readValues(style, inherited))}line-height:${roomyHeight}px;width:${width + 1}px;text-indent:${indent}px;margin:${marginTop}px 0 0 ${isRtl ? -1 : 0}px;`,
    `line-height:${lineHeight}px;vertical-align:baseline;`,
  ];
}

/** Returns the CSS of a container, and of the copy inside it, that lays a node out as on the page. */
function layoutCss(node: Element | Text, box: MeasuredBox): [string, string] {
  const style = getComputedStyle(isText(node) ? styleParentOf(node) : node);
  const { display, borderCollapse, borderSpacing } = style;
  const size = `box-sizing:border-box;width:${box.width}px;height:${display === 'table' ? 'auto' : `${box.height}px`};`;
  if (isText(node) || (display === 'inline' && !isReplaced(node)))
    return inlineLayoutCss(node, style, box);
  if (!display.startsWith('table-'))
    return ['display:grid;', `${size}grid-area:auto;place-self:start;`];
  const [x, y = x] = borderCollapse === 'collapse' ? ['0'] : borderSpacing.split(' ');
  return [
    `display:table;border-collapse:${borderCollapse};border-spacing:${borderSpacing};margin:-${y} -${x};`,
    size,
  ];
}

function styleParentOf(text: Text): Element {
  return text.assignedSlot ?? text.parentElement ?? (text.parentNode as ShadowRoot).host;
}

/**
 * If an ancestor's background is clipped to the text, as in a gradient headline, returns the part
 * of that background that lies behind a node.
 */
function textClipCss(node: Element | Text, { rect, width }: MeasuredBox): string {
  const ancestor = findTextClipElement(isText(node) ? styleParentOf(node) : node);
  if (!ancestor || ancestor === node) return '';
  const { backgroundImage, backgroundColor } = getComputedStyle(ancestor);
  const outer = ancestor.getBoundingClientRect();
  const [x, y, outerWidth, outerHeight] = [
    outer.x - rect.x,
    outer.y - rect.y,
    outer.width,
    outer.height,
  ].map((length) => `${(length * width) / rect.width}px`);
  return `background-color:${backgroundColor};background-image:${backgroundImage};background-position:${x} ${y};background-size:${outerWidth} ${outerHeight};-webkit-background-clip:text;`;
}

/** Copies one box of the element to its place in `into`, and returns how to cut that box. */
function* copyBox(
  tree: TreeCopier,
  node: Element | Text,
  into: Element,
): Steps<CutBox[] | undefined> {
  const box = measureBox(node);
  const { width, height, toScreen } = box;
  const local = tree.toLocal(box.rect);
  const [x, y] = [(local.left + local.right) / 2, (local.top + local.bottom) / 2];
  const [containerCss, ownCss] = layoutCss(node, box);
  const clippedBackground = textClipCss(node, box);
  const positioner = tree.createBox(
    `position:absolute;left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px;transform:${toScreen.isIdentity ? 'none' : toScreen}`,
  );
  const container = into
    .appendChild(positioner)
    .appendChild(tree.createBox(containerCss + clippedBackground));
  tree.rootBox = local;
  tree.legacyZoom = isText(node) ? 1 : legacyZoomOf(node);
  if (!isElement(node)) {
    const values = readValues(getComputedStyle(styleParentOf(node as Text)), properties().html);
    yield* tree.copy(node, container, { values });
    return undefined;
  }
  const { position, clipPath } = getComputedStyle(node);
  const isInOnePiece = node.getClientRects().length <= withCaption(node).length;
  const canBeCut = !clippedBackground && clipPath === 'none' && isInOnePiece;
  // A list item that is copied without its list would lose its number.
  const list = node.matches('ol>li:not([value])') && (node.parentElement as HTMLOListElement);
  const number = list && list.start + [...list.children].indexOf(node);
  yield* tree.copy(node, container, { values: properties().initial });
  const copy = container.firstElementChild;
  if (copy && number) copy.setAttribute('value', `${number}`);
  if (tree.counters.size > 0) tree.addStyle(container, counterCss(node, tree.counters));
  const reset = `position:${position === 'static' ? position : 'relative'};inset:auto;float:none;margin:0;transform:none;translate:none;rotate:none;scale:none;zoom:1`;
  if (copy) tree.addStyle(copy, ownCss + reset);
  return canBeCut && width * height > 0
    ? withCaption(node).map((each) => cutBoxOf(tree, each))
    : undefined;
}

function cutBoxOf(tree: TreeCopier, element: Element): CutBox {
  const { width, height, rect, toScreen } = measureBox(element);
  const { left, top, right, bottom } = tree.toLocal(rect);
  const toPercent = new DOMMatrix([100 / width, 0, 0, 100 / height, 50, 50])
    .multiply(toScreen.inverse())
    .translate(-(left + right) / 2, -(top + bottom) / 2);
  return { element, toPercent };
}

function* copySteps(tree: TreeCopier, element: Element, view: Box | undefined): Steps<Copy> {
  const { x, y } = tree.origin;
  const whole = tree.toLocal(rectOf(element));
  tree.view = view && tree.toLocal(view);
  const root = tree.document.createElement('div');
  const cutBoxes: (CutBox[] | undefined)[] = [];
  root.append(tree.addStyle(tree.definitions, 'position:absolute;width:0;height:0'));
  // A part of an SVG has no CSS box, so the whole SVG is copied with only that part in it.
  const svg = selfAndAncestors(element).findLast((each) => each.localName === 'svg');
  if (svg && svg !== element && element instanceof SVGElement) {
    tree.svgPart = element;
    yield* copyBox(tree, svg, root);
    cutBoxes.push(undefined);
  } else {
    for (const node of boxesOf(element)) cutBoxes.push(yield* copyBox(tree, node, root));
  }
  const { bounds } = tree;
  const limit = tree.view ?? bounds;
  const isInView = clipBox(bounds, limit.left, limit.top, limit.right, limit.bottom);
  const [left, right] = [bounds.left, bounds.right].map((edge) =>
    isInView ? snapToPixel(x + edge) - x : 0,
  );
  const [top, bottom] = [bounds.top, bounds.bottom].map((edge) =>
    isInView ? snapToPixel(y + edge) - y : 0,
  );
  tree.addStyle(root, `position:absolute;left:${-left}px;top:${-top}px`);
  const placement = {
    offset: { x: left, y: top },
    width: right - left,
    height: bottom - top,
    overhang: Math.max(
      0,
      left - whole.left,
      top - whole.top,
      whole.right - right,
      whole.bottom - bottom,
    ),
    cutBoxes: cutBoxes.every((box) => !!box)
      ? cutBoxes.flat().map((box) => ({ ...box, toPercent: box.toPercent.translate(left, top) }))
      : undefined,
  };
  return { root, tree, placement };
}

/** A copy that is made a few milliseconds at a time, so that a large one does not block the page. */
export class CopyJob {
  readonly done: Promise<Copy>;
  readonly #tree = new TreeCopier();
  readonly #steps: Steps<Copy>;
  readonly #anchor: Element;
  readonly #expose: NonNullable<CopyOptions['expose']>;
  #copy: Copy | undefined;

  constructor(
    element: Element,
    { anchor = element, view, expose = (measure) => measure(), signal }: CopyOptions,
  ) {
    this.#steps = copySteps(this.#tree, element, view);
    this.#anchor = anchor;
    this.#expose = expose;
    this.done = this.#runInSlices(signal);
  }

  /** The copy, once it is complete. */
  get copy(): Copy | undefined {
    return this.#copy;
  }

  /** Works until the copy is complete, or until `ms` have passed. */
  run(ms = Infinity): void {
    if (this.#copy) return;
    this.#expose(() => {
      this.#tree.origin = rectOf(this.#anchor);
      for (const end = performance.now() + ms; !this.#copy && performance.now() < end; )
        this.#copy = this.#steps.next().value ?? undefined;
    });
  }

  async #runInSlices(signal: AbortSignal | undefined): Promise<Copy> {
    for (this.run(FIRST_SLICE_MS); !this.#copy; this.run(SLICE_MS)) {
      await nextTask();
      signal?.throwIfAborted();
    }
    return this.#copy;
  }
}

/** Returns a text that is the same for two copies only if they have the same pixels. */
export function fingerprintOf({ root, tree, placement }: Copy): string {
  // A canvas or a video can change at any time, so a timestamp keeps it from matching.
  const pictures = [...tree.pictures.values()].map(({ element: picture }) => {
    const { currentSrc, complete } = picture as HTMLImageElement;
    return picture.localName === 'img' ? [currentSrc, complete] : performance.now();
  });
  const fontCount = [...document.fonts].filter(({ status }) => status === 'loaded').length;
  const { offset, width, height } = placement;
  return JSON.stringify([root.outerHTML, tree.css, pictures, fontCount, offset, width, height]);
}
