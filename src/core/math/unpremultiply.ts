/**
 * Converts premultiplied RGBA bytes to straight alpha, in place. The clamped array rounds to
 * nearest, so premultiplying the result gives the original bytes again.
 */
export function unpremultiplyInPlace(data: Uint8ClampedArray): Uint8ClampedArray {
  for (let offset = 0; offset < data.length; offset += 4) {
    const alpha = data[offset + 3];
    // Pixels whose alpha is 0 or 255 need no conversion.
    if (alpha % 255) for (let i = offset; i < offset + 3; i++) data[i] = (data[i] * 255) / alpha;
  }
  return data;
}
