import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Size } from './frame.js';

const PIXELS_IN_FLIGHT = 2 ** 26;

/** How many frames of this size to work on at once: one a core, within a fixed memory. */
export function framesAtOnce({ width, height }: Size): number {
  const affordable = Math.floor(PIXELS_IN_FLIGHT / (width * height));
  return Math.max(1, Math.min(availableParallelism() + 1, affordable));
}

/** Maps frames of a size in order, working ahead of the consumer. */
export function mapFrames<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  size: Size,
  work: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  return pMapIterable(items, work, { concurrency: framesAtOnce(size) });
}
