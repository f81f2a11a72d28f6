// Paints the frames of a scene that a bake wants, on as many threads as help, and gives them in order.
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
  /** The size to write, as a share of the one painted. */
  scale: number;
  /** A frame that would show for less than so many seconds takes the place of those after it. */
  shortest: number;
  onProgress(done: number, total: number): void;
}

export interface Tally {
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
  /** How many shots it stands for. */
  shots: number;
}

/** Far below any frame's length, and far above the error in a sum of them. */
const TOLERANCE = 1e-6;

/** Pull its `frames` once, and then `close` it, whatever happened. */
export class Rendering {
  readonly tally: Tally = { frames: 0, seconds: 0 };
  readonly #plan: RenderPlan;
  readonly #spares: Rgba[] = [];
  #shotCount = 0;
  #threads?: Threads<PaintTask, Rgba>;

  constructor(plan: RenderPlan) {
    this.#plan = plan;
  }

  async *frames(): AsyncIterable<TimedFrame> {
    const { flags, scale, onProgress } = this.#plan;
    const { tally } = this;
    const takes = this.#takes();
    // The first tells the size, which bounds how many may be under way.
    const { value: first } = await takes.next();
    const drawn = tally.drawn as Size;
    const written = scaleSize(drawn, scale);
    async function* all(): AsyncIterable<PendingFrame> {
      yield first;
      yield* takes;
    }
    const finished = mapFrames(all(), drawn, flags.jobs, async (take) => {
      const data = await take.painted;
      return { ...take, data, pixels: await resize({ ...drawn, data }, written, false) };
    });
    let done = 0;
    try {
      for await (const { data, pixels, duration, shots } of finished) {
        Object.assign(tally, {
          written,
          frames: tally.frames + 1,
          seconds: tally.seconds + duration,
        });
        yield { pixels, duration };
        this.#spares.push(data);
        done += shots;
        onProgress(done, this.#shotCount);
      }
    } finally {
      await takes.return(undefined);
    }
  }

  async close(): Promise<void> {
    await this.#threads?.close();
  }

  /** The shots that --frames picks, each told whether it is the last. */
  async *#wantedShots(): AsyncIterable<FrameSpec & { isLast: boolean }> {
    const { flags, signal, createScene } = this.#plan;
    const { frameCount, shots } = await createScene();
    const { first, last } = flags.frames ?? { first: 0, last: frameCount - 1 };
    this.#shotCount = last - first + 1;
    let index = 0;
    for await (const shot of shots) {
      signal.throwIfAborted();
      if (index++ < first) continue;
      yield { ...shot, isLast: index > last };
      if (index > last) return;
    }
  }

  async *#takes(): AsyncGenerator<PendingFrame> {
    const { flags, shortest } = this.#plan;
    const isLongEnough = (seconds: number): boolean => seconds >= shortest - TOLERANCE;
    let waiting: PendingFrame | undefined;
    for await (const { duration, painter, cue, isLast } of this.#wantedShots()) {
      // A rest is never dropped, and nor is the frame on which a single play stays.
      if (waiting && (isLongEnough(duration) || (isLast && flags.once))) {
        yield waiting;
        waiting = undefined;
      }
      waiting ??= { painted: this.#paint(painter, await cue()), duration: 0, shots: 0 };
      waiting.duration += duration;
      waiting.shots++;
      if (!isLongEnough(waiting.duration)) continue;
      yield waiting;
      waiting = undefined;
      // Workers and ffmpeg must be heard between the frames that this thread paints.
      await nextTurn();
    }
    if (waiting) yield waiting;
  }

  #paint(painter: FramePainter, cue: unknown): Promise<Rgba> {
    const { size, recipe } = painter;
    this.tally.drawn = size;
    this.#threads ??= new Threads({
      perform: (task) => paintPixels(painter, task),
      workerFile: new URL('./painters/worker.js', import.meta.url),
      workerData: recipe,
      buffersOf: ({ spare }) => (spare ? [spare.buffer] : []),
      size,
      jobs: recipe ? this.#plan.flags.jobs : 1,
    });
    const painted = this.#threads.run({ cue, spare: this.#spares.pop() });
    // Its failure is thrown in its turn, or not at all if the bake has ended by then.
    painted.catch(() => {});
    return painted;
  }
}
