// Connects images to Node's `Buffer`.
import { wrapPixels } from '../bake/raster.js';
import type { Pixels } from '../core/math/pixels.js';

export function bytesOf({ data }: Pixels): Buffer {
  return Buffer.from(data.buffer, data.byteOffset, data.length);
}

/** Copies an image. Reuses the memory of `spare` if that has the same length. */
export function clonePixels({ width, height, data }: Pixels, spare?: Pixels): Pixels {
  const { byteLength } = data;
  const bytes =
    spare?.data.length === byteLength ? bytesOf(spare) : Buffer.allocUnsafeSlow(byteLength);
  bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  return wrapPixels({ width, height }, bytes);
}
