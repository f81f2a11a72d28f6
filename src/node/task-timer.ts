// Tells from a thread's own timings whether workers would finish its tasks sooner. A worker takes
// 0.2 s to start, and on a core that ffmpeg is using it only gets in the way.
import { performance } from 'node:perf_hooks';

/** Work that is expected to end sooner than this gains nothing from a worker. */
const WORTH_A_WORKER_MS = 400;
/** What it costs to hand a task over, and each pixel that is copied with it. */
const HANDING_OVER_MS = 1;
const MS_A_PIXEL = 1e-5;
/** A thread that runs for less of its time is waiting for another program, or for a core. */
const LEAST_RUNNING = 0.8;
/** Tasks that take less of its time are not what holds it up. */
const LEAST_SHARE = 0.15;
/** The first tasks also compile their code, so they are not timed. */
const UNTIMED_TASKS = 2;
/** A task's time is the median of so many. Fewer will do if they are slow. */
const SAMPLES = 9;

export interface Load {
  /** If unknown, as many are taken to be left as have been done. */
  taskCount?: number;
  /** How many pixels a task carries that it does not give up. */
  copiedPixels?: number;
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export class TaskTimer {
  readonly #load: Load;
  readonly #recentMs: number[] = [];
  #done = 0;
  #tasksMs = 0;
  #loopAtStart = performance.eventLoopUtilization();
  #processorAtStart = 0;

  constructor(load: Load) {
    this.#load = load;
  }

  time<Result>(task: () => Result): Result {
    const [wall, processor] = [performance.now(), processorMs()];
    const result = task();
    // The one counts waits for a core, and the other counts other threads.
    const taskMs = Math.min(performance.now() - wall, processorMs() - processor);
    if (++this.#done <= UNTIMED_TASKS) {
      this.#loopAtStart = performance.eventLoopUtilization();
      this.#processorAtStart = processorMs();
    } else {
      this.#tasksMs += taskMs;
      if (this.#recentMs.push(taskMs) > SAMPLES) this.#recentMs.shift();
    }
    return result;
  }

  wantsWorkers(): boolean {
    const recent = this.#recentMs;
    if (recent.length < SAMPLES && this.#tasksMs < WORTH_A_WORKER_MS / 2) return false;
    const usualMs = recent.toSorted((a, b) => a - b)[recent.length >> 1];
    const { copiedPixels = 0, taskCount = 2 * this.#done } = this.#load;
    const { active, idle } = performance.eventLoopUtilization(this.#loopAtStart);
    const runningMs = Math.min(active, processorMs() - this.#processorAtStart);
    return (
      runningMs > LEAST_RUNNING * (active + idle) &&
      this.#tasksMs > LEAST_SHARE * runningMs &&
      usualMs > HANDING_OVER_MS + MS_A_PIXEL * copiedPixels &&
      usualMs * (taskCount - this.#done) > WORTH_A_WORKER_MS
    );
  }
}
