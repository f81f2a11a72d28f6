// Applies a tile's pending fade, and composites the new stamps over it. The output has straight
// colour, like every tile.
#include "../../../gpu/shaders/fill.glsl"
#include "./tile.glsl"

uniform sampler2D uStamps;
// The left, top, right and bottom of the stamps, in the tile's pixels.
uniform vec4 uStampArea;
uniform float uStampAlpha;

void main() {
  vec2 pixel = thisPixel();
  vec4 texel = fadedTexel(pixel);
  vec2 inside = step(uStampArea.xy, pixel) * step(pixel, uStampArea.zw);
  vec4 color = readStamps(pixel - uStampArea.xy) * uStampAlpha * inside.x * inside.y;
  color += vec4(texel.rgb, 1.0) * texel.a * (1.0 - color.a);
  gl_FragColor = vec4(color.rgb / max(color.a, 0.000001), color.a);
}
