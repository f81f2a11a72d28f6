// Draws one quad over the whole target. A program without a vertex shader of its own uses this one.
#include "./clip.glsl"

attribute vec3 aCorner;
varying vec2 vPixel;

void main() {
  vPixel = aCorner.xy * uTargetSize;
  gl_Position = toClip(vPixel);
}
