// Draws the signal on the tube: curvature, vignette, rim, phosphor mask and scanlines. It must
// match kernels/crt/sweep.ts and kernels/crt/beam.ts. The uniforms are fields of TubeFrame.
#include "./tube-varyings.glsl"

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
uniform float uMask;
uniform vec3 uMaskStripes;
uniform float uSlot;

// The weight of the next signal pixel, at `offset` pixels past the centre of the current one.
float blendWeight(float offset, float slope) {
  return clamp((offset - 0.5) * slope + 0.5, 0.0, 1.0);
}

// The light that the vignette and the rim leave, on each of two lines. u and v run from -1 to 1
// across the picture.
vec2 glassGains(vec2 uSquared, vec2 vSquared) {
  vec2 distanceSquared = 0.5 * (uSquared + vSquared);
  vec2 cornerX = max(1.0 - (1.0 - uSquared) * uRimCorner.x, vec2(0.0));
  vec2 cornerY = max(1.0 - (1.0 - vSquared) * uRimCorner.y, vec2(0.0));
  vec2 inside = 1.0 - cornerX * cornerX - cornerY * cornerY;
  vec2 rim = clamp(uRimSlope * inside, vec2(uRimFloor), vec2(1.0));
  return rim * (1.0 - uVignette * distanceSquared * distanceSquared);
}

vec3 maskStrength() {
  float row = floor(vMaskCell.y);
  float column = floor(vMaskCell.x + 2.0 * vMaskCell.z * fract(0.5 * row));
  float triad = floor((column + 0.5) * (1.0 / 3.0));
  float stripe = column - 3.0 * triad;
  vec3 isLit = vec3(
    float(stripe == uMaskStripes.r),
    float(stripe == uMaskStripes.g),
    float(stripe == uMaskStripes.b)
  );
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

// The signal behind the glass. Each line is swept at its own width, and the widths of two
// neighbours are so alike that one bilinear read serves for both.
vec4 flatColor() {
  float signalY = vSignalY.x + vSignalY.y * vScreen.x * vScreen.x;
  float line = floor(signalY - 0.5);
  float weight = blendWeight(signalY - 0.5 - line, uSlope.y);
  vec2 v = (2.0 * line + vec2(1.0, 3.0)) / uGrid.y - 1.0;
  vec2 vSquared = min(v * v, vec2(1.0));
  vec2 u = vScreen.x * (1.0 + uBend.x * vSquared);
  vec2 shares = glassGains(min(u * u, vec2(1.0)), vSquared) * vec2(1.0 - weight, weight);
  float gain = shares.x + shares.y;
  // The brighter line weighs more. In the dark rim, where only alpha is left, neither does.
  weight = (shares.y + 0.2 * weight) / (gain + 0.2);
  float x = (mix(u.x, u.y, weight) + 1.0) * 0.5 * uGrid.x - 0.5;
  float column = floor(x);
  vec2 texel = vec2(column + blendWeight(x - column, uSlope.x), line + weight);
  vec4 signal = readSignal(clamp(texel, vec2(0.0), uGrid - 1.0) + 0.5);
  return vec4(min(signal.rgb * (uLevel * gain), signal.aaa), signal.a);
}

float highestOf(vec4 color) {
  return max(color.r, max(color.g, color.b));
}

// Applies the scanlines and the mask, by the curve that plan/beam.ts explains. The result may
// lie outside the range from 0 to the colour's alpha.
vec3 beamOf(vec4 color) {
  float low = min(color.r, min(color.g, color.b));
  float high = highestOf(color);
  float whitening = uKnee * low * high * high;
  vec3 swing = color.rgb * (color.a - uKnee * high - whitening) + whitening * high;
  float gap = gapAt(vScanTurns.x + vScanTurns.y * vScreen.x * vScreen.x);
  return color.rgb + (maskStrength() + (uLift - uGap * gap)) * swing;
}
