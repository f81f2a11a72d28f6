// Without a tube, the signal is the picture: three reads a pixel.
#include "../../../gpu/shaders/fill.glsl"
#include "./signal.glsl"

void main() {
  gl_FragColor = signalAt(floor(thisPixel()));
}
