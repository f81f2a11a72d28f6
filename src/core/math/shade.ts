/**
 * A tint and an opacity to draw a picture with. The formula works on premultiplied pixels, so it is
 * the same on the CPU and in a shader: `rgb = mix(rgb, a, silhouette) * tint * alpha`. Every value
 * is from 0 to 1.
 */
export interface Shade {
  alpha: number;
  redTint: number;
  greenTint: number;
  blueTint: number;
  /** At 0 the picture is multiplied by the tint. At 1 its shape is filled with the tint. */
  silhouette: number;
}

/** Returns a shade that leaves a picture unchanged. */
export function createShade(): Shade {
  return { alpha: 1, redTint: 1, greenTint: 1, blueTint: 1, silhouette: 0 };
}
