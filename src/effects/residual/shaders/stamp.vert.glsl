#include "../../../gpu/shaders/quad.vert.glsl"

// A ColorTransform, with its multipliers in whole 256ths.
attribute vec4 aMultipliers;
attribute vec4 aOffsets;
varying vec4 vMultipliers;
varying vec4 vOffsets;

void main() {
  placeQuad();
  vMultipliers = aMultipliers;
  vOffsets = aOffsets;
}
