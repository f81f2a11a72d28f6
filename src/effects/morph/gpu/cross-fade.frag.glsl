// Mixes two pictures before they are blended, so that no backdrop shows where both are opaque.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uFrom;
uniform sampler2D uTo;
uniform float uShare;

void main() {
  gl_FragColor = mix(readFrom(thisPixel()), readTo(thisPixel()), uShare) * uTint;
}
