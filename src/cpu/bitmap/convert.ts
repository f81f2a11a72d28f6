// Converts between a surface's premultiplied pixels and the caller's straight RGBA bytes.
import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { reserveStrip, rowsPerStrip } from './strip.js';
import { addressOf, type Surface, strideOf } from './surface.js';

/** Replaces a surface's pixels with those of an image of the same size. */
export function importPixels(surface: Surface, pixels: Pixels): void {
  const { address, width, height } = surface;
  views().bytes.set(pixels.data, address);
  kernels().premultiply(address, width * 4, address, width * 4, width, height);
}

export function exportPixels(surface: Surface, out: Pixels): void {
  const { width, height } = surface;
  checkPixels('out', out);
  if (out.width !== width || out.height !== height) {
    throw new RangeError(
      `out must be ${width}×${height}, as the bitmap is, but is ${out.width}×${out.height}.`,
    );
  }
  const stride = strideOf(surface);
  const strip = reserveStrip();
  const { bytes } = views();
  if (!surface.transparent) {
    out.data.set(bytes.subarray(surface.address, surface.address + stride * height));
    return;
  }
  const stripHeight = rowsPerStrip(width);
  const wholeStrip = bytes.subarray(strip, strip + stripHeight * stride);
  for (let y = 0; y < height; y += stripHeight) {
    const rows = Math.min(stripHeight, height - y);
    kernels().unpremultiply(strip, stride, addressOf(surface, 0, y), stride, width, rows);
    out.data.set(
      rows === stripHeight ? wholeStrip : wholeStrip.subarray(0, rows * stride),
      y * stride,
    );
  }
}
