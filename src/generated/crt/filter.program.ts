// Made by "npm run shaders" from filter.frag.glsl. Do not edit. 6ea6c5334b776542
import type { Program, Stages } from '../../gpu/program.js';

export interface FilterUniforms {
  readonly pictureSize: readonly number[];
  readonly bell: readonly number[];
  readonly power: number;
}

export const FILTER: Program<FilterUniforms, 'picture'> = {
  name: 'Filter',
  uniforms: [
    {"name":"uPictureSize","key":"pictureSize","type":"vec2","count":1},
    {"name":"uBell","key":"bell","type":"vec2","count":1},
    {"name":"uPower","key":"power","type":"float","count":1},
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
uniform sampler2D uPicture;
uniform vec2 uPictureSize;
uniform vec2 uBell;
uniform float uPower;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float weightOf(float pixel, float center, float radius, float bell) {
if (bell == 0.0) return min(pixel + 1.0, center + radius) - max(pixel, center - radius);
float offset = (pixel + 0.5 - center) / bell;
float falloff = max(1.0 - offset * offset, 0.0);
return falloff * falloff * falloff;
}
void main() {
vec2 ratio = uPictureSize / uTargetSize;
vec2 center = thisPixel() * ratio;
vec2 radius = max(ratio / 2.0, uBell - 0.5);
vec2 start = floor(center - radius);
vec4 sum = vec4(0.0);
float total = 0.0;
for (int y = 0; y < 9; y++) {
float row = start.y + float(y);
if (row >= center.y + radius.y) break;
float rowWeight = weightOf(row, center.y, radius.y, uBell.y);
for (int x = 0; x < 9; x++) {
float column = start.x + float(x);
if (column >= center.x + radius.x) break;
float weight = rowWeight * weightOf(column, center.x, radius.x, uBell.x);
vec4 color = readPicture(clamp(vec2(column, row), vec2(0.0), uPictureSize - 1.0) + 0.5);
sum += weight * color * (uPower > 1.0 ? color : vec4(1.0));
total += weight;
}
}
gl_FragColor = uPower > 1.0 ? sqrt(sum / total) : sum / total;
}`,
  },
};

export const FILTER_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uPictureSize: vec2f,
uBell: vec2f,
uPower: f32,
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
let _e24 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e24.x, _e24.y, 0f, 1f);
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
uPictureSize: vec2f,
uBell: vec2f,
uPower: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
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
fn weightOf(pixel_2: f32, center: f32, radius: f32, bell: f32) -> f32 {
var offset: f32;
var falloff: f32;
if (bell == 0f) {
return (min((pixel_2 + 1f), (center + radius)) - max(pixel_2, (center - radius)));
}
offset = (((pixel_2 + 0.5f) - center) / bell);
falloff = max((1f - (offset * offset)), 0f);
return ((falloff * falloff) * falloff);
}
fn main_1() {
var ratio: vec2f;
var center_2: vec2f;
var radius_2: vec2f;
var start: vec2f;
var sum: vec4f = vec4(0f);
var total: f32 = 0f;
var y: i32 = 0i;
var row: f32;
var rowWeight: f32;
var x: i32;
var column: f32;
var weight: f32;
var color: vec4f;
var local: vec4f;
var local_1: vec4f;
ratio = (global.uPictureSize / global.uTargetSize);
center_2 = (thisPixel() * ratio);
radius_2 = max((ratio / vec2(2f)), (global.uBell - vec2(0.5f)));
start = floor((center_2 - radius_2));
loop {
if !((y < 9i)) {
break;
}
{
row = (start.y + f32(y));
if (row >= (center_2.y + radius_2.y)) {
break;
}
rowWeight = weightOf(row, center_2.y, radius_2.y, global.uBell.y);
x = 0i;
loop {
if !((x < 9i)) {
break;
}
{
column = (start.x + f32(x));
if (column >= (center_2.x + radius_2.x)) {
break;
}
weight = (rowWeight * weightOf(column, center_2.x, radius_2.x, global.uBell.x));
color = readPicture((clamp(vec2f(column, row), vec2(0f), (global.uPictureSize - vec2(1f))) + vec2(0.5f)));
let _e125 = sum;
let _e126 = weight;
let _e127 = color;
if (global.uPower > 1f) {
local = color;
} else {
local = vec4(1f);
}
sum = (_e125 + ((_e126 * _e127) * local));
total = (total + weight);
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
if (global.uPower > 1f) {
local_1 = sqrt((sum / vec4(total)));
} else {
local_1 = (sum / vec4(total));
}
fragColor = local_1;
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
