// The tube. It follows the CPU renderer step by step, except that the four signal pixels behind a
// target pixel share the nearest one's blur. A pixel takes 12 reads, and 16 more for glow.
#include "../../../gpu/shaders/fill.glsl"
#include "./signal.glsl"

uniform vec2 uBend;
uniform vec2 uSlope;
uniform vec2 uGlowReach;
uniform vec2 uNoiseKeys;
uniform vec4 uTears[4];
uniform float uGlow;
uniform float uNoise;
uniform float uJitter;
uniform float uVignette;
uniform float uRimSlope;
uniform float uRimCorner;
uniform float uRimFloor;
uniform float uScan;
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMask;
uniform float uMaskSize;
uniform float uSlot;
uniform float uLift;

// Where the beam meets one row of the signal.
struct Spot {
  vec2 cell;
  float rowKey;
  float gain;
};

// A hash of whole numbers below 4096, which is exact in 24-bit floats.
float scramble(float value) {
  float low = fract(value / 4096.0) * 4096.0;
  return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}

// Four taps on each axis, each between two pixels.
vec3 blurAt(vec2 center) {
  if (uGlow == 0.0) return vec3(0.0);
  vec2 reach = uGlowReach + 0.5;
  vec4 taps = vec4(-reach.yx, reach);
  vec3 sum = vec3(0.0);
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) sum += sourceAt((center + vec2(taps[x], taps[y])) / uGrid).rgb;
  }
  return sum / 16.0;
}

// The signal with its glow and grain.
vec4 lightAt(vec2 cell, vec3 blur, float rowKey) {
  vec4 signal = signalAt(cell);
  vec3 color = signal.rgb + uGlow * blur * max(min(blur, signal.aaa) - signal.rgb, 0.0);
  float grain = scramble(scramble(cell.x + rowKey) + cell.y + uNoiseKeys.y);
  return vec4(clamp(color + uNoise * signal.a * (grain / 4096.0 - 0.5), 0.0, 1.0), signal.a);
}

// How much shows of the next signal pixel, this far past the centre of one.
float seam(float past, float slope) {
  return clamp((past - 0.5) * slope + 0.5, 0.0, 1.0);
}

float tearAt(float row, float rowKey) {
  float shift = uJitter * (rowKey / 2048.0 - 1.0);
  for (int band = 0; band < 4; band++) {
    vec4 tear = uTears[band];
    float into = row - tear.x;
    if (into >= 0.0 && into < tear.y) shift += tear.z + into * tear.w;
  }
  return shift;
}

// `across` runs from -1 to 1 over the screen.
Spot aim(float across, float line) {
  float row = clamp(line, 0.0, uGrid.y - 1.0);
  float rowKey = scramble(scramble(row + uNoiseKeys.x) + uNoiseKeys.y);
  float v = min(abs((2.0 * line + 1.0) / uGrid.y - 1.0), 1.0);
  float u = across * (1.0 + uBend.x * v * v);
  vec2 squares = vec2(min(u * u, 1.0), v * v);
  float away = (squares.x + squares.y) / 2.0;
  vec2 corner = max(1.0 - (1.0 - squares) * uRimCorner * uTargetSize, 0.0);
  float rim = clamp(uRimSlope * (1.0 - dot(corner, corner)), uRimFloor, 1.0);
  float column = clamp((u + 1.0) * uGrid.x / 2.0 - 0.5 - tearAt(row, rowKey), 0.0, uGrid.x - 1.0);
  return Spot(vec2(column, row), rowKey, rim * (1.0 - uVignette * away * away));
}

vec4 sweep(Spot spot, vec3 blur) {
  vec2 cell = vec2(floor(spot.cell.x), spot.cell.y);
  vec4 left = lightAt(cell, blur, spot.rowKey);
  vec4 right = lightAt(cell + vec2(1.0, 0.0), blur, spot.rowKey);
  return mix(left, right, seam(fract(spot.cell.x), uSlope.x)) * vec4(vec3(spot.gain), 1.0);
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
  Spot upper = aim(screen.x, line);
  Spot lower = aim(screen.x, line + 1.0);
  vec3 blur = blurAt(floor(mix(upper.cell, lower.cell, weight) + 0.5) + 0.5);
  vec4 beam = mix(sweep(upper, blur), sweep(lower, blur), weight);
  float scan = cos(6.2831853 * fract(down * uScanRate + uScanPhase));
  vec3 swing = maskAt(pixel) - uScan * scan + uLift;
  vec3 color = beam.rgb * (1.0 + swing * (1.0 - 0.75 * beam.rgb));
  gl_FragColor = vec4(clamp(color, vec3(0.0), beam.aaa), beam.a);
}
