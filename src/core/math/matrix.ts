import {
  concatAffine,
  copyAffine,
  determinant,
  invertAffine,
  type MatrixLike,
  setAffine,
} from './affine.js';
import { Point, type PointLike } from './point.js';

/** Flash defines a gradient on a square of 32,768 twips, which is this many pixels. */
const GRADIENT_SIDE = 1638.4;

/** Stands in for `flash.geom.Vector3D`: anything with an `x`, a `y` and a `z`. */
export interface Vector3DLike {
  /** The first number of a row or column. */
  x: number;
  /** The second number of a row or column. */
  y: number;
  /** The third number of a row or column. */
  z: number;
}

function setVector(out: Vector3DLike, x: number, y: number, z: number): void {
  out.x = x;
  out.y = y;
  out.z = z;
}

/**
 * An affine transform, like `flash.geom.Matrix`. It maps (x, y) to (a·x + c·y + tx, b·x + d·y +
 * ty).
 */
export class Matrix {
  // The fields use `declare`, because a field that starts as undefined makes V8 box every
  // fractional number that is stored in it.
  /** How far x moves for each unit of x: the horizontal scale. */
  declare a: number;
  /** How far y moves for each unit of x. */
  declare b: number;
  /** How far x moves for each unit of y. */
  declare c: number;
  /** How far y moves for each unit of y: the vertical scale. */
  declare d: number;
  /** The horizontal translation. Positive values move right. */
  declare tx: number;
  /** The vertical translation. Positive values move down. */
  declare ty: number;

  constructor(a = 1, b = 0, c = 0, d = 1, tx = 0, ty = 0) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
  }

  /** A new matrix with the same numbers. */
  clone(): Matrix {
    return new Matrix(this.a, this.b, this.c, this.d, this.tx, this.ty);
  }

  /** Sets all six numbers. */
  setTo(a: number, b: number, c: number, d: number, tx: number, ty: number): void {
    setAffine(this, a, b, c, d, tx, ty);
  }

  /** Resets this matrix to the identity. */
  identity(): void {
    this.setTo(1, 0, 0, 1, 0, 0);
  }

  /** Appends `next`, so that it is applied after this transform. */
  concat(next: MatrixLike): void {
    concatAffine(this, this, next);
  }

  /** Appends a translation to this transform. */
  translate(dx: number, dy: number): void {
    this.tx += dx;
    this.ty += dy;
  }

  /** Appends a scaling about the origin to this transform. */
  scale(sx: number, sy: number): void {
    this.setTo(this.a * sx, this.b * sy, this.c * sx, this.d * sy, this.tx * sx, this.ty * sy);
  }

  /** Appends a clockwise rotation about the origin, in radians, to this transform. */
  rotate(angle: number): void {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.concat({ a: cos, b: sin, c: 0 - sin, d: cos, tx: 0, ty: 0 });
  }

  /** Inverts this matrix in place. A singular matrix has no inverse, and becomes the identity. */
  invert(): void {
    if (determinant(this) === 0) this.identity();
    else invertAffine(this, this);
  }

  /** Sets this matrix to a rotation, followed by a scaling and then a translation. */
  createBox(scaleX: number, scaleY: number, rotation = 0, tx = 0, ty = 0): void {
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    this.setTo(cos * scaleX, sin * scaleY, 0 - sin * scaleX, cos * scaleY, tx, ty);
  }

  /** Sets this matrix to the transform that fits Flash's gradient square to a box. */
  createGradientBox(width: number, height: number, rotation = 0, tx = 0, ty = 0): void {
    const scaleX = width / GRADIENT_SIDE;
    const scaleY = height / GRADIENT_SIDE;
    this.createBox(scaleX, scaleY, rotation, tx + width / 2, ty + height / 2);
  }

  /** Returns a new point, which is `point` transformed by this matrix. */
  transformPoint(point: PointLike): Point {
    const moved = this.deltaTransformPoint(point);
    moved.offset(this.tx, this.ty);
    return moved;
  }

  /** Works like `transformPoint`, but ignores the translation, `tx` and `ty`. */
  deltaTransformPoint({ x, y }: PointLike): Point {
    return new Point(this.a * x + this.c * y, this.b * x + this.d * y);
  }

  /** Copies the six numbers of another matrix into this one. */
  copyFrom(sourceMatrix: MatrixLike): void {
    copyAffine(this, sourceMatrix);
  }

  /** Sets row 0 (`a`, `c`, `tx`) or row 1 (`b`, `d`, `ty`). */
  copyRowFrom(row: number, { x, y, z }: Readonly<Vector3DLike>): void {
    if (row === 0) this.setTo(x, this.b, y, this.d, z, this.ty);
    else if (row === 1) this.setTo(this.a, x, this.c, y, this.tx, z);
  }

  /** Writes a row into a vector. Row 2 is (0, 0, 1). */
  copyRowTo(row: number, vector3D: Vector3DLike): void {
    if (row === 0) setVector(vector3D, this.a, this.c, this.tx);
    else if (row === 1) setVector(vector3D, this.b, this.d, this.ty);
    else if (row === 2) setVector(vector3D, 0, 0, 1);
  }

  /** Sets column 0 (`a`, `b`), 1 (`c`, `d`) or 2 (`tx`, `ty`). */
  copyColumnFrom(column: number, { x, y }: Readonly<Vector3DLike>): void {
    if (column === 0) this.setTo(x, y, this.c, this.d, this.tx, this.ty);
    else if (column === 1) this.setTo(this.a, this.b, x, y, this.tx, this.ty);
    else if (column === 2) this.setTo(this.a, this.b, this.c, this.d, x, y);
  }

  /** Writes a column into a vector. Its `z` is 1 for column 2, else 0. */
  copyColumnTo(column: number, vector3D: Vector3DLike): void {
    if (column === 0) setVector(vector3D, this.a, this.b, 0);
    else if (column === 1) setVector(vector3D, this.c, this.d, 0);
    else if (column === 2) setVector(vector3D, this.tx, this.ty, 1);
  }

  /** The matrix as text, such as `(a=1, b=0, c=0, d=1, tx=0, ty=0)`. */
  toString(): string {
    return `(a=${this.a}, b=${this.b}, c=${this.c}, d=${this.d}, tx=${this.tx}, ty=${this.ty})`;
  }
}
