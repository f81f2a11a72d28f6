#include "../../../gpu/shaders/quad.vert.glsl"

// The ghost's tint is in rgb, and its opacity is in a.
attribute vec4 aShade;
varying vec4 vShade;

void main() {
  placeQuad();
  vShade = aShade;
}
