// The seeds of this tick's noise: two whole numbers below 4096.
uniform vec2 uNoiseKeys;

// A 12-bit hash that is exact in single precision. It must match kernels/crt/hash.ts.
float hash12(float value) {
  float low = fract(value / 4096.0) * 4096.0;
  return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}

float rowKeyOf(float row) {
  return hash12(hash12(row + uNoiseKeys.x) + uNoiseKeys.y);
}
