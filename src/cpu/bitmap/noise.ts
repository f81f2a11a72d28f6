// Flash's random number generator, and `BitmapData.noise`, which fills a bitmap from it.
import { storedFromChannels } from '../../core/math/color.js';
import { clamp } from '../../core/math/scalar.js';
import { toInteger } from './clip.js';
import { BitmapDataChannel } from './copy.js';
import { type Surface, wordsOf } from './surface.js';

const MODULUS = 2 ** 31 - 1;

/** The "minimal standard" Lehmer random number generator of Park and Miller. */
export class LehmerRandom {
  #state = 1;

  seed(randomSeed: number): void {
    const seed = randomSeed | 0;
    this.#state = seed > 0 ? seed : 1 - seed;
  }

  /** Advances the generator, and returns an integer from 0 to `count` - 1. */
  nextInt(count: number): number {
    const product = this.#state * 16807;
    // This line computes `product % MODULUS`, because `%` on doubles is a slow library call. The
    // result is exact, since the product is below 2^53.
    this.#state = product - Math.floor(product / MODULUS) * MODULUS;
    return (this.#state | 0) % count;
  }
}

const generator = new LehmerRandom();

export function noise(
  surface: Surface,
  seed: number,
  low: number,
  high: number,
  channels: number,
  isGray: boolean,
): void {
  const minLevel = clamp(toInteger(low), 0, 255);
  const levelCount = clamp(toInteger(high), minLevel, 255) - minLevel + 1;
  const randomLevel = (channel: number): number =>
    channels & channel ? minLevel + generator.nextInt(levelCount) : 0;
  const hasAlpha = surface.transparent && channels & BitmapDataChannel.ALPHA;
  const words = wordsOf(surface);
  generator.seed(seed);
  for (let i = 0; i < words.length; i++) {
    const red = isGray
      ? minLevel + generator.nextInt(levelCount)
      : randomLevel(BitmapDataChannel.RED);
    const green = isGray ? red : randomLevel(BitmapDataChannel.GREEN);
    const blue = isGray ? red : randomLevel(BitmapDataChannel.BLUE);
    words[i] = storedFromChannels(
      red,
      green,
      blue,
      hasAlpha ? randomLevel(BitmapDataChannel.ALPHA) : 255,
    );
  }
}
