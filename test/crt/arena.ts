// Lays a kernel's buffers out between guard bytes.
import { views } from '../../src/cpu/wasm/memory.js';
import { expectTwinsAgree, GUARD } from '../support/twins.js';

export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** Each part is a size in bytes, or a table to be copied in. What `work` ends up holding is free. */
export function layOut(parts) {
  let size = GUARD;
  const places = Object.entries(parts).map(([name, part]) => {
    const bytes = part.byteLength ?? part;
    size += bytes + GUARD;
    const table = part.buffer && new Uint8Array(part.buffer);
    return { name, table, start: size - GUARD - bytes, end: size - GUARD };
  });
  return { size, places };
}

function run({ places }, bytes, action, describePlace) {
  for (const { table, start } of places) if (table) bytes.set(table, start);
  action(Object.fromEntries(places.map((place) => [place.name, describePlace(place)])));
  for (const { name, start, end } of places) if (name === 'work') bytes.fill(0, start, end);
}

/** `runKernel` gets each part's address, and `runTwin` its bytes. */
export function expectKernelMatches(arena, contents, runKernel, runTwin) {
  expectTwinsAgree(
    arena.size,
    contents,
    (base) => run(arena, views().bytes.subarray(base), runKernel, ({ start }) => base + start),
    (bytes) => run(arena, bytes, runTwin, ({ start, end }) => bytes.subarray(start, end)),
  );
}
