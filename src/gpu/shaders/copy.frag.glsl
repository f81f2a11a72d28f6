#include "./fill.glsl"

uniform sampler2D uPicture;
uniform float uAlpha;

void main() {
  gl_FragColor = readPicture(thisPixel()) * uTint * uAlpha;
}
