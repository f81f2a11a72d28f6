// Shrinks, blurs or stretches a picture, by writing tables of weights for the `crtFilter` kernel.
import { clamp } from '../../../core/math/scalar.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { bell } from '../filter.js';

/** Pixels with no padding between rows, either in the workspace or in a surface. */
export interface Picture {
  readonly address: number;
  readonly width: number;
  readonly height: number;
}

const WEIGHT_ONE = 32_767;
const MAX_TAPS = 10;

const weights = new Float64Array(MAX_TAPS);

/** The work memory that `resample` needs, if neither picture is larger than this. */
export function filterWorkBytes(width: number, height: number): number {
  return (width + height) * (MAX_TAPS + 1) * 2 + width * 16 + 64;
}

/**
 * Writes the weights that resample `side` pixels to `count`, and returns the number of taps in each
 * entry. Samples are clamped to the edge.
 */
function writeTable(table: number, count: number, side: number, bellRadius: number): number {
  const { shorts } = views();
  const ratio = side / count;
  const radius = bellRadius ? bellRadius - 0.5 : ratio / 2;
  const span = ratio === 1 && radius === 0.5 ? 1 : Math.ceil(2 * radius) + 1;
  const taps = Math.min(span, side);
  for (let index = 0, at = table >>> 1; index < count; index++) {
    const centre = (index + 0.5) * ratio;
    const start = Math.floor(centre - radius);
    const first = clamp(start, 0, side - taps);
    let total = 0;
    weights.fill(0);
    for (let pixel = start; pixel < start + span; pixel++) {
      const weight =
        bellRadius > 0
          ? bell((pixel + 0.5 - centre) / bellRadius)
          : Math.max(0, Math.min(pixel + 1, centre + radius) - Math.max(pixel, centre - radius));
      weights[clamp(pixel, 0, side - 1) - first] += weight;
      total += weight;
    }
    shorts[at++] = first;
    for (let tap = 0, sum = 0, written = 0; tap < taps; tap++) {
      sum += weights[tap];
      shorts[at] = Math.round((WEIGHT_ONE * sum) / total) - written;
      written += shorts[at++];
    }
  }
  return taps;
}

/** `bellRadii` holds the radius for each axis, in source pixels, or 0 for a box filter. */
export function resample(
  dest: Picture,
  source: Picture,
  work: number,
  bellRadii: readonly number[],
  inLinearLight: boolean,
): void {
  const { address, width, height } = dest;
  // A small picture is only widened for the feed, which `crtStretch` does three times as fast.
  if (width > source.width && height === source.height) {
    kernels().crtStretch(address, width, source.address, source.width, height, 0, work);
    return;
  }
  const columns = work + source.width * 16 + 64;
  const columnTaps = writeTable(columns, dest.width, source.width, bellRadii[0]);
  const rows = columns + dest.width * (columnTaps + 1) * 2;
  const rowTaps = writeTable(rows, dest.height, source.height, bellRadii[1]);
  kernels().crtFilter(
    address,
    width,
    height,
    source.address,
    source.width,
    columns,
    columnTaps,
    rows,
    rowTaps,
    work,
    inLinearLight,
  );
}

export function quarter({ address, width, height }: Picture, source: Picture): void {
  kernels().crtQuarter(address, width, height, source.address, source.width, source.height);
}
