// Puts a picture on NTSC's two wires, with the flaws of tape. Red is luma, green and blue are the high
// and low bytes of modulated chroma, and alpha passes through. It follows cpu/feed.ts and its kernel.
#include "../../../gpu/shaders/fill.glsl"
#include "./carrier.glsl"
#include "./hash.glsl"

uniform sampler2D uPicture;
uniform vec2 uWobblePhases;
uniform float uWobble;
uniform float uHeadShift;
uniform float uTracking;
uniform float uTrackingPlace;
uniform float uDropoutChance;
uniform float uHueJitter;
uniform float uLumaSnow;
uniform float uChromaSnow;
uniform float uSharesColor;

const float TURN = 6.2831853;
const float FIELD_LINES = 240.0;

vec4 pictureAt(vec2 pixel) {
  return readPicture(clamp(pixel, vec2(0.5), uTargetSize - 0.5));
}

// Five of a line's own random numbers.
float dice(float line, float stream) {
  return scramble(scramble(rowKeyOf(line) + stream) + line) / 4096.0;
}

// How far right a line lies: a slow wave, the switch of heads at the bottom, and the tracking band.
float shiftOf(float place, float shake, float band) {
  float head = max((place - 0.968) / 0.032, 0.0);
  vec2 waves = sin(TURN * fract(vec2(1.3, 4.7) * place + vec2(1.0, -1.0) * uWobblePhases));
  return uWobble * (dot(waves, vec2(0.55, 0.25)) + 0.2 * shake)
    + uHeadShift * min(8.0 * head, 1.0) * (1.1 - 0.7 * head + 0.2 * shake)
    + 22.0 * band * band * (0.5 + 0.5 * shake);
}

// I and Q, at about 1.5 MHz. On tape they are shared with the row above.
vec2 chromaAt(vec2 pixel) {
  vec3 sum = vec3(0.0);
  for (int x = -2; x <= 2; x++) {
    float weight = x == -2 || x == 2 ? 0.125 : 0.25;
    sum += weight * pictureAt(pixel + vec2(float(x), -0.5 * uSharesColor)).rgb;
  }
  return vec2(dot(sum, vec3(0.5959, -0.2746, -0.3213)), dot(sum, vec3(0.2115, -0.5227, 0.3112)));
}

// A dropout starts white, and fades back into the picture.
float dashAt(float column, float line, float band) {
  if (dice(line, 3.0) + 1.0 / 4096.0 >= uDropoutChance + 0.9 * band) return 0.0;
  float size = dice(line, 5.0);
  float along = (column - uTargetSize.x * dice(line, 4.0) + 20.3) / (10.0 + 130.0 * size * size);
  return along > 0.0 ? max(1.0 - along, 0.0) : 0.0;
}

void main() {
  vec2 cell = floor(thisPixel());
  float place = (cell.y + 0.5) / uTargetSize.y;
  // The thousandth settles a row that falls just on a line.
  float line = floor((cell.y + 0.25) * FIELD_LINES / uTargetSize.y + 0.001);
  float band = uTracking * max(1.0 - abs(place - uTrackingPlace) / 0.07, 0.0);
  vec2 pixel = cell + 0.5 - vec2(shiftOf(place, rowKeyOf(line) / 2048.0 - 1.0, band), 0.0);
  vec4 color = pictureAt(pixel);

  float rowKey = scramble(scramble(cell.y + uNoiseKeys.y) + uNoiseKeys.x);
  float snow = scramble(scramble(cell.x + rowKey) + cell.y + uNoiseKeys.x);
  float luma = dot(color.rgb, vec3(0.299, 0.587, 0.114)) + uLumaSnow * (snow / 4096.0 - 0.5);
  luma = mix(luma, 1.0, dashAt(cell.x, line, band));

  float hue = TURN * (uHueJitter + 0.15 * band) * (dice(line, 2.0) - 0.5);
  vec2 carrier = carrierAt(cell);
  carrier = carrier * cos(hue) + vec2(-carrier.y, carrier.x) * sin(hue);
  float chroma = dot(chromaAt(pixel), carrier) * (1.0 - band * dice(line, 1.0));
  chroma = 127.5 * (chroma + uChromaSnow * (scramble(snow) / 4096.0 - 0.5) + 1.0);
  gl_FragColor = vec4(luma, floor(chroma) / 255.0, fract(chroma), color.a);
}
