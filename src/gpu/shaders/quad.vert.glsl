// Places one quad of a QuadBatch.
#include "./clip.glsl"

uniform float uCutsEdges;
uniform float uRoundsCorners;

attribute vec3 aCorner;
// From the unit square to the target's pixels, and to the texture's. The origins are in that order.
attribute vec4 aAxes;
attribute vec4 aOrigins;
attribute vec4 aTexelAxes;

// The frame's left, top, width and height in the texture, and the place from that corner.
varying vec4 vRegion;
varying vec2 vTexel;

vec2 along(vec4 axes, vec2 amounts) {
  return amounts.x * axes.xy + amounts.y * axes.zw;
}

void placeQuad() {
  vec2 corner = aCorner.xy;
  vec2 pixel = aOrigins.xy + along(aAxes, corner);
  if (uCutsEdges > 0.5) {
    // Drawn too large, on whole pixels, and cut to shape by the fragment shader. So neither edges nor
    // samples depend on how a GPU rounds vertices, nor on multisampling.
    vec4 back = vec4(aAxes.w, -aAxes.yz, aAxes.x) / (aAxes.x * aAxes.w - aAxes.y * aAxes.z);
    vec2 spare = 1.5 * (abs(back.xy) + abs(back.zw)) * (2.0 * corner - 1.0);
    pixel = floor(pixel + along(aAxes, spare) + 0.5);
    corner = along(back, pixel - aOrigins.xy);
  }
  if (uRoundsCorners > 0.5) {
    // Engines round in clip space, so which way a half goes depends on the target.
    vec2 way = sign(uClip.xy);
    pixel = floor(pixel * way + 0.5) * way;
  }
  vec2 span = along(aTexelAxes, vec2(1.0));
  vec2 start = min(span, vec2(0.0));
  vRegion = vec4(aOrigins.zw + start, abs(span));
  vTexel = along(aTexelAxes, corner) - start;
  gl_Position = toClip(pixel);
}
