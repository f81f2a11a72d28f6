// Positions one quad of a QuadBatch. Include this file in a vertex shader, and call placeQuad().
#include "./clip.glsl"

uniform float uExactEdges;
uniform float uRoundsVertices;

attribute vec3 aCorner;
// Two affine transforms of the unit square. aAxes and aOrigins.xy map it to the target's pixels,
// and aTexelAxes and aOrigins.zw map it to the texture's pixels.
attribute vec4 aAxes;
attribute vec4 aOrigins;
attribute vec4 aTexelAxes;

// vRegion is the frame's left, top, width and height in the texture. vTexel is the position to
// sample, relative to the region's top left.
varying vec4 vRegion;
varying vec2 vTexel;

vec2 applyAxes(vec4 axes, vec2 point) {
  return point.x * axes.xy + point.y * axes.zw;
}

void placeQuad() {
  vec2 corner = aCorner.xy;
  vec2 pixel = aOrigins.xy + applyAxes(aAxes, corner);
  if (uExactEdges > 0.5) {
    // The quad is enlarged and its vertices are snapped to whole pixels, and the fragment shader
    // then cuts it to its true shape. As a result, neither the edges nor the samples depend on
    // multisampling or on how the GPU rounds vertices.
    vec4 inverseAxes = vec4(aAxes.w, -aAxes.yz, aAxes.x) / (aAxes.x * aAxes.w - aAxes.y * aAxes.z);
    vec2 margin = 1.5 * (abs(inverseAxes.xy) + abs(inverseAxes.zw)) * (2.0 * corner - 1.0);
    pixel = floor(pixel + applyAxes(aAxes, margin) + 0.5);
    corner = applyAxes(inverseAxes, pixel - aOrigins.xy);
  }
  if (uRoundsVertices > 0.5) {
    // Engines round in clip space, so the direction in which a half pixel rounds depends on whether
    // the target is flipped.
    vec2 direction = sign(uClip.xy);
    pixel = floor(pixel * direction + 0.5) * direction;
  }
  vec2 span = applyAxes(aTexelAxes, vec2(1.0));
  vec2 start = min(span, vec2(0.0));
  vRegion = vec4(aOrigins.zw + start, abs(span));
  vTexel = applyAxes(aTexelAxes, corner) - start;
  gl_Position = toClip(pixel);
}
