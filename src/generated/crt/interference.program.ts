// Made by "npm run shaders" from interference.frag.glsl. Do not edit. 833d2d7847351b44
import type { Program, Stages } from '../../gpu/program.js';

export interface InterferenceUniforms {
  readonly noiseKeys: readonly number[];
  readonly tears: readonly number[];
  readonly jitter: number;
  readonly noise: number;
}

export const INTERFERENCE: Program<InterferenceUniforms, 'signal'> = {
  name: 'Interference',
  uniforms: [
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
    {"name":"uTears","key":"tears","type":"vec4","count":4},
    {"name":"uJitter","key":"jitter","type":"float","count":1},
    {"name":"uNoise","key":"noise","type":"float","count":1},
  ],
  textures: [
    {"name":"uSignal","key":"signal","map":"uSignalMap"},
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
uniform vec2 uNoiseKeys;
uniform sampler2D uSignal;
uniform vec4 uTears[4];
uniform float uJitter;
uniform float uNoise;
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel) { return READ(uSignal, uSignalMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float hash12(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
float rowKeyOf(float row) {
return hash12(hash12(row + uNoiseKeys.x) + uNoiseKeys.y);
}
float tearShift(vec4 tear, float row) {
float rowInBand = row - tear.x;
return rowInBand >= 0.0 && rowInBand < tear.y ? tear.z + rowInBand * tear.w : 0.0;
}
void main() {
vec2 texel = floor(thisPixel());
float rowKey = rowKeyOf(texel.y);
float shift = uJitter * (rowKey / 2048.0 - 1.0)
+ tearShift(uTears[0], texel.y) + tearShift(uTears[1], texel.y)
+ tearShift(uTears[2], texel.y) + tearShift(uTears[3], texel.y);
vec4 signal = readSignal(vec2(clamp(texel.x - shift, 0.0, uTargetSize.x - 1.0), texel.y) + 0.5);
float grain = hash12(hash12(texel.x + rowKey) + texel.y + uNoiseKeys.y);
gl_FragColor = vec4(signal.rgb + uNoise * signal.a * (grain / 4096.0 - 0.5), signal.a);
}`,
  },
};

export const INTERFERENCE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uSignalMap: vec4f,
uNoiseKeys: vec2f,
uTears: array<vec4f, 4>,
uJitter: f32,
uNoise: f32,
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
let _e26 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e26.x, _e26.y, 0f, 1f);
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
uSignalMap: vec4f,
uNoiseKeys: vec2f,
uTears: array<vec4f, 4>,
uJitter: f32,
uNoise: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uSignal: texture_2d<f32>;
@group(0) @binding(2)
var uSignalSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readSignal(pixel: vec2f) -> vec4f {
return textureSampleLevel(uSignal, uSignalSampler, ((pixel * global.uSignalMap.xy) + global.uSignalMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn hash12_(value: f32) -> f32 {
var low: f32;
low = (fract((value / 4096f)) * 4096f);
return (fract(((floor(((low * low) / 64f)) + (low * 1237f)) / 4096f)) * 4096f);
}
fn rowKeyOf(row: f32) -> f32 {
return hash12_((hash12_((row + global.uNoiseKeys.x)) + global.uNoiseKeys.y));
}
fn tearShift(tear: vec4f, row_2: f32) -> f32 {
var rowInBand: f32;
var local: f32;
rowInBand = (row_2 - tear.x);
if ((rowInBand >= 0f) && (rowInBand < tear.y)) {
local = (tear.z + (rowInBand * tear.w));
} else {
local = 0f;
}
return local;
}
fn main_1() {
var texel: vec2f;
var rowKey: f32;
var shift: f32;
var signal: vec4f;
var grain: f32;
texel = floor(thisPixel());
rowKey = rowKeyOf(texel.y);
shift = (((((global.uJitter * ((rowKey / 2048f) - 1f)) + tearShift(global.uTears[0], texel.y)) + tearShift(global.uTears[1], texel.y)) + tearShift(global.uTears[2], texel.y)) + tearShift(global.uTears[3], texel.y));
signal = readSignal((vec2f(clamp((texel.x - shift), 0f, (global.uTargetSize.x - 1f)), texel.y) + vec2(0.5f)));
grain = hash12_(((hash12_((texel.x + rowKey)) + texel.y) + global.uNoiseKeys.y));
let _e107 = (signal.xyz + vec3(((global.uNoise * signal.w) * ((grain / 4096f) - 0.5f))));
fragColor = vec4f(_e107.x, _e107.y, _e107.z, signal.w);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
