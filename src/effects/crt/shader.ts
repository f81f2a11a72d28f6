// The CRT as one fragment function, by the rules in gpu/glsl.ts. It follows the CPU renderer
// step by step, except that the four signal pixels behind a target pixel share the nearest one's
// blur.
//
// A host puts these before the body:
//   precision highp float;
//   uniform vec4 uValues[]       Filled each frame by `packCrtUniforms` (frame.ts).
//   vec4 crtSample(vec2 place)   The source, premultiplied and filtered bilinearly, with no mipmaps.
//                                `place` runs from (0, 0) at the picture's top left to (1, 1), and
//                                is not clamped: the host holds it half a texel inside the picture.
// The body defines:
//   vec4 crt(vec2 pixel)         The premultiplied colour at a pixel of the target, counted in real
//                                pixels from its top left, so the first centre is (0.5, 0.5).
// A pixel takes 3 samples without a tube, 12 with one, and 16 more for glow. On an opaque target
// the host sets alpha to 1. The noise needs 24-bit floats, which is why the precision is high.
import * as U from './uniforms.js';

/** `count` fields of the uniforms from `index` on. */
function field(index: number, count = 1): string {
  return `uValues[${index >> 2}].${'xyzw'.slice(index % 4, (index % 4) + count)}`;
}

/** The GLSL body. */
export function crtGlsl(): string {
  const bands = Array.from(
    { length: U.TEAR_COUNT },
    (_, i) => `crtBand(row, uValues[${U.TEARS / 4 + i}])`,
  );
  return `
float crtScramble(float value) {
  float low = fract(value / 4096.0) * 4096.0;
  return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}

vec4 crtShift(vec2 cell) {
  vec2 place = (cell + 0.5) / ${field(U.GRID, 2)};
  vec3 x = place.x * ${field(U.MAP_SCALE, 3)} + ${field(U.MAP_OFFSET, 3)};
  vec3 y = place.y * ${field(U.MAP_SCALE + U.Y, 3)} + ${field(U.MAP_OFFSET + U.Y, 3)};
  vec4 red = crtSample(vec2(x.r, y.r));
  vec4 green = crtSample(vec2(x.g, y.g));
  vec4 blue = crtSample(vec2(x.b, y.b));
  float fromBar = abs(fract(place.y - ${field(U.BAR_PLACE)} + 0.5) - 0.5);
  float bar = 1.0 - ${field(U.BAR)} * (1.0 - smoothstep(0.0, ${U.BAR_REACH}, fromBar));
  vec3 color = vec3(red.r, green.g, blue.b) * ${field(U.GAIN, 3)} * bar;
  return vec4(color, max(red.a, max(green.a, blue.a)));
}

vec3 crtBlurRow(vec2 center, float down) {
  vec2 reach = ${field(U.GLOW_NEAR, 2)} + 0.5;
  vec2 grid = ${field(U.GRID, 2)};
  vec4 before = crtSample((center + vec2(-reach.y, down)) / grid) + crtSample((center + vec2(-reach.x, down)) / grid);
  vec4 sum = before + crtSample((center + vec2(reach.y, down)) / grid) + crtSample((center + vec2(reach.x, down)) / grid);
  return sum.rgb;
}

vec3 crtBlur(vec2 center) {
  vec2 reach = ${field(U.GLOW_NEAR, 2)} + 0.5;
  if (${field(U.GLOW)} == 0.0) { return vec3(0.0); }
  vec3 above = crtBlurRow(center, -reach.y) + crtBlurRow(center, -reach.x);
  return (above + crtBlurRow(center, reach.y) + crtBlurRow(center, reach.x)) / 16.0;
}

vec4 crtLight(vec2 cell, vec3 blur, float rowKey) {
  vec4 signal = crtShift(cell);
  vec3 color = signal.rgb + ${field(U.GLOW)} * blur * max(min(blur, signal.aaa) - signal.rgb, vec3(0.0));
  float grain = crtScramble(crtScramble(cell.x + rowKey) + cell.y + ${field(U.NOISE_KEYS + 1)});
  float noise = ${field(U.NOISE)} * signal.a * (grain / 4096.0 - 0.5);
  return vec4(clamp(color + noise, vec3(0.0), vec3(1.0)), signal.a);
}

float crtSeam(float past, float slope) {
  return clamp((past - 0.5) * slope + 0.5, 0.0, 1.0);
}

float crtBand(float row, vec4 band) {
  float into = row - band.x;
  if (into >= 0.0 && into < band.y) { return band.z + into * band.w; }
  return 0.0;
}

// A spot is a column, a row, that row's key and a gain.
vec4 crtAim(float across, float line) {
  float columns = ${field(U.GRID)};
  float rows = ${field(U.GRID + 1)};
  float row = clamp(line, 0.0, rows - 1.0);
  float rowKey = crtScramble(crtScramble(row + ${field(U.NOISE_KEYS)}) + ${field(U.NOISE_KEYS + 1)});
  float v = min(abs((2.0 * line + 1.0) / rows - 1.0), 1.0);
  float u = across * (1.0 + ${field(U.BEND)} * v * v);
  vec2 squares = vec2(min(u * u, 1.0), v * v);
  float away = (squares.x + squares.y) / 2.0;
  vec2 corner = max(1.0 - (1.0 - squares) * ${field(U.RIM_CORNER)} * ${field(U.SIZE, 2)}, vec2(0.0));
  float rim = clamp(${field(U.RIM_SLOPE)} * (1.0 - dot(corner, corner)), ${field(U.RIM_FLOOR)}, 1.0);
  float tear = ${field(U.JITTER)} * (rowKey / 2048.0 - 1.0) + ${bands.join(' + ')};
  float column = clamp((u + 1.0) * columns / 2.0 - 0.5 - tear, 0.0, columns - 1.0);
  return vec4(column, row, rowKey, rim * (1.0 - ${field(U.VIGNETTE)} * away * away));
}

vec4 crtSweep(vec4 spot, vec3 blur) {
  vec2 cell = vec2(floor(spot.x), spot.y);
  vec4 left = crtLight(cell, blur, spot.z);
  vec4 right = crtLight(cell + vec2(1.0, 0.0), blur, spot.z);
  return mix(left, right, crtSeam(fract(spot.x), ${field(U.SLOPE)})) * vec4(spot.www, 1.0);
}

vec3 crtMask(vec2 pixel) {
  vec2 cell = floor(pixel / ${field(U.MASK_SIZE)});
  float triad = floor((cell.x + 0.5) / 3.0);
  vec3 lit = 1.0 - abs(sign(cell.x - 3.0 * triad - vec3(0.0, 1.0, 2.0)));
  float gap = step(0.6, fract((cell.y + 2.0 * triad) / 4.0));
  return ${field(U.MASK)} * (3.0 * lit - 1.0) + ${field(U.SLOT)} * (1.0 - 4.0 * gap);
}

vec4 crt(vec2 pixel) {
  if (${field(U.HAS_TUBE)} == 0.0) { return crtShift(floor(pixel)); }
  float rows = ${field(U.GRID + 1)};
  vec2 screen = 2.0 * pixel / ${field(U.SIZE, 2)} - 1.0;
  float down = (screen.y * (1.0 + ${field(U.BEND + 1)} * screen.x * screen.x) + 1.0) * rows / 2.0;
  float line = clamp(floor(down - 0.5), -1.0, rows - 1.0);
  float weight = crtSeam(down - 0.5 - line, ${field(U.SLOPE + 1)});
  vec4 upper = crtAim(screen.x, line);
  vec4 lower = crtAim(screen.x, line + 1.0);
  vec2 nearest = floor(mix(upper.xy, lower.xy, weight) + 0.5);
  vec3 blur = crtBlur(nearest + 0.5);
  vec4 beam = mix(crtSweep(upper, blur), crtSweep(lower, blur), weight);
  float scan = cos(6.2831853 * fract(down * ${field(U.SCAN_RATE)} + ${field(U.SCAN_PHASE)}));
  vec3 swing = crtMask(pixel) - ${field(U.SCAN)} * scan + ${field(U.LIFT)};
  return vec4(clamp(beam.rgb * (1.0 + swing * (1.0 - 0.75 * beam.rgb)), vec3(0.0), beam.aaa), beam.a);
}
`;
}
