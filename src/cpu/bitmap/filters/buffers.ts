// Moves pixels between bitmaps and the temporary buffers that the filters work in.
import { setBox } from '../../../core/math/box.js';
import { kernels } from '../../wasm/kernels.js';
import { clipToSurface, createTransfer, runTransfer, type Transfer } from '../clip.js';
import { reserveStrip, rowsPerStrip } from '../strip.js';
import { addressOf, type Surface, strideOf } from '../surface.js';

const transfer = createTransfer();

/**
 * Fills a buffer with the source's pixels from (`left`, `top`) on, and with the pixel `outside`
 * where the source has none. `read` is the kernel that copies or converts the pixels.
 */
export function readArea(
  buffer: Surface,
  source: Surface,
  left: number,
  top: number,
  outside = 0,
  read = kernels().copy,
): void {
  const { address, width, height } = buffer;
  if (left < 0 || top < 0 || left + width > source.width || top + height > source.height)
    kernels().fill(address, strideOf(buffer), width, height, outside);
  setBox(transfer, left, top, left + width, top + height);
  transfer.dx = 0 - left;
  transfer.dy = 0 - top;
  if (clipToSurface(transfer, source, 0, 0)) runTransfer(read, buffer, source, transfer);
}

/**
 * Returns the kernel that writes a filter's result. The result replaces the destination's pixels,
 * except that it is blended over an opaque destination, which must stay opaque.
 */
export function writeKernel(dest: Surface) {
  return dest.transparent ? kernels().copy : kernels().blendNormal;
}

/**
 * Writes `output` a few rows at a time, from the top. `render` fills `strip` with the rows that
 * start at `top`, in the source's coordinates. It may write 3 pixels past the strip's end.
 */
export function writeStrips(
  dest: Surface,
  output: Transfer,
  render: (strip: Surface, top: number) => void,
): void {
  const { left, top, right, bottom, dx, dy } = output;
  const width = right - left;
  const strip = { address: reserveStrip(), width, height: 0, transparent: true };
  const write = writeKernel(dest);
  for (let y = top; y < bottom; y += strip.height) {
    strip.height = Math.min(rowsPerStrip(width), bottom - y);
    render(strip, y);
    const address = addressOf(dest, left + dx, y + dy);
    write(address, strideOf(dest), strip.address, strideOf(strip), width, strip.height);
  }
}
