// Include this file in a fragment shader that covers its whole target.
#include "./target.glsl"

varying vec2 vPixel;

// Returns the centre of the current pixel, with the interpolation error rounded away.
vec2 thisPixel() {
  return floor(vPixel) + 0.5;
}
