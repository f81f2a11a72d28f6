// Sums the three levels of the bloom, at the size of the first. It follows kernels/cloud/bloom.ts.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uNear;
uniform sampler2D uMiddle;
uniform sampler2D uFar;
uniform vec2 uLevelSize;
uniform vec3 uWeights;
// The bloom fades out over uEdge inside this box.
uniform vec4 uBox;
uniform float uEdge;

vec2 within(float scale) {
  return clamp(thisPixel() * scale, vec2(0.5), uLevelSize * scale - 0.5);
}

void main() {
  vec4 sum = readNear(within(1.0)) * uWeights.x + readMiddle(within(0.5)) * uWeights.y;
  sum += readFar(within(0.25)) * uWeights.z;
  vec2 inside = min(thisPixel() - uBox.xy, uBox.zw - thisPixel());
  gl_FragColor = sum * clamp((min(inside.x, inside.y) - 0.5) / uEdge, 0.0, 1.0);
}
