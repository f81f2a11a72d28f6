// Plans the spots that are drawn above the particles in one frame: soft ellipses for the glow,
// grains, streaks and glints. They are computed here once, and every renderer only paints them.
import { hash } from '../../../core/math/random.js';
import { sinTurns, vectorLength } from '../../../core/math/scalar.js';
import { setVec4 } from '../../../core/math/vectors.js';
import type { MorphSettings } from '../options.js';
import { Pose, poseAt, SCATTER_STEPS, WAVES } from './flight.js';
import type { MorphFrame } from './frame.js';
import { FLARE, hasGrains, MAX_GRAINS, PUFF_SHARE, SOFT_EDGE, STREAK_SHARE } from './grains.js';
import type { Leg } from './leg.js';
import type { Morph } from './morph.js';

/**
 * In the target's pixels: the centre, how hard the edge is, and a spare; the unit vector along it,
 * and its half length and half width; its straight colour and opacity, from 0 to 1.
 */
export const SPOT_FLOATS = 12;
/** A glint adds two rays to at most one grain in five. */
const MAX_SPOTS = 1.5 * MAX_GRAINS;
const PUFFS = 140;

/**
 * The capacity for the spots of this many grains, with a margin in case more of them glint than
 * expected.
 */
export function mostSpotsOf(grains: number): number {
  return Math.min(4 * grains, 1.5 * grains + 2 * PUFFS, MAX_SPOTS);
}

/** The progress that a streak spans, at `streaks` of 1. */
const SHUTTER = 0.03;
/**
 * The smallest spot, in target pixels. A smaller one would flicker as it crossed the pixels, so it
 * is made fainter instead.
 */
const LEAST_RADIUS = 1.1;
const GRAIN_HARDNESS = 2.2;

const byteOf = (word: number, index: number): number => ((word >>> (8 * index)) & 255) * (1 / 255);
const goneAt = (pose: Pose, way: number, thrown: number, bend: number): number =>
  way * pose.travel + thrown * pose.reach + bend * pose.bow;
const posesOf = (): Pose[] => Array.from({ length: WAVES }, () => new Pose());

export class Sparks {
  readonly spots = new Float32Array(MAX_SPOTS * SPOT_FLOATS);
  #count = 0;
  readonly #poses = posesOf();
  readonly #earlierPoses = posesOf();
  readonly #earlier = { progress: 0 };
  // The current grain, in the target's pixels.
  readonly #color = new Float64Array(4);
  #x = 0;
  #y = 0;
  #streakX = 0;
  #streakY = 0;

  /** Fills `spots`, and counts them. */
  plan(morph: Morph, frame: MorphFrame): number {
    const { options } = morph;
    const leg = morph.legs[frame.leg];
    const { particles, span, fill } = leg.grains;
    if (frame.progress % 1 === 0 || !hasGrains(options)) return 0;
    const { a, b, c, d } = frame.forward;
    // Spots stay round, so under a squashed matrix they follow its shorter axis.
    const scale = Math.abs(a * d - b * c) / Math.max(vectorLength(a, b), vectorLength(c, d));
    this.#earlier.progress = frame.progress - SHUTTER * options.streaks;
    for (let wave = 0; wave < WAVES; wave++) {
      poseAt(this.#poses[wave], leg.flight, frame, wave);
      poseAt(this.#earlierPoses[wave], leg.flight, this.#earlier, wave);
    }
    this.#count = 0;
    // The glow is puffs of the cloud's own colours, so it suits any background.
    const puffs = Math.min(particles.count, PUFFS);
    const glow = options.glow * (0.12 + 0.12 * fill);
    const puff = PUFF_SHARE * span * scale;
    for (let n = 0; n < puffs && glow > 0; n++) {
      if (!this.#take(leg, Math.floor(((n + 0.5) * particles.count) / puffs), options, frame))
        continue;
      this.#add(1, 1, 0, puff, puff, glow * this.#color[3]);
    }
    for (let i = 0; i < particles.count; i++) {
      if (this.#take(leg, i, options, frame))
        this.#shine(leg, i, hash(options.seed, i, frame.leg), options, scale);
    }
    return this.#count;
  }

  /** Makes grain `i` the current grain. Returns false if it is at rest or transparent. */
  #take(leg: Leg, i: number, options: MorphSettings, frame: MorphFrame): boolean {
    const { grains, dissolves, assembles } = leg;
    const pose = this.#poses[grains.particles.waves[i]];
    const { blend, clock, loose } = pose;
    const { heat } = options;
    const color = this.#color;
    const from = grains.particles.fromColors[i];
    const to = grains.particles.toColors[i];
    for (let c = 0; c < 4; c++) color[c] = byteOf(from, c) * (1 - blend) + byteOf(to, c) * blend;
    if (color[3] * loose < 1 / 255) return false;
    const perAlpha = 1 / color[3];
    for (let c = 0; c < 3; c++) color[c] *= perAlpha;
    if (heat > 0) this.#burn(heat, Math.min(assembles ? 1 : clock, dissolves ? 1 : 1 - clock));
    // A flame is at its brightest as it catches.
    color[3] *= pose.opacity * Math.min(1, loose * (1 + 6 * heat));
    this.#place(leg, i, pose, options, frame);
    return true;
  }

  /** As it cools, blue goes first and then green. */
  #burn(heat: number, age: number): void {
    const color = this.#color;
    color[0] += heat * (Math.min(1.5 - age, 1) - color[0]);
    color[1] += heat * (Math.min(0.42 / (0.3 + 2.4 * age), 1) - color[1]);
    color[2] += heat * (Math.max(0.7 - 4 * age, 0) - color[2]);
  }

  /** Positions the current grain, by the formula in flight.ts. */
  #place({ grains }: Leg, i: number, pose: Pose, options: MorphSettings, frame: MorphFrame): void {
    const { xs, ys, arcs, waves } = grains.particles;
    const earlier = this.#earlierPoses[waves[i]];
    const step = options.scatter / SCATTER_STEPS;
    const wayX = (xs[i] >> 16) - (xs[i] & 0xffff) + frame.shiftX;
    const wayY = (ys[i] >> 16) - (ys[i] & 0xffff) + frame.shiftY;
    const throwX = step * ((arcs[i] << 24) >> 24);
    const throwY = step * ((arcs[i] << 16) >> 24);
    const bendX = step * ((arcs[i] << 8) >> 24);
    const bendY = step * (arcs[i] >> 24);
    const goneX = goneAt(pose, wayX, throwX, bendX);
    const goneY = goneAt(pose, wayY, throwY, bendY);
    const streakX = goneX - goneAt(earlier, wayX, throwX, bendX);
    const streakY = goneY - goneAt(earlier, wayY, throwY, bendY);
    const x = (xs[i] & 0xffff) + goneX;
    const y = (ys[i] & 0xffff) + goneY;
    const awayX = x - frame.pointerX;
    const awayY = y - frame.pointerY;
    let push = 0;
    if (frame.pointerStrength > 0) {
      const gap = vectorLength(awayX, awayY) + 1e-6;
      const depth = Math.max(0, options.pointerRadius - gap);
      push = (depth * depth * frame.pointerStrength * pose.push) / (options.pointerRadius * gap);
    }
    const centreX = x + awayX * push + options.particleSize / 2;
    const centreY = y + awayY * push + options.particleSize / 2;
    const { a, b, c, d, tx, ty } = frame.forward;
    this.#x = a * centreX + c * centreY + tx;
    this.#y = b * centreX + d * centreY + ty;
    // The epsilon avoids normalising a zero velocity.
    this.#streakX = a * streakX + c * streakY + 1e-6;
    this.#streakY = b * streakX + d * streakY;
  }

  #shine({ grains }: Leg, i: number, bits: number, options: MorphSettings, scale: number): void {
    const color = this.#color;
    const chance = byteOf(bits, 0);
    const size = 1 + options.variation * (1.8 * chance * chance * chance - 0.6);
    const radius = SOFT_EDGE * grains.radius * scale * size * (0.4 + 0.6 * color[3]);
    const speed = vectorLength(this.#streakX, this.#streakY);
    const length = radius + Math.min(speed * byteOf(bits, 1), STREAK_SHARE * grains.span * scale);
    const opacity =
      color[3] * Math.max(options.roundness, options.heat) * Math.sqrt(radius / length);
    const phase = byteOf(bits, 3);
    this.#whiten(options.glow * phase * phase * (1 - 0.6 * options.heat));
    this.#add(
      GRAIN_HARDNESS,
      this.#streakX / speed,
      this.#streakY / speed,
      length,
      radius,
      opacity,
    );
    if (byteOf(bits, 2) >= 0.2 * options.glints) return;
    const { clock } = this.#poses[grains.particles.waves[i]];
    const twinkle = Math.max(0, 4 * sinTurns(2.5 * clock + phase) - 3) * color[3];
    const ray = radius * (1 + (FLARE - 1) * twinkle * chance);
    this.#whiten(0.8);
    this.#add(1.2, 1, 0, ray, 0.6 * radius, twinkle);
    this.#add(1.2, 0, 1, ray, 0.6 * radius, twinkle);
  }

  /** A dark grain pales less, so that it does not vanish from a light page. */
  #whiten(amount: number): void {
    const color = this.#color;
    const share = amount * Math.max(color[0], color[1], color[2]);
    for (let c = 0; c < 3; c++) color[c] += share * (1 - color[c]);
  }

  #add(
    hardness: number,
    alongX: number,
    alongY: number,
    length: number,
    radius: number,
    opacity: number,
  ): void {
    if (opacity < 1 / 255 || this.#count === MAX_SPOTS) return;
    const { spots } = this;
    const at = 3 * this.#count++;
    const drawnLength = Math.max(length, LEAST_RADIUS);
    const drawnRadius = Math.max(radius, LEAST_RADIUS);
    const color = this.#color;
    setVec4(spots, at, this.#x, this.#y, hardness);
    setVec4(spots, at + 1, alongX, alongY, drawnLength, drawnRadius);
    setVec4(
      spots,
      at + 2,
      color[0],
      color[1],
      color[2],
      (opacity * length * radius) / (drawnLength * drawnRadius),
    );
  }
}

let shared: Sparks | undefined;

/** All morphs share one instance, because its spots are drawn as soon as they are planned. */
export function sharedSparks(): Sparks {
  shared ??= new Sparks();
  return shared;
}
