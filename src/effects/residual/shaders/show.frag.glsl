// Shows the window on a target.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uHeld;
uniform vec2 uHeldSize;
// From the target's pixels to the window's.
uniform vec4 uBackAxes;
uniform vec2 uBackOrigin;
// A colour, and 1 if pixels turn to it.
uniform vec4 uFadeTo;
uniform float uAlpha;
uniform float uSmoothing;

vec4 texelAt(vec2 center) {
  vec4 held = readHeld(center);
  return vec4(mix(held.rgb, uFadeTo.rgb, uFadeTo.a * (1.0 - held.a)), 1.0) * held.a;
}

#include "../../../gpu/shaders/sample.glsl"

void main() {
  vec2 pixel = thisPixel();
  vec2 place = uBackAxes.xy * pixel.x + uBackAxes.zw * pixel.y + uBackOrigin;
  if (isOutside(place, uHeldSize)) discard;
  gl_FragColor = samplePicture(place, uHeldSize, uSmoothing > 0.5) * uAlpha * uTint;
}
