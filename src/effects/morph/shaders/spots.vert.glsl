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
  vSpot = vec3(2.0 * aCorner.xy - 1.0, aPlace.z);
  vColor = aColor;
  vec2 way = vSpot.xy * aShape.zw;
  gl_Position = toClip(aPlace.xy + way.x * aShape.xy + way.y * vec2(-aShape.y, aShape.x));
}
