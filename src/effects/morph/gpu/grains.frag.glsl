#include "./deposit.glsl"

// The colour that a grain adds to a pixel which gets `share` of its mass. It is rounded here, as in
// kernels/cloud/deposit.ts, so that every GPU blends the same bytes. The dither takes the place of
// a half in that rounding, so that faint grains keep their colour on average.
vec4 depositOf(float share) {
  float weight = floor(min(256.0, vSplat.z * share) + 0.5);
  return floor((floor(vColor + 0.5) * weight + floor(vSplat.w + 0.5)) / 256.0) / 255.0;
}

void main() {
  vec2 shares = mix(1.0 - vShares, vShares, step(vec2(1.0), vSplat.xy));
  float share = shares.x * shares.y;
  if (uDrawsSparks > 0.0) {
    share = max(0.0, 1.0 - dot(vSplat.xy, vSplat.xy));
  }
  gl_FragColor = depositOf(share);
}
