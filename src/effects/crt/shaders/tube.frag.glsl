// Draws a tube that has no glow.
#include "./tube.glsl"

void main() {
  vec4 color = tubeAt(thisPixel());
  gl_FragColor = min(color, color.a);
}
