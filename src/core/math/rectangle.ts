import { Point, type PointLike } from './point.js';

/** Anything with a top-left corner and a size. */
export interface RectangleLike {
  /** The left edge. */
  readonly x: number;
  /** The top edge. */
  readonly y: number;
  /** The distance from the left edge to the right edge. */
  readonly width: number;
  /** The distance from the top edge to the bottom edge. */
  readonly height: number;
}

/** An axis-aligned rectangle, like `flash.geom.Rectangle`. */
export class Rectangle {
  // The fields use `declare`, because a field that starts as undefined makes V8 box every
  // fractional number that is stored in it.
  /** The left edge. */
  declare x: number;
  /** The top edge. */
  declare y: number;
  /** The distance from the left edge to the right edge. */
  declare width: number;
  /** The distance from the top edge to the bottom edge. */
  declare height: number;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** The left edge. Setting it keeps the right edge in place. */
  get left(): number {
    return this.x;
  }

  set left(value: number) {
    this.width += this.x - value;
    this.x = value;
  }

  /** The top edge. Setting it keeps the bottom edge in place. */
  get top(): number {
    return this.y;
  }

  set top(value: number) {
    this.height += this.y - value;
    this.y = value;
  }

  /** The right edge. Setting it changes the width. */
  get right(): number {
    return this.x + this.width;
  }

  set right(value: number) {
    this.width = value - this.x;
  }

  /** The bottom edge. Setting it changes the height. */
  get bottom(): number {
    return this.y + this.height;
  }

  set bottom(value: number) {
    this.height = value - this.y;
  }

  /** A copy of the top-left corner. Setting it keeps the opposite corner in place. */
  get topLeft(): Point {
    return new Point(this.x, this.y);
  }

  set topLeft(value: PointLike) {
    this.left = value.x;
    this.top = value.y;
  }

  /** A copy of the bottom-right corner. Setting it changes the size. */
  get bottomRight(): Point {
    return new Point(this.right, this.bottom);
  }

  set bottomRight(value: PointLike) {
    this.right = value.x;
    this.bottom = value.y;
  }

  /** The width and the height, as a new point. */
  get size(): Point {
    return new Point(this.width, this.height);
  }

  set size(value: PointLike) {
    this.width = value.x;
    this.height = value.y;
  }

  /** A new rectangle with the same corner and size. */
  clone(): Rectangle {
    return new Rectangle(this.x, this.y, this.width, this.height);
  }

  /** Sets the corner and the size. */
  setTo(x: number, y: number, width: number, height: number): void {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** Copies the corner and the size of another rectangle into this one. */
  copyFrom(sourceRect: RectangleLike): void {
    this.setTo(sourceRect.x, sourceRect.y, sourceRect.width, sourceRect.height);
  }

  /** Sets all four numbers to 0. */
  setEmpty(): void {
    this.setTo(0, 0, 0, 0);
  }

  /** Whether the width or the height is 0 or less. */
  isEmpty(): boolean {
    return isEmpty(this);
  }

  /** Moves this rectangle. */
  offset(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  /** Moves this rectangle by a point's coordinates. */
  offsetPoint(point: PointLike): void {
    this.offset(point.x, point.y);
  }

  /** Grows by `dx` on the left and on the right, and by `dy` above and below. */
  inflate(dx: number, dy: number): void {
    this.setTo(this.x - dx, this.y - dy, this.width + 2 * dx, this.height + 2 * dy);
  }

  /** Grows on every side by a point's coordinates. */
  inflatePoint(point: PointLike): void {
    this.inflate(point.x, point.y);
  }

  /** Whether a position lies inside. The right and bottom edges are outside. */
  contains(x: number, y: number): boolean {
    return x >= this.x && x < this.right && y >= this.y && y < this.bottom;
  }

  /** Whether a point lies inside. The right and bottom edges are outside. */
  containsPoint(point: PointLike): boolean {
    return this.contains(point.x, point.y);
  }

  /** Whether all of another rectangle lies inside. */
  containsRect(rect: RectangleLike): boolean {
    const right = rect.x + rect.width;
    const bottom = rect.y + rect.height;
    const endsInside =
      right > this.x && right <= this.right && bottom > this.y && bottom <= this.bottom;
    return endsInside && this.containsPoint(rect);
  }

  /** Returns the overlap as a new rectangle, which is all zeros if there is no overlap. */
  intersection(toIntersect: RectangleLike): Rectangle {
    const { x, y, width, height } = toIntersect;
    const overlap = fromEdges(
      Math.max(this.x, x),
      Math.max(this.y, y),
      Math.min(this.right, x + width),
      Math.min(this.bottom, y + height),
    );
    if (overlap.isEmpty()) overlap.setEmpty();
    return overlap;
  }

  /** Whether the two rectangles share any area. */
  intersects(toIntersect: RectangleLike): boolean {
    const { x, y, width, height } = toIntersect;
    return (
      Math.max(this.x, x) < Math.min(this.right, x + width) &&
      Math.max(this.y, y) < Math.min(this.bottom, y + height)
    );
  }

  /** Returns a new rectangle that contains both rectangles. An empty rectangle is ignored. */
  union(toUnion: RectangleLike): Rectangle {
    const { x, y, width, height } = toUnion;
    if (this.isEmpty()) return new Rectangle(x, y, width, height);
    if (isEmpty(toUnion)) return this.clone();
    return fromEdges(
      Math.min(this.x, x),
      Math.min(this.y, y),
      Math.max(this.right, x + width),
      Math.max(this.bottom, y + height),
    );
  }

  /** Whether the corner and the size are the same. */
  equals(toCompare: RectangleLike): boolean {
    const { x, y, width, height } = toCompare;
    return this.x === x && this.y === y && this.width === width && this.height === height;
  }

  /** The rectangle as text, such as `(x=1, y=2, w=3, h=4)`. */
  toString(): string {
    return `(x=${this.x}, y=${this.y}, w=${this.width}, h=${this.height})`;
  }
}

function isEmpty({ width, height }: RectangleLike): boolean {
  return width <= 0 || height <= 0;
}

function fromEdges(left: number, top: number, right: number, bottom: number): Rectangle {
  return new Rectangle(left, top, right - left, bottom - top);
}
