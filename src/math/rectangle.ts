/** Anything with a top-left corner and a size. */
export interface RectangleLike {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, as `flash.geom.Rectangle`. */
export class Rectangle {
  constructor(
    public x = 0,
    public y = 0,
    public width = 0,
    public height = 0,
  ) {}

  /** A new rectangle with the same corner and size. */
  clone(): Rectangle {
    return new Rectangle(this.x, this.y, this.width, this.height);
  }
}
