// Shrinks, blurs and stretches, through tables of weights.
import { clamp } from '../../../core/math/scalar.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { bell } from '../filter.js';

/** Packed pixels in the workspace, or a surface. */
export interface Picture {
  readonly address: number;
  readonly width: number;
  readonly height: number;
}

/** A mean of what a pixel covers; a bilinear sample; or a bell that reaches so many source pixels. */
export type Weighting = 'area' | 'linear' | number;

const WHOLE = 32_767;
const MAX_TAPS = 10;

const weights = new Float64Array(MAX_TAPS);

/** For a `dest` and a source of at most these sides. */
export function filterWorkBytes(width: number, height: number): number {
  return (width + height) * (MAX_TAPS + 1) * 2 + width * 16 + 64;
}

/** Gives the taps of each entry. Beyond an edge, the edge repeats. */
function writeTable(table: number, count: number, side: number, weighting: Weighting): number {
  const { shorts } = views();
  const ratio = side / count;
  const reach = weighting === 'area' ? ratio / 2 : weighting === 'linear' ? 0.5 : weighting - 0.5;
  const span = ratio === 1 && reach === 0.5 ? 1 : Math.ceil(2 * reach) + 1;
  const taps = Math.min(span, side);
  for (let index = 0, at = table >>> 1; index < count; index++) {
    const centre = (index + 0.5) * ratio;
    const start = Math.floor(centre - reach);
    const first = clamp(start, 0, side - taps);
    let total = 0;
    weights.fill(0);
    for (let pixel = start; pixel < start + span; pixel++) {
      const weight =
        typeof weighting === 'number'
          ? bell((pixel + 0.5 - centre) / weighting)
          : Math.max(0, Math.min(pixel + 1, centre + reach) - Math.max(pixel, centre - reach));
      weights[clamp(pixel, 0, side - 1) - first] += weight;
      total += weight;
    }
    shorts[at++] = first;
    for (let tap = 0, sum = 0, given = 0; tap < taps; tap++) {
      sum += weights[tap];
      shorts[at] = Math.round((WHOLE * sum) / total) - given;
      given += shorts[at++];
    }
  }
  return taps;
}

export function filter(
  dest: Picture,
  source: Picture,
  work: number,
  across: Weighting,
  down: Weighting,
  isLinear: boolean,
): void {
  const columns = work + source.width * 16 + 64;
  const columnTaps = writeTable(columns, dest.width, source.width, across);
  const rows = columns + dest.width * (columnTaps + 1) * 2;
  const rowTaps = writeTable(rows, dest.height, source.height, down);
  const { address, width, height } = dest;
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
    isLinear,
  );
}
