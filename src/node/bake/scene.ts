// A scene is a bake whose frames have not been painted yet. Every frame goes through one chain: it
// starts as the base, the overlays draw on that, and each filter then makes a new picture of it.
// So a frame can be skipped, or sent to a worker thread, without being drawn first.
import type { Timing } from '../../bake/timing.js';
import type { BitmapData, Pixels, Size } from '../../index.js';
import type { Background } from './canvas.js';

/** The picture with which each frame starts: a background, with any footage centred on it. */
export interface Base {
  size: Size;
  background: Background;
  /** Footage that is the same in every frame, so that the frames need not carry it. */
  still?: Pixels;
  /** Whether the footage has the base's size, and needs no background behind it. */
  isCovered?: boolean;
}

/**
 * Describes a step by its name and the argument of its factory function. A descriptor must be plain
 * data, because it is copied to each worker thread.
 */
export interface StepDescriptor {
  name: 'afterimage' | 'caption' | 'crt' | 'haze' | 'letterbox' | 'morph';
  setup: unknown;
}

export interface Step {
  /**
   * An overlay draws on `picture` and returns it. A filter returns a bitmap of its own, which is
   * valid until the next call.
   */
  apply(picture: BitmapData, seconds: number): BitmapData;
  /**
   * Lets a worker thread build an identical step. Give a descriptor only if the result depends on
   * nothing but the arguments. If a step has none, each frame is painted on the main thread before
   * the next frame is requested.
   */
  descriptor?: StepDescriptor;
}

export interface SceneFrame {
  seconds: number;
  duration: number;
  /** This frame of moving footage. */
  pixels?: Pixels;
  /** Present if the frame owns its pixels. Call it once they have been painted. */
  recycle?(): void;
}

export interface Scene {
  /** The size of the picture that leaves the chain. */
  size: Size;
  seconds: number;
  frameCount: number;
  frames: Iterable<SceneFrame> | AsyncIterable<SceneFrame>;
  base: Base;
  overlays: Step[];
  filters: Step[];
}

export function* constantRateFrames({ fps, frameCount }: Timing): Iterable<SceneFrame> {
  for (let index = 0; index < frameCount; index++)
    yield { seconds: index / fps, duration: 1 / fps };
}

/** Makes a scene that shows only a background, at a constant frame rate. */
export function plainScene(size: Size, background: Background, timing: Timing): Scene {
  const { seconds, frameCount } = timing;
  const [frames, base] = [constantRateFrames(timing), { size, background }];
  return { size, seconds, frameCount, frames, base, overlays: [], filters: [] };
}

export function withOverlay(scene: Scene, overlay: Step): Scene {
  return { ...scene, overlays: [...scene.overlays, overlay] };
}

export function withFilter(scene: Scene, filter: Step, size = scene.size): Scene {
  return { ...scene, size, filters: [...scene.filters, filter] };
}
