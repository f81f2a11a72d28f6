import { isFiniteAffine } from '../../../core/math/affine.js';
import { Point } from '../../../core/math/point.js';
import { checkInstance } from '../../../core/options/check.js';
import type { BitmapData } from '../../../cpu/bitmap/bitmap-data.js';
import { drawAfterimage } from '../../../effects/afterimage/cpu.js';
import { Afterimage } from '../../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../../effects/afterimage/options.js';
import type { CameraPass, Clock } from '../pass.js';
import { removeFrom } from '../properties.js';
import { Sprite } from '../sprite.js';

/** An `Afterimage` that the stage records and draws for a sprite. */
export class AfterimageTrail extends Afterimage<BitmapData> {
  readonly #sprite: Sprite;
  readonly #pivot = new Point();
  #lastTick = 0;
  #wasShown = false;

  /** @internal */
  constructor(sprite: Sprite, options: AfterimageOptions) {
    super(options);
    this.#sprite = sprite;
    sprite.attachments.push(this);
  }

  /** Takes it off the sprite at once. To let the ghosts drain instead, set `emitting` to false. */
  dispose(): void {
    removeFrom(this.#sprite.attachments, this);
    this.clear();
  }

  /** @internal */
  afterTick({ ticks, time }: Clock): void {
    const sprite = this.#sprite;
    const matrix = sprite.placeFrame(sprite.placeIn(sprite.parentMatrix));
    if (!isFiniteAffine(matrix)) return;
    // A sprite that has been off the stage did not travel from where it left.
    if (ticks !== this.#lastTick + 1) this.clear();
    else if (!this.#wasShown) this.cut();
    this.#lastTick = ticks;
    this.#wasShown = sprite.isShown;
    const { bitmap, x = 0, y = 0 } = sprite.shownFrame;
    this.#pivot.x = sprite.pivotX - x;
    this.#pivot.y = sprite.pivotY - y;
    const { emitting } = this;
    this.emitting &&= this.#wasShown;
    this.record(time, bitmap, matrix, this.#pivot);
    this.emitting = emitting;
  }

  /** @internal */
  drawBehind({ painter, view, clock }: CameraPass, inherited: number): void {
    const alpha = this.#sprite.fade(inherited);
    drawAfterimage(painter.beginEffect(alpha), this, clock.time, view);
    painter.endEffect(alpha, this.options.blendMode);
  }
}

/** Leaves ghosts of a sprite in the world, just behind it. Takes the options of `Afterimage`. */
export function addAfterimage(sprite: Sprite, options: AfterimageOptions = {}): AfterimageTrail {
  checkInstance('sprite', sprite, Sprite, 'a Sprite (for anything else, use addResidual)');
  const isInherited = sprite.smoothing && options?.smoothing === undefined;
  return new AfterimageTrail(sprite, isInherited ? { ...options, smoothing: true } : options);
}
