// Draws one ghost, tinted and faded by the formula of `Shade` in core/math/shade.ts.
#include "../../../gpu/shaders/target.glsl"
#include "../../../gpu/shaders/quad.glsl"

uniform float uSilhouette;
varying vec4 vShade;

void main() {
  vec4 color = frameColor();
  vec3 tinted = mix(color.rgb, color.aaa, uSilhouette) * vShade.rgb;
  gl_FragColor = vec4(tinted, color.a) * vShade.a * uTint;
}
