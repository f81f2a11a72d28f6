import type { Context2D } from '../../page/painter.js';

/** An area in CSS pixels, from the deck's origin. */
export type Area = readonly [x: number, y: number, width: number, height: number];

/**
 * One thing that a slide draws. It is measured at once and painted later, and two marks with the same
 * JSON paint the same pixels.
 */
export interface Mark {
  readonly area: Area;
  /** How far it may paint beyond that, before its `scale`. */
  readonly bleed: number;
  readonly scale: number;
  readonly opacity: number;
  readonly filter: string;
  /** All else that its pixels depend on. */
  readonly look: unknown;
  /** Resolves to a function that paints it from (0, 0), at its size before `scale`. */
  load(density: number): Promise<(context: Context2D) => void>;
}

/** What an element passes on to all that it holds. */
export interface Setting extends Pick<Mark, 'scale' | 'opacity' | 'filter'> {
  areaOf(rect: DOMRect): Area;
}

export function valuesOf(style: CSSStyleDeclaration, names: readonly string[]): string[] {
  return names.map((name) => style.getPropertyValue(name));
}
