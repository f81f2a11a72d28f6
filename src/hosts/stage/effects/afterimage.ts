import {
  concatAffine,
  copyAffine,
  createAffine,
  type MatrixLike,
  setAffine,
} from '../../../core/math/affine.js';
import { MAX_SIDE } from '../../../core/math/pixels.js';
import { withControls } from '../../../core/playback/controls.js';
import { BitmapData } from '../../../cpu/bitmap/bitmap-data.js';
import { Album } from '../../../effects/afterimage/album.js';
import {
  AfterimageController,
  type TrailSource,
  trailControls,
} from '../../../effects/afterimage/controller.js';
import { drawGhostsOn } from '../../../effects/afterimage/cpu.js';
import { Afterimage } from '../../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../../effects/afterimage/options.js';
import { checkDisplayObject, type DisplayObject } from '../display-object.js';
import type { CameraPass, Clock, Holder } from '../pass.js';
import { removeFrom } from '../properties.js';
import { Sprite } from '../sprite.js';
import { densityOf } from './snapshots.js';

function spriteSource(sprite: Sprite): TrailSource<BitmapData> {
  return {
    smoothing: sprite.smoothing,
    locate(out) {
      const { bitmap, x = 0, y = 0 } = sprite.shownFrame;
      copyAffine(out.matrix, sprite.placeFrame(sprite.placeIn(sprite.parentMatrix)));
      out.frame = bitmap;
      out.pivot.x = sprite.pivotX - x;
      out.pivot.y = sprite.pivotY - y;
      return sprite.isShown;
    },
  };
}

/** Its alpha and its blend mode are left out of its pictures, as they are of a sprite's frames. */
function paintOpaque(object: DisplayObject, bitmap: BitmapData, matrix: MatrixLike): void {
  const { alpha, blendMode } = object;
  Object.assign(object, { alpha: 1, blendMode: 'normal' });
  try {
    object.drawTo(bitmap, matrix);
  } finally {
    Object.assign(object, { alpha, blendMode });
  }
}

function pictureSource(object: DisplayObject): TrailSource<BitmapData> {
  return {
    album: new Album<BitmapData>({
      maxSide: MAX_SIDE,
      create: (width, height) => new BitmapData(width, height, true, 0),
      measure: () => ({ box: object.boundsUnder(object.parentMatrix), density: densityOf(object) }),
      paint(bitmap, left, top, density) {
        const matrix = setAffine(createAffine(), density, 0, 0, density, -left, -top);
        bitmap.fillRect(bitmap.rect, 0);
        paintOpaque(object, bitmap, concatAffine(matrix, object.parentMatrix, matrix));
      },
    }),
    locate(out) {
      copyAffine(out.matrix, object.placeIn(object.parentMatrix));
      out.pivot.x = object.pivotX;
      out.pivot.y = object.pivotY;
      return object.isShown;
    },
  };
}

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
      object instanceof Sprite ? spriteSource(object) : pictureSource(object),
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
