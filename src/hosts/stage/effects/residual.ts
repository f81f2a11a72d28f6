import { createAffine } from '../../../core/math/affine.js';
import { drawResidual } from '../../../effects/residual/cpu/draw.js';
import { ResidualSurface } from '../../../effects/residual/cpu/surface.js';
import type { ResidualOptions } from '../../../effects/residual/options.js';
import { checkDisplayObject, type DisplayObject } from '../display-object.js';
import type { CameraPass, Pass } from '../pass.js';
import { removeFrom } from '../properties.js';
import { StampPainter } from './stamp.js';

/** A `ResidualSurface` that the stage stamps, steps and draws for a display object. */
export class ResidualLayer extends ResidualSurface {
  /** Set it to false to stop new stamps while the old ones drain. */
  emitting = true;

  readonly #object: DisplayObject;
  readonly #pass: Pass = { painter: new StampPainter(this), view: createAffine() };

  /** @internal */
  constructor(object: DisplayObject, options: ResidualOptions) {
    super(options);
    this.#object = object;
    object.attachments.push(this);
  }

  /** Takes it off the object and frees its pixels. */
  override dispose(): void {
    removeFrom(this.#object.attachments, this);
    super.dispose();
  }

  /** @internal */
  afterTick(): void {
    const object = this.#object;
    this.step();
    if (this.emitting && object.isShown) object.draw(this.#pass, object.parentMatrix, 1);
  }

  /** @internal */
  drawBehind({ painter, view }: CameraPass, alpha: number): void {
    drawResidual(painter.beginEffect(alpha), this, view);
    painter.endEffect(alpha, this.options.blendMode);
  }
}

/**
 * Smears a sprite, a shape or a whole container across the world, just behind it, with one ghost a
 * tick. Takes the options of `ResidualSurface`.
 */
export function addResidual(object: DisplayObject, options: ResidualOptions = {}): ResidualLayer {
  checkDisplayObject('object', object);
  return new ResidualLayer(object, options);
}
