import {
  createAffine,
  invertAffine,
  type MatrixLike,
  scaleBefore,
} from '../../core/math/affine.js';
import { type Box, createBox, setBox } from '../../core/math/box.js';
import { isDrawable } from '../../core/math/sampling.js';
import { clamp } from '../../core/math/scalar.js';
import type { Device, Offscreen, OffscreenStyle, Owned, Size, Target } from '../../gpu/device.js';
import { ResidualWindow } from './gpu/window.js';
import type { ResidualModel } from './model.js';
import { SHOW } from './shaders/show.program.js';
import { STEP } from './shaders/step.program.js';

/** Clears `stamps` and draws in it, with the world's (`left`, `top`) at its top left. */
export type Paint = (stamps: Offscreen, left: number, top: number) => void;

const back = createAffine();

/**
 * A residual surface on the GPU, as one camera sees it. Each tick, call `follow` and `addAlpha`, and
 * then `update`. After a lost context, call `clear`.
 */
export class GpuResidual implements Owned {
  /** The part of the world that shows. */
  readonly area: Box = createBox();
  readonly #device: Device;
  readonly #model: ResidualModel;
  readonly #stampStyle: OffscreenStyle;
  readonly #window = new ResidualWindow();
  /** These two hold straight colour, and swap at each pass. */
  #held: Offscreen | undefined;
  #next: Offscreen | undefined;
  #stamps: Offscreen | undefined;
  /** Levels of alpha that the next pass adds. */
  #due = 0;
  /** No pixel is more opaque than this. */
  #peak = 0;

  constructor(device: Device, model: ResidualModel, stampStyle: OffscreenStyle) {
    this.#device = device;
    this.#model = model;
    this.#stampStyle = stampStyle;
    device.prepare(STEP);
    device.prepare(SHOW);
  }

  /** Whether everything has faded, so that there is no pass to run and nothing to show. */
  get isEmpty(): boolean {
    return this.#peak === 0;
  }

  /** Keeps the part of the world that `view` maps to a screen, from the next pass on. */
  follow(view: MatrixLike, screen: Size): void {
    const { maxSide } = this.#device;
    const { maxMemory } = this.#model.options;
    this.#window.follow(view, screen, { maxSide, maxMemory, mayShrink: this.isEmpty });
  }

  addAlpha(levels: number): void {
    this.#due = clamp(this.#due + levels, -255, 255);
    this.#peak &&= clamp(this.#peak + levels, 0, 255);
  }

  /**
   * Runs a pass, if there is a fade to apply or a stamp to add. Faint stamps keep their hue best if
   * `paint` draws them at full strength, and `stampAlpha` makes them faint.
   */
  update(stampAlpha = 0, paint?: Paint): void {
    const isFading = !this.isEmpty && this.#due !== 0;
    if (!((stampAlpha > 0 || isFading) && this.#device.prepare(STEP))) return;
    const { left, top, width, height } = this.#window;
    this.#stamps = this.#fit(this.#stamps, this.#stampStyle);
    this.#next = this.#fit(this.#next);
    const [stamps, next] = [this.#stamps, this.#next];
    if (stampAlpha > 0) paint?.(stamps, left, top);
    // Before the first pass nothing is held, but a sampler must have a texture.
    const held = this.#held ?? stamps;
    const uniforms = {
      heldSize: [held.width, held.height],
      move: [left - this.area.left, top - this.area.top],
      levels: this.isEmpty ? -255 : this.#due,
      stampAlpha,
    };
    this.#device.draw(STEP, { uniforms, textures: { held, stamps }, blend: 'replace' }, next);
    this.#next = this.#held;
    this.#held = next;
    setBox(this.area, left, top, left + width, top + height);
    this.#due = 0;
    if (stampAlpha > 0) this.#peak = 255;
  }

  /** `view` maps the world to the target's pixels. */
  draw(view: MatrixLike, target: Target): void {
    const held = this.#held;
    if (this.isEmpty || !held || !isDrawable(view)) return;
    const { alpha, fadeTo = -1, smoothing } = this.#model.options;
    const channel = (shift: number): number => ((fadeTo >> shift) & 255) / 255;
    invertAffine(back, scaleBefore(back, 1, view, this.area.left, this.area.top));
    const uniforms = {
      heldSize: [held.width, held.height],
      backAxes: [back.a, back.b, back.c, back.d],
      backOrigin: [back.tx, back.ty],
      fadeTo: [channel(16), channel(8), channel(0), +(fadeTo >= 0)],
      alpha,
      smoothing: +smoothing,
    };
    this.#device.draw(SHOW, { uniforms, textures: { held } }, target);
  }

  /** Forgets everything. The next pass wipes what the targets hold. */
  clear(): void {
    this.#peak = 0;
  }

  dispose(): void {
    for (const target of [this.#held, this.#next, this.#stamps]) target?.dispose();
    this.#held = this.#next = this.#stamps = undefined;
  }

  #fit(target: Offscreen | undefined, style?: OffscreenStyle): Offscreen {
    const { width, height } = this.#window;
    if (target?.width === width && target.height === height) return target;
    target?.dispose();
    return this.#device.offscreen(width, height, style);
  }
}
