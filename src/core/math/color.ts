// Two layouts of a colour in one unsigned number:
//   argb    straight 0xAARRGGBB, which the public API uses
//   stored  premultiplied 0xAABBGGRR, which is the bytes R, G, B, A in little-endian memory

/** Converts an opaque colour from either layout to the other. */
function swapRedAndBlue(color: number): number {
  return (color & 0xff00ff00) | ((color >>> 16) & 255) | ((color & 255) << 16);
}

/** Computes `floor((channel * alpha + 127) / 255)` without a division. */
function premultiply(channel: number, alpha: number): number {
  const biased = channel * alpha + 128;
  return (biased + (biased >> 8)) >> 8;
}

/** Flash multiplies by a truncated reciprocal, which is not the same as rounding a division. */
function unpremultiply(channel: number, reciprocal: number): number {
  return Math.min(255, (channel * reciprocal + 127) >> 8);
}

export function storedFromChannels(
  red: number,
  green: number,
  blue: number,
  alpha: number,
): number {
  const low = premultiply(red, alpha) | (premultiply(green, alpha) << 8);
  return (low | (premultiply(blue, alpha) << 16) | (alpha << 24)) >>> 0;
}

export function storedFromArgb(argb: number): number {
  if (argb >>> 24 === 255) return swapRedAndBlue(argb) >>> 0;
  return storedFromChannels((argb >>> 16) & 255, (argb >>> 8) & 255, argb & 255, argb >>> 24);
}

export function argbFromStored(stored: number): number {
  const alpha = stored >>> 24;
  if (alpha === 0) return 0;
  if (alpha === 255) return swapRedAndBlue(stored) >>> 0;
  const reciprocal = (65280 / alpha) | 0;
  const red = unpremultiply(stored & 255, reciprocal);
  const green = unpremultiply((stored >>> 8) & 255, reciprocal);
  const blue = unpremultiply((stored >>> 16) & 255, reciprocal);
  return ((alpha << 24) | (red << 16) | (green << 8) | blue) >>> 0;
}
