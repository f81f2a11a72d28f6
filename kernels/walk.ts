// The one loop behind every kernel that works a pixel at a time. An operation is a class whose
// `apply` maps four source and four destination pixels to four results. The build inlines it, so
// each operation gets a loop of its own.

const OPERATION_FIELDS = memory.data(512, 16);

export interface PixelOperation {
  apply(source: v128, dest: v128): v128;
}

/** An operation whose fields lie in a fixed block. Set them all: nothing is kept between calls. */
export function operation<Operation>(): Operation {
  return changetype<Operation>(OPERATION_FIELDS);
}

/** Whether a step of `bytes` would read source pixels that it should have written first. */
export function readsOwnOutput(dest: usize, source: usize, bytes: usize): bool {
  return dest - source - 1 < bytes - 1;
}

/** Applies an operation to a row, from byte `at` on. */
export function walkRow<Operation extends PixelOperation>(
  op: Operation,
  dest: usize,
  source: usize,
  at: usize,
  rowBytes: usize,
): void {
  const vectorBytes: usize = readsOwnOutput(dest, source, 16) ? 0 : rowBytes & ~15;
  // Guarded do…while, here and in every hot loop: Node 20 hoists nothing out of a `for` loop.
  if (at < vectorBytes) {
    do {
      v128.store(dest + at, op.apply(v128.load(source + at), v128.load(dest + at)));
      at += 16;
    } while (at < vectorBytes);
  }
  for (; at < rowBytes; at += 4) {
    const result = op.apply(v128.load32_splat(source + at), v128.load32_splat(dest + at));
    v128.store32_lane(dest + at, result, 0);
  }
}

/**
 * Applies an operation over a rectangle of at least one pixel. Strides are in bytes. Where source
 * and destination overlap, the result is that of going one pixel at a time in row order.
 */
export function walk<Operation extends PixelOperation>(
  op: Operation,
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  do {
    walkRow(op, dest, source, 0, (width as usize) << 2);
    dest += destStride;
    source += sourceStride;
  } while (--height > 0);
}

const TOUCHED = memory.data(4, 4);

/**
 * Reads a pixel from each cache line of a narrow rectangle. Its rows are too short for the processor
 * to prefetch, and this way they are fetched together, not one after another.
 */
export function touchRows(row: usize, stride: usize, width: i32, height: i32): void {
  const last = ((width - 1) as usize) << 2;
  let seen: u32 = 0;
  do {
    for (let at: usize = 0; at < last; at += 64) seen |= load<u32>(row + at);
    seen |= load<u32>(row + last);
    row += stride;
  } while (--height > 0);
  // Stored, so that no compiler drops the reads.
  store<u32>(TOUCHED, seen);
}
