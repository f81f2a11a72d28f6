/** Anything with an `x` and a `y`. */
export interface PointLike {
  readonly x: number;
  readonly y: number;
}

/** A position, as `flash.geom.Point`. */
export class Point {
  constructor(
    public x = 0,
    public y = 0,
  ) {}

  /** A new point at the same position. */
  clone(): Point {
    return new Point(this.x, this.y);
  }
}
