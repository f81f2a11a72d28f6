/**
 * A recolouring that works on premultiplied pixels, so it is the same on the CPU and in a shader:
 * `rgb = mix(rgb, a, silhouette) * tint * alpha`. Every value is from 0 to 1.
 */
export interface Shade {
  alpha: number;
  redTint: number;
  greenTint: number;
  blueTint: number;
  /** 0 multiplies the picture by the tint; 1 fills its shape with the tint. */
  silhouette: number;
}

/** A shade that changes nothing. */
export function createShade(): Shade {
  return { alpha: 1, redTint: 1, greenTint: 1, blueTint: 1, silhouette: 0 };
}
