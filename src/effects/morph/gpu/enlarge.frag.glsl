// Enlarges the picture of a cloud that has too few grains for the target's resolution.
#include "../../../gpu/shaders/target.glsl"

uniform sampler2D uPicture;
uniform vec2 uBufferSize;
uniform float uZoom;

varying vec2 vPixel;

void main() {
  vec2 texel = clamp((floor(vPixel) + 0.5) / uZoom, vec2(0.5), uBufferSize - 0.5);
  gl_FragColor = readPicture(texel) * uTint;
}
