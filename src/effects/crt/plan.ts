// Turns options and a time into a `CrtFrame`. Everything that depends on time or on the seed is
// computed here, so that the CPU and GPU renderers get the same numbers.
//
// Throughout the planning files, `amount` is the intensity of the whole effect. `tubeAmount` is the
// same, or 0 when the `tube` option is off.
import { hash, random } from '../../core/math/random.js';
import { sinTurns } from '../../core/math/scalar.js';
import { type CrtFrame, type CrtView, TEAR_COUNT } from './frame.js';
import type { Crt } from './model.js';
import type { ResolvedCrtOptions as Options } from './options.js';
import { planBeam } from './plan/beam.js';
import { planBezel } from './plan/bezel.js';
import { planFeed } from './plan/feed.js';
import { planGlass } from './plan/glass.js';
import { planPhosphor } from './plan/phosphor.js';
import { planPower } from './plan/power.js';
import { planSizes } from './plan/sizes.js';
import { type Burst, cyclesAt, findBurst, setBurstStrength, tickAt } from './timing.js';

/** A stream is an independent sequence of random numbers. Streams 0 to 2 drive the flicker. */
const NOISE_STREAM = 3;
const SPLIT_STREAM = 9;
const TEAR_STREAM = 16;
/** How many times a burst picks new bands of rows to tear. */
const TEAR_STEPS = 5;

const burst: Burst = { index: 0, progress: 0, level: 0, tear: 0, split: 0 };

function planChannels(
  out: CrtFrame,
  options: Options,
  seconds: number,
  view: CrtView,
  amount: number,
): void {
  const origin = options.origin === 'center' ? 0.5 : 0;
  const tick = tickAt(seconds, options.loop);
  const direction = random(options.seed, burst.index, SPLIT_STREAM) < 0.5 ? -1 : 1;
  for (let c = 0; c < 3; c++) {
    const turns = cyclesAt(seconds, options.period[c], options.loop);
    const growX = options.scaleX[c] - 1 + options.swayX[c] * sinTurns(turns + options.phaseX[c]);
    const growY = options.scaleY[c] - 1 + options.swayY[c] * sinTurns(turns + options.phaseY[c]);
    const split = (c - 1) * direction * burst.split;
    const moveX = (options.offsetX[c] * view.resolution) / view.sourceWidth + split;
    const moveY = (options.offsetY[c] * view.resolution) / view.sourceHeight;
    const scaleX = 1 + amount * growX;
    const scaleY = 1 + amount * growY;
    out.scaleX[c] = 1 / scaleX;
    out.scaleY[c] = 1 / scaleY;
    out.offsetX[c] = origin - (origin + amount * moveX) / scaleX;
    out.offsetY[c] = origin - (origin + amount * moveY) / scaleY;
    out.gain[c] = 1 - amount * options.flicker * random(options.seed, tick, c);
  }
  out.bar = options.tube ? amount * options.bar : 0;
  out.barPosition = cyclesAt(seconds, options.barPeriod, options.loop) % 1;
  out.noise = amount * options.noise;
  out.noiseKeys[0] = hash(options.seed, tick, NOISE_STREAM) & 4095;
  out.noiseKeys[1] = hash(options.seed, tick, NOISE_STREAM + 1) & 4095;
}

function hasShift({ scaleX, scaleY, offsetX, offsetY, gain, bar }: CrtFrame): boolean {
  for (let c = 0; c < 3; c++) {
    if (scaleX[c] !== 1 || scaleY[c] !== 1 || offsetX[c] || offsetY[c] || gain[c] !== 1)
      return true;
  }
  return bar > 0;
}

function planTears(out: CrtFrame, options: Options, amount: number): void {
  const [width, rows] = out.sourceSize;
  const maxShift = amount * burst.tear * width;
  const step = burst.index * TEAR_STEPS + Math.floor(burst.progress * TEAR_STEPS);
  out.jitter = maxShift * 0.02;
  for (let band = 0; band < TEAR_COUNT; band++) {
    const at = band * 4;
    const stream = TEAR_STREAM + band * 4;
    const height = Math.ceil(rows * (0.02 + 0.14 * random(options.seed, step, stream)));
    const shift =
      maxShift * (band % 2 ? -1 : 1) * (0.3 + 0.7 * random(options.seed, step, stream + 1));
    out.tears[at] = Math.floor((rows - height + 1) * random(options.seed, step, stream + 2));
    out.tears[at + 1] = height;
    out.tears[at + 2] = shift;
    // Half of the bands shift as a block. In the others the shift falls to 0 from top to bottom, as
    // when a television recovers its horizontal sync.
    out.tears[at + 3] = band < TEAR_COUNT / 2 ? 0 : -shift / height;
  }
}

/** Whether any option needs the tube passes. If none does, shifting the channels is enough. */
function hasTube(
  out: CrtFrame,
  options: Options,
  view: CrtView,
  amount: number,
  tubeAmount: number,
): boolean {
  const [width, height] = out.sourceSize;
  const isEnlarged = (view.width > width && !out.hasFeed) || view.height > height;
  const tubeEffects =
    options.curvature +
    options.vignette +
    options.glow +
    options.scanlines +
    options.mask +
    options.brightness +
    options.bezel;
  const signalEffects = options.noise + options.tear + (view.triggeredBurst?.tear ?? 0);
  return (
    (isEnlarged && options.sharpness > 0) || tubeAmount * tubeEffects + amount * signalEffects > 0
  );
}

/** Fills `out` for one frame. */
export function planFrame(
  out: CrtFrame,
  { options }: Crt,
  seconds: number,
  view: CrtView,
): CrtFrame {
  const amount = view.intensity ?? options.intensity;
  const tubeAmount = options.tube ? amount : 0;
  planSizes(out, options, view, amount, tubeAmount);
  out.hasTube = hasTube(out, options, view, amount, tubeAmount);
  out.grid[0] = out.hasTube ? out.sourceSize[0] : view.width;
  out.grid[1] = out.hasTube ? out.sourceSize[1] : view.height;
  findBurst(burst, options, seconds);
  if (out.hasFeed) planFeed(out, options, seconds, amount, burst);
  setBurstStrength(burst, options, view.triggeredBurst);
  planChannels(out, options, seconds, view, amount);
  planPhosphor(out, options, tubeAmount);
  out.hasShift = hasShift(out);
  planPower(out, options, view, amount);
  planTears(out, options, amount);
  planGlass(out, options, view, tubeAmount);
  planBeam(out, options, view, tubeAmount);
  planBezel(out, options, view, tubeAmount);
  return out;
}
