// Turns a slide into pixels, in two steps. `collectDisplayItems` measures what the slide paints,
// which is cheap, and is enough to tell whether a cached morph still matches the page.
// `paintSnapshot` then paints those items on a canvas.
import { createBox, growBox, setBox } from '../../../core/math/box.js';
import { isReplaced, ownTransform } from '../../page/geometry.js';
import { createContext } from '../../page/renderer.js';
import type { Snapshot } from '../../page/snapshot.js';
import { boxItems } from './box.js';
import type { DisplayItem, InheritedState } from './display-item.js';
import { pictureItem } from './picture.js';
import { fontShorthand, styleParentOf, textItem } from './text.js';

/** Resolves once the fonts of all the text in a node have loaded or failed. */
export async function loadFonts(node: Node): Promise<unknown> {
  if (!(node instanceof Text && node.isConnected))
    return Promise.allSettled([...node.childNodes].map(loadFonts));
  return document.fonts
    .load(fontShorthand(getComputedStyle(styleParentOf(node))), node.data)
    .catch(() => {});
}

/** Lists an element's children as they are rendered, following shadow roots and slots. */
function flatTreeChildren(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

/** Returns the state for an element's children, with a clip added if it hides its overflow. */
function withOverflowClip(
  element: Element,
  style: CSSStyleDeclaration,
  state: InheritedState,
): InheritedState {
  if (style.overflow === 'visible' || /^(inline|contents)$/.test(style.display)) return state;
  const area = state.toArea(element.getBoundingClientRect());
  const corner = style.borderTopLeftRadius;
  const unit = corner.endsWith('%') ? Math.min(area[2], area[3]) / 100 : state.scale;
  return {
    ...state,
    clips: [...(state.clips ?? []), [...area, Number.parseFloat(corner) * unit]],
  };
}

/** Lists what a node and its descendants paint, in tree order. */
export function collectDisplayItems(node: Node, parentState: InheritedState): DisplayItem[] {
  // A slide may be removed from the page during its own transition.
  if (!node.isConnected) return [];
  if (node instanceof Text) return node.data.trim() ? [textItem(node, parentState)] : [];
  if (!(node instanceof Element)) return [];
  const style = getComputedStyle(node);
  if (style.display === 'none') return [];
  const { a, b } = ownTransform(style, isReplaced(node));
  const state = {
    ...parentState,
    scale: parentState.scale * Math.hypot(a, b),
    opacity: parentState.opacity * +style.opacity,
    filter: style.filter === 'none' ? parentState.filter : `${style.filter} ${parentState.filter}`,
  };
  if (!state.scale) return [];
  const content = isReplaced(node)
    ? [pictureItem(node, style, state)]
    : flatTreeChildren(node).flatMap((child) =>
        collectDisplayItems(child, withOverflowClip(node, style, state)),
      );
  return [...boxItems(node, style, state), ...content].filter(({ area }) => area[2] * area[3] > 0);
}

export async function paintSnapshot(
  items: readonly DisplayItem[],
  density: number,
): Promise<Snapshot> {
  const box = items.length
    ? setBox(createBox(), Infinity, Infinity, -Infinity, -Infinity)
    : createBox();
  for (const { area, paintOverflow, scale } of items) {
    const [x, y, width, height] = area;
    const margin = paintOverflow * scale;
    growBox(box, x - margin, y - margin, x + width + margin, y + height + margin);
  }
  const [x, y] = [box.left, box.top].map((edge) => Math.floor(edge * density));
  const width = Math.ceil(box.right * density) - x || 1;
  const height = Math.ceil(box.bottom * density) - y || 1;
  const paintFunctions = await Promise.all(items.map((item) => item.load(density * item.scale)));
  const context = createContext(width, height, true);
  items.forEach(({ area, scale, opacity, filter, clips = [] }, index) => {
    const zoom = density * scale;
    context.save();
    context.setTransform(density, 0, 0, density, -x, -y);
    for (const clip of clips) {
      context.beginPath();
      context.roundRect(...clip);
      context.clip();
    }
    context.setTransform(zoom, 0, 0, zoom, area[0] * density - x, area[1] * density - y);
    context.globalAlpha = opacity;
    // A canvas does not apply its transform to a filter's lengths, so they are scaled here.
    context.filter = filter.replace(/[\d.]+(?=px)/g, (length) => `${+length * zoom}`) || 'none';
    paintFunctions[index](context);
    context.restore();
  });
  return { pixels: context.getImageData(0, 0, width, height), x, y };
}
