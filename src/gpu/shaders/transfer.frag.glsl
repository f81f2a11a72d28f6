// Converts a picture between linear light and sRGB. Values above 1 are not clamped, so HDR colours
// survive a round trip.
#include "./fill.glsl"

uniform sampler2D uPicture;
// The direction is 1 to encode linear light as sRGB, -1 to decode, and 0 to copy.
uniform float uDirection;
// This is 1 to convert the straight colour, and 0 to convert the premultiplied colour.
uniform float uUnpremultiplies;
// If uHasMask is 1, the overlay replaces the result wherever the mask is opaque.
uniform sampler2D uOverlay;
uniform sampler2D uMask;
uniform float uHasMask;

vec3 linearToSrgb(vec3 light) {
  // sRGB is a straight line up to an encoded value of 0.04045, and a power curve above that.
  vec3 line = 12.92 * light;
  return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, line, step(line, vec3(0.04045)));
}

vec3 srgbToLinear(vec3 srgb) {
  return
    mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, step(srgb, vec3(0.04045)));
}

void main() {
  vec2 pixel = thisPixel();
  vec4 color = readPicture(pixel);
  if (uDirection != 0.0) {
    float alpha = mix(1.0, max(color.a, 0.000001), uUnpremultiplies);
    vec3 rgb = max(color.rgb / alpha, vec3(0.0));
    if (uDirection > 0.0) {
      rgb = linearToSrgb(rgb);
    } else {
      rgb = srgbToLinear(rgb);
    }
    color = vec4(alpha * rgb, color.a);
  }
  if (uHasMask > 0.5) {
    color = mix(color, readOverlay(pixel), clamp(readMask(pixel).a, 0.0, 1.0));
  }
  gl_FragColor = color;
}
