// Works out which part of a texture a sprite shows, and where. This mirrors Phaser's TexturerImage
// and TransformerImage render nodes.
import type { Affine } from '../../core/math/affine.js';
import type { PointLike } from '../../core/math/point.js';
import { type GameObject, Phaser } from './engine.js';
import { cropOf, type Region } from './internals.js';
import { localMatrix } from './transform.js';

/** A game object that shows one frame of a texture. */
export type SpriteLike = Phaser.GameObjects.Sprite | Phaser.GameObjects.Image;

/** A frame as it was drawn, with its crop and tint. It never changes, so ghosts can share it. */
export interface ShownFrame extends Readonly<Region> {
  readonly frame: Phaser.Textures.Frame;
  readonly tint: number;
  readonly tintMode: number;
}

const REGION_FIELDS = ['x', 'y', 'width', 'height', 'u0', 'v0', 'u1', 'v1'] as const;

/** A RenderTexture is an Image too, but it is excluded because its pixels keep changing. */
export function isSpriteLike(object: GameObject): object is SpriteLike {
  const { Image, RenderTexture, Sprite } = Phaser.GameObjects;
  return (
    (object instanceof Image || object instanceof Sprite) && !(object instanceof RenderTexture)
  );
}

function regionOf(sprite: SpriteLike): Region {
  if (!sprite.isCropped) return sprite.frame;
  const crop = cropOf(sprite);
  const isStale = crop.flipX !== sprite.flipX || crop.flipY !== sprite.flipY;
  return isStale
    ? (sprite.frame.updateCropUVs({ ...crop }, sprite.flipX, sprite.flipY) as Region)
    : crop;
}

/**
 * Returns the frame that a sprite shows now, with its crop and tint. `cache` holds the last result
 * for each texture frame, so that a looping animation allocates nothing.
 */
export function shownFrameOf(
  sprite: SpriteLike,
  cache: WeakMap<Phaser.Textures.Frame, ShownFrame>,
): ShownFrame {
  const { frame, tintTopLeft: tint, tintMode } = sprite;
  const region = regionOf(sprite);
  const last = cache.get(frame);
  let isSame = last?.tint === tint && last.tintMode === tintMode;
  for (const field of REGION_FIELDS) isSame &&= last?.[field] === region[field];
  if (isSame) return last as ShownFrame;
  const shown = { frame, tint, tintMode } as ShownFrame & Region;
  for (const field of REGION_FIELDS) shown[field] = region[field];
  cache.set(frame, shown);
  return shown;
}

/**
 * Sets `matrix` to map the shown frame to the sprite's parent, and sets `pivot` to the point of the
 * frame that the sprite rotates about.
 */
export function placeShownFrame(
  matrix: Affine,
  pivot: { -readonly [Axis in keyof PointLike]: number },
  sprite: SpriteLike,
  shown: ShownFrame,
): void {
  const { frame, flipX, flipY, displayOriginX, displayOriginY } = sprite;
  // A flip mirrors the untrimmed frame in place, or about its pivot if the atlas gave it one.
  pivot.x =
    (flipX && !frame.customPivot ? frame.realWidth - displayOriginX : displayOriginX) - shown.x;
  pivot.y =
    (flipY && !frame.customPivot ? frame.realHeight - displayOriginY : displayOriginY) - shown.y;
  localMatrix(matrix, sprite, flipX ? -1 : 1, flipY ? -1 : 1);
  matrix.tx -= matrix.a * pivot.x + matrix.c * pivot.y;
  matrix.ty -= matrix.b * pivot.x + matrix.d * pivot.y;
}
