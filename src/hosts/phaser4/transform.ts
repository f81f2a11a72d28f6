// Computes Phaser's transforms in double precision. Phaser's own matrices are single precision, and
// decomposing one gives a wrong result for a rotated object inside an unevenly scaled container.
import type Phaser from 'phaser';
import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  type MatrixLike,
  setAffine,
} from '../../core/math/affine.js';
import type {
  Camera,
  DisplayObject,
  DrawingContext,
  GameObject,
  TransformMatrix,
} from './engine.js';
import { rotationOf } from './internals.js';

type Transformable = Pick<
  Phaser.GameObjects.Components.Transform,
  'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY'
>;
type Scrollable = GameObject & Phaser.GameObjects.Components.ScrollFactor;

const scratch = createAffine();
const parentScratch = createAffine();

/** Maps an object to its parent. Pass a sign of -1 to flip an axis. */
export function localMatrix(out: Affine, object: Transformable, signX = 1, signY = 1): Affine {
  const cos = Math.cos(object.rotation);
  const sin = Math.sin(object.rotation);
  const scaleX = object.scaleX * signX;
  const scaleY = object.scaleY * signY;
  return setAffine(
    out,
    cos * scaleX,
    sin * scaleX,
    -sin * scaleY,
    cos * scaleY,
    object.x,
    object.y,
  );
}

/** Maps an object's parent to the world. */
export function parentToWorld(out: Affine, object: GameObject): Affine {
  copyAffine(out, IDENTITY);
  for (let parent = object.parentContainer; parent; parent = parent.parentContainer) {
    concatAffine(out, out, localMatrix(scratch, parent));
  }
  return out;
}

/**
 * Maps the top-level coordinates of whatever a context's camera is drawing to the context's pixels,
 * allowing for the object's scroll factor.
 */
export function cameraToContext(out: Affine, context: DrawingContext, object: Scrollable): Affine {
  const camera = context.camera as Camera;
  const x = camera.scrollX * (1 - object.scrollFactorX);
  const y = camera.scrollY * (1 - object.scrollFactorY);
  return concatAffine(
    out,
    setAffine(scratch, 1, 0, 0, 1, x, y),
    camera.getViewMatrix(!context.useCanvas),
  );
}

/**
 * Maps the world, shifted by an object's scroll factor, to a camera's pixels. Unlike the camera's
 * own matrix, the result is also up to date between frames.
 */
export function worldToCamera(out: Affine, camera: Camera, object: DisplayObject): Affine {
  const { zoomX: scaleX, zoomY: scaleY } = camera;
  const [x, y] = [camera.width * camera.originX, camera.height * camera.originY];
  const left = camera.scrollX * scrollFactorOf(object, 'scrollFactorX') + x;
  const top = camera.scrollY * scrollFactorOf(object, 'scrollFactorY') + y;
  localMatrix(out, { x, y, rotation: rotationOf(camera), scaleX, scaleY });
  return concatAffine(out, setAffine(scratch, 1, 0, 0, 1, -left, -top), out);
}

/** Returns an object's scroll factor multiplied by those of its containers. */
export function scrollFactorOf(
  object: DisplayObject | null,
  axis: 'scrollFactorX' | 'scrollFactorY',
): number {
  return object ? (object[axis] ?? 1) * scrollFactorOf(object.parentContainer, axis) : 1;
}

/**
 * Maps the world to a context's pixels, for an object such as a trail, whose picture stays still in
 * the world when its parents move.
 */
export function worldToContext(
  out: Affine,
  context: DrawingContext,
  object: Scrollable,
  parentMatrix?: TransformMatrix,
): Affine {
  cameraToContext(out, context, object);
  // A container with filters is drawn through its own filter camera, which ignores the containers
  // above it. In that case the parents' transforms must be undone here.
  if (!parentMatrix || !(context.camera as Camera).isObjectInversion) return out;
  concatAffine(out, parentMatrix, out);
  return concatAffine(out, invertAffine(parentScratch, parentToWorld(parentScratch, object)), out);
}

/** Maps any game object to its parent. A Layer has no transform, so it gets the identity. */
export function transformOf(object: GameObject): MatrixLike {
  return 'x' in object ? localMatrix(createAffine(), object as unknown as Transformable) : IDENTITY;
}
