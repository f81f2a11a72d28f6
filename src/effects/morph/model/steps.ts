// A build is a generator that pauses between short steps, so one piece of code serves both a caller
// that waits and one that must not. The loops stay in plain functions, which V8 compiles better.

export type Steps<Result = void> = Generator<void, Result>;

/** About a millisecond of work, in particles or pixels. */
export const STEP = 2 ** 14;
/** With the step that overruns it, this is about half a frame. Past the default budget, some steps grow. */
const BLOCK_MS = 4;

/** Calls `work` on each run of `length` in turn, from 0 to `count`. */
export function* inRuns(
  count: number,
  work: (start: number, end: number) => void,
  length = STEP,
): Steps {
  for (let start = 0; start < count; start += length) {
    yield work(start, Math.min(count, start + length));
  }
}

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A message, unlike a timer, is neither delayed when it repeats nor throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export async function runInTurns<Result>(
  steps: Steps<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    for (const end = performance.now() + BLOCK_MS; performance.now() < end; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await nextTask();
  }
}
