// Shrinks a picture to about a quarter of each side. Each bilinear read averages four pixels, and
// the four reads are averaged in linear light.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uPicture;
uniform vec2 uPictureSize;

vec4 lightAt(vec2 pixel) {
  vec4 color = readPicture(pixel);
  return color * color;
}

void main() {
  // kernels/crt/quarter.ts picks the same block of pixels.
  vec2 block = floor(floor(thisPixel()) * uPictureSize / uTargetSize + 0.499);
  vec2 first = min(block, uPictureSize - 4.0) + 1.0;
  vec4 sum = lightAt(first) + lightAt(first + vec2(2.0, 0.0))
    + lightAt(first + vec2(0.0, 2.0)) + lightAt(first + 2.0);
  gl_FragColor = sqrt(0.25 * sum);
}
