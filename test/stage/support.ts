import { BitmapData } from '../../src/index.js';

export const RED = 0xffff0000;
export const GREEN = 0xff00ff00;
export const BLUE = 0xff0000ff;
export const BLACK = 0xff000000;

export const solid = (width, height, color) => new BitmapData(width, height, true, color);

/** A display object on a clear bitmap. */
export function drawn(object, width, height, matrix) {
  const target = solid(width, height, 0);
  object.drawTo(target, matrix);
  return target;
}

export function alphasOf(bitmap) {
  return bitmap.toPixels().data.filter((_, i) => i % 4 === 3);
}

/** The alphas along one row. */
export function alphaRow(bitmap, y = 0) {
  return Array.from({ length: bitmap.width }, (_, x) => bitmap.getPixel32(x, y) >>> 24);
}
