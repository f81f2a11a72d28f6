// Shows one tile on a target.
#include "../../../gpu/shaders/fill.glsl"
#include "./tile.glsl"

// From the target's pixels to the plane's texels, and the tile's top left in those.
uniform vec4 uBackAxes;
uniform vec2 uBackOrigin;
uniform vec2 uCorner;
// A colour, and 1 if pixels turn to it.
uniform vec4 uFadeTo;
uniform float uAlpha;
uniform float uSmoothing;

const float TILE_SIDE = 256.0;

vec4 texelAt(vec2 center) {
  vec4 held = fadedTexel(center);
  return vec4(mix(held.rgb, uFadeTo.rgb, uFadeTo.a * (1.0 - held.a)), 1.0) * held.a;
}

#include "../../../gpu/shaders/sample.glsl"

void main() {
  vec2 pixel = thisPixel();
  vec2 place = uBackAxes.xy * pixel.x + uBackAxes.zw * pixel.y + uBackOrigin;
  // It shows from the centre of its first texel to that of its last, which is the next one's first.
  if (isOutside(floor(place - 0.5) - uCorner, vec2(TILE_SIDE - 1.0))) discard;
  gl_FragColor = samplePicture(place - uCorner, vec2(TILE_SIDE), uSmoothing > 0.5) * uAlpha * uTint;
}
