// Encodes a picture as NTSC, with the artefacts of tape. In the output, red is luma, green and blue
// are the high and low bytes of the modulated chroma, and alpha is unchanged. It must match
// cpu/feed.ts and kernels/crt/ntsc.ts.
#include "../../../gpu/shaders/fill.glsl"
#include "./carrier.glsl"
#include "./hash.glsl"

uniform sampler2D uPicture;
uniform vec2 uWobblePhases;
uniform float uWobble;
uniform float uHeadShift;
uniform float uHeadNoise;
uniform float uTracking;
uniform float uTrackingPosition;
uniform float uDropoutChance;
uniform float uHueJitter;
uniform float uLumaSnow;
uniform float uChromaSnow;
uniform float uSharesColor;

const float TURN = 6.283185;
const float FIELD_LINES = 240.0;

// A row's ends repeat for four samples, and beyond them a shifted row is black.
vec4 shiftedAt(float column, float y, float shift) {
  float x = clamp(column, 0.0, uTargetSize.x - 1.0) - shift;
  vec4 color = readPicture(clamp(vec2(x + 0.5, y), vec2(0.5), uTargetSize - 0.5));
  return vec4(color.rgb * clamp(min(x + 5.0, uTargetSize.x + 4.0 - x), 0.0, 1.0), color.a);
}

// A random number from 0 to 1. Each line has five, which `stream` selects.
float lineRandom(float line, float stream) {
  return hash12(hash12(rowKeyOf(line) + stream) + line) / 4096.0;
}

// How far a line is shifted right by the wobble, the head switching at the bottom of the picture,
// and the tracking band. `v` runs from 0 at the top to 1 at the bottom.
float lineShift(float v, float shake, float head, float band) {
  vec2 waves = sin(TURN * fract(vec2(1.3, 4.7) * v + vec2(1.0, -1.0) * uWobblePhases));
  return uWobble * (dot(waves, vec2(0.55, 0.25)) + 0.2 * shake)
    + uHeadShift * head * (1.0 + 0.15 * shake)
    + 22.0 * band * band * (0.5 + 0.5 * shake);
}

// I and Q, low-passed at about 1.5 MHz. On tape they are averaged with the row above.
vec2 chromaAt(vec2 texel, float shift) {
  vec3 sum = vec3(0.0);
  for (int x = -2; x <= 2; x++) {
    float weight = 0.25;
    if (x == -2 || x == 2) {
      weight = 0.125;
    }
    sum += weight * shiftedAt(texel.x + float(x), texel.y + 0.5 - 0.5 * uSharesColor, shift).rgb;
  }
  return vec2(dot(sum, vec3(0.5959, -0.2746, -0.3213)), dot(sum, vec3(0.2115, -0.5227, 0.3112)));
}

// A dropout is a run of white and black specks, which fade along its length. In a damaged band,
// dropouts are more frequent and longer.
float addDropout(float luma, float column, float line, float damage) {
  float chance = uDropoutChance + 0.9 * damage;
  float size = lineRandom(line, 5.0);
  float start = floor(uTargetSize.x * lineRandom(line, 4.0)) - 20.0;
  float along = (column - start) / floor(10.0 + (66.0 + 400.0 * damage) * size);
  if (lineRandom(line, 3.0) + 1.0 / 4096.0 >= chance || along < 0.0 || along >= 1.0) {
    return luma;
  }
  float speck = hash12(hash12(floor((column - start + 0.5) / 3.0) + rowKeyOf(line)));
  return mix(luma, step(1536.0, speck), 1.0 - along * along);
}

void main() {
  vec2 texel = floor(thisPixel());
  float v = (texel.y + 0.5) / uTargetSize.y;
  // The epsilon decides the case of a row that falls exactly on the boundary between two lines.
  float line = floor((texel.y + 0.25) * FIELD_LINES / uTargetSize.y + 0.001);
  float head = clamp((line - 230.0) / 7.0, 0.0, 1.0);
  float band = uTracking * max(1.0 - abs(v - uTrackingPosition) / 0.07, 0.0);
  float damage = min(band + uHeadNoise * head, 1.0);
  float shift = lineShift(v, rowKeyOf(line) / 2048.0 - 1.0, head, band);
  vec4 color = shiftedAt(texel.x, texel.y + 0.5, shift);

  float rowKey = hash12(hash12(texel.y + uNoiseKeys.y) + uNoiseKeys.x);
  float snow = hash12(hash12(texel.x + rowKey) + texel.y + uNoiseKeys.x);
  float luma = dot(color.rgb, vec3(0.299, 0.587, 0.114));
  luma += (uLumaSnow + 0.7 * damage * damage) * (snow / 4096.0 - 0.5);
  luma = addDropout(clamp(luma, 0.0, 1.0), texel.x, line, damage);

  float hue = TURN * (uHueJitter + 0.3 * damage) * (lineRandom(line, 2.0) - 0.5);
  vec2 carrier = carrierAt(texel);
  carrier = carrier * cos(hue) + vec2(-carrier.y, carrier.x) * sin(hue);
  float chroma = dot(chromaAt(texel, shift), carrier) * (1.0 - damage * lineRandom(line, 1.0));
  chroma += (uChromaSnow + 0.45 * damage * damage) * (hash12(snow) / 4096.0 - 0.5);
  chroma = 127.5 * (chroma + 1.0);
  gl_FragColor = vec4(luma, floor(chroma) / 255.0, fract(chroma), color.a);
}
