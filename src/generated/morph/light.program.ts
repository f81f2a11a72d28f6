// Made by "npm run shaders" from light.frag.glsl. Do not edit. 3c2bb037db139a67
import type { Program, Stages } from '../../gpu/program.js';

export interface LightUniforms {
  readonly cell: number;
}

export const LIGHT: Program<LightUniforms, 'density'> = {
  name: 'Light',
  uniforms: [
    {"name":"uCell","key":"cell","type":"int","count":1},
  ],
  textures: [
    {"name":"uDensity","key":"density","map":"uDensityMap"},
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
uniform sampler2D uDensity;
uniform int uCell;
uniform vec4 uDensityMap;
vec4 readDensity(vec2 pixel) { return READ(uDensity, uDensityMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
const int MAX_CELL = 16;
void main() {
vec2 corner = floor(vPixel) * float(uCell) + 0.5;
vec4 sum = vec4(0.0);
for (int y = 0; y < MAX_CELL; y++) {
if (y >= uCell) break;
for (int x = 0; x < MAX_CELL; x++) {
if (x >= uCell) break;
sum += readDensity(corner + vec2(float(x), float(y)));
}
}
float peak = max(sum.r, max(sum.g, sum.b));
float lightness = (0.5 * peak + dot(sum.rgb, vec3(0.15, 0.29, 0.06))) / max(sum.a, 0.001);
float share = clamp(3.0 * lightness - 1.4, 0.0, 1.0);
gl_FragColor = vec4(sum.rgb, peak) * (share * 3.0 / (float(uCell * uCell) + 2.0 * sum.a));
}`,
  },
};

export const LIGHT_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uDensityMap: vec4f,
uCell: i32,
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
uDensityMap: vec4f,
uCell: i32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
const MAX_CELL: i32 = 16i;
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uDensity: texture_2d<f32>;
@group(0) @binding(2)
var uDensitySampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readDensity(pixel: vec2f) -> vec4f {
return textureSampleLevel(uDensity, uDensitySampler, ((pixel * global.uDensityMap.xy) + global.uDensityMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn main_1() {
var corner: vec2f;
var sum: vec4f = vec4(0f);
var y: i32 = 0i;
var x: i32;
var peak: f32;
var lightness: f32;
var share: f32;
corner = ((floor(vPixel_1) * f32(global.uCell)) + vec2(0.5f));
loop {
if !((y < MAX_CELL)) {
break;
}
{
if (y >= global.uCell) {
break;
}
x = 0i;
loop {
if !((x < MAX_CELL)) {
break;
}
{
if (x >= global.uCell) {
break;
}
sum = (sum + readDensity((corner + vec2f(f32(x), f32(y)))));
}
continuing {
x = (x + 1i);
}
}
}
continuing {
y = (y + 1i);
}
}
peak = max(sum.x, max(sum.y, sum.z));
lightness = (((0.5f * peak) + dot(sum.xyz, vec3f(0.15f, 0.29f, 0.06f))) / max(sum.w, 0.001f));
share = clamp(((3f * lightness) - 1.4f), 0f, 1f);
let _e95 = sum.xyz;
fragColor = (vec4f(_e95.x, _e95.y, _e95.z, peak) * ((share * 3f) / (f32((global.uCell * global.uCell)) + (2f * sum.w))));
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
