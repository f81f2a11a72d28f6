// What a command hands to a bake: its frames in order, each as a cue for a painter.
import type { BitmapData } from '../index.js';
import type { Recipe } from './painters/recipes.js';
import type { Size } from './size.js';
import type { Timing } from './timeline.js';

export interface Painter<Cue = unknown> {
  size: Size;
  /** The bitmap is good until the next call. */
  paint(cue: Cue): BitmapData;
  /** How many pixels a cue may carry. */
  cuePixels?: number;
  /** From which a worker makes the same painter. Only for frames that follow from their cue alone. */
  recipe?: Recipe;
}

/** One frame. It is painted only if wanted, and before the next shot is asked for. */
export interface Shot<Cue = unknown> {
  duration: number;
  painter: Painter<Cue>;
  cue(): Cue | Promise<Cue>;
}

export interface Scene {
  frameCount: number;
  shots: Iterable<Shot> | AsyncIterable<Shot>;
}

/** A scene at a steady rate, whose cues follow from a frame's number. */
export function steadyScene<Cue>(
  { fps, frameCount }: Timing,
  painter: Painter<Cue>,
  cueOf: (index: number) => Cue,
): Scene {
  function* shots(): Iterable<Shot<Cue>> {
    for (let index = 0; index < frameCount; index++)
      yield { duration: 1 / fps, painter, cue: () => cueOf(index) };
  }
  return { frameCount, shots: shots() };
}
