import { type Area, boundsWhere, crop, isSameSize, ONE_PIXEL, wordsOf } from '../../bake/raster.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { Clip } from './clip.js';

export interface FrameDiff {
  area: Area;
  pixels: Pixels;
  duration: number;
}

/**
 * Yields the rectangle of each frame that differs from the previous frame. The rectangle's top left
 * corner is rounded down to a multiple of `alignment`.
 */
export async function* diffFrames(clip: Clip, alignment: number): AsyncGenerator<FrameDiff> {
  let previous: Uint32Array | undefined;
  for await (const { pixels, duration } of clip.frames) {
    const [before, current] = [previous, wordsOf(pixels)];
    const { x, y, width, height } =
      boundsWhere(clip, (i) => !before || before[i] !== current[i]) ?? ONE_PIXEL;
    const [left, top] = [x % alignment, y % alignment];
    const area = { x: x - left, y: y - top, width: width + left, height: height + top };
    previous = current;
    yield { area, pixels: isSameSize(area, clip) ? pixels : crop(pixels, area), duration };
  }
}
