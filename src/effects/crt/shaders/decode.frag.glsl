// Decodes the luma and chroma that encode.frag.glsl wrote. Each of them leaks into the other.
#include "../../../gpu/shaders/fill.glsl"
#include "../../../gpu/shaders/remainder.glsl"
#include "./carrier.glsl"

uniform sampler2D uEncoded;
// For each tap: the luma weight, and the chroma weight times the carrier's cosine and sine.
uniform vec4 uTaps[48];
uniform float uFirstTap;
uniform int uTapCount;
uniform float uCrosstalk;

// Past either end of a row, the nearest whole cycle repeats, which keeps the carrier's phase.
vec2 lumaChromaAt(float column, float row) {
  float inCycle = remainderOf(column, 4.0);
  vec3 stored = readEncoded(
    vec2(clamp(column, inCycle, uTargetSize.x - 4.0 + inCycle), row) + 0.5
  ).rgb;
  return vec2(stored.r, 2.0 * stored.g + stored.b / 127.5 - 1.0);
}

void main() {
  vec2 texel = floor(thisPixel());
  vec3 sums = vec3(0.0);
  for (int tap = 0; tap < 48; tap++) {
    if (tap >= uTapCount) {
      break;
    }
    vec2 lumaChroma = lumaChromaAt(texel.x + uFirstTap + float(tap), texel.y);
    sums += uTaps[tap].xyz * (lumaChroma + uCrosstalk * lumaChroma.yx).xyy;
  }
  vec2 carrier = carrierAt(texel);
  float inPhase = sums.y * carrier.x - sums.z * carrier.y;
  float quadrature = sums.y * carrier.y + sums.z * carrier.x;
  vec3 color = sums.x + inPhase * vec3(0.956, -0.272, -1.1067)
    + quadrature * vec3(0.6208, -0.6472, 1.7044);
  float alpha = readEncoded(texel + 0.5).a;
  gl_FragColor = vec4(clamp(color, vec3(0.0), vec3(alpha)), alpha);
}
