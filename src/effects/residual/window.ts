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
import { createAffine, invertAffine, isFiniteAffine, type MatrixLike } from '../../math/affine.js';
import { boxAround, createBox } from '../../math/box.js';
import { clamp } from '../../math/scalar.js';
import type { Resolved } from '../../options/spec.js';
import { FadeSchedule } from './model.js';
import type { RESIDUAL_OPTIONS, ResidualOptions } from './options.js';

export type ResidualSettings = Resolved<ResidualOptions, typeof RESIDUAL_OPTIONS>;

/** World pixels kept beyond each edge of the view. */
const MARGIN = 128;
/** Sides grow in steps of this, so that a steady zoom seldom allocates. */
const GRAIN = 64;
/** Room for the stamps to be half floats. */
const BYTES_PER_PIXEL = 16;

const inverse = createAffine();
const seen = createBox();

function sideFor(span: number): number {
  return Math.ceil((span + 2 * MARGIN) / GRAIN) * GRAIN;
}

export class ResidualWindow {
  /** The part of the world that the next pass will cover. Its sides are always even. */
  left = -MARGIN;
  top = -MARGIN;
  width = 2 * MARGIN;
  height = 2 * MARGIN;
  /** The part that the last pass covered. */
  readonly heldArea = { x: 0, y: 0, width: 1, height: 1 };
  /** The arguments of `residualStep`, which `commit` writes. */
  readonly sizes = new Float32Array(4);
  readonly change = new Float32Array(4);
  /** The arguments of `residualColor`. */
  readonly look: Float32Array;
  readonly fadeTo = new Float32Array(4);

  readonly #schedule: FadeSchedule;
  readonly #isFog: boolean;
  readonly #maxPixels: number;
  /** Levels of alpha that the next pass adds. */
  #due = 0;
  /** No pixel is more opaque than this. */
  #peak = 0;

  constructor({ count, fog, alpha, fadeTo, smoothing, maxMemory }: ResidualSettings) {
    this.#schedule = new FadeSchedule(count);
    this.#isFog = fog;
    this.#maxPixels = (maxMemory * 2 ** 20) / BYTES_PER_PIXEL;
    this.look = Float32Array.of(1, 1, alpha, smoothing ? 1 : 0);
    if (fadeTo === undefined) return;
    this.fadeTo.set([fadeTo >> 16, (fadeTo >> 8) & 255, fadeTo & 255, 255].map((x) => x / 255));
  }

  /** Whether everything has faded, so that there is no pass to run and nothing to show. */
  get isEmpty(): boolean {
    return this.#peak === 0;
  }

  /**
   * Centres the window on a `width` × `height` target, to which `view` maps the world. It grows to
   * fit, and shrinks only when empty or out of memory. `maxSide` is the GPU's largest texture.
   */
  follow(view: MatrixLike, width: number, height: number, maxSide: number): void {
    if (!isFiniteAffine(invertAffine(inverse, view))) return;
    const { a, b, c, d } = inverse;
    // Not the sides of `seen`, which are rounded, and so change as the view scrolls.
    const across = Math.min(sideFor(Math.abs(a * width) + Math.abs(c * height)), maxSide);
    const down = Math.min(sideFor(Math.abs(b * width) + Math.abs(d * height)), maxSide);
    this.width = Math.max(this.width, across);
    this.height = Math.max(this.height, down);
    if (this.isEmpty || this.width * this.height > this.#maxPixels) {
      const share = Math.min(1, Math.sqrt(this.#maxPixels / (across * down)));
      this.width = 2 * Math.floor((across * share) / 2);
      this.height = 2 * Math.floor((down * share) / 2);
    }
    boxAround(seen, width, height, inverse);
    this.left = Math.floor((seen.left + seen.right - this.width) / 2);
    this.top = Math.floor((seen.top + seen.bottom - this.height) / 2);
  }

  /** Fades by a number of steps, of which there are 60 to a second. Fractions carry over. */
  step(steps: number): void {
    const levels = this.#schedule.advance(steps);
    this.#due = clamp(this.#due + (this.#isFog ? levels : -levels), -255, 255);
    if (!this.#isFog) this.#peak = Math.max(0, this.#peak - levels);
  }

  /**
   * Prepares a pass. `stampAlpha` scales the stamps, and is 0 if there are none. Faint stamps keep
   * their colour best if they are drawn at full strength and made faint here.
   */
  commit(stampAlpha: number): void {
    const { heldArea, sizes, change, look } = this;
    sizes[0] = look[0] = this.width;
    sizes[1] = look[1] = this.height;
    sizes[2] = heldArea.width;
    sizes[3] = heldArea.height;
    change[0] = this.left - heldArea.x;
    change[1] = this.top - heldArea.y;
    change[2] = this.isEmpty ? -255 : this.#due;
    change[3] = stampAlpha;
    heldArea.x = this.left;
    heldArea.y = this.top;
    heldArea.width = this.width;
    heldArea.height = this.height;
    this.#due = 0;
    if (stampAlpha > 0) this.#peak = 255;
  }

  /** Forgets everything. The next pass wipes what the targets hold. */
  clear(): void {
    this.#peak = 0;
  }
}
