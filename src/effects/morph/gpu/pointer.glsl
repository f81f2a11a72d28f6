// How far the pointer pushes a particle or a grain. It follows kernels/morph/pointer.ts.

uniform float uPointerX;
uniform float uPointerY;
uniform float uPointerRadius;
uniform float uPointerStrength;

// `share` is the part of the pointer's strength that acts on this particle.
vec2 pushAt(vec2 at, float share) {
  vec2 away = at - vec2(uPointerX, uPointerY);
  float pointerDistance = sqrt(dot(away, away) + 1.0 / 64.0);
  float depth = max(uPointerRadius - pointerDistance, 0.0);
  return away * (depth * depth * uPointerStrength * share / (uPointerRadius * pointerDistance));
}
