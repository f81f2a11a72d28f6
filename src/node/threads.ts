// Shares tasks between the calling thread and a pool. The caller begins alone, so a small job never
// starts a worker. Which thread does a task depends on timing: a result must depend on its task alone.
import type { Piscina } from 'piscina';
import type { Size } from '../core/math/size.js';
import { affordableJobs } from './parallel.js';

/**
 * Workers start once the calling thread has spent this long on tasks. A worker takes about 200 ms to
 * start, so a shorter job would end before the worker could help.
 */
const START_WORKERS_AFTER_MS = 400;
/** Each worker has a second task queued, because the caller hands out none while it is doing one itself. */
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
}

export class Threads<Task, Result> {
  readonly #work: Work<Task, Result>;
  #busyMs = 0;
  #starting?: Promise<void>;
  #pool?: Piscina;
  #isClosed = false;
  #failure?: Error;
  /** How many more tasks the pool can take. */
  #room = 0;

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
    const startedAt = performance.now();
    const result = this.#work.perform(task);
    this.#busyMs += performance.now() - startedAt;
    if (this.#busyMs > START_WORKERS_AFTER_MS) void this.start();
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
