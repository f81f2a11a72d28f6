// Made by "npm run shaders" from stamp.frag.glsl. Do not edit. 013036cf06e53353
import type { Program, Stages } from '../../gpu/program.js';

export interface StampUniforms {
  readonly exactEdges: number;
  readonly roundsVertices: number;
  readonly smoothing: number;
  readonly hasStraightAlpha: number;
}

export const STAMP: Program<StampUniforms, 'frame'> = {
  name: 'Stamp',
  uniforms: [
    {"name":"uExactEdges","key":"exactEdges","type":"float","count":1},
    {"name":"uRoundsVertices","key":"roundsVertices","type":"float","count":1},
    {"name":"uSmoothing","key":"smoothing","type":"float","count":1},
    {"name":"uHasStraightAlpha","key":"hasStraightAlpha","type":"float","count":1},
  ],
  textures: [
    {"name":"uFrame","key":"frame","map":"uFrameMap"},
  ],
  attributes: [
    {"name":"aAxes","size":4},
    {"name":"aOrigins","size":4},
    {"name":"aTexelAxes","size":4},
    {"name":"aMultipliers","size":4},
    {"name":"aOffsets","size":4},
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform float uExactEdges;
uniform float uRoundsVertices;
attribute vec3 aCorner;
attribute vec4 aAxes;
attribute vec4 aOrigins;
attribute vec4 aTexelAxes;
varying vec4 vRegion;
varying vec2 vTexel;
attribute vec4 aMultipliers;
attribute vec4 aOffsets;
varying vec4 vMultipliers;
varying vec4 vOffsets;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec2 applyAxes(vec4 axes, vec2 point) {
return point.x * axes.xy + point.y * axes.zw;
}
void placeQuad() {
vec2 corner = aCorner.xy;
vec2 pixel = aOrigins.xy + applyAxes(aAxes, corner);
if (uExactEdges > 0.5) {
vec4 inverseAxes = vec4(aAxes.w, -aAxes.yz, aAxes.x) / (aAxes.x * aAxes.w - aAxes.y * aAxes.z);
vec2 margin = 1.5 * (abs(inverseAxes.xy) + abs(inverseAxes.zw)) * (2.0 * corner - 1.0);
pixel = floor(pixel + applyAxes(aAxes, margin) + 0.5);
corner = applyAxes(inverseAxes, pixel - aOrigins.xy);
}
if (uRoundsVertices > 0.5) {
vec2 direction = sign(uClip.xy);
pixel = floor(pixel * direction + 0.5) * direction;
}
vec2 span = applyAxes(aTexelAxes, vec2(1.0));
vec2 start = min(span, vec2(0.0));
vRegion = vec4(aOrigins.zw + start, abs(span));
vTexel = applyAxes(aTexelAxes, corner) - start;
gl_Position = toClip(pixel);
}
void main() {
placeQuad();
vMultipliers = aMultipliers;
vOffsets = aOffsets;
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform sampler2D uFrame;
uniform float uExactEdges;
uniform float uSmoothing;
uniform float uHasStraightAlpha;
varying vec4 vRegion;
varying vec2 vTexel;
varying vec4 vMultipliers;
varying vec4 vOffsets;
uniform vec4 uFrameMap;
vec4 readFrame(vec2 pixel) { return READ(uFrame, uFrameMap, pixel); }
vec4 texelAt(vec2 center) {
vec4 color = readFrame(vRegion.xy + center);
return vec4(color.rgb * mix(1.0, color.a, uHasStraightAlpha), color.a);
}
vec2 nearestCenter(vec2 point) {
return floor(point + 0.001) + 0.5;
}
bool isOutside(vec2 point, vec2 size) {
vec2 center = nearestCenter(point);
return min(center.x, center.y) < 0.0 || center.x > size.x || center.y > size.y;
}
vec4 clampedTexel(vec2 center, vec2 size) {
return texelAt(clamp(center, vec2(0.5), size - 0.5));
}
vec4 samplePicture(vec2 point, vec2 size, bool isSmooth) {
if (!isSmooth) return clampedTexel(nearestCenter(point), size);
vec2 first = floor(point - 0.5) + 0.5;
vec2 weight = point - first;
vec4 above = mix(clampedTexel(first, size), clampedTexel(first + vec2(1.0, 0.0), size), weight.x);
vec4 below =
mix(clampedTexel(first + vec2(0.0, 1.0), size), clampedTexel(first + 1.0, size), weight.x);
return mix(above, below, weight.y);
}
vec4 frameColor() {
if (uExactEdges > 0.5 && isOutside(vTexel, vRegion.zw)) return vec4(0.0);
return samplePicture(vTexel, vRegion.zw, uSmoothing > 0.5);
}
vec4 roundToNearest(vec4 values) {
return floor(values + 0.5);
}
void main() {
vec4 color = frameColor();
if (color.a < 0.5 / 255.0) discard;
vec4 levels = roundToNearest(255.0 * vec4(color.rgb / color.a, color.a));
levels = floor(levels * roundToNearest(vMultipliers) / 256.0) + roundToNearest(vOffsets);
color = clamp(levels / 255.0, 0.0, 1.0);
gl_FragColor = vec4(color.rgb, 1.0) * color.a;
}`,
  },
};

export const STAMP_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uFrameMap: vec4f,
uExactEdges: f32,
uRoundsVertices: f32,
uSmoothing: f32,
uHasStraightAlpha: f32,
}
struct VertexOutput {
@location(0) vRegion: vec4f,
@location(1) vTexel: vec2f,
@location(2) vMultipliers: vec4f,
@location(3) vOffsets: vec4f,
@builtin(position) gl_Position: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3f;
var<private> aAxes_1: vec4f;
var<private> aOrigins_1: vec4f;
var<private> aTexelAxes_1: vec4f;
var<private> aMultipliers_1: vec4f;
var<private> aOffsets_1: vec4f;
var<private> vRegion: vec4f;
var<private> vTexel: vec2f;
var<private> vMultipliers: vec4f;
var<private> vOffsets: vec4f;
var<private> gl_Position: vec4f;
fn toClip(pixel: vec2f) -> vec4f {
let _e34 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e34.x, _e34.y, 0f, 1f);
}
fn applyAxes(axes: vec4f, point: vec2f) -> vec2f {
return ((point.x * axes.xy) + (point.y * axes.zw));
}
fn placeQuad() {
var corner: vec2f;
var pixel_2: vec2f;
var inverseAxes: vec4f;
var margin: vec2f;
var direction: vec2f;
var span: vec2f;
var start: vec2f;
corner = aCorner_1.xy;
pixel_2 = (aOrigins_1.xy + applyAxes(aAxes_1, corner));
if (global.uExactEdges > 0.5f) {
{
let _e43 = -(aAxes_1.yz);
inverseAxes = (vec4f(aAxes_1.w, _e43.x, _e43.y, aAxes_1.x) / vec4(((aAxes_1.x * aAxes_1.w) - (aAxes_1.y * aAxes_1.z))));
margin = ((1.5f * (abs(inverseAxes.xy) + abs(inverseAxes.zw))) * ((2f * corner) - vec2(1f)));
pixel_2 = floor(((pixel_2 + applyAxes(aAxes_1, margin)) + vec2(0.5f)));
corner = applyAxes(inverseAxes, (pixel_2 - aOrigins_1.xy));
}
}
if (global.uRoundsVertices > 0.5f) {
{
direction = sign(global.uClip.xy);
pixel_2 = (floor(((pixel_2 * direction) + vec2(0.5f))) * direction);
}
}
span = applyAxes(aTexelAxes_1, vec2(1f));
start = min(span, vec2(0f));
let _e124 = (aOrigins_1.zw + start);
let _e126 = abs(span);
vRegion = vec4f(_e124.x, _e124.y, _e126.x, _e126.y);
vTexel = (applyAxes(aTexelAxes_1, corner) - start);
gl_Position = toClip(pixel_2);
return;
}
fn main_1() {
placeQuad();
vMultipliers = aMultipliers_1;
vOffsets = aOffsets_1;
return;
}
@vertex
fn main(@location(0) aCorner: vec3f, @location(1) aAxes: vec4f, @location(2) aOrigins: vec4f, @location(3) aTexelAxes: vec4f, @location(4) aMultipliers: vec4f, @location(5) aOffsets: vec4f) -> VertexOutput {
aCorner_1 = aCorner;
aAxes_1 = aAxes;
aOrigins_1 = aOrigins;
aTexelAxes_1 = aTexelAxes;
aMultipliers_1 = aMultipliers;
aOffsets_1 = aOffsets;
main_1();
return VertexOutput(vRegion, vTexel, vMultipliers, vOffsets, gl_Position);
}`,
    fragment: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uFrameMap: vec4f,
uExactEdges: f32,
uRoundsVertices: f32,
uSmoothing: f32,
uHasStraightAlpha: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uFrame: texture_2d<f32>;
@group(0) @binding(2)
var uFrameSampler: sampler;
var<private> vRegion_1: vec4f;
var<private> vTexel_1: vec2f;
var<private> vMultipliers_1: vec4f;
var<private> vOffsets_1: vec4f;
var<private> fragColor: vec4f;
fn readFrame(pixel: vec2f) -> vec4f {
return textureSampleLevel(uFrame, uFrameSampler, ((pixel * global.uFrameMap.xy) + global.uFrameMap.zw), 0f);
}
fn texelAt(center: vec2f) -> vec4f {
var color: vec4f;
color = readFrame((vRegion_1.xy + center));
let _e38 = (color.xyz * mix(1f, color.w, global.uHasStraightAlpha));
return vec4f(_e38.x, _e38.y, _e38.z, color.w);
}
fn nearestCenter(point: vec2f) -> vec2f {
return (floor((point + vec2(0.001f))) + vec2(0.5f));
}
fn isOutside(point_2: vec2f, size: vec2f) -> bool {
var center_2: vec2f;
center_2 = nearestCenter(point_2);
return (((min(center_2.x, center_2.y) < 0f) || (center_2.x > size.x)) || (center_2.y > size.y));
}
fn clampedTexel(center_3: vec2f, size_2: vec2f) -> vec4f {
return texelAt(clamp(center_3, vec2(0.5f), (size_2 - vec2(0.5f))));
}
fn samplePicture(point_4: vec2f, size_4: vec2f, isSmooth: bool) -> vec4f {
var first: vec2f;
var weight: vec2f;
var above: vec4f;
var below: vec4f;
if !(isSmooth) {
return clampedTexel(nearestCenter(point_4), size_4);
}
first = (floor((point_4 - vec2(0.5f))) + vec2(0.5f));
weight = (point_4 - first);
above = mix(clampedTexel(first, size_4), clampedTexel((first + vec2f(1f, 0f)), size_4), vec4(weight.x));
below = mix(clampedTexel((first + vec2f(0f, 1f)), size_4), clampedTexel((first + vec2(1f)), size_4), vec4(weight.x));
return mix(above, below, vec4(weight.y));
}
fn frameColor() -> vec4f {
if ((global.uExactEdges > 0.5f) && isOutside(vTexel_1, vRegion_1.zw)) {
return vec4(0f);
}
return samplePicture(vTexel_1, vRegion_1.zw, (global.uSmoothing > 0.5f));
}
fn roundToNearest(values: vec4f) -> vec4f {
return floor((values + vec4(0.5f)));
}
fn main_1() {
var color_1: vec4f;
var levels: vec4f;
color_1 = frameColor();
if (color_1.w < 0.0019607844f) {
discard;
}
let _e37 = (color_1.xyz / vec3(color_1.w));
levels = roundToNearest((255f * vec4f(_e37.x, _e37.y, _e37.z, color_1.w)));
levels = (floor(((levels * roundToNearest(vMultipliers_1)) / vec4(256f))) + roundToNearest(vOffsets_1));
color_1 = clamp((levels / vec4(255f)), vec4(0f), vec4(1f));
let _e68 = color_1.xyz;
fragColor = (vec4f(_e68.x, _e68.y, _e68.z, 1f) * color_1.w);
return;
}
@fragment
fn main(@location(0) vRegion: vec4f, @location(1) vTexel: vec2f, @location(2) vMultipliers: vec4f, @location(3) vOffsets: vec4f) -> FragmentOutput {
vRegion_1 = vRegion;
vTexel_1 = vTexel;
vMultipliers_1 = vMultipliers;
vOffsets_1 = vOffsets;
main_1();
return FragmentOutput(fragColor);
}`,
  };
