// Cuts a particle's quad to its square. The error of interpolation is rounded away, so that
// neighbours at rest agree on which of them covers a pixel.
#include "../../../gpu/shaders/target.glsl"
#include "./particle.glsl"

uniform sampler2D uFromImage;
uniform sampler2D uToImage;
// From the target's pixels to the first image's.
uniform vec4 uBackAxes;
uniform vec2 uBackOrigin;

vec4 particleColor() {
  vec2 pixel = floor(vPlace.xy) + 0.5;
  vec2 inside = uBackAxes.xy * pixel.x + uBackAxes.zw * pixel.y + uBackOrigin;
  inside -= floor(vPlace.zw * 4096.0 + 0.5) / 4096.0;
  bool isOutside = min(inside.x, inside.y) < vInset || max(inside.x, inside.y) >= uSize - vInset;
  if (isOutside) return vec4(0.0);
  if (uSize == 1.0) return vColor;
  vec4 places = floor(vPatches + 0.5) + floor(inside.xyxy) + 0.5;
  return readFromImage(places.xy) * vColor.x + readToImage(places.zw) * vColor.y;
}

void main() {
  gl_FragColor = particleColor() * uTint;
}
