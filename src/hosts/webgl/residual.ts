import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { type Box, createBox, visibleBoxOf } from '../../core/math/box.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { isDrawable } from '../../core/math/sampling.js';
import { checkMatrix, throwInvalid } from '../../core/options/check.js';
import { StampQueue } from '../../effects/residual/gpu/stamp-queue.js';
import { GpuResidual, VIEW_MARGIN } from '../../effects/residual/gpu.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions, ResidualSettings } from '../../effects/residual/options.js';
import { checkRegion, type TextureRegion, toTextureFrame } from './region.js';
import { Resource } from './resource.js';
import { type RenderTarget, resolveTarget } from './state.js';

/**
 * A `ResidualSurface` on the GPU: a plane, fixed in the world, on which stamps fade away. At each
 * tick, call `step` and then `stamp`. At each frame, call `draw`. The surface has one texel per
 * world pixel, and can be drawn for any number of views.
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
    this.ensureResources();
  }

  /** The options, with defaults filled in. */
  get options(): ResidualSettings {
    return this.#model.options;
  }

  /**
   * Merges options into those given so far, and keeps the smear. If an option is invalid, this
   * throws and changes nothing.
   */
  set(options: ResidualOptions): this {
    this.ensureResources();
    this.#model.set(options);
    return this;
  }

  /** Fades everything by one step, or by `steps`, whose fractions carry over to the next call. */
  step(steps = 1): this {
    const levels = this.#model.step(steps);
    if (this.ensureResources()) this.#queue.addAlpha(levels);
    return this;
  }

  /**
   * Draws a source over the surface's contents. `matrix` maps the source to the world. The source's
   * texture is read at the next `draw`, so do not change the texture until then.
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
      throwInvalid('colorTransform', 'a ColorTransform', colorTransform);
    }
    if (!this.ensureResources() || !isDrawable(matrix)) return this;
    if (this.#queue.isFull) this.device.drawOn(resolveTarget(this.gl, null), 'normal', this.#flush);
    this.#queue.stamp(toTextureFrame(source), matrix, colorTransform);
    return this;
  }

  /** Removes everything. */
  clear(): this {
    if (!this.ensureResources()) return this;
    this.#queue.clear();
    this.#surface.clear();
    return this;
  }

  /**
   * Draws the surface over the target's contents. `view` maps the world to the target's pixels,
   * counted from its top left.
   */
  draw(view?: MatrixLike | null, target?: RenderTarget | null): void {
    const renderTarget = resolveTarget(this.gl, target);
    const matrix = view ?? IDENTITY;
    checkMatrix('view', matrix);
    if (!this.ensureResources()) return;
    this.#view = visibleBoxOf(renderTarget, matrix, VIEW_MARGIN);
    this.device.drawOn(renderTarget, this.options.blendMode, (deviceTarget) => {
      this.#flush();
      this.#surface.draw(matrix, deviceTarget);
    });
  }

  /** @internal */
  protected createResources(): void {
    // Stamps are drawn into a high-precision target, because a faint stamp would lose its hue in
    // premultiplied 8-bit colour.
    this.#surface = this.own(new GpuResidual(this.device, this.#model, { precise: true }));
    this.#queue = this.own(new StampQueue(this.device));
  }

  readonly #flush = (): void =>
    this.#queue.flush(this.#surface, this.#view, this.options.smoothing);
}
