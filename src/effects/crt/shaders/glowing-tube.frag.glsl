// Draws a tube with its glow. Light scatters in the glass after the beam has drawn the scanlines,
// so the glow has none. A channel only rises towards the halo, so flat colour keeps its hue.
#include "./tube.glsl"

uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;

void main() {
  vec2 pixel = thisPixel();
  vec2 screen = 2.0 * pixel / uTargetSize - 1.0;
  float signalY = signalYAt(screen);
  vec4 color = flatColorAt(screen.x, signalY);
  vec3 halo = readHalo(clamp(pixel * uHaloSize / uTargetSize, vec2(0.5), uHaloSize - 0.5)).rgb;
  vec3 light = beamAt(pixel, signalY, color) + uGlow * max(halo - color.rgb, 0.0);
  gl_FragColor = vec4(min(light, color.a), color.a);
}
