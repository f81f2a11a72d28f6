// The 2D plane on which a smear is stored. With an orthographic camera, the plane is fixed in the
// world, perpendicular to the line of sight, and has one texel per screen pixel at a zoom of 1.
// With any other camera, the plane is the screen.
import {
  type Camera,
  Matrix4,
  type Mesh,
  type Object3D,
  type OrthographicCamera,
  Vector4,
} from 'three';
import { type Affine, createAffine, type MatrixLike, setAffine } from '../../core/math/affine.js';
import { type Box, emptyBox, growBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { Size } from '../../core/math/size.js';

const toClip = new Matrix4();
const point = new Vector4();

/** Maps clip space to a target's pixels. */
export function clipToPixels({ width, height }: Size): Affine {
  return setAffine(createAffine(), width / 2, 0, 0, -height / 2, width / 2, height / 2);
}

/**
 * For an orthographic camera, returns the screen pixels per world unit at a zoom of 1. For any
 * other camera, returns the screen's size in pixels.
 */
export function densityOf(camera: Camera, { width, height }: Size): PointLike {
  const { isOrthographicCamera, left, right, top, bottom } = camera as OrthographicCamera;
  return isOrthographicCamera
    ? { x: width / (right - left), y: height / (top - bottom) }
    : { x: width, y: height };
}

/**
 * Maps the plane to the screen's pixels. `density` is the value that `densityOf` returned when the
 * smear was started.
 */
export function planeToScreen(camera: Camera, screen: Size, density: PointLike): Affine {
  const { isOrthographicCamera, zoom, projectionMatrix, matrixWorldInverse } =
    camera as OrthographicCamera;
  const { width, height } = screen;
  const currentDensity = densityOf(camera, screen);
  const [scaleX, scaleY] = [currentDensity.x / density.x, currentDensity.y / density.y];
  if (!isOrthographicCamera) return setAffine(createAffine(), scaleX, 0, 0, scaleY, 0, 0);
  // The plane's origin is the point of the screen at which the world's origin appears.
  point.set(0, 0, 0, 1).applyMatrix4(matrixWorldInverse).applyMatrix4(projectionMatrix);
  // Round away floating-point error, which could move a sample that lies on a texel's edge.
  const roundOff = (pixels: number): number => Math.round(pixels * 2 ** 16) / 2 ** 16;
  const [x, y] = [roundOff(((1 + point.x) * width) / 2), roundOff(((1 - point.y) * height) / 2)];
  return setAffine(createAffine(), zoom * scaleX, 0, 0, zoom * scaleY, x, y);
}

/**
 * Returns an object's bounding box on the plane, or `view` if its geometry does not give reliable
 * bounds.
 */
export function boundsOnPlane(
  object: Object3D,
  camera: Camera,
  clipToPlane: MatrixLike,
  view: Box,
): Box {
  const { geometry, isMesh, frustumCulled, morphTargetInfluences } = object as Mesh;
  // Skinned, instanced and batched meshes keep bounds of their own, which go stale.
  if (!isMesh || !frustumCulled || morphTargetInfluences || 'boundingBox' in object) return view;
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  const { min, max } = geometry.boundingBox as NonNullable<Mesh['geometry']['boundingBox']>;
  toClip
    .multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    .multiply(object.matrixWorld);
  const box = emptyBox();
  for (let corner = 0; corner < 8; corner++) {
    point.set(
      (corner & 1 ? max : min).x,
      (corner & 2 ? max : min).y,
      (corner & 4 ? max : min).z,
      1,
    );
    const { x, y, w } = point.applyMatrix4(toClip);
    if (w <= 0) return view;
    const planeX = (clipToPlane.a * x) / w + clipToPlane.tx;
    const planeY = (clipToPlane.d * y) / w + clipToPlane.ty;
    growBox(box, planeX, planeY, planeX, planeY);
  }
  return box;
}

/** Runs `use` with the camera's projection scaled and translated in clip space. */
export function withClipTransform(
  camera: Camera,
  { a, d, tx, ty }: MatrixLike,
  use: () => void,
): void {
  const original = camera.projectionMatrix.clone();
  camera.projectionMatrix.premultiply(toClip.makeScale(a, d, 1).setPosition(tx, ty, 0));
  try {
    use();
  } finally {
    camera.projectionMatrix.copy(original);
  }
}
