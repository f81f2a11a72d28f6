// BlurFilter. The pixels that can affect the result are copied out, blurred to and fro between two
// buffers, and written back, so the source may be the destination.
import { type Box, clipBox, createBox, setBox } from '../../core/math/box.js';
import { allocate, free } from '../wasm/heap.js';
import { kernels } from '../wasm/kernels.js';
import { clipToSurface, createTransfer, runTransfer, type Transfer } from './clip.js';
import type { BlurFilter } from './filters.js';
import { type Surface, strideOf } from './surface.js';

/** Room for the pixels that the widest box reads on both sides of a row. */
const MARGIN_BYTES = 2 * 128 * 4;

/** What is blurred, in the source's coordinates. */
const work = createBox();
const move = createTransfer();

function radiusOf(size: number): number {
  return Math.max(0, (size - 1) / 2);
}

/** Grows a box by as far as a blur spreads. An empty box has nothing to spread. */
export function growByBlur(box: Box, { blurX, blurY, quality }: BlurFilter): void {
  if (box.right <= box.left || box.bottom <= box.top) return;
  const x = Math.ceil(radiusOf(blurX)) * quality;
  const y = Math.ceil(radiusOf(blurY)) * quality;
  setBox(box, box.left - x, box.top - y, box.right + x, box.bottom + y);
}

/** Sets `work` to what lies within reach of the output, as far as the bitmaps go. */
function findWork(dest: Surface, source: Surface, output: Transfer, filter: BlurFilter): void {
  const { left, top, right, bottom, dx, dy } = output;
  growByBlur(setBox(work, left, top, right, bottom), filter);
  if (!source.transparent) {
    clipBox(work, 0, 0, source.width, source.height);
    return;
  }
  const lastX = Math.max(source.width, dest.width - dx);
  const lastY = Math.max(source.height, dest.height - dy);
  clipBox(work, Math.min(0, 0 - dx), Math.min(0, 0 - dy), lastX, lastY);
}

/** Blurs `from` into `to` along one axis. */
function runPass(
  isAcross: boolean,
  size: number,
  to: Surface,
  from: Surface,
  scratch: number,
): void {
  const radius = radiusOf(size);
  const whole = Math.floor(radius);
  // Flash weighs a fraction of a pixel in as many steps as keep the total weight within 128.
  let steps = 1;
  while (steps * 2 * size <= 128) steps *= 2;
  const outer = Math.floor((radius - whole) * steps);
  const kernel = isAcross ? kernels().boxBlurAcross : kernels().boxBlurDown;
  const width = work.right - work.left;
  kernel(
    to.address,
    from.address,
    strideOf(to),
    width,
    to.height,
    scratch,
    whole,
    steps,
    outer,
    !from.transparent,
  );
}

/** Blurs the first buffer, and returns the one that holds the result. */
function runPasses(first: Surface, second: Surface, scratch: number, filter: BlurFilter): Surface {
  let current = first;
  for (let pass = 0; pass < filter.quality * 2; pass++) {
    const isAcross = pass % 2 === 0;
    const size = isAcross ? filter.blurX : filter.blurY;
    if (size <= 1) continue;
    const next = current === first ? second : first;
    runPass(isAcross, size, next, current, scratch);
    current = next;
  }
  return current;
}

function readWork(buffer: Surface, source: Surface): void {
  if (source.transparent)
    kernels().fill(buffer.address, strideOf(buffer), buffer.width, buffer.height, 0);
  setBox(move, work.left, work.top, work.right, work.bottom);
  move.dx = 0 - work.left;
  move.dy = 0 - work.top;
  if (clipToSurface(move, source, 0, 0)) runTransfer(kernels().copy, buffer, source, move);
}

function writeOutput(dest: Surface, buffer: Surface, output: Transfer): void {
  const { left, top } = work;
  setBox(move, output.left - left, output.top - top, output.right - left, output.bottom - top);
  move.dx = output.dx + left;
  move.dy = output.dy + top;
  const blends = buffer.transparent && !dest.transparent;
  runTransfer(blends ? kernels().blendNormal : kernels().copy, dest, buffer, move);
}

/**
 * Blurs the area of `output`, which is not yet clipped, and as far around it as the blur spreads.
 * A transparent source is clear beyond its edges; an opaque one repeats them, and ends there.
 */
export function blur(dest: Surface, source: Surface, output: Transfer, filter: BlurFilter): void {
  if (!clipToSurface(output, source, 0, 0)) return;
  growByBlur(output, filter);
  const { transparent } = source;
  if (!transparent) clipToSurface(output, source, 0, 0);
  if (!clipToSurface(output, dest, output.dx, output.dy)) return;
  findWork(dest, source, output, filter);

  const width = Math.ceil((work.right - work.left) / 4) * 4;
  const height = work.bottom - work.top;
  const bytes = width * height * 4;
  const block = allocate(2 * bytes + 3 * width * 4 + MARGIN_BYTES);
  const first = { address: block.address, width, height, transparent };
  const second = { address: block.address + bytes, width, height, transparent };
  readWork(first, source);
  writeOutput(dest, runPasses(first, second, second.address + bytes, filter), output);
  free(block);
}
