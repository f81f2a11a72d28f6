// Include this file in the fragment shader of a QuadBatch program.

uniform sampler2D uFrame;
uniform float uExactEdges;
uniform float uSmoothing;
uniform float uHasStraightAlpha;

varying vec4 vRegion;
varying vec2 vTexel;

vec4 texelAt(vec2 center) {
  vec4 color = readFrame(vRegion.xy + center);
  return vec4(color.rgb * mix(1.0, color.a, uHasStraightAlpha), color.a);
}

#include "./sample.glsl"

// Returns the frame's premultiplied colour at this pixel. With exact edges, the colour is
// transparent outside the frame.
vec4 frameColor() {
  if (uExactEdges > 0.5 && isOutside(vTexel, vRegion.zw)) {
    return vec4(0.0);
  }
  return samplePicture(vTexel, vRegion.zw, uSmoothing > 0.5);
}
