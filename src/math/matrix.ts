import { concatAffine, type MatrixLike, setAffine } from './affine.js';

/** An affine transform, as `flash.geom.Matrix`: (x, y) goes to (a·x + c·y + tx, b·x + d·y + ty). */
export class Matrix {
  constructor(
    public a = 1,
    public b = 0,
    public c = 0,
    public d = 1,
    public tx = 0,
    public ty = 0,
  ) {}

  /** A new matrix with the same numbers. */
  clone(): Matrix {
    return new Matrix(this.a, this.b, this.c, this.d, this.tx, this.ty);
  }

  /** Sets all six numbers. */
  setTo(a: number, b: number, c: number, d: number, tx: number, ty: number): void {
    setAffine(this, a, b, c, d, tx, ty);
  }

  /** Becomes the transform that changes nothing. */
  identity(): void {
    this.setTo(1, 0, 0, 1, 0, 0);
  }

  /** Adds `next` after this transform. */
  concat(next: MatrixLike): void {
    concatAffine(this, this, next);
  }

  /** Adds a move after this transform. */
  translate(dx: number, dy: number): void {
    this.tx += dx;
    this.ty += dy;
  }

  /** Adds a scaling about the origin after this transform. */
  scale(sx: number, sy: number): void {
    this.setTo(this.a * sx, this.b * sy, this.c * sx, this.d * sy, this.tx * sx, this.ty * sy);
  }

  /** Adds a clockwise turn about the origin, in radians, after this transform. */
  rotate(angle: number): void {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.concat({ a: cos, b: sin, c: -sin, d: cos, tx: 0, ty: 0 });
  }
}
