// Made by "npm run shaders" from bloom.frag.glsl. Do not edit. 922b61cccad4e652
import type { Program, Stages } from '../../gpu/program.js';

export interface BloomUniforms {
  readonly levelSize: readonly number[];
  readonly weights: readonly number[];
  readonly box: readonly number[];
  readonly edge: number;
}

export const BLOOM: Program<BloomUniforms, 'near' | 'middle' | 'far'> = {
  name: 'Bloom',
  uniforms: [
    {"name":"uLevelSize","key":"levelSize","type":"vec2","count":1},
    {"name":"uWeights","key":"weights","type":"vec3","count":1},
    {"name":"uBox","key":"box","type":"vec4","count":1},
    {"name":"uEdge","key":"edge","type":"float","count":1},
  ],
  textures: [
    {"name":"uNear","key":"near","map":"uNearMap"},
    {"name":"uMiddle","key":"middle","map":"uMiddleMap"},
    {"name":"uFar","key":"far","map":"uFarMap"},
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
uniform sampler2D uNear;
uniform sampler2D uMiddle;
uniform sampler2D uFar;
uniform vec2 uLevelSize;
uniform vec3 uWeights;
uniform vec4 uBox;
uniform float uEdge;
uniform vec4 uNearMap;
vec4 readNear(vec2 pixel) { return READ(uNear, uNearMap, pixel); }
uniform vec4 uMiddleMap;
vec4 readMiddle(vec2 pixel) { return READ(uMiddle, uMiddleMap, pixel); }
uniform vec4 uFarMap;
vec4 readFar(vec2 pixel) { return READ(uFar, uFarMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 within(float scale) {
return clamp(thisPixel() * scale, vec2(0.5), uLevelSize * scale - 0.5);
}
void main() {
vec4 sum = readNear(within(1.0)) * uWeights.x + readMiddle(within(0.5)) * uWeights.y;
sum += readFar(within(0.25)) * uWeights.z;
vec2 inside = min(thisPixel() - uBox.xy, uBox.zw - thisPixel());
gl_FragColor = sum * clamp((min(inside.x, inside.y) - 0.5) / uEdge, 0.0, 1.0);
}`,
  },
};

export const BLOOM_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uNearMap: vec4f,
uMiddleMap: vec4f,
uFarMap: vec4f,
uLevelSize: vec2f,
uWeights: vec3f,
uBox: vec4f,
uEdge: f32,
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
let _e30 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e30.x, _e30.y, 0f, 1f);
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
uNearMap: vec4f,
uMiddleMap: vec4f,
uFarMap: vec4f,
uLevelSize: vec2f,
uWeights: vec3f,
uBox: vec4f,
uEdge: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uNear: texture_2d<f32>;
@group(0) @binding(2)
var uNearSampler: sampler;
@group(0) @binding(3)
var uMiddle: texture_2d<f32>;
@group(0) @binding(4)
var uMiddleSampler: sampler;
@group(0) @binding(5)
var uFar: texture_2d<f32>;
@group(0) @binding(6)
var uFarSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readNear(pixel: vec2f) -> vec4f {
return textureSampleLevel(uNear, uNearSampler, ((pixel * global.uNearMap.xy) + global.uNearMap.zw), 0f);
}
fn readMiddle(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uMiddle, uMiddleSampler, ((pixel_2 * global.uMiddleMap.xy) + global.uMiddleMap.zw), 0f);
}
fn readFar(pixel_4: vec2f) -> vec4f {
return textureSampleLevel(uFar, uFarSampler, ((pixel_4 * global.uFarMap.xy) + global.uFarMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn within(scale: f32) -> vec2f {
return clamp((thisPixel() * scale), vec2(0.5f), ((global.uLevelSize * scale) - vec2(0.5f)));
}
fn main_1() {
var sum: vec4f;
var inside: vec2f;
sum = ((readNear(within(1f)) * global.uWeights.x) + (readMiddle(within(0.5f)) * global.uWeights.y));
sum = (sum + (readFar(within(0.25f)) * global.uWeights.z));
inside = min((thisPixel() - global.uBox.xy), (global.uBox.zw - thisPixel()));
fragColor = (sum * clamp(((min(inside.x, inside.y) - 0.5f) / global.uEdge), 0f, 1f));
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
