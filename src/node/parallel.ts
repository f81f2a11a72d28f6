import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Size } from '../core/math/size.js';

/** The memory budget: how many pixels may be in progress at once (256 MiB of RGBA). */
const MAX_PIXELS_IN_FLIGHT = 2 ** 26;
/** Frames finish out of order, so each thread after the first needs several frames queued. */
const FRAMES_PER_JOB = 4;

/** Limits the `wanted` thread count so that the memory budget holds two frames per thread. */
export function jobsWithinMemory({ width, height }: Size, wanted = availableParallelism()): number {
  return Math.max(1, Math.min(wanted, Math.floor(MAX_PIXELS_IN_FLIGHT / (width * height) / 2)));
}

/**
 * Maps `items`, which stand for frames of the given size, and yields the results in order. It works
 * far enough ahead of the consumer to keep `jobs` threads busy, within the memory budget.
 */
export function mapFrames<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  size: Size,
  jobs: number | undefined,
  work: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  const maxFrames = Math.floor(MAX_PIXELS_IN_FLIGHT / (size.width * size.height));
  const wanted = 1 + FRAMES_PER_JOB * (jobsWithinMemory(size, jobs) - 1);
  return pMapIterable(items, work, { concurrency: Math.max(1, Math.min(wanted, maxFrames)) });
}
