// What a command hands to a bake: its frames in order, each as a cue for a painter.
import type { BitmapData, Size } from '../index.js';
import type { Timing } from './timeline.js';

/** An effect's name and the argument of its painter. It is plain data, as it is copied to each worker. */
export interface Recipe {
  effect: 'afterimage' | 'crt' | 'morph';
  setup: unknown;
}

export interface FramePainter<Cue = unknown> {
  size: Size;
  /** The bitmap is good until the next call. */
  paint(cue: Cue): BitmapData;
  /** From which a worker makes the same painter. Only for frames that follow from their cue alone. */
  recipe?: Recipe;
}

/** One frame. It is painted only if wanted, and before the next shot is asked for. */
export interface FrameSpec<Cue = unknown> {
  duration: number;
  painter: FramePainter<Cue>;
  cue(): Cue | Promise<Cue>;
}

export interface Scene {
  frameCount: number;
  shots: Iterable<FrameSpec> | AsyncIterable<FrameSpec>;
}

/** A scene at a steady rate, whose cues follow from a frame's number. */
export function steadyScene<Cue>(
  { fps, frameCount }: Timing,
  painter: FramePainter<Cue>,
  cueOf: (index: number) => Cue,
): Scene {
  function* shots(): Iterable<FrameSpec<Cue>> {
    for (let index = 0; index < frameCount; index++)
      yield { duration: 1 / fps, painter, cue: () => cueOf(index) };
  }
  return { frameCount, shots: shots() };
}
