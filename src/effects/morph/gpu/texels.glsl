// Decodes the numbers that the morph's tables keep in 8-bit textures.

vec4 bytesOf(vec4 texel) {
  return floor(texel * 255.0 + 0.5);
}

// The texel's two unsigned 16-bit numbers.
vec2 wordsOf(vec4 texel) {
  vec4 bytes = bytesOf(texel);
  return bytes.xz + 256.0 * bytes.yw;
}
