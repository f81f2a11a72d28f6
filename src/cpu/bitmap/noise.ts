// Flash's random number generator, and `BitmapData.noise`, which fills a bitmap from it.
import { clamp } from '../../core/math/scalar.js';
import { NOISE_STREAMS } from '../../generated/kernels/noise-layout.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { toInteger } from './clip.js';
import { BitmapDataChannel } from './copy.js';
import { reserveStrip } from './strip.js';
import type { Surface } from './surface.js';

const MODULUS = 2 ** 31 - 1;

/** The "minimal standard" Lehmer random number generator of Park and Miller. */
export class LehmerRandom {
  #state = 1;

  seed(randomSeed: number): void {
    const seed = randomSeed | 0;
    this.#state = seed > 0 ? seed : 1 - seed;
  }

  /** Advances the generator, and returns its new state. */
  next(): number {
    const product = this.#state * 16807;
    // This line computes `product % MODULUS`, because `%` on doubles is a slow library call. The
    // result is exact, since the product is below 2^53.
    this.#state = product - Math.floor(product / MODULUS) * MODULUS;
    return this.#state | 0;
  }
}

const generator = new LehmerRandom();

/** The channels that a kind of noise fills, in the order in which Flash computes them. */
export interface NoiseChannels {
  /** For each channel, the factor that moves a level into its bytes of a stored pixel. */
  readonly multipliers: number[];
  /** The stored pixel that the channels are added to. It is opaque unless alpha is a channel. */
  readonly base: number;
}

export function noiseChannels(surface: Surface, channels: number, isGray: boolean): NoiseChannels {
  const colors = isGray ? [0x010101] : [1, 1 << 8, 1 << 16].filter((_, i) => channels & (1 << i));
  return surface.transparent && channels & BitmapDataChannel.ALPHA
    ? { multipliers: [...colors, 1 << 24], base: 0 }
    : { multipliers: colors, base: 255 << 24 };
}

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
  const { multipliers, base } = noiseChannels(surface, channels, isGray);
  const channelCount = multipliers.length;
  const drawCount = NOISE_STREAMS * channelCount;
  const states = reserveStrip();
  const { ints } = views();
  generator.seed(seed);
  for (let pixel = 0; pixel < NOISE_STREAMS; pixel++) {
    for (let channel = 0; channel < channelCount; channel++)
      ints[(states >>> 2) + channel * NOISE_STREAMS + pixel] = generator.next();
  }
  ints.set(multipliers, (states >>> 2) + drawCount);
  // From a state of 1, the generator's state is the factor that skips all its steps so far.
  generator.seed(1);
  let jump = 1;
  for (let draw = 0; draw < drawCount; draw++) jump = generator.next();
  kernels().noise(
    surface.address,
    surface.width * surface.height,
    states,
    states + drawCount * 4,
    channelCount,
    jump,
    minLevel,
    levelCount,
    base,
  );
}
