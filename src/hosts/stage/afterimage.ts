import { withControls } from '../../core/playback/controls.js';
import type { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { AfterimageController, trailControls } from '../../effects/afterimage/controller.js';
import { drawGhostsUnchecked } from '../../effects/afterimage/cpu.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { checkDisplayObject, type DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, EffectOwner, StageClock } from '../../stage/pass.js';
import { removeFrom } from '../../stage/properties.js';
import { StageObject } from './scene-object.js';

/**
 * An `Afterimage` that the stage records and draws for a display object. Its `time` starts at the
 * stage's time.
 */
export class AfterimageTrail extends withControls(
  Afterimage<BitmapData>,
  trailControls<BitmapData>(),
) {
  /** @internal */
  readonly controller: AfterimageController<BitmapData>;
  readonly #object: DisplayObject;
  /** The object that the trail is attached to: `#object`, or a placeholder after its disposal. */
  #owner: EffectOwner;
  #lastTick: number | undefined;

  /** @internal */
  constructor(object: DisplayObject, look: AfterimageOptions | Afterimage<unknown>) {
    super();
    this.#object = object;
    this.#owner = object;
    this.controller = new AfterimageController(
      'Afterimage',
      look as AfterimageOptions | Afterimage<BitmapData>,
      new StageObject(object),
      {},
      this,
    );
    object.attachedEffects.push(this);
  }

  /**
   * Removes the trail from its object at once. To let the ghosts fade out instead, set `emitting`
   * to false.
   */
  dispose(): void {
    removeFrom(this.#owner.attachedEffects, this);
    this.controller.end('disposed');
  }

  /**
   * @internal Moves the trail to a placeholder, if there are ghosts that still have to fade out.
   */
  outliveOwner(addPlaceholder: () => EffectOwner): boolean {
    if (this.#owner !== this.#object || this.countAt(this.time) === 0) return false;
    const placeholder = addPlaceholder();
    this.#owner = placeholder;
    placeholder.attachedEffects.push(this);
    this.controller.drain(() => placeholder.dispose());
    return true;
  }

  /** @internal */
  afterTick({ ticks, tickRate, time }: StageClock): void {
    const lastTick = this.#lastTick ?? ticks - 1;
    const lastTime = lastTick / tickRate;
    if (this.autoUpdate) {
      if (this.#lastTick === undefined) this.time ||= lastTime;
      // Missed ticks mean that the object was off the stage. Clear the trail, so that no ghosts are
      // drawn between the object's old position and its new one.
      if (ticks !== lastTick + 1) this.clear();
    }
    this.#lastTick = ticks;
    this.controller.tick(time - lastTime);
  }

  /** @internal */
  drawBehind({ painter, view, clock }: CameraPass, inheritedAlpha: number): void {
    const missedTicks = this.autoUpdate && (this.#lastTick ?? clock.ticks) !== clock.ticks;
    if (missedTicks) return;
    const alpha = this.#object.effectiveAlpha(inheritedAlpha);
    // The bitmaps of a disposed sprite may have been disposed of too.
    const isObjectDisposed = this.#owner !== this.#object;
    drawGhostsUnchecked(painter.beginEffect(alpha), this, this.time, view, isObjectDisposed);
    painter.endEffect(alpha, this.options.blendMode);
  }
}

/**
 * Adds a trail of ghosts to a sprite, a shape or a whole container. The ghosts stay in world
 * coordinates and are drawn just behind the object. `look` is the options of `Afterimage`, or an
 * `Afterimage` whose options are copied.
 */
export function addAfterimage(
  object: DisplayObject,
  look: AfterimageOptions | Afterimage<unknown> = {},
): AfterimageTrail {
  checkDisplayObject('object', object);
  return new AfterimageTrail(object, look);
}
