// Derives one layer of an object from two opaque pictures of it. See blend-layers.ts.
#include "./fill.glsl"

uniform sampler2D uDarker;
uniform sampler2D uLighter;
// If this is 1, the pictures show the object over black and over white. If it is 0, they show it
// over black, without and with the parts that give light.
uniform float uIsMatte;
// The grey level of the backdrop on which a matte's colour is exact.
uniform float uAssumedBackdrop;
// This is 1 if the light was screened, and 0 if it was added.
uniform float uIsScreened;
// If this is 1, alpha is raised to the largest channel, so that the colour can be unpremultiplied.
uniform float uCoversColor;

void main() {
  vec3 darker = readDarker(thisPixel()).rgb;
  vec3 gain = max(readLighter(thisPixel()).rgb - darker, vec3(0.0));
  vec4 color = vec4(gain / max(1.0 - uIsScreened * darker, vec3(0.001)), 0.0);
  if (uIsMatte > 0.5) {
    // The gain is the share of the backdrop that each channel lets through. One alpha can hold
    // only their mean, so the colour makes up the difference.
    float mean = dot(gain, vec3(1.0 / 3.0));
    color = vec4(max(darker + (gain - mean) * uAssumedBackdrop, vec3(0.0)), 1.0 - mean);
  }
  float brightest = max(color.r, max(color.g, color.b));
  // Light always gets one level of alpha, because Phaser drops any pixel that has none.
  color.a = max(color.a, max(uCoversColor * brightest, min(brightest, 1.0 / 255.0)));
  gl_FragColor = color;
}
