// Reads a tile of the residual surface. A tile holds straight colour, so that fading changes only
// alpha.

uniform sampler2D uTile;
// The change of alpha, from -255 to 255, that has not been written to the tile yet.
uniform float uPendingAlpha;

// Returns a texel with the pending change applied. A transparent texel stays transparent.
vec4 fadedTexel(vec2 center) {
  vec4 texel = readTile(center);
  return vec4(
    texel.rgb,
    sign(texel.a) * clamp(floor(texel.a * 255.0 + 0.5) + uPendingAlpha, 0.0, 255.0) / 255.0
  );
}
