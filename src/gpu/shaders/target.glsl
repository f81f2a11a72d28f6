// The uniforms that the device sets from the target of every draw. uClip holds the scale (xy) and
// the offset (zw) from pixels to clip space.

uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
