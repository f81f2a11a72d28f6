// What a bake gives up to come under --max-size: quality, then rate, then size.
import { extname } from 'node:path';
import type { Size } from '../index.js';
import type { Flags } from './flags/common.js';
import { scaleSize } from './size.js';

export interface SizeReduction {
  quality?: number;
  /** One frame in so many is kept. */
  stride: number;
  /** The picture's size, as a share of the one drawn. */
  scale: number;
}

/** What the bake comes to with nothing given up. */
export interface Original extends Size {
  /** Frames a second, and 0 for a still. */
  rate: number;
}

/**
 * Qualities to try, from the format's default down, each with a guess at the file's size beside the
 * first's. The guesses only spare attempts, as every file is measured.
 */
type Ladder = readonly (readonly [quality: number, share: number])[];

const WEBM: Ladder = [
  [80, 1],
  [70, 0.65],
  [55, 0.35],
  [40, 0.18],
];
const MP4: Ladder = [
  [80, 1],
  [70, 0.6],
  [60, 0.3],
  [50, 0.17],
  [40, 0.08],
];
const JPEG: Ladder = [
  [90, 1],
  [75, 0.6],
  [55, 0.42],
  [35, 0.3],
];
const LADDERS: Partial<Record<string, Ladder>> = {
  '.gif': [
    [100, 1],
    [85, 0.5],
    [70, 0.36],
    [50, 0.25],
  ],
  '.webp': [
    [100, 1],
    [85, 0.4],
    [65, 0.25],
    [40, 0.18],
  ],
  '.jpg': JPEG,
  '.jpeg': JPEG,
  '.avif': [
    [70, 1],
    [55, 0.6],
    [35, 0.25],
  ],
  '.mp4': MP4,
  '.webm': WEBM,
  '.mov': [
    [80, 1],
    [60, 0.8],
    [20, 0.6],
  ],
};

/** Any slower, and motion looks worse than a smaller picture does. */
const LOWEST_RATE = 10;
const SMALLEST_SIDE = 32;
/** Aiming a little under the limit saves an attempt that would just miss it. */
const AIM = 0.95;
/** A smaller picture has more detail to a pixel, so its bytes fall more slowly than its area. */
const BYTES_BY_SIDE = 1.8;

function lowerQuality(
  flags: Flags,
  quality: number | undefined,
  share: number,
): number | undefined {
  const ladder = LADDERS[extname(flags.output).toLowerCase()];
  if (!ladder) return undefined;
  const current = quality ?? ladder[0][0];
  const lower = ladder.filter(([each]) => each < current);
  const [, currentShare] = ladder[Math.max(0, ladder.length - lower.length - 1)];
  return (lower.find(([, each]) => each <= currentShare * share) ?? lower.at(-1))?.[0];
}

/** The next thing to try after `economy` came to `bytes`, or nothing if all has been given up. */
export function tighten(
  economy: SizeReduction,
  bytes: number,
  original: Original,
  flags: Flags & { maxSize: number },
): SizeReduction | undefined {
  const share = (AIM * flags.maxSize) / bytes;
  const quality = lowerQuality(flags, economy.quality, share);
  if (quality) return { ...economy, quality };
  const stride = Math.min(
    Math.floor(original.rate / LOWEST_RATE),
    Math.ceil(economy.stride / share),
  );
  if (stride > economy.stride) return { ...economy, stride };
  const smallest = SMALLEST_SIDE / Math.max(original.width, original.height);
  const scale = Math.max(smallest, economy.scale * share ** (1 / BYTES_BY_SIDE));
  return scale < economy.scale ? { ...economy, scale } : undefined;
}

/** What differs from the bake that was asked for, in words. */
export function describeEconomy(
  economy: SizeReduction,
  original: Original,
  flags: Flags,
): string[] {
  const { width, height } = scaleSize(original, economy.scale);
  const rate = Number((original.rate / economy.stride).toFixed(1));
  return [
    economy.quality !== givenQuality(flags) && `quality ${economy.quality}`,
    economy.stride > 1 && `${rate} frames a second`,
    economy.scale < 1 && `${width}×${height} in place of ${original.width}×${original.height}`,
  ].filter((words) => words !== false);
}

export function givenQuality({ quality }: Flags): number | undefined {
  return quality && Math.round(quality);
}
