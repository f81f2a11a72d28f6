// Two whole numbers below 4096, which are new at each tick.
uniform vec2 uNoiseKeys;

// A hash of whole numbers below 4096, which is exact in 24-bit floats.
float scramble(float value) {
  float low = fract(value / 4096.0) * 4096.0;
  return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}

float rowKeyOf(float row) {
  return scramble(scramble(row + uNoiseKeys.x) + uNoiseKeys.y);
}
