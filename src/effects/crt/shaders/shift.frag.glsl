// Draws the signal as the final picture, when there is no tube. It reads three texels for each
// pixel.
#include "../../../gpu/shaders/fill.glsl"
#include "./signal.glsl"

void main() {
  gl_FragColor = signalAt(floor(thisPixel()));
}
