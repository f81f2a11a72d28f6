// The loop that all per-pixel kernels share. A kernel supplies an operation: a class whose `apply`
// maps four source pixels and four destination pixels to four results. The build inlines `apply`,
// so each operation compiles to its own loop.

const OPERATION_FIELDS = memory.data(512, 16);

export interface PixelOperation {
  apply(source: v128, dest: v128): v128;
}

/**
 * Returns an operation without allocating one. All operations share one static block for their
 * fields, so a kernel must set every field that it uses, each time it is called.
 */
export function sharedOperation<Operation>(): Operation {
  return changetype<Operation>(OPERATION_FIELDS);
}

/**
 * Returns whether `dest` starts after `source` by less than `bytes`. Processing that many bytes at
 * once would then read source pixels that a pixel-by-pixel loop would already have overwritten.
 */
export function readsOwnOutput(dest: usize, source: usize, bytes: usize): bool {
  return dest - source - 1 < bytes - 1;
}

/** Applies an operation to a row, starting at the byte offset `at`. */
export function mapRow<Operation extends PixelOperation>(
  op: Operation,
  dest: usize,
  source: usize,
  at: usize,
  rowBytes: usize,
): void {
  const vectorBytes: usize = readsOwnOutput(dest, source, 16) ? 0 : rowBytes & ~15;
  // Every hot loop is a do…while inside an `if`, because Node 20 hoists no invariants out of a
  // `for` loop.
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
 * Applies an operation to a rectangle of at least one pixel. Strides are in bytes. If the source
 * and the destination overlap, the result is the same as processing one pixel at a time in row
 * order.
 */
export function mapPixels<Operation extends PixelOperation>(
  op: Operation,
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  do {
    mapRow(op, dest, source, 0, (width as usize) << 2);
    dest += destStride;
    source += sourceStride;
  } while (--height > 0);
}

const PREFETCH_SINK = memory.data(4, 4);

/**
 * Loads a narrow rectangle into the CPU cache, by reading one pixel from each cache line. The rows
 * are too short for the CPU's own prefetcher, and this way their cache misses overlap in time.
 */
export function prefetchRows(row: usize, stride: usize, width: i32, height: i32): void {
  const last = ((width - 1) as usize) << 2;
  let seen: u32 = 0;
  do {
    for (let at: usize = 0; at < last; at += 64) seen |= load<u32>(row + at);
    seen |= load<u32>(row + last);
    row += stride;
  } while (--height > 0);
  // Storing the result stops the compiler from removing the reads.
  store<u32>(PREFETCH_SINK, seen);
}
