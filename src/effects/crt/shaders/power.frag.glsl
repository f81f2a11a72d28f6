// Collapses a picture as the set loses power. It must match kernels/crt/power.ts. The picture has
// burnt out by the time the raster narrows, so it is only ever squeezed vertically.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uPicture;
uniform vec2 uRasterExtent;
uniform float uAspect;
uniform float uSpotRadius;
uniform float uRasterGain;
uniform vec3 uSpotColor;

void main() {
  vec2 pixel = thisPixel();
  vec2 fromMiddle = pixel - 0.5 * uTargetSize;
  float squeeze = 1.0 / uRasterExtent.y;
  vec4 color = vec4(0.0);
  for (int tap = 0; tap < 4; tap++) {
    float offset = fromMiddle.y * squeeze + 0.25 * (float(tap) - 1.5) * (squeeze - 1.0);
    float y = clamp(0.5 * uTargetSize.y + offset, 0.5, uTargetSize.y - 0.5);
    color += 0.25 * readPicture(vec2(pixel.x, y));
  }
  vec2 outside = max(abs(fromMiddle) / uTargetSize - 0.5 * uRasterExtent, vec2(0.0));
  outside *= vec2(uAspect, 1.0) / uSpotRadius;
  float distanceSquared = dot(outside, outside);
  float core = max(1.0 - distanceSquared, 0.0);
  core *= core;
  float flare = max(0.5 / (1.0 + 0.25 * distanceSquared) - 0.01, 0.0);
  vec3 light = color.rgb * uRasterGain * core + color.a * uSpotColor * min(core + flare, 1.0);
  gl_FragColor = vec4(min(light, color.aaa), color.a);
}
