// Draws a tube with its glow. Light scatters in the glass after the beam has drawn the scanlines,
// so the glow has none. A channel only rises towards the halo, so flat colour keeps its hue.
#include "./tube.glsl"

uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;

void main() {
  vec4 color = flatColor();
  vec3 halo = readHalo(clamp((0.5 * vScreen + 0.5) * uHaloSize, vec2(0.5), uHaloSize - 0.5)).rgb;
  vec3 light = beamOf(color) + uGlow * max(halo - color.rgb, 0.0);
  gl_FragColor = vec4(clamp(light, 0.0, color.a), color.a);
}
