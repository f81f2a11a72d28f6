// Lays a kernel's buffers out between guard bytes.
import fc from 'fast-check';
import { views } from '../../src/cpu/wasm/memory.js';
import { contents, expectTwinsAgree, GUARD } from '../support/twins.js';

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

/**
 * `runKernel` gets each part's address, and `runTwin` its bytes. The part `dest` may differ by
 * `tolerance` levels, and every other byte must match.
 */
export function expectKernelMatches(arena, filling, runKernel, runTwin, tolerance = 0) {
  let drawn;
  const runOnMemory = (base) => {
    run(arena, views().bytes.subarray(base), runKernel, ({ start }) => base + start);
    const dest = arena.places.find(({ name }) => name === 'dest');
    drawn = dest && views().bytes.slice(base + dest.start, base + dest.end);
  };
  const runTolerantly = (parts) => {
    runTwin(parts);
    drawn?.forEach((level, at) => {
      if (Math.abs(level - parts.dest[at]) <= tolerance) parts.dest[at] = level;
    });
  };
  expectTwinsAgree(arena.size, filling, runOnMemory, (bytes) =>
    run(arena, bytes, runTolerantly, ({ start, end }) => bytes.subarray(start, end)),
  );
}

export const side = fc.integer({ min: 1, max: 29 });
export const keys = fc.tuple(fc.nat(4095), fc.nat(4095));
export const float = (low, high) =>
  fc.nat(1000).map((step) => Math.fround(low + ((high - low) * step) / 1000));
export const fuzz = (shape, check, settings) =>
  fc.assert(fc.property(fc.record({ ...shape, contents }), check), settings);
