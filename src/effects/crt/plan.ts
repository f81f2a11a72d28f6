// Turns options and a time into a `CrtFrame`. Everything that depends on time or on the seed is
// computed here, so that the CPU and GPU renderers get the same numbers.
//
// Throughout the planning files, `amount` is the intensity of the whole effect. `tubeAmount` is the
// same, or 0 when the `tube` option is off.
import { hash, random } from '../../core/math/random.js';
import { clamp, sinTurns, smoothstep } from '../../core/math/scalar.js';
import { type CrtFrame, type CrtView, TEAR_COUNT } from './frame.js';
import { cornerInset } from './glass.js';
import type { Crt } from './model.js';
import type { ResolvedCrtOptions as Options } from './options.js';
import { planFeed } from './plan-feed.js';
import { MIN_CLEAR_PITCH, planSizes } from './plan-sizes.js';
import { moireAttenuation } from './stretch.js';
import { type Burst, cyclesAt, findBurst, setBurstStrength, tickAt } from './timing.js';

/** A stream is an independent sequence of random numbers. Streams 0 to 2 drive the flicker. */
const NOISE_STREAM = 3;
const SPLIT_STREAM = 9;
const TEAR_STREAM = 16;
/** How many times a burst picks new bands of rows to tear. */
const TEAR_STEPS = 5;
/** At this spacing, in target pixels, scanlines have faded out completely. */
const UNRESOLVED_PITCH = 2.3;
const MAX_MASK_SIZE = 16;
/** The largest scanline gap that the `crtBeam` kernel accepts. */
const MAX_GAP = 230 / 256;
/** The largest blur radius of the glow, in pixels of the shrunken image that is blurred. */
const MAX_HALO_RADIUS = 3.5;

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

/**
 * The slope of the blend between two neighbouring pixels that are enlarged `scale` times. A slope
 * of 1 is bilinear filtering, and a larger slope gives a crisper edge.
 */
function transitionSlope(scale: number, sharpness: number, roundness: number): number {
  const transitionWidth = 1 / (1 + sharpness * Math.max(0, scale - 1));
  return 1 / Math.max(transitionWidth, roundness);
}

function planGlass(out: CrtFrame, options: Options, view: CrtView, amount: number): void {
  const { width, height } = view;
  const [sourceWidth, sourceHeight] = out.sourceSize;
  const curvature = amount * options.curvature;
  const inset = cornerInset(curvature, view);
  out.bend[0] = inset / width;
  out.bend[1] = inset / height;
  // An NTSC signal is smooth along its lines, so it is never sharpened horizontally. Vertically,
  // half of the roundness is enough, because the scanline gap hides half of the transition.
  const round = amount * options.roundness;
  out.slope[0] = out.hasFeed ? 1 : transitionSlope(width / sourceWidth, options.sharpness, round);
  out.slope[1] = transitionSlope(height / sourceHeight, options.sharpness, round / 2);
  const radius = (0.02 + 0.12 * curvature) * Math.min(width, height);
  // The rim is the dark border of the glass. It is computed once for each source row, so it would
  // show steps if its edge were narrower than a row.
  out.rimSlope = Math.max(1, radius / (2 * Math.max(1.5, height / sourceHeight)));
  out.rimCorner = 1 / (4 * radius);
  out.rimFloor = Math.max(0, 1 - 20 * curvature);
  out.vignette = amount * options.vignette;
  out.glow = amount * options.glow;
  for (let axis = 0; axis < 2; axis++) {
    const side = out.sourceSize[axis];
    const radius = (options.glowRadius * view.resolution * side) / out.inputSize[axis];
    out.haloSize[axis] = clamp(Math.floor((side * MAX_HALO_RADIUS) / radius), 1, side);
    out.haloRadius[axis] = clamp((radius * out.haloSize[axis]) / side, 1, MAX_HALO_RADIUS);
  }
}

/**
 * How many rows of the signal make one scanline. `isForced` is true if the target is too small to
 * show one scanline for each row of the artwork.
 */
function rowsPerScanline(
  out: CrtFrame,
  options: Options,
  view: CrtView,
): { rows: number; isForced: boolean } {
  const height = out.sourceSize[1];
  const rowsPerPixel = (view.resolution * height) / view.sourceHeight;
  if (options.lines) return { rows: height / options.lines, isForced: false };
  if (options.pitch) return { rows: options.pitch * rowsPerPixel, isForced: false };
  const unit = height === view.sourceHeight || rowsPerPixel > 1.5 ? rowsPerPixel : 1;
  const scale = (unit * view.height) / height;
  // Two target pixels for each scanline would cause moiré, unless the lines are straight and so
  // stay aligned with the pixel grid.
  const fewest = !options.curvature && scale === 2 ? 1 : Math.ceil(MIN_CLEAR_PITCH / scale);
  return { rows: fewest * unit, isForced: fewest > 1 };
}

/**
 * Plans the scanlines and the phosphor mask. The beam has a bell-shaped profile in linear light,
 * which is wider for brighter colours. Pure white keeps four fifths of its luminance.
 */
function planPhosphors(out: CrtFrame, options: Options, view: CrtView, amount: number): void {
  const { rows, isForced } = rowsPerScanline(out, options, view);
  const pitch = (rows * view.height) / out.sourceSize[1];
  // The curvature packs the scanlines closer together towards the left and right edges.
  const fade =
    !options.curvature && pitch === 2
      ? 1
      : smoothstep(UNRESOLVED_PITCH, MIN_CLEAR_PITCH, pitch / (1 + out.bend[1]));
  // Scanlines that have to span several rows cut through the picture's detail, so they are made
  // fainter.
  const depth =
    amount *
    options.scanlines *
    fade *
    moireAttenuation(pitch, view.stretch) *
    (isForced ? 0.7 : 1);
  out.gap = MAX_GAP * depth * (1.7 - 0.7 * depth);
  out.scanRate = 1 / rows;
  // The gap is centred on the last pixel of each line, where it can be fully dark.
  out.scanPhase = 0.5 / pitch;
  out.maskSize = clamp(Math.round(pitch / 4), 1, MAX_MASK_SIZE);
  out.mask = 0.6 * amount * options.mask * moireAttenuation(3 * out.maskSize, view.stretch);
  out.slot = options.maskType === 'slot' ? out.mask / 2 : 0;
  // A deeper gap makes the beam thinner, so the peak is raised to keep the total light.
  out.lift = 0.4 * amount * options.brightness + out.gap;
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
    options.brightness;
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
  planTears(out, options, amount);
  planGlass(out, options, view, tubeAmount);
  planPhosphors(out, options, view, tubeAmount);
  return out;
}
