// A least-recently-used cache of the pictures and models of dissolved sprites. Dissolving the same
// frame again then needs no read from the GPU and no new model.

const MAX_BYTES = 2 ** 24;
const MAX_ENTRIES = 512;

/** The entries are ordered from least to most recently used. */
const entries = new Map<string, { readonly value: unknown; readonly bytes: number }>();
let totalBytes = 0;

/** Returns the cached value for `key`, or calls `make`. Without a key, nothing is cached. */
export function cached<Value>(
  key: string | undefined,
  make: () => Value,
  bytesOf: (value: Value) => number,
): Value {
  if (!key) return make();
  const existing = entries.get(key);
  const value = existing ? (existing.value as Value) : make();
  const bytes = bytesOf(value);
  if (bytes > MAX_BYTES) return value;
  if (!entries.delete(key)) totalBytes += bytes;
  entries.set(key, { value, bytes });
  for (const [oldest, entry] of entries) {
    if (totalBytes <= MAX_BYTES && entries.size <= MAX_ENTRIES) break;
    entries.delete(oldest);
    totalBytes -= entry.bytes;
  }
  return value;
}
