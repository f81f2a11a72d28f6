// One tick of the window: moves and fades what is held, and lays the stamps on it. The result is
// straight colour, so that fading changes only alpha.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uHeld;
uniform sampler2D uStamps;
uniform vec2 uHeldSize;
// How far the window has moved, in whole pixels.
uniform vec2 uMove;
// What to add to every alpha, out of 255.
uniform float uLevels;
uniform float uStampAlpha;

void main() {
  vec2 before = thisPixel() + uMove;
  vec4 held = readHeld(before);
  vec4 color = readStamps(thisPixel()) * uStampAlpha;
  if (held.a > 0.0 && before == clamp(before, vec2(0.0), uHeldSize)) {
    float faded = clamp(floor(held.a * 255.0 + 0.5) + uLevels, 0.0, 255.0) / 255.0;
    color += vec4(held.rgb, 1.0) * faded * (1.0 - color.a);
  }
  gl_FragColor = vec4(color.rgb / max(color.a, 0.000001), color.a);
}
