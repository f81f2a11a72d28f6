// A scene is what a command gives to `bake`: a sequence of frames that have not been painted yet.
// Each frame names a painter and the parameters (such as a time) from which the painter draws it.
// So a frame can be skipped, or sent to a worker thread, without being drawn first.
import type { BitmapData, Size } from '../index.js';
import type { Timing } from './timeline.js';

/**
 * Describes a painter by its effect's name and the argument of its factory function. A descriptor
 * must be plain data, because it is copied to each worker thread.
 */
export interface PainterDescriptor {
  effect: 'afterimage' | 'crt' | 'morph';
  setup: unknown;
}

export interface FramePainter<Params = unknown> {
  size: Size;
  /** Draws one frame. The returned bitmap is valid only until the next call. */
  paint(params: Params): BitmapData;
  /**
   * Lets a worker thread build an identical painter. Give a descriptor only if each frame depends
   * on nothing but its parameters. Without one, all frames are painted on the main thread.
   */
  descriptor?: PainterDescriptor;
}

/**
 * Describes one frame of a scene. A frame that is skipped is never painted. A painter without a
 * descriptor paints the frame before the next `FrameSpec` is requested.
 */
export interface FrameSpec<Params = unknown> {
  duration: number;
  painter: FramePainter<Params>;
  getParams(): Params | Promise<Params>;
}

export interface Scene {
  frameCount: number;
  frameSpecs: Iterable<FrameSpec> | AsyncIterable<FrameSpec>;
}

/** Makes a scene with a constant frame rate, whose parameters depend on the frame's index. */
export function constantRateScene<Params>(
  { fps, frameCount }: Timing,
  painter: FramePainter<Params>,
  paramsAt: (index: number) => Params,
): Scene {
  function* frameSpecs(): Iterable<FrameSpec<Params>> {
    for (let index = 0; index < frameCount; index++)
      yield { duration: 1 / fps, painter, getParams: () => paramsAt(index) };
  }
  return { frameCount, frameSpecs: frameSpecs() };
}
