import { availableParallelism } from 'node:os';
import type { Size } from './frame.js';

const PIXELS_IN_FLIGHT = 2 ** 26;

/** How many frames of this size to work on at once: one a core, within a fixed memory. */
export function framesAtOnce({ width, height }: Size): number {
  const affordable = Math.floor(PIXELS_IN_FLIGHT / (width * height));
  return Math.max(1, Math.min(availableParallelism() + 1, affordable));
}

/** Maps in order, with up to `width` calls under way. It ends only once they all have. */
export async function* mapAhead<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  try {
    for await (const item of items) {
      const result = work(item);
      // A failure surfaces when its turn comes.
      result.catch(() => {});
      pending.push(result);
      if (pending.length >= width) yield await (pending.shift() as Promise<Result>);
    }
    for (let next = pending.shift(); next; next = pending.shift()) yield await next;
  } finally {
    await Promise.allSettled(pending);
  }
}
