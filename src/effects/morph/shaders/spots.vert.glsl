// Places one spot of sparks.ts.
#include "../../../gpu/shaders/clip.glsl"

attribute vec3 aCorner;
attribute vec4 aPlace;
attribute vec4 aShape;
attribute vec4 aColor;

// The place in the unit circle, and the hardness of its edge.
varying vec3 vSpot;
varying vec4 vColor;

void main() {
  mat2 turn = mat2(aShape.xy, -aShape.y, aShape.x);
  // Drawn too large and on whole pixels, so that it does not depend on how a GPU rounds vertices.
  vec2 pixel = floor(aPlace.xy + turn * ((2.0 * aCorner.xy - 1.0) * (aShape.zw + 1.0)) + 0.5);
  vSpot = vec3((pixel - aPlace.xy) * turn / aShape.zw, aPlace.z);
  vColor = aColor;
  gl_Position = toClip(pixel);
}
