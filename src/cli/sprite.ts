// A sprite is an animation that is held whole in memory, cropped to the area that its frames cover.

import { isPixelArt } from '../bake/logo/pixel-art.js';
import type { Size } from '../index.js';
import { type Pixels, Rectangle } from '../index.js';
import { resize } from './art.js';
import type { Input } from './input-types.js';
import { checkedScaledSize } from './limits.js';

/** At four bytes a pixel, a sprite's frames take at most 1 GiB. */
const MAX_PIXELS = 2 ** 28;

export interface Sprite extends Size {
  /** The length of one cycle of the animation, or 0 for a still. */
  seconds: number;
  frames: Pixels[];
  /** When each frame ends, in seconds. */
  endTimes: number[];
}

/** Returns the bounding box of the pixels with any alpha. The box is empty if there are none. */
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

export function crop({ width: stride, data }: Pixels, { x, y, width, height }: Rectangle): Pixels {
  const part = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * stride + x) * 4;
    part.set(data.subarray(start, start + width * 4), row * width * 4);
  }
  return { width, height, data: part };
}

/** Reads, scales and crops all frames. `untimedFps` is the rate of frames with no duration. */
export async function loadSprite(input: Input, scale: number, untimedFps: number): Promise<Sprite> {
  const size = checkedScaledSize(input, scale);
  if (size.width * size.height * input.frameCount > MAX_PIXELS) {
    throw new Error(
      `${input.path}: too large for a sprite: ${input.frameCount} frames of ${size.width}×${size.height} ` +
        'are past the limit of 2^28 pixels. Lower --scale, or use "blitfx residual" for a clip.',
    );
  }
  const frames: Pixels[] = [];
  const endTimes: number[] = [];
  let bounds = new Rectangle();
  let keepPixelsSquare: boolean | undefined;
  for await (const frame of input.frames(size)) {
    keepPixelsSquare ??= isPixelArt(frame.pixels);
    const pixels = await resize(frame.pixels, size, keepPixelsSquare);
    bounds = bounds.union(visibleBounds(pixels));
    frames.push(pixels);
    endTimes.push((endTimes.at(-1) ?? 0) + (frame.duration || 1 / untimedFps));
  }
  if (bounds.isEmpty())
    throw new Error(`${input.path}: every pixel is transparent, so there is no sprite to move.`);
  // Each frame is replaced in place, so that the uncropped frames can be garbage collected while
  // the loop runs.
  for (const [i, frame] of frames.entries()) frames[i] = crop(frame, bounds);
  const seconds = frames.length > 1 ? endTimes[endTimes.length - 1] : 0;
  return { width: bounds.width, height: bounds.height, seconds, frames, endTimes };
}

/** Returns the index of the frame that shows at `phase`, which runs from 0 up to 1 in a cycle. */
export function frameIndexAt({ seconds, endTimes }: Sprite, phase: number): number {
  // The epsilon makes a time exactly at a frame's start select that frame, despite rounding errors.
  const index = endTimes.findIndex((end) => end > phase * seconds + 1e-6);
  return Math.max(0, index);
}
