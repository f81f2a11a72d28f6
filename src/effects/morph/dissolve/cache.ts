// A least-recently-used cache of the pictures and models of dissolved sprites. Dissolving the same
// frame again then needs no read from the GPU and no new model.

const MAX_BYTES = 2 ** 24;
const MAX_ENTRIES = 512;

/** In the order of their last use. */
const entries = new Map<string, { readonly value: unknown; readonly bytes: number }>();
let total = 0;

/** What `make` gave for this key before, or gives now. Without a key, nothing is kept. */
export function cached<Value>(
  key: string | undefined,
  make: () => Value,
  bytesOf: (value: Value) => number,
): Value {
  if (!key) return make();
  const known = entries.get(key);
  const value = known ? (known.value as Value) : make();
  const bytes = bytesOf(value);
  if (bytes > MAX_BYTES) return value;
  if (!entries.delete(key)) total += bytes;
  entries.set(key, { value, bytes });
  for (const [oldest, entry] of entries) {
    if (total <= MAX_BYTES && entries.size <= MAX_ENTRIES) break;
    entries.delete(oldest);
    total -= entry.bytes;
  }
  return value;
}
