// For a fragment shader that covers its target.
#include "./target.glsl"

varying vec2 vPixel;

// The centre of this pixel, free of the error of interpolation.
vec2 thisPixel() {
  return floor(vPixel) + 0.5;
}
