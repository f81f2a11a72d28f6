// A tile holds straight colour, so that fading changes only alpha.

uniform sampler2D uHeld;
// What every alpha has yet to gain, out of 255.
uniform float uLevels;

vec4 fadedTexel(vec2 center) {
  vec4 held = readHeld(center);
  return vec4(held.rgb, sign(held.a) * clamp(floor(held.a * 255.0 + 0.5) + uLevels, 0.0, 255.0) / 255.0);
}
