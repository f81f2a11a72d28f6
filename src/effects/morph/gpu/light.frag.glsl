// The light that each cell of the density buffer gives off. It follows kernels/cloud/bloom.ts.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uDensity;
uniform int uCell;

const int MAX_CELL = 16;

void main() {
  vec2 corner = floor(vPixel) * float(uCell) + 0.5;
  vec4 sum = vec4(0.0);
  for (int y = 0; y < MAX_CELL; y++) {
    if (y >= uCell) {
      break;
    }
    for (int x = 0; x < MAX_CELL; x++) {
      if (x >= uCell) {
        break;
      }
      sum += readDensity(corner + vec2(float(x), float(y)));
    }
  }
  float peak = max(sum.r, max(sum.g, sum.b));
  // Dark ink gives no light.
  float lightness = (0.5 * peak + dot(sum.rgb, vec3(0.15, 0.29, 0.06))) / max(sum.a, 0.001);
  float share = clamp(3.0 * lightness - 1.4, 0.0, 1.0);
  // Thin ink is brightened more, as it is in the picture itself. The alpha is the least that makes
  // the light a valid premultiplied colour, so that it tints a light page instead of darkening it.
  gl_FragColor = vec4(sum.rgb, peak) * (share * 3.0 / (float(uCell * uCell) + 2.0 * sum.a));
}
