// Draws the signal: the source with its channels shifted and dimmed. Without a tube, the signal is
// the final picture.
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarRadius;

varying vec3 vSourceX;
varying vec3 vSourceY;
varying float vBelowBar;

void main() {
  vec3 x = clamp(vSourceX, vec3(0.5), uSourceSize.xxx - 0.5);
  vec3 y = clamp(vSourceY, vec3(0.5), uSourceSize.yyy - 0.5);
  vec4 red = readSource(vec2(x.r, y.r));
  vec4 green = readSource(vec2(x.g, y.g));
  vec4 blue = readSource(vec2(x.b, y.b));
  float fromBar = abs(fract(vBelowBar + 0.5) - 0.5);
  float bar = 1.0 - uBar * (1.0 - smoothstep(0.0, uBarRadius, fromBar));
  float alpha = max(red.a, max(green.a, blue.a));
  gl_FragColor = vec4(vec3(red.r, green.g, blue.b) * uGain * bar, alpha);
}
