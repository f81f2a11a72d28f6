// Implements `BlurFilter`. The source pixels that can affect the result are copied into a buffer,
// blurred in passes that ping-pong between two buffers, and written to the destination. Because the
// source is copied first, it may be the same surface as the destination.
import { type Box, clipBox, createBox, setBox } from '../../core/math/box.js';
import { allocate, free } from '../wasm/heap.js';
import { kernels } from '../wasm/kernels.js';
import { clipToSurface, createTransfer, runTransfer, type Transfer } from './clip.js';
import type { BlurFilter } from './filters.js';
import { type Surface, strideOf } from './surface.js';

/** Scratch space for the pixels that the widest blur reads past both ends of a row. */
const MARGIN_BYTES = 2 * 128 * 4;

/** The area that is copied into the buffers and blurred, in the source's coordinates. */
const workArea = createBox();
const bufferTransfer = createTransfer();

function radiusOf(size: number): number {
  return Math.max(0, (size - 1) / 2);
}

/** Grows a box by the distance that a blur spreads. An empty box stays empty. */
export function growByBlur(box: Box, { blurX, blurY, quality }: BlurFilter): void {
  if (box.right <= box.left || box.bottom <= box.top) return;
  const x = Math.ceil(radiusOf(blurX)) * quality;
  const y = Math.ceil(radiusOf(blurY)) * quality;
  setBox(box, box.left - x, box.top - y, box.right + x, box.bottom + y);
}

/**
 * Sets `workArea` to the output area plus the pixels around it that can affect the result. The area
 * is clipped to an opaque source, or to the bounding box of a transparent source and the
 * destination.
 */
function computeWorkArea(
  dest: Surface,
  source: Surface,
  output: Transfer,
  filter: BlurFilter,
): void {
  const { left, top, right, bottom, dx, dy } = output;
  growByBlur(setBox(workArea, left, top, right, bottom), filter);
  if (!source.transparent) {
    clipBox(workArea, 0, 0, source.width, source.height);
    return;
  }
  const lastX = Math.max(source.width, dest.width - dx);
  const lastY = Math.max(source.height, dest.height - dy);
  clipBox(workArea, Math.min(0, 0 - dx), Math.min(0, 0 - dy), lastX, lastY);
}

/** Blurs `from` into `to` along one axis. */
function runPass(
  isHorizontal: boolean,
  size: number,
  to: Surface,
  from: Surface,
  scratch: number,
): void {
  const radius = radiusOf(size);
  const wholeRadius = Math.floor(radius);
  // Flash rounds the weight of the partly covered outer pixels down to a multiple of 1 / `steps`,
  // where `steps` is the largest power of two that keeps the total weight within 128.
  let steps = 1;
  while (steps * 2 * size <= 128) steps *= 2;
  const outerWeight = Math.floor((radius - wholeRadius) * steps);
  const kernel = isHorizontal ? kernels().boxBlurAcross : kernels().boxBlurDown;
  const width = workArea.right - workArea.left;
  kernel(
    to.address,
    from.address,
    strideOf(to),
    width,
    to.height,
    scratch,
    wholeRadius,
    steps,
    outerWeight,
    !from.transparent,
  );
}

/** Runs every pass, starting from the pixels in `first`. Returns the buffer with the result. */
function runPasses(first: Surface, second: Surface, scratch: number, filter: BlurFilter): Surface {
  let current = first;
  for (let pass = 0; pass < filter.quality * 2; pass++) {
    const isHorizontal = pass % 2 === 0;
    const size = isHorizontal ? filter.blurX : filter.blurY;
    if (size <= 1) continue;
    const next = current === first ? second : first;
    runPass(isHorizontal, size, next, current, scratch);
    current = next;
  }
  return current;
}

function readWorkArea(buffer: Surface, source: Surface): void {
  if (source.transparent)
    kernels().fill(buffer.address, strideOf(buffer), buffer.width, buffer.height, 0);
  setBox(bufferTransfer, workArea.left, workArea.top, workArea.right, workArea.bottom);
  bufferTransfer.dx = 0 - workArea.left;
  bufferTransfer.dy = 0 - workArea.top;
  if (clipToSurface(bufferTransfer, source, 0, 0))
    runTransfer(kernels().copy, buffer, source, bufferTransfer);
}

function writeOutput(dest: Surface, buffer: Surface, output: Transfer): void {
  const { left, top } = workArea;
  setBox(
    bufferTransfer,
    output.left - left,
    output.top - top,
    output.right - left,
    output.bottom - top,
  );
  bufferTransfer.dx = output.dx + left;
  bufferTransfer.dy = output.dy + top;
  const blends = buffer.transparent && !dest.transparent;
  runTransfer(blends ? kernels().blendNormal : kernels().copy, dest, buffer, bufferTransfer);
}

/**
 * Blurs the area of `output` and the margin around it that the blur spreads into. `output` arrives
 * unclipped, and is modified. A transparent source counts as transparent black beyond its edges. An
 * opaque source repeats its edge pixels, and the blur does not spread past them.
 */
export function blur(dest: Surface, source: Surface, output: Transfer, filter: BlurFilter): void {
  if (!clipToSurface(output, source, 0, 0)) return;
  growByBlur(output, filter);
  const { transparent } = source;
  if (!transparent) clipToSurface(output, source, 0, 0);
  if (!clipToSurface(output, dest, output.dx, output.dy)) return;
  computeWorkArea(dest, source, output, filter);

  // The kernels need each row to be a whole number of four-pixel vectors.
  const width = Math.ceil((workArea.right - workArea.left) / 4) * 4;
  const height = workArea.bottom - workArea.top;
  const bytes = width * height * 4;
  const block = allocate(2 * bytes + 3 * width * 4 + MARGIN_BYTES);
  const first = { address: block.address, width, height, transparent };
  const second = { address: block.address + bytes, width, height, transparent };
  readWorkArea(first, source);
  writeOutput(dest, runPasses(first, second, second.address + bytes, filter), output);
  free(block);
}
