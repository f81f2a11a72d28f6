// The WGSL twin of shader.ts, function for function, under the same contract. A host declares:
//   fn crtSample(place: vec2f) -> vec4f   using textureSampleLevel, as it is called under a branch
//   var<uniform> uCrt: array<vec4f, CRT_UNIFORM_VECTORS>   with its own group and binding
// and calls `crt(pixel: vec2f) -> vec4f`. A host whose array is a member of a struct passes the
// path to it, such as `uniforms.uCrt`.
import { field } from './shader.js';
import * as U from './uniforms.js';

/** The WGSL body. */
export function crtWgsl(uniforms = 'uCrt'): string {
  return `
fn crtScramble(value: f32) -> f32 {
  let low = u32(value) & 4095u;
  return f32((((low * low) >> 6u) + low * 1237u) & 4095u);
}

fn crtRowKey(row: f32) -> f32 {
  let keys = ${field(U.NOISE_KEYS, 2)};
  return crtScramble(crtScramble(row + keys.x) + keys.y);
}

fn crtShift(cell: vec2f) -> vec4f {
  let place = (cell + 0.5) / ${field(U.GRID, 2)};
  let x = place.x * ${field(U.MAP_SCALE, 3)} + ${field(U.MAP_OFFSET, 3)};
  let y = place.y * ${field(U.MAP_SCALE + U.Y, 3)} + ${field(U.MAP_OFFSET + U.Y, 3)};
  let red = crtSample(vec2f(x.r, y.r));
  let green = crtSample(vec2f(x.g, y.g));
  let blue = crtSample(vec2f(x.b, y.b));
  let fromBar = abs(fract(place.y - ${field(U.BAR_PLACE)} + 0.5) - 0.5);
  let bar = 1.0 - ${field(U.BAR)} * (1.0 - smoothstep(0.0, ${U.BAR_REACH}, fromBar));
  let color = vec3f(red.r, green.g, blue.b) * ${field(U.GAIN, 3)} * bar;
  return vec4f(color, max(red.a, max(green.a, blue.a)));
}

fn crtBlurRow(center: vec2f, down: f32) -> vec3f {
  let reach = ${field(U.GLOW_NEAR, 2)} + 0.5;
  let grid = ${field(U.GRID, 2)};
  let before = crtSample((center + vec2f(-reach.y, down)) / grid) + crtSample((center + vec2f(-reach.x, down)) / grid);
  let after = crtSample((center + vec2f(reach.x, down)) / grid) + crtSample((center + vec2f(reach.y, down)) / grid);
  return before.rgb + after.rgb;
}

fn crtBlur(center: vec2f) -> vec3f {
  if (${field(U.GLOW)} == 0.0) { return vec3f(0.0); }
  let reach = ${field(U.GLOW_NEAR, 2)} + 0.5;
  let above = crtBlurRow(center, -reach.y) + crtBlurRow(center, -reach.x);
  return (above + crtBlurRow(center, reach.x) + crtBlurRow(center, reach.y)) / 16.0;
}

fn crtLight(cell: vec2f, blur: vec3f, rowKey: f32) -> vec4f {
  let signal = crtShift(cell);
  let room = max(min(blur, signal.aaa) - signal.rgb, vec3f(0.0));
  let grain = crtScramble(crtScramble(cell.x + rowKey) + cell.y + ${field(U.NOISE_KEYS + 1)});
  let noise = ${field(U.NOISE)} * signal.a * (grain / 4096.0 - 0.5);
  return vec4f(saturate(signal.rgb + ${field(U.GLOW)} * blur * room + noise), signal.a);
}

fn crtSeam(past: f32, slope: f32) -> f32 {
  return saturate((past - 0.5) * slope + 0.5);
}

fn crtTear(row: f32, rowKey: f32) -> f32 {
  var shift = ${field(U.JITTER)} * (rowKey / 2048.0 - 1.0);
  for (var i = ${U.TEARS / 4}; i < ${U.CRT_UNIFORM_VECTORS}; i++) {
    let band = uCrt[i];
    let into = row - band.x;
    if (into >= 0.0 && into < band.y) { shift += band.z + into * band.w; }
  }
  return shift;
}

struct CrtSpot { column: f32, row: f32, rowKey: f32, gain: f32 }

fn crtAim(across: f32, line: f32) -> CrtSpot {
  let grid = ${field(U.GRID, 2)};
  let row = clamp(line, 0.0, grid.y - 1.0);
  let rowKey = crtRowKey(row);
  let v = min(abs((2.0 * line + 1.0) / grid.y - 1.0), 1.0);
  let u = across * (1.0 + ${field(U.BEND)} * v * v);
  let squares = vec2f(min(u * u, 1.0), v * v);
  let away = (squares.x + squares.y) / 2.0;
  let corner = max(1.0 - (1.0 - squares) * ${field(U.RIM_CORNER)} * ${field(U.SIZE, 2)}, vec2f(0.0));
  let rim = clamp(${field(U.RIM_SLOPE)} * (1.0 - dot(corner, corner)), ${field(U.RIM_FLOOR)}, 1.0);
  let column = clamp((u + 1.0) * grid.x / 2.0 - 0.5 - crtTear(row, rowKey), 0.0, grid.x - 1.0);
  return CrtSpot(column, row, rowKey, rim * (1.0 - ${field(U.VIGNETTE)} * away * away));
}

fn crtSweep(spot: CrtSpot, blur: vec3f) -> vec4f {
  let cell = vec2f(floor(spot.column), spot.row);
  let left = crtLight(cell, blur, spot.rowKey);
  let right = crtLight(cell + vec2f(1.0, 0.0), blur, spot.rowKey);
  return mix(left, right, crtSeam(fract(spot.column), ${field(U.SLOPE)})) * vec4f(vec3f(spot.gain), 1.0);
}

fn crtMask(pixel: vec2f) -> vec3f {
  let cell = vec2u(pixel / ${field(U.MASK_SIZE)});
  let lit = vec3f(vec3u(cell.x % 3u) == vec3u(0u, 1u, 2u));
  let gap = f32((cell.y + 2u * (cell.x / 3u)) % 4u == 3u);
  return ${field(U.MASK)} * (3.0 * lit - 1.0) + ${field(U.SLOT)} * (1.0 - 4.0 * gap);
}

fn crt(pixel: vec2f) -> vec4f {
  if (${field(U.HAS_TUBE)} == 0.0) { return crtShift(floor(pixel)); }
  let rows = ${field(U.GRID + 1)};
  let screen = 2.0 * pixel / ${field(U.SIZE, 2)} - 1.0;
  let down = (screen.y * (1.0 + ${field(U.BEND + 1)} * screen.x * screen.x) + 1.0) * rows / 2.0;
  let line = clamp(floor(down - 0.5), -1.0, rows - 1.0);
  let weight = crtSeam(down - 0.5 - line, ${field(U.SLOPE + 1)});
  let upper = crtAim(screen.x, line);
  let lower = crtAim(screen.x, line + 1.0);
  let nearest = floor(mix(vec2f(upper.column, upper.row), vec2f(lower.column, lower.row), weight) + 0.5);
  let blur = crtBlur(nearest + 0.5);
  let beam = mix(crtSweep(upper, blur), crtSweep(lower, blur), weight);
  let scan = -cos(6.2831853 * fract(down * ${field(U.SCAN_RATE)} + ${field(U.SCAN_PHASE)}));
  let swing = ${field(U.SCAN)} * scan + crtMask(pixel) + ${field(U.LIFT)};
  let color = beam.rgb * (1.0 + swing * (1.0 - 0.75 * beam.rgb));
  return vec4f(clamp(color, vec3f(0.0), beam.aaa), beam.a);
}
`.replaceAll('uCrt', uniforms);
}
