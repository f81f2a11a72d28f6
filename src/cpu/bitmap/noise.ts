// Flash's random number generator, and the white noise that it draws.
import { storedFromChannels } from '../../core/math/color.js';
import { clamp } from '../../core/math/scalar.js';
import { wholePixels } from './clip.js';
import { BitmapDataChannel } from './copy.js';
import { type Surface, wordsOf } from './surface.js';

const MODULUS = 2 ** 31 - 1;

/** The "minimal standard" generator of Park and Miller. */
export class Lehmer {
  #state = 1;

  seed(randomSeed: number): void {
    const seed = randomSeed | 0;
    this.#state = seed > 0 ? seed : 1 - seed;
  }

  /** Steps, and gives the state modulo `count`. */
  below(count: number): number {
    const product = this.#state * 16807;
    // The remainder of a double is a slow library call; this is exact below 2^53.
    this.#state = product - Math.floor(product / MODULUS) * MODULUS;
    return (this.#state | 0) % count;
  }
}

const generator = new Lehmer();

export function noise(
  surface: Surface,
  seed: number,
  low: number,
  high: number,
  channels: number,
  isGray: boolean,
): void {
  const least = clamp(wholePixels(low), 0, 255);
  const levels = clamp(wholePixels(high), least, 255) - least + 1;
  const level = (channel: number): number =>
    channels & channel ? least + generator.below(levels) : 0;
  const hasAlpha = surface.transparent && channels & BitmapDataChannel.ALPHA;
  const words = wordsOf(surface);
  generator.seed(seed);
  for (let i = 0; i < words.length; i++) {
    const red = isGray ? least + generator.below(levels) : level(BitmapDataChannel.RED);
    const green = isGray ? red : level(BitmapDataChannel.GREEN);
    const blue = isGray ? red : level(BitmapDataChannel.BLUE);
    words[i] = storedFromChannels(
      red,
      green,
      blue,
      hasAlpha ? level(BitmapDataChannel.ALPHA) : 255,
    );
  }
}
