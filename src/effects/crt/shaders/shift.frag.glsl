// Draws the signal: the source with its channels shifted and dimmed. Without a tube, the signal is
// the final picture.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarPosition;
uniform float uBarRadius;

// `uv` runs from 0 to 1 over the picture, and is clamped to the edge.
vec4 sourceAt(vec2 uv) {
  return readSource(clamp(uv * uSourceSize, vec2(0.5), uSourceSize - 0.5));
}

void main() {
  vec2 uv = thisPixel() / uTargetSize;
  vec3 x = uv.x * uScaleX + uOffsetX;
  vec3 y = uv.y * uScaleY + uOffsetY;
  vec4 red = sourceAt(vec2(x.r, y.r));
  vec4 green = sourceAt(vec2(x.g, y.g));
  vec4 blue = sourceAt(vec2(x.b, y.b));
  float fromBar = abs(fract(uv.y - uBarPosition + 0.5) - 0.5);
  float bar = 1.0 - uBar * (1.0 - smoothstep(0.0, uBarRadius, fromBar));
  float alpha = max(red.a, max(green.a, blue.a));
  gl_FragColor = vec4(vec3(red.r, green.g, blue.b) * uGain * bar, alpha);
}
