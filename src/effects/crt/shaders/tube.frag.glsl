// Draws the tube: curvature, tears, vignette, rim, phosphor mask and scanlines. It must match
// kernels/crt/sweep.ts and kernels/crt/beam.ts step by step.
#include "../../../gpu/shaders/fill.glsl"
#include "./hash.glsl"

uniform sampler2D uSignal;
uniform vec2 uGrid;
uniform vec2 uBend;
uniform vec2 uSlope;
uniform vec4 uTears[4];
uniform float uJitter;
uniform float uVignette;
uniform float uRimSlope;
uniform float uRimCorner;
uniform float uRimFloor;
uniform float uGap;
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMask;
uniform float uMaskSize;
uniform float uSlot;
uniform float uLift;

// The weight of the next signal pixel, at `offset` pixels past the centre of the current one.
float blendWeight(float offset, float slope) {
  return clamp((offset - 0.5) * slope + 0.5, 0.0, 1.0);
}

float tearAt(float row) {
  float shift = uJitter * (rowKeyOf(row) / 2048.0 - 1.0);
  for (int band = 0; band < 4; band++) {
    vec4 tear = uTears[band];
    float rowInBand = row - tear.x;
    if (rowInBand >= 0.0 && rowInBand < tear.y) shift += tear.z + rowInBand * tear.w;
  }
  return shift;
}

// The colour of one line at `screenX`, which runs from -1 to 1 across the screen.
vec4 sampleLine(float screenX, float line) {
  float row = clamp(line, 0.0, uGrid.y - 1.0);
  float v = min(abs((2.0 * line + 1.0) / uGrid.y - 1.0), 1.0);
  float u = screenX * (1.0 + uBend.x * v * v);
  vec2 squares = vec2(min(u * u, 1.0), v * v);
  float distanceSquared = (squares.x + squares.y) / 2.0;
  vec2 corner = max(1.0 - (1.0 - squares) * uRimCorner * uTargetSize, 0.0);
  float rim = clamp(uRimSlope * (1.0 - dot(corner, corner)), uRimFloor, 1.0);
  float column = clamp((u + 1.0) * uGrid.x / 2.0 - 0.5 - tearAt(row), 0.0, uGrid.x - 1.0);
  vec4 color = readSignal(vec2(floor(column) + blendWeight(fract(column), uSlope.x), row) + 0.5);
  return vec4(color.rgb * rim * (1.0 - uVignette * distanceSquared * distanceSquared), color.a);
}

// The fraction of each channel's peak that remains. `gapAmount` is 0 in the middle of a scanline
// and 1 in the middle of a gap. kernels/crt/beam.ts explains the profile.
vec3 beamAt(vec4 light, float gapAmount) {
  vec3 dimness = min(max(light.a - light.rgb, 0.0) + 24.0 / 255.0, 1.0);
  vec3 remaining = 1.0 - dimness * uGap * gapAmount;
  return remaining * remaining;
}

vec3 maskAt(vec2 pixel) {
  vec2 cell = floor(pixel / uMaskSize);
  float triad = floor((cell.x + 0.5) / 3.0);
  vec3 lit = 1.0 - abs(sign(cell.x - 3.0 * triad - vec3(0.0, 1.0, 2.0)));
  float gap = step(0.6, fract((cell.y + 2.0 * triad) / 4.0));
  return uMask * (3.0 * lit - 1.0) + uSlot * (1.0 - 4.0 * gap);
}

void main() {
  vec2 pixel = thisPixel();
  vec2 screen = 2.0 * pixel / uTargetSize - 1.0;
  float signalY = (screen.y * (1.0 + uBend.y * screen.x * screen.x) + 1.0) * uGrid.y / 2.0;
  float line = clamp(floor(signalY - 0.5), -1.0, uGrid.y - 1.0);
  float weight = blendWeight(signalY - 0.5 - line, uSlope.y);
  vec4 light = mix(sampleLine(screen.x, line), sampleLine(screen.x, line + 1.0), weight);
  vec3 peak = light.rgb * (1.0 + (maskAt(pixel) + uLift) * (1.0 - 0.75 * light.rgb));
  float gapAmount = 0.5 + 0.5 * cos(6.2831853 * fract(signalY * uScanRate + uScanPhase));
  gl_FragColor = vec4(clamp(peak, vec3(0.0), light.aaa) * beamAt(light, gapAmount), light.a);
}
