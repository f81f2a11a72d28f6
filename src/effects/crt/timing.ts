// Everything that moves counts cycles of some period. Under `loop` each period is stretched or
// squeezed to fit a whole number of times, and the count starts again, so a bake has no seam.
import { random } from '../../core/math/random.js';
import { smoothstep } from '../../core/math/scalar.js';
import type { ResolvedCrtOptions } from './options.js';

/** Cycles are counted in millionths, so that rounding cannot put k/60 s in the tick before. */
const STEPS = 1e6;
/** Without a loop, time still wraps here, some 136 years on, so that no product overflows. */
const LONGEST_TIME = 2 ** 32;
const BURST_STREAM = 8;
/** The share of a burst in which it rises. */
const ATTACK = 0.12;

function fitted(period: number, loop: number | undefined): number {
  return loop ? loop / Math.max(1, Math.round(loop / period)) : period;
}

/** How many cycles have passed. The end of a loop is its start. */
export function cyclesAt(seconds: number, period: number, loop: number | undefined): number {
  const rest = seconds % (loop ?? LONGEST_TIME);
  let time = loop && rest < 0 ? rest + loop : rest;
  if (loop && loop - time < 1 / STEPS) time = 0;
  return Math.round((time / fitted(period, loop)) * STEPS) / STEPS;
}

/** Which sixtieth of a second it is. */
export function tickAt(seconds: number, loop: number | undefined): number {
  return Math.floor(cyclesAt(seconds, 1 / 60, loop));
}

/** One burst falls at a random moment of each interval. */
export interface Burst {
  index: number;
  /** From 0 to 1 while it lasts. */
  progress: number;
  /** Rises quickly from 0 to 1, and eases back. */
  level: number;
  /** The options of these names, at that level. */
  tear: number;
  split: number;
}

export function findBurst(out: Burst, options: ResolvedCrtOptions, seconds: number): void {
  const { seed, loop, burstInterval, burstDuration } = options;
  const cycles = cyclesAt(seconds, burstInterval, loop);
  const share = Math.min(1, burstDuration / fitted(burstInterval, loop));
  out.index = Math.floor(cycles);
  const start = (1 - share) * random(seed, out.index, BURST_STREAM);
  out.progress = (cycles - out.index - start) / share;
  out.level = smoothstep(0, ATTACK, out.progress) * smoothstep(1, ATTACK, out.progress);
}

/** A burst that a game has asked for. It starts at full strength, and eases out. */
export interface Hit {
  readonly index: number;
  readonly tear: number;
  readonly split: number;
  readonly duration: number;
  /** Seconds since it started. */
  age: number;
}

/** Sets a burst's `tear` and `split`. A hit adds to them, and picks the bands while it lasts. */
export function weighBurst(out: Burst, options: ResolvedCrtOptions, hit: Hit | undefined): void {
  out.tear = options.tear * out.level;
  out.split = options.split * out.level;
  if (!hit) return;
  out.index = hit.index;
  out.progress = hit.age / hit.duration;
  const level = smoothstep(1, 0, out.progress);
  out.tear = Math.min(1, out.tear + hit.tear * level);
  out.split = Math.min(1, out.split + hit.split * level);
}
