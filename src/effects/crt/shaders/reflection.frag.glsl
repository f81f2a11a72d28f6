// Mirrors the picture about the edges of the glass, and blurs it more the further out it lies. It
// must match kernels/crt/reflection.ts.
#include "../../../gpu/shaders/fill.glsl"
#include "./bezel-shape.glsl"

uniform sampler2D uNear;
uniform sampler2D uFar;
uniform vec2 uNearSize;
uniform vec2 uFarSize;
uniform vec2 uFrameSize;

void main() {
  vec2 position = picturePosition((thisPixel() / uTargetSize - 0.5) * uFrameSize);
  vec2 uv = 0.5 + 0.5 * (2.0 * clamp(position, vec2(-1.0), vec2(1.0)) - position);
  vec4 near = readNear(clamp(uv * uNearSize, vec2(0.5), uNearSize - 0.5));
  vec4 far = readFar(clamp(uv * uFarSize, vec2(0.5), uFarSize - 0.5));
  gl_FragColor = mix(near, far, clamp(glassDistance(position) / (uBevel + 1.0), 0.0, 1.0));
}
