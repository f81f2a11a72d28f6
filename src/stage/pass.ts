import type { Affine } from '../core/math/affine.js';
import type { BitmapPainter } from './bitmap-painter.js';
import type { DisplayPainter } from './painter.js';

/** The stage's time, as the display list sees it. */
export interface StageClock {
  readonly ticks: number;
  readonly tickRate: number;
  readonly time: number;
  readonly reducedMotion: boolean;
}

/**
 * The state of one traversal of the display list. Only a camera's pass has a `clock`, and only a
 * camera's pass draws effects.
 */
export type DrawPass =
  CameraPass | { readonly painter: DisplayPainter; readonly view: Affine; clock?: never };

export interface CameraPass {
  readonly painter: BitmapPainter;
  /** Maps the world to the painter's pixels. */
  readonly view: Affine;
  readonly clock: StageClock;
  /** The view's translation at a parallax of 1, before it is rounded. */
  scrollOffsetX: number;
  scrollOffsetY: number;
  /** The position of the painter's top left in the viewport, when it paints only a part of it. */
  readonly cropX: number;
  readonly cropY: number;
}

/** The object that an effect is attached to. */
export interface EffectOwner {
  readonly attachedEffects: AttachedEffect[];
  dispose(): void;
}

/**
 * An effect that is attached to a display object. It is drawn just behind the object, even while
 * the object is hidden.
 */
export interface AttachedEffect {
  /** Runs after the tick listeners have updated the scene. */
  afterTick(clock: StageClock): void;
  /** Draws the effect. `alpha` is the combined alpha of the object's ancestors. */
  drawBehind(pass: CameraPass, alpha: number): void;
  /**
   * Runs when the owner is disposed of. To keep running, the effect attaches itself to the result
   * of `addPlaceholder` and returns true. Otherwise the effect is disposed of too.
   */
  outliveOwner?(addPlaceholder: () => EffectOwner): boolean;
  dispose(): void;
}

/**
 * Sets the view's translation for a parallax factor. The translation is rounded, so that everything
 * in a layer scrolls by the same whole number of pixels.
 */
export function applyScroll(
  { view, scrollOffsetX: shiftX, scrollOffsetY: shiftY, cropX, cropY }: CameraPass,
  parallax: number,
): void {
  view.tx = Math.round(shiftX * parallax) - cropX;
  view.ty = Math.round(shiftY * parallax) - cropY;
}
