import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { type Box, createBox, viewBox } from '../../core/math/box.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { isDrawable } from '../../core/math/sampling.js';
import { checkMatrix, refuse } from '../../core/options/check.js';
import { StampQueue } from '../../effects/residual/gpu/stamp-queue.js';
import { GpuResidual, VIEW_MARGIN } from '../../effects/residual/gpu.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions, ResidualSettings } from '../../effects/residual/options.js';
import { checkRegion, frameOf, type TextureRegion } from './region.js';
import { Resource } from './resource.js';
import { type RenderTarget, targetOf } from './state.js';

/**
 * A `ResidualSurface` on the GPU: a plane, fixed in the world, on which stamps fade away. Each
 * tick, call `step` and then `stamp`; each frame, `draw`. It has one texel to a world pixel, and
 * can be drawn for any number of views.
 */
export class ResidualRenderer extends Resource {
  readonly #model: ResidualModel;
  #surface!: GpuResidual;
  #queue!: StampQueue;
  #view: Box = createBox();

  /** Takes the options of `ResidualSurface`. */
  constructor(gl: WebGL2RenderingContext, options: ResidualOptions = {}) {
    super(gl);
    this.#model = new ResidualModel('ResidualRenderer', options);
    this.ready();
  }

  /** The options, with defaults filled in. */
  get options(): ResidualSettings {
    return this.#model.options;
  }

  /** Merges options into those given so far, and keeps the smear. A bad one changes nothing. */
  set(options: ResidualOptions): this {
    this.ready();
    this.#model.set(options);
    return this;
  }

  /** Fades everything by one step, or by `steps`, whose fractions carry over to the next call. */
  step(steps = 1): this {
    const levels = this.#model.step(steps);
    if (this.ready()) this.#queue.addAlpha(levels);
    return this;
  }

  /**
   * Draws a source over what the surface holds. `matrix` maps it to the world. Its texture is read
   * at the next `draw`, so leave it as it is until then.
   */
  stamp(
    source: TextureRegion,
    matrix?: MatrixLike | null,
    colorTransform?: ColorTransform | null,
  ): this {
    checkRegion('source', source);
    matrix ??= IDENTITY;
    checkMatrix('matrix', matrix);
    if (colorTransform && typeof colorTransform.redMultiplier !== 'number') {
      refuse('colorTransform', 'a ColorTransform', colorTransform);
    }
    if (!this.ready() || !isDrawable(matrix)) return this;
    if (this.#queue.isFull) this.device.drawOn(targetOf(this.gl, null), 'normal', this.#flush);
    this.#queue.stamp(frameOf(source), matrix, colorTransform);
    return this;
  }

  /** Removes everything. */
  clear(): this {
    if (!this.ready()) return this;
    this.#queue.clear();
    this.#surface.clear();
    return this;
  }

  /**
   * Draws the surface over what the target holds. `view` maps the world to the target's pixels, from
   * its top left.
   */
  draw(view?: MatrixLike | null, target?: RenderTarget | null): void {
    const area = targetOf(this.gl, target);
    const matrix = view ?? IDENTITY;
    checkMatrix('view', matrix);
    if (!this.ready()) return;
    this.#view = viewBox(area, matrix, VIEW_MARGIN);
    this.device.drawOn(area, this.options.blendMode, (to) => {
      this.#flush();
      this.#surface.draw(matrix, to);
    });
  }

  /** @internal */
  protected build(): void {
    // In eight bits, premultiplied, a faint stamp would lose its hue.
    this.#surface = this.keep(new GpuResidual(this.device, this.#model, { precise: true }));
    this.#queue = this.keep(new StampQueue(this.device));
  }

  readonly #flush = (): void =>
    this.#queue.flush(this.#surface, this.#view, this.options.smoothing);
}
