import { createAffine, IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { withControls } from '../../core/playback/controls.js';
import type { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { LAYER_CONTROLS, ResidualController } from '../../effects/residual/controller.js';
import { drawResidual } from '../../effects/residual/cpu/draw.js';
import { ResidualSurface } from '../../effects/residual/cpu/surface.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { checkDisplayObject, DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, Clock, Pass } from '../../stage/pass.js';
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
    const pass: Pass = { painter: new StampPainter(this), view: createAffine() };
    this.#object = object;
    this.controller = new ResidualController('ResidualLayer', this.model, this.tiles, {
      onElapse: () => {
        const alpha = this.controller.takeStamp();
        if (alpha > 0 && object.isShown) object.draw(pass, object.parentMatrix, alpha);
      },
      onStamp: (other, alpha) => other.draw(pass, IDENTITY, alpha),
      onSet: () => this.tiles.reconfigure(this.options.maxMemory),
    });
    object.attachments.push(this);
  }

  /** Stamps any object once, as if it stood in the world, at `stampAlpha` times its own alpha. */
  override stamp(object: DisplayObject): this;
  /** Draws a bitmap over what the surface holds. `matrix` maps it to the world. */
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

  /** Moves on by exactly so many seconds, at one step to each of the stage's ticks. */
  override advance(seconds: number): void {
    let root = this.#object;
    while (root.parent) root = root.parent;
    if (root instanceof Stage) this.controller.stepsPerSecond = root.tickRate;
    super.advance(seconds);
  }

  /** Removes everything. */
  override clear(): this {
    this.controller.clear();
    return this;
  }

  /** Takes it off the object and frees its pixels. */
  override dispose(): void {
    removeFrom(this.#object.attachments, this);
    this.controller.end('disposed');
    super.dispose();
  }

  /** @internal */
  afterTick({ tickRate }: Clock): void {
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
 * Smears a sprite, a shape or a whole container across the world, just behind it, with one ghost a
 * tick. Takes the options of `ResidualSurface`. The smear fades and hides with the object's
 * containers, and drains if the object alone is hidden.
 */
export function addResidual(object: DisplayObject, options: ResidualOptions = {}): ResidualLayer {
  checkDisplayObject('object', object);
  return new ResidualLayer(object, options);
}
