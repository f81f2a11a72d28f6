// Made by "npm run shaders" from encode.frag.glsl. Do not edit. 9eb10ef243604af7
import type { Program, Stages } from '../../../gpu/program.js';

export interface EncodeUniforms {
  readonly carrierPhase: number;
  readonly noiseKeys: readonly number[];
  readonly wobblePhases: readonly number[];
  readonly wobble: number;
  readonly headShift: number;
  readonly tracking: number;
  readonly trackingPlace: number;
  readonly dropoutChance: number;
  readonly hueJitter: number;
  readonly lumaSnow: number;
  readonly chromaSnow: number;
  readonly sharesColor: number;
}

export const ENCODE: Program<EncodeUniforms, 'picture'> = {
  name: 'Encode',
  uniforms: [
    {"name":"uCarrierPhase","key":"carrierPhase","type":"float","count":1},
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
    {"name":"uWobblePhases","key":"wobblePhases","type":"vec2","count":1},
    {"name":"uWobble","key":"wobble","type":"float","count":1},
    {"name":"uHeadShift","key":"headShift","type":"float","count":1},
    {"name":"uTracking","key":"tracking","type":"float","count":1},
    {"name":"uTrackingPlace","key":"trackingPlace","type":"float","count":1},
    {"name":"uDropoutChance","key":"dropoutChance","type":"float","count":1},
    {"name":"uHueJitter","key":"hueJitter","type":"float","count":1},
    {"name":"uLumaSnow","key":"lumaSnow","type":"float","count":1},
    {"name":"uChromaSnow","key":"chromaSnow","type":"float","count":1},
    {"name":"uSharesColor","key":"sharesColor","type":"float","count":1},
  ],
  textures: [
    {"name":"uPicture","key":"picture","map":"uPictureMap"},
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
uniform float uCarrierPhase;
uniform vec2 uNoiseKeys;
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
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 carrierAt(vec2 cell) {
float quarters = mod(cell.x + cell.y + uCarrierPhase, 4.0);
return vec2(abs(quarters - 2.0) - 1.0, 1.0 - abs(quarters - 1.0));
}
float scramble(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
float rowKeyOf(float row) {
return scramble(scramble(row + uNoiseKeys.x) + uNoiseKeys.y);
}
const float TURN = 6.2831853;
const float FIELD_LINES = 240.0;
vec4 pictureAt(vec2 pixel) {
return readPicture(clamp(pixel, vec2(0.5), uTargetSize - 0.5));
}
float dice(float line, float stream) {
return scramble(scramble(rowKeyOf(line) + stream) + line) / 4096.0;
}
float shiftOf(float place, float shake, float band) {
float head = max((place - 0.968) / 0.032, 0.0);
vec2 waves = sin(TURN * fract(vec2(1.3, 4.7) * place + vec2(1.0, -1.0) * uWobblePhases));
return uWobble * (dot(waves, vec2(0.55, 0.25)) + 0.2 * shake)
+ uHeadShift * min(8.0 * head, 1.0) * (1.1 - 0.7 * head + 0.2 * shake)
+ 22.0 * band * band * (0.5 + 0.5 * shake);
}
vec2 chromaAt(vec2 pixel) {
vec3 sum = vec3(0.0);
for (int x = -2; x <= 2; x++) {
float weight = x == -2 || x == 2 ? 0.125 : 0.25;
sum += weight * pictureAt(pixel + vec2(float(x), -0.5 * uSharesColor)).rgb;
}
return vec2(dot(sum, vec3(0.5959, -0.2746, -0.3213)), dot(sum, vec3(0.2115, -0.5227, 0.3112)));
}
float dashAt(float column, float line, float band) {
if (dice(line, 3.0) + 1.0 / 4096.0 >= uDropoutChance + 0.9 * band) return 0.0;
float size = dice(line, 5.0);
float along = (column - uTargetSize.x * dice(line, 4.0) + 20.3) / (10.0 + 130.0 * size * size);
return along > 0.0 ? max(1.0 - along, 0.0) : 0.0;
}
void main() {
vec2 cell = floor(thisPixel());
float place = (cell.y + 0.5) / uTargetSize.y;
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
}`,
  },
};

export const ENCODE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uCarrierPhase: f32,
uNoiseKeys: vec2f,
uWobblePhases: vec2f,
uWobble: f32,
uHeadShift: f32,
uTracking: f32,
uTrackingPlace: f32,
uDropoutChance: f32,
uHueJitter: f32,
uLumaSnow: f32,
uChromaSnow: f32,
uSharesColor: f32,
}
struct VertexOutput {
@location(0) vPixel: vec2f,
@builtin(position) gl_Position: vec4f,
}
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
var<private> aCorner_1: vec3f;
var<private> vPixel: vec2f;
var<private> gl_Position: vec4f;
fn toClip(pixel: vec2f) -> vec4f {
var pixel_1: vec2f;
pixel_1 = pixel;
let _e42 = ((pixel_1 * uniforms.uClip.xy) + uniforms.uClip.zw);
return vec4f(_e42.x, _e42.y, 0f, 1f);
}
fn main_1() {
vPixel = (aCorner_1.xy * uniforms.uTargetSize);
gl_Position = toClip(vPixel);
}
@vertex
fn main(@location(0) aCorner: vec3f) -> VertexOutput {
aCorner_1 = aCorner;
main_1();
return VertexOutput(vPixel, gl_Position);
}`,
    fragment: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uCarrierPhase: f32,
uNoiseKeys: vec2f,
uWobblePhases: vec2f,
uWobble: f32,
uHeadShift: f32,
uTracking: f32,
uTrackingPlace: f32,
uDropoutChance: f32,
uHueJitter: f32,
uLumaSnow: f32,
uChromaSnow: f32,
uSharesColor: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
const TURN: f32 = 6.2831855f;
const FIELD_LINES: f32 = 240f;
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
@group(0) @binding(1)
var uPicture: texture_2d<f32>;
@group(0) @binding(2)
var uPictureSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readPicture(pixel: vec2f) -> vec4f {
var pixel_1: vec2f;
pixel_1 = pixel;
return textureSampleLevel(uPicture, uPictureSampler, ((pixel_1 * uniforms.uPictureMap.xy) + uniforms.uPictureMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn carrierAt(cell: vec2f) -> vec2f {
var cell_1: vec2f;
var quarters: f32;
cell_1 = cell;
let _e44 = ((cell_1.x + cell_1.y) + uniforms.uCarrierPhase);
quarters = (_e44 - (floor((_e44 / 4f)) * 4f));
return vec2f((abs((quarters - 2f)) - 1f), (1f - abs((quarters - 1f))));
}
fn scramble(value: f32) -> f32 {
var value_1: f32;
var low: f32;
value_1 = value;
low = (fract((value_1 / 4096f)) * 4096f);
return (fract(((floor(((low * low) / 64f)) + (low * 1237f)) / 4096f)) * 4096f);
}
fn rowKeyOf(row: f32) -> f32 {
var row_1: f32;
row_1 = row;
return scramble((scramble((row_1 + uniforms.uNoiseKeys.x)) + uniforms.uNoiseKeys.y));
}
fn pictureAt(pixel_2: vec2f) -> vec4f {
var pixel_3: vec2f;
pixel_3 = pixel_2;
return readPicture(clamp(pixel_3, vec2(0.5f), (uniforms.uTargetSize - vec2(0.5f))));
}
fn dice(line: f32, stream: f32) -> f32 {
var line_1: f32;
var stream_1: f32;
line_1 = line;
stream_1 = stream;
return (scramble((scramble((rowKeyOf(line_1) + stream_1)) + line_1)) / 4096f);
}
fn shiftOf(place: f32, shake: f32, band: f32) -> f32 {
var place_1: f32;
var shake_1: f32;
var band_1: f32;
var head: f32;
var waves: vec2f;
place_1 = place;
shake_1 = shake;
band_1 = band;
head = max(((place_1 - 0.968f) / 0.032f), 0f);
waves = sin((TURN * fract(((vec2f(1.3f, 4.7f) * place_1) + (vec2f(1f, -1f) * uniforms.uWobblePhases)))));
return (((uniforms.uWobble * (dot(waves, vec2f(0.55f, 0.25f)) + (0.2f * shake_1))) + ((uniforms.uHeadShift * min((8f * head), 1f)) * ((1.1f - (0.7f * head)) + (0.2f * shake_1)))) + (((22f * band_1) * band_1) * (0.5f + (0.5f * shake_1))));
}
fn chromaAt(pixel_4: vec2f) -> vec2f {
var pixel_5: vec2f;
var sum: vec3f = vec3(0f);
var x: i32 = -2i;
var local: f32;
var weight: f32;
pixel_5 = pixel_4;
loop {
if !((x <= 2i)) {
break;
}
{
if ((x == -2i) || (x == 2i)) {
local = 0.125f;
} else {
local = 0.25f;
}
weight = local;
sum = (sum + (weight * pictureAt((pixel_5 + vec2f(f32(x), (-0.5f * uniforms.uSharesColor)))).xyz));
}
continuing {
x = (x + 1i);
}
}
return vec2f(dot(sum, vec3f(0.5959f, -0.2746f, -0.3213f)), dot(sum, vec3f(0.2115f, -0.5227f, 0.3112f)));
}
fn dashAt(column: f32, line_2: f32, band_2: f32) -> f32 {
var column_1: f32;
var line_3: f32;
var band_3: f32;
var size: f32;
var along: f32;
var local_1: f32;
column_1 = column;
line_3 = line_2;
band_3 = band_2;
if ((dice(line_3, 3f) + 0.00024414063f) >= (uniforms.uDropoutChance + (0.9f * band_3))) {
return 0f;
}
size = dice(line_3, 5f);
along = (((column_1 - (uniforms.uTargetSize.x * dice(line_3, 4f))) + 20.3f) / (10f + ((130f * size) * size)));
if (along > 0f) {
local_1 = max((1f - along), 0f);
} else {
local_1 = 0f;
}
return local_1;
}
fn main_1() {
var cell_2: vec2f;
var place_2: f32;
var line_4: f32;
var band_4: f32;
var pixel_6: vec2f;
var color: vec4f;
var rowKey: f32;
var snow: f32;
var luma: f32;
var hue: f32;
var carrier: vec2f;
var chroma: f32;
cell_2 = floor(thisPixel());
place_2 = ((cell_2.y + 0.5f) / uniforms.uTargetSize.y);
line_4 = floor(((((cell_2.y + 0.25f) * FIELD_LINES) / uniforms.uTargetSize.y) + 0.001f));
band_4 = (uniforms.uTracking * max((1f - (abs((place_2 - uniforms.uTrackingPlace)) / 0.07f)), 0f));
pixel_6 = ((cell_2 + vec2(0.5f)) - vec2f(shiftOf(place_2, ((rowKeyOf(line_4) / 2048f) - 1f), band_4), 0f));
color = pictureAt(pixel_6);
rowKey = scramble((scramble((cell_2.y + uniforms.uNoiseKeys.y)) + uniforms.uNoiseKeys.x));
snow = scramble(((scramble((cell_2.x + rowKey)) + cell_2.y) + uniforms.uNoiseKeys.x));
luma = (dot(color.xyz, vec3f(0.299f, 0.587f, 0.114f)) + (uniforms.uLumaSnow * ((snow / 4096f) - 0.5f)));
luma = mix(luma, 1f, dashAt(cell_2.x, line_4, band_4));
hue = ((TURN * (uniforms.uHueJitter + (0.15f * band_4))) * (dice(line_4, 2f) - 0.5f));
carrier = carrierAt(cell_2);
carrier = ((carrier * cos(hue)) + (vec2f(-(carrier.y), carrier.x) * sin(hue)));
chroma = (dot(chromaAt(pixel_6), carrier) * (1f - (band_4 * dice(line_4, 1f))));
chroma = (127.5f * ((chroma + (uniforms.uChromaSnow * ((scramble(snow) / 4096f) - 0.5f))) + 1f));
fragColor = vec4f(luma, (floor(chroma) / 255f), fract(chroma), color.w);
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
