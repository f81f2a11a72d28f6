// Draws a tube that has no glow.
#include "./tube.glsl"

void main() {
  vec2 pixel = thisPixel();
  vec2 screen = 2.0 * pixel / uTargetSize - 1.0;
  float signalY = signalYAt(screen);
  vec4 color = flatColorAt(screen.x, signalY);
  gl_FragColor = vec4(min(beamAt(pixel, signalY, color), color.a), color.a);
}
