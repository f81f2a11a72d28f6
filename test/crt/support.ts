import { hash } from '../../src/core/math/random.js';
import { CRT_OPTIONS } from '../../src/effects/crt/options.js';
import { findBurst } from '../../src/effects/crt/timing.js';
import { BitmapData, Crt, drawCrt } from '../../src/index.js';
import { paint, storedBytes } from '../support/pictures.js';
import { pixelAt } from '../support/twins.js';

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

export const PRESETS = CRT_OPTIONS.preset.choices;

/** The moment in a preset's first interval at which its burst is strongest. */
export function peakOfBurst(options) {
  const crt = new Crt(options);
  const burst = {};
  const levels = Array.from({ length: Math.floor(crt.options.burstInterval * 60) }, (_, k) => {
    findBurst(burst, crt.options, k / 60);
    return burst.level;
  });
  return levels.indexOf(Math.max(...levels)) / 60;
}

export const solid = (width, height, color) => paint(width, height, () => color);

/** Opaque pixel art: a sky, a sun, hills, and outlined bricks of random colours. */
export function scene(width, height) {
  return paint(width, height, (x, y) => {
    if (y > height * 0.7) {
      const bits = hash(1, (x + (y & 4)) >> 3, y >> 2);
      const isMortar = y % 4 === 0 || (x + (y & 4)) % 8 === 0;
      return isMortar
        ? [20, 10, 30, 255]
        : [128 + (bits & 127), (bits >> 8) & 255, (bits >> 16) & 127, 255];
    }
    if (y > height * 0.45 + Math.abs((x % 40) - 24) / 2) return [40, 160, 70, 255];
    if ((x - width * 0.7) ** 2 + (y - height * 0.22) ** 2 < (height / 8) ** 2)
      return [255, 250, 220, 255];
    return [20 + (300 * y) / height, 20, 90, 255];
  });
}

export const pixelOf = ({ width, data }, x, y) => pixelAt(data, (y * width + x) * 4);

/** Options that do nothing, for a test to turn on one at a time. */
export const NOTHING = {
  preset: 'classic',
  flicker: 0,
  scaleX: [1, 1, 1],
  scaleY: [1, 1, 1],
  swayX: [0, 0, 0],
  swayY: [0, 0, 0],
};
