// What a device sets for every draw.

uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
