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
  // This rises from 0 to 1 as the ink's luma goes from 0.38 to 0.58.
  float lightness = clamp(dot(color, vec3(1.5, 2.95, 0.55)) - 1.9, 0.0, 1.0);
  // The buffer holds a fifth of the density, so its transparency is raised to the fifth power.
  float clear = (1.0 - density.a) * (1.0 - density.a);
  clear *= clear * (1.0 - density.a);
  // Thin light ink is made more opaque, because light adds up linearly and the picture is in sRGB.
  float opacity = (1.0 - clear) * (1.0 + 0.4 * clear * lightness);
  // Where it is dense, dark ink deepens. Light ink is overexposed: it first grows brighter, and
  // then white. Both start a little below the density at rest, or an even sheet would look flat.
  float dense = clamp((density.a - 0.33) * 1.85, 0.0, 1.0);
  dense *= dense;
  float heat = uBurn * lightness * dense;
  float gain = 1.0 + 0.9 * heat - 0.35 * dense * (1.0 - lightness);
  return vec4(mix(min(color * gain, vec3(1.0)), vec3(1.0), 0.8 * heat), 1.0) * opacity;
}

void main() {
  vec2 pixel = floor(vPixel) + 0.5;
  vec4 ink = inkOf(readDensity(pixel));
  vec4 bloom = readBloom(clamp(pixel * uBloomScale, vec2(0.5), uBloomSize - 0.5));
  // The bloom goes behind the ink. Above it, it would wash out the folds.
  gl_FragColor = (ink + bloom * (1.0 - ink.a) * sign(uBloomScale)) * uTint;
}
