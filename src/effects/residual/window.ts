// A GPU cannot hold an unbounded sheet, so it holds a window on it: the view and a margin, at one
// texel to a world pixel. The window moves by whole pixels, so nothing is ever resampled.
//
// A host keeps three RGBA8 targets: `held` and `next`, of straight colour, and `stamps`. Each tick:
//   1. Call `follow` and `step`. With nothing to stamp, stop here if `isEmpty`.
//   2. Resize `next` and `stamps` to `width` × `height`. Leave `held` at the size it has.
//   3. Clear `stamps`, and draw into it as usual, premultiplied, moved by (-left, -top).
//   4. Call `commit`, fill `next` with `residualStep`, blending off, and swap it with `held`.
// To show it, unless `isEmpty`, draw `residualColor` over `heldArea` of the world.
// After a lost context, call `clear`.
//
// What leaves the window is forgotten. The window is at most `maxMemory` at 16 bytes a pixel, which
// is 4096×4096 by default; a view that takes in more than that has trails only in its middle.
import {
  createAffine,
  invertAffine,
  isFiniteAffine,
  type MatrixLike,
  setAffine,
} from '../../core/math/affine.js';
import { clamp } from '../../core/math/scalar.js';
import { putVector } from '../../core/math/vectors.js';
import type { Resolved } from '../../core/options/spec.js';
import { FadeSchedule } from './model.js';
import type { RESIDUAL_OPTIONS, ResidualOptions } from './options.js';

export type ResidualSettings = Resolved<ResidualOptions, typeof RESIDUAL_OPTIONS>;

/** World pixels kept beyond each edge of the view. */
const MARGIN = 128;
/** Sides grow in steps of this, so that a steady zoom seldom allocates. */
const GRAIN = 64;
/** Room for the stamps to be half floats. */
const BYTES_PER_PIXEL = 16;

/** The rate at which a layer fades on an engine's clock. */
export const STEPS_PER_SECOND = 60;

/** What each vector of `values` holds, by its index. */
export const LOOK = 0; // the window's width and height, 0, and 1 for smoothing
export const FADE_TO = 1; // red, green, blue, and 1 if there is such a colour
export const BEFORE = 2; // the width and height at the pass before, and the surface's alpha
export const CHANGE = 3; // how far the window has moved, the levels to add, and the stamps' alpha

const inverse = createAffine();

function sideFor(span: number): number {
  return Math.ceil((span + 2 * MARGIN) / GRAIN) * GRAIN;
}

export class ResidualWindow {
  /** The part of the world that the next pass will cover. Its sides are always even. */
  left = -MARGIN;
  top = -MARGIN;
  width = 2 * MARGIN;
  height = 2 * MARGIN;
  /** From the unit square to the part that the last pass covered. */
  readonly heldArea = createAffine();
  /** The uniforms of both shaders, which `commit` writes. */
  readonly values = new Float32Array(16);

  readonly #schedule: FadeSchedule;
  readonly #settings: ResidualSettings;
  /** Levels of alpha that the next pass adds. */
  #due = 0;
  /** No pixel is more opaque than this. */
  #peak = 0;

  constructor(settings: ResidualSettings) {
    this.#schedule = new FadeSchedule(settings.count);
    this.#settings = settings;
  }

  /** Whether everything has faded, so that there is no pass to run and nothing to show. */
  get isEmpty(): boolean {
    return !this.#peak;
  }

  /**
   * Centres the window on a `width` × `height` target, to which `view` maps the world. It grows to
   * fit, and shrinks only when empty or out of memory. `maxSide` is the GPU's largest texture.
   */
  follow(view: MatrixLike, width: number, height: number, maxSide: number): void {
    if (!isFiniteAffine(invertAffine(inverse, view))) return;
    const { a, b, c, d, tx, ty } = inverse;
    const maxPixels = this.#settings.maxMemory * (2 ** 20 / BYTES_PER_PIXEL);
    const across = Math.min(sideFor(Math.abs(a * width) + Math.abs(c * height)), maxSide);
    const down = Math.min(sideFor(Math.abs(b * width) + Math.abs(d * height)), maxSide);
    this.width = Math.max(this.width, across);
    this.height = Math.max(this.height, down);
    if (this.isEmpty || this.width * this.height > maxPixels) {
      const share = Math.min(1, Math.sqrt(maxPixels / (across * down)));
      this.width = 2 * Math.floor((across * share) / 2);
      this.height = 2 * Math.floor((down * share) / 2);
    }
    this.left = Math.floor(tx + (a * width + c * height - this.width) / 2);
    this.top = Math.floor(ty + (b * width + d * height - this.height) / 2);
  }

  /** Fades by a number of steps, of which there are 60 to a second. Fractions carry over. */
  step(steps: number): void {
    const levels = this.#schedule.advance(steps);
    const change = this.#settings.fog ? levels : -levels;
    this.#due = clamp(this.#due + change, -255, 255);
    this.#peak &&= clamp(this.#peak + change, 0, 255);
  }

  /**
   * Prepares a pass. `stampAlpha` scales the stamps, and is 0 if there are none. Faint stamps keep
   * their colour best if they are drawn at full strength and made faint here.
   */
  commit(stampAlpha: number): void {
    const { heldArea, values, left, top, width, height } = this;
    const { alpha, fadeTo = -1, smoothing } = this.#settings;
    const levels = this.isEmpty ? -255 : this.#due;
    const channel = (shift: number): number => ((fadeTo >> shift) & 255) / 255;
    putVector(values, LOOK, width, height, 0, +smoothing);
    putVector(values, FADE_TO, channel(16), channel(8), channel(0), +(fadeTo >= 0));
    putVector(values, BEFORE, heldArea.a, heldArea.d, alpha);
    putVector(values, CHANGE, left - heldArea.tx, top - heldArea.ty, levels, stampAlpha);
    setAffine(heldArea, width, 0, 0, height, left, top);
    this.#due = 0;
    if (stampAlpha > 0) this.#peak = 255;
  }

  /** Forgets everything. The next pass wipes what the targets hold. */
  clear(): void {
    this.#peak = 0;
  }
}
