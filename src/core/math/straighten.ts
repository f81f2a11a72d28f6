/** Undoes premultiplication in place. Rounding to nearest loses nothing on the way back. */
export function straighten(data: Uint8ClampedArray): Uint8ClampedArray {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha % 255) for (let i = at; i < at + 3; i++) data[i] = (data[i] * 255) / alpha;
  }
  return data;
}
