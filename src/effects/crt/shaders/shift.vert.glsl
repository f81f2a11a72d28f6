// Finds where each channel samples the source. The positions are linear across the target, so they
// are interpolated, which makes the pass a sixth faster in software rendering.
#include "../../../gpu/shaders/clip.glsl"

uniform vec2 uSourceSize;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform float uBarPosition;

attribute vec3 aCorner;
// The position of red, green and blue, in the source's pixels.
varying vec3 vSourceX;
varying vec3 vSourceY;
// How far below the middle of the bar this is, as a share of the height.
varying float vBelowBar;

void main() {
  vSourceX = (aCorner.x * uScaleX + uOffsetX) * uSourceSize.x;
  vSourceY = (aCorner.y * uScaleY + uOffsetY) * uSourceSize.y;
  vBelowBar = aCorner.y - uBarPosition;
  gl_Position = toClip(aCorner.xy * uTargetSize);
}
