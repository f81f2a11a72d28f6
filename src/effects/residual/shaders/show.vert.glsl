// Draws a quad over uArea (left, top, right, bottom), the bounds of one tile in the target.
#include "../../../gpu/shaders/clip.glsl"

uniform vec4 uArea;

attribute vec3 aCorner;
varying vec2 vPixel;

void main() {
  vPixel = mix(uArea.xy, uArea.zw, aCorner.xy);
  gl_Position = toClip(vPixel);
}
