/// <reference lib="esnext.disposable" preserve="true" />
// Plays a Morph, which has no time of its own. The stage and a bare canvas both build on this.
import { drawMorph } from '../../effects/morph/cpu/draw.js';
import type { Morph } from '../../effects/morph/model.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import type { MatrixLike } from '../../math/affine.js';
import type { PointLike } from '../../math/point.js';
import { checkFinite } from '../../options/check.js';
import type { BitmapPainter } from '../bitmap-painter.js';
import { checkRange } from '../properties.js';

export const TRANSITION_OPTIONS = {
  ...MORPH_OPTIONS,
  duration: {
    type: 'number',
    default: 2,
    min: 0,
    max: 3600,
    unit: 's',
    meaning: 'Time from one image to the next.',
  },
} as const;

/** Lets 120 ticks of 1/60 s add up to 2 s. */
const TOLERANCE = 1e-9;

/** A morph that can be played, reversed and sought. */
export abstract class Transition {
  readonly #duration: number;
  #progress = 0;
  #goal = 0;
  #settle: ((arrived: boolean) => void) | null = null;
  #pointer: PointLike | null = null;
  #isDisposed = false;

  /** @internal `duration` is that of the whole chain. */
  constructor(duration: number) {
    this.#duration = duration;
  }

  /** From 0, at the first image, to 1, at the last. */
  get progress(): number {
    return this.#progress;
  }

  /** Whether it is on its way somewhere. */
  get playing(): boolean {
    return this.#settle !== null;
  }

  /** A point that pushes particles aside: in the world on a stage, and in CSS pixels on a canvas. */
  get pointer(): PointLike | null {
    return this.#pointer;
  }

  set pointer(pointer: PointLike | null) {
    if (pointer) {
      checkFinite('pointer.x', pointer.x);
      checkFinite('pointer.y', pointer.y);
    }
    this.#pointer = pointer ?? null;
    if (!this.#isDisposed) this.refresh();
  }

  /** Plays from where it is to a progress. Resolves to true there, or to false if interrupted. */
  play(to = 1): Promise<boolean> {
    this.#interrupt('to', to);
    this.#goal = to;
    const arrival = new Promise<boolean>((resolve) => {
      this.#settle = resolve;
    });
    this.advance(0);
    return arrival;
  }

  /** Plays back to the first image. */
  reverse(): Promise<boolean> {
    return this.play(0);
  }

  /** Stops where it is. */
  pause(): void {
    this.#stop(false);
  }

  /** Jumps to a progress from 0 to 1, and stops there. */
  seek(progress: number): void {
    this.#interrupt('progress', progress);
    this.#progress = progress;
    this.refresh();
  }

  /** Stops it for good, and frees what it holds. */
  dispose(): void {
    this.#isDisposed = true;
    this.#stop(false);
  }

  /** Disposes of it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal Called whenever what shows may have changed. */
  abstract refresh(): void;

  /** @internal */
  advance(seconds: number): void {
    if (!this.playing) return;
    const remaining = this.#goal - this.#progress;
    const step = this.#duration > 0 ? seconds / this.#duration : 1;
    const arrives = Math.abs(remaining) <= step + TOLERANCE;
    this.#progress = arrives ? this.#goal : this.#progress + Math.sign(remaining) * step;
    if (arrives) this.#stop(true);
    this.refresh();
  }

  /** @internal With `fades`, nothing moves: each image gives way to the next where it stands. */
  draw(
    painter: BitmapPainter,
    morph: Morph,
    matrix: MatrixLike,
    alpha: number,
    fades: boolean,
  ): void {
    if (!fades) {
      drawFaded(painter, morph, this.#progress, matrix, alpha);
      return;
    }
    const steps = morph.legs.length;
    const step = Math.min(Math.floor(this.#progress * steps), steps - 1);
    const share = this.#progress * steps - step;
    morph.pointer = null;
    // One of the two is always whole, so where they overlap the background never shows through.
    drawFaded(painter, morph, step / steps, matrix, alpha * Math.min(1, 2 - 2 * share));
    drawFaded(painter, morph, (step + 1) / steps, matrix, alpha * Math.min(1, 2 * share));
  }

  #interrupt(subject: string, progress: number): void {
    if (this.#isDisposed) throw new Error('This transition has been disposed. Make a new one.');
    checkRange(subject, progress, 0, 1);
    this.#stop(false);
  }

  #stop(arrived: boolean): void {
    this.#settle?.(arrived);
    this.#settle = null;
  }
}

function drawFaded(
  painter: BitmapPainter,
  morph: Morph,
  progress: number,
  matrix: MatrixLike,
  alpha: number,
): void {
  if (alpha === 0) return;
  drawMorph(painter.beginEffect(alpha), morph, progress, matrix);
  painter.endEffect(alpha, 'normal');
}
