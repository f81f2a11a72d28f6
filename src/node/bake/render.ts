// Paints a scene's frames, on worker threads where that helps, and yields them in order. This is
// also where `frames` selects a range, and where `maxSize` lowers the frame rate and the size.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { scaleSize } from '../../bake/fit.js';
import { TIME_EPSILON } from '../../bake/timing.js';
import type { OwnedFrame } from '../frame.js';
import { mapFrames } from '../parallel.js';
import { Threads } from '../threads.js';
import { createPainter, type PaintTask, type Rgba } from './paint.js';
import { resize } from './resize.js';
import type { Scene, SceneFrame } from './scene.js';
import type { FrameRange, Settings } from './settings.js';

export interface RenderPlan {
  settings: Settings;
  /** The size to write, as a fraction of the drawn size. */
  scale: number;
  /**
   * A frame that is shorter than this absorbs the frames after it, which are then not painted,
   * until it is long enough. A value of 0 keeps every frame.
   */
  minFrameSeconds: number;
}

/** A frame that is being painted. */
interface PendingFrame {
  painted: Promise<Rgba>;
  duration: number;
  /** How many of the scene's frames this frame covers: itself, and those that it absorbed. */
  coveredCount: number;
}

function createThreads(scene: Scene, { jobs }: Settings): Threads<PaintTask, Rgba> {
  const { base, overlays, filters, size } = scene;
  const steps = [...overlays, ...filters];
  const descriptors = steps.map(({ descriptor }) => descriptor);
  return new Threads({
    perform: createPainter(base, steps),
    workerFile: 'bake/worker.js',
    // Each worker loads the effects and builds the chain again, which takes 200 ms or more.
    startAfterMs: 400,
    workerData: { base, steps: descriptors },
    buffersOf: ({ reusableBuffer, pixels, ownsPixels }) =>
      [reusableBuffer, ownsPixels ? pixels?.data : undefined].flatMap((data) =>
        data ? [data.buffer as ArrayBuffer] : [],
      ),
    size,
    jobs: descriptors.every(Boolean) ? jobs : 1,
  });
}

/** Yields the frames in a range, and marks the last one. */
async function* selectFrames(
  { frames }: Scene,
  { first, last }: FrameRange,
  signal?: AbortSignal,
): AsyncIterable<SceneFrame & { isLast: boolean }> {
  let index = 0;
  for await (const frame of frames) {
    signal?.throwIfAborted();
    if (index++ < first) continue;
    yield { ...frame, isLast: index > last };
    if (index > last) return;
  }
}

/** Starts painting each frame that is kept, and yields it once its duration is final. */
async function* startFrames(
  frames: ReturnType<typeof selectFrames>,
  { settings, minFrameSeconds }: RenderPlan,
  paint: (frame: SceneFrame) => Promise<Rgba>,
): AsyncGenerator<PendingFrame> {
  const isLongEnough = (seconds: number): boolean => seconds >= minFrameSeconds - TIME_EPSILON;
  let waiting: PendingFrame | undefined;
  for await (const frame of frames) {
    // A frame that is long enough by itself is never dropped. With `once`, the last frame is not
    // dropped either, because the animation stays on that frame.
    if (waiting && (isLongEnough(frame.duration) || (frame.isLast && settings.once))) {
      yield waiting;
      waiting = undefined;
    }
    waiting ??= { painted: paint(frame), duration: 0, coveredCount: 0 };
    waiting.duration += frame.duration;
    waiting.coveredCount++;
    if (!isLongEnough(waiting.duration)) continue;
    yield waiting;
    waiting = undefined;
    // Let the event loop handle messages from the workers and ffmpeg between the frames that this
    // thread paints.
    await nextTurn();
  }
  if (waiting) yield waiting;
}

/** One pass over a scene. Iterate `frames()` once, and then call `close()`, even after an error. */
export class SceneRenderer {
  readonly #scene: Scene;
  readonly #plan: RenderPlan;
  readonly #threads: Threads<PaintTask, Rgba>;
  readonly #reusableBuffers: Rgba[] = [];

  constructor(scene: Scene, plan: RenderPlan) {
    this.#scene = scene;
    this.#plan = plan;
    this.#threads = createThreads(scene, plan.settings);
  }

  async *frames(): AsyncIterable<OwnedFrame & { duration: number }> {
    const { size, frameCount, base } = this.#scene;
    const { settings, scale } = this.#plan;
    const range = settings.frames ?? { first: 0, last: frameCount - 1 };
    const selected = selectFrames(this.#scene, range, settings.signal);
    const pendingFrames = startFrames(selected, this.#plan, (frame) => this.#paint(frame));
    const written = scaleSize(size, scale);
    const finished = mapFrames(pendingFrames, size, settings.jobs, async (pending) => {
      const data = await pending.painted;
      return { ...pending, data, pixels: await resize({ ...size, data }, written, false) };
    });
    let done = 0;
    try {
      for await (const { data, pixels, duration, coveredCount } of finished) {
        const recycle = (): void => void this.#reusableBuffers.push(data);
        yield { pixels, duration, recycle, isOpaque: base.background !== 'transparent' };
        done += coveredCount;
        settings.onProgress?.(done, range.last - range.first + 1);
      }
    } finally {
      await pendingFrames.return(undefined);
    }
  }

  close(): Promise<void> {
    return this.#threads.close();
  }

  #paint({ seconds, pixels, recycle }: SceneFrame): Promise<Rgba> {
    const reusableBuffer = this.#reusableBuffers.pop();
    const painted = this.#threads.run({ seconds, pixels, ownsPixels: !!recycle, reusableBuffer });
    // The second callback prevents an unhandled rejection. A failure is still thrown when `frames()`
    // awaits this frame, unless the bake has ended by then.
    painted.then(recycle, () => {});
    return painted;
  }
}
