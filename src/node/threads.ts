// Shares tasks between the calling thread and a pool of workers. The calling thread begins alone,
// so a small job never starts a worker. Which thread runs a task depends on timing, so a result
// must depend only on its task.
import type { Piscina } from 'piscina';
import type { Size } from '../core/math/size.js';
import { jobsWithinMemory } from './parallel.js';

/**
 * Workers start only if tasks take this fraction of the calling thread's time. Otherwise something else,
 * such as ffmpeg, sets the pace, and workers would only take processor time from it.
 */
const MIN_BUSY_FRACTION = 0.25;
/**
 * Each worker has a second task queued, because the calling thread cannot hand out tasks while it
 * is running one itself.
 */
const TASKS_PER_WORKER = 2;

export interface ThreadsOptions<Task, Result> {
  /** Does a task on the calling thread. */
  perform(task: Task): Result;
  /**
   * A module whose default export does what `perform` does. The export must return `undefined` for
   * `undefined`, which is how the pool checks that a worker is ready. The path is from this folder.
   */
  workerFile: string;
  workerData?: unknown;
  /**
   * Workers start once the calling thread has spent this long on tasks. A shorter job would end
   * before a worker was ready to help.
   */
  startAfterMs: number;
  /** The buffers of a task that are transferred to the worker rather than copied. */
  buffersOf(task: Task): ArrayBuffer[];
  /** The size of the tasks' frames, which limits the number of threads that fit in memory. */
  size: Size;
  /** The most threads to use, the calling one included. One for each core by default. */
  jobs?: number;
}

/** A bundler merges this module into its own file, and leaves the workers' files behind. */
function isBundled(): boolean {
  return !import.meta.url?.endsWith('/node/threads.js');
}

export class Threads<Task, Result> {
  readonly #options: ThreadsOptions<Task, Result>;
  #busyMs = 0;
  #firstTaskAt?: number;
  #starting?: Promise<void>;
  #pool?: Piscina;
  #isClosed = false;
  #failure?: Error;
  /** How many more tasks the pool can take. */
  #freeSlots = 0;

  constructor(options: ThreadsOptions<Task, Result>) {
    this.#options = options;
  }

  /** Sends the task to a worker if one has a free slot, and otherwise runs it synchronously. */
  async run(task: Task): Promise<Result> {
    if (this.#failure) throw this.#failure;
    if (!this.#pool || this.#freeSlots === 0) return this.#perform(task);
    this.#freeSlots--;
    try {
      return await this.#pool.run(task, { transferList: this.#options.buffersOf(task) });
    } catch (error) {
      throw this.#fail(error as Error);
    } finally {
      this.#freeSlots++;
    }
  }

  /** Starts the workers. Resolves once one of them is ready, or has failed. */
  start(): Promise<void> {
    this.#starting ??= this.#openPool().catch((error) => void this.#fail(error));
    return this.#starting;
  }

  /** Stops the workers, and waits until they have exited. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy();
  }

  #perform(task: Task): Result {
    const [startedAt, usage] = [performance.now(), process.cpuUsage()];
    const result = this.#options.perform(task);
    const now = performance.now();
    this.#firstTaskAt ??= startedAt;
    // Time spent waiting for a core does not count, because a worker would have to wait too.
    const { user, system } = process.cpuUsage(usage);
    this.#busyMs += Math.min(now - startedAt, (user + system) / 1000);
    const neededMs = Math.max(
      this.#options.startAfterMs,
      MIN_BUSY_FRACTION * (now - this.#firstTaskAt),
    );
    if (this.#busyMs > neededMs) void this.start();
    return result;
  }

  async #openPool(): Promise<void> {
    const { workerFile, workerData, size } = this.#options;
    const jobs = jobsWithinMemory(size, this.#options.jobs);
    if (jobs < 2 || isBundled()) return;
    const { Piscina } = await import('piscina');
    if (this.#isClosed) return;
    this.#pool = new Piscina({
      filename: new URL(workerFile, import.meta.url).href,
      workerData,
      minThreads: 1,
      maxThreads: jobs - 1,
      concurrentTasksPerWorker: TASKS_PER_WORKER,
      idleTimeout: Number.POSITIVE_INFINITY,
      recordTiming: false,
      // A worker refuses some of the flags that a process takes, such as --input-type.
      execArgv: [],
    }).on('error', (error) => this.#fail(error));
    // An empty task waits for a worker to start. A real task would delay the results behind it.
    await this.#pool.run(undefined);
    this.#freeSlots = TASKS_PER_WORKER * (jobs - 1);
  }

  #fail(cause: Error): Error {
    this.#failure ??= new Error(`a worker thread failed: ${cause.message}`, { cause });
    return this.#failure;
  }
}
