// A sprite is an animation that is held whole in memory, cropped to the area that its frames cover.

import { isPixelArt } from '../../../bake/logo/pixel-art.js';
import { crop, visibleAreaOfAll } from '../../../bake/raster.js';
import type { Pixels, Size } from '../../../index.js';
import type { Input } from '../input-types.js';
import { checkedScaledSize } from '../limits.js';
import { OptionError } from '../option-error.js';
import { resize } from '../resize.js';

/** At four bytes a pixel, a sprite's frames take at most 1 GiB. */
const MAX_PIXELS = 2 ** 28;

export interface Sprite extends Size {
  /** The length of one cycle of the animation, or 0 for a still. */
  seconds: number;
  frames: Pixels[];
  /** When each frame ends, in seconds. */
  endTimes: number[];
}

/** Reads, scales and crops all frames. `untimedFps` is the rate of frames with no duration. */
export async function loadSprite(input: Input, scale: number, untimedFps: number): Promise<Sprite> {
  const size = checkedScaledSize(input, scale);
  if (size.width * size.height * input.frameCount > MAX_PIXELS) {
    throw new OptionError(
      `${input.path}: too large for a sprite: ${input.frameCount} frames of ${size.width}×${size.height} ` +
        'are past the limit of 2^28 pixels. Lower "scale", or use the residual effect for a clip.',
    );
  }
  const frames: Pixels[] = [];
  const endTimes: number[] = [];
  let keepPixelsSquare: boolean | undefined;
  for await (const frame of input.frames(size)) {
    keepPixelsSquare ??= isPixelArt(frame.pixels);
    const pixels = await resize(frame.pixels, size, keepPixelsSquare);
    frames.push(pixels);
    endTimes.push((endTimes.at(-1) ?? 0) + (frame.duration || 1 / untimedFps));
  }
  const bounds = visibleAreaOfAll(frames);
  if (!bounds)
    throw new Error(`${input.path}: every pixel is transparent, so there is no sprite to move.`);
  // Each frame is replaced in place, so that the uncropped frames can be garbage collected while
  // the loop runs.
  for (const [i, frame] of frames.entries()) frames[i] = crop(frame, bounds);
  const seconds = frames.length > 1 ? endTimes[endTimes.length - 1] : 0;
  return { width: bounds.width, height: bounds.height, seconds, frames, endTimes };
}
