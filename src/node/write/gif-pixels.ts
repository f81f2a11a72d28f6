// A GIF frame's colours, as indices into its palette.

export interface GifImage {
  /** 0xffBBGGRR, or 0 for no pixel. */
  colors: Int32Array;
  /** For a lossy image: what each pixel should be, and how nearly. */
  aims?: Int32Array;
  palette: Int32Array;
  /** Bits an index. The index after the palette's last is the transparent one. */
  depth: number;
  x: number;
  y: number;
  width: number;
}

/** The entries that can be the nearest to some colour in one of 16³ cells of the colour cube. */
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

interface Lookup {
  palette: Int32Array;
  cells: Uint8Array[];
  /** Pairs of a colour and its mix, by hash. */
  mixes: Int32Array;
}

export function lookupFor(palette: Int32Array): Lookup {
  return { palette, cells: new Array(4096), mixes: new Int32Array(2 << 17) };
}

function nearest({ palette, cells }: Lookup, red: number, green: number, blue: number): number {
  const cell = (red >> 4) | (green & 0xf0) | ((blue & 0xf0) << 4);
  cells[cell] ??= candidatesIn(palette, cell);
  const candidates = cells[cell];
  let least = 1 << 30;
  for (let i = 0; i < candidates.length; i++) {
    const entry = palette[candidates[i]];
    const r = red - (entry & 255);
    const g = green - ((entry >> 8) & 255);
    const b = blue - ((entry >> 16) & 255);
    // With the index in the low byte, a minimum without branches finds it.
    const lead = (((r * r + g * g + b * b) << 8) | candidates[i]) - least;
    least += lead & (lead >> 31);
  }
  return least & 255;
}

/** Three bytes: the nearest entry, one on the colour's far side, and how many 64ths of that to mix in. */
function mixOf(lookup: Lookup, color: number): number {
  const red = color & 255;
  const green = (color >> 8) & 255;
  const blue = (color >> 16) & 255;
  const first = nearest(lookup, red, green, blue);
  const near = lookup.palette[first];
  if (near === color) return first;
  const r = red - (near & 255);
  const g = green - ((near >> 8) & 255);
  const b = blue - ((near >> 16) & 255);
  const second = nearest(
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
  // An entry off to one side would add specks and little truth.
  if (along <= 0 || along * along * 3 < span * (r * r + g * g + b * b)) return first;
  return first | (second << 8) | (((64 * along) / span) << 16);
}

/**
 * An ordered dither between two entries. It depends only on a pixel's colour and place, so it cannot
 * crawl as error diffusion does, and it leaves a colour that is in the palette alone.
 */
export function toIndices(lookup: Lookup, { colors, palette, x, y, width }: GifImage): Uint8Array {
  const indices = new Uint8Array(colors.length);
  const thresholds = new Uint8Array(8);
  const { mixes } = lookup;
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
      let mix = transparent;
      if (color !== 0) {
        const slot = (Math.imul(color, 0x9e3779b1) >>> 15) * 2;
        if (mixes[slot] !== color) {
          mixes[slot] = color;
          mixes[slot + 1] = mixOf(lookup, color);
        }
        mix = mixes[slot + 1];
      }
      indices[i] = mix >> (((thresholds[column & 7] - (mix >> 16)) >> 31) & 8);
    }
  }
  return indices;
}
