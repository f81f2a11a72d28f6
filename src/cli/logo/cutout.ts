// Takes a plain colour out from behind a drawing. A pixel on an edge is a blend of that colour and of
// the ink beside it, so it becomes that ink, at the alpha that made the blend: it then has no fringe
// on any other colour. Pale areas stay solid, and a JPEG's ringing goes with the backdrop.
import type { Pixels } from '../../index.js';
import { NOISE } from './backdrop.js';
import { coverageOf, type Rgb, rgbAt, rgbOf } from './color.js';
import { grown, inverted } from './mask.js';

/** The side of a JPEG's block. Ringing stays within a block of its edge, and under this share of it. */
const BLOCK = 8;
const RINGING = 0.25;
/** A faint area that holds a square of this reach is a colour of the art, and not ringing. */
const PALE_REACH = 2;
/** Levels from one pixel to the next by which an edge rises, and a gradient does not. */
const EDGE_SLOPE = 4;
/** Above this coverage the rest is noise: on the outline, and inside it, where a JPEG overshoots. */
const SOLID = { outside: 0.94, inside: 0.84 };
const USUAL_SIDE = 1000;

/** Each pixel's distance from the backdrop, in levels. */
function contrastsOf({ data }: Pixels, [red, green, blue]: Rgb): Uint8Array {
  const contrasts = new Uint8Array(data.length / 4);
  for (let i = 0, at = 0; i < contrasts.length; i++, at += 4) {
    if (data[at + 3] === 0) continue;
    contrasts[i] = Math.max(
      Math.abs(data[at] - red),
      Math.abs(data[at + 1] - green),
      Math.abs(data[at + 2] - blue),
    );
  }
  return contrasts;
}

/** For each block, the highest contrast in it and the eight around it. */
function peaksOf(contrasts: Uint8Array, { width, height }: Pixels, block: number): Uint8Array[] {
  const own = Array.from(
    { length: Math.ceil(height / block) },
    () => new Uint8Array(Math.ceil(width / block)),
  );
  for (let y = 0, i = 0; y < height; y++) {
    const row = own[(y / block) | 0];
    for (let x = 0; x < width; x++, i++)
      if (contrasts[i] > row[(x / block) | 0]) row[(x / block) | 0] = contrasts[i];
  }
  const wide = own.map((row) =>
    row.map((peak, x) => Math.max(row[x - 1] ?? 0, peak, row[x + 1] ?? 0)),
  );
  return wide.map((row, y) =>
    row.map((peak, x) => Math.max(wide[y - 1]?.[x] ?? 0, peak, wide[y + 1]?.[x] ?? 0)),
  );
}

/** The pixels that are surely art: those that stand out where they are, and broad pale areas. */
function bodyOf(contrasts: Uint8Array, pixels: Pixels, zoom: number): Uint8Array {
  const { width, height } = pixels;
  const [block, reach] = [BLOCK * zoom, PALE_REACH * zoom];
  const peaks = peaksOf(contrasts, pixels, block);
  const [body, faint] = [new Uint8Array(contrasts.length), new Uint8Array(contrasts.length)];
  for (let y = 0, i = 0; y < height; y++) {
    const row = peaks[(y / block) | 0];
    for (let x = 0; x < width; x++, i++) {
      if (contrasts[i] <= NOISE) continue;
      if (contrasts[i] > Math.max(2 * NOISE, RINGING * row[(x / block) | 0])) body[i] = 1;
      if (contrasts[i] <= RINGING * 255) faint[i] = 1;
    }
  }
  // Grown further than it was shrunk, to fill its corners.
  const pale = grown(inverted(grown(inverted(faint), width, reach)), width, 3 * reach);
  for (let i = 0; i < body.length; i++) body[i] |= pale[i] & faint[i];
  return body;
}

/** The pixel at the top of the edge that `start` is on. It stops short of an ink of another hue. */
function climb(start: number, contrasts: Uint8Array, pixels: Pixels, backdrop: Rgb): number {
  const { width, height, data } = pixels;
  for (let here = start; ; ) {
    const [x, y] = [here % width, Math.floor(here / width)];
    let best = here;
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
        if (contrasts[row * width + column] > contrasts[best]) best = row * width + column;
    }
    if (contrasts[best] - contrasts[here] < EDGE_SLOPE) return here;
    if (coverageOf(rgbAt(data, here * 4), rgbAt(data, best * 4), backdrop) === undefined)
      return here;
    here = best;
  }
}

/** A copy in which a 0xRRGGBB colour is clear, in the holes of letters too. */
export function cutOut(pixels: Pixels, color: number): Pixels {
  const { width, height, data } = pixels;
  const backdrop = rgbOf(color);
  const contrasts = contrastsOf(pixels, backdrop);
  // Large art has often been enlarged, and its edges and its ringing with it.
  const zoom = Math.ceil(Math.max(width, height) / USUAL_SIDE);
  const body = bodyOf(contrasts, pixels, zoom);
  const kept = grown(body, width, 1);
  const around = inverted(body);
  const [onOutline, onEdge] = [grown(around, width, zoom), grown(around, width, 3 * zoom)];
  const result = new Uint8ClampedArray(data);
  for (let i = 0, at = 0; i < contrasts.length; i++, at += 4) {
    if (!kept[i] || contrasts[i] <= NOISE) result[at + 3] = 0;
    else if (onEdge[i]) {
      const ink = rgbAt(data, climb(i, contrasts, pixels, backdrop) * 4);
      const coverage = coverageOf(rgbAt(data, at), ink, backdrop) ?? 1;
      const isSolid = coverage >= (onOutline[i] ? SOLID.outside : SOLID.inside);
      // A faint pixel that is no blend of the ink beside it is a JPEG's stray colour.
      if (isSolid && !body[i]) result[at + 3] = 0;
      if (isSolid) continue;
      result.set(ink, at);
      result[at + 3] *= coverage;
    }
  }
  return { width, height, data: result };
}
