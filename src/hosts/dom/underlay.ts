// Decides whether a layer can be painted behind an element. A layer stays outside `<body>`. If it
// comes before `<body>` and has the element's stack level, the browser paints it just before all
// the boxes of that level. That suits a trail, unless one of those boxes is under the element and
// would hide the ghosts.
import type { Box } from '../../core/math/box.js';
import { isElement, isReplaced, renderedChildren, selfAndAncestors } from '../page/geometry.js';

/** When a box is painted within the root stacking context. */
interface PaintOrder {
  /** The box's `z-index`. It is undefined in the normal flow, which is painted before level 0. */
  readonly level?: number;
  /** The outermost stacking context that the box is in, other than the root. */
  readonly context?: Element;
}

/** Any value but `none` for one of these properties creates a stacking context. */
const CONTEXT_PROPERTIES =
  'transform translate rotate scale perspective filter backdrop-filter clip-path mask-image'.split(
    ' ',
  );
/** The page is searched again this often for boxes that could hide the layer. */
const SEARCH_SECONDS = 0.5;

/** The elements that have a trail. One of them may cover another's ghosts, so none is a backdrop. */
const trailedElements = new WeakSet<Element>();

function createsContext(style: CSSStyleDeclaration): boolean {
  return (
    /fixed|sticky/.test(style.position) ||
    style.opacity !== '1' ||
    style.isolation === 'isolate' ||
    style.mixBlendMode !== 'normal' ||
    /transform|translate|rotate|scale|opacity|filter/.test(style.willChange) ||
    /layout|paint|strict|content/.test(style.contain) ||
    CONTEXT_PROPERTIES.some((name) => !/^(none|)$/.test(style.getPropertyValue(name)))
  );
}

/** Returns when a box is painted. `style` belongs to `element` or to one of its pseudo-elements. */
function paintOrderOf(
  element: Element,
  style: CSSStyleDeclaration,
  parent: PaintOrder,
): PaintOrder {
  if (parent.context || style.display === 'contents') return parent;
  const isPositioned = style.position !== 'static';
  const hasZIndex =
    style.zIndex !== 'auto' &&
    (isPositioned || /flex|grid/.test(getComputedStyle(element.parentElement ?? element).display));
  if (hasZIndex) return { level: Number(style.zIndex), context: element };
  if (createsContext(style)) return { level: 0, context: element };
  return isPositioned ? { level: 0 } : parent;
}

function hasBackground({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean {
  return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
}

function paintsArea(element: Element, style: CSSStyleDeclaration): boolean {
  // The body's background is painted by the root, unless that has one of its own.
  if (element === document.body && !hasBackground(getComputedStyle(document.documentElement)))
    return false;
  return style.visibility === 'visible' && (hasBackground(style) || isReplaced(element));
}

function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Lists the elements in view that may be painted over the layer and yet under `target`. */
function findBackdrops(target: Element, { level, context }: PaintOrder): Element[] {
  const view = new DOMRect(0, 0, innerWidth, innerHeight);
  const ancestors = selfAndAncestors(target);
  const backdrops: Element[] = [];
  let isPastTarget = false;
  const mayBeBetween = (order: PaintOrder): boolean =>
    order.level === level && (!isPastTarget || (!!context && order.context === context));
  const visit = (element: Element, parent: PaintOrder): void => {
    isPastTarget ||= element === target;
    if (element === target) return;
    if (!ancestors.includes(element)) {
      const rect = element.getBoundingClientRect();
      if (trailedElements.has(element) || (rect.width * rect.height > 0 && !overlaps(rect, view)))
        return;
    }
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    const order = paintOrderOf(element, style, parent);
    if (order.context && order.level !== level) return;
    const isPseudoBackdrop = (pseudo: string): boolean => {
      const own = getComputedStyle(element, pseudo);
      if (/^(none|normal)$/.test(own.content)) return false;
      return hasBackground(own) && mayBeBetween(paintOrderOf(element, own, order));
    };
    if (
      (mayBeBetween(order) && paintsArea(element, style)) ||
      ['::before', '::after'].some(isPseudoBackdrop)
    )
      backdrops.push(element);
    if (isReplaced(element)) return;
    for (const child of renderedChildren(element)) if (isElement(child)) visit(child, order);
  };
  visit(document.body, {});
  return backdrops;
}

/** The place in the page's painting order that is just behind one element. */
export class Underlay {
  readonly #element: Element;
  #search: { level: number; time: number; backdrops: Element[] } | undefined;

  constructor(element: Element) {
    this.#element = element;
    trailedElements.add(element);
  }

  /**
   * Returns the `z-index` at which a layer before `<body>` is behind the element and no backdrop
   * hides any of `area`, a box in the viewport. Returns undefined if there is no such `z-index`.
   * `time` is in seconds.
   */
  zIndexFor(area: Box, time: number): number | undefined {
    const order = selfAndAncestors(this.#element)
      .slice(0, -1)
      .reduceRight<PaintOrder>(
        (parent, each) => paintOrderOf(each, getComputedStyle(each), parent),
        {},
      );
    const { level } = order;
    if (level === undefined) return undefined;
    if (this.#search?.level !== level || Math.abs(time - this.#search.time) >= SEARCH_SECONDS)
      this.#search = { level, time, backdrops: findBackdrops(this.#element, order) };
    const isHidden = this.#search.backdrops.some((each) =>
      overlaps(each.getBoundingClientRect(), area),
    );
    return isHidden ? undefined : level;
  }

  dispose(): void {
    trailedElements.delete(this.#element);
  }
}
