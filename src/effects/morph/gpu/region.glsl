// A vertex shader that covers a part of its target with the cloud's buffer.
#include "../../../gpu/shaders/clip.glsl"

// The edges of the target's pixels that are covered, and the place of the buffer's top left.
uniform vec4 uRegion;
uniform vec2 uBufferAt;

attribute vec3 aCorner;
// The offset from the buffer's top left, in the target's pixels.
varying vec2 vPixel;

void main() {
  vec2 pixel = mix(uRegion.xy, uRegion.zw, aCorner.xy);
  vPixel = pixel - uBufferAt;
  gl_Position = toClip(pixel);
}
