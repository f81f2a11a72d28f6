// Uses all that a shader may: a loop, integers, an array, a function and an include.
#include "../../../src/gpu/shaders/fill.glsl"

uniform sampler2D uPicture;
uniform int uTaps;
uniform vec2 uStride;
uniform vec4 uWeights[4];

const int MOST_TAPS = 4;

vec4 tap(int index) {
  return readPicture(thisPixel() + float(index) * uStride);
}

void main() {
  vec4 sum = vec4(0.0);
  for (int index = 0; index < MOST_TAPS; index++) {
    if (index >= uTaps) {
      break;
    }
    sum += tap(index) * uWeights[index];
  }
  gl_FragColor = sum;
}
