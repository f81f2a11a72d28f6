import { lerp } from './scalar.js';

/** Anything with an `x` and a `y`. */
export interface PointLike {
  /** Grows to the right. */
  readonly x: number;
  /** Grows downwards. */
  readonly y: number;
}

/** A position, as `flash.geom.Point`. */
export class Point {
  // Only declared: a field that starts as undefined makes V8 box each fraction stored in it.
  /** Grows to the right. */
  declare x: number;
  /** Grows downwards. */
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

  /** Takes another point's position. */
  copyFrom(sourcePoint: PointLike): void {
    this.setTo(sourcePoint.x, sourcePoint.y);
  }

  /** A new point: this one plus `v`. */
  add(v: PointLike): Point {
    return new Point(this.x + v.x, this.y + v.y);
  }

  /** A new point: this one minus `v`. */
  subtract(v: PointLike): Point {
    return new Point(this.x - v.x, this.y - v.y);
  }

  /** Moves this point. */
  offset(dx: number, dy: number): void {
    this.setTo(this.x + dx, this.y + dy);
  }

  /** Scales this point to the length `thickness`. The origin stays where it is. */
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
