// Draws the signal on the tube: curvature, vignette, rim, phosphor mask and scanlines. It must
// match kernels/crt/sweep.ts and kernels/crt/beam.ts. The uniforms are fields of TubeFrame.
#include "../../../gpu/shaders/fill.glsl"

uniform sampler2D uSignal;
uniform vec2 uGrid;
uniform vec2 uBend;
uniform vec2 uSlope;
uniform float uVignette;
uniform float uRimSlope;
uniform vec2 uRimCorner;
uniform float uRimFloor;
uniform float uLevel;
uniform float uKnee;
uniform float uLift;
uniform float uGap;
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMask;
uniform float uMaskSize;
uniform vec3 uMaskStripes;
uniform float uStagger;
uniform float uSlot;

// Snaps a position towards the nearest pixel centre, so that neighbours blend in a narrow band.
// Pixel centres are whole numbers.
float sharpen(float position, float slope) {
  float whole = floor(position);
  return whole + clamp((position - whole - 0.5) * slope + 0.5, 0.0, 1.0);
}

// The light that the vignette and the rim leave. `squares` holds the squares of the position, which
// runs from -1 to 1 across the picture.
float glassGain(vec2 squares) {
  float distanceSquared = 0.5 * (squares.x + squares.y);
  vec2 corner = max(1.0 - (1.0 - squares) * uRimCorner, 0.0);
  float rim = clamp(uRimSlope * (1.0 - dot(corner, corner)), uRimFloor, 1.0);
  return rim * (1.0 - uVignette * distanceSquared * distanceSquared);
}

vec3 maskAt(vec2 pixel) {
  float row = floor(pixel.y / uMaskSize);
  float column = floor((pixel.x + 2.0 * uStagger * fract(0.5 * row)) / uMaskSize);
  float triad = floor((column + 0.5) * (1.0 / 3.0));
  vec3 isLit = vec3(equal(vec3(column - 3.0 * triad), uMaskStripes));
  float isBridge = step(0.6, fract(0.25 * row + 0.5 * triad));
  return 3.0 * uMask * isLit + (uSlot * (1.0 - 4.0 * isBridge) - uMask);
}

// 0 in the middle of a scanline, and 1 halfway between two. kernels/crt/beam.ts explains it.
float gapAt(float turns) {
  float offset = fract(turns + 0.5) - 0.5;
  float z = offset * offset;
  float wave = 1.0 + z * (-9.78 + z * (30.57 - 29.8 * z));
  return wave * (0.3 + 0.7 * wave);
}

// The colour may exceed its alpha.
vec4 tubeAt(vec2 pixel) {
  vec2 screen = 2.0 * pixel / uTargetSize - 1.0;
  float signalY = (screen.y * (1.0 + uBend.y * screen.x * screen.x) + 1.0) * 0.5 * uGrid.y;
  float row = sharpen(signalY - 0.5, uSlope.y);
  float v = (2.0 * row + 1.0) / uGrid.y - 1.0;
  float vSquared = min(v * v, 1.0);
  float u = screen.x * (1.0 + uBend.x * vSquared);
  float column = sharpen((u + 1.0) * 0.5 * uGrid.x - 0.5, uSlope.x);
  vec4 signal = readSignal(clamp(vec2(column, row), vec2(0.0), uGrid - 1.0) + 0.5);
  vec3 color = min(signal.rgb * (uLevel * glassGain(vec2(min(u * u, 1.0), vSquared))), signal.a);

  // plan/beam.ts explains this curve.
  float low = min(color.r, min(color.g, color.b));
  float high = max(color.r, max(color.g, color.b));
  vec3 swing = color * (signal.a - uKnee * (low + high)) + uKnee * low * high;
  vec3 strength = maskAt(pixel) + (uLift - uGap * gapAt(signalY * uScanRate + uScanPhase));
  return vec4(max(color + strength * swing, 0.0), signal.a);
}
