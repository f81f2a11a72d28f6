// Tells the garbage collector how much WebAssembly memory it could free. A bitmap's JavaScript
// object is only a few bytes, so the collector would otherwise leave gigabytes of unreachable
// bitmaps uncollected. The collector does count the size of an ArrayBuffer, so this file allocates
// a dummy buffer as large as the bitmaps. A buffer that is never touched uses no physical memory.

/**
 * Each dummy buffer costs a system call, so small blocks are added up until they reach this size.
 */
const MIN_REPORT_BYTES = 2 ** 23;

/**
 * Registering a dummy buffer here keeps it until the next full collection, which is also how long
 * an unreachable bitmap lasts.
 */
let dummyRegistry: FinalizationRegistry<undefined> | undefined;
/**
 * The bytes not yet reported. Freeing a block can make this negative, so code that disposes of its
 * bitmaps soon stops causing reports.
 */
let unreportedBytes = 0;

/** Reports bytes that a collection could free. Pass a negative count for bytes freed explicitly. */
export function addMemoryPressure(bytes: number): void {
  unreportedBytes += bytes;
  if (unreportedBytes < MIN_REPORT_BYTES) return;
  const size = unreportedBytes;
  unreportedBytes = 0;
  dummyRegistry ??= new FinalizationRegistry(() => {});
  try {
    dummyRegistry.register(new ArrayBuffer(size), undefined);
  } catch {
    // The engine runs a full collection before it refuses an allocation, so the goal is still met.
  }
}
