#include "../../../gpu/shaders/remainder.glsl"

// The phase of the colour subcarrier advances a quarter turn with each sample, row and video frame.
uniform float uCarrierPhase;

// The cosine and sine of the subcarrier's phase.
vec2 carrierAt(vec2 texel) {
  float quarters = remainderOf(texel.x + texel.y + uCarrierPhase, 4.0);
  return vec2(abs(quarters - 2.0) - 1.0, 1.0 - abs(quarters - 1.0));
}
