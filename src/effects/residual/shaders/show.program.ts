// Made by "npm run shaders" from show.frag.glsl. Do not edit. 661ee2d408037bcb
import type { Program, Stages } from '../../../gpu/program.js';

export interface ShowUniforms {
  readonly heldSize: readonly number[];
  readonly backAxes: readonly number[];
  readonly backOrigin: readonly number[];
  readonly fadeTo: readonly number[];
  readonly alpha: number;
  readonly smoothing: number;
}

export const SHOW: Program<ShowUniforms, 'held'> = {
  name: 'Show',
  uniforms: [
    {"name":"uHeldSize","key":"heldSize","type":"vec2","count":1},
    {"name":"uBackAxes","key":"backAxes","type":"vec4","count":1},
    {"name":"uBackOrigin","key":"backOrigin","type":"vec2","count":1},
    {"name":"uFadeTo","key":"fadeTo","type":"vec4","count":1},
    {"name":"uAlpha","key":"alpha","type":"float","count":1},
    {"name":"uSmoothing","key":"smoothing","type":"float","count":1},
  ],
  textures: [
    {"name":"uHeld","key":"held","map":"uHeldMap"},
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
uniform vec2 uHeldSize;
uniform vec4 uBackAxes;
uniform vec2 uBackOrigin;
uniform vec4 uFadeTo;
uniform float uAlpha;
uniform float uSmoothing;
uniform vec4 uHeldMap;
vec4 readHeld(vec2 pixel) { return READ(uHeld, uHeldMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 texelAt(vec2 center) {
vec4 held = readHeld(center);
return vec4(mix(held.rgb, uFadeTo.rgb, uFadeTo.a * (1.0 - held.a)), 1.0) * held.a;
}
vec2 nearestCenter(vec2 place) {
return floor(place + 0.001) + 0.5;
}
bool isOutside(vec2 place, vec2 size) {
vec2 center = nearestCenter(place);
return min(center.x, center.y) < 0.0 || center.x > size.x || center.y > size.y;
}
vec4 clampedTexel(vec2 center, vec2 size) {
return texelAt(clamp(center, vec2(0.5), size - 0.5));
}
vec4 samplePicture(vec2 place, vec2 size, bool isSmooth) {
if (!isSmooth) return clampedTexel(nearestCenter(place), size);
vec2 first = floor(place - 0.5) + 0.5;
vec2 weight = place - first;
vec4 above = mix(clampedTexel(first, size), clampedTexel(first + vec2(1.0, 0.0), size), weight.x);
vec4 below = mix(clampedTexel(first + vec2(0.0, 1.0), size), clampedTexel(first + 1.0, size), weight.x);
return mix(above, below, weight.y);
}
void main() {
vec2 pixel = thisPixel();
vec2 place = uBackAxes.xy * pixel.x + uBackAxes.zw * pixel.y + uBackOrigin;
if (isOutside(place, uHeldSize)) discard;
gl_FragColor = samplePicture(place, uHeldSize, uSmoothing > 0.5) * uAlpha * uTint;
}`,
  },
};

export const SHOW_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uHeldMap: vec4<f32>,
uHeldSize: vec2<f32>,
uBackAxes: vec4<f32>,
uBackOrigin: vec2<f32>,
uFadeTo: vec4<f32>,
uAlpha: f32,
uSmoothing: f32,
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
let _e24 = pixel_1;
let _e25 = uniforms.uClip;
let _e28 = uniforms.uClip;
let _e30 = ((_e24 * _e25.xy) + _e28.zw);
return vec4<f32>(_e30.x, _e30.y, 0f, 1f);
}
fn main_1() {
let _e22 = aCorner_1;
let _e24 = uniforms.uTargetSize;
vPixel = (_e22.xy * _e24);
let _e27 = vPixel;
let _e28 = toClip(_e27);
gl_Position = _e28;
return;
}
@vertex
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
aCorner_1 = aCorner;
main_1();
let _e27 = vPixel;
let _e29 = gl_Position;
return VertexOutput(_e27, _e29);
}`,
    fragment: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uHeldMap: vec4<f32>,
uHeldSize: vec2<f32>,
uBackAxes: vec4<f32>,
uBackOrigin: vec2<f32>,
uFadeTo: vec4<f32>,
uAlpha: f32,
uSmoothing: f32,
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
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;
fn readHeld(pixel: vec2<f32>) -> vec4<f32> {
var pixel_1: vec2<f32>;
pixel_1 = pixel;
let _e24 = pixel_1;
let _e25 = uniforms.uHeldMap;
let _e28 = uniforms.uHeldMap;
let _e32 = textureSampleLevel(uHeld, uHeldSampler, ((_e24 * _e25.xy) + _e28.zw), 0f);
return _e32;
}
fn toClip(pixel_2: vec2<f32>) -> vec4<f32> {
var pixel_3: vec2<f32>;
pixel_3 = pixel_2;
let _e26 = pixel_3;
let _e27 = uniforms.uClip;
let _e30 = uniforms.uClip;
let _e32 = ((_e26 * _e27.xy) + _e30.zw);
return vec4<f32>(_e32.x, _e32.y, 0f, 1f);
}
fn thisPixel() -> vec2<f32> {
let _e24 = vPixel_1;
return (floor(_e24) + vec2(0.5f));
}
fn texelAt(center: vec2<f32>) -> vec4<f32> {
var center_1: vec2<f32>;
var held: vec4<f32>;
center_1 = center;
let _e26 = center_1;
let _e27 = readHeld(_e26);
held = _e27;
let _e29 = held;
let _e31 = uniforms.uFadeTo;
let _e33 = uniforms.uFadeTo;
let _e36 = held;
let _e41 = mix(_e29.xyz, _e31.xyz, vec3((_e33.w * (1f - _e36.w))));
let _e47 = held;
return (vec4<f32>(_e41.x, _e41.y, _e41.z, 1f) * _e47.w);
}
fn nearestCenter(place: vec2<f32>) -> vec2<f32> {
var place_1: vec2<f32>;
place_1 = place;
let _e26 = place_1;
return (floor((_e26 + vec2(0.001f))) + vec2(0.5f));
}
fn isOutside(place_2: vec2<f32>, size: vec2<f32>) -> bool {
var place_3: vec2<f32>;
var size_1: vec2<f32>;
var center_2: vec2<f32>;
place_3 = place_2;
size_1 = size;
let _e28 = place_3;
let _e29 = nearestCenter(_e28);
center_2 = _e29;
let _e31 = center_2;
let _e33 = center_2;
let _e38 = center_2;
let _e40 = size_1;
let _e44 = center_2;
let _e46 = size_1;
return (((min(_e31.x, _e33.y) < 0f) || (_e38.x > _e40.x)) || (_e44.y > _e46.y));
}
fn clampedTexel(center_3: vec2<f32>, size_2: vec2<f32>) -> vec4<f32> {
var center_4: vec2<f32>;
var size_3: vec2<f32>;
center_4 = center_3;
size_3 = size_2;
let _e28 = center_4;
let _e31 = size_3;
let _e36 = texelAt(clamp(_e28, vec2(0.5f), (_e31 - vec2(0.5f))));
return _e36;
}
fn samplePicture(place_4: vec2<f32>, size_4: vec2<f32>, isSmooth: bool) -> vec4<f32> {
var place_5: vec2<f32>;
var size_5: vec2<f32>;
var isSmooth_1: bool;
var first: vec2<f32>;
var weight: vec2<f32>;
var above: vec4<f32>;
var below: vec4<f32>;
place_5 = place_4;
size_5 = size_4;
isSmooth_1 = isSmooth;
let _e30 = isSmooth_1;
if !(_e30) {
let _e32 = place_5;
let _e33 = nearestCenter(_e32);
let _e34 = size_5;
let _e35 = clampedTexel(_e33, _e34);
return _e35;
}
let _e36 = place_5;
first = (floor((_e36 - vec2(0.5f))) + vec2(0.5f));
let _e45 = place_5;
let _e46 = first;
weight = (_e45 - _e46);
let _e49 = first;
let _e50 = size_5;
let _e51 = clampedTexel(_e49, _e50);
let _e52 = first;
let _e57 = size_5;
let _e58 = clampedTexel((_e52 + vec2<f32>(1f, 0f)), _e57);
let _e59 = weight;
above = mix(_e51, _e58, vec4(_e59.x));
let _e64 = first;
let _e69 = size_5;
let _e70 = clampedTexel((_e64 + vec2<f32>(0f, 1f)), _e69);
let _e71 = first;
let _e75 = size_5;
let _e76 = clampedTexel((_e71 + vec2(1f)), _e75);
let _e77 = weight;
below = mix(_e70, _e76, vec4(_e77.x));
let _e82 = above;
let _e83 = below;
let _e84 = weight;
return mix(_e82, _e83, vec4(_e84.y));
}
fn main_1() {
var pixel_4: vec2<f32>;
var place_6: vec2<f32>;
let _e24 = thisPixel();
pixel_4 = _e24;
let _e26 = uniforms.uBackAxes;
let _e28 = pixel_4;
let _e31 = uniforms.uBackAxes;
let _e33 = pixel_4;
let _e37 = uniforms.uBackOrigin;
place_6 = (((_e26.xy * _e28.x) + (_e31.zw * _e33.y)) + _e37);
let _e40 = place_6;
let _e41 = uniforms.uHeldSize;
let _e42 = isOutside(_e40, _e41);
if _e42 {
discard;
}
let _e43 = place_6;
let _e44 = uniforms.uHeldSize;
let _e45 = uniforms.uSmoothing;
let _e48 = samplePicture(_e43, _e44, (_e45 > 0.5f));
let _e49 = uniforms.uAlpha;
let _e51 = uniforms.uTint;
fragColor = ((_e48 * _e49) * _e51);
return;
}
@fragment
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
let _e31 = fragColor;
return FragmentOutput(_e31);
}`,
  };
