// Takes a picture off the wires that encode.frag.glsl wrote, each of which leaks into the other.
#include "../../../gpu/shaders/fill.glsl"
#include "./carrier.glsl"

uniform sampler2D uWires;
// For each sample: its weight in luma, and in chroma times the carrier's cosine and sine.
uniform vec4 uTaps[48];
uniform float uFirstTap;
uniform int uTapCount;
uniform float uCrosstalk;

// Luma and chroma. Past its ends a wire repeats by whole cycles, which keeps the carrier's phase.
vec2 wiresAt(float column, float row) {
  float inCycle = mod(column, 4.0);
  vec3 stored = readWires(vec2(clamp(column, inCycle, uTargetSize.x - 4.0 + inCycle), row) + 0.5).rgb;
  return vec2(stored.r, 2.0 * stored.g + stored.b / 127.5 - 1.0);
}

void main() {
  vec2 cell = floor(thisPixel());
  vec3 sums = vec3(0.0);
  for (int tap = 0; tap < 48; tap++) {
    if (tap >= uTapCount) break;
    vec2 wires = wiresAt(cell.x + uFirstTap + float(tap), cell.y);
    sums += uTaps[tap].xyz * (wires + uCrosstalk * wires.yx).xyy;
  }
  vec2 carrier = carrierAt(cell);
  float inPhase = sums.y * carrier.x - sums.z * carrier.y;
  float quadrature = sums.y * carrier.y + sums.z * carrier.x;
  vec3 color = sums.x + inPhase * vec3(0.956, -0.272, -1.1067) + quadrature * vec3(0.6208, -0.6472, 1.7044);
  float alpha = readWires(cell + 0.5).a;
  gl_FragColor = vec4(clamp(color, 0.0, alpha), alpha);
}
