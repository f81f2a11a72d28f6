// Draws a tube that has no glow.
#include "./tube.glsl"

void main() {
  vec4 color = flatColor();
  gl_FragColor = vec4(clamp(beamOf(color), vec3(0.0), color.aaa), color.a);
}
