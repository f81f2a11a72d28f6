// Blurs a picture along one axis, in linear light. The taps are written out because a loop of
// varying length took three times as long in software rendering.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uPicture;
uniform vec2 uDirection;
// The weights of the pixels that are 0, 1 and 2 steps away.
uniform vec3 uWeights;

vec4 lightAt(float steps) {
  vec4 color = readPicture(clamp(thisPixel() + steps * uDirection, vec2(0.5), uTargetSize - 0.5));
  return color * color;
}

void main() {
  gl_FragColor = sqrt(
    uWeights.x * lightAt(0.0)
      + uWeights.y * (lightAt(-1.0) + lightAt(1.0))
      + uWeights.z * (lightAt(-2.0) + lightAt(2.0))
  );
}
