import type { Pixels } from '../../core/math/pixels.js';
import { type Area, boundsWhere, crop, isSameSize, wordsOf } from '../raster.js';
import type { Clip } from './clip.js';

/** No format has an image without area, so where there is nothing to draw, one pixel is drawn. */
export const ONE_PIXEL: Area = { x: 0, y: 0, width: 1, height: 1 };

export interface Change {
  area: Area;
  pixels: Pixels;
  duration: number;
}

/** The part of each frame that differs from the one before, with its corner at multiples of `step`. */
export async function* changesOf(clip: Clip, step: number): AsyncGenerator<Change> {
  let shown: Uint32Array | undefined;
  for await (const { pixels, duration } of clip.frames) {
    const [before, now] = [shown, wordsOf(pixels)];
    const { x, y, width, height } =
      boundsWhere(clip, (i) => !before || before[i] !== now[i]) ?? ONE_PIXEL;
    const [left, top] = [x % step, y % step];
    const area = { x: x - left, y: y - top, width: width + left, height: height + top };
    shown = now;
    yield { area, pixels: isSameSize(area, clip) ? pixels : crop(pixels, area), duration };
  }
}
