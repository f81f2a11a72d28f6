// Computes the signal, and adds glow and grain to it. This pass runs at the source's size.
#include "../../../gpu/shaders/fill.glsl"
#include "./hash.glsl"
#include "./signal.glsl"

uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;
uniform float uNoise;

void main() {
  vec2 texel = floor(thisPixel());
  vec4 signal = signalAt(texel);
  vec3 halo = readHalo(clamp((texel + 0.5) * uHaloSize / uGrid, vec2(0.5), uHaloSize - 0.5)).rgb;
  // A channel only rises towards the halo, so flat colour keeps its hue.
  vec3 color = signal.rgb + uGlow * halo * max(min(halo, signal.aaa) - signal.rgb, 0.0);
  float grain = hash12(hash12(texel.x + rowKeyOf(texel.y)) + texel.y + uNoiseKeys.y);
  gl_FragColor = vec4(color + uNoise * signal.a * (grain / 4096.0 - 0.5), signal.a);
}
