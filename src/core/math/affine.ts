// Affine maths on plain objects. Nothing here allocates, and `out` may be one of the inputs.

/** Maps (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
export interface Affine {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

/** Anything with a `Matrix`'s six numbers, such as an engine's own matrix. */
export type MatrixLike = Readonly<Affine>;

export const IDENTITY: MatrixLike = /* @__PURE__ */ createAffine();

export function createAffine(): Affine {
  return { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
}

export function setAffine(
  out: Affine,
  a: number,
  b: number,
  c: number,
  d: number,
  tx: number,
  ty: number,
): Affine {
  out.a = a;
  out.b = b;
  out.c = c;
  out.d = d;
  out.tx = tx;
  out.ty = ty;
  return out;
}

export function copyAffine(out: Affine, from: MatrixLike): Affine {
  return setAffine(out, from.a, from.b, from.c, from.d, from.tx, from.ty);
}

/** Sets `out` to the transform that applies `first`, then `second`. */
export function concatAffine(out: Affine, first: MatrixLike, second: MatrixLike): Affine {
  return setAffine(
    out,
    first.a * second.a + first.b * second.c,
    first.a * second.b + first.b * second.d,
    first.c * second.a + first.d * second.c,
    first.c * second.b + first.d * second.d,
    first.tx * second.a + first.ty * second.c + second.tx,
    first.tx * second.b + first.ty * second.d + second.ty,
  );
}

const scratchMatrix = /* @__PURE__ */ createAffine();

/** Sets `out` to the transform that scales, then translates by (x, y), then applies `second`. */
export function prependScale(out: Affine, scale: number, second: MatrixLike, x = 0, y = 0): Affine {
  return concatAffine(out, setAffine(scratchMatrix, scale, 0, 0, scale, x, y), second);
}

export function determinant({ a, b, c, d }: MatrixLike): number {
  return a * d - b * c;
}

/** Returns the larger of the factors by which a matrix scales the x axis and the y axis. */
export function maxAxisScale({ a, b, c, d }: MatrixLike): number {
  return Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
}

/** Sets `out` to the inverse of `matrix`. A singular matrix gives numbers that are not finite. */
export function invertAffine(out: Affine, matrix: MatrixLike): Affine {
  const { a, b, c, d, tx, ty } = matrix;
  const det = a * d - b * c;
  // The fields are assigned directly, because V8 may box numbers that are passed to a function.
  out.a = d / det;
  out.b = -b / det;
  out.c = -c / det;
  out.d = a / det;
  out.tx = (c * ty - d * tx) / det;
  out.ty = (b * tx - a * ty) / det;
  return out;
}

export function isFiniteAffine({ a, b, c, d, tx, ty }: MatrixLike): boolean {
  // A finite number times 0 is 0, whereas an infinity or NaN times 0 is NaN.
  return a * 0 + b * 0 + c * 0 + d * 0 + tx * 0 + ty * 0 === 0;
}

export function isTranslation({ a, b, c, d }: MatrixLike): boolean {
  return a === 1 && b === 0 && c === 0 && d === 1;
}
