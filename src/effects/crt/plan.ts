// Turns options and a time into a frame's numbers. All that is random or timed is settled here.
import { hash, random } from '../../core/math/random.js';
import { clamp, sinTurns, smoothstep } from '../../core/math/scalar.js';
import { type CrtFrame, type CrtView, TEAR_COUNT } from './frame.js';
import { insetOf } from './glass.js';
import type { Crt } from './model.js';
import type { ResolvedCrtOptions as Options } from './options.js';
import { planFeed } from './plan-feed.js';
import { planIntake, RESOLVED_PITCH } from './plan-intake.js';
import { survivalOf } from './stretch.js';
import { type Burst, cyclesAt, findBurst, tickAt, weighBurst } from './timing.js';

/** Streams 0 to 2 are the channels' flicker. */
const NOISE_STREAM = 3;
const SPLIT_STREAM = 9;
const TEAR_STREAM = 16;
/** How many times a burst picks new bands. */
const TEAR_STEPS = 5;
/** Scanlines fade out as they come this close, in target pixels. */
const UNRESOLVED_PITCH = 2.3;
const MAX_MASK_SIZE = 16;
/** The most that the beam's kernel takes. */
const MAX_GAP = 230 / 256;
/** The reach of the glow, in the pixels of its halo. */
const HALO_REACH = 3.5;

const burst: Burst = { index: 0, progress: 0, level: 0, tear: 0, split: 0 };

function planChannels(
  out: CrtFrame,
  o: Options,
  seconds: number,
  view: CrtView,
  amount: number,
): void {
  const origin = o.origin === 'center' ? 0.5 : 0;
  const tick = tickAt(seconds, o.loop);
  const direction = random(o.seed, burst.index, SPLIT_STREAM) < 0.5 ? -1 : 1;
  for (let c = 0; c < 3; c++) {
    const turns = cyclesAt(seconds, o.period[c], o.loop);
    const growX = o.scaleX[c] - 1 + o.swayX[c] * sinTurns(turns + o.phaseX[c]);
    const growY = o.scaleY[c] - 1 + o.swayY[c] * sinTurns(turns + o.phaseY[c]);
    const split = (c - 1) * direction * burst.split;
    const moveX = (o.offsetX[c] * view.resolution) / view.sourceWidth + split;
    const moveY = (o.offsetY[c] * view.resolution) / view.sourceHeight;
    const scaleX = 1 + amount * growX;
    const scaleY = 1 + amount * growY;
    out.scaleX[c] = 1 / scaleX;
    out.scaleY[c] = 1 / scaleY;
    out.offsetX[c] = origin - (origin + amount * moveX) / scaleX;
    out.offsetY[c] = origin - (origin + amount * moveY) / scaleY;
    out.gain[c] = 1 - amount * o.flicker * random(o.seed, tick, c);
  }
  out.bar = o.tube ? amount * o.bar : 0;
  out.barPlace = cyclesAt(seconds, o.barPeriod, o.loop) % 1;
  out.noise = amount * o.noise;
  out.noiseKeys[0] = hash(o.seed, tick, NOISE_STREAM) & 4095;
  out.noiseKeys[1] = hash(o.seed, tick, NOISE_STREAM + 1) & 4095;
}

function planTears(out: CrtFrame, o: Options, amount: number): void {
  const [width, rows] = out.sourceSize;
  const reach = amount * burst.tear * width;
  const step = burst.index * TEAR_STEPS + Math.floor(burst.progress * TEAR_STEPS);
  out.jitter = reach * 0.02;
  for (let band = 0; band < TEAR_COUNT; band++) {
    const at = band * 4;
    const stream = TEAR_STREAM + band * 4;
    const height = Math.ceil(rows * (0.02 + 0.14 * random(o.seed, step, stream)));
    const shift = reach * (band % 2 ? -1 : 1) * (0.3 + 0.7 * random(o.seed, step, stream + 1));
    out.tears[at] = Math.floor((rows - height + 1) * random(o.seed, step, stream + 2));
    out.tears[at + 1] = height;
    out.tears[at + 2] = shift;
    // Half of the bands slip as a block; the others lean back into line, as sync recovers.
    out.tears[at + 3] = band < TEAR_COUNT / 2 ? 0 : -shift / height;
  }
}

/** How steeply one pixel turns into the next, when it is enlarged `scale` times. */
function slopeOf(scale: number, sharpness: number, roundness: number): number {
  const seam = 1 / (1 + sharpness * Math.max(0, scale - 1));
  return 1 / Math.max(seam, roundness);
}

function planGlass(out: CrtFrame, o: Options, view: CrtView, amount: number): void {
  const { width, height } = view;
  const [sourceWidth, sourceHeight] = out.sourceSize;
  const curvature = amount * o.curvature;
  const inset = insetOf(curvature, view);
  out.bend[0] = inset / width;
  out.bend[1] = inset / height;
  // A signal is smooth along its lines. Between them, the gap hides half of the change.
  const round = amount * o.roundness;
  out.slope[0] = out.hasFeed ? 1 : slopeOf(width / sourceWidth, o.sharpness, round);
  out.slope[1] = slopeOf(height / sourceHeight, o.sharpness, round / 2);
  const radius = (0.02 + 0.12 * curvature) * Math.min(width, height);
  // The rim is drawn on source rows, and would show steps if it were sharper than one of them.
  out.rimSlope = Math.max(1, radius / (2 * Math.max(1.5, height / sourceHeight)));
  out.rimCorner = 1 / (4 * radius);
  out.rimFloor = Math.max(0, 1 - 20 * curvature);
  out.vignette = amount * o.vignette;
  out.glow = amount * o.glow;
  for (let axis = 0; axis < 2; axis++) {
    const side = out.sourceSize[axis];
    const radius = (o.glowRadius * view.resolution * side) / out.inputSize[axis];
    out.haloSize[axis] = clamp(Math.floor((side * HALO_REACH) / radius), 1, side);
    out.haloReach[axis] = clamp((radius * out.haloSize[axis]) / side, 1, HALO_REACH);
  }
}

/** The rows of the signal to a scanline, and whether the target forced that past one of the art's. */
function rowsToLine(out: CrtFrame, o: Options, view: CrtView): { rows: number; isForced: boolean } {
  const height = out.sourceSize[1];
  const rowsToPixel = (view.resolution * height) / view.sourceHeight;
  if (o.lines) return { rows: height / o.lines, isForced: false };
  if (o.pitch) return { rows: o.pitch * rowsToPixel, isForced: false };
  const unit = height === view.sourceHeight || rowsToPixel > 1.5 ? rowsToPixel : 1;
  const scale = (unit * view.height) / height;
  // Two pixels to a line is too fine, unless the lines are straight and so stay on the grid.
  const fewest = !o.curvature && scale === 2 ? 1 : Math.ceil(RESOLVED_PITCH / scale);
  return { rows: fewest * unit, isForced: fewest > 1 };
}

/** A beam is a bell in linear light, wider when brighter. Pure white keeps four fifths of its luminance. */
function planPhosphors(out: CrtFrame, o: Options, view: CrtView, amount: number): void {
  const { rows, isForced } = rowsToLine(out, o, view);
  const pitch = (rows * view.height) / out.sourceSize[1];
  // The bulge packs the lines tighter towards the sides.
  const fade =
    !o.curvature && pitch === 2
      ? 1
      : smoothstep(UNRESOLVED_PITCH, RESOLVED_PITCH, pitch / (1 + out.bend[1]));
  // Lines that had to span several rows cut across the picture's detail, so they are lighter.
  const depth =
    amount * o.scanlines * fade * survivalOf(pitch, view.stretch) * (isForced ? 0.7 : 1);
  out.gap = MAX_GAP * depth * (1.7 - 0.7 * depth);
  out.scanRate = 1 / rows;
  // The gap is centred on the last pixel of each line, where it can be fully dark.
  out.scanPhase = 0.5 / pitch;
  out.maskSize = clamp(Math.round(pitch / 4), 1, MAX_MASK_SIZE);
  out.mask = 0.6 * amount * o.mask * survivalOf(3 * out.maskSize, view.stretch);
  out.slot = o.maskType === 'slot' ? out.mask / 2 : 0;
  // A thin beam's peak is raised by as much, which keeps its light.
  out.lift = 0.4 * amount * o.brightness + out.gap;
}

/** `glass` is the intensity of what only a tube does. */
function hasTube(out: CrtFrame, o: Options, view: CrtView, amount: number, glass: number): boolean {
  const [width, height] = out.sourceSize;
  const isEnlarged = (view.width > width && !out.hasFeed) || view.height > height;
  const ofTube = o.curvature + o.vignette + o.glow + o.scanlines + o.mask + o.brightness;
  const ofSignal = o.noise + o.tear + (view.hit?.tear ?? 0);
  return (isEnlarged && o.sharpness > 0) || glass * ofTube + amount * ofSignal > 0;
}

/** Fills `out` for one frame. */
export function planFrame(
  out: CrtFrame,
  { options }: Crt,
  seconds: number,
  view: CrtView,
): CrtFrame {
  const amount = view.intensity ?? options.intensity;
  const glass = options.tube ? amount : 0;
  planIntake(out, options, view, amount, glass);
  out.hasTube = hasTube(out, options, view, amount, glass);
  out.grid[0] = out.hasTube ? out.sourceSize[0] : view.width;
  out.grid[1] = out.hasTube ? out.sourceSize[1] : view.height;
  findBurst(burst, options, seconds);
  if (out.hasFeed) planFeed(out, options, seconds, amount, burst);
  weighBurst(burst, options, view.hit);
  planChannels(out, options, seconds, view, amount);
  planTears(out, options, amount);
  planGlass(out, options, view, glass);
  planPhosphors(out, options, view, glass);
  return out;
}
