import { lerp } from './scalar.js';

/** Anything with an `x` and a `y`. */
export interface PointLike {
  /** The horizontal coordinate, which increases to the right. */
  readonly x: number;
  /** The vertical coordinate, which increases downwards. */
  readonly y: number;
}

/** A position, like `flash.geom.Point`. */
export class Point {
  // The fields use `declare`, because a field that starts as undefined makes V8 box every
  // fractional number that is stored in it.
  /** The horizontal coordinate, which increases to the right. */
  declare x: number;
  /** The vertical coordinate, which increases downwards. */
  declare y: number;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  /** The distance between two points. */
  static distance(pt1: PointLike, pt2: PointLike): number {
    return new Point(pt1.x - pt2.x, pt1.y - pt2.y).length;
  }

  /** A point between two others. As in Flash, an `f` of 1 gives `pt1` and 0 gives `pt2`. */
  static interpolate(pt1: PointLike, pt2: PointLike, f: number): Point {
    return new Point(lerp(pt2.x, pt1.x, f), lerp(pt2.y, pt1.y, f));
  }

  /** The point at a distance from the origin and an angle in radians. */
  static polar(len: number, angle: number): Point {
    return new Point(len * Math.cos(angle), len * Math.sin(angle));
  }

  /** The distance from the origin. */
  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  /** A new point at the same position. */
  clone(): Point {
    return new Point(this.x, this.y);
  }

  /** Sets both coordinates. */
  setTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  /** Copies the coordinates of another point into this one. */
  copyFrom(sourcePoint: PointLike): void {
    this.setTo(sourcePoint.x, sourcePoint.y);
  }

  /** Returns a new point, which is this point plus `v`. */
  add(v: PointLike): Point {
    return new Point(this.x + v.x, this.y + v.y);
  }

  /** Returns a new point, which is this point minus `v`. */
  subtract(v: PointLike): Point {
    return new Point(this.x - v.x, this.y - v.y);
  }

  /** Moves this point. */
  offset(dx: number, dy: number): void {
    this.setTo(this.x + dx, this.y + dy);
  }

  /** Scales this point so that its length is `thickness`. The point (0, 0) is left unchanged. */
  normalize(thickness: number): void {
    const { length } = this;
    if (length > 0) this.setTo(this.x * (thickness / length), this.y * (thickness / length));
  }

  /** Whether both coordinates are the same. */
  equals(toCompare: PointLike): boolean {
    return this.x === toCompare.x && this.y === toCompare.y;
  }

  /** The point as text, such as `(x=1, y=2)`. */
  toString(): string {
    return `(x=${this.x}, y=${this.y})`;
  }
}
