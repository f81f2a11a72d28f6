// What a sprite shows and where, by the rules of Phaser's TexturerImage and TransformerImage.
import type { Affine } from '../../core/math/affine.js';
import type { PointLike } from '../../core/math/point.js';
import { type GameObject, Phaser } from './engine.js';
import { cropOf, type Region } from './internals.js';
import { localMatrix } from './transform.js';

/** A game object that shows one frame of a texture. */
export type Framed = Phaser.GameObjects.Sprite | Phaser.GameObjects.Image;

/** A frame as it was drawn, with its crop and tint. It never changes, so ghosts can share it. */
export interface ShownFrame extends Readonly<Region> {
  readonly frame: Phaser.Textures.Frame;
  readonly tint: number;
  readonly tintMode: number;
}

const REGION_FIELDS = ['x', 'y', 'width', 'height', 'u0', 'v0', 'u1', 'v1'] as const;

/** A RenderTexture is an Image too, but its picture changes. */
export function isFramed(object: GameObject): object is Framed {
  const { Image, RenderTexture, Sprite } = Phaser.GameObjects;
  return (
    (object instanceof Image || object instanceof Sprite) && !(object instanceof RenderTexture)
  );
}

function regionOf(sprite: Framed): Region {
  if (!sprite.isCropped) return sprite.frame;
  const crop = cropOf(sprite);
  const isStale = crop.flipX !== sprite.flipX || crop.flipY !== sprite.flipY;
  return isStale
    ? (sprite.frame.updateCropUVs({ ...crop }, sprite.flipX, sprite.flipY) as Region)
    : crop;
}

/** `latest` keeps how each frame was last shown, so that a running animation makes no garbage. */
export function shownFrameOf(
  sprite: Framed,
  latest: WeakMap<Phaser.Textures.Frame, ShownFrame>,
): ShownFrame {
  const { frame, tintTopLeft: tint, tintMode } = sprite;
  const region = regionOf(sprite);
  const last = latest.get(frame);
  let isSame = last?.tint === tint && last.tintMode === tintMode;
  for (const field of REGION_FIELDS) isSame &&= last?.[field] === region[field];
  if (isSame) return last as ShownFrame;
  const shown = { frame, tint, tintMode } as ShownFrame & Region;
  for (const field of REGION_FIELDS) shown[field] = region[field];
  latest.set(frame, shown);
  return shown;
}

/** Sets `matrix` to map a frame to the sprite's parent, and `pivot` to its point that the sprite turns about. */
export function placeShownFrame(
  matrix: Affine,
  pivot: { -readonly [Axis in keyof PointLike]: number },
  sprite: Framed,
  shown: ShownFrame,
): void {
  const { frame, flipX, flipY, displayOriginX, displayOriginY } = sprite;
  // A flip turns the untrimmed frame over in place, unless the atlas gave it a pivot to turn about.
  pivot.x =
    (flipX && !frame.customPivot ? frame.realWidth - displayOriginX : displayOriginX) - shown.x;
  pivot.y =
    (flipY && !frame.customPivot ? frame.realHeight - displayOriginY : displayOriginY) - shown.y;
  localMatrix(matrix, sprite, flipX ? -1 : 1, flipY ? -1 : 1);
  matrix.tx -= matrix.a * pivot.x + matrix.c * pivot.y;
  matrix.ty -= matrix.b * pivot.x + matrix.d * pivot.y;
}
