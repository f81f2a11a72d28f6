// Keying for the `residual` command. Opaque footage has no alpha to say which pixels should leave a
// trail, so a key derives the alpha from brightness or from motion.
import type { Pixels } from '../core/math/pixels.js';
import { clamp } from '../core/math/scalar.js';
import { isOpaque, wordsOf } from './raster.js';

export const KEYS = ['alpha', 'motion', 'light'] as const;
export type Key = (typeof KEYS)[number];
export const THRESHOLDS = { motion: 0.1, light: 0.7 };

type Frames = AsyncIterable<{ pixels: Pixels; recycle?(): void }>;

export function defaultKey(firstFrame: Pixels): Key {
  return isOpaque(firstFrame) ? 'motion' : 'alpha';
}

/** Copies `frame` into `out`, and lowers the alpha wherever there should be no trail. */
export type Keyer = (frame: Pixels, out: Pixels) => void;

/** A key fades from transparent to opaque over this many 8-bit levels, to soften its edge. */
const SOFTNESS = 24;
const BACKGROUND_SAMPLES = 9;

/** Returns the fraction of a pixel's alpha that is kept, in 256ths, for each strength of the key. */
function opacityTable(threshold: number): Uint16Array {
  return Uint16Array.from({ length: 256 }, (_, strength) =>
    Math.round(256 * clamp((strength - threshold * 255) / SOFTNESS, 0, 1)),
  );
}

/** Keeps the pixels that differ from `background`, in any channel, by more than `threshold`. */
function createKeyer(threshold: number, background?: Uint32Array): Keyer {
  const opacities = opacityTable(threshold);
  return (frame, out) => {
    const [colors, keyed] = [wordsOf(frame), wordsOf(out)];
    for (let i = 0; i < colors.length; i++) {
      const color = colors[i] | 0;
      const behind = background ? background[i] | 0 : 0;
      const red = Math.abs((color & 255) - (behind & 255));
      const green = Math.abs(((color >> 8) & 255) - ((behind >> 8) & 255));
      const blue = Math.abs(((color >> 16) & 255) - ((behind >> 16) & 255));
      const alpha = ((color >>> 24) * opacities[max(red, max(green, blue))] + 128) >> 8;
      keyed[i] = (color & 0xffffff) | (alpha << 24);
    }
  };
}

/** Keeps the pixels whose brightest channel exceeds `threshold`, which is from 0 to 1. */
export function createLightKeyer(threshold: number): Keyer {
  return createKeyer(threshold);
}

// These have no branches, which the noise in footage would make impossible to predict.
function min(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function max(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

/** Replaces three lists of levels with their lowest, middle and highest at each position. */
function sortThree([low, middle, high]: Uint8ClampedArray[]): void {
  for (let i = 0; i < low.length; i++) {
    const sum = low[i] + middle[i] + high[i];
    const lowest = min(low[i], min(middle[i], high[i]));
    const highest = max(low[i], max(middle[i], high[i]));
    low[i] = lowest;
    middle[i] = sum - lowest - highest;
    high[i] = highest;
  }
}

/**
 * Returns the median of nine lists at each position, and reorders their values. Once the rows and
 * then the columns of a 3×3 grid are sorted, its median is that of its anti-diagonal.
 */
function medianOfNine(lists: Uint8ClampedArray[]): Uint8ClampedArray {
  const rows = [0, 3, 6].map((first) => [first, first + 1, first + 2]);
  const columns = [0, 1, 2].map((first) => [first, first + 3, first + 6]);
  for (const line of [...rows, ...columns, [2, 4, 6]]) sortThree(line.map((i) => lists[i]));
  return lists[4];
}

/** Returns the frames that the motion key samples. A reader that can seek need decode no others. */
export function backgroundFrameIndices(frameCount: number): number[] {
  return Array.from({ length: BACKGROUND_SAMPLES }, (_, sample) =>
    Math.floor(((sample + 0.5) * frameCount) / BACKGROUND_SAMPLES),
  );
}

/**
 * Estimates the static background that a fixed camera sees, as the per-channel median of nine frames
 * sampled evenly across the clip. A shorter clip gives some of its frames twice.
 */
async function estimateBackground(frames: Frames, frameCount: number): Promise<Uint32Array> {
  const samples: Uint8ClampedArray[] = [];
  const wanted = backgroundFrameIndices(frameCount);
  let index = 0;
  for await (const { pixels, recycle } of frames) {
    while (wanted[samples.length] === index) samples.push(pixels.data.slice());
    index++;
    recycle?.();
    if (samples.length >= BACKGROUND_SAMPLES) break;
  }
  // A damaged video may hold fewer frames than its index says.
  while (samples.length < BACKGROUND_SAMPLES) samples.push(samples[0].slice());
  return new Uint32Array(medianOfNine(samples).buffer);
}

/** Keeps the pixels that differ from the static background by more than `threshold`. */
export async function createMotionKeyer(
  threshold: number,
  frames: Frames,
  frameCount: number,
): Promise<Keyer> {
  return createKeyer(threshold, await estimateBackground(frames, frameCount));
}
