import { withControls } from '../../core/playback/controls.js';
import type { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { AfterimageController, trailControls } from '../../effects/afterimage/controller.js';
import { drawGhostsOn } from '../../effects/afterimage/cpu.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { checkDisplayObject, type DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, Clock, Holder } from '../../stage/pass.js';
import { removeFrom } from '../../stage/properties.js';
import { StageObject } from './scene-object.js';

/** An `Afterimage` that the stage records and draws for an object. Its `time` starts as the stage's. */
export class AfterimageTrail extends withControls(
  Afterimage<BitmapData>,
  trailControls<BitmapData>(),
) {
  /** @internal */
  readonly controller: AfterimageController<BitmapData>;
  readonly #object: DisplayObject;
  /** The object, or what stands in for it once it is gone. */
  #holder: Holder;
  #lastTick: number | undefined;

  /** @internal */
  constructor(object: DisplayObject, look: AfterimageOptions | Afterimage<unknown>) {
    super();
    this.#object = object;
    this.#holder = object;
    this.controller = new AfterimageController(
      'Afterimage',
      look as AfterimageOptions | Afterimage<BitmapData>,
      new StageObject(object),
      {},
      this,
    );
    object.attachments.push(this);
  }

  /** Takes it off the object at once. To let the ghosts drain instead, set `emitting` to false. */
  dispose(): void {
    removeFrom(this.#holder.attachments, this);
    this.controller.end('disposed');
  }

  /** @internal */
  outlive(standIn: () => Holder): boolean {
    if (this.#holder !== this.#object || this.countAt(this.time) === 0) return false;
    const holder = standIn();
    this.#holder = holder;
    holder.attachments.push(this);
    this.controller.drain(() => holder.dispose());
    return true;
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
    const alpha = this.#object.fade(inherited);
    // The frames of a sprite that is gone may have been freed with it.
    const isOrphan = this.#holder !== this.#object;
    drawGhostsOn(painter.beginEffect(alpha), this, this.time, view, isOrphan);
    painter.endEffect(alpha, this.options.blendMode);
  }
}

/**
 * Leaves ghosts of a sprite, a shape or a whole container in the world, just behind it. Takes the
 * options of `Afterimage`, or a model whose options it copies.
 */
export function addAfterimage(
  object: DisplayObject,
  look: AfterimageOptions | Afterimage<unknown> = {},
): AfterimageTrail {
  checkDisplayObject('object', object);
  return new AfterimageTrail(object, look);
}
