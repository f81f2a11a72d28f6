// Made by "npm run shaders" from shift.frag.glsl. Do not edit. a0b574690d820414
import type { Program, Stages } from '../../gpu/program.js';

export interface ShiftUniforms {
  readonly sourceSize: readonly number[];
  readonly scaleX: readonly number[];
  readonly scaleY: readonly number[];
  readonly offsetX: readonly number[];
  readonly offsetY: readonly number[];
  readonly barPosition: number;
  readonly gain: readonly number[];
  readonly bar: number;
  readonly barRadius: number;
}

export const SHIFT: Program<ShiftUniforms, 'source'> = {
  name: 'Shift',
  uniforms: [
    {"name":"uSourceSize","key":"sourceSize","type":"vec2","count":1},
    {"name":"uScaleX","key":"scaleX","type":"vec3","count":1},
    {"name":"uScaleY","key":"scaleY","type":"vec3","count":1},
    {"name":"uOffsetX","key":"offsetX","type":"vec3","count":1},
    {"name":"uOffsetY","key":"offsetY","type":"vec3","count":1},
    {"name":"uBarPosition","key":"barPosition","type":"float","count":1},
    {"name":"uGain","key":"gain","type":"vec3","count":1},
    {"name":"uBar","key":"bar","type":"float","count":1},
    {"name":"uBarRadius","key":"barRadius","type":"float","count":1},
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
uniform vec2 uSourceSize;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform float uBarPosition;
attribute vec3 aCorner;
varying vec3 vSourceX;
varying vec3 vSourceY;
varying float vBelowBar;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void main() {
vSourceX = (aCorner.x * uScaleX + uOffsetX) * uSourceSize.x;
vSourceY = (aCorner.y * uScaleY + uOffsetY) * uSourceSize.y;
vBelowBar = aCorner.y - uBarPosition;
gl_Position = toClip(aCorner.xy * uTargetSize);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarRadius;
varying vec3 vSourceX;
varying vec3 vSourceY;
varying float vBelowBar;
uniform vec4 uSourceMap;
vec4 readSource(vec2 pixel) { return READ(uSource, uSourceMap, pixel); }
void main() {
vec3 x = clamp(vSourceX, 0.5, uSourceSize.x - 0.5);
vec3 y = clamp(vSourceY, 0.5, uSourceSize.y - 0.5);
vec4 red = readSource(vec2(x.r, y.r));
vec4 green = readSource(vec2(x.g, y.g));
vec4 blue = readSource(vec2(x.b, y.b));
float fromBar = abs(fract(vBelowBar + 0.5) - 0.5);
float bar = 1.0 - uBar * (1.0 - smoothstep(0.0, uBarRadius, fromBar));
float alpha = max(red.a, max(green.a, blue.a));
gl_FragColor = vec4(vec3(red.r, green.g, blue.b) * uGain * bar, alpha);
}`,
  },
};

export const SHIFT_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uSourceMap: vec4f,
uSourceSize: vec2f,
uScaleX: vec3f,
uScaleY: vec3f,
uOffsetX: vec3f,
uOffsetY: vec3f,
uBarPosition: f32,
uGain: vec3f,
uBar: f32,
uBarRadius: f32,
}
struct VertexOutput {
@location(0) vSourceX: vec3f,
@location(1) vSourceY: vec3f,
@location(2) vBelowBar: f32,
@builtin(position) gl_Position: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3f;
var<private> vSourceX: vec3f;
var<private> vSourceY: vec3f;
var<private> vBelowBar: f32;
var<private> gl_Position: vec4f;
fn toClip(pixel: vec2f) -> vec4f {
let _e38 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e38.x, _e38.y, 0f, 1f);
}
fn main_1() {
vSourceX = (((aCorner_1.x * global.uScaleX) + global.uOffsetX) * global.uSourceSize.x);
vSourceY = (((aCorner_1.y * global.uScaleY) + global.uOffsetY) * global.uSourceSize.y);
vBelowBar = (aCorner_1.y - global.uBarPosition);
gl_Position = toClip((aCorner_1.xy * global.uTargetSize));
return;
}
@vertex
fn main(@location(0) aCorner: vec3f) -> VertexOutput {
aCorner_1 = aCorner;
main_1();
return VertexOutput(vSourceX, vSourceY, vBelowBar, gl_Position);
}`,
    fragment: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uSourceMap: vec4f,
uSourceSize: vec2f,
uScaleX: vec3f,
uScaleY: vec3f,
uOffsetX: vec3f,
uOffsetY: vec3f,
uBarPosition: f32,
uGain: vec3f,
uBar: f32,
uBarRadius: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uSource: texture_2d<f32>;
@group(0) @binding(2)
var uSourceSampler: sampler;
var<private> vSourceX_1: vec3f;
var<private> vSourceY_1: vec3f;
var<private> vBelowBar_1: f32;
var<private> fragColor: vec4f;
fn readSource(pixel: vec2f) -> vec4f {
return textureSampleLevel(uSource, uSourceSampler, ((pixel * global.uSourceMap.xy) + global.uSourceMap.zw), 0f);
}
fn main_1() {
var x: vec3f;
var y: vec3f;
var red: vec4f;
var green: vec4f;
var blue: vec4f;
var fromBar: f32;
var bar: f32;
var alpha: f32;
x = clamp(vSourceX_1, vec3(0.5f), vec3((global.uSourceSize.x - 0.5f)));
y = clamp(vSourceY_1, vec3(0.5f), vec3((global.uSourceSize.y - 0.5f)));
red = readSource(vec2f(x.x, y.x));
green = readSource(vec2f(x.y, y.y));
blue = readSource(vec2f(x.z, y.z));
fromBar = abs((fract((vBelowBar_1 + 0.5f)) - 0.5f));
bar = (1f - (global.uBar * (1f - smoothstep(0f, global.uBarRadius, fromBar))));
alpha = max(red.w, max(green.w, blue.w));
let _e111 = ((vec3f(red.x, green.y, blue.z) * global.uGain) * bar);
fragColor = vec4f(_e111.x, _e111.y, _e111.z, alpha);
return;
}
@fragment
fn main(@location(0) vSourceX: vec3f, @location(1) vSourceY: vec3f, @location(2) vBelowBar: f32) -> FragmentOutput {
vSourceX_1 = vSourceX;
vSourceY_1 = vSourceY;
vBelowBar_1 = vBelowBar;
main_1();
return FragmentOutput(fragColor);
}`,
  };
