/// <reference lib="esnext.disposable" preserve="true" />
// Plays a Morph, which has no time of its own. The stage and a bare canvas both build on this.

import type { MatrixLike } from '../../../core/math/affine.js';
import type { PointLike } from '../../../core/math/point.js';
import { checkFinite } from '../../../core/options/check.js';
import { drawMorphFrame } from '../../../core/playback/morph-frame.js';
import { PLAY_OPTIONS, Playhead } from '../../../core/playback/playhead.js';
import { drawMorph } from '../../../effects/morph/cpu/draw.js';
import type { Morph } from '../../../effects/morph/model.js';
import { MORPH_OPTIONS } from '../../../effects/morph/options.js';
import type { BitmapPainter } from '../bitmap-painter.js';

export const TRANSITION_OPTIONS = { ...MORPH_OPTIONS, duration: PLAY_OPTIONS.duration } as const;

/** A morph that can be played, reversed and sought. */
export abstract class Transition {
  readonly #playhead: Playhead;
  #pointer: PointLike | null = null;
  #isDisposed = false;

  /** @internal `duration` is that of the whole chain. */
  constructor(duration: number) {
    this.#playhead = new Playhead(duration);
  }

  /** From 0, at the first image, to 1, at the last. Setting it seeks, so it can be tweened. */
  get progress(): number {
    return this.#playhead.progress;
  }

  set progress(progress: number) {
    this.seek(progress);
  }

  /** Whether it is on its way somewhere. */
  get playing(): boolean {
    return this.#playhead.playing;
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
    const arrival = this.#livePlayhead().play(to);
    this.advance(0);
    return arrival;
  }

  /** Plays back to the first image. */
  reverse(): Promise<boolean> {
    return this.play(0);
  }

  /** Stops where it is. */
  pause(): void {
    this.#playhead.pause();
  }

  /** Jumps to a progress, clamped to between 0 and 1, and stops there. */
  seek(progress: number): void {
    this.#livePlayhead().seek(progress);
    this.refresh();
  }

  /** Stops it for good, and frees what it holds. */
  dispose(): void {
    this.#isDisposed = true;
    this.#playhead.pause();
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
    this.#playhead.advance(seconds);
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
      drawFaded(painter, morph, this.progress, matrix, alpha);
      return;
    }
    drawMorphFrame(morph, this.progress, null, fades, (progress, share) =>
      drawFaded(painter, morph, progress, matrix, alpha * share),
    );
  }

  #livePlayhead(): Playhead {
    if (this.#isDisposed) throw new Error('This transition has been disposed. Make a new one.');
    return this.#playhead;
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
