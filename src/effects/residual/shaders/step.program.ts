// Made by "npm run shaders" from step.frag.glsl. Do not edit. 1e7ff04bde046c5e
import type { Program, Stages } from '../../../gpu/program.js';

export interface StepUniforms {
  readonly heldSize: readonly number[];
  readonly move: readonly number[];
  readonly levels: number;
  readonly stampAlpha: number;
}

export const STEP: Program<StepUniforms, 'held' | 'stamps'> = {
  name: 'Step',
  uniforms: [
    {"name":"uHeldSize","key":"heldSize","type":"vec2","count":1},
    {"name":"uMove","key":"move","type":"vec2","count":1},
    {"name":"uLevels","key":"levels","type":"float","count":1},
    {"name":"uStampAlpha","key":"stampAlpha","type":"float","count":1},
  ],
  textures: [
    {"name":"uHeld","key":"held","map":"uHeldMap"},
    {"name":"uStamps","key":"stamps","map":"uStampsMap"},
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
uniform sampler2D uHeld;
uniform sampler2D uStamps;
uniform vec2 uHeldSize;
uniform vec2 uMove;
uniform float uLevels;
uniform float uStampAlpha;
uniform vec4 uHeldMap;
vec4 readHeld(vec2 pixel) { return READ(uHeld, uHeldMap, pixel); }
uniform vec4 uStampsMap;
vec4 readStamps(vec2 pixel) { return READ(uStamps, uStampsMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
void main() {
vec2 before = thisPixel() + uMove;
vec4 held = readHeld(before);
vec4 color = readStamps(thisPixel()) * uStampAlpha;
if (held.a > 0.0 && before == clamp(before, vec2(0.0), uHeldSize)) {
float faded = clamp(floor(held.a * 255.0 + 0.5) + uLevels, 0.0, 255.0) / 255.0;
color += vec4(held.rgb, 1.0) * faded * (1.0 - color.a);
}
gl_FragColor = vec4(color.rgb / max(color.a, 0.000001), color.a);
}`,
  },
};

export const STEP_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uHeldMap: vec4<f32>,
uStampsMap: vec4<f32>,
uHeldSize: vec2<f32>,
uMove: vec2<f32>,
uLevels: f32,
uStampAlpha: f32,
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
let _e22 = pixel_1;
let _e23 = uniforms.uClip;
let _e26 = uniforms.uClip;
let _e28 = ((_e22 * _e23.xy) + _e26.zw);
return vec4<f32>(_e28.x, _e28.y, 0f, 1f);
}
fn main_1() {
let _e20 = aCorner_1;
let _e22 = uniforms.uTargetSize;
vPixel = (_e20.xy * _e22);
let _e25 = vPixel;
let _e26 = toClip(_e25);
gl_Position = _e26;
return;
}
@vertex
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
aCorner_1 = aCorner;
main_1();
let _e25 = vPixel;
let _e27 = gl_Position;
return VertexOutput(_e25, _e27);
}`,
    fragment: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uHeldMap: vec4<f32>,
uStampsMap: vec4<f32>,
uHeldSize: vec2<f32>,
uMove: vec2<f32>,
uLevels: f32,
uStampAlpha: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4<f32>,
}
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
@group(0) @binding(1)
var uHeld: texture_2d<f32>;
@group(0) @binding(2)
var uHeldSampler: sampler;
@group(0) @binding(3)
var uStamps: texture_2d<f32>;
@group(0) @binding(4)
var uStampsSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;
fn readHeld(pixel: vec2<f32>) -> vec4<f32> {
var pixel_1: vec2<f32>;
pixel_1 = pixel;
let _e22 = pixel_1;
let _e23 = uniforms.uHeldMap;
let _e26 = uniforms.uHeldMap;
let _e30 = textureSampleLevel(uHeld, uHeldSampler, ((_e22 * _e23.xy) + _e26.zw), 0f);
return _e30;
}
fn readStamps(pixel_2: vec2<f32>) -> vec4<f32> {
var pixel_3: vec2<f32>;
pixel_3 = pixel_2;
let _e24 = pixel_3;
let _e25 = uniforms.uStampsMap;
let _e28 = uniforms.uStampsMap;
let _e32 = textureSampleLevel(uStamps, uStampsSampler, ((_e24 * _e25.xy) + _e28.zw), 0f);
return _e32;
}
fn toClip(pixel_4: vec2<f32>) -> vec4<f32> {
var pixel_5: vec2<f32>;
pixel_5 = pixel_4;
let _e26 = pixel_5;
let _e27 = uniforms.uClip;
let _e30 = uniforms.uClip;
let _e32 = ((_e26 * _e27.xy) + _e30.zw);
return vec4<f32>(_e32.x, _e32.y, 0f, 1f);
}
fn thisPixel() -> vec2<f32> {
let _e24 = vPixel_1;
return (floor(_e24) + vec2(0.5f));
}
fn main_1() {
var before: vec2<f32>;
var held: vec4<f32>;
var color: vec4<f32>;
var faded: f32;
let _e24 = thisPixel();
let _e25 = uniforms.uMove;
before = (_e24 + _e25);
let _e28 = before;
let _e29 = readHeld(_e28);
held = _e29;
let _e31 = thisPixel();
let _e32 = readStamps(_e31);
let _e33 = uniforms.uStampAlpha;
color = (_e32 * _e33);
let _e36 = held;
let _e40 = before;
let _e41 = before;
let _e44 = uniforms.uHeldSize;
if ((_e36.w > 0f) && all((_e40 == clamp(_e41, vec2(0f), _e44)))) {
{
let _e49 = held;
let _e56 = uniforms.uLevels;
faded = (clamp((floor(((_e49.w * 255f) + 0.5f)) + _e56), 0f, 255f) / 255f);
let _e64 = color;
let _e65 = held;
let _e66 = _e65.xyz;
let _e72 = faded;
let _e75 = color;
color = (_e64 + ((vec4<f32>(_e66.x, _e66.y, _e66.z, 1f) * _e72) * (1f - _e75.w)));
}
}
let _e80 = color;
let _e82 = color;
let _e87 = (_e80.xyz / vec3(max(_e82.w, 0.000001f)));
let _e88 = color;
fragColor = vec4<f32>(_e87.x, _e87.y, _e87.z, _e88.w);
return;
}
@fragment
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
let _e33 = fragColor;
return FragmentOutput(_e33);
}`,
  };
