// Made by "npm run shaders" from particles.frag.glsl. Do not edit. 4c80b85d93dfe378
import type { Program, Stages } from '../../gpu/program.js';

export interface ParticlesUniforms {
  readonly size: number;
  readonly pointerX: number;
  readonly pointerY: number;
  readonly pointerRadius: number;
  readonly pointerStrength: number;
  readonly axes: readonly number[];
  readonly origin: readonly number[];
  readonly shift: readonly number[];
  readonly fineShift: readonly number[];
  readonly scatterStep: number;
  readonly shows: readonly number[];
  readonly inverseAxes: readonly number[];
  readonly inverseOrigin: readonly number[];
}

export const PARTICLES: Program<ParticlesUniforms, 'table' | 'motion' | 'shares' | 'fromImage' | 'toImage'> = {
  name: 'Particles',
  uniforms: [
    {"name":"uSize","key":"size","type":"float","count":1},
    {"name":"uPointerX","key":"pointerX","type":"float","count":1},
    {"name":"uPointerY","key":"pointerY","type":"float","count":1},
    {"name":"uPointerRadius","key":"pointerRadius","type":"float","count":1},
    {"name":"uPointerStrength","key":"pointerStrength","type":"float","count":1},
    {"name":"uAxes","key":"axes","type":"vec4","count":1},
    {"name":"uOrigin","key":"origin","type":"vec2","count":1},
    {"name":"uShift","key":"shift","type":"vec2","count":1},
    {"name":"uFineShift","key":"fineShift","type":"vec2","count":1},
    {"name":"uScatterStep","key":"scatterStep","type":"float","count":1},
    {"name":"uShows","key":"shows","type":"vec2","count":1},
    {"name":"uInverseAxes","key":"inverseAxes","type":"vec4","count":1},
    {"name":"uInverseOrigin","key":"inverseOrigin","type":"vec2","count":1},
  ],
  textures: [
    {"name":"uTable","key":"table","map":"uTableMap"},
    {"name":"uMotion","key":"motion","map":"uMotionMap"},
    {"name":"uShares","key":"shares","map":"uSharesMap"},
    {"name":"uFromImage","key":"fromImage","map":"uFromImageMap"},
    {"name":"uToImage","key":"toImage","map":"uToImageMap"},
  ],
  attributes: [
    {"name":"aRow","size":1},
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform float uSize;
varying vec4 vPosition;
varying vec4 vColor;
varying vec4 vPatches;
varying float vInset;
uniform float uPointerX;
uniform float uPointerY;
uniform float uPointerRadius;
uniform float uPointerStrength;
uniform sampler2D uTable;
uniform sampler2D uMotion;
uniform sampler2D uShares;
uniform vec4 uAxes;
uniform vec2 uOrigin;
uniform vec2 uShift;
uniform vec2 uFineShift;
uniform float uScatterStep;
uniform vec2 uShows;
attribute vec3 aCorner;
attribute float aRow;
uniform vec4 uTableMap;
vec4 readTable(vec2 pixel) { return READ(uTable, uTableMap, pixel); }
uniform vec4 uMotionMap;
vec4 readMotion(vec2 pixel) { return READ(uMotion, uMotionMap, pixel); }
uniform vec4 uSharesMap;
vec4 readShares(vec2 pixel) { return READ(uShares, uSharesMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec2 pushAt(vec2 at, float share) {
vec2 away = at - vec2(uPointerX, uPointerY);
float pointerDistance = sqrt(dot(away, away) + 1.0 / 64.0);
float depth = max(uPointerRadius - pointerDistance, 0.0);
return away * (depth * depth * uPointerStrength * share / (uPointerRadius * pointerDistance));
}
vec4 bytesOf(vec4 texel) {
return floor(texel * 255.0 + 0.5);
}
vec2 wordsOf(vec4 texel) {
vec4 bytes = bytesOf(texel);
return bytes.xz + 256.0 * bytes.yw;
}
const float WEIGHT_ONE = 16384.0;
const float TEXELS_PER_PARTICLE = 6.0;
const float MARGIN = 1.0 / 1024.0;
vec4 field(float index) {
return readTable(vec2(aCorner.z * TEXELS_PER_PARTICLE + index, aRow) + 0.5);
}
vec2 motionOf(float wave, float index) {
return wordsOf(readMotion(vec2(index, wave) + 0.5));
}
vec2 cornerOf(vec2 at, float inset) {
float radius = 0.5 * uSize;
vec2 center = uAxes.xy * (at.x + radius) + uAxes.zw * (at.y + radius) + uOrigin;
vec2 halfExtent = (abs(uAxes.xy) + abs(uAxes.zw)) * (radius - inset + MARGIN);
return ceil(center + halfExtent * (2.0 * aCorner.xy - 1.0) - 0.5);
}
void main() {
vec4 patches = vec4(wordsOf(field(0.0)), wordsOf(field(1.0))).xzyw;
vec4 fromColor = field(2.0);
vec4 toColor = field(3.0);
vec4 arc = (bytesOf(field(4.0)) - 128.0) * uScatterStep;
vec4 waves = bytesOf(field(5.0));
bool hasLanded = uShows.x == 0.0;
float wave = hasLanded ? waves.y : waves.x;
vec4 pose = vec4(motionOf(wave, 0.0), motionOf(wave, 1.0)) / WEIGHT_ONE - 2.0;
float travel = hasLanded ? 1.0 : pose.x;
vec2 at = patches.xy + (patches.zw - patches.xy + uShift) * travel;
at += arc.xy * pose.y + arc.zw * pose.z;
at = floor((at + pushAt(at, pose.w)) * 256.0 + 0.5) / 256.0 + uFineShift * travel;
vec2 shares = uShows * wordsOf(readShares(vec2(0.5, wave + 0.5))) / 256.0;
vec2 alphas = shares * vec2(fromColor.a, toColor.a);
vColor = uSize > 1.0 ? vec4(alphas, 0.0, 0.0) : fromColor * shares.x + toColor * shares.y;
vInset = motionOf(wave, 2.0).x / 64.0;
vPatches = patches;
vPosition = vec4(cornerOf(at, vInset), at);
gl_Position = toClip(alphas.x + alphas.y > 0.0 ? vPosition.xy : vec2(0.0));
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform float uSize;
varying vec4 vPosition;
varying vec4 vColor;
varying vec4 vPatches;
varying float vInset;
uniform sampler2D uFromImage;
uniform sampler2D uToImage;
uniform vec4 uInverseAxes;
uniform vec2 uInverseOrigin;
uniform vec4 uFromImageMap;
vec4 readFromImage(vec2 pixel) { return READ(uFromImage, uFromImageMap, pixel); }
uniform vec4 uToImageMap;
vec4 readToImage(vec2 pixel) { return READ(uToImage, uToImageMap, pixel); }
vec4 particleColor() {
vec2 pixel = floor(vPosition.xy) + 0.5;
vec2 inside = uInverseAxes.xy * pixel.x + uInverseAxes.zw * pixel.y + uInverseOrigin;
inside -= floor(vPosition.zw * 4096.0 + 0.5) / 4096.0;
bool isOutside = min(inside.x, inside.y) < vInset || max(inside.x, inside.y) >= uSize - vInset;
if (isOutside) return vec4(0.0);
if (uSize == 1.0) return vColor;
vec4 texels = floor(vPatches + 0.5) + floor(inside.xyxy) + 0.5;
return readFromImage(texels.xy) * vColor.x + readToImage(texels.zw) * vColor.y;
}
void main() {
gl_FragColor = particleColor() * uTint;
}`,
  },
};

export const PARTICLES_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uTableMap: vec4f,
uMotionMap: vec4f,
uSharesMap: vec4f,
uFromImageMap: vec4f,
uToImageMap: vec4f,
uSize: f32,
uPointerX: f32,
uPointerY: f32,
uPointerRadius: f32,
uPointerStrength: f32,
uAxes: vec4f,
uOrigin: vec2f,
uShift: vec2f,
uFineShift: vec2f,
uScatterStep: f32,
uShows: vec2f,
uInverseAxes: vec4f,
uInverseOrigin: vec2f,
}
struct VertexOutput {
@location(0) vPosition: vec4f,
@location(1) vColor: vec4f,
@location(2) vPatches: vec4f,
@location(3) vInset: f32,
@builtin(position) gl_Position: vec4f,
}
const WEIGHT_ONE: f32 = 16384f;
const TEXELS_PER_PARTICLE: f32 = 6f;
const MARGIN: f32 = 0.0009765625f;
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uTable: texture_2d<f32>;
@group(0) @binding(2)
var uTableSampler: sampler;
@group(0) @binding(3)
var uMotion: texture_2d<f32>;
@group(0) @binding(4)
var uMotionSampler: sampler;
@group(0) @binding(5)
var uShares: texture_2d<f32>;
@group(0) @binding(6)
var uSharesSampler: sampler;
var<private> aCorner_1: vec3f;
var<private> aRow_1: f32;
var<private> vPosition: vec4f;
var<private> vColor: vec4f;
var<private> vPatches: vec4f;
var<private> vInset: f32;
var<private> gl_Position: vec4f;
fn readTable(pixel: vec2f) -> vec4f {
return textureSampleLevel(uTable, uTableSampler, ((pixel * global.uTableMap.xy) + global.uTableMap.zw), 0f);
}
fn readMotion(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uMotion, uMotionSampler, ((pixel_2 * global.uMotionMap.xy) + global.uMotionMap.zw), 0f);
}
fn readShares(pixel_4: vec2f) -> vec4f {
return textureSampleLevel(uShares, uSharesSampler, ((pixel_4 * global.uSharesMap.xy) + global.uSharesMap.zw), 0f);
}
fn toClip(pixel_6: vec2f) -> vec4f {
let _e62 = ((pixel_6 * global.uClip.xy) + global.uClip.zw);
return vec4f(_e62.x, _e62.y, 0f, 1f);
}
fn pushAt(at: vec2f, share: f32) -> vec2f {
var away: vec2f;
var pointerDistance: f32;
var depth: f32;
away = (at - vec2f(global.uPointerX, global.uPointerY));
pointerDistance = sqrt((dot(away, away) + 0.015625f));
depth = max((global.uPointerRadius - pointerDistance), 0f);
return (away * ((((depth * depth) * global.uPointerStrength) * share) / (global.uPointerRadius * pointerDistance)));
}
fn bytesOf(texel: vec4f) -> vec4f {
return floor(((texel * 255f) + vec4(0.5f)));
}
fn wordsOf(texel_2: vec4f) -> vec2f {
var bytes: vec4f;
bytes = bytesOf(texel_2);
return (bytes.xz + (256f * bytes.yw));
}
fn field(index: f32) -> vec4f {
return readTable((vec2f(((aCorner_1.z * TEXELS_PER_PARTICLE) + index), aRow_1) + vec2(0.5f)));
}
fn motionOf(wave: f32, index_2: f32) -> vec2f {
return wordsOf(readMotion((vec2f(index_2, wave) + vec2(0.5f))));
}
fn cornerOf(at_2: vec2f, inset: f32) -> vec2f {
var radius: f32;
var center: vec2f;
var halfExtent: vec2f;
radius = (0.5f * global.uSize);
center = (((global.uAxes.xy * (at_2.x + radius)) + (global.uAxes.zw * (at_2.y + radius))) + global.uOrigin);
halfExtent = ((abs(global.uAxes.xy) + abs(global.uAxes.zw)) * ((radius - inset) + MARGIN));
return ceil(((center + (halfExtent * ((2f * aCorner_1.xy) - vec2(1f)))) - vec2(0.5f)));
}
fn main_1() {
var patches: vec4f;
var fromColor: vec4f;
var toColor: vec4f;
var arc: vec4f;
var waves: vec4f;
var hasLanded: bool;
var local: f32;
var wave_2: f32;
var pose: vec4f;
var local_1: f32;
var travel: f32;
var at_4: vec2f;
var shares: vec2f;
var alphas: vec2f;
var local_2: vec4f;
var local_3: vec2f;
let _e59 = wordsOf(field(0f));
let _e62 = wordsOf(field(1f));
patches = vec4f(_e59.x, _e59.y, _e62.x, _e62.y).xzyw;
fromColor = field(2f);
toColor = field(3f);
arc = ((bytesOf(field(4f)) - vec4(128f)) * global.uScatterStep);
waves = bytesOf(field(5f));
hasLanded = (global.uShows.x == 0f);
if hasLanded {
local = waves.y;
} else {
local = waves.x;
}
wave_2 = local;
let _e104 = motionOf(wave_2, 0f);
let _e107 = motionOf(wave_2, 1f);
pose = ((vec4f(_e104.x, _e104.y, _e107.x, _e107.y) / vec4(16384f)) - vec4(2f));
if hasLanded {
local_1 = 1f;
} else {
local_1 = pose.x;
}
travel = local_1;
at_4 = (patches.xy + (((patches.zw - patches.xy) + global.uShift) * travel));
at_4 = (at_4 + ((arc.xy * pose.y) + (arc.zw * pose.z)));
at_4 = ((floor((((at_4 + pushAt(at_4, pose.w)) * 256f) + vec2(0.5f))) / vec2(256f)) + (global.uFineShift * travel));
shares = ((global.uShows * wordsOf(readShares(vec2f(0.5f, (wave_2 + 0.5f))))) / vec2(256f));
alphas = (shares * vec2f(fromColor.w, toColor.w));
if (global.uSize > 1f) {
let _e196 = alphas;
local_2 = vec4f(_e196.x, _e196.y, 0f, 0f);
} else {
local_2 = ((fromColor * shares.x) + (toColor * shares.y));
}
vColor = local_2;
vInset = (motionOf(wave_2, 2f).x / 64f);
vPatches = patches;
let _e222 = cornerOf(at_4, vInset);
let _e223 = at_4;
vPosition = vec4f(_e222.x, _e222.y, _e223.x, _e223.y);
if ((alphas.x + alphas.y) > 0f) {
local_3 = vPosition.xy;
} else {
local_3 = vec2(0f);
}
gl_Position = toClip(local_3);
return;
}
@vertex
fn main(@location(0) aCorner: vec3f, @location(1) aRow: f32) -> VertexOutput {
aCorner_1 = aCorner;
aRow_1 = aRow;
main_1();
return VertexOutput(vPosition, vColor, vPatches, vInset, gl_Position);
}`,
    fragment: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uTableMap: vec4f,
uMotionMap: vec4f,
uSharesMap: vec4f,
uFromImageMap: vec4f,
uToImageMap: vec4f,
uSize: f32,
uPointerX: f32,
uPointerY: f32,
uPointerRadius: f32,
uPointerStrength: f32,
uAxes: vec4f,
uOrigin: vec2f,
uShift: vec2f,
uFineShift: vec2f,
uScatterStep: f32,
uShows: vec2f,
uInverseAxes: vec4f,
uInverseOrigin: vec2f,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(7)
var uFromImage: texture_2d<f32>;
@group(0) @binding(8)
var uFromImageSampler: sampler;
@group(0) @binding(9)
var uToImage: texture_2d<f32>;
@group(0) @binding(10)
var uToImageSampler: sampler;
var<private> vPosition_1: vec4f;
var<private> vColor_1: vec4f;
var<private> vPatches_1: vec4f;
var<private> vInset_1: f32;
var<private> fragColor: vec4f;
fn readFromImage(pixel: vec2f) -> vec4f {
return textureSampleLevel(uFromImage, uFromImageSampler, ((pixel * global.uFromImageMap.xy) + global.uFromImageMap.zw), 0f);
}
fn readToImage(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uToImage, uToImageSampler, ((pixel_2 * global.uToImageMap.xy) + global.uToImageMap.zw), 0f);
}
fn particleColor() -> vec4f {
var pixel_4: vec2f;
var inside: vec2f;
var isOutside: bool;
var texels: vec4f;
pixel_4 = (floor(vPosition_1.xy) + vec2(0.5f));
inside = (((global.uInverseAxes.xy * pixel_4.x) + (global.uInverseAxes.zw * pixel_4.y)) + global.uInverseOrigin);
inside = (inside - (floor(((vPosition_1.zw * 4096f) + vec2(0.5f))) / vec2(4096f)));
isOutside = ((min(inside.x, inside.y) < vInset_1) || (max(inside.x, inside.y) >= (global.uSize - vInset_1)));
if isOutside {
return vec4(0f);
}
if (global.uSize == 1f) {
return vColor_1;
}
texels = ((floor((vPatches_1 + vec4(0.5f))) + floor(inside.xyxy)) + vec4(0.5f));
return ((readFromImage(texels.xy) * vColor_1.x) + (readToImage(texels.zw) * vColor_1.y));
}
fn main_1() {
fragColor = (particleColor() * global.uTint);
return;
}
@fragment
fn main(@location(0) vPosition: vec4f, @location(1) vColor: vec4f, @location(2) vPatches: vec4f, @location(3) vInset: f32) -> FragmentOutput {
vPosition_1 = vPosition;
vColor_1 = vColor;
vPatches_1 = vPatches;
vInset_1 = vInset;
main_1();
return FragmentOutput(fragColor);
}`,
  };
