// Turns options and a time into a frame's numbers. All that is random or timed is settled here.
import { hash, random } from '../../core/math/random.js';
import { clamp, sinTurns, smoothstep } from '../../core/math/scalar.js';
import type { Crt } from './model.js';
import type { ResolvedCrtOptions as Options } from './options.js';
import { type Burst, cyclesAt, findBurst, tickAt } from './timing.js';
import * as U from './uniforms.js';

/** Streams 0 to 2 are the channels' flicker. */
const NOISE_STREAM = 3;
const SPLIT_STREAM = 9;
const TEAR_STREAM = 16;
/** How many times a burst picks new bands. */
const TEAR_STEPS = 5;
/** Scanlines closer than the first of these, in target pixels, beat against the pixel grid. */
const UNRESOLVED_PITCH = 2.3;
const RESOLVED_PITCH = 2.75;
export const MAX_MASK_SIZE = 16;

const burst: Burst = { index: 0, progress: 0, level: 0 };

function packAxis(
  out: U.CrtUniforms,
  at: number,
  scale: number,
  origin: number,
  offset: number,
): void {
  out[U.MAP_SCALE + at] = 1 / scale;
  out[U.MAP_OFFSET + at] = origin - (origin + offset) / scale;
}

function packChannels(
  out: U.CrtUniforms,
  o: Options,
  seconds: number,
  view: U.CrtView,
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
    packAxis(out, c, 1 + amount * growX, origin, amount * moveX);
    packAxis(out, c + U.Y, 1 + amount * growY, origin, amount * moveY);
    out[U.GAIN + c] = 1 - amount * o.flicker * random(o.seed, tick, c);
  }
  out[U.BAR] = amount * o.bar;
  out[U.BAR_PLACE] = cyclesAt(seconds, o.barPeriod, o.loop) % 1;
  out[U.NOISE] = amount * o.noise;
  out[U.NOISE_KEYS] = hash(o.seed, tick, NOISE_STREAM) & 4095;
  out[U.NOISE_KEYS + 1] = hash(o.seed, tick, NOISE_STREAM + 1) & 4095;
}

function packTears(out: U.CrtUniforms, o: Options, view: U.CrtView, amount: number): void {
  const reach = amount * o.tear * burst.level * view.sourceWidth;
  const step = burst.index * TEAR_STEPS + Math.floor(burst.progress * TEAR_STEPS);
  out[U.JITTER] = reach * 0.02;
  for (let band = 0; band < U.TEAR_COUNT; band++) {
    const at = U.TEARS + band * 4;
    const stream = TEAR_STREAM + band * 4;
    const height = Math.ceil(view.sourceHeight * (0.02 + 0.14 * random(o.seed, step, stream)));
    const shift = reach * (band % 2 ? -1 : 1) * (0.3 + 0.7 * random(o.seed, step, stream + 1));
    out[at] = Math.floor((view.sourceHeight - height + 1) * random(o.seed, step, stream + 2));
    out[at + 1] = height;
    out[at + 2] = shift;
    // Half of the bands slip as a block; the others lean back into line, as sync recovers.
    out[at + 3] = band < U.TEAR_COUNT / 2 ? 0 : -shift / height;
  }
}

function packGlass(out: U.CrtUniforms, o: Options, view: U.CrtView, amount: number): void {
  const { sourceWidth, sourceHeight, width, height } = view;
  const curvature = amount * o.curvature;
  // The corners draw in by the same distance on both axes, whatever the picture's shape.
  const inset = 0.2 * curvature * Math.min(width, height);
  out[U.BEND] = inset / width;
  out[U.BEND + 1] = inset / height;
  out[U.SLOPE] = 1 + o.sharpness * Math.max(0, width / sourceWidth - 1);
  out[U.SLOPE + 1] = 1 + o.sharpness * Math.max(0, height / sourceHeight - 1);
  const radius = (0.02 + 0.12 * curvature) * Math.min(width, height);
  // The rim is drawn on source rows, and would show steps if it were sharper than one of them.
  out[U.RIM_SLOPE] = Math.max(1, radius / (2 * Math.max(1.5, height / sourceHeight)));
  out[U.RIM_CORNER] = 1 / (4 * radius);
  out[U.RIM_FLOOR] = Math.max(0, 1 - 20 * curvature);
  out[U.VIGNETTE] = amount * o.vignette;
  out[U.GLOW] = amount * o.glow;
  out[U.GLOW_NEAR] = Math.floor(0.375 * o.glowRadius * view.resolution);
  out[U.GLOW_FAR] = Math.floor(0.875 * o.glowRadius * view.resolution);
}

function packPhosphors(out: U.CrtUniforms, o: Options, view: U.CrtView, amount: number): void {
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
      : smoothstep(UNRESOLVED_PITCH, RESOLVED_PITCH, pitch / (1 + out[U.BEND + 1]));
  // Lines that had to span several rows cut across the picture's detail, so they are lighter.
  const lighten = !o.pitch && fewestRows > 1 ? 0.8 : 1;
  out[U.SCAN] = amount * o.scanlines * fade * lighten;
  out[U.SCAN_RATE] = 1 / rows;
  // The gap is centred on the last pixel of each line, where it can be fully dark.
  out[U.SCAN_PHASE] = 0.5 / pitch;
  out[U.MASK] = 0.6 * amount * o.mask;
  out[U.MASK_SIZE] = clamp(Math.round(pitch / 4), 1, MAX_MASK_SIZE);
  out[U.SLOT] = o.maskType === 'slot' ? out[U.MASK] / 2 : 0;
  // A full channel cannot swing up. Lowering the others as well keeps orange from turning yellow.
  out[U.LIFT] = 0.4 * amount * o.brightness - 0.25 * (out[U.SCAN] + out[U.MASK]);
}

function hasTube(o: Options, view: U.CrtView, amount: number): boolean {
  const isEnlarged = view.width > view.sourceWidth || view.height > view.sourceHeight;
  const glass = o.curvature + o.vignette + o.glow + o.noise + o.tear;
  return (
    (isEnlarged && o.sharpness > 0) || amount * (glass + o.scanlines + o.mask + o.brightness) > 0
  );
}

/** Fills `out` for one frame. */
export function packCrtUniforms(
  out: U.CrtUniforms,
  { options }: Crt,
  seconds: number,
  view: U.CrtView,
): void {
  const amount = view.intensity ?? options.intensity;
  const isTube = hasTube(options, view, amount);
  out[U.HAS_TUBE] = +isTube;
  out[U.SIZE] = view.width;
  out[U.SIZE + 1] = view.height;
  out[U.GRID] = isTube ? view.sourceWidth : view.width;
  out[U.GRID + 1] = isTube ? view.sourceHeight : view.height;
  findBurst(burst, options, seconds);
  packChannels(out, options, seconds, view, amount);
  packTears(out, options, view, amount);
  packGlass(out, options, view, amount);
  packPhosphors(out, options, view, amount);
}
