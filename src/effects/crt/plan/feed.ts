// Plans the feed: the cable or tape that carries the picture to the tube. NTSC carries luma (Y) as
// one signal, and chroma (I and Q) modulated on a subcarrier. Every artefact of a cable comes from
// the filters that separate the two again. Tape adds timing errors.
import { random } from '../../../core/math/random.js';
import { cosTurns, sinTurns } from '../../../core/math/scalar.js';
import { bell } from '../filter.js';
import { type CrtFrame, FEED_SAMPLES, FEED_TAPS, FIRST_FEED_TAP } from '../frame.js';
import type { ResolvedCrtOptions as Options } from '../options.js';
import { type Burst, cyclesAt, tickAt } from '../timing.js';

/** The sample rate: four times the frequency of NTSC's colour subcarrier. */
const SAMPLE_MHZ = (4 * 315) / 88;
const TRACKING_STREAM = 10;

interface FeedResponse {
  /** The cutoff frequencies, at which half of the power passes. */
  lumaMhz: number;
  chromaMhz: number;
  /** How many samples chroma lags behind luma. */
  delay: number;
  /**
   * How much luma and chroma leak into each other. A bare wire would be 1, but a television's or
   * a recorder's comb filter halves the leak.
   */
  crosstalk: number;
  /** The half-width of the band around the subcarrier that is cut from luma, or 0 for no cut. */
  notchMhz: number;
}

const FEED_RESPONSES: Record<string, FeedResponse> = {
  svideo: { lumaMhz: 5, chromaMhz: 1.3, delay: 0, crosstalk: 0, notchMhz: 0 },
  composite: { lumaMhz: 6, chromaMhz: 0.75, delay: 0, crosstalk: 0.5, notchMhz: 0.6 },
  sp: { lumaMhz: 2.6, chromaMhz: 0.36, delay: 4, crosstalk: 0.5, notchMhz: 1.4 },
  lp: { lumaMhz: 1.9, chromaMhz: 0.3, delay: 5, crosstalk: 0.5, notchMhz: 1.8 },
  ep: { lumaMhz: 1.4, chromaMhz: 0.28, delay: 6, crosstalk: 0.5, notchMhz: 1.8 },
};

/** A FIR filter, which gives the weight of the sample `offset` samples to the right. */
type Filter = (offset: number) => number;

const OFFSETS = Array.from({ length: FEED_TAPS }, (_, tap) => FIRST_FEED_TAP + tap);

/** Evaluates a filter once for each tap, and scales the weights to add up to 1. */
function normalize(filter: Filter): Filter {
  const weights = OFFSETS.map(filter);
  const total = weights.reduce((sum, weight) => sum + weight);
  return (offset) => (weights[offset - FIRST_FEED_TAP] ?? 0) / total;
}

function convolve(first: Filter, second: Filter): Filter {
  return normalize((offset) =>
    OFFSETS.reduce((sum, at) => sum + first(at) * second(offset - at), 0),
  );
}

/**
 * A Gaussian low-pass filter with a cutoff of `mhz`. A Gaussian passes half of the power at 0.1325
 * cycles per standard deviation, and the radius of `bell` is three standard deviations.
 */
function lowPass(mhz: number, amount: number, delay = 0): Filter {
  const radius = Math.max(1, (amount * 3 * 0.1325 * SAMPLE_MHZ) / mhz);
  return normalize((offset) => bell((offset + delay) / radius));
}

/** Averages one cycle of the subcarrier, which removes the subcarrier and its second harmonic. */
const ONE_CYCLE: Filter = (offset) => [0.25, 0.25, 0.125][Math.abs(offset)] ?? 0;

/** A filter that passes everything except a band around the subcarrier. */
function notch(mhz: number): Filter {
  const band = convolve(ONE_CYCLE, lowPass(mhz, 1));
  return (offset) => +(offset === 0) - 2 * band(offset) * cosTurns(offset / 4);
}

/**
 * A video recorder's sharpening filter, which subtracts a blurred copy of the signal. The copy
 * lags, so an edge has a strong halo after it and a faint one before it.
 */
function sharpen(strength: number): Filter {
  const blurred = normalize((offset) => bell((offset + 2.5) / 8));
  return (offset) => +(offset === 0) * (1 + strength) - strength * blurred(offset);
}

function planFilters(
  out: CrtFrame,
  response: FeedResponse,
  ringing: number,
  saturation: number,
  amount: number,
): void {
  let luma = convolve(lowPass(response.lumaMhz, amount), sharpen(1.35 * amount * ringing));
  if (response.notchMhz > 0) luma = convolve(luma, notch(response.notchMhz));
  const chroma = convolve(lowPass(response.chromaMhz, amount, amount * response.delay), ONE_CYCLE);
  const used = OFFSETS.filter((offset) => Math.abs(luma(offset)) + chroma(offset) > 1e-6);
  out.firstTap = used[0];
  out.tapCount = used[used.length - 1] - used[0] + 1;
  for (let tap = 0; tap < FEED_TAPS; tap++) {
    const offset = out.firstTap + tap;
    const chromaWeight = 2 * (1 + amount * (saturation - 1)) * chroma(offset);
    // The carrier is rounded to -1, 0 or 1, so that every second chroma weight is exactly 0.
    const [cosine, sine] = [cosTurns, sinTurns].map((wave) => Math.round(wave(offset / 4)));
    out.taps.splice(4 * tap, 3, luma(offset), chromaWeight * cosine, chromaWeight * sine);
  }
}

/** Fills in the NTSC and tape fields of `out`. `amount` is the intensity of the effect. */
export function planFeed(
  out: CrtFrame,
  options: Options,
  seconds: number,
  amount: number,
  burst: Burst,
): void {
  const isTape = options.feed === 'vhs';
  const response = FEED_RESPONSES[isTape ? options.tapeSpeed : options.feed];
  const tapeAmount = isTape ? amount : 0;
  const ringing = isTape ? options.ringing : 0;
  const { saturation } = options;
  const cacheKey = `${options.feed} ${options.tapeSpeed} ${ringing} ${saturation} ${amount}`;
  if (cacheKey !== out.tapsCacheKey) planFilters(out, response, ringing, saturation, amount);
  out.tapsCacheKey = cacheKey;
  out.crosstalk = amount * response.crosstalk;
  out.sharesColor = +isTape;
  // The carrier's phase advances with each video frame, 30 times a second, which causes dot crawl.
  out.carrierPhase = (tickAt(seconds, options.loop) >> 1) & 3;
  out.lumaSnow = 0.12 * tapeAmount * options.snow;
  out.chromaSnow = 0.3 * tapeAmount * options.snow;
  out.hueJitter = 0.04 * tapeAmount * options.snow;
  out.wobble = 0.006 * FEED_SAMPLES * tapeAmount * options.wobble;
  out.wobblePhases[0] = cyclesAt(seconds, 2.3, options.loop) % 1;
  out.wobblePhases[1] = cyclesAt(seconds, 0.7, options.loop) % 1;
  out.headShift = 0.13 * FEED_SAMPLES * tapeAmount * options.headSwitching;
  out.headNoise = tapeAmount * options.headSwitching;
  out.dropoutChance = 0.012 * tapeAmount * options.dropouts;
  out.tracking = tapeAmount * options.tracking * burst.level;
  const position = 0.35 + 0.6 * random(options.seed, burst.index, TRACKING_STREAM);
  out.trackingPosition = out.tracking > 0 ? position - 0.2 * burst.progress : 0;
}
