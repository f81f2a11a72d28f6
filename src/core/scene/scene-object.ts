// The interface between effects and an engine's scene graph. Each engine describes its objects once, by
// implementing `SceneObject`, and the effects are written against that interface.
//
// Four coordinate spaces appear here, from the inside out:
//   object   the object's own coordinates
//   parent   those of the container that holds it
//   world    those in which ghosts and smears stay still while the object and the camera move
//   screen   the pixels of the canvas
import {
  type Affine,
  createAffine,
  invertAffine,
  type MatrixLike,
  prependScale,
} from '../math/affine.js';
import type { Box } from '../math/box.js';
import type { Pixels } from '../math/pixels.js';
import type { PointLike } from '../math/point.js';
import type { Size } from '../math/size.js';
import type { EffectBlendMode } from '../options/spec.js';

/** An offscreen image that an engine can draw into: a render texture or a bitmap. */
export interface DrawingSurface extends Readonly<Size> {
  dispose(): void;
}

/** Where an object stands in the world, as the arguments of `Afterimage.record`. */
export interface WorldPose<SpriteFrame> {
  /** The texture frame that a sprite shows. It is ignored unless `isSprite` is true. */
  frame?: SpriteFrame;
  /** Maps the sprite's frame, or the coordinates of any other object, to the world. */
  readonly matrix: Affine;
  /** The point that the object turns about, before `matrix` is applied. */
  readonly pivot: { x: number; y: number };
}

/**
 * Pixels that were read from a scene. `at` is the position of their top left corner, measured at
 * the same resolution as the pixels.
 */
export interface PlacedPixels extends Pixels {
  readonly at: PointLike;
}

/** A picture of an object, whose pixels may not have been read from the GPU yet. */
export interface ObjectPicture {
  /** Maps the picture's pixels to the object's coordinates. */
  readonly toObject: MatrixLike;
  /** Whether the engine filters the picture when it is scaled. */
  readonly smoothing?: boolean;
  /** A key that changes whenever the pixels change. A picture without a key is never cached. */
  readonly cacheKey?: string;
  /** The blend mode to show the picture in, if it is not the object's own. */
  readonly blendMode?: EffectBlendMode;
  /** Pictures of the object's parts that give light, to be shown in turn over this one. */
  readonly overlays?: readonly ObjectPicture[];
  read(): Pixels;
}

/**
 * One object of an engine's scene. `SpriteFrame` is the engine's description of a texture frame,
 * and `View` is the kind of object that can be inserted beside this one.
 */
export interface SceneObject<SpriteFrame = unknown, View = never> {
  /** The engine's own object. Setting its `visible` shows or hides it. */
  readonly node: { visible: boolean };
  /**
   * Whether the object shows a single texture frame, which a trail can record instead of taking a
   * snapshot. A trail asks once, when it is added.
   */
  readonly isSprite: boolean;
  /** Whether the engine samples the object bilinearly. */
  readonly smoothing: boolean;
  /** The longest side that `createSurface` accepts. */
  readonly maxSurfaceSide: number;

  /**
   * Maps the object to its parent. The matrix may be reused, so copy it to keep it. Returns
   * undefined once the object has been destroyed, or on our own stage, removed.
   */
  objectToParent(): MatrixLike | undefined;
  /** Only the scale and the rotation of this matrix are used, so a host may leave out scrolling. */
  parentToScreen(): MatrixLike;
  /**
   * Writes the current pose into `out`. Returns whether the engine draws the object, which also
   * depends on its ancestors. `measure` and `drawAlone` may use the pose from the last call.
   */
  readWorldPose(out: WorldPose<SpriteFrame>): boolean;
  /**
   * Returns the object's bounds in the world, and `density`, the number of screen pixels per world
   * unit.
   */
  measure(): { readonly box: Box; readonly density: number };

  createSurface(width: number, height: number): DrawingSurface;
  /**
   * Clears a surface and draws only this object on it, at full opacity. The world is scaled by
   * `density`, and its pixel (`left`, `top`) lands at the surface's top left.
   */
  drawAlone(surface: DrawingSurface, left: number, top: number, density: number): void;
  /** Captures a picture of the object as it looks now, even if the object is hidden. */
  capturePicture(): ObjectPicture;

  /**
   * Inserts a view just behind the object, and gives it the object's depth, blend mode and whatever
   * tint and alpha its picture leaves out. The insertion is deferred, though not past the next
   * frame, so that a game can call this for each child while it loops over a container.
   * `blendMode` overrides the object's.
   */
  insertBehind(view: View, blendMode?: EffectBlendMode): void;
  /** Frees what `createSurface` and `drawAlone` needed. The engine's object is not touched. */
  dispose(): void;
}

/**
 * Wraps pixels as an `ObjectPicture`. They were read at `density` pixels per unit of an outer
 * space, such as the parent's or the world's. `objectToOuter` maps the object to that space.
 */
export function pictureFromPixels(
  { at, ...pixels }: PlacedPixels,
  density: number,
  objectToOuter: MatrixLike,
): ObjectPicture {
  const toObject = invertAffine(createAffine(), objectToOuter);
  prependScale(toObject, 1 / density, toObject, at.x / density, at.y / density);
  return { toObject, read: () => pixels };
}
