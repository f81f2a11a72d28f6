// Draws a tube with its glow. Light scatters in the glass after the beam has drawn the scanlines,
// so the glow has none.
#include "./tube.glsl"

uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;
uniform float uGlowsByChannel;

void main() {
  vec4 color = flatColor();
  vec3 halo = readHalo(clamp((0.5 * vScreen + 0.5) * uHaloSize, vec2(0.5), uHaloSize - 0.5)).rgb;
  vec3 threshold = mix(vec3(highestOf(color)), color.rgb, uGlowsByChannel);
  vec3 light = beamOf(color) + uGlow * max(halo - threshold, vec3(0.0));
  gl_FragColor = vec4(clamp(light, vec3(0.0), color.aaa), color.a);
}
