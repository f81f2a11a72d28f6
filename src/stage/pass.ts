import type { Affine } from '../core/math/affine.js';
import type { BitmapPainter } from './bitmap-painter.js';
import type { Painter } from './painter.js';

/** The stage's time, as the display list sees it. */
export interface Clock {
  readonly ticks: number;
  readonly tickRate: number;
  readonly time: number;
  readonly reducedMotion: boolean;
}

/** One walk of the display list. Only a camera's has a clock, and only it shows effects. */
export type Pass = CameraPass | { readonly painter: Painter; readonly view: Affine; clock?: never };

export interface CameraPass {
  readonly painter: BitmapPainter;
  /** From the world to the painter's pixels. */
  readonly view: Affine;
  readonly clock: Clock;
  /** The view's offset for a parallax of 1, before it is rounded. */
  shiftX: number;
  shiftY: number;
}

/** What an effect hangs on. */
export interface Holder {
  readonly attachments: Effect[];
  dispose(): void;
}

/** Something that hangs on a display object and is drawn just behind it, even while that is hidden. */
export interface Effect {
  /** Runs once the tick's listeners have moved the scene. */
  afterTick(clock: Clock): void;
  /** `alpha` is what the object's ancestors hand down. */
  drawBehind(pass: CameraPass, alpha: number): void;
  /** Its object is being disposed of. It may ask for a stand-in to hang on, and else ends too. */
  outlive?(standIn: () => Holder): boolean;
  dispose(): void;
}

/** Rounded, so that everything in a layer scrolls by the same whole pixels. */
export function scrollView({ view, shiftX, shiftY }: CameraPass, parallax: number): void {
  view.tx = Math.round(shiftX * parallax);
  view.ty = Math.round(shiftY * parallax);
}
