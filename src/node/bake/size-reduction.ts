// Chooses how to make an output smaller when it exceeds `maxSize`. The quality is lowered first,
// then the frame rate, and the picture's size last.

import { scaleSize } from '../../bake/fit.js';
import type { Size } from '../../index.js';
import { outputExtension, type Settings } from './settings.js';

export interface SizeReduction {
  quality?: number;
  /** One frame in every `stride` frames is kept. */
  stride: number;
  /** The size of the written picture, as a fraction of the drawn size. */
  scale: number;
}

/** The picture's size and the frame rate of the output before any reduction. */
export interface OriginalOutput extends Size {
  /** The frames per second, or 0 for a still. */
  rate: number;
}

/**
 * The qualities to try, from the format's default downwards. Each comes with an estimate of the
 * file's size relative to its size at the first quality. A wrong estimate cannot break the limit,
 * because every attempt is measured. The estimates only reduce the number of attempts.
 */
type QualitySteps = readonly (readonly [quality: number, fraction: number])[];

const WEBM_STEPS: QualitySteps = [
  [80, 1],
  [70, 0.65],
  [55, 0.35],
  [40, 0.18],
];
const MP4_STEPS: QualitySteps = [
  [80, 1],
  [70, 0.6],
  [60, 0.3],
  [50, 0.17],
  [40, 0.08],
];
const JPEG_STEPS: QualitySteps = [
  [90, 1],
  [75, 0.6],
  [55, 0.42],
  [35, 0.3],
];
const QUALITY_STEPS: Partial<Record<string, QualitySteps>> = {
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
  '.jpg': JPEG_STEPS,
  '.jpeg': JPEG_STEPS,
  '.avif': [
    [70, 1],
    [55, 0.6],
    [35, 0.25],
  ],
  '.mp4': MP4_STEPS,
  '.webm': WEBM_STEPS,
  '.mov': [
    [80, 1],
    [60, 0.8],
    [20, 0.6],
  ],
};

/** Below this frame rate, the jerky motion looks worse than a smaller picture would. */
const MIN_FPS = 10;
/** The picture's longer side is never reduced below this many pixels. */
const MIN_LONG_SIDE = 32;
/** Aiming a little under the limit saves an attempt that would just miss it. */
const TARGET_FRACTION = 0.95;
/**
 * A file's size is taken to follow the scale raised to this power. The power is less than 2 because
 * a smaller picture has more detail per pixel, so its bytes fall more slowly than its area.
 */
const BYTES_SCALE_EXPONENT = 1.8;

/**
 * Picks the highest quality that is expected to shrink the file to `fraction` of its current size,
 * or else the lowest quality. Returns undefined if no lower quality is left to try.
 */
function lowerQuality(
  settings: Settings,
  quality: number | undefined,
  fraction: number,
): number | undefined {
  const steps = QUALITY_STEPS[outputExtension(settings)];
  if (!steps) return undefined;
  const current = quality ?? steps[0][0];
  const lower = steps.filter(([each]) => each < current);
  const [, currentFraction] = steps[Math.max(0, steps.length - lower.length - 1)];
  return (lower.find(([, each]) => each <= currentFraction * fraction) ?? lower.at(-1))?.[0];
}

/**
 * Returns the reduction to try after `reduction` gave a file of `bytes`, or undefined if nothing
 * can be reduced any further.
 */
export function nextReduction(
  reduction: SizeReduction,
  bytes: number,
  original: OriginalOutput,
  settings: Settings & { maxSize: number },
): SizeReduction | undefined {
  const fraction = (TARGET_FRACTION * settings.maxSize) / bytes;
  const quality = lowerQuality(settings, reduction.quality, fraction);
  if (quality) return { ...reduction, quality };
  const stride = Math.min(
    Math.floor(original.rate / MIN_FPS),
    Math.ceil(reduction.stride / fraction),
  );
  if (stride > reduction.stride) return { ...reduction, stride };
  const minScale = MIN_LONG_SIDE / Math.max(original.width, original.height);
  const scale = Math.max(minScale, reduction.scale * fraction ** (1 / BYTES_SCALE_EXPONENT));
  return scale < reduction.scale ? { ...reduction, scale } : undefined;
}

/** Lists, as phrases for the user, how the reduced output differs from the one requested. */
export function describeReduction(
  reduction: SizeReduction,
  original: OriginalOutput,
  settings: Settings,
): string[] {
  const { width, height } = scaleSize(original, reduction.scale);
  const rate = Number((original.rate / reduction.stride).toFixed(1));
  return [
    reduction.quality !== requestedQuality(settings) && `quality ${reduction.quality}`,
    reduction.stride > 1 && `${rate} frames a second`,
    reduction.scale < 1 && `${width}×${height} in place of ${original.width}×${original.height}`,
  ].filter((phrase) => phrase !== false);
}

export function requestedQuality({ quality }: Settings): number | undefined {
  return quality && Math.round(quality);
}
