import { createAffine, IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { withControls } from '../../core/playback/controls.js';
import type { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { LAYER_CONTROLS, ResidualController } from '../../effects/residual/controller.js';
import { drawResidual } from '../../effects/residual/cpu/draw.js';
import { ResidualSurface } from '../../effects/residual/cpu/surface.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { checkDisplayObject, DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, DrawPass, StageClock } from '../../stage/pass.js';
import { removeFrom } from '../../stage/properties.js';
import { Stage } from '../../stage/stage.js';
import { StampPainter } from './stamp.js';

/** A `ResidualSurface` that the stage stamps, steps and draws for a display object. */
export class ResidualLayer extends withControls(ResidualSurface, LAYER_CONTROLS) {
  /** @internal */
  readonly controller: ResidualController<DisplayObject>;
  readonly #object: DisplayObject;

  /** @internal */
  constructor(object: DisplayObject, options: ResidualOptions) {
    super(options);
    const pass: DrawPass = { painter: new StampPainter(this), view: createAffine() };
    this.#object = object;
    this.controller = new ResidualController('ResidualLayer', this.model, this.tiles, {
      onElapse: () => {
        const alpha = this.controller.consumeStampAlpha();
        if (alpha > 0 && object.isShown) object.draw(pass, object.parentToWorld, alpha);
      },
      onStamp: (other, alpha) => other.draw(pass, IDENTITY, alpha),
      onSet: () => this.tiles.reconfigure(this.options.maxMemory),
    });
    object.attachedEffects.push(this);
  }

  /**
   * Stamps any display object once, treating its position as world coordinates. The opacity is
   * `stampAlpha` times the object's own alpha.
   */
  override stamp(object: DisplayObject): this;
  /** Draws a bitmap over the surface's contents. `matrix` maps the bitmap to the world. */
  override stamp(
    source: BitmapData,
    matrix?: MatrixLike | null,
    colorTransform?: ColorTransform | null,
  ): this;
  override stamp(
    source: BitmapData | DisplayObject,
    matrix?: MatrixLike | null,
    colorTransform?: ColorTransform | null,
  ): this {
    if (!(source instanceof DisplayObject)) return super.stamp(source, matrix, colorTransform);
    this.controller.stamp(source);
    return this;
  }

  /** Advances by exactly `seconds`. Each step lasts as long as one of the stage's ticks. */
  override advance(seconds: number): void {
    let root = this.#object;
    while (root.parent) root = root.parent;
    if (root instanceof Stage) this.controller.stepsPerSecond = root.tickRate;
    super.advance(seconds);
  }

  /** Erases everything on the surface. */
  override clear(): this {
    this.controller.clear();
    return this;
  }

  /** Removes the layer from its object and frees its pixels. */
  override dispose(): void {
    removeFrom(this.#object.attachedEffects, this);
    this.controller.end('disposed');
    super.dispose();
  }

  /** @internal */
  afterTick({ tickRate }: StageClock): void {
    this.controller.stepsPerSecond = tickRate;
    this.controller.tick(1 / tickRate);
  }

  /** @internal */
  drawBehind({ painter, view }: CameraPass, alpha: number): void {
    drawResidual(painter.beginEffect(alpha), this, view);
    painter.endEffect(alpha, this.options.blendMode);
  }
}

/**
 * Makes a sprite, a shape or a whole container leave a smear in the world, by stamping it once per
 * tick. The smear is drawn just behind the object. Takes the options of `ResidualSurface`. The
 * smear inherits the alpha and visibility of the object's containers. If only the object is hidden,
 * stamping stops and the smear fades out.
 */
export function addResidual(object: DisplayObject, options: ResidualOptions = {}): ResidualLayer {
  checkDisplayObject('object', object);
  return new ResidualLayer(object, options);
}
