// Paints a scene's frames, on worker threads where that helps, and yields them in order. This is
// also where --frames selects a range, and where --max-size lowers the frame rate and the size.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Size } from '../index.js';
import type { TimedFrame } from '../node/index.js';
import { mapFrames } from '../node/parallel.js';
import { Threads } from '../node/threads.js';
import { resize } from './art.js';
import type { Flags } from './flags/common.js';
import { type PaintTask, paintPixels, type Rgba } from './painters/task.js';
import type { FramePainter, FrameSpec, Scene } from './scene.js';
import { scaleSize } from './size.js';

export interface RenderPlan {
  flags: Flags;
  signal: AbortSignal;
  createScene(): Scene | Promise<Scene>;
  /** The size to write, as a fraction of the drawn size. */
  scale: number;
  /**
   * A frame that is shorter than this absorbs the frames after it, which are then not painted,
   * until it is long enough. A value of 0 keeps every frame.
   */
  minFrameSeconds: number;
  onProgress(done: number, total: number): void;
}

export interface RenderStats {
  /** The size of the frames as drawn, and as written. */
  drawn?: Size;
  written?: Size;
  frames: number;
  seconds: number;
}

/** A frame that is being painted. */
interface PendingFrame {
  painted: Promise<Rgba>;
  duration: number;
  /** How many of the scene's frames this frame covers: itself, and those that it absorbed. */
  specCount: number;
}

/**
 * In seconds: far shorter than any frame, and far above the rounding error in a sum of durations.
 */
const EPSILON = 1e-6;

/** One pass over a scene. Iterate `frames()` once, and then call `close()`, even after an error. */
export class SceneRenderer {
  readonly stats: RenderStats = { frames: 0, seconds: 0 };
  readonly #plan: RenderPlan;
  readonly #reusableBuffers: Rgba[] = [];
  #selectedCount = 0;
  #threads?: Threads<PaintTask, Rgba>;

  constructor(plan: RenderPlan) {
    this.#plan = plan;
  }

  async *frames(): AsyncIterable<TimedFrame> {
    const { flags, scale, onProgress } = this.#plan;
    const { stats } = this;
    const pendingFrames = this.#startFrames();
    // The first frame gives the picture's size, which limits how many frames may be in progress.
    const { value: first } = await pendingFrames.next();
    const drawn = stats.drawn as Size;
    const written = scaleSize(drawn, scale);
    async function* allPendingFrames(): AsyncIterable<PendingFrame> {
      yield first;
      yield* pendingFrames;
    }
    const finished = mapFrames(allPendingFrames(), drawn, flags.jobs, async (pending) => {
      const data = await pending.painted;
      return { ...pending, data, pixels: await resize({ ...drawn, data }, written, false) };
    });
    let done = 0;
    try {
      for await (const { data, pixels, duration, specCount } of finished) {
        Object.assign(stats, {
          written,
          frames: stats.frames + 1,
          seconds: stats.seconds + duration,
        });
        yield { pixels, duration };
        this.#reusableBuffers.push(data);
        done += specCount;
        onProgress(done, this.#selectedCount);
      }
    } finally {
      await pendingFrames.return(undefined);
    }
  }

  async close(): Promise<void> {
    await this.#threads?.close();
  }

  /** Yields the frames that --frames selects, and marks the last one. */
  async *#selectedFrameSpecs(): AsyncIterable<FrameSpec & { isLast: boolean }> {
    const { flags, signal, createScene } = this.#plan;
    const { frameCount, frameSpecs } = await createScene();
    const { first, last } = flags.frames ?? { first: 0, last: frameCount - 1 };
    this.#selectedCount = last - first + 1;
    let index = 0;
    for await (const frameSpec of frameSpecs) {
      signal.throwIfAborted();
      if (index++ < first) continue;
      yield { ...frameSpec, isLast: index > last };
      if (index > last) return;
    }
  }

  /** Starts painting each frame that is kept, and yields it once its duration is final. */
  async *#startFrames(): AsyncGenerator<PendingFrame> {
    const { flags, minFrameSeconds } = this.#plan;
    const isLongEnough = (seconds: number): boolean => seconds >= minFrameSeconds - EPSILON;
    let waiting: PendingFrame | undefined;
    for await (const { duration, painter, getParams, isLast } of this.#selectedFrameSpecs()) {
      // A frame that is long enough by itself is never dropped. With --once, the last frame is not
      // dropped either, because the animation stays on that frame.
      if (waiting && (isLongEnough(duration) || (isLast && flags.once))) {
        yield waiting;
        waiting = undefined;
      }
      waiting ??= { painted: this.#paint(painter, await getParams()), duration: 0, specCount: 0 };
      waiting.duration += duration;
      waiting.specCount++;
      if (!isLongEnough(waiting.duration)) continue;
      yield waiting;
      waiting = undefined;
      // Let the event loop handle messages from the workers and ffmpeg between the frames that this
      // thread paints.
      await nextTurn();
    }
    if (waiting) yield waiting;
  }

  #paint(painter: FramePainter, params: unknown): Promise<Rgba> {
    const { size, descriptor } = painter;
    this.stats.drawn = size;
    this.#threads ??= new Threads({
      perform: (task) => paintPixels(painter, task),
      workerFile: new URL('./painters/worker.js', import.meta.url),
      workerData: descriptor,
      buffersOf: ({ reusableBuffer }) => (reusableBuffer ? [reusableBuffer.buffer] : []),
      size,
      jobs: descriptor ? this.#plan.flags.jobs : 1,
    });
    const painted = this.#threads.run({ params, reusableBuffer: this.#reusableBuffers.pop() });
    // This prevents an unhandled rejection. A failure is still thrown when `frames()` awaits this
    // frame, unless the bake has ended by then.
    painted.catch(() => {});
    return painted;
  }
}
