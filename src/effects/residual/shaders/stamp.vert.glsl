#include "../../../gpu/shaders/quad.vert.glsl"

// The stamp's ColorTransform. The multipliers have been scaled by 256 and truncated.
attribute vec4 aMultipliers;
attribute vec4 aOffsets;
varying vec4 vMultipliers;
varying vec4 vOffsets;

void main() {
  placeQuad();
  vMultipliers = aMultipliers;
  vOffsets = aOffsets;
}
