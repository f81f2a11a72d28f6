// Draws one tile of the residual surface onto a target, applying the tile's pending fade.
#include "../../../gpu/shaders/fill.glsl"
#include "./tile.glsl"

// uInverseAxes and uInverseOrigin map the target's pixels to the surface's texels. uTileOrigin is
// the tile's top left in the same texel coordinates.
uniform vec4 uInverseAxes;
uniform vec2 uInverseOrigin;
uniform vec2 uTileOrigin;
// The fadeTo colour is in rgb. The alpha is 1 if that option is set, and 0 otherwise.
uniform vec4 uFadeTo;
uniform float uAlpha;
uniform float uSmoothing;

const float TILE_SIDE = 256.0;

vec4 texelAt(vec2 center) {
  vec4 texel = fadedTexel(center);
  return vec4(mix(texel.rgb, uFadeTo.rgb, uFadeTo.a * (1.0 - texel.a)), 1.0) * texel.a;
}

#include "../../../gpu/shaders/sample.glsl"

void main() {
  vec2 pixel = thisPixel();
  vec2 point = uInverseAxes.xy * pixel.x + uInverseAxes.zw * pixel.y + uInverseOrigin;
  // Neighbouring tiles overlap by one texel. A tile covers the area from the centre of its first
  // texel to the centre of its last, which is also the first texel of the next tile.
  if (isOutside(floor(point - 0.5) - uTileOrigin, vec2(TILE_SIDE - 1.0))) {
    discard;
  }
  gl_FragColor =
    samplePicture(point - uTileOrigin, vec2(TILE_SIDE), uSmoothing > 0.5) * uAlpha * uTint;
}
