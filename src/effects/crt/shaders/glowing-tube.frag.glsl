// Draws a tube with its glow. Light scatters in the glass after the beam has drawn the scanlines,
// so the glow has none. A channel only rises towards the halo, so flat colour keeps its hue.
#include "./tube.glsl"

uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;

void main() {
  vec2 pixel = thisPixel();
  vec4 color = tubeAt(pixel);
  vec3 halo = readHalo(clamp(pixel * uHaloSize / uTargetSize, vec2(0.5), uHaloSize - 0.5)).rgb;
  gl_FragColor = vec4(min(color.rgb + uGlow * max(halo - color.rgb, 0.0), color.a), color.a);
}
