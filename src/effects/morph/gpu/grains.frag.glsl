#include "./deposit.glsl"

varying vec2 vShares;

void main() {
  vec2 shares = mix(1.0 - vShares, vShares, step(1.0, vSplat.xy));
  gl_FragColor = depositOf(shares.x * shares.y);
}
