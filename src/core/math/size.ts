/** A width and a height in pixels. */
export interface Size {
  /** The width, in pixels. */
  width: number;
  /** The height, in pixels. */
  height: number;
}
