// The plane that a smear lies on. Under an orthographic camera it is fixed in the world, across the
// line of sight, with a texel to each pixel at a zoom of 1. Under any other, it is the screen.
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

/** From clip space to a target's pixels. */
export function fromClip({ width, height }: Size): Affine {
  return setAffine(createAffine(), width / 2, 0, 0, -height / 2, width / 2, height / 2);
}

/** The screen's pixels to a unit of the world at a zoom of 1, or to the whole view for a perspective camera. */
export function densityOf(camera: Camera, { width, height }: Size): PointLike {
  const { isOrthographicCamera, left, right, top, bottom } = camera as OrthographicCamera;
  return isOrthographicCamera
    ? { x: width / (right - left), y: height / (top - bottom) }
    : { x: width, y: height };
}

/** From the plane to the screen's pixels. `density` is that with which the plane was begun. */
export function planeView(camera: Camera, screen: Size, density: PointLike): Affine {
  const { isOrthographicCamera, zoom, projectionMatrix, matrixWorldInverse } =
    camera as OrthographicCamera;
  const { width, height } = screen;
  const now = densityOf(camera, screen);
  const [across, down] = [now.x / density.x, now.y / density.y];
  if (!isOrthographicCamera) return setAffine(createAffine(), across, 0, 0, down, 0, 0);
  // The plane's origin is where the world's shows.
  point.set(0, 0, 0, 1).applyMatrix4(matrixWorldInverse).applyMatrix4(projectionMatrix);
  // Rounding errors would move a sample that lies on the edge of a texel.
  const tidy = (pixels: number): number => Math.round(pixels * 2 ** 16) / 2 ** 16;
  const [x, y] = [tidy(((1 + point.x) * width) / 2), tidy(((1 - point.y) * height) / 2)];
  return setAffine(createAffine(), zoom * across, 0, 0, zoom * down, x, y);
}

/** The box around an object on the plane, or `view` if its geometry does not tell. */
export function boxOf(object: Object3D, camera: Camera, clipToPlane: MatrixLike, view: Box): Box {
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
    const across = (clipToPlane.a * x) / w + clipToPlane.tx;
    const down = (clipToPlane.d * y) / w + clipToPlane.ty;
    growBox(box, across, down, across, down);
  }
  return box;
}

/** Runs `use` with a camera's picture moved and scaled in clip space. */
export function withLens(camera: Camera, { a, d, tx, ty }: MatrixLike, use: () => void): void {
  const own = camera.projectionMatrix.clone();
  camera.projectionMatrix.premultiply(toClip.makeScale(a, d, 1).setPosition(tx, ty, 0));
  try {
    use();
  } finally {
    camera.projectionMatrix.copy(own);
  }
}
