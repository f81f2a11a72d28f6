// The declarations that the two stages of the grains' and the sparks' programs share.

// The grain's premultiplied colour, from 0 to 255.
varying vec4 vColor;
// xy is this pixel's place within the grain, z is the grain's mass in 256ths, and w is its dither.
varying vec4 vSplat;

// The colour that a grain adds to a pixel which gets `share` of its mass. It is rounded here, as in
// kernels/cloud/deposit.ts, so that every GPU blends the same bytes. The dither takes the place of
// a half in that rounding, so that faint grains keep their colour on average.
vec4 depositOf(float share) {
  float weight = floor(min(256.0, vSplat.z * share) + 0.5);
  return floor((floor(vColor + 0.5) * weight + floor(vSplat.w + 0.5)) / 256.0) / 255.0;
}
