// Halves a level of the bloom with a binomial blur. It follows kernels/cloud/bloom.ts.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uLevel;
// The size of the part of the level that is in use.
uniform vec2 uLevelSize;

// The weights 1, 5, 10, 10, 5 and 1, at offsets from -2.5 to 2.5.
float weightAt(float offset) {
  if (abs(offset) < 1.0) {
    return 10.0;
  }
  if (abs(offset) < 2.0) {
    return 5.0;
  }
  return 1.0;
}

void main() {
  vec4 sum = vec4(0.0);
  for (float y = -2.5; y < 3.0; y += 1.0) {
    for (float x = -2.5; x < 3.0; x += 1.0) {
      vec2 texel = 2.0 * thisPixel() + vec2(x, y);
      vec2 inside = clamp(texel, vec2(0.5), uLevelSize - 0.5);
      if (texel.x == inside.x && texel.y == inside.y) {
        sum += readLevel(inside) * (weightAt(x) * weightAt(y));
      }
    }
  }
  gl_FragColor = sum / 1024.0;
}
