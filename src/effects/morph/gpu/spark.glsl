// Covers the ellipse of one spark, as kernels/cloud/sparks.ts does.

uniform float uSparkRadius;
uniform float uSparkMass;
uniform float uSparkBlur;
uniform float uShutter;
uniform float uGlints;

// A smaller spark would flicker as it crossed the pixels, so it is made fainter instead.
const float LEAST_RADIUS = 1.1;

// Sets `vSplat`, and returns the position of this corner in the buffer.
vec2 coverSpark(Grain spark) {
  // The epsilon avoids normalising a zero velocity.
  vec2 streak = spark.position - placeGrain(-uShutter).position + vec2(0.001, 0.0);
  float size = uSparkRadius * (1.0 + uVariation * 0.45 * (spark.brightness - 1.0));
  // A spark that strays far from its sheet also strays towards the camera.
  float depth = min(1.0, 0.6 * spark.depth + 2.0 * spark.rarity);
  float radius = max(size * (1.0 + uSparkBlur * depth * depth), LEAST_RADIUS);
  float halfLength = radius + min(0.5 * length(streak), 6.0 * uSparkRadius);
  float flash = max(0.0, 1.0 - 4.0 * abs(fract(3.0 * spark.clock + 7.0 * spark.phase) - 0.5));
  float glint = 7.0 * flash * flash * float(spark.chance < uGlints);
  float focus = min(1.0, 1.5 * size / radius) * sqrt(radius / halfLength);
  float mass = 256.0 * spark.gain * uSparkMass * (1.0 + glint) * focus * focus;

  vec2 along = normalize(streak);
  vec2 reach = sqrt(radius * radius + (halfLength * halfLength - radius * radius) * along * along);
  // The quad lies on whole pixels, so that it does not depend on how a GPU rounds vertices.
  vec2 pixel = mix(floor(spark.position - reach), ceil(spark.position + reach), aCorner.xy);
  vec2 away = pixel - spark.position;
  vec2 inEllipse = vec2(dot(away, along) / halfLength, dot(away, vec2(-along.y, along.x)) / radius);
  vSplat = vec4(inEllipse, mass, ditherOf(spark));
  return pixel;
}
