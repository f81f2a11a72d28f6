// Made by "npm run shaders" from particles.frag.glsl. Do not edit. 7ff236d0d4446091
import type { Program, Stages } from '../../gpu/program.js';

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
  readonly colorSpread: number;
  readonly fade: number;
  readonly thinning: number;
  readonly shrink: number;
  readonly maxShrink: number;
  readonly scatterStep: number;
  readonly inverseAxes: readonly number[];
  readonly inverseOrigin: readonly number[];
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
    {"name":"uColorSpread","key":"colorSpread","type":"float","count":1},
    {"name":"uFade","key":"fade","type":"float","count":1},
    {"name":"uThinning","key":"thinning","type":"float","count":1},
    {"name":"uShrink","key":"shrink","type":"float","count":1},
    {"name":"uMaxShrink","key":"maxShrink","type":"float","count":1},
    {"name":"uScatterStep","key":"scatterStep","type":"float","count":1},
    {"name":"uInverseAxes","key":"inverseAxes","type":"vec4","count":1},
    {"name":"uInverseOrigin","key":"inverseOrigin","type":"vec2","count":1},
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
varying vec4 vPosition;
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
uniform float uColorSpread;
uniform float uFade;
uniform float uThinning;
uniform float uShrink;
uniform float uMaxShrink;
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
const float MARGIN = 1.0 / 1024.0;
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
vec2 pushAt(vec2 at, float variation) {
vec2 away = at - uPointer;
float pointerDistance = sqrt(dot(away, away) + 1.0 / 64.0);
float depth = max(uPointerRadius - pointerDistance, 0.0);
float strength = uPointerStrength * (1.0 - 0.6 * variation * variation);
return away * (depth * depth * strength / (uPointerRadius * pointerDistance));
}
vec2 cornerOf(vec2 at, float inset) {
float radius = 0.5 * uSize;
vec2 center = uAxes.xy * (at.x + radius) + uAxes.zw * (at.y + radius) + uOrigin;
vec2 halfExtent = (abs(uAxes.xy) + abs(uAxes.zw)) * (radius - inset + MARGIN);
return ceil(center + halfExtent * (2.0 * aCorner.xy - 1.0) - 0.5);
}
void main() {
vec4 xs = bytesOf(0.0);
vec4 ys = bytesOf(1.0);
vec4 fromColor = field(2.0);
vec4 toColor = field(3.0);
vec4 arc = (bytesOf(4.0) - 128.0) * uScatterStep;
float wave = bytesOf(5.0).x;
float variation = fract(wave * 159.0 / WAVES) * WAVES / (WAVES - 1.0);
float clock = clamp((uProgress - uSpread * wave / (WAVES - 1.0)) / (1.0 - uSpread), 0.0, 1.0);
vec3 weights = weightsAt(clock);
vec4 patches = vec4(xs.x, ys.x, xs.z, ys.z) + 256.0 * vec4(xs.y, ys.y, xs.w, ys.w);
vec2 at = patches.xy + (patches.zw - patches.xy + uShift) * weights.x;
at += arc.xy * weights.y + arc.zw * weights.z;
at = floor((at + pushAt(at, variation)) * 256.0 + 0.5) / 256.0 + uFineShift * weights.x;
float airborne = smoothstep(0.0, 0.6, weights.y);
float loose = smoothstep(0.0, 0.2, min(clock - uBurstSpan.x, uGatherSpan.y - clock));
float blend = smoothstep(uColorSpan.x, uColorSpan.y, clock - uColorSpread * variation);
float opacity =
floor(256.0 * (1.0 - uFade * airborne * variation) * (1.0 - uThinning * loose) + 0.5);
float toWeight = floor(opacity * blend + 0.5);
vec2 shares = vec2(opacity - toWeight, toWeight) / 256.0;
vec2 alphas = shares * vec2(fromColor.a, toColor.a);
vColor = uSize > 1.0 ? vec4(alphas, 0.0, 0.0) : fromColor * shares.x + toColor * shares.y;
vInset =
floor(32.0 * min(uShrink * airborne * variation * (2.0 - variation) * uSize, uMaxShrink)) / 64.0;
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
    uColorSpread: f32,
    uFade: f32,
    uThinning: f32,
    uShrink: f32,
    uMaxShrink: f32,
    uScatterStep: f32,
    uInverseAxes: vec4<f32>,
    uInverseOrigin: vec2<f32>,
}

struct VertexOutput {
    @location(0) vPosition: vec4<f32>,
    @location(1) vColor: vec4<f32>,
    @location(2) vPatches: vec4<f32>,
    @location(3) vInset: f32,
    @builtin(position) gl_Position: vec4<f32>,
}

const WAVES: f32 = 256f;
const WEIGHT_ONE: f32 = 16384f;
const TEXELS_PER_PARTICLE: f32 = 6f;
const MARGIN: f32 = 0.0009765625f;

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uTable: texture_2d<f32>;
@group(0) @binding(2) 
var uTableSampler: sampler;
var<private> aCorner_1: vec3<f32>;
var<private> aRow_1: f32;
var<private> vPosition: vec4<f32>;
var<private> vColor: vec4<f32>;
var<private> vPatches: vec4<f32>;
var<private> vInset: f32;
var<private> gl_Position: vec4<f32>;

fn readTable(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e66 = pixel_1;
    let _e67 = global.uTableMap;
    let _e70 = global.uTableMap;
    let _e74 = textureSampleLevel(uTable, uTableSampler, ((_e66 * _e67.xy) + _e70.zw), 0f);
    return _e74;
}

fn toClip(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e72 = pixel_3;
    let _e73 = global.uClip;
    let _e76 = global.uClip;
    let _e78 = ((_e72 * _e73.xy) + _e76.zw);
    return vec4<f32>(_e78.x, _e78.y, 0f, 1f);
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e76 = aCorner_1;
    let _e79 = index_1;
    let _e81 = aRow_1;
    let _e86 = readTable((vec2<f32>(((_e76.z * TEXELS_PER_PARTICLE) + _e79), _e81) + vec2(0.5f)));
    return _e86;
}

fn bytesOf(index_2: f32) -> vec4<f32> {
    var index_3: f32;

    index_3 = index_2;
    let _e76 = index_3;
    let _e77 = field(_e76);
    return floor(((_e77 * 255f) + vec4(0.5f)));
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
    let _e80 = clock_1;
    let _e81 = span_1;
    let _e84 = span_1;
    let _e86 = span_1;
    t = clamp(((_e80 - _e81.x) / (_e84.y - _e86.x)), 0f, 1f);
    let _e95 = t;
    s = (1f - _e95);
    let _e99 = s;
    let _e101 = s;
    let _e103 = s;
    let _e106 = s;
    let _e108 = s;
    let _e110 = t;
    let _e113 = s;
    let _e115 = t;
    let _e117 = t;
    let _e120 = t;
    let _e122 = t;
    let _e124 = t;
    basis = vec4<f32>((((5f * _e99) * _e101) * _e103), (((10f * _e106) * _e108) * _e110), (((10f * _e113) * _e115) * _e117), (((5f * _e120) * _e122) * _e124));
    let _e128 = s;
    let _e129 = t;
    let _e131 = easing_1;
    let _e132 = basis;
    let _e135 = t;
    let _e136 = t;
    let _e138 = t;
    let _e140 = t;
    let _e142 = t;
    return (((_e128 * _e129) * dot(_e131, _e132)) + ((((_e135 * _e136) * _e138) * _e140) * _e142));
}

fn weightsAt(clock_2: f32) -> vec3<f32> {
    var clock_3: f32;
    var burst: f32;
    var gather: f32;
    var bow: f32;
    var weights: vec3<f32>;

    clock_3 = clock_2;
    let _e76 = global.uBurstEasing;
    let _e77 = global.uBurstSpan;
    let _e78 = clock_3;
    let _e79 = ease(_e76, _e77, _e78);
    burst = _e79;
    let _e81 = global.uGatherEasing;
    let _e82 = global.uGatherSpan;
    let _e83 = clock_3;
    let _e84 = ease(_e81, _e82, _e83);
    gather = _e84;
    let _e87 = burst;
    let _e89 = burst;
    let _e92 = global.uReturnSide;
    let _e93 = gather;
    let _e96 = gather;
    bow = (4f * ((_e87 * (1f - _e89)) + ((_e92 * _e93) * (1f - _e96))));
    let _e102 = gather;
    let _e103 = burst;
    let _e104 = global.uBurstTravel;
    let _e106 = burst;
    let _e107 = gather;
    let _e109 = bow;
    weights = vec3<f32>(mix(_e102, _e103, _e104), (_e106 - _e107), _e109);
    let _e112 = weights;
    return (floor(((_e112 * WEIGHT_ONE) + vec3(0.5f))) / vec3(16384f));
}

fn pushAt(at: vec2<f32>, variation: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var variation_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;
    var strength: f32;

    at_1 = at;
    variation_1 = variation;
    let _e78 = at_1;
    let _e79 = global.uPointer;
    away = (_e78 - _e79);
    let _e82 = away;
    let _e83 = away;
    pointerDistance = sqrt((dot(_e82, _e83) + 0.015625f));
    let _e91 = global.uPointerRadius;
    let _e92 = pointerDistance;
    depth = max((_e91 - _e92), 0f);
    let _e97 = global.uPointerStrength;
    let _e100 = variation_1;
    let _e102 = variation_1;
    strength = (_e97 * (1f - ((0.6f * _e100) * _e102)));
    let _e107 = away;
    let _e108 = depth;
    let _e109 = depth;
    let _e111 = strength;
    let _e113 = global.uPointerRadius;
    let _e114 = pointerDistance;
    return (_e107 * (((_e108 * _e109) * _e111) / (_e113 * _e114)));
}

fn cornerOf(at_2: vec2<f32>, inset: f32) -> vec2<f32> {
    var at_3: vec2<f32>;
    var inset_1: f32;
    var radius: f32;
    var center: vec2<f32>;
    var halfExtent: vec2<f32>;

    at_3 = at_2;
    inset_1 = inset;
    let _e79 = global.uSize;
    radius = (0.5f * _e79);
    let _e82 = global.uAxes;
    let _e84 = at_3;
    let _e86 = radius;
    let _e89 = global.uAxes;
    let _e91 = at_3;
    let _e93 = radius;
    let _e97 = global.uOrigin;
    center = (((_e82.xy * (_e84.x + _e86)) + (_e89.zw * (_e91.y + _e93))) + _e97);
    let _e100 = global.uAxes;
    let _e103 = global.uAxes;
    let _e107 = radius;
    let _e108 = inset_1;
    halfExtent = ((abs(_e100.xy) + abs(_e103.zw)) * ((_e107 - _e108) + MARGIN));
    let _e113 = center;
    let _e114 = halfExtent;
    let _e116 = aCorner_1;
    return ceil(((_e113 + (_e114 * ((2f * _e116.xy) - vec2(1f)))) - vec2(0.5f)));
}

fn main_1() {
    var xs: vec4<f32>;
    var ys: vec4<f32>;
    var fromColor: vec4<f32>;
    var toColor: vec4<f32>;
    var arc: vec4<f32>;
    var wave: f32;
    var variation_2: f32;
    var clock_4: f32;
    var weights_1: vec3<f32>;
    var patches: vec4<f32>;
    var at_4: vec2<f32>;
    var airborne: f32;
    var loose: f32;
    var blend: f32;
    var opacity: f32;
    var toWeight: f32;
    var shares: vec2<f32>;
    var alphas: vec2<f32>;
    var local: vec4<f32>;
    var local_1: vec2<f32>;

    let _e75 = bytesOf(0f);
    xs = _e75;
    let _e78 = bytesOf(1f);
    ys = _e78;
    let _e81 = field(2f);
    fromColor = _e81;
    let _e84 = field(3f);
    toColor = _e84;
    let _e87 = bytesOf(4f);
    let _e91 = global.uScatterStep;
    arc = ((_e87 - vec4(128f)) * _e91);
    let _e95 = bytesOf(5f);
    wave = _e95.x;
    let _e98 = wave;
    variation_2 = ((fract(((_e98 * 159f) / WAVES)) * WAVES) / 255f);
    let _e109 = global.uProgress;
    let _e110 = global.uSpread;
    let _e111 = wave;
    let _e119 = global.uSpread;
    clock_4 = clamp(((_e109 - ((_e110 * _e111) / 255f)) / (1f - _e119)), 0f, 1f);
    let _e126 = clock_4;
    let _e127 = weightsAt(_e126);
    weights_1 = _e127;
    let _e129 = xs;
    let _e131 = ys;
    let _e133 = xs;
    let _e135 = ys;
    let _e139 = xs;
    let _e141 = ys;
    let _e143 = xs;
    let _e145 = ys;
    patches = (vec4<f32>(_e129.x, _e131.x, _e133.z, _e135.z) + (256f * vec4<f32>(_e139.y, _e141.y, _e143.w, _e145.w)));
    let _e151 = patches;
    let _e153 = patches;
    let _e155 = patches;
    let _e158 = global.uShift;
    let _e160 = weights_1;
    at_4 = (_e151.xy + (((_e153.zw - _e155.xy) + _e158) * _e160.x));
    let _e165 = at_4;
    let _e166 = arc;
    let _e168 = weights_1;
    let _e171 = arc;
    let _e173 = weights_1;
    at_4 = (_e165 + ((_e166.xy * _e168.y) + (_e171.zw * _e173.z)));
    let _e178 = at_4;
    let _e179 = at_4;
    let _e180 = variation_2;
    let _e181 = pushAt(_e179, _e180);
    let _e192 = global.uFineShift;
    let _e193 = weights_1;
    at_4 = ((floor((((_e178 + _e181) * 256f) + vec2(0.5f))) / vec2(256f)) + (_e192 * _e193.x));
    let _e199 = weights_1;
    airborne = smoothstep(0f, 0.6f, _e199.y);
    let _e205 = clock_4;
    let _e206 = global.uBurstSpan;
    let _e209 = global.uGatherSpan;
    let _e211 = clock_4;
    loose = smoothstep(0f, 0.2f, min((_e205 - _e206.x), (_e209.y - _e211)));
    let _e216 = global.uColorSpan;
    let _e218 = global.uColorSpan;
    let _e220 = clock_4;
    let _e221 = global.uColorSpread;
    let _e222 = variation_2;
    blend = smoothstep(_e216.x, _e218.y, (_e220 - (_e221 * _e222)));
    let _e229 = global.uFade;
    let _e230 = airborne;
    let _e232 = variation_2;
    let _e237 = global.uThinning;
    let _e238 = loose;
    opacity = floor((((256f * (1f - ((_e229 * _e230) * _e232))) * (1f - (_e237 * _e238))) + 0.5f));
    let _e246 = opacity;
    let _e247 = blend;
    toWeight = floor(((_e246 * _e247) + 0.5f));
    let _e253 = opacity;
    let _e254 = toWeight;
    let _e256 = toWeight;
    shares = (vec2<f32>((_e253 - _e254), _e256) / vec2(256f));
    let _e262 = shares;
    let _e263 = fromColor;
    let _e265 = toColor;
    alphas = (_e262 * vec2<f32>(_e263.w, _e265.w));
    let _e270 = global.uSize;
    if (_e270 > 1f) {
        let _e273 = alphas;
        local = vec4<f32>(_e273.x, _e273.y, 0f, 0f);
    } else {
        let _e279 = fromColor;
        let _e280 = shares;
        let _e283 = toColor;
        let _e284 = shares;
        local = ((_e279 * _e280.x) + (_e283 * _e284.y));
    }
    let _e289 = local;
    vColor = _e289;
    let _e291 = global.uShrink;
    let _e292 = airborne;
    let _e294 = variation_2;
    let _e297 = variation_2;
    let _e300 = global.uSize;
    let _e302 = global.uMaxShrink;
    vInset = (floor((32f * min(((((_e291 * _e292) * _e294) * (2f - _e297)) * _e300), _e302))) / 64f);
    let _e308 = patches;
    vPatches = _e308;
    let _e309 = at_4;
    let _e310 = vInset;
    let _e311 = cornerOf(_e309, _e310);
    let _e312 = at_4;
    vPosition = vec4<f32>(_e311.x, _e311.y, _e312.x, _e312.y);
    let _e319 = alphas;
    let _e321 = alphas;
    if ((_e319.x + _e321.y) > 0f) {
        let _e326 = vPosition;
        local_1 = _e326.xy;
    } else {
        local_1 = vec2(0f);
    }
    let _e331 = local_1;
    let _e332 = toClip(_e331);
    gl_Position = _e332;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    main_1();
    let _e91 = vPosition;
    let _e93 = vColor;
    let _e95 = vPatches;
    let _e97 = vInset;
    let _e99 = gl_Position;
    return VertexOutput(_e91, _e93, _e95, _e97, _e99);
}
`,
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
    uColorSpread: f32,
    uFade: f32,
    uThinning: f32,
    uShrink: f32,
    uMaxShrink: f32,
    uScatterStep: f32,
    uInverseAxes: vec4<f32>,
    uInverseOrigin: vec2<f32>,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(3) 
var uFromImage: texture_2d<f32>;
@group(0) @binding(4) 
var uFromImageSampler: sampler;
@group(0) @binding(5) 
var uToImage: texture_2d<f32>;
@group(0) @binding(6) 
var uToImageSampler: sampler;
var<private> vPosition_1: vec4<f32>;
var<private> vColor_1: vec4<f32>;
var<private> vPatches_1: vec4<f32>;
var<private> vInset_1: f32;
var<private> fragColor: vec4<f32>;

fn readFromImage(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e66 = pixel_1;
    let _e67 = global.uFromImageMap;
    let _e70 = global.uFromImageMap;
    let _e74 = textureSampleLevel(uFromImage, uFromImageSampler, ((_e66 * _e67.xy) + _e70.zw), 0f);
    return _e74;
}

fn readToImage(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e68 = pixel_3;
    let _e69 = global.uToImageMap;
    let _e72 = global.uToImageMap;
    let _e76 = textureSampleLevel(uToImage, uToImageSampler, ((_e68 * _e69.xy) + _e72.zw), 0f);
    return _e76;
}

fn particleColor() -> vec4<f32> {
    var pixel_4: vec2<f32>;
    var inside: vec2<f32>;
    var isOutside: bool;
    var texels: vec4<f32>;

    let _e71 = vPosition_1;
    pixel_4 = (floor(_e71.xy) + vec2(0.5f));
    let _e78 = global.uInverseAxes;
    let _e80 = pixel_4;
    let _e83 = global.uInverseAxes;
    let _e85 = pixel_4;
    let _e89 = global.uInverseOrigin;
    inside = (((_e78.xy * _e80.x) + (_e83.zw * _e85.y)) + _e89);
    let _e92 = inside;
    let _e93 = vPosition_1;
    inside = (_e92 - (floor(((_e93.zw * 4096f) + vec2(0.5f))) / vec2(4096f)));
    let _e105 = inside;
    let _e107 = inside;
    let _e110 = vInset_1;
    let _e112 = inside;
    let _e114 = inside;
    let _e117 = global.uSize;
    let _e118 = vInset_1;
    isOutside = ((min(_e105.x, _e107.y) < _e110) || (max(_e112.x, _e114.y) >= (_e117 - _e118)));
    let _e123 = isOutside;
    if _e123 {
        return vec4(0f);
    }
    let _e126 = global.uSize;
    if (_e126 == 1f) {
        let _e129 = vColor_1;
        return _e129;
    }
    let _e130 = vPatches_1;
    let _e135 = inside;
    texels = ((floor((_e130 + vec4(0.5f))) + floor(_e135.xyxy)) + vec4(0.5f));
    let _e143 = texels;
    let _e145 = readFromImage(_e143.xy);
    let _e146 = vColor_1;
    let _e149 = texels;
    let _e151 = readToImage(_e149.zw);
    let _e152 = vColor_1;
    return ((_e145 * _e146.x) + (_e151 * _e152.y));
}

fn main_1() {
    let _e71 = particleColor();
    let _e72 = global.uTint;
    fragColor = (_e71 * _e72);
    return;
}

@fragment 
fn main(@location(0) vPosition: vec4<f32>, @location(1) vColor: vec4<f32>, @location(2) vPatches: vec4<f32>, @location(3) vInset: f32) -> FragmentOutput {
    vPosition_1 = vPosition;
    vColor_1 = vColor;
    vPatches_1 = vPatches;
    vInset_1 = vInset;
    main_1();
    let _e89 = fragColor;
    return FragmentOutput(_e89);
}
`,
  };
