// Shrinks by up to eight times, or blurs along one axis. See filter.ts.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uPicture;
uniform vec2 uPictureSize;
// How far a bell reaches on each axis. At 0, a pixel is the mean of what it covers.
uniform vec2 uBell;
// 2 to work in linear light, or 1.
uniform float uPower;

float weightOf(float pixel, float center, float reach, float bell) {
  if (bell == 0.0) return min(pixel + 1.0, center + reach) - max(pixel, center - reach);
  float away = (pixel + 0.5 - center) / bell;
  float rest = max(1.0 - away * away, 0.0);
  return rest * rest * rest;
}

void main() {
  vec2 ratio = uPictureSize / uTargetSize;
  vec2 center = thisPixel() * ratio;
  vec2 reach = max(ratio / 2.0, uBell - 0.5);
  vec2 start = floor(center - reach);
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int y = 0; y < 9; y++) {
    float row = start.y + float(y);
    if (row >= center.y + reach.y) break;
    float rowWeight = weightOf(row, center.y, reach.y, uBell.y);
    for (int x = 0; x < 9; x++) {
      float column = start.x + float(x);
      if (column >= center.x + reach.x) break;
      float weight = rowWeight * weightOf(column, center.x, reach.x, uBell.x);
      vec4 color = readPicture(clamp(vec2(column, row), vec2(0.0), uPictureSize - 1.0) + 0.5);
      sum += weight * color * (uPower > 1.0 ? color : vec4(1.0));
      total += weight;
    }
  }
  gl_FragColor = uPower > 1.0 ? sqrt(sum / total) : sum / total;
}
