// The shape of the glass as the bezel sees it. It must match kernels/crt/bezel-shape.ts.
uniform vec2 uTubeSize;
uniform vec2 uBend;
uniform float uCornerRadius;
uniform float uBevel;

// The position in the flat picture, from -1 to 1, of a point measured from the tube's middle.
vec2 picturePosition(vec2 fromMiddle) {
  vec2 screen = 2.0 * fromMiddle / uTubeSize;
  float v = screen.y * (1.0 + uBend.y * min(screen.x * screen.x, 1.0));
  return vec2(screen.x * (1.0 + uBend.x * min(v * v, 1.0)), v);
}

// How far a position in the flat picture lies outside the glass, in target pixels.
float glassDistance(vec2 position) {
  vec2 corner = max((abs(position) - 1.0) * 0.5 * uTubeSize + uCornerRadius, vec2(0.0));
  return length(corner) - uCornerRadius;
}
