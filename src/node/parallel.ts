import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Size } from '../core/math/size.js';

const PIXELS_IN_FLIGHT = 2 ** 26;
/** Frames end out of turn, so each thread beyond the first needs room for a few. */
const FRAMES_A_JOB = 4;

/** As many of the `wanted` threads as a fixed memory has frames for. */
export function affordableJobs({ width, height }: Size, wanted = availableParallelism()): number {
  return Math.max(1, Math.min(wanted, Math.floor(PIXELS_IN_FLIGHT / (width * height) / 2)));
}

/** Maps frames of a size in order, far enough ahead of the consumer to keep `jobs` threads busy. */
export function mapFrames<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  size: Size,
  jobs: number | undefined,
  work: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  const affordable = Math.floor(PIXELS_IN_FLIGHT / (size.width * size.height));
  const wanted = 1 + FRAMES_A_JOB * (affordableJobs(size, jobs) - 1);
  return pMapIterable(items, work, { concurrency: Math.max(1, Math.min(wanted, affordable)) });
}
