// One ghost, recoloured as a Shade says.
#include "../../../gpu/shaders/target.glsl"
#include "../../../gpu/shaders/quad.glsl"

uniform float uSilhouette;
varying vec4 vShade;

void main() {
  vec4 color = frameColor();
  vec3 tinted = mix(color.rgb, color.aaa, uSilhouette) * vShade.rgb;
  gl_FragColor = vec4(tinted, color.a) * vShade.a * uTint;
}
