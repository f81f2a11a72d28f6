// Resizes a picture, and shrinks it by at most eight times. See filter.ts.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uPicture;
uniform vec2 uPictureSize;
// The radius of the bell on each axis. A radius of 0 selects a box filter.
uniform vec2 uBell;
// 2 to work in linear light, or 1.
uniform float uPower;

float weightOf(float pixel, float center, float radius, float bell) {
  if (bell == 0.0) {
    return min(pixel + 1.0, center + radius) - max(pixel, center - radius);
  }
  float offset = (pixel + 0.5 - center) / bell;
  float falloff = max(1.0 - offset * offset, 0.0);
  return falloff * falloff * falloff;
}

void main() {
  vec2 ratio = uPictureSize / uTargetSize;
  vec2 center = thisPixel() * ratio;
  vec2 radius = max(ratio / 2.0, uBell - 0.5);
  vec2 start = floor(center - radius);
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int y = 0; y < 9; y++) {
    float row = start.y + float(y);
    if (row >= center.y + radius.y) {
      break;
    }
    float rowWeight = weightOf(row, center.y, radius.y, uBell.y);
    for (int x = 0; x < 9; x++) {
      float column = start.x + float(x);
      if (column >= center.x + radius.x) {
        break;
      }
      float weight = rowWeight * weightOf(column, center.x, radius.x, uBell.x);
      vec4 color = readPicture(clamp(vec2(column, row), vec2(0.0), uPictureSize - 1.0) + 0.5);
      if (uPower > 1.0) {
        color *= color;
      }
      sum += weight * color;
      total += weight;
    }
  }
  vec4 mean = sum / total;
  if (uPower > 1.0) {
    mean = sqrt(mean);
  }
  gl_FragColor = mean;
}
