// The glass and the beam. It follows the CPU renderer step by step.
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

// How much shows of the next signal pixel, this far past the centre of one.
float seam(float past, float slope) {
  return clamp((past - 0.5) * slope + 0.5, 0.0, 1.0);
}

float tearAt(float row) {
  float shift = uJitter * (rowKeyOf(row) / 2048.0 - 1.0);
  for (int band = 0; band < 4; band++) {
    vec4 tear = uTears[band];
    float into = row - tear.x;
    if (into >= 0.0 && into < tear.y) shift += tear.z + into * tear.w;
  }
  return shift;
}

// The light of one line, at a place that runs from -1 to 1 across the screen.
vec4 sweep(float across, float line) {
  float row = clamp(line, 0.0, uGrid.y - 1.0);
  float v = min(abs((2.0 * line + 1.0) / uGrid.y - 1.0), 1.0);
  float u = across * (1.0 + uBend.x * v * v);
  vec2 squares = vec2(min(u * u, 1.0), v * v);
  float away = (squares.x + squares.y) / 2.0;
  vec2 corner = max(1.0 - (1.0 - squares) * uRimCorner * uTargetSize, 0.0);
  float rim = clamp(uRimSlope * (1.0 - dot(corner, corner)), uRimFloor, 1.0);
  float column = clamp((u + 1.0) * uGrid.x / 2.0 - 0.5 - tearAt(row), 0.0, uGrid.x - 1.0);
  vec4 color = readSignal(vec2(floor(column) + seam(fract(column), uSlope.x), row) + 0.5);
  return vec4(color.rgb * rim * (1.0 - uVignette * away * away), color.a);
}

// What is left of each gun's peak, `between` of the way from the middle of a line to a gap. See beam.ts.
vec3 beamAt(vec4 light, float between) {
  vec3 dimness = min(max(light.a - light.rgb, 0.0) + 24.0 / 255.0, 1.0);
  vec3 rest = 1.0 - dimness * uGap * between;
  return rest * rest;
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
  float down = (screen.y * (1.0 + uBend.y * screen.x * screen.x) + 1.0) * uGrid.y / 2.0;
  float line = clamp(floor(down - 0.5), -1.0, uGrid.y - 1.0);
  float weight = seam(down - 0.5 - line, uSlope.y);
  vec4 light = mix(sweep(screen.x, line), sweep(screen.x, line + 1.0), weight);
  vec3 peak = light.rgb * (1.0 + (maskAt(pixel) + uLift) * (1.0 - 0.75 * light.rgb));
  float between = 0.5 + 0.5 * cos(6.2831853 * fract(down * uScanRate + uScanPhase));
  gl_FragColor = vec4(clamp(peak, vec3(0.0), light.aaa) * beamAt(light, between), light.a);
}
