// Draws one stamp. As on the CPU, the colour transform works on straight channels from 0 to 255,
// and truncates its result.
#include "../../../gpu/shaders/quad.glsl"

varying vec4 vMultipliers;
varying vec4 vOffsets;

vec4 roundToNearest(vec4 values) {
  return floor(values + 0.5);
}

void main() {
  vec4 color = frameColor();
  if (color.a < 0.5 / 255.0) {
    discard;
  }
  vec4 levels = roundToNearest(255.0 * vec4(color.rgb / color.a, color.a));
  levels = floor(levels * roundToNearest(vMultipliers) / 256.0) + roundToNearest(vOffsets);
  color = clamp(levels / 255.0, vec4(0.0), vec4(1.0));
  gl_FragColor = vec4(color.rgb, 1.0) * color.a;
}
