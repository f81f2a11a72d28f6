import type { Context2D } from '../../page/renderer.js';

/** A rectangle in CSS pixels, measured from the top left of the slide stack. */
export type Area = readonly [x: number, y: number, width: number, height: number];

/** The box of an element that hides what overflows it, and the radius of its corners. */
export type Clip = readonly [...Area, radius: number];

/**
 * One thing that a slide paints: a box, a picture or a text node. An item is measured first and
 * painted later. Two items with the same JSON must paint the same pixels, because the JSON is part
 * of the morph cache's key.
 */
export interface DisplayItem {
  readonly area: Area;
  /** How far the item may paint beyond `area`, in CSS pixels before `scale` is applied. */
  readonly paintOverflow: number;
  readonly scale: number;
  readonly opacity: number;
  readonly filter: string;
  readonly clips?: readonly Clip[];
  /** Everything else that the item's pixels depend on. It is used only in the cache key. */
  readonly appearance: unknown;
  /** Resolves to a function that paints the item at (0, 0), at its size before `scale`. */
  load(density: number): Promise<(context: Context2D) => void>;
}

/** The paint state that an element passes down to its descendants. */
export interface InheritedState
  extends Pick<DisplayItem, 'scale' | 'opacity' | 'filter' | 'clips'> {
  /** Converts a rectangle from viewport coordinates. */
  toArea(rect: DOMRect): Area;
}

export function styleValues(style: CSSStyleDeclaration, names: readonly string[]): string[] {
  return names.map((name) => style.getPropertyValue(name));
}
