// An animation held whole in memory, cropped to what its frames cover.

import type { Size } from '../index.js';
import { type Pixels, Rectangle } from '../index.js';
import { isPixelArt, resize } from './art.js';
import type { Input } from './art-source.js';
import { checkedScale } from './limits.js';

/** 1 GiB of frames. */
const MAX_PIXELS = 2 ** 28;

export interface Sprite extends Size {
  /** The length of one cycle; 0 for a still. */
  seconds: number;
  frames: Pixels[];
  /** When each frame ends, in seconds. */
  ends: number[];
}

/** The box around the pixels that are not clear; empty if there is none. */
export function visibleBounds({ width, height, data }: Pixels): Rectangle {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return right > 0 ? new Rectangle(left, top, right - left, bottom - top) : new Rectangle();
}

export function cropped(
  { width: stride, data }: Pixels,
  { x, y, width, height }: Rectangle,
): Pixels {
  const part = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * stride + x) * 4;
    part.set(data.subarray(start, start + width * 4), row * width * 4);
  }
  return { width, height, data: part };
}

/** `untimedFps` is the rate for frames that have no duration. */
export async function loadSprite(input: Input, scale: number, untimedFps: number): Promise<Sprite> {
  const size = checkedScale(input, scale);
  if (size.width * size.height * input.frameCount > MAX_PIXELS) {
    throw new Error(
      `${input.path}: too large for a sprite: ${input.frameCount} frames of ${size.width}×${size.height} ` +
        'are past the limit of 2^28 pixels. Lower --scale, or use "blitfx residual" for a clip.',
    );
  }
  const frames: Pixels[] = [];
  const ends: number[] = [];
  let bounds = new Rectangle();
  let keepsSquares: boolean | undefined;
  for await (const frame of input.frames(size)) {
    keepsSquares ??= isPixelArt(frame.pixels);
    const pixels = await resize(frame.pixels, size, keepsSquares);
    bounds = bounds.union(visibleBounds(pixels));
    frames.push(pixels);
    ends.push((ends.at(-1) ?? 0) + (frame.duration || 1 / untimedFps));
  }
  if (bounds.isEmpty())
    throw new Error(`${input.path}: every pixel is transparent, so there is no sprite to move.`);
  // In place, so that the whole frames can be collected meanwhile.
  for (const [i, frame] of frames.entries()) frames[i] = cropped(frame, bounds);
  const seconds = frames.length > 1 ? ends[ends.length - 1] : 0;
  return { width: bounds.width, height: bounds.height, seconds, frames, ends };
}

/** The frame that shows at a share of the cycle, from 0 up to 1. */
export function frameIndexAt({ seconds, ends }: Sprite, phase: number): number {
  // The nudge keeps rounding from deciding a moment that falls on a frame's start.
  const index = ends.findIndex((end) => end > phase * seconds + 1e-6);
  return Math.max(0, index);
}
