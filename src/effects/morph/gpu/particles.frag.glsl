// Colours the pixels of a quad that lie inside the particle's square. The varyings are rounded to
// remove interpolation error, so that neighbours at rest agree on which of them covers a pixel.
#include "../../../gpu/shaders/target.glsl"
#include "./particle.glsl"

uniform sampler2D uFromImage;
uniform sampler2D uToImage;
// The matrix from the target's pixels to the first image's.
uniform vec4 uInverseAxes;
uniform vec2 uInverseOrigin;

vec4 particleColor() {
  vec2 pixel = floor(vPosition.xy) + 0.5;
  vec2 inside = uInverseAxes.xy * pixel.x + uInverseAxes.zw * pixel.y + uInverseOrigin;
  inside -= floor(vPosition.zw * 4096.0 + 0.5) / 4096.0;
  bool isOutside = min(inside.x, inside.y) < vInset || max(inside.x, inside.y) >= uSize - vInset;
  if (isOutside) {
    return vec4(0.0);
  }
  if (uSize == 1.0) {
    return vColor;
  }
  vec4 texels = floor(vPatches + 0.5) + floor(inside.xyxy) + 0.5;
  return readFromImage(texels.xy) * vColor.x + readToImage(texels.zw) * vColor.y;
}

void main() {
  gl_FragColor = particleColor() * uTint;
}
