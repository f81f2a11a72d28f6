// An animation held whole in memory, cropped to what its frames cover.
import { BitmapData, type Pixels, Point, Rectangle } from '../index.js';
import { isPixelArt, resize } from './art.js';
import type { Input } from './input.js';
import { checkedScale } from './limits.js';
import type { Size } from './size.js';

/** 1 GiB of frames. */
const MAX_PIXELS = 2 ** 28;

export interface Sprite extends Size {
  /** The length of one cycle; 0 for a still. */
  seconds: number;
  /** The frame that shows at a share of the cycle, from 0 up to 1. */
  frameAt(phase: number): BitmapData;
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

function cropped(frame: BitmapData, bounds: Rectangle): BitmapData {
  const part = new BitmapData(bounds.width, bounds.height);
  part.copyPixels(frame, bounds, new Point());
  frame.dispose();
  return part;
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
  const whole: BitmapData[] = [];
  const ends: number[] = [];
  let bounds = new Rectangle();
  let keepsSquares: boolean | undefined;
  for await (const frame of input.frames(size)) {
    keepsSquares ??= isPixelArt(frame.pixels);
    const pixels = await resize(frame.pixels, size, keepsSquares);
    bounds = bounds.union(visibleBounds(pixels));
    whole.push(BitmapData.fromPixels(pixels));
    ends.push((ends.at(-1) ?? 0) + (frame.duration || 1 / untimedFps));
  }
  if (bounds.isEmpty())
    throw new Error(`${input.path}: every pixel is transparent, so there is no sprite to move.`);
  const frames = whole.map((frame) => cropped(frame, bounds));
  const cycle = ends[ends.length - 1];
  return {
    width: bounds.width,
    height: bounds.height,
    seconds: frames.length > 1 ? cycle : 0,
    // The nudge keeps rounding from deciding a moment that falls on a frame's start.
    frameAt: (phase) =>
      frames[
        Math.max(
          0,
          ends.findIndex((end) => end > phase * cycle + 1e-6),
        )
      ],
  };
}
