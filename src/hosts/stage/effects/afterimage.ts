import { copyAffine } from '../../../core/math/affine.js';
import { checkInstance } from '../../../core/options/check.js';
import { withControls } from '../../../core/playback/controls.js';
import type { BitmapData } from '../../../cpu/bitmap/bitmap-data.js';
import {
  AfterimageController,
  type SpriteState,
  trailControls,
} from '../../../effects/afterimage/controller.js';
import { drawAfterimage } from '../../../effects/afterimage/cpu.js';
import { Afterimage } from '../../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../../effects/afterimage/options.js';
import type { CameraPass, Clock } from '../pass.js';
import { removeFrom } from '../properties.js';
import { Sprite } from '../sprite.js';

function sight(sprite: Sprite, out: SpriteState<BitmapData>): boolean {
  const { bitmap, x = 0, y = 0 } = sprite.shownFrame;
  copyAffine(out.matrix, sprite.placeFrame(sprite.placeIn(sprite.parentMatrix)));
  out.frame = bitmap;
  out.pivot.x = sprite.pivotX - x;
  out.pivot.y = sprite.pivotY - y;
  return sprite.isShown;
}

/** An `Afterimage` that the stage records and draws for a sprite. Its `time` starts as the stage's. */
export class AfterimageTrail extends withControls(
  Afterimage<BitmapData>,
  trailControls<BitmapData>(),
) {
  /** @internal */
  readonly controller: AfterimageController<BitmapData>;
  readonly #sprite: Sprite;
  #lastTick: number | undefined;

  /** @internal */
  constructor(sprite: Sprite, look: AfterimageOptions | Afterimage<unknown>) {
    super();
    this.#sprite = sprite;
    this.controller = new AfterimageController(
      'Afterimage',
      look as AfterimageOptions | Afterimage<BitmapData>,
      {
        smoothing: sprite.smoothing,
        locate: (out) => sight(sprite, out),
      },
      this,
    );
    sprite.attachments.push(this);
  }

  /** Takes it off the sprite at once. To let the ghosts drain instead, set `emitting` to false. */
  dispose(): void {
    removeFrom(this.#sprite.attachments, this);
    this.controller.end('disposed');
  }

  /** @internal */
  afterTick({ ticks, tickRate, time }: Clock): void {
    const lastTick = this.#lastTick ?? ticks - 1;
    const lastTime = lastTick / tickRate;
    if (this.autoUpdate) {
      if (this.#lastTick === undefined) this.time ||= lastTime;
      // A sprite that has been off the stage did not travel from where it left.
      if (ticks !== lastTick + 1) this.clear();
    }
    this.#lastTick = ticks;
    this.controller.tick(time - lastTime);
  }

  /** @internal */
  drawBehind({ painter, view, clock }: CameraPass, inherited: number): void {
    const hasBeenAway = this.autoUpdate && (this.#lastTick ?? clock.ticks) !== clock.ticks;
    if (hasBeenAway) return;
    const alpha = this.#sprite.fade(inherited);
    drawAfterimage(painter.beginEffect(alpha), this, this.time, view);
    painter.endEffect(alpha, this.options.blendMode);
  }
}

/**
 * Leaves ghosts of a sprite in the world, just behind it. Takes the options of `Afterimage`, or a
 * model whose options it copies.
 */
export function addAfterimage(
  sprite: Sprite,
  look: AfterimageOptions | Afterimage<unknown> = {},
): AfterimageTrail {
  checkInstance('sprite', sprite, Sprite, 'a Sprite (for anything else, use addResidual)');
  return new AfterimageTrail(sprite, look);
}
