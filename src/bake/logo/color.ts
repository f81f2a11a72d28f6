// Helpers that compare colours with a backdrop.

export type Rgb = readonly [number, number, number];

/**
 * A blend of two colours lies on the line between them in RGB space. A JPEG's chroma subsampling
 * moves the blend off that line by up to this fraction of the line's length.
 */
const BLEND_TOLERANCE = 0.25;

export function rgbOf(color: number): Rgb {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

export function packRgb([red, green, blue]: Rgb): number {
  return (red << 16) | (green << 8) | blue;
}

export function rgbAt(data: ArrayLike<number>, offset: number): Rgb {
  return [data[offset], data[offset + 1], data[offset + 2]];
}

/** Returns the largest difference in any channel, in 8-bit levels. */
export function distance(first: Rgb, second: Rgb): number {
  return Math.max(
    Math.abs(first[0] - second[0]),
    Math.abs(first[1] - second[1]),
    Math.abs(first[2] - second[2]),
  );
}

/** Returns the median of each channel. `colors` must not be empty. */
export function medianOf(colors: readonly Rgb[]): Rgb {
  const channelMedian = (channel: number): number =>
    Uint8Array.from(colors, (color) => color[channel]).sort()[colors.length >> 1];
  return [channelMedian(0), channelMedian(1), channelMedian(2)];
}

/**
 * Returns the alpha, from 0 to 1, at which `foreground` over `backdrop` gives `color`. Returns
 * undefined if `color` is not a blend of the two, or if the two are the same colour.
 */
export function coverageOf(color: Rgb, foreground: Rgb, backdrop: Rgb): number | undefined {
  let [dotProduct, foregroundSquared, colorSquared] = [0, 0, 0];
  for (let channel = 0; channel < 3; channel++) {
    const toForeground = foreground[channel] - backdrop[channel];
    const toColor = color[channel] - backdrop[channel];
    dotProduct += toForeground * toColor;
    foregroundSquared += toForeground * toForeground;
    colorSquared += toColor * toColor;
  }
  const coverage = Math.max(0, Math.min(1, dotProduct / foregroundSquared));
  const errorSquared =
    colorSquared - 2 * coverage * dotProduct + coverage * coverage * foregroundSquared;
  return errorSquared <= BLEND_TOLERANCE ** 2 * foregroundSquared ? coverage : undefined;
}
