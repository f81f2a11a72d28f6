// Made by "npm run shaders" from encode.frag.glsl. Do not edit. 77e900e14f20f943
import type { Program, Stages } from '../../gpu/program.js';

export interface EncodeUniforms {
  readonly carrierPhase: number;
  readonly noiseKeys: readonly number[];
  readonly wobblePhases: readonly number[];
  readonly wobble: number;
  readonly headShift: number;
  readonly headNoise: number;
  readonly tracking: number;
  readonly trackingPosition: number;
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
    {"name":"uHeadNoise","key":"headNoise","type":"float","count":1},
    {"name":"uTracking","key":"tracking","type":"float","count":1},
    {"name":"uTrackingPosition","key":"trackingPosition","type":"float","count":1},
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
uniform float uHeadNoise;
uniform float uTracking;
uniform float uTrackingPosition;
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
vec2 carrierAt(vec2 texel) {
float quarters = mod(texel.x + texel.y + uCarrierPhase, 4.0);
return vec2(abs(quarters - 2.0) - 1.0, 1.0 - abs(quarters - 1.0));
}
float hash12(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
float rowKeyOf(float row) {
return hash12(hash12(row + uNoiseKeys.x) + uNoiseKeys.y);
}
const float TURN = 6.2831853;
const float FIELD_LINES = 240.0;
vec4 shiftedAt(float column, float y, float shift) {
float x = clamp(column, 0.0, uTargetSize.x - 1.0) - shift;
vec4 color = readPicture(clamp(vec2(x + 0.5, y), vec2(0.5), uTargetSize - 0.5));
return vec4(color.rgb * clamp(min(x + 5.0, uTargetSize.x + 4.0 - x), 0.0, 1.0), color.a);
}
float lineRandom(float line, float stream) {
return hash12(hash12(rowKeyOf(line) + stream) + line) / 4096.0;
}
float lineShift(float v, float shake, float head, float band) {
vec2 waves = sin(TURN * fract(vec2(1.3, 4.7) * v + vec2(1.0, -1.0) * uWobblePhases));
return uWobble * (dot(waves, vec2(0.55, 0.25)) + 0.2 * shake)
+ uHeadShift * head * (1.0 + 0.15 * shake)
+ 22.0 * band * band * (0.5 + 0.5 * shake);
}
vec2 chromaAt(vec2 texel, float shift) {
vec3 sum = vec3(0.0);
for (int x = -2; x <= 2; x++) {
float weight = x == -2 || x == 2 ? 0.125 : 0.25;
sum += weight * shiftedAt(texel.x + float(x), texel.y + 0.5 - 0.5 * uSharesColor, shift).rgb;
}
return vec2(dot(sum, vec3(0.5959, -0.2746, -0.3213)), dot(sum, vec3(0.2115, -0.5227, 0.3112)));
}
float addDropout(float luma, float column, float line, float damage) {
float chance = uDropoutChance + 0.9 * damage;
float size = lineRandom(line, 5.0);
float start = floor(uTargetSize.x * lineRandom(line, 4.0)) - 20.0;
float along = (column - start) / floor(10.0 + (66.0 + 400.0 * damage) * size);
if (lineRandom(line, 3.0) + 1.0 / 4096.0 >= chance || along < 0.0 || along >= 1.0) return luma;
float speck = hash12(hash12(floor((column - start + 0.5) / 3.0) + rowKeyOf(line)));
return mix(luma, step(1536.0, speck), 1.0 - along * along);
}
void main() {
vec2 texel = floor(thisPixel());
float v = (texel.y + 0.5) / uTargetSize.y;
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
uHeadNoise: f32,
uTracking: f32,
uTrackingPosition: f32,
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
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3f;
var<private> vPixel: vec2f;
var<private> gl_Position: vec4f;
fn toClip(pixel: vec2f) -> vec4f {
let _e44 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e44.x, _e44.y, 0f, 1f);
}
fn main_1() {
vPixel = (aCorner_1.xy * global.uTargetSize);
gl_Position = toClip(vPixel);
return;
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
uHeadNoise: f32,
uTracking: f32,
uTrackingPosition: f32,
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
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uPicture: texture_2d<f32>;
@group(0) @binding(2)
var uPictureSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readPicture(pixel: vec2f) -> vec4f {
return textureSampleLevel(uPicture, uPictureSampler, ((pixel * global.uPictureMap.xy) + global.uPictureMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn carrierAt(texel: vec2f) -> vec2f {
var quarters: f32;
let _e46 = ((texel.x + texel.y) + global.uCarrierPhase);
quarters = (_e46 - (floor((_e46 / 4f)) * 4f));
return vec2f((abs((quarters - 2f)) - 1f), (1f - abs((quarters - 1f))));
}
fn hash12_(value: f32) -> f32 {
var low: f32;
low = (fract((value / 4096f)) * 4096f);
return (fract(((floor(((low * low) / 64f)) + (low * 1237f)) / 4096f)) * 4096f);
}
fn rowKeyOf(row: f32) -> f32 {
return hash12_((hash12_((row + global.uNoiseKeys.x)) + global.uNoiseKeys.y));
}
fn shiftedAt(column: f32, y: f32, shift: f32) -> vec4f {
var x: f32;
var color: vec4f;
x = (clamp(column, 0f, (global.uTargetSize.x - 1f)) - shift);
color = readPicture(clamp(vec2f((x + 0.5f), y), vec2(0.5f), (global.uTargetSize - vec2(0.5f))));
let _e85 = (color.xyz * clamp(min((x + 5f), ((global.uTargetSize.x + 4f) - x)), 0f, 1f));
return vec4f(_e85.x, _e85.y, _e85.z, color.w);
}
fn lineRandom(line: f32, stream: f32) -> f32 {
return (hash12_((hash12_((rowKeyOf(line) + stream)) + line)) / 4096f);
}
fn lineShift(v: f32, shake: f32, head: f32, band: f32) -> f32 {
var waves: vec2f;
waves = sin((TURN * fract(((vec2f(1.3f, 4.7f) * v) + (vec2f(1f, -1f) * global.uWobblePhases)))));
return (((global.uWobble * (dot(waves, vec2f(0.55f, 0.25f)) + (0.2f * shake))) + ((global.uHeadShift * head) * (1f + (0.15f * shake)))) + (((22f * band) * band) * (0.5f + (0.5f * shake))));
}
fn chromaAt(texel_2: vec2f, shift_2: f32) -> vec2f {
var sum: vec3f = vec3(0f);
var x_1: i32 = -2i;
var local: f32;
var weight: f32;
loop {
if !((x_1 <= 2i)) {
break;
}
{
if ((x_1 == -2i) || (x_1 == 2i)) {
local = 0.125f;
} else {
local = 0.25f;
}
weight = local;
sum = (sum + (weight * shiftedAt((texel_2.x + f32(x_1)), ((texel_2.y + 0.5f) - (0.5f * global.uSharesColor)), shift_2).xyz));
}
continuing {
x_1 = (x_1 + 1i);
}
}
return vec2f(dot(sum, vec3f(0.5959f, -0.2746f, -0.3213f)), dot(sum, vec3f(0.2115f, -0.5227f, 0.3112f)));
}
fn addDropout(luma: f32, column_2: f32, line_2: f32, damage: f32) -> f32 {
var chance: f32;
var size: f32;
var start: f32;
var along: f32;
var speck: f32;
chance = (global.uDropoutChance + (0.9f * damage));
size = lineRandom(line_2, 5f);
start = (floor((global.uTargetSize.x * lineRandom(line_2, 4f))) - 20f);
along = ((column_2 - start) / floor((10f + ((66f + (400f * damage)) * size))));
if ((((lineRandom(line_2, 3f) + 0.00024414063f) >= chance) || (along < 0f)) || (along >= 1f)) {
return luma;
}
speck = hash12_(hash12_((floor((((column_2 - start) + 0.5f) / 3f)) + rowKeyOf(line_2))));
return mix(luma, step(1536f, speck), (1f - (along * along)));
}
fn main_1() {
var texel_4: vec2f;
var v_2: f32;
var line_4: f32;
var head_2: f32;
var band_2: f32;
var damage_2: f32;
var shift_4: f32;
var color_1: vec4f;
var rowKey: f32;
var snow: f32;
var luma_2: f32;
var hue: f32;
var carrier: vec2f;
var chroma: f32;
texel_4 = floor(thisPixel());
v_2 = ((texel_4.y + 0.5f) / global.uTargetSize.y);
line_4 = floor(((((texel_4.y + 0.25f) * FIELD_LINES) / global.uTargetSize.y) + 0.001f));
head_2 = clamp(((line_4 - 230f) / 7f), 0f, 1f);
band_2 = (global.uTracking * max((1f - (abs((v_2 - global.uTrackingPosition)) / 0.07f)), 0f));
damage_2 = min((band_2 + (global.uHeadNoise * head_2)), 1f);
shift_4 = lineShift(v_2, ((rowKeyOf(line_4) / 2048f) - 1f), head_2, band_2);
color_1 = shiftedAt(texel_4.x, (texel_4.y + 0.5f), shift_4);
rowKey = hash12_((hash12_((texel_4.y + global.uNoiseKeys.y)) + global.uNoiseKeys.x));
snow = hash12_(((hash12_((texel_4.x + rowKey)) + texel_4.y) + global.uNoiseKeys.x));
luma_2 = dot(color_1.xyz, vec3f(0.299f, 0.587f, 0.114f));
luma_2 = (luma_2 + ((global.uLumaSnow + ((0.7f * damage_2) * damage_2)) * ((snow / 4096f) - 0.5f)));
luma_2 = addDropout(clamp(luma_2, 0f, 1f), texel_4.x, line_4, damage_2);
hue = ((TURN * (global.uHueJitter + (0.3f * damage_2))) * (lineRandom(line_4, 2f) - 0.5f));
carrier = carrierAt(texel_4);
carrier = ((carrier * cos(hue)) + (vec2f(-(carrier.y), carrier.x) * sin(hue)));
chroma = (dot(chromaAt(texel_4, shift_4), carrier) * (1f - (damage_2 * lineRandom(line_4, 1f))));
chroma = (chroma + ((global.uChromaSnow + ((0.45f * damage_2) * damage_2)) * ((hash12_(snow) / 4096f) - 0.5f)));
chroma = (127.5f * (chroma + 1f));
fragColor = vec4f(luma_2, (floor(chroma) / 255f), fract(chroma), color_1.w);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
