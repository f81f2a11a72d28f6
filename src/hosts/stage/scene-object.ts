// Implements `SceneObject`, the interface that effects use, for the stage's display objects.
import {
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  maxAxisScale,
  prependScale,
  setAffine,
} from '../../core/math/affine.js';
import { type Box, roundOutBox } from '../../core/math/box.js';
import { MAX_SIDE, type Pixels } from '../../core/math/pixels.js';
import { pixelsKey } from '../../core/scene/cache-keys.js';
import {
  type ObjectPicture,
  pictureFromPixels,
  type SceneObject,
  type WorldPose,
} from '../../core/scene/scene-object.js';
import { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import type { DisplayObject } from '../../stage/display-object.js';
import { Sprite } from '../../stage/sprite.js';
import { Stage } from '../../stage/stage.js';

/**
 * An effect that is shown in an object's place. It is attached to a placeholder, so it keeps
 * running if the object is disposed of.
 */
export interface StageView {
  attachTo(placeholder: DisplayObject): void;
}

/** Returns the largest zoom among the stage's cameras, but at least 1. */
function densityOf(object: DisplayObject): number {
  if (object instanceof Stage) return Math.max(1, ...object.cameras.map(({ zoom }) => zoom));
  return object.parent ? densityOf(object.parent) : 1;
}

/** Returns whether an object looks exactly like its frame's bitmap. */
function isPlainSprite(object: DisplayObject): object is Sprite {
  return object instanceof Sprite && object.filterList.length === 0;
}

export class StageObject implements SceneObject<BitmapData, StageView> {
  readonly maxSurfaceSide = MAX_SIDE;

  constructor(readonly node: DisplayObject) {}

  get isSprite(): boolean {
    return isPlainSprite(this.node);
  }

  get smoothing(): boolean {
    return this.node instanceof Sprite && this.node.smoothing;
  }

  objectToParent(): MatrixLike | undefined {
    return this.node.parent
      ? copyAffine(createAffine(), this.node.concatTransform(IDENTITY))
      : undefined;
  }

  parentToScreen(): MatrixLike {
    return prependScale(createAffine(), densityOf(this.node), this.node.parentToWorld);
  }

  readWorldPose(out: WorldPose<BitmapData>): boolean {
    const { node } = this;
    const toWorld = node.concatTransform(node.parentToWorld);
    const spriteFrame = isPlainSprite(node) ? node.currentFrame : undefined;
    copyAffine(out.matrix, isPlainSprite(node) ? node.concatTrimOffset(toWorld) : toWorld);
    out.frame = spriteFrame?.bitmap;
    out.pivot.x = node.pivotX - (spriteFrame?.x ?? 0);
    out.pivot.y = node.pivotY - (spriteFrame?.y ?? 0);
    return node.isShown;
  }

  measure(): { box: Box; density: number } {
    return {
      box: this.node.transformedBounds(this.node.parentToWorld),
      density: densityOf(this.node),
    };
  }

  createSurface(width: number, height: number): BitmapData {
    return new BitmapData(width, height, true, 0);
  }

  drawAlone(bitmap: BitmapData, left: number, top: number, density: number): void {
    const matrix = setAffine(createAffine(), density, 0, 0, density, -left, -top);
    concatAffine(matrix, this.node.parentToWorld, matrix);
    bitmap.fillRect(bitmap.rect, 0);
    this.#withProperties({ alpha: 1, blendMode: 'normal' }, () =>
      this.node.drawZoomed(bitmap, matrix, density),
    );
  }

  /**
   * Draws the object and returns the pixels in a box with integer edges. `parentToPixels` maps the
   * coordinates of the object's parent to the box's coordinates.
   */
  readPixels({ left, top, right, bottom }: Box, parentToPixels = this.node.parentToWorld): Pixels {
    const matrix = copyAffine(createAffine(), parentToPixels);
    matrix.tx -= left;
    matrix.ty -= top;
    const bitmap = this.createSurface(Math.max(1, right - left), Math.max(1, bottom - top));
    try {
      this.node.drawZoomed(bitmap, matrix, this.#zoomOf(parentToPixels));
      return bitmap.toPixels();
    } finally {
      bitmap.dispose();
    }
  }

  capturePicture(): ObjectPicture {
    const { node } = this;
    const picture = isPlainSprite(node) ? this.#spritePicture(node) : this.#drawnPicture();
    // A bitmap does not report its changes, so the key is a hash of its pixels.
    return { ...picture, cacheKey: pixelsKey(picture.read()) };
  }

  insertBehind(view: StageView): void {
    const { alpha, blendMode } = this.node;
    view.attachTo(Object.assign(this.node.addPlaceholder(), { alpha, blendMode }));
  }

  /** There is nothing to free, because the caller of `createSurface` owns the surface. */
  dispose(): void {}

  /** Returns the number of pixels for each unit of the world, which filters are magnified by. */
  #zoomOf(parentToPixels: MatrixLike): number {
    return maxAxisScale(parentToPixels) / maxAxisScale(this.node.parentToWorld) || 1;
  }

  #spritePicture(sprite: Sprite): ObjectPicture {
    const pixels = sprite.currentFrame.bitmap.toPixels();
    const toObject = copyAffine(createAffine(), sprite.concatTrimOffset(IDENTITY));
    return { toObject, smoothing: sprite.smoothing, read: () => pixels };
  }

  #drawnPicture(): ObjectPicture {
    const density = maxAxisScale(this.parentToScreen()) || 1;
    return this.#withProperties({ visible: true, alpha: 1, blendMode: 'normal' }, () => {
      const toPixels = prependScale(createAffine(), density, IDENTITY);
      const box = roundOutBox(this.node.transformedBounds(toPixels, this.#zoomOf(toPixels)));
      const pixels = this.readPixels(box, toPixels);
      const placed = { ...pixels, at: { x: box.left, y: box.top } };
      return pictureFromPixels(placed, density, this.node.concatTransform(IDENTITY));
    });
  }

  /** Changes some of the object's properties while `action` runs. */
  #withProperties<Result>(
    changes: Partial<Pick<DisplayObject, 'visible' | 'alpha' | 'blendMode'>>,
    action: () => Result,
  ): Result {
    const { visible, alpha, blendMode } = this.node;
    Object.assign(this.node, changes);
    try {
      return action();
    } finally {
      Object.assign(this.node, { visible, alpha, blendMode });
    }
  }
}
