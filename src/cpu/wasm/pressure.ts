// The collector sees a bitmap as a few bytes, so it would leave gigabytes of dropped ones lying.
// It does count an ArrayBuffer, and one that is never touched takes no memory.

/** Each report is a call into the system, so small blocks share one. */
const LEAST_REPORT = 2 ** 23;

/** A buffer that is watched lasts until the next full collection, as a dropped bitmap does. */
let watcher: FinalizationRegistry<undefined> | undefined;
/** Below 0 after a disposal, so code that disposes of what it makes soon reports nothing. */
let unreported = 0;

/** Tells the collector of bytes that it could free, or, if negative, of bytes freed by hand. */
export function addPressure(bytes: number): void {
  unreported += bytes;
  if (unreported < LEAST_REPORT) return;
  const size = unreported;
  unreported = 0;
  watcher ??= new FinalizationRegistry(() => {});
  try {
    watcher.register(new ArrayBuffer(size), undefined);
  } catch {
    // The engine has collected all that it can before it refuses, which is all that was wanted.
  }
}
