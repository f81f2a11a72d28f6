// Shares tasks between the calling thread and a pool. A worker takes over 0.1 s to start, so the
// caller begins alone and times itself, and a small job never starts one. Which thread does a task
// depends on that timing: a result must depend on its task alone.
import type { Piscina } from 'piscina';
import type { Size } from './frame.js';
import { affordableJobs } from './parallel.js';

/** Work that is expected to end sooner than this gains nothing from a worker. */
const WORTH_A_WORKER_MS = 400;
/** What it costs to hand a task over, and each pixel with it. A shorter task stays. */
const HANDING_OVER_MS = 1;
const MS_A_PIXEL = 4e-6;
/** Below this share of the time that passes, something else sets the pace. */
const LEAST_SHARE_OF_TIME = 0.15;
/** The first tasks also compile their code, so they are not timed. */
const UNTIMED_TASKS = 2;
/** A second waits at each worker, as the caller hands out none while it does one itself. */
const TASKS_A_WORKER = 2;

export interface Work<Task, Result> {
  /** Does a task on the calling thread. */
  perform(task: Task): Result;
  /** A module whose default export does the same, and gives `undefined` for `undefined`. */
  workerFile: URL;
  workerData?: unknown;
  /** The buffers that a task gives up to a worker. */
  buffersOf(task: Task): ArrayBuffer[];
  /** The size of the frames that tasks are about. */
  size: Size;
  /** The most threads to use, the calling one included. One for each core by default. */
  jobs?: number;
  /** If unknown, as many are taken to be left as have been done. */
  taskCount?: number;
}

export class Threads<Task, Result> {
  readonly #work: Work<Task, Result>;
  #starting?: Promise<void>;
  #pool?: Piscina;
  #isClosed = false;
  #failure?: Error;
  /** How many more tasks the pool can take. */
  #room = 0;
  #done = 0;
  #busyMs = 0;
  #timedSince = 0;

  constructor(work: Work<Task, Result>) {
    this.#work = work;
  }

  /** Hands the task to a worker if one has room, and otherwise does it before returning. */
  async run(task: Task): Promise<Result> {
    if (this.#failure) throw this.#failure;
    if (!this.#pool || this.#room === 0) return this.#perform(task);
    this.#room--;
    try {
      return await this.#pool.run(task, { transferList: this.#work.buffersOf(task) });
    } catch (error) {
      throw this.#fail(error as Error);
    } finally {
      this.#room++;
    }
  }

  /** Resolves once a worker is ready, or has failed. */
  start(): Promise<void> {
    this.#starting ??= this.#openPool().catch((error) => void this.#fail(error));
    return this.#starting;
  }

  /** Ends the workers, and waits until they have gone. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy();
  }

  #perform(task: Task): Result {
    const start = performance.now();
    const result = this.#work.perform(task);
    const end = performance.now();
    if (++this.#done <= UNTIMED_TASKS) {
      this.#timedSince = end;
      return result;
    }
    this.#busyMs += end - start;
    const taskMs = this.#busyMs / (this.#done - UNTIMED_TASKS);
    const { size, taskCount = 2 * this.#done } = this.#work;
    const tasksLeft = taskCount - this.#done;
    const isWorthIt =
      taskMs > HANDING_OVER_MS + MS_A_PIXEL * size.width * size.height &&
      taskMs * tasksLeft > WORTH_A_WORKER_MS &&
      this.#busyMs > LEAST_SHARE_OF_TIME * (end - this.#timedSince);
    if (isWorthIt) void this.start();
    return result;
  }

  async #openPool(): Promise<void> {
    const { workerFile, workerData, size } = this.#work;
    const jobs = affordableJobs(size, this.#work.jobs);
    if (jobs < 2) return;
    const { Piscina } = await import('piscina');
    if (this.#isClosed) return;
    this.#pool = new Piscina({
      filename: workerFile.href,
      workerData,
      minThreads: 1,
      maxThreads: jobs - 1,
      concurrentTasksPerWorker: TASKS_A_WORKER,
      idleTimeout: Number.POSITIVE_INFINITY,
      recordTiming: false,
      // A worker refuses some of the flags that a process takes, such as --input-type.
      execArgv: [],
    }).on('error', (error) => this.#fail(error));
    // Until a worker answers, a real task would only hold up those behind it.
    await this.#pool.run(undefined);
    this.#room = TASKS_A_WORKER * (jobs - 1);
  }

  #fail(cause: Error): Error {
    this.#failure ??= new Error(`a worker thread failed: ${cause.message}`, { cause });
    return this.#failure;
  }
}
