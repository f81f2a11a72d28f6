// Copies a picture between linear light and sRGB. Nothing is clipped, so bright light survives a round trip.
#include "./fill.glsl"

uniform sampler2D uPicture;
// 1 encodes, -1 decodes, and 0 only copies.
uniform float uWay;
// 1 to convert the straight colour, and 0 the premultiplied.
uniform float uStraightens;
// Where the mask is opaque, the kept picture shows instead.
uniform sampler2D uKept;
uniform sampler2D uMask;
uniform float uMasks;

vec3 encoded(vec3 light) {
  return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, step(light, vec3(0.0031308)));
}

vec3 decoded(vec3 levels) {
  return mix(pow((levels + 0.055) / 1.055, vec3(2.4)), levels / 12.92, step(levels, vec3(0.04045)));
}

void main() {
  vec2 pixel = thisPixel();
  vec4 color = readPicture(pixel);
  if (uWay != 0.0) {
    float cover = mix(1.0, max(color.a, 0.000001), uStraightens);
    vec3 own = max(color.rgb / cover, 0.0);
    color.rgb = cover * (uWay > 0.0 ? encoded(own) : decoded(own));
  }
  if (uMasks > 0.5) color = mix(color, readKept(pixel), clamp(readMask(pixel).a, 0.0, 1.0));
  gl_FragColor = color;
}
