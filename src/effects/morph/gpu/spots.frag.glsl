// It follows kernels/morph/spots.ts.
#include "../../../gpu/shaders/target.glsl"

varying vec3 vSpot;
varying vec4 vColor;

void main() {
  float rest = max(1.0 - dot(vSpot.xy, vSpot.xy), 0.0);
  gl_FragColor = vec4(vColor.rgb, 1.0) * min(rest * rest * vSpot.z, 1.0) * vColor.a * uTint;
}
