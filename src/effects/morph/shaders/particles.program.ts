// Made by "npm run shaders" from particles.frag.glsl. Do not edit. d6b1ec23bb4ab8a2
import type { Program, Stages } from '../../../gpu/program.js';

export interface ParticlesUniforms {
  readonly size: number;
  readonly axes: readonly number[];
  readonly origin: readonly number[];
  readonly shift: readonly number[];
  readonly fineShift: readonly number[];
  readonly burstSpan: readonly number[];
  readonly gatherSpan: readonly number[];
  readonly colorSpan: readonly number[];
  readonly burstEasing: readonly number[];
  readonly gatherEasing: readonly number[];
  readonly pointer: readonly number[];
  readonly pointerRadius: number;
  readonly pointerStrength: number;
  readonly progress: number;
  readonly spread: number;
  readonly burstTravel: number;
  readonly returnSide: number;
  readonly fade: number;
  readonly shrink: number;
  readonly slack: number;
  readonly scatterStep: number;
  readonly backAxes: readonly number[];
  readonly backOrigin: readonly number[];
}

export const PARTICLES: Program<ParticlesUniforms, 'table' | 'fromImage' | 'toImage'> = {
  name: 'Particles',
  uniforms: [
    {"name":"uSize","key":"size","type":"float","count":1},
    {"name":"uAxes","key":"axes","type":"vec4","count":1},
    {"name":"uOrigin","key":"origin","type":"vec2","count":1},
    {"name":"uShift","key":"shift","type":"vec2","count":1},
    {"name":"uFineShift","key":"fineShift","type":"vec2","count":1},
    {"name":"uBurstSpan","key":"burstSpan","type":"vec2","count":1},
    {"name":"uGatherSpan","key":"gatherSpan","type":"vec2","count":1},
    {"name":"uColorSpan","key":"colorSpan","type":"vec2","count":1},
    {"name":"uBurstEasing","key":"burstEasing","type":"vec4","count":1},
    {"name":"uGatherEasing","key":"gatherEasing","type":"vec4","count":1},
    {"name":"uPointer","key":"pointer","type":"vec2","count":1},
    {"name":"uPointerRadius","key":"pointerRadius","type":"float","count":1},
    {"name":"uPointerStrength","key":"pointerStrength","type":"float","count":1},
    {"name":"uProgress","key":"progress","type":"float","count":1},
    {"name":"uSpread","key":"spread","type":"float","count":1},
    {"name":"uBurstTravel","key":"burstTravel","type":"float","count":1},
    {"name":"uReturnSide","key":"returnSide","type":"float","count":1},
    {"name":"uFade","key":"fade","type":"float","count":1},
    {"name":"uShrink","key":"shrink","type":"float","count":1},
    {"name":"uSlack","key":"slack","type":"float","count":1},
    {"name":"uScatterStep","key":"scatterStep","type":"float","count":1},
    {"name":"uBackAxes","key":"backAxes","type":"vec4","count":1},
    {"name":"uBackOrigin","key":"backOrigin","type":"vec2","count":1},
  ],
  textures: [
    {"name":"uTable","key":"table","map":"uTableMap"},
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
varying vec4 vPlace;
varying vec4 vColor;
varying vec4 vPatches;
varying float vInset;
uniform sampler2D uTable;
uniform vec4 uAxes;
uniform vec2 uOrigin;
uniform vec2 uShift;
uniform vec2 uFineShift;
uniform vec2 uBurstSpan;
uniform vec2 uGatherSpan;
uniform vec2 uColorSpan;
uniform vec4 uBurstEasing;
uniform vec4 uGatherEasing;
uniform vec2 uPointer;
uniform float uPointerRadius;
uniform float uPointerStrength;
uniform float uProgress;
uniform float uSpread;
uniform float uBurstTravel;
uniform float uReturnSide;
uniform float uFade;
uniform float uShrink;
uniform float uSlack;
uniform float uScatterStep;
attribute vec3 aCorner;
attribute float aRow;
uniform vec4 uTableMap;
vec4 readTable(vec2 pixel) { return READ(uTable, uTableMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
const float WAVES = 256.0;
const float WEIGHT_ONE = 16384.0;
const float TEXELS_PER_PARTICLE = 6.0;
const float SPARE = 1.0 / 1024.0;
vec4 field(float index) {
return readTable(vec2(aCorner.z * TEXELS_PER_PARTICLE + index, aRow) + 0.5);
}
vec4 bytesOf(float index) {
return floor(field(index) * 255.0 + 0.5);
}
float ease(vec4 easing, vec2 span, float clock) {
float t = clamp((clock - span.x) / (span.y - span.x), 0.0, 1.0);
float s = 1.0 - t;
vec4 basis = vec4(5.0 * s * s * s, 10.0 * s * s * t, 10.0 * s * t * t, 5.0 * t * t * t);
return s * t * dot(easing, basis) + t * t * t * t * t;
}
vec3 weightsAt(float clock) {
float burst = ease(uBurstEasing, uBurstSpan, clock);
float gather = ease(uGatherEasing, uGatherSpan, clock);
float bow = 4.0 * (burst * (1.0 - burst) + uReturnSide * gather * (1.0 - gather));
vec3 weights = vec3(mix(gather, burst, uBurstTravel), burst - gather, bow);
return floor(weights * WEIGHT_ONE + 0.5) / WEIGHT_ONE;
}
vec2 pushAt(vec2 at, float grain) {
vec2 away = at - uPointer;
float gap = sqrt(dot(away, away) + 1.0 / 64.0);
float depth = max(uPointerRadius - gap, 0.0);
float strength = uPointerStrength * (1.0 - 0.6 * grain * grain);
return away * (depth * depth * strength / (uPointerRadius * gap));
}
vec2 cornerOf(vec2 at, float inset) {
float radius = 0.5 * uSize;
vec2 center = uAxes.xy * (at.x + radius) + uAxes.zw * (at.y + radius) + uOrigin;
vec2 reach = (abs(uAxes.xy) + abs(uAxes.zw)) * (radius - inset + SPARE);
return ceil(center + reach * (2.0 * aCorner.xy - 1.0) - 0.5);
}
void main() {
vec4 xs = bytesOf(0.0);
vec4 ys = bytesOf(1.0);
vec4 fromColor = field(2.0);
vec4 toColor = field(3.0);
vec4 arc = (bytesOf(4.0) - 128.0) * uScatterStep;
float wave = bytesOf(5.0).x;
float grain = fract(wave * 159.0 / WAVES) * WAVES / (WAVES - 1.0);
float clock = clamp((uProgress - uSpread * wave / (WAVES - 1.0)) / (1.0 - uSpread), 0.0, 1.0);
vec3 weights = weightsAt(clock);
vec4 patches = vec4(xs.x, ys.x, xs.z, ys.z) + 256.0 * vec4(xs.y, ys.y, xs.w, ys.w);
vec2 at = patches.xy + (patches.zw - patches.xy + uShift) * weights.x;
at += arc.xy * weights.y + arc.zw * weights.z;
at = floor((at + pushAt(at, grain)) * 256.0 + 0.5) / 256.0 + uFineShift * weights.x;
float aloft = smoothstep(0.0, 0.6, weights.y);
float opacity = floor(256.0 * (1.0 - uFade * aloft * grain) + 0.5);
float toWeight = floor(opacity * smoothstep(uColorSpan.x, uColorSpan.y, clock) + 0.5);
vec2 shares = vec2(opacity - toWeight, toWeight) / 256.0;
vec2 alphas = shares * vec2(fromColor.a, toColor.a);
vColor = uSize > 1.0 ? vec4(alphas, 0.0, 0.0) : fromColor * shares.x + toColor * shares.y;
vInset = floor(32.0 * min(uShrink * aloft * grain * (2.0 - grain) * uSize, uSlack)) / 64.0;
vPatches = patches;
vPlace = vec4(cornerOf(at, vInset), at);
gl_Position = toClip(alphas.x + alphas.y > 0.0 ? vPlace.xy : vec2(0.0));
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform float uSize;
varying vec4 vPlace;
varying vec4 vColor;
varying vec4 vPatches;
varying float vInset;
uniform sampler2D uFromImage;
uniform sampler2D uToImage;
uniform vec4 uBackAxes;
uniform vec2 uBackOrigin;
uniform vec4 uFromImageMap;
vec4 readFromImage(vec2 pixel) { return READ(uFromImage, uFromImageMap, pixel); }
uniform vec4 uToImageMap;
vec4 readToImage(vec2 pixel) { return READ(uToImage, uToImageMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec4 particleColor() {
vec2 pixel = floor(vPlace.xy) + 0.5;
vec2 inside = uBackAxes.xy * pixel.x + uBackAxes.zw * pixel.y + uBackOrigin;
inside -= floor(vPlace.zw * 4096.0 + 0.5) / 4096.0;
bool isOutside = min(inside.x, inside.y) < vInset || max(inside.x, inside.y) >= uSize - vInset;
if (isOutside) return vec4(0.0);
if (uSize == 1.0) return vColor;
vec4 places = floor(vPatches + 0.5) + floor(inside.xyxy) + 0.5;
return readFromImage(places.xy) * vColor.x + readToImage(places.zw) * vColor.y;
}
void main() {
gl_FragColor = particleColor() * uTint;
}`,
  },
};

export const PARTICLES_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uTableMap: vec4<f32>,
uFromImageMap: vec4<f32>,
uToImageMap: vec4<f32>,
uSize: f32,
uAxes: vec4<f32>,
uOrigin: vec2<f32>,
uShift: vec2<f32>,
uFineShift: vec2<f32>,
uBurstSpan: vec2<f32>,
uGatherSpan: vec2<f32>,
uColorSpan: vec2<f32>,
uBurstEasing: vec4<f32>,
uGatherEasing: vec4<f32>,
uPointer: vec2<f32>,
uPointerRadius: f32,
uPointerStrength: f32,
uProgress: f32,
uSpread: f32,
uBurstTravel: f32,
uReturnSide: f32,
uFade: f32,
uShrink: f32,
uSlack: f32,
uScatterStep: f32,
uBackAxes: vec4<f32>,
uBackOrigin: vec2<f32>,
}
struct VertexOutput {
@location(0) vPlace: vec4<f32>,
@location(1) vColor: vec4<f32>,
@location(2) vPatches: vec4<f32>,
@location(3) vInset: f32,
@builtin(position) gl_Position: vec4<f32>,
}
const WAVES: f32 = 256f;
const WEIGHT_ONE: f32 = 16384f;
const TEXELS_PER_PARTICLE: f32 = 6f;
const SPARE: f32 = 0.0009765625f;
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
@group(0) @binding(1)
var uTable: texture_2d<f32>;
@group(0) @binding(2)
var uTableSampler: sampler;
var<private> aCorner_1: vec3<f32>;
var<private> aRow_1: f32;
var<private> vPlace: vec4<f32>;
var<private> vColor: vec4<f32>;
var<private> vPatches: vec4<f32>;
var<private> vInset: f32;
var<private> gl_Position: vec4<f32>;
fn readTable(pixel: vec2<f32>) -> vec4<f32> {
var pixel_1: vec2<f32>;
pixel_1 = pixel;
let _e62 = pixel_1;
let _e63 = uniforms.uTableMap;
let _e66 = uniforms.uTableMap;
let _e70 = textureSampleLevel(uTable, uTableSampler, ((_e62 * _e63.xy) + _e66.zw), 0f);
return _e70;
}
fn toClip(pixel_2: vec2<f32>) -> vec4<f32> {
var pixel_3: vec2<f32>;
pixel_3 = pixel_2;
let _e68 = pixel_3;
let _e69 = uniforms.uClip;
let _e72 = uniforms.uClip;
let _e74 = ((_e68 * _e69.xy) + _e72.zw);
return vec4<f32>(_e74.x, _e74.y, 0f, 1f);
}
fn field(index: f32) -> vec4<f32> {
var index_1: f32;
index_1 = index;
let _e72 = aCorner_1;
let _e75 = index_1;
let _e77 = aRow_1;
let _e82 = readTable((vec2<f32>(((_e72.z * TEXELS_PER_PARTICLE) + _e75), _e77) + vec2(0.5f)));
return _e82;
}
fn bytesOf(index_2: f32) -> vec4<f32> {
var index_3: f32;
index_3 = index_2;
let _e72 = index_3;
let _e73 = field(_e72);
return floor(((_e73 * 255f) + vec4(0.5f)));
}
fn ease(easing: vec4<f32>, span: vec2<f32>, clock: f32) -> f32 {
var easing_1: vec4<f32>;
var span_1: vec2<f32>;
var clock_1: f32;
var t: f32;
var s: f32;
var basis: vec4<f32>;
easing_1 = easing;
span_1 = span;
clock_1 = clock;
let _e76 = clock_1;
let _e77 = span_1;
let _e80 = span_1;
let _e82 = span_1;
t = clamp(((_e76 - _e77.x) / (_e80.y - _e82.x)), 0f, 1f);
let _e91 = t;
s = (1f - _e91);
let _e95 = s;
let _e97 = s;
let _e99 = s;
let _e102 = s;
let _e104 = s;
let _e106 = t;
let _e109 = s;
let _e111 = t;
let _e113 = t;
let _e116 = t;
let _e118 = t;
let _e120 = t;
basis = vec4<f32>((((5f * _e95) * _e97) * _e99), (((10f * _e102) * _e104) * _e106), (((10f * _e109) * _e111) * _e113), (((5f * _e116) * _e118) * _e120));
let _e124 = s;
let _e125 = t;
let _e127 = easing_1;
let _e128 = basis;
let _e131 = t;
let _e132 = t;
let _e134 = t;
let _e136 = t;
let _e138 = t;
return (((_e124 * _e125) * dot(_e127, _e128)) + ((((_e131 * _e132) * _e134) * _e136) * _e138));
}
fn weightsAt(clock_2: f32) -> vec3<f32> {
var clock_3: f32;
var burst: f32;
var gather: f32;
var bow: f32;
var weights: vec3<f32>;
clock_3 = clock_2;
let _e72 = uniforms.uBurstEasing;
let _e73 = uniforms.uBurstSpan;
let _e74 = clock_3;
let _e75 = ease(_e72, _e73, _e74);
burst = _e75;
let _e77 = uniforms.uGatherEasing;
let _e78 = uniforms.uGatherSpan;
let _e79 = clock_3;
let _e80 = ease(_e77, _e78, _e79);
gather = _e80;
let _e83 = burst;
let _e85 = burst;
let _e88 = uniforms.uReturnSide;
let _e89 = gather;
let _e92 = gather;
bow = (4f * ((_e83 * (1f - _e85)) + ((_e88 * _e89) * (1f - _e92))));
let _e98 = gather;
let _e99 = burst;
let _e100 = uniforms.uBurstTravel;
let _e102 = burst;
let _e103 = gather;
let _e105 = bow;
weights = vec3<f32>(mix(_e98, _e99, _e100), (_e102 - _e103), _e105);
let _e108 = weights;
return (floor(((_e108 * WEIGHT_ONE) + vec3(0.5f))) / vec3(16384f));
}
fn pushAt(at: vec2<f32>, grain: f32) -> vec2<f32> {
var at_1: vec2<f32>;
var grain_1: f32;
var away: vec2<f32>;
var gap: f32;
var depth: f32;
var strength: f32;
at_1 = at;
grain_1 = grain;
let _e74 = at_1;
let _e75 = uniforms.uPointer;
away = (_e74 - _e75);
let _e78 = away;
let _e79 = away;
gap = sqrt((dot(_e78, _e79) + 0.015625f));
let _e87 = uniforms.uPointerRadius;
let _e88 = gap;
depth = max((_e87 - _e88), 0f);
let _e93 = uniforms.uPointerStrength;
let _e96 = grain_1;
let _e98 = grain_1;
strength = (_e93 * (1f - ((0.6f * _e96) * _e98)));
let _e103 = away;
let _e104 = depth;
let _e105 = depth;
let _e107 = strength;
let _e109 = uniforms.uPointerRadius;
let _e110 = gap;
return (_e103 * (((_e104 * _e105) * _e107) / (_e109 * _e110)));
}
fn cornerOf(at_2: vec2<f32>, inset: f32) -> vec2<f32> {
var at_3: vec2<f32>;
var inset_1: f32;
var radius: f32;
var center: vec2<f32>;
var reach: vec2<f32>;
at_3 = at_2;
inset_1 = inset;
let _e75 = uniforms.uSize;
radius = (0.5f * _e75);
let _e78 = uniforms.uAxes;
let _e80 = at_3;
let _e82 = radius;
let _e85 = uniforms.uAxes;
let _e87 = at_3;
let _e89 = radius;
let _e93 = uniforms.uOrigin;
center = (((_e78.xy * (_e80.x + _e82)) + (_e85.zw * (_e87.y + _e89))) + _e93);
let _e96 = uniforms.uAxes;
let _e99 = uniforms.uAxes;
let _e103 = radius;
let _e104 = inset_1;
reach = ((abs(_e96.xy) + abs(_e99.zw)) * ((_e103 - _e104) + SPARE));
let _e109 = center;
let _e110 = reach;
let _e112 = aCorner_1;
return ceil(((_e109 + (_e110 * ((2f * _e112.xy) - vec2(1f)))) - vec2(0.5f)));
}
fn main_1() {
var xs: vec4<f32>;
var ys: vec4<f32>;
var fromColor: vec4<f32>;
var toColor: vec4<f32>;
var arc: vec4<f32>;
var wave: f32;
var grain_2: f32;
var clock_4: f32;
var weights_1: vec3<f32>;
var patches: vec4<f32>;
var at_4: vec2<f32>;
var aloft: f32;
var opacity: f32;
var toWeight: f32;
var shares: vec2<f32>;
var alphas: vec2<f32>;
var local: vec4<f32>;
var local_1: vec2<f32>;
let _e71 = bytesOf(0f);
xs = _e71;
let _e74 = bytesOf(1f);
ys = _e74;
let _e77 = field(2f);
fromColor = _e77;
let _e80 = field(3f);
toColor = _e80;
let _e83 = bytesOf(4f);
let _e87 = uniforms.uScatterStep;
arc = ((_e83 - vec4(128f)) * _e87);
let _e91 = bytesOf(5f);
wave = _e91.x;
let _e94 = wave;
grain_2 = ((fract(((_e94 * 159f) / WAVES)) * WAVES) / 255f);
let _e105 = uniforms.uProgress;
let _e106 = uniforms.uSpread;
let _e107 = wave;
let _e115 = uniforms.uSpread;
clock_4 = clamp(((_e105 - ((_e106 * _e107) / 255f)) / (1f - _e115)), 0f, 1f);
let _e122 = clock_4;
let _e123 = weightsAt(_e122);
weights_1 = _e123;
let _e125 = xs;
let _e127 = ys;
let _e129 = xs;
let _e131 = ys;
let _e135 = xs;
let _e137 = ys;
let _e139 = xs;
let _e141 = ys;
patches = (vec4<f32>(_e125.x, _e127.x, _e129.z, _e131.z) + (256f * vec4<f32>(_e135.y, _e137.y, _e139.w, _e141.w)));
let _e147 = patches;
let _e149 = patches;
let _e151 = patches;
let _e154 = uniforms.uShift;
let _e156 = weights_1;
at_4 = (_e147.xy + (((_e149.zw - _e151.xy) + _e154) * _e156.x));
let _e161 = at_4;
let _e162 = arc;
let _e164 = weights_1;
let _e167 = arc;
let _e169 = weights_1;
at_4 = (_e161 + ((_e162.xy * _e164.y) + (_e167.zw * _e169.z)));
let _e174 = at_4;
let _e175 = at_4;
let _e176 = grain_2;
let _e177 = pushAt(_e175, _e176);
let _e188 = uniforms.uFineShift;
let _e189 = weights_1;
at_4 = ((floor((((_e174 + _e177) * 256f) + vec2(0.5f))) / vec2(256f)) + (_e188 * _e189.x));
let _e195 = weights_1;
aloft = smoothstep(0f, 0.6f, _e195.y);
let _e201 = uniforms.uFade;
let _e202 = aloft;
let _e204 = grain_2;
opacity = floor(((256f * (1f - ((_e201 * _e202) * _e204))) + 0.5f));
let _e212 = opacity;
let _e213 = uniforms.uColorSpan;
let _e215 = uniforms.uColorSpan;
let _e217 = clock_4;
toWeight = floor(((_e212 * smoothstep(_e213.x, _e215.y, _e217)) + 0.5f));
let _e224 = opacity;
let _e225 = toWeight;
let _e227 = toWeight;
shares = (vec2<f32>((_e224 - _e225), _e227) / vec2(256f));
let _e233 = shares;
let _e234 = fromColor;
let _e236 = toColor;
alphas = (_e233 * vec2<f32>(_e234.w, _e236.w));
let _e241 = uniforms.uSize;
if (_e241 > 1f) {
let _e244 = alphas;
local = vec4<f32>(_e244.x, _e244.y, 0f, 0f);
} else {
let _e250 = fromColor;
let _e251 = shares;
let _e254 = toColor;
let _e255 = shares;
local = ((_e250 * _e251.x) + (_e254 * _e255.y));
}
let _e260 = local;
vColor = _e260;
let _e262 = uniforms.uShrink;
let _e263 = aloft;
let _e265 = grain_2;
let _e268 = grain_2;
let _e271 = uniforms.uSize;
let _e273 = uniforms.uSlack;
vInset = (floor((32f * min(((((_e262 * _e263) * _e265) * (2f - _e268)) * _e271), _e273))) / 64f);
let _e279 = patches;
vPatches = _e279;
let _e280 = at_4;
let _e281 = vInset;
let _e282 = cornerOf(_e280, _e281);
let _e283 = at_4;
vPlace = vec4<f32>(_e282.x, _e282.y, _e283.x, _e283.y);
let _e290 = alphas;
let _e292 = alphas;
if ((_e290.x + _e292.y) > 0f) {
let _e297 = vPlace;
local_1 = _e297.xy;
} else {
local_1 = vec2(0f);
}
let _e302 = local_1;
let _e303 = toClip(_e302);
gl_Position = _e303;
return;
}
@vertex
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32) -> VertexOutput {
aCorner_1 = aCorner;
aRow_1 = aRow;
main_1();
let _e87 = vPlace;
let _e89 = vColor;
let _e91 = vPatches;
let _e93 = vInset;
let _e95 = gl_Position;
return VertexOutput(_e87, _e89, _e91, _e93, _e95);
}`,
    fragment: `struct Uniforms {
uClip: vec4<f32>,
uTint: vec4<f32>,
uTargetSize: vec2<f32>,
uTableMap: vec4<f32>,
uFromImageMap: vec4<f32>,
uToImageMap: vec4<f32>,
uSize: f32,
uAxes: vec4<f32>,
uOrigin: vec2<f32>,
uShift: vec2<f32>,
uFineShift: vec2<f32>,
uBurstSpan: vec2<f32>,
uGatherSpan: vec2<f32>,
uColorSpan: vec2<f32>,
uBurstEasing: vec4<f32>,
uGatherEasing: vec4<f32>,
uPointer: vec2<f32>,
uPointerRadius: f32,
uPointerStrength: f32,
uProgress: f32,
uSpread: f32,
uBurstTravel: f32,
uReturnSide: f32,
uFade: f32,
uShrink: f32,
uSlack: f32,
uScatterStep: f32,
uBackAxes: vec4<f32>,
uBackOrigin: vec2<f32>,
}
struct FragmentOutput {
@location(0) fragColor: vec4<f32>,
}
@group(0) @binding(0)
var<uniform> uniforms: Uniforms;
@group(0) @binding(3)
var uFromImage: texture_2d<f32>;
@group(0) @binding(4)
var uFromImageSampler: sampler;
@group(0) @binding(5)
var uToImage: texture_2d<f32>;
@group(0) @binding(6)
var uToImageSampler: sampler;
var<private> vPlace_1: vec4<f32>;
var<private> vColor_1: vec4<f32>;
var<private> vPatches_1: vec4<f32>;
var<private> vInset_1: f32;
var<private> fragColor: vec4<f32>;
fn readFromImage(pixel: vec2<f32>) -> vec4<f32> {
var pixel_1: vec2<f32>;
pixel_1 = pixel;
let _e62 = pixel_1;
let _e63 = uniforms.uFromImageMap;
let _e66 = uniforms.uFromImageMap;
let _e70 = textureSampleLevel(uFromImage, uFromImageSampler, ((_e62 * _e63.xy) + _e66.zw), 0f);
return _e70;
}
fn readToImage(pixel_2: vec2<f32>) -> vec4<f32> {
var pixel_3: vec2<f32>;
pixel_3 = pixel_2;
let _e64 = pixel_3;
let _e65 = uniforms.uToImageMap;
let _e68 = uniforms.uToImageMap;
let _e72 = textureSampleLevel(uToImage, uToImageSampler, ((_e64 * _e65.xy) + _e68.zw), 0f);
return _e72;
}
fn toClip(pixel_4: vec2<f32>) -> vec4<f32> {
var pixel_5: vec2<f32>;
pixel_5 = pixel_4;
let _e69 = pixel_5;
let _e70 = uniforms.uClip;
let _e73 = uniforms.uClip;
let _e75 = ((_e69 * _e70.xy) + _e73.zw);
return vec4<f32>(_e75.x, _e75.y, 0f, 1f);
}
fn particleColor() -> vec4<f32> {
var pixel_6: vec2<f32>;
var inside: vec2<f32>;
var isOutside: bool;
var places: vec4<f32>;
let _e67 = vPlace_1;
pixel_6 = (floor(_e67.xy) + vec2(0.5f));
let _e74 = uniforms.uBackAxes;
let _e76 = pixel_6;
let _e79 = uniforms.uBackAxes;
let _e81 = pixel_6;
let _e85 = uniforms.uBackOrigin;
inside = (((_e74.xy * _e76.x) + (_e79.zw * _e81.y)) + _e85);
let _e88 = inside;
let _e89 = vPlace_1;
inside = (_e88 - (floor(((_e89.zw * 4096f) + vec2(0.5f))) / vec2(4096f)));
let _e101 = inside;
let _e103 = inside;
let _e106 = vInset_1;
let _e108 = inside;
let _e110 = inside;
let _e113 = uniforms.uSize;
let _e114 = vInset_1;
isOutside = ((min(_e101.x, _e103.y) < _e106) || (max(_e108.x, _e110.y) >= (_e113 - _e114)));
let _e119 = isOutside;
if _e119 {
return vec4(0f);
}
let _e122 = uniforms.uSize;
if (_e122 == 1f) {
let _e125 = vColor_1;
return _e125;
}
let _e126 = vPatches_1;
let _e131 = inside;
places = ((floor((_e126 + vec4(0.5f))) + floor(_e131.xyxy)) + vec4(0.5f));
let _e139 = places;
let _e141 = readFromImage(_e139.xy);
let _e142 = vColor_1;
let _e145 = places;
let _e147 = readToImage(_e145.zw);
let _e148 = vColor_1;
return ((_e141 * _e142.x) + (_e147 * _e148.y));
}
fn main_1() {
let _e67 = particleColor();
let _e68 = uniforms.uTint;
fragColor = (_e67 * _e68);
return;
}
@fragment
fn main(@location(0) vPlace: vec4<f32>, @location(1) vColor: vec4<f32>, @location(2) vPatches: vec4<f32>, @location(3) vInset: f32) -> FragmentOutput {
vPlace_1 = vPlace;
vColor_1 = vColor;
vPatches_1 = vPatches;
vInset_1 = vInset;
main_1();
let _e85 = fragColor;
return FragmentOutput(_e85);
}`,
  };
