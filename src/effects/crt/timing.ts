// Every animation of the CRT counts cycles of some period. With the `loop` option, each period is
// adjusted to fit into the loop a whole number of times, and the count restarts with the loop, so
// an exported animation repeats seamlessly.
import { random } from '../../core/math/random.js';
import { smoothstep } from '../../core/math/scalar.js';
import type { ResolvedCrtOptions } from './options.js';

/** Cycles are rounded to millionths, so that float error cannot put k/60 s in tick k - 1. */
const CYCLE_PRECISION = 1e6;
/** Without a loop, time still wraps here, some 136 years on, so that no product overflows. */
const LONGEST_TIME = 2 ** 32;
const BURST_STREAM = 8;
/** The fraction of a burst's duration in which its level rises. */
const ATTACK = 0.12;

function fitPeriodToLoop(period: number, loop: number | undefined): number {
  return loop ? loop / Math.max(1, Math.round(loop / period)) : period;
}

/** How many cycles of `period` have passed. The end of a loop counts as its start. */
export function cyclesAt(seconds: number, period: number, loop: number | undefined): number {
  const remainder = seconds % (loop ?? LONGEST_TIME);
  let time = loop && remainder < 0 ? remainder + loop : remainder;
  if (loop && loop - time < 1 / CYCLE_PRECISION) time = 0;
  return Math.round((time / fitPeriodToLoop(period, loop)) * CYCLE_PRECISION) / CYCLE_PRECISION;
}

/** The index of the current tick, which is a sixtieth of a second. */
export function tickAt(seconds: number, loop: number | undefined): number {
  return Math.floor(cyclesAt(seconds, 1 / 60, loop));
}

/** A burst is a short glitch. One starts at a random time within each `burstInterval`. */
export interface Burst {
  index: number;
  /** Runs from 0 to 1 during the burst, and lies outside that range before and after. */
  progress: number;
  /** Rises quickly from 0 to 1, and eases back. */
  level: number;
  /** The `tear` and `split` options, scaled by `level`. */
  tear: number;
  split: number;
}

export function findBurst(out: Burst, options: ResolvedCrtOptions, seconds: number): void {
  const { seed, loop, burstInterval, burstDuration } = options;
  const cycles = cyclesAt(seconds, burstInterval, loop);
  const activeFraction = Math.min(1, burstDuration / fitPeriodToLoop(burstInterval, loop));
  out.index = Math.floor(cycles);
  const start = (1 - activeFraction) * random(seed, out.index, BURST_STREAM);
  out.progress = (cycles - out.index - start) / activeFraction;
  out.level = smoothstep(0, ATTACK, out.progress) * smoothstep(1, ATTACK, out.progress);
}

/** A burst that was started by a call to `burst()`. It begins at full strength, and eases out. */
export interface TriggeredBurst {
  readonly index: number;
  readonly tear: number;
  readonly split: number;
  readonly duration: number;
  /** Seconds since the burst started. */
  age: number;
}

/**
 * Sets the `tear` and `split` of the periodic burst `out`. A triggered burst adds to both. While it
 * lasts, it also supplies the index and progress from which the torn bands are picked.
 */
export function setBurstStrength(
  out: Burst,
  options: ResolvedCrtOptions,
  triggered: TriggeredBurst | undefined,
): void {
  out.tear = options.tear * out.level;
  out.split = options.split * out.level;
  if (!triggered) return;
  out.index = triggered.index;
  out.progress = triggered.age / triggered.duration;
  const level = smoothstep(1, 0, out.progress);
  out.tear = Math.min(1, out.tear + triggered.tear * level);
  out.split = Math.min(1, out.split + triggered.split * level);
}
