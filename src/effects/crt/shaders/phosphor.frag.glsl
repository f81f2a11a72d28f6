// Tints a picture in the colour of a monochrome phosphor.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uPicture;
uniform vec4 uPhosphorMatrix[3];

void main() {
  vec4 color = readPicture(thisPixel());
  gl_FragColor = vec4(
    dot(color, uPhosphorMatrix[0]),
    dot(color, uPhosphorMatrix[1]),
    dot(color, uPhosphorMatrix[2]),
    color.a
  );
}
