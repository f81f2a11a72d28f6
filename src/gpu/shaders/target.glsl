// What a device sets for every draw.

uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;

// From the target's pixels, counted from its top left, to clip space.
vec4 toClip(vec2 pixel) {
  return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
