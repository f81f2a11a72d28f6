// A morph is built by a generator that yields between short steps. The same code can then run
// synchronously, or in time slices that keep a page responsive. The hot loops stay in plain
// functions, which V8 optimises better than generators.

export type Steps<Result = void> = Generator<void, Result>;

/** The number of particles or pixels in one step, which is about a millisecond of work. */
export const STEP_SIZE = 2 ** 14;
/**
 * A slice lasts this long, plus the rest of the step that is in progress. Some steps take longer
 * for a morph with more particles than the default `maxParticles`.
 */
const TIME_SLICE_MS = 4;

/**
 * Splits the range from 0 to `count` into chunks, calls `work` on each, and yields between them.
 */
export function* inChunks(
  count: number,
  work: (start: number, end: number) => void,
  chunkSize = STEP_SIZE,
): Steps {
  for (let start = 0; start < count; start += chunkSize) {
    yield work(start, Math.min(count, start + chunkSize));
  }
}

export function runSync<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/**
 * Resolves in a new task. It posts a message, because a timer is delayed when it repeats and is
 * throttled in a hidden tab.
 */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export async function runTimeSliced<Result>(
  steps: Steps<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    for (const end = performance.now() + TIME_SLICE_MS; performance.now() < end; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await nextTask();
  }
}
