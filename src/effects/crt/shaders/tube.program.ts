// Made by "npm run shaders" from tube.frag.glsl. Do not edit. 808436ab0b4077c6
import type { Program, Stages } from '../../../gpu/program.js';

export interface TubeUniforms {
  readonly sourceSize: readonly number[];
  readonly grid: readonly number[];
  readonly scaleX: readonly number[];
  readonly scaleY: readonly number[];
  readonly offsetX: readonly number[];
  readonly offsetY: readonly number[];
  readonly gain: readonly number[];
  readonly bar: number;
  readonly barPlace: number;
  readonly barReach: number;
  readonly bend: readonly number[];
  readonly slope: readonly number[];
  readonly glowReach: readonly number[];
  readonly noiseKeys: readonly number[];
  readonly tears: readonly number[];
  readonly glow: number;
  readonly noise: number;
  readonly jitter: number;
  readonly vignette: number;
  readonly rimSlope: number;
  readonly rimCorner: number;
  readonly rimFloor: number;
  readonly scan: number;
  readonly scanRate: number;
  readonly scanPhase: number;
  readonly mask: number;
  readonly maskSize: number;
  readonly slot: number;
  readonly lift: number;
}

export const TUBE: Program<TubeUniforms, 'source'> = {
  name: 'Tube',
  uniforms: [
    {"name":"uSourceSize","key":"sourceSize","type":"vec2","count":1},
    {"name":"uGrid","key":"grid","type":"vec2","count":1},
    {"name":"uScaleX","key":"scaleX","type":"vec3","count":1},
    {"name":"uScaleY","key":"scaleY","type":"vec3","count":1},
    {"name":"uOffsetX","key":"offsetX","type":"vec3","count":1},
    {"name":"uOffsetY","key":"offsetY","type":"vec3","count":1},
    {"name":"uGain","key":"gain","type":"vec3","count":1},
    {"name":"uBar","key":"bar","type":"float","count":1},
    {"name":"uBarPlace","key":"barPlace","type":"float","count":1},
    {"name":"uBarReach","key":"barReach","type":"float","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uSlope","key":"slope","type":"vec2","count":1},
    {"name":"uGlowReach","key":"glowReach","type":"vec2","count":1},
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
    {"name":"uTears","key":"tears","type":"vec4","count":4},
    {"name":"uGlow","key":"glow","type":"float","count":1},
    {"name":"uNoise","key":"noise","type":"float","count":1},
    {"name":"uJitter","key":"jitter","type":"float","count":1},
    {"name":"uVignette","key":"vignette","type":"float","count":1},
    {"name":"uRimSlope","key":"rimSlope","type":"float","count":1},
    {"name":"uRimCorner","key":"rimCorner","type":"float","count":1},
    {"name":"uRimFloor","key":"rimFloor","type":"float","count":1},
    {"name":"uScan","key":"scan","type":"float","count":1},
    {"name":"uScanRate","key":"scanRate","type":"float","count":1},
    {"name":"uScanPhase","key":"scanPhase","type":"float","count":1},
    {"name":"uMask","key":"mask","type":"float","count":1},
    {"name":"uMaskSize","key":"maskSize","type":"float","count":1},
    {"name":"uSlot","key":"slot","type":"float","count":1},
    {"name":"uLift","key":"lift","type":"float","count":1},
  ],
  textures: [
    {"name":"uSource","key":"source","map":"uSourceMap"},
  ],
  attributes: [
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
attribute vec3 aCorner;
varying vec2 vPixel;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void main() {
vPixel = aCorner.xy * uTargetSize;
gl_Position = toClip(vPixel);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
varying vec2 vPixel;
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec2 uGrid;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarPlace;
uniform float uBarReach;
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
uniform vec4 uSourceMap;
vec4 readSource(vec2 pixel) { return READ(uSource, uSourceMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 sourceAt(vec2 place) {
return readSource(clamp(place * uSourceSize, vec2(0.5), uSourceSize - 0.5));
}
vec4 signalAt(vec2 cell) {
vec2 place = (cell + 0.5) / uGrid;
vec3 x = place.x * uScaleX + uOffsetX;
vec3 y = place.y * uScaleY + uOffsetY;
vec4 red = sourceAt(vec2(x.r, y.r));
vec4 green = sourceAt(vec2(x.g, y.g));
vec4 blue = sourceAt(vec2(x.b, y.b));
float fromBar = abs(fract(place.y - uBarPlace + 0.5) - 0.5);
float bar = 1.0 - uBar * (1.0 - smoothstep(0.0, uBarReach, fromBar));
return vec4(vec3(red.r, green.g, blue.b) * uGain * bar, max(red.a, max(green.a, blue.a)));
}
struct Spot {
vec2 cell;
float rowKey;
float gain;
};
float scramble(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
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
vec4 lightAt(vec2 cell, vec3 blur, float rowKey) {
vec4 signal = signalAt(cell);
vec3 color = signal.rgb + uGlow * blur * max(min(blur, signal.aaa) - signal.rgb, 0.0);
float grain = scramble(scramble(cell.x + rowKey) + cell.y + uNoiseKeys.y);
return vec4(clamp(color + uNoise * signal.a * (grain / 4096.0 - 0.5), 0.0, 1.0), signal.a);
}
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
}`,
  },
};

export const TUBE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uSourceMap: vec4<f32>,
uSourceSize: vec2<f32>,
uGrid: vec2<f32>,
uScaleX: vec3<f32>,
uScaleY: vec3<f32>,
uOffsetX: vec3<f32>,
uOffsetY: vec3<f32>,
uGain: vec3<f32>,
uBar: f32,
uBarPlace: f32,
uBarReach: f32,
uBend: vec2<f32>,
uSlope: vec2<f32>,
uGlowReach: vec2<f32>,
uNoiseKeys: vec2<f32>,
uTears: array<vec4<f32>, 4>,
uGlow: f32,
uNoise: f32,
uJitter: f32,
uVignette: f32,
uRimSlope: f32,
uRimCorner: f32,
uRimFloor: f32,
uScan: f32,
uScanRate: f32,
uScanPhase: f32,
uMask: f32,
uMaskSize: f32,
uSlot: f32,
uLift: f32,
}
struct VertexOutput {
@location(0) vPixel: vec2<f32>,
@builtin(position) gl_Position: vec4<f32>,
}
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
var<private> aCorner_1: vec3<f32>;
var<private> vPixel: vec2<f32>;
var<private> gl_Position: vec4<f32>;
fn toClip(pixel: vec2<f32>) -> vec4<f32> {
var pixel_1: vec2<f32>;
pixel_1 = pixel;
let _e70 = pixel_1;
let _e71 = uniforms.uClip;
let _e74 = uniforms.uClip;
let _e76 = ((_e70 * _e71.xy) + _e74.zw);
return vec4<f32>(_e76.x, _e76.y, 0f, 1f);
}
fn main_1() {
let _e68 = aCorner_1;
let _e70 = uniforms.uTargetSize;
vPixel = (_e68.xy * _e70);
let _e73 = vPixel;
let _e74 = toClip(_e73);
gl_Position = _e74;
return;
}
@vertex
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
aCorner_1 = aCorner;
main_1();
let _e73 = vPixel;
let _e75 = gl_Position;
return VertexOutput(_e73, _e75);
}`,
    fragment: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uSourceMap: vec4<f32>,
uSourceSize: vec2<f32>,
uGrid: vec2<f32>,
uScaleX: vec3<f32>,
uScaleY: vec3<f32>,
uOffsetX: vec3<f32>,
uOffsetY: vec3<f32>,
uGain: vec3<f32>,
uBar: f32,
uBarPlace: f32,
uBarReach: f32,
uBend: vec2<f32>,
uSlope: vec2<f32>,
uGlowReach: vec2<f32>,
uNoiseKeys: vec2<f32>,
uTears: array<vec4<f32>, 4>,
uGlow: f32,
uNoise: f32,
uJitter: f32,
uVignette: f32,
uRimSlope: f32,
uRimCorner: f32,
uRimFloor: f32,
uScan: f32,
uScanRate: f32,
uScanPhase: f32,
uMask: f32,
uMaskSize: f32,
uSlot: f32,
uLift: f32,
}
struct Spot {
cell: vec2<f32>,
rowKey: f32,
gain: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4<f32>,
}
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
@group(0) @binding(1)
var uSource: texture_2d<f32>;
@group(0) @binding(2)
var uSourceSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;
fn readSource(pixel: vec2<f32>) -> vec4<f32> {
var pixel_1: vec2<f32>;
pixel_1 = pixel;
let _e70 = pixel_1;
let _e71 = uniforms.uSourceMap;
let _e74 = uniforms.uSourceMap;
let _e78 = textureSampleLevel(uSource, uSourceSampler, ((_e70 * _e71.xy) + _e74.zw), 0f);
return _e78;
}
fn toClip(pixel_2: vec2<f32>) -> vec4<f32> {
var pixel_3: vec2<f32>;
pixel_3 = pixel_2;
let _e72 = pixel_3;
let _e73 = uniforms.uClip;
let _e76 = uniforms.uClip;
let _e78 = ((_e72 * _e73.xy) + _e76.zw);
return vec4<f32>(_e78.x, _e78.y, 0f, 1f);
}
fn thisPixel() -> vec2<f32> {
let _e70 = vPixel_1;
return (floor(_e70) + vec2(0.5f));
}
fn sourceAt(place: vec2<f32>) -> vec4<f32> {
var place_1: vec2<f32>;
place_1 = place;
let _e72 = place_1;
let _e73 = uniforms.uSourceSize;
let _e77 = uniforms.uSourceSize;
let _e82 = readSource(clamp((_e72 * _e73), vec2(0.5f), (_e77 - vec2(0.5f))));
return _e82;
}
fn signalAt(cell: vec2<f32>) -> vec4<f32> {
var cell_1: vec2<f32>;
var place_2: vec2<f32>;
var x: vec3<f32>;
var y: vec3<f32>;
var red: vec4<f32>;
var green: vec4<f32>;
var blue: vec4<f32>;
var fromBar: f32;
var bar: f32;
cell_1 = cell;
let _e72 = cell_1;
let _e76 = uniforms.uGrid;
place_2 = ((_e72 + vec2(0.5f)) / _e76);
let _e79 = place_2;
let _e81 = uniforms.uScaleX;
let _e83 = uniforms.uOffsetX;
x = ((_e79.x * _e81) + _e83);
let _e86 = place_2;
let _e88 = uniforms.uScaleY;
let _e90 = uniforms.uOffsetY;
y = ((_e86.y * _e88) + _e90);
let _e93 = x;
let _e95 = y;
let _e98 = sourceAt(vec2<f32>(_e93.x, _e95.x));
red = _e98;
let _e100 = x;
let _e102 = y;
let _e105 = sourceAt(vec2<f32>(_e100.y, _e102.y));
green = _e105;
let _e107 = x;
let _e109 = y;
let _e112 = sourceAt(vec2<f32>(_e107.z, _e109.z));
blue = _e112;
let _e114 = place_2;
let _e116 = uniforms.uBarPlace;
fromBar = abs((fract(((_e114.y - _e116) + 0.5f)) - 0.5f));
let _e126 = uniforms.uBar;
let _e129 = uniforms.uBarReach;
let _e130 = fromBar;
bar = (1f - (_e126 * (1f - smoothstep(0f, _e129, _e130))));
let _e136 = red;
let _e138 = green;
let _e140 = blue;
let _e143 = uniforms.uGain;
let _e145 = bar;
let _e146 = ((vec3<f32>(_e136.x, _e138.y, _e140.z) * _e143) * _e145);
let _e147 = red;
let _e149 = green;
let _e151 = blue;
return vec4<f32>(_e146.x, _e146.y, _e146.z, max(_e147.w, max(_e149.w, _e151.w)));
}
fn scramble(value: f32) -> f32 {
var value_1: f32;
var low: f32;
value_1 = value;
let _e72 = value_1;
low = (fract((_e72 / 4096f)) * 4096f);
let _e79 = low;
let _e80 = low;
let _e85 = low;
return (fract(((floor(((_e79 * _e80) / 64f)) + (_e85 * 1237f)) / 4096f)) * 4096f);
}
fn blurAt(center: vec2<f32>) -> vec3<f32> {
var center_1: vec2<f32>;
var reach: vec2<f32>;
var taps: vec4<f32>;
var sum: vec3<f32> = vec3(0f);
var y_1: i32 = 0i;
var x_1: i32;
center_1 = center;
let _e72 = uniforms.uGlow;
if (_e72 == 0f) {
return vec3(0f);
}
let _e77 = uniforms.uGlowReach;
reach = (_e77 + vec2(0.5f));
let _e82 = reach;
let _e84 = -(_e82.yx);
let _e85 = reach;
taps = vec4<f32>(_e84.x, _e84.y, _e85.x, _e85.y);
loop {
let _e97 = y_1;
if !((_e97 < 4i)) {
break;
}
{
x_1 = 0i;
loop {
let _e106 = x_1;
if !((_e106 < 4i)) {
break;
}
let _e113 = sum;
let _e114 = center_1;
let _e115 = x_1;
let _e117 = taps[_e115];
let _e118 = y_1;
let _e120 = taps[_e118];
let _e123 = uniforms.uGrid;
let _e125 = sourceAt(((_e114 + vec2<f32>(_e117, _e120)) / _e123));
sum = (_e113 + _e125.xyz);
continuing {
let _e110 = x_1;
x_1 = (_e110 + 1i);
}
}
}
continuing {
let _e101 = y_1;
y_1 = (_e101 + 1i);
}
}
let _e128 = sum;
return (_e128 / vec3(16f));
}
fn lightAt(cell_2: vec2<f32>, blur: vec3<f32>, rowKey: f32) -> vec4<f32> {
var cell_3: vec2<f32>;
var blur_1: vec3<f32>;
var rowKey_1: f32;
var signal: vec4<f32>;
var color: vec3<f32>;
var grain: f32;
cell_3 = cell_2;
blur_1 = blur;
rowKey_1 = rowKey;
let _e76 = cell_3;
let _e77 = signalAt(_e76);
signal = _e77;
let _e79 = signal;
let _e81 = uniforms.uGlow;
let _e82 = blur_1;
let _e84 = blur_1;
let _e85 = signal;
let _e88 = signal;
color = (_e79.xyz + ((_e81 * _e82) * max((min(_e84, _e85.www) - _e88.xyz), vec3(0f))));
let _e97 = cell_3;
let _e99 = rowKey_1;
let _e101 = scramble((_e97.x + _e99));
let _e102 = cell_3;
let _e105 = uniforms.uNoiseKeys;
let _e108 = scramble(((_e101 + _e102.y) + _e105.y));
grain = _e108;
let _e110 = color;
let _e111 = uniforms.uNoise;
let _e112 = signal;
let _e115 = grain;
let _e127 = clamp((_e110 + vec3(((_e111 * _e112.w) * ((_e115 / 4096f) - 0.5f)))), vec3(0f), vec3(1f));
let _e128 = signal;
return vec4<f32>(_e127.x, _e127.y, _e127.z, _e128.w);
}
fn seam(past: f32, slope: f32) -> f32 {
var past_1: f32;
var slope_1: f32;
past_1 = past;
slope_1 = slope;
let _e74 = past_1;
let _e77 = slope_1;
return clamp((((_e74 - 0.5f) * _e77) + 0.5f), 0f, 1f);
}
fn tearAt(row: f32, rowKey_2: f32) -> f32 {
var row_1: f32;
var rowKey_3: f32;
var shift: f32;
var band: i32 = 0i;
var tear: vec4<f32>;
var into: f32;
row_1 = row;
rowKey_3 = rowKey_2;
let _e74 = uniforms.uJitter;
let _e75 = rowKey_3;
shift = (_e74 * ((_e75 / 2048f) - 1f));
loop {
let _e84 = band;
if !((_e84 < 4i)) {
break;
}
{
let _e91 = band;
let _e93 = uniforms.uTears[_e91];
tear = _e93;
let _e95 = row_1;
let _e96 = tear;
into = (_e95 - _e96.x);
let _e100 = into;
let _e103 = into;
let _e104 = tear;
if ((_e100 >= 0f) && (_e103 < _e104.y)) {
let _e108 = shift;
let _e109 = tear;
let _e111 = into;
let _e112 = tear;
shift = (_e108 + (_e109.z + (_e111 * _e112.w)));
}
}
continuing {
let _e88 = band;
band = (_e88 + 1i);
}
}
let _e117 = shift;
return _e117;
}
fn aim(across: f32, line: f32) -> Spot {
var across_1: f32;
var line_1: f32;
var row_2: f32;
var rowKey_4: f32;
var v: f32;
var u: f32;
var squares: vec2<f32>;
var away: f32;
var corner: vec2<f32>;
var rim: f32;
var column: f32;
across_1 = across;
line_1 = line;
let _e74 = line_1;
let _e76 = uniforms.uGrid;
row_2 = clamp(_e74, 0f, (_e76.y - 1f));
let _e82 = row_2;
let _e83 = uniforms.uNoiseKeys;
let _e86 = scramble((_e82 + _e83.x));
let _e87 = uniforms.uNoiseKeys;
let _e90 = scramble((_e86 + _e87.y));
rowKey_4 = _e90;
let _e93 = line_1;
let _e97 = uniforms.uGrid;
v = min(abs(((((2f * _e93) + 1f) / _e97.y) - 1f)), 1f);
let _e106 = across_1;
let _e108 = uniforms.uBend;
let _e110 = v;
let _e112 = v;
u = (_e106 * (1f + ((_e108.x * _e110) * _e112)));
let _e117 = u;
let _e118 = u;
let _e122 = v;
let _e123 = v;
squares = vec2<f32>(min((_e117 * _e118), 1f), (_e122 * _e123));
let _e127 = squares;
let _e129 = squares;
away = ((_e127.x + _e129.y) / 2f);
let _e137 = squares;
let _e140 = uniforms.uRimCorner;
let _e142 = uniforms.uTargetSize;
corner = max((vec2(1f) - (((vec2(1f) - _e137) * _e140) * _e142)), vec2(0f));
let _e150 = uniforms.uRimSlope;
let _e152 = corner;
let _e153 = corner;
let _e157 = uniforms.uRimFloor;
rim = clamp((_e150 * (1f - dot(_e152, _e153))), _e157, 1f);
let _e161 = u;
let _e164 = uniforms.uGrid;
let _e171 = row_2;
let _e172 = rowKey_4;
let _e173 = tearAt(_e171, _e172);
let _e176 = uniforms.uGrid;
column = clamp((((((_e161 + 1f) * _e164.x) / 2f) - 0.5f) - _e173), 0f, (_e176.x - 1f));
let _e182 = column;
let _e183 = row_2;
let _e185 = rowKey_4;
let _e186 = rim;
let _e188 = uniforms.uVignette;
let _e189 = away;
let _e191 = away;
return Spot(vec2<f32>(_e182, _e183), _e185, (_e186 * (1f - ((_e188 * _e189) * _e191))));
}
fn sweep(spot: Spot, blur_2: vec3<f32>) -> vec4<f32> {
var spot_1: Spot;
var blur_3: vec3<f32>;
var cell_4: vec2<f32>;
var left: vec4<f32>;
var right: vec4<f32>;
spot_1 = spot;
blur_3 = blur_2;
let _e74 = spot_1;
let _e78 = spot_1;
cell_4 = vec2<f32>(floor(_e74.cell.x), _e78.cell.y);
let _e83 = cell_4;
let _e84 = blur_3;
let _e85 = spot_1;
let _e87 = lightAt(_e83, _e84, _e85.rowKey);
left = _e87;
let _e89 = cell_4;
let _e94 = blur_3;
let _e95 = spot_1;
let _e97 = lightAt((_e89 + vec2<f32>(1f, 0f)), _e94, _e95.rowKey);
right = _e97;
let _e99 = left;
let _e100 = right;
let _e101 = spot_1;
let _e105 = uniforms.uSlope;
let _e107 = seam(fract(_e101.cell.x), _e105.x);
let _e110 = spot_1;
let _e112 = vec3(_e110.gain);
return (mix(_e99, _e100, vec4(_e107)) * vec4<f32>(_e112.x, _e112.y, _e112.z, 1f));
}
fn maskAt(pixel_4: vec2<f32>) -> vec3<f32> {
var pixel_5: vec2<f32>;
var cell_5: vec2<f32>;
var triad: f32;
var lit: vec3<f32>;
var gap: f32;
pixel_5 = pixel_4;
let _e72 = pixel_5;
let _e73 = uniforms.uMaskSize;
cell_5 = floor((_e72 / vec2(_e73)));
let _e78 = cell_5;
triad = floor(((_e78.x + 0.5f) / 3f));
let _e87 = cell_5;
let _e90 = triad;
lit = (vec3(1f) - abs(sign((vec3((_e87.x - (3f * _e90))) - vec3<f32>(0f, 1f, 2f)))));
let _e105 = cell_5;
let _e108 = triad;
gap = step(0.6f, fract(((_e105.y + (2f * _e108)) / 4f)));
let _e116 = uniforms.uMask;
let _e118 = lit;
let _e124 = uniforms.uSlot;
let _e127 = gap;
return ((_e116 * ((3f * _e118) - vec3(1f))) + vec3((_e124 * (1f - (4f * _e127)))));
}
fn main_1() {
var pixel_6: vec2<f32>;
var screen: vec2<f32>;
var down: f32;
var line_2: f32;
var weight: f32;
var upper: Spot;
var lower: Spot;
var blur_4: vec3<f32>;
var beam: vec4<f32>;
var scan: f32;
var swing: vec3<f32>;
var color_1: vec3<f32>;
let _e70 = thisPixel();
pixel_6 = _e70;
let _e73 = pixel_6;
let _e75 = uniforms.uTargetSize;
screen = (((2f * _e73) / _e75) - vec2(1f));
let _e81 = screen;
let _e84 = uniforms.uBend;
let _e86 = screen;
let _e89 = screen;
let _e96 = uniforms.uGrid;
down = ((((_e81.y * (1f + ((_e84.y * _e86.x) * _e89.x))) + 1f) * _e96.y) / 2f);
let _e102 = down;
let _e108 = uniforms.uGrid;
line_2 = clamp(floor((_e102 - 0.5f)), -1f, (_e108.y - 1f));
let _e114 = down;
let _e117 = line_2;
let _e119 = uniforms.uSlope;
let _e121 = seam(((_e114 - 0.5f) - _e117), _e119.y);
weight = _e121;
let _e123 = screen;
let _e125 = line_2;
let _e126 = aim(_e123.x, _e125);
upper = _e126;
let _e128 = screen;
let _e130 = line_2;
let _e133 = aim(_e128.x, (_e130 + 1f));
lower = _e133;
let _e135 = upper;
let _e137 = lower;
let _e139 = weight;
let _e149 = blurAt((floor((mix(_e135.cell, _e137.cell, vec2(_e139)) + vec2(0.5f))) + vec2(0.5f)));
blur_4 = _e149;
let _e151 = upper;
let _e152 = blur_4;
let _e153 = sweep(_e151, _e152);
let _e154 = lower;
let _e155 = blur_4;
let _e156 = sweep(_e154, _e155);
let _e157 = weight;
beam = mix(_e153, _e156, vec4(_e157));
let _e162 = down;
let _e163 = uniforms.uScanRate;
let _e165 = uniforms.uScanPhase;
scan = cos((6.2831855f * fract(((_e162 * _e163) + _e165))));
let _e171 = pixel_6;
let _e172 = maskAt(_e171);
let _e173 = uniforms.uScan;
let _e174 = scan;
let _e178 = uniforms.uLift;
swing = ((_e172 - vec3((_e173 * _e174))) + vec3(_e178));
let _e182 = beam;
let _e185 = swing;
let _e188 = beam;
color_1 = (_e182.xyz * (vec3(1f) + (_e185 * (vec3(1f) - (0.75f * _e188.xyz)))));
let _e198 = color_1;
let _e201 = beam;
let _e203 = clamp(_e198, vec3(0f), _e201.www);
let _e204 = beam;
fragColor = vec4<f32>(_e203.x, _e203.y, _e203.z, _e204.w);
return;
}
@fragment
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
let _e77 = fragColor;
return FragmentOutput(_e77);
}`,
  };
