// Turns options and a time into a frame's numbers. All that is random or timed is settled here.
import { hash, random } from '../../core/math/random.js';
import { clamp, sinTurns, smoothstep } from '../../core/math/scalar.js';
import { type CrtFrame, type CrtView, TEAR_COUNT } from './frame.js';
import type { Crt } from './model.js';
import type { ResolvedCrtOptions as Options } from './options.js';
import { type Burst, cyclesAt, findBurst, tickAt } from './timing.js';

/** Streams 0 to 2 are the channels' flicker. */
const NOISE_STREAM = 3;
const SPLIT_STREAM = 9;
const TEAR_STREAM = 16;
/** How many times a burst picks new bands. */
const TEAR_STEPS = 5;
/** Scanlines closer than the first of these, in target pixels, beat against the pixel grid. */
const UNRESOLVED_PITCH = 2.3;
const RESOLVED_PITCH = 2.75;
const MAX_MASK_SIZE = 16;

const burst: Burst = { index: 0, progress: 0, level: 0 };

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
    const split = (c - 1) * direction * o.split * burst.level;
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
  out.bar = amount * o.bar;
  out.barPlace = cyclesAt(seconds, o.barPeriod, o.loop) % 1;
  out.noise = amount * o.noise;
  out.noiseKeys[0] = hash(o.seed, tick, NOISE_STREAM) & 4095;
  out.noiseKeys[1] = hash(o.seed, tick, NOISE_STREAM + 1) & 4095;
}

function planTears(out: CrtFrame, o: Options, view: CrtView, amount: number): void {
  const reach = amount * o.tear * burst.level * view.sourceWidth;
  const step = burst.index * TEAR_STEPS + Math.floor(burst.progress * TEAR_STEPS);
  out.jitter = reach * 0.02;
  for (let band = 0; band < TEAR_COUNT; band++) {
    const at = band * 4;
    const stream = TEAR_STREAM + band * 4;
    const height = Math.ceil(view.sourceHeight * (0.02 + 0.14 * random(o.seed, step, stream)));
    const shift = reach * (band % 2 ? -1 : 1) * (0.3 + 0.7 * random(o.seed, step, stream + 1));
    out.tears[at] = Math.floor((view.sourceHeight - height + 1) * random(o.seed, step, stream + 2));
    out.tears[at + 1] = height;
    out.tears[at + 2] = shift;
    // Half of the bands slip as a block; the others lean back into line, as sync recovers.
    out.tears[at + 3] = band < TEAR_COUNT / 2 ? 0 : -shift / height;
  }
}

function planGlass(out: CrtFrame, o: Options, view: CrtView, amount: number): void {
  const { sourceWidth, sourceHeight, width, height } = view;
  const curvature = amount * o.curvature;
  // The corners draw in by the same distance on both axes, whatever the picture's shape.
  const inset = 0.2 * curvature * Math.min(width, height);
  out.bend[0] = inset / width;
  out.bend[1] = inset / height;
  out.slope[0] = 1 + o.sharpness * Math.max(0, width / sourceWidth - 1);
  out.slope[1] = 1 + o.sharpness * Math.max(0, height / sourceHeight - 1);
  const radius = (0.02 + 0.12 * curvature) * Math.min(width, height);
  // The rim is drawn on source rows, and would show steps if it were sharper than one of them.
  out.rimSlope = Math.max(1, radius / (2 * Math.max(1.5, height / sourceHeight)));
  out.rimCorner = 1 / (4 * radius);
  out.rimFloor = Math.max(0, 1 - 20 * curvature);
  out.vignette = amount * o.vignette;
  out.glow = amount * o.glow;
  out.glowReach[0] = Math.floor(0.375 * o.glowRadius * view.resolution);
  out.glowReach[1] = Math.floor(0.875 * o.glowRadius * view.resolution);
}

function planPhosphors(out: CrtFrame, o: Options, view: CrtView, amount: number): void {
  const scale = view.height / view.sourceHeight;
  // Two pixels to a line is too fine, unless the lines are straight and so stay on the grid.
  const isFlat = !o.curvature;
  const fewestRows = isFlat && scale === 2 ? 1 : Math.ceil(RESOLVED_PITCH / scale);
  const rows = (o.pitch ?? fewestRows) * view.resolution;
  const pitch = rows * scale;
  // The bulge packs the lines tighter towards the sides.
  const fade =
    isFlat && pitch === 2
      ? 1
      : smoothstep(UNRESOLVED_PITCH, RESOLVED_PITCH, pitch / (1 + out.bend[1]));
  // Lines that had to span several rows cut across the picture's detail, so they are lighter.
  const lighten = !o.pitch && fewestRows > 1 ? 0.8 : 1;
  out.scan = amount * o.scanlines * fade * lighten;
  out.scanRate = 1 / rows;
  // The gap is centred on the last pixel of each line, where it can be fully dark.
  out.scanPhase = 0.5 / pitch;
  out.mask = 0.6 * amount * o.mask;
  out.maskSize = clamp(Math.round(pitch / 4), 1, MAX_MASK_SIZE);
  out.slot = o.maskType === 'slot' ? out.mask / 2 : 0;
  // A full channel cannot swing up. Lowering the others as well keeps orange from turning yellow.
  out.lift = 0.4 * amount * o.brightness - 0.25 * (out.scan + out.mask);
}

function hasTube(o: Options, view: CrtView, amount: number): boolean {
  const isEnlarged = view.width > view.sourceWidth || view.height > view.sourceHeight;
  const glass = o.curvature + o.vignette + o.glow + o.noise + o.tear;
  return (
    (isEnlarged && o.sharpness > 0) || amount * (glass + o.scanlines + o.mask + o.brightness) > 0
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
  const isTube = hasTube(options, view, amount);
  out.hasTube = isTube;
  out.sourceSize[0] = view.sourceWidth;
  out.sourceSize[1] = view.sourceHeight;
  out.grid[0] = isTube ? view.sourceWidth : view.width;
  out.grid[1] = isTube ? view.sourceHeight : view.height;
  findBurst(burst, options, seconds);
  planChannels(out, options, seconds, view, amount);
  planTears(out, options, view, amount);
  planGlass(out, options, view, amount);
  planPhosphors(out, options, view, amount);
  return out;
}
