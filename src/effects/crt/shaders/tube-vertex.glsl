// Computes what is linear across the tube, so that the fragment shader loads fewer uniforms. In
// software rendering, a uniform costs as much as six multiplications.
#include "../../../gpu/shaders/clip.glsl"
#include "./tube-varyings.glsl"

uniform vec2 uGrid;
uniform vec2 uBend;
uniform float uScanlineCount;
uniform float uMaskSize;
uniform float uStagger;

attribute vec3 aCorner;

// A share of the screen's height as a share of the picture's, which is x + y × vScreen.x².
vec2 bentHeight(float share) {
  return vec2(share, (share - 0.5) * uBend.y);
}

void placeTube() {
  vec2 pixel = aCorner.xy * uTargetSize;
  vScreen = 2.0 * aCorner.xy - 1.0;
  vSignalY = uGrid.y * bentHeight(aCorner.y);
  vScanTurns = uScanlineCount * bentHeight(aCorner.y + 0.5 / uTargetSize.y);
  vMaskCell = vec3(pixel, uStagger) / uMaskSize;
  gl_Position = toClip(pixel);
}
