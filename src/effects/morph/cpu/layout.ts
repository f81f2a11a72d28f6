// The block of memory that the morph's kernels work in, by byte offset. The kernels' side of it is
// kernels/morph/layout.ts.
import { WAVES } from '../flight.js';

/** Particles pass through the kernels this many at a time, which keeps them in the cache. */
export const BATCH = 2048;

/** The fields of the kernels' `View`, each a double. */
export const VIEW_FIELDS = 32;
export const WAVE_WORDS = 8;
export const WAVE_TABLE = VIEW_FIELDS * 8;
export const HEADER_BYTES = WAVE_TABLE + WAVES * WAVE_WORDS * 4;

/** The arrays of a batch follow the header in this order, each in a column of `BATCH` words. */
export const COLUMNS = ['xs', 'ys', 'fromColors', 'toColors', 'arcs', 'waves'] as const;
/** Then come the x, y and colour that placing gives. */
const RESULT_COLUMNS = 3;
export const WORK_BYTES = HEADER_BYTES + (COLUMNS.length + RESULT_COLUMNS) * BATCH * 4;

export function columnOffset(column: number): number {
  return HEADER_BYTES + column * BATCH * 4;
}
