// Made by "npm run shaders" from cross-fade.frag.glsl. Do not edit. 54c14ea35d9e7996
import type { Program, Stages } from '../../gpu/program.js';

export interface CrossFadeUniforms {
  readonly share: number;
}

export const CROSS_FADE: Program<CrossFadeUniforms, 'from' | 'to'> = {
  name: 'CrossFade',
  uniforms: [
    {"name":"uShare","key":"share","type":"float","count":1},
  ],
  textures: [
    {"name":"uFrom","key":"from","map":"uFromMap"},
    {"name":"uTo","key":"to","map":"uToMap"},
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
uniform sampler2D uFrom;
uniform sampler2D uTo;
uniform float uShare;
uniform vec4 uFromMap;
vec4 readFrom(vec2 pixel) { return READ(uFrom, uFromMap, pixel); }
uniform vec4 uToMap;
vec4 readTo(vec2 pixel) { return READ(uTo, uToMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
void main() {
gl_FragColor = mix(readFrom(thisPixel()), readTo(thisPixel()), uShare) * uTint;
}`,
  },
};

export const CROSS_FADE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uFromMap: vec4f,
uToMap: vec4f,
uShare: f32,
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
let _e22 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e22.x, _e22.y, 0f, 1f);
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
uFromMap: vec4f,
uToMap: vec4f,
uShare: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uFrom: texture_2d<f32>;
@group(0) @binding(2)
var uFromSampler: sampler;
@group(0) @binding(3)
var uTo: texture_2d<f32>;
@group(0) @binding(4)
var uToSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readFrom(pixel: vec2f) -> vec4f {
return textureSampleLevel(uFrom, uFromSampler, ((pixel * global.uFromMap.xy) + global.uFromMap.zw), 0f);
}
fn readTo(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uTo, uToSampler, ((pixel_2 * global.uToMap.xy) + global.uToMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn main_1() {
fragColor = (mix(readFrom(thisPixel()), readTo(thisPixel()), vec4(global.uShare)) * global.uTint);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
