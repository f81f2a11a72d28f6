// Computes what is linear across the tube, so that the fragment shader loads fewer uniforms. In
// software rendering, a uniform costs as much as six multiplications.
#include "../../../gpu/shaders/clip.glsl"
#include "./tube-varyings.glsl"

uniform vec2 uGrid;
uniform vec2 uBend;
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMaskSize;
uniform float uStagger;

attribute vec3 aCorner;

void placeTube() {
  vec2 pixel = aCorner.xy * uTargetSize;
  vScreen = 2.0 * aCorner.xy - 1.0;
  vSignalY = 0.5 * uGrid.y * vec2(vScreen.y + 1.0, vScreen.y * uBend.y);
  vScanTurns = vSignalY * uScanRate + vec2(uScanPhase, 0.0);
  vMaskCell = vec3(pixel, uStagger) / uMaskSize;
  gl_Position = toClip(pixel);
}
