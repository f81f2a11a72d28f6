// Phaser's transforms in double precision. Its own matrices are single, and decomposing one is
// wrong for an object that turns inside an unevenly scaled container.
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
import type { Camera, DrawingContext, GameObject, Member, TransformMatrix } from './engine.js';
import { rotationOf } from './internals.js';

type Placed = Pick<
  Phaser.GameObjects.Components.Transform,
  'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY'
>;
type Scrolled = GameObject & Phaser.GameObjects.Components.ScrollFactor;

const step = createAffine();
const parents = createAffine();

/** From an object to its parent. A flip is a sign of -1. */
export function localMatrix(out: Affine, object: Placed, signX = 1, signY = 1): Affine {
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

/** From an object's parent to the world. */
export function parentToWorld(out: Affine, object: GameObject): Affine {
  copyAffine(out, IDENTITY);
  for (let parent = object.parentContainer; parent; parent = parent.parentContainer) {
    concatAffine(out, out, localMatrix(step, parent));
  }
  return out;
}

/** From the top-level coordinates of what a context's camera draws to the context's pixels. */
export function cameraView(out: Affine, context: DrawingContext, object: Scrolled): Affine {
  const camera = context.camera as Camera;
  const x = camera.scrollX * (1 - object.scrollFactorX);
  const y = camera.scrollY * (1 - object.scrollFactorY);
  return concatAffine(
    out,
    setAffine(step, 1, 0, 0, 1, x, y),
    camera.getViewMatrix(!context.useCanvas),
  );
}

/**
 * From the world, as an object's scroll factor moves it, to a camera's pixels. Unlike the camera's
 * own matrix, it is right between frames too.
 */
export function framingOf(out: Affine, camera: Camera, object: Member): Affine {
  const { zoomX: scaleX, zoomY: scaleY } = camera;
  const [x, y] = [camera.width * camera.originX, camera.height * camera.originY];
  const left = camera.scrollX * scrollFactorOf(object, 'scrollFactorX') + x;
  const top = camera.scrollY * scrollFactorOf(object, 'scrollFactorY') + y;
  localMatrix(out, { x, y, rotation: rotationOf(camera), scaleX, scaleY });
  return concatAffine(out, setAffine(step, 1, 0, 0, 1, -left, -top), out);
}

/** An object's scroll factor, times those of its containers. */
export function scrollFactorOf(
  object: Member | null,
  axis: 'scrollFactorX' | 'scrollFactorY',
): number {
  return object ? (object[axis] ?? 1) * scrollFactorOf(object.parentContainer, axis) : 1;
}

/** From the world to a context's pixels, for an object whose picture stays put as its parents move. */
export function worldView(
  out: Affine,
  context: DrawingContext,
  object: Scrolled,
  parentMatrix?: TransformMatrix,
): Affine {
  cameraView(out, context, object);
  // The filters of a container draw it through a camera that knows nothing of the ones above it.
  if (!parentMatrix || !(context.camera as Camera).isObjectInversion) return out;
  concatAffine(out, parentMatrix, out);
  return concatAffine(out, invertAffine(parents, parentToWorld(parents, object)), out);
}

/** From any game object to its parent. A layer has no transform. */
export function transformOf(object: GameObject): MatrixLike {
  return 'x' in object ? localMatrix(createAffine(), object as unknown as Placed) : IDENTITY;
}
