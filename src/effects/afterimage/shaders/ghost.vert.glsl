#include "../../../gpu/shaders/quad.vert.glsl"

// The tint, and the alpha.
attribute vec4 aShade;
varying vec4 vShade;

void main() {
  placeQuad();
  vShade = aShade;
}
