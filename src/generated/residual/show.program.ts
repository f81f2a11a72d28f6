// Made by "npm run shaders" from show.frag.glsl. Do not edit. 9c1465e9fa6c0e25
import type { Program, Stages } from '../../gpu/program.js';

export interface ShowUniforms {
  readonly area: readonly number[];
  readonly pendingAlpha: number;
  readonly inverseAxes: readonly number[];
  readonly inverseOrigin: readonly number[];
  readonly tileOrigin: readonly number[];
  readonly fadeTo: readonly number[];
  readonly alpha: number;
  readonly smoothing: number;
}

export const SHOW: Program<ShowUniforms, 'tile'> = {
  name: 'Show',
  uniforms: [
    {"name":"uArea","key":"area","type":"vec4","count":1},
    {"name":"uPendingAlpha","key":"pendingAlpha","type":"float","count":1},
    {"name":"uInverseAxes","key":"inverseAxes","type":"vec4","count":1},
    {"name":"uInverseOrigin","key":"inverseOrigin","type":"vec2","count":1},
    {"name":"uTileOrigin","key":"tileOrigin","type":"vec2","count":1},
    {"name":"uFadeTo","key":"fadeTo","type":"vec4","count":1},
    {"name":"uAlpha","key":"alpha","type":"float","count":1},
    {"name":"uSmoothing","key":"smoothing","type":"float","count":1},
  ],
  textures: [
    {"name":"uTile","key":"tile","map":"uTileMap"},
  ],
  attributes: [
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform vec4 uArea;
attribute vec3 aCorner;
varying vec2 vPixel;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void main() {
vPixel = mix(uArea.xy, uArea.zw, aCorner.xy);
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
uniform sampler2D uTile;
uniform float uPendingAlpha;
uniform vec4 uInverseAxes;
uniform vec2 uInverseOrigin;
uniform vec2 uTileOrigin;
uniform vec4 uFadeTo;
uniform float uAlpha;
uniform float uSmoothing;
uniform vec4 uTileMap;
vec4 readTile(vec2 pixel) { return READ(uTile, uTileMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 fadedTexel(vec2 center) {
vec4 texel = readTile(center);
return vec4(
texel.rgb,
sign(texel.a) * clamp(floor(texel.a * 255.0 + 0.5) + uPendingAlpha, 0.0, 255.0) / 255.0
);
}
const float TILE_SIDE = 256.0;
vec4 texelAt(vec2 center) {
vec4 texel = fadedTexel(center);
return vec4(mix(texel.rgb, uFadeTo.rgb, uFadeTo.a * (1.0 - texel.a)), 1.0) * texel.a;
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
void main() {
vec2 pixel = thisPixel();
vec2 point = uInverseAxes.xy * pixel.x + uInverseAxes.zw * pixel.y + uInverseOrigin;
if (isOutside(floor(point - 0.5) - uTileOrigin, vec2(TILE_SIDE - 1.0))) discard;
gl_FragColor =
samplePicture(point - uTileOrigin, vec2(TILE_SIDE), uSmoothing > 0.5) * uAlpha * uTint;
}`,
  },
};

export const SHOW_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uTileMap: vec4f,
uArea: vec4f,
uPendingAlpha: f32,
uInverseAxes: vec4f,
uInverseOrigin: vec2f,
uTileOrigin: vec2f,
uFadeTo: vec4f,
uAlpha: f32,
uSmoothing: f32,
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
let _e34 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e34.x, _e34.y, 0f, 1f);
}
fn main_1() {
vPixel = mix(global.uArea.xy, global.uArea.zw, aCorner_1.xy);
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
uTileMap: vec4f,
uArea: vec4f,
uPendingAlpha: f32,
uInverseAxes: vec4f,
uInverseOrigin: vec2f,
uTileOrigin: vec2f,
uFadeTo: vec4f,
uAlpha: f32,
uSmoothing: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
const TILE_SIDE: f32 = 256f;
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uTile: texture_2d<f32>;
@group(0) @binding(2)
var uTileSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readTile(pixel: vec2f) -> vec4f {
return textureSampleLevel(uTile, uTileSampler, ((pixel * global.uTileMap.xy) + global.uTileMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn fadedTexel(center: vec2f) -> vec4f {
var texel: vec4f;
texel = readTile(center);
let _e34 = texel.xyz;
return vec4f(_e34.x, _e34.y, _e34.z, ((sign(texel.w) * clamp((floor(((texel.w * 255f) + 0.5f)) + global.uPendingAlpha), 0f, 255f)) / 255f));
}
fn texelAt(center_2: vec2f) -> vec4f {
var texel_1: vec4f;
texel_1 = fadedTexel(center_2);
let _e46 = mix(texel_1.xyz, global.uFadeTo.xyz, vec3((global.uFadeTo.w * (1f - texel_1.w))));
return (vec4f(_e46.x, _e46.y, _e46.z, 1f) * texel_1.w);
}
fn nearestCenter(point: vec2f) -> vec2f {
return (floor((point + vec2(0.001f))) + vec2(0.5f));
}
fn isOutside(point_2: vec2f, size: vec2f) -> bool {
var center_4: vec2f;
center_4 = nearestCenter(point_2);
return (((min(center_4.x, center_4.y) < 0f) || (center_4.x > size.x)) || (center_4.y > size.y));
}
fn clampedTexel(center_5: vec2f, size_2: vec2f) -> vec4f {
return texelAt(clamp(center_5, vec2(0.5f), (size_2 - vec2(0.5f))));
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
fn main_1() {
var pixel_2: vec2f;
var point_6: vec2f;
pixel_2 = thisPixel();
point_6 = (((global.uInverseAxes.xy * pixel_2.x) + (global.uInverseAxes.zw * pixel_2.y)) + global.uInverseOrigin);
if isOutside((floor((point_6 - vec2(0.5f))) - global.uTileOrigin), vec2(255f)) {
discard;
}
fragColor = ((samplePicture((point_6 - global.uTileOrigin), vec2(256f), (global.uSmoothing > 0.5f)) * global.uAlpha) * global.uTint);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
