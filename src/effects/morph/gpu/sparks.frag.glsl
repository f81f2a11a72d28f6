#include "./deposit.glsl"

void main() {
  gl_FragColor = depositOf(max(0.0, 1.0 - dot(vSplat.xy, vSplat.xy)));
}
