// The specification of each per-pixel kernel, on [r, g, b, a] arrays: `s` is source, `d` destination.
const byte = (value) => Math.max(0, Math.min(255, value));
const int16 = (value) => (value << 16) >> 16;

export function premultiply([r, g, b, a]) {
  return [...[r, g, b].map((c) => Math.floor((c * a + 127) / 255)), a];
}

export function unpremultiply([r, g, b, a]) {
  if (a === 0) return [0, 0, 0, 0];
  return [...[r, g, b].map((p) => byte((p * Math.floor(65280 / a) + 127) >> 8)), a];
}

export function blendNormal(s, d) {
  return s.map((value, c) => byte(value + ((d[c] * (256 - s[3])) >> 8)));
}

export function blendScreen(s, d) {
  return s.map((value, c) => value + ((d[c] * (256 - value)) >> 8));
}

export function blendAdd(s, d) {
  return [...[0, 1, 2].map((c) => byte(s[c] + d[c])), blendNormal(s, d)[3]];
}

export function blendMultiply(s, d) {
  return s.map((value, c) =>
    byte(Math.round((d[c] * byte(value + 255 - s[3]) + value * (255 - d[3])) / 255)),
  );
}

export function mask(s, d) {
  return s[3] === 255 ? d : d.map((value) => (value * s[3]) >> 8);
}

export function copyChannel(s, d, sourceByte, destByte) {
  return premultiply(unpremultiply(d).with(destByte, unpremultiply(s)[sourceByte] ?? 0));
}

export function colorTransform(s, _d, ...terms) {
  if (s[3] === 0) return [0, 0, 0, 0];
  return premultiply(
    unpremultiply(s).map((value, c) =>
      byte(((value * int16(terms[c])) >> 8) + int16(terms[c + 4])),
    ),
  );
}

export function shade(s, d, ...terms) {
  const paint = [...terms.slice(4, 7), 0];
  const shaded = s.map((value, c) => (value * terms[c] + s[3] * paint[c] + 128) >> 8);
  return terms[7] ? blendNormal(shaded, d) : shaded;
}
