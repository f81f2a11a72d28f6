// Maps a GIF frame's colours to palette indices, with ordered dithering.

export interface GifImage {
  /** Each pixel is 0xffBBGGRR, or 0 if it is not drawn. */
  colors: Int32Array;
  /** For a lossy image, each pixel's target: its colour and tolerance (see tolerance.ts). */
  targets?: Int32Array;
  palette: Int32Array;
  /** Bits per index. The index after the palette's last entry is the transparent one. */
  depth: number;
  x: number;
  y: number;
  width: number;
}

/**
 * Returns the palette indices that can be the nearest to some colour in one of the colour cube's
 * 16³ cells.
 */
function candidatesIn(palette: Int32Array, cell: number): Uint8Array {
  const closest = new Int32Array(palette.length);
  let bound = 1 << 20;
  for (let i = 0; i < palette.length; i++) {
    let farthest = 0;
    for (let c = 0; c < 3; c++) {
      const offset = ((palette[i] >> (c * 8)) & 255) - ((cell >> (c * 4)) & 15) * 16;
      const near = Math.max(0, -offset, offset - 15);
      const far = Math.max(offset, 15 - offset);
      closest[i] += near * near;
      farthest += far * far;
    }
    bound = Math.min(bound, farthest);
  }
  const candidates: number[] = [];
  for (let i = 0; i < palette.length; i++) if (closest[i] <= bound) candidates.push(i);
  return new Uint8Array(candidates);
}

interface PaletteLookup {
  palette: Int32Array;
  /** The result of `candidatesIn` for each cell, filled in on demand. */
  cells: Uint8Array[];
  /** A hashed cache of pairs: a colour, and its result from `ditherPairOf`. */
  ditherPairs: Int32Array;
}

export function createPaletteLookup(palette: Int32Array): PaletteLookup {
  return { palette, cells: new Array(4096), ditherPairs: new Int32Array(2 << 17) };
}

function nearestIndex(
  { palette, cells }: PaletteLookup,
  red: number,
  green: number,
  blue: number,
): number {
  const cell = (red >> 4) | (green & 0xf0) | ((blue & 0xf0) << 4);
  cells[cell] ??= candidatesIn(palette, cell);
  const candidates = cells[cell];
  let least = 1 << 30;
  for (let i = 0; i < candidates.length; i++) {
    const entry = palette[candidates[i]];
    const r = red - (entry & 255);
    const g = green - ((entry >> 8) & 255);
    const b = blue - ((entry >> 16) & 255);
    // This is a branchless minimum of the distance, which carries the index in its low byte.
    const difference = (((r * r + g * g + b * b) << 8) | candidates[i]) - least;
    least += difference & (difference >> 31);
  }
  return least & 255;
}

/**
 * Chooses two palette entries to dither a colour between. From the low byte up, the result holds
 * the nearest index, an index on the colour's far side, and the second one's weight in 64ths.
 */
function ditherPairOf(lookup: PaletteLookup, color: number): number {
  const red = color & 255;
  const green = (color >> 8) & 255;
  const blue = (color >> 16) & 255;
  const first = nearestIndex(lookup, red, green, blue);
  const near = lookup.palette[first];
  if (near === color) return first;
  const r = red - (near & 255);
  const g = green - ((near >> 8) & 255);
  const b = blue - ((near >> 16) & 255);
  const second = nearestIndex(
    lookup,
    Math.max(0, Math.min(255, red + 2 * r)),
    Math.max(0, Math.min(255, green + 2 * g)),
    Math.max(0, Math.min(255, blue + 2 * b)),
  );
  if (second === first) return first;
  const far = lookup.palette[second];
  const dr = (far & 255) - (near & 255);
  const dg = ((far >> 8) & 255) - ((near >> 8) & 255);
  const db = ((far >> 16) & 255) - ((near >> 16) & 255);
  const along = r * dr + g * dg + b * db;
  const span = dr * dr + dg * dg + db * db;
  // If the second entry lies well off the line from the first entry through the colour, mixing it
  // in would add noise and little accuracy.
  if (along <= 0 || along * along * 3 < span * (r * r + g * g + b * b)) return first;
  return first | (second << 8) | (((64 * along) / span) << 16);
}

/**
 * Maps colours to indices with an 8×8 Bayer dither between two entries. The result depends only on
 * a pixel's colour and position, so it cannot crawl between frames as error diffusion does. A
 * colour that is in the palette is not dithered.
 */
export function toIndices(
  lookup: PaletteLookup,
  { colors, palette, x, y, width }: GifImage,
): Uint8Array {
  const indices = new Uint8Array(colors.length);
  const thresholds = new Uint8Array(8);
  const { ditherPairs } = lookup;
  const transparent = palette.length;
  for (let i = 0, row = y; i < colors.length; row++) {
    for (let column = 0; column < 8; column++) {
      let bayer = 0;
      for (let bit = 0; bit < 3; bit++) {
        bayer = bayer * 4 + (((column ^ row) >> bit) & 1) * 2 + ((row >> bit) & 1);
      }
      thresholds[column] = bayer;
    }
    for (let column = x; column < x + width; column++, i++) {
      const color = colors[i];
      let pair = transparent;
      if (color !== 0) {
        const slot = (Math.imul(color, 0x9e3779b1) >>> 15) * 2;
        if (ditherPairs[slot] !== color) {
          ditherPairs[slot] = color;
          ditherPairs[slot + 1] = ditherPairOf(lookup, color);
        }
        pair = ditherPairs[slot + 1];
      }
      // Without a branch, this picks the second index if its weight exceeds the threshold.
      indices[i] = pair >> (((thresholds[column & 7] - (pair >> 16)) >> 31) & 8);
    }
  }
  return indices;
}
