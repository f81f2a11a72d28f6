// Turns the density buffer into one premultiplied picture that suits any backdrop, and adds the
// bloom. kernels/cloud/resolve.ts has the same steps.
#include "../../../gpu/shaders/target.glsl"

uniform sampler2D uDensity;
uniform sampler2D uBloom;
uniform vec2 uBloomSize;
// The bloom's pixels per pixel of the buffer, or 0 if there is no bloom.
uniform float uBloomScale;
uniform float uBurn;

varying vec2 vPixel;

vec4 inkOf(vec4 density) {
  vec3 color = density.rgb / max(density.a, 1.0 / 255.0);
  // This is 0 for ink that is darker than mid grey, and 1 for ink that is clearly light.
  float lightness = clamp(dot(color, vec3(0.75, 1.45, 0.3)) - 0.8, 0.0, 1.0);
  // The buffer holds an eighth of the density, so its transparency is raised to the eighth power.
  float clear = (1.0 - density.a) * (1.0 - density.a);
  clear *= clear;
  clear *= clear;
  // Thin light ink is made more opaque, because light adds up linearly and the picture is in sRGB.
  float opacity = (1.0 - clear) * (1.0 + clear * lightness);
  // Where light ink is dense, it is overexposed: first brighter in its own hue, and then white.
  float heat = uBurn * lightness * clamp((density.a - 0.42) * 2.2, 0.0, 1.0);
  return vec4(min(color * (1.0 + heat) + 0.7 * heat * heat, 1.0), 1.0) * opacity;
}

void main() {
  vec2 pixel = floor(vPixel) + 0.5;
  vec4 ink = inkOf(readDensity(pixel));
  vec4 bloom = readBloom(clamp(pixel * uBloomScale, vec2(0.5), uBloomSize - 0.5));
  gl_FragColor = (ink + bloom * (1.0 - ink) * sign(uBloomScale)) * uTint;
}
