import { BitmapData, Crt, drawCrt } from '../../src/index.js';
import { storedBytes } from '../support/pictures.js';

/** One frame of the effect: straight `data`, and the premultiplied bytes as `stored`. */
export function render(pixels, options, seconds = 0, width = pixels.width, height = pixels.height) {
  const source = BitmapData.fromPixels(pixels);
  const target = new BitmapData(width, height);
  drawCrt(target, source, new Crt(options), seconds);
  const frame = { ...target.toPixels(), stored: storedBytes(target) };
  source.dispose();
  target.dispose();
  return frame;
}
