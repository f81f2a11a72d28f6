// Made by "npm run shaders" from light.frag.glsl. Do not edit. 6e07a53c6ce2f6a1
import type { Program, Stages } from '../../../gpu/program.js';

export interface LightUniforms {
  readonly noiseKeys: readonly number[];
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
  readonly haloSize: readonly number[];
  readonly glow: number;
  readonly noise: number;
}

export const LIGHT: Program<LightUniforms, 'source' | 'halo'> = {
  name: 'Light',
  uniforms: [
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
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
    {"name":"uHaloSize","key":"haloSize","type":"vec2","count":1},
    {"name":"uGlow","key":"glow","type":"float","count":1},
    {"name":"uNoise","key":"noise","type":"float","count":1},
  ],
  textures: [
    {"name":"uSource","key":"source","map":"uSourceMap"},
    {"name":"uHalo","key":"halo","map":"uHaloMap"},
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
uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;
uniform float uNoise;
uniform vec4 uSourceMap;
vec4 readSource(vec2 pixel) { return READ(uSource, uSourceMap, pixel); }
uniform vec4 uHaloMap;
vec4 readHalo(vec2 pixel) { return READ(uHalo, uHaloMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float scramble(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
float rowKeyOf(float row) {
return scramble(scramble(row + uNoiseKeys.x) + uNoiseKeys.y);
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
void main() {
vec2 cell = floor(thisPixel());
vec4 signal = signalAt(cell);
vec3 halo = readHalo(clamp((cell + 0.5) * uHaloSize / uGrid, vec2(0.5), uHaloSize - 0.5)).rgb;
vec3 color = signal.rgb + uGlow * halo * max(min(halo, signal.aaa) - signal.rgb, 0.0);
float grain = scramble(scramble(cell.x + rowKeyOf(cell.y)) + cell.y + uNoiseKeys.y);
gl_FragColor = vec4(color + uNoise * signal.a * (grain / 4096.0 - 0.5), signal.a);
}`,
  },
};

export const LIGHT_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uSourceMap: vec4f,
uHaloMap: vec4f,
uNoiseKeys: vec2f,
uSourceSize: vec2f,
uGrid: vec2f,
uScaleX: vec3f,
uScaleY: vec3f,
uOffsetX: vec3f,
uOffsetY: vec3f,
uGain: vec3f,
uBar: f32,
uBarPlace: f32,
uBarReach: f32,
uHaloSize: vec2f,
uGlow: f32,
uNoise: f32,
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
let _e48 = ((pixel_1 * uniforms.uClip.xy) + uniforms.uClip.zw);
return vec4f(_e48.x, _e48.y, 0f, 1f);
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
uSourceMap: vec4f,
uHaloMap: vec4f,
uNoiseKeys: vec2f,
uSourceSize: vec2f,
uGrid: vec2f,
uScaleX: vec3f,
uScaleY: vec3f,
uOffsetX: vec3f,
uOffsetY: vec3f,
uGain: vec3f,
uBar: f32,
uBarPlace: f32,
uBarReach: f32,
uHaloSize: vec2f,
uGlow: f32,
uNoise: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
@group(0) @binding(1)
var uSource: texture_2d<f32>;
@group(0) @binding(2)
var uSourceSampler: sampler;
@group(0) @binding(3)
var uHalo: texture_2d<f32>;
@group(0) @binding(4)
var uHaloSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readSource(pixel: vec2f) -> vec4f {
var pixel_1: vec2f;
pixel_1 = pixel;
return textureSampleLevel(uSource, uSourceSampler, ((pixel_1 * uniforms.uSourceMap.xy) + uniforms.uSourceMap.zw), 0f);
}
fn readHalo(pixel_2: vec2f) -> vec4f {
var pixel_3: vec2f;
pixel_3 = pixel_2;
return textureSampleLevel(uHalo, uHaloSampler, ((pixel_3 * uniforms.uHaloMap.xy) + uniforms.uHaloMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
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
fn sourceAt(place: vec2f) -> vec4f {
var place_1: vec2f;
place_1 = place;
return readSource(clamp((place_1 * uniforms.uSourceSize), vec2(0.5f), (uniforms.uSourceSize - vec2(0.5f))));
}
fn signalAt(cell: vec2f) -> vec4f {
var cell_1: vec2f;
var place_2: vec2f;
var x: vec3f;
var y: vec3f;
var red: vec4f;
var green: vec4f;
var blue: vec4f;
var fromBar: f32;
var bar: f32;
cell_1 = cell;
place_2 = ((cell_1 + vec2(0.5f)) / uniforms.uGrid);
x = ((place_2.x * uniforms.uScaleX) + uniforms.uOffsetX);
y = ((place_2.y * uniforms.uScaleY) + uniforms.uOffsetY);
red = sourceAt(vec2f(x.x, y.x));
green = sourceAt(vec2f(x.y, y.y));
blue = sourceAt(vec2f(x.z, y.z));
fromBar = abs((fract(((place_2.y - uniforms.uBarPlace) + 0.5f)) - 0.5f));
bar = (1f - (uniforms.uBar * (1f - smoothstep(0f, uniforms.uBarReach, fromBar))));
let _e120 = ((vec3f(red.x, green.y, blue.z) * uniforms.uGain) * bar);
return vec4f(_e120.x, _e120.y, _e120.z, max(red.w, max(green.w, blue.w)));
}
fn main_1() {
var cell_2: vec2f;
var signal: vec4f;
var halo: vec3f;
var color: vec3f;
var grain: f32;
cell_2 = floor(thisPixel());
signal = signalAt(cell_2);
halo = readHalo(clamp((((cell_2 + vec2(0.5f)) * uniforms.uHaloSize) / uniforms.uGrid), vec2(0.5f), (uniforms.uHaloSize - vec2(0.5f)))).xyz;
color = (signal.xyz + ((uniforms.uGlow * halo) * max((min(halo, signal.www) - signal.xyz), vec3(0f))));
grain = scramble(((scramble((cell_2.x + rowKeyOf(cell_2.y))) + cell_2.y) + uniforms.uNoiseKeys.y));
let _e113 = (color + vec3(((uniforms.uNoise * signal.w) * ((grain / 4096f) - 0.5f))));
fragColor = vec4f(_e113.x, _e113.y, _e113.z, signal.w);
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
