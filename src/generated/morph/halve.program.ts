// Made by "npm run shaders" from halve.frag.glsl. Do not edit. fb5eb4c80e0e6029
import type { Program, Stages } from '../../gpu/program.js';

export interface HalveUniforms {
  readonly levelSize: readonly number[];
}

export const HALVE: Program<HalveUniforms, 'level'> = {
  name: 'Halve',
  uniforms: [
    {"name":"uLevelSize","key":"levelSize","type":"vec2","count":1},
  ],
  textures: [
    {"name":"uLevel","key":"level","map":"uLevelMap"},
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
uniform sampler2D uLevel;
uniform vec2 uLevelSize;
uniform vec4 uLevelMap;
vec4 readLevel(vec2 pixel) { return READ(uLevel, uLevelMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float weightAt(float offset) {
return abs(offset) < 1.0 ? 10.0 : abs(offset) < 2.0 ? 5.0 : 1.0;
}
void main() {
vec4 sum = vec4(0.0);
for (float y = -2.5; y < 3.0; y += 1.0) {
for (float x = -2.5; x < 3.0; x += 1.0) {
vec2 texel = 2.0 * thisPixel() + vec2(x, y);
vec2 inside = clamp(texel, vec2(0.5), uLevelSize - 0.5);
if (texel == inside) sum += readLevel(inside) * (weightAt(x) * weightAt(y));
}
}
gl_FragColor = sum / 1024.0;
}`,
  },
};

export const HALVE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uLevelMap: vec4f,
uLevelSize: vec2f,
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
let _e20 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e20.x, _e20.y, 0f, 1f);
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
uLevelMap: vec4f,
uLevelSize: vec2f,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uLevel: texture_2d<f32>;
@group(0) @binding(2)
var uLevelSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readLevel(pixel: vec2f) -> vec4f {
return textureSampleLevel(uLevel, uLevelSampler, ((pixel * global.uLevelMap.xy) + global.uLevelMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn weightAt(offset: f32) -> f32 {
var local: f32;
var local_1: f32;
if (abs(offset) < 1f) {
local_1 = 10f;
} else {
if (abs(offset) < 2f) {
local = 5f;
} else {
local = 1f;
}
local_1 = local;
}
return local_1;
}
fn main_1() {
var sum: vec4f = vec4(0f);
var y: f32 = -2.5f;
var x: f32;
var texel: vec2f;
var inside: vec2f;
loop {
if !((y < 3f)) {
break;
}
{
x = -2.5f;
loop {
if !((x < 3f)) {
break;
}
{
texel = ((2f * thisPixel()) + vec2f(x, y));
inside = clamp(texel, vec2(0.5f), (global.uLevelSize - vec2(0.5f)));
if all((texel == inside)) {
sum = (sum + (readLevel(inside) * (weightAt(x) * weightAt(y))));
}
}
continuing {
x = (x + 1f);
}
}
}
continuing {
y = (y + 1f);
}
}
fragColor = (sum / vec4(1024f));
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
