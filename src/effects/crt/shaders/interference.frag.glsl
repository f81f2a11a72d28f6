// Tears the signal's rows sideways, and adds grain. It must match cpu/interference.ts.
#include "../../../gpu/shaders/fill.glsl"
#include "./hash.glsl"

uniform sampler2D uSignal;
uniform vec4 uTears[4];
uniform float uJitter;
uniform float uNoise;

float tearShift(vec4 tear, float row) {
  float rowInBand = row - tear.x;
  if (rowInBand < 0.0 || rowInBand >= tear.y) {
    return 0.0;
  }
  return tear.z + rowInBand * tear.w;
}

void main() {
  vec2 texel = floor(thisPixel());
  float rowKey = rowKeyOf(texel.y);
  float shift = uJitter * (rowKey / 2048.0 - 1.0)
    + tearShift(uTears[0], texel.y) + tearShift(uTears[1], texel.y)
    + tearShift(uTears[2], texel.y) + tearShift(uTears[3], texel.y);
  vec4 signal = readSignal(vec2(clamp(texel.x - shift, 0.0, uTargetSize.x - 1.0), texel.y) + 0.5);
  float grain = hash12(hash12(texel.x + rowKey) + texel.y + uNoiseKeys.y);
  gl_FragColor = vec4(signal.rgb + uNoise * signal.a * (grain / 4096.0 - 0.5), signal.a);
}
