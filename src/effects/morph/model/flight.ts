// The closed form of a flight of square particles, as in `classic`. A particle is at
//
//   lerp(from, to, travel) + throw × reach + bend × bow
//
// where `throw` is the particle's own offset at the standstill and `bend` curves its path. The
// weights `travel`, `reach` and `bow` depend only on its clock, which runs from 0 to 1 while it
// flies. It bursts along one parabola to a standstill, and gathers along another. Particles leave
// in 256 waves and those of a wave share a clock, so a frame needs the weights only 256 times.
import { EASINGS, type Easing, ease } from '../../../core/math/easing.js';
import { clamp, smoothstep } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';

export const WAVES = 256;
/** Throws and bends are stored as signed bytes. This many steps equal the length `scatter`. */
export const SCATTER_STEPS = 127;
/** Weights are rounded to multiples of 1 / this, which lets the kernel use 16-bit products. */
export const WEIGHT_ONE = 16_384;

/** The share of a flight that comes before the standstill. */
const STANDSTILL_AT = 0.48;
/** The share of all progress over which particles leave at a `stagger` of 1. */
const MAX_SPREAD = 0.8;
/** The easing for `dwindle`. It speeds up gradually, whereas a burst starts fast and slows down. */
const DRIFT: Easing = [0.02, 0.3, 0.55, 0.8];
const COLOR_WINDOWS = {
  gradual: [0.1, 0.9],
  early: [0, STANDSTILL_AT],
  late: [STANDSTILL_AT, 1],
} as const;

type Span = readonly [start: number, end: number];

/** The timing of one leg. */
export interface Flight {
  /** The progress at which the last wave leaves. */
  readonly spread: number;
  /** The spans of a particle's clock over which it bursts, gathers and changes colour. */
  readonly burstSpan: Span;
  readonly gatherSpan: Span;
  readonly colorSpan: Span;
  /** The most by which a particle's change of colour is delayed beyond `colorSpan`. */
  readonly colorSpread: number;
  /** The share of the way to its partner that a particle covers in the burst. */
  readonly burstTravel: number;
  /** -1 gathers on the other side of the throw, which makes a loop. 1 retraces the outward path. */
  readonly returnSide: number;
  readonly burstEasing: Easing;
  readonly gatherEasing: Easing;
  readonly shrink: number;
  readonly fade: number;
}

/** Where the particles of one wave are, and how they look, at one progress. */
export class Pose {
  travel = 0;
  reach = 0;
  bow = 0;
  /** The weights of the start colour and the end colour, in 256ths. */
  fromWeight = 0;
  toWeight = 0;
  /** The share of its side that a particle has lost. */
  shrink = 0;
  /** The share of the pointer's push that acts on the wave. */
  push = 0;
}

/** The facts about a leg that its flight depends on. */
export interface LegTraits {
  /** The leg's last image is empty, so its particles fly away. */
  readonly dissolves: boolean;
  /** Only the leg's first image is empty, so its particles come from nowhere. */
  readonly assembles: boolean;
}

/** The progress at which the last wave leaves. */
export function spreadOf({ stagger }: Pick<MorphSettings, 'stagger'>): number {
  return stagger * MAX_SPREAD;
}

export function planFlight(settings: MorphSettings, { dissolves, assembles }: LegTraits): Flight {
  const scatters = settings.scatter > 0;
  const burstsAndGathers = scatters && !assembles;
  // A dissolve is all burst, and an assembly is all gathering.
  const standstill = dissolves ? 1 : STANDSTILL_AT * +burstsAndGathers;
  // An assembly shows its particles sooner, while there is still a cloud to see.
  const [colorStart, colorEnd] = COLOR_WINDOWS[settings.colorBlend].map((at) =>
    assembles ? at * 0.55 : at,
  );
  const dwindle = dissolves || assembles ? settings.dwindle : 0;
  const mixByDwindle = (from: number, to: number): number => from + dwindle * (to - from);
  return {
    spread: spreadOf(settings),
    // A phase that does not happen lies outside the clock's range: already over, or yet to come.
    burstSpan: [standstill ? 0 : -1, standstill],
    gatherSpan: [standstill, dissolves ? 2 : 1],
    // With `dwindle`, each particle fades within a short span, at a time of its own.
    colorSpan: [
      mixByDwindle(colorStart, assembles ? 0 : 0.55),
      mixByDwindle(colorEnd, assembles ? 0.2 : 0.65),
    ],
    colorSpread: 0.35 * dwindle,
    burstTravel: standstill === STANDSTILL_AT ? 0.5 : 0,
    // A swirl returns along its outward curve.
    returnSide: settings.shape === 'swirl' ? 1 : -1,
    burstEasing: EASINGS.out.map((value, i) => mixByDwindle(value, DRIFT[i])) as unknown as Easing,
    gatherEasing: EASINGS[settings.easing],
    shrink: scatters ? settings.shrink : 0,
    fade: scatters ? settings.fade : 0,
  };
}

/**
 * A value from 0 to 1 that differs widely between neighbouring waves. It varies their size,
 * opacity, push and time of colour change.
 */
function variationOf(wave: number): number {
  // 159 is odd and near 256 divided by the golden ratio, so each value occurs once, well spread.
  return ((wave * 159) % WAVES) / (WAVES - 1);
}

/** The share of the pointer's push that acts on a wave. */
export function pushOf(wave: number): number {
  const variation = variationOf(wave);
  return 1 - 0.6 * variation * variation;
}

function progressBetween(start: number, end: number, value: number): number {
  return clamp((value - start) / (end - start), 0, 1);
}

function roundWeight(weight: number): number {
  return Math.floor(weight * WEIGHT_ONE + 0.5) / WEIGHT_ONE;
}

/**
 * Computes the pose of one wave. The progress is passed in an object, because V8 would otherwise
 * box the number for each call.
 */
export function poseAt(
  out: Pose,
  flight: Flight,
  { progress }: { progress: number },
  wave: number,
): Pose {
  const { burstSpan, gatherSpan, colorSpan } = flight;
  const departure = (flight.spread * wave) / (WAVES - 1);
  const clock = progressBetween(departure, departure + 1 - flight.spread, progress);
  const burst = ease(flight.burstEasing, progressBetween(burstSpan[0], burstSpan[1], clock));
  const gather = ease(flight.gatherEasing, progressBetween(gatherSpan[0], gatherSpan[1], clock));
  out.travel = roundWeight(flight.burstTravel * burst + (1 - flight.burstTravel) * gather);
  out.reach = roundWeight(burst - gather);
  out.bow = roundWeight(4 * (burst * (1 - burst) + flight.returnSide * gather * (1 - gather)));
  const variation = variationOf(wave);
  const airborne = smoothstep(0, 0.6, out.reach);
  const blend = smoothstep(colorSpan[0], colorSpan[1], clock - flight.colorSpread * variation);
  const opacity = Math.floor(256 * (1 - flight.fade * airborne * variation) + 0.5);
  out.toWeight = Math.floor(opacity * blend + 0.5);
  out.fromWeight = opacity - out.toWeight;
  out.shrink = flight.shrink * airborne * (1 - (1 - variation) * (1 - variation));
  out.push = pushOf(wave);
  return out;
}
