// Brings a tile up to date, and lays the stamps on it.
#include "../../../gpu/shaders/fill.glsl"
#include "./tile.glsl"

uniform sampler2D uStamps;
// The edges of the stamps, in the tile's pixels.
uniform vec4 uStampArea;
uniform float uStampAlpha;

void main() {
  vec2 pixel = thisPixel();
  vec4 held = fadedTexel(pixel);
  vec2 within = step(uStampArea.xy, pixel) * step(pixel, uStampArea.zw);
  vec4 color = readStamps(pixel - uStampArea.xy) * uStampAlpha * within.x * within.y;
  color += vec4(held.rgb, 1.0) * held.a * (1.0 - color.a);
  gl_FragColor = vec4(color.rgb / max(color.a, 0.000001), color.a);
}
