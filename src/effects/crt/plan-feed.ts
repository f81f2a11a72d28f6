// The signal's way to the tube. NTSC puts brightness (Y) on one wire, and colour (I and Q) on a
// subcarrier. Every flaw of a cable comes from filtering the two apart again; tape adds those of timing.
import { random } from '../../core/math/random.js';
import { cosTurns, sinTurns } from '../../core/math/scalar.js';
import { bell } from './filter.js';
import { type CrtFrame, FEED_SAMPLES, FEED_TAPS, FIRST_FEED_TAP } from './frame.js';
import type { ResolvedCrtOptions as Options } from './options.js';
import { type Burst, cyclesAt, tickAt } from './timing.js';

const SAMPLE_MHZ = (4 * 315) / 88;
const TRACKING_STREAM = 10;

interface Channel {
  /** Where each passes half of the power. */
  lumaMhz: number;
  chromaMhz: number;
  /** Samples by which colour lags. */
  delay: number;
  /** How much of each wire gets into the other. A deck's comb filter halves it. */
  crosstalk: number;
}

const CHANNELS: Record<string, Channel> = {
  svideo: { lumaMhz: 5, chromaMhz: 1.3, delay: 0, crosstalk: 0 },
  composite: { lumaMhz: 4.2, chromaMhz: 0.9, delay: 0, crosstalk: 1 },
  sp: { lumaMhz: 2.4, chromaMhz: 0.32, delay: 4, crosstalk: 0.5 },
  lp: { lumaMhz: 1.9, chromaMhz: 0.3, delay: 5, crosstalk: 0.5 },
  ep: { lumaMhz: 1.4, chromaMhz: 0.28, delay: 6, crosstalk: 0.5 },
};

/** The weight of the sample so many places to the right. */
type Filter = (offset: number) => number;

const OFFSETS = Array.from({ length: FEED_TAPS }, (_, tap) => FIRST_FEED_TAP + tap);

function tabulate(filter: Filter): Filter {
  const weights = OFFSETS.map(filter);
  const total = weights.reduce((sum, weight) => sum + weight);
  return (offset) => (weights[offset - FIRST_FEED_TAP] ?? 0) / total;
}

function chain(first: Filter, second: Filter): Filter {
  return tabulate((offset) =>
    OFFSETS.reduce((sum, at) => sum + first(at) * second(offset - at), 0),
  );
}

/** A Gaussian passes half of the power at 0.1325 cycles to its deviation, which is a third of a bell. */
function lowPass(mhz: number, amount: number, delay = 0): Filter {
  const reach = Math.max(1, (amount * 3 * 0.1325 * SAMPLE_MHZ) / mhz);
  return tabulate((offset) => bell((offset + delay) / reach));
}

/** The mean of one cycle, which is blind to the subcarrier and to twice its frequency. */
const ONE_CYCLE: Filter = (offset) => [0.25, 0.25, 0.125][Math.abs(offset)] ?? 0;

/** All but a band around the subcarrier. */
function notch(): Filter {
  const band = chain(ONE_CYCLE, lowPass(1.8, 1));
  return (offset) => +(offset === 0) - 2 * band(offset) * cosTurns(offset / 4);
}

/** A deck's sharpening: an overshoot after an edge, a fainter echo of that, and a dip before it. */
function sharpen(strength: number): Filter {
  const echo = (offset: number, lag: number): number => bell((offset + lag) / 3) / 2.75;
  return (offset) =>
    +(offset === 0) * (1 + strength) +
    strength * (0.4 * echo(offset, 9) - echo(offset, 4) - 0.4 * echo(offset, -3));
}

function planFilters(out: CrtFrame, channel: Channel, ringing: number, amount: number): void {
  let luma = chain(lowPass(channel.lumaMhz, amount), sharpen(amount * ringing));
  if (channel.crosstalk > 0) luma = chain(luma, notch());
  const chroma = chain(lowPass(channel.chromaMhz, amount, amount * channel.delay), ONE_CYCLE);
  const used = OFFSETS.filter((offset) => Math.abs(luma(offset)) + chroma(offset) > 1e-6);
  out.firstTap = used[0];
  out.tapCount = used[used.length - 1] - used[0] + 1;
  for (let tap = 0; tap < FEED_TAPS; tap++) {
    const offset = out.firstTap + tap;
    const turned = 2 * chroma(offset);
    // Whole numbers, so that half of each set are exactly 0.
    const [cosine, sine] = [cosTurns, sinTurns].map((wave) => Math.round(wave(offset / 4)));
    out.taps.splice(4 * tap, 3, luma(offset), turned * cosine, turned * sine);
  }
}

/** `amount` is the intensity. */
export function planFeed(
  out: CrtFrame,
  o: Options,
  seconds: number,
  amount: number,
  burst: Burst,
): void {
  const isTape = o.feed === 'vhs';
  const channel = CHANNELS[isTape ? o.tapeSpeed : o.feed];
  const wear = isTape ? amount : 0;
  const ringing = isTape ? o.ringing : 0;
  const filters = `${o.feed} ${o.tapeSpeed} ${ringing} ${amount}`;
  if (filters !== out.plannedFilters) planFilters(out, channel, ringing, amount);
  out.plannedFilters = filters;
  out.crosstalk = amount * channel.crosstalk;
  out.sharesColor = +isTape;
  // It moves on at each frame of the signal, which makes the dots crawl.
  out.carrierPhase = (tickAt(seconds, o.loop) >> 1) & 3;
  out.lumaSnow = 0.3 * wear * o.snow;
  out.chromaSnow = 0.6 * wear * o.snow;
  out.hueJitter = 0.05 * wear * o.snow;
  out.wobble = 0.006 * FEED_SAMPLES * wear * o.wobble;
  out.wobblePhases[0] = cyclesAt(seconds, 2.3, o.loop) % 1;
  out.wobblePhases[1] = cyclesAt(seconds, 0.7, o.loop) % 1;
  out.headShift = 0.028 * FEED_SAMPLES * wear * o.headSwitching;
  out.dropoutChance = 0.006 * wear * o.dropouts;
  out.tracking = wear * o.tracking * burst.level;
  const place = 0.35 + 0.6 * random(o.seed, burst.index, TRACKING_STREAM);
  out.trackingPlace = out.tracking > 0 ? place - 0.2 * burst.progress : 0;
}
