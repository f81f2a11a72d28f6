// Tells pixel art from other images.
import type { Pixels } from '../../index.js';

const MAX_PIXEL_ART_COLORS = 256;

/**
 * Guesses whether an image is pixel art, which has few colours, hard edges and flat areas. Pixel
 * art must be enlarged with nearest-neighbour sampling to keep its pixels square.
 */
export function isPixelArt({ data }: Pixels): boolean {
  const colors = new Set<number>();
  const alphas = new Set<number>();
  let previous = -1;
  let repeats = 0;
  for (let offset = 0; offset < data.length; offset += 4) {
    const color =
      data[offset + 3] === 0
        ? -1
        : (data[offset] << 16) | (data[offset + 1] << 8) | data[offset + 2];
    if (color === previous) repeats++;
    previous = color;
    // A flat shadow may be translucent, but an anti-aliased edge has many alphas.
    if (colors.add(color).size > MAX_PIXEL_ART_COLORS || alphas.add(data[offset + 3]).size > 4)
      return false;
  }
  return colors.size <= 32 || repeats > data.length / 4 / 3;
}
