// Covers the target. It is the vertex shader of every program that has none of its own.
#include "./clip.glsl"

attribute vec3 aCorner;
varying vec2 vPixel;

void main() {
  vPixel = aCorner.xy * uTargetSize;
  gl_Position = toClip(vPixel);
}
