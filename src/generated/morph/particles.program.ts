// Made by "npm run shaders" from particles.frag.glsl. Do not edit. 504b411b3c22babe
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

export const PARTICLES: Program<ParticlesUniforms, 'table' | 'waves' | 'fromImage' | 'toImage'> = {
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
    {"name":"uWaves","key":"waves","map":"uWavesMap"},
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
uniform sampler2D uWaves;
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
uniform vec4 uWavesMap;
vec4 readWaves(vec2 pixel) { return READ(uWaves, uWavesMap, pixel); }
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
vec2 waveField(float wave, float index) {
return wordsOf(readWaves(vec2(index, wave) + 0.5));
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
vec4 pose = vec4(waveField(wave, 0.0), waveField(wave, 1.0)) / WEIGHT_ONE - 2.0;
float travel = hasLanded ? 1.0 : pose.x;
vec2 at = patches.xy + (patches.zw - patches.xy + uShift) * travel;
at += arc.xy * pose.y + arc.zw * pose.z;
at = floor((at + pushAt(at, pose.w)) * 256.0 + 0.5) / 256.0 + uFineShift * travel;
vec2 shares = uShows * waveField(wave, 2.0) / 256.0;
vec2 alphas = shares * vec2(fromColor.a, toColor.a);
vColor = uSize > 1.0 ? vec4(alphas, 0.0, 0.0) : fromColor * shares.x + toColor * shares.y;
vInset = waveField(wave, 3.0).x / 64.0;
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
    uWavesMap: vec4<f32>,
    uFromImageMap: vec4<f32>,
    uToImageMap: vec4<f32>,
    uSize: f32,
    uPointerX: f32,
    uPointerY: f32,
    uPointerRadius: f32,
    uPointerStrength: f32,
    uAxes: vec4<f32>,
    uOrigin: vec2<f32>,
    uShift: vec2<f32>,
    uFineShift: vec2<f32>,
    uScatterStep: f32,
    uShows: vec2<f32>,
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
var uWaves: texture_2d<f32>;
@group(0) @binding(4) 
var uWavesSampler: sampler;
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
    let _e44 = pixel_1;
    let _e45 = global.uTableMap;
    let _e48 = global.uTableMap;
    let _e52 = textureSampleLevel(uTable, uTableSampler, ((_e44 * _e45.xy) + _e48.zw), 0f);
    return _e52;
}

fn readWaves(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e46 = pixel_3;
    let _e47 = global.uWavesMap;
    let _e50 = global.uWavesMap;
    let _e54 = textureSampleLevel(uWaves, uWavesSampler, ((_e46 * _e47.xy) + _e50.zw), 0f);
    return _e54;
}

fn toClip(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e52 = pixel_5;
    let _e53 = global.uClip;
    let _e56 = global.uClip;
    let _e58 = ((_e52 * _e53.xy) + _e56.zw);
    return vec4<f32>(_e58.x, _e58.y, 0f, 1f);
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e54 = at_1;
    let _e55 = global.uPointerX;
    let _e56 = global.uPointerY;
    away = (_e54 - vec2<f32>(_e55, _e56));
    let _e60 = away;
    let _e61 = away;
    pointerDistance = sqrt((dot(_e60, _e61) + 0.015625f));
    let _e69 = global.uPointerRadius;
    let _e70 = pointerDistance;
    depth = max((_e69 - _e70), 0f);
    let _e75 = away;
    let _e76 = depth;
    let _e77 = depth;
    let _e79 = global.uPointerStrength;
    let _e81 = share_1;
    let _e83 = global.uPointerRadius;
    let _e84 = pointerDistance;
    return (_e75 * ((((_e76 * _e77) * _e79) * _e81) / (_e83 * _e84)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e52 = texel_1;
    return floor(((_e52 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e52 = texel_3;
    let _e53 = bytesOf(_e52);
    bytes = _e53;
    let _e55 = bytes;
    let _e58 = bytes;
    return (_e55.xz + (256f * _e58.yw));
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e55 = aCorner_1;
    let _e58 = index_1;
    let _e60 = aRow_1;
    let _e65 = readTable((vec2<f32>(((_e55.z * TEXELS_PER_PARTICLE) + _e58), _e60) + vec2(0.5f)));
    return _e65;
}

fn waveField(wave: f32, index_2: f32) -> vec2<f32> {
    var wave_1: f32;
    var index_3: f32;

    wave_1 = wave;
    index_3 = index_2;
    let _e57 = index_3;
    let _e58 = wave_1;
    let _e63 = readWaves((vec2<f32>(_e57, _e58) + vec2(0.5f)));
    let _e64 = wordsOf(_e63);
    return _e64;
}

fn cornerOf(at_2: vec2<f32>, inset: f32) -> vec2<f32> {
    var at_3: vec2<f32>;
    var inset_1: f32;
    var radius: f32;
    var center: vec2<f32>;
    var halfExtent: vec2<f32>;

    at_3 = at_2;
    inset_1 = inset;
    let _e58 = global.uSize;
    radius = (0.5f * _e58);
    let _e61 = global.uAxes;
    let _e63 = at_3;
    let _e65 = radius;
    let _e68 = global.uAxes;
    let _e70 = at_3;
    let _e72 = radius;
    let _e76 = global.uOrigin;
    center = (((_e61.xy * (_e63.x + _e65)) + (_e68.zw * (_e70.y + _e72))) + _e76);
    let _e79 = global.uAxes;
    let _e82 = global.uAxes;
    let _e86 = radius;
    let _e87 = inset_1;
    halfExtent = ((abs(_e79.xy) + abs(_e82.zw)) * ((_e86 - _e87) + MARGIN));
    let _e92 = center;
    let _e93 = halfExtent;
    let _e95 = aCorner_1;
    return ceil(((_e92 + (_e93 * ((2f * _e95.xy) - vec2(1f)))) - vec2(0.5f)));
}

fn main_1() {
    var patches: vec4<f32>;
    var fromColor: vec4<f32>;
    var toColor: vec4<f32>;
    var arc: vec4<f32>;
    var waves: vec4<f32>;
    var hasLanded: bool;
    var local: f32;
    var wave_2: f32;
    var pose: vec4<f32>;
    var local_1: f32;
    var travel: f32;
    var at_4: vec2<f32>;
    var shares: vec2<f32>;
    var alphas: vec2<f32>;
    var local_2: vec4<f32>;
    var local_3: vec2<f32>;

    let _e54 = field(0f);
    let _e55 = wordsOf(_e54);
    let _e57 = field(1f);
    let _e58 = wordsOf(_e57);
    patches = vec4<f32>(_e55.x, _e55.y, _e58.x, _e58.y).xzyw;
    let _e67 = field(2f);
    fromColor = _e67;
    let _e70 = field(3f);
    toColor = _e70;
    let _e73 = field(4f);
    let _e74 = bytesOf(_e73);
    let _e78 = global.uScatterStep;
    arc = ((_e74 - vec4(128f)) * _e78);
    let _e82 = field(5f);
    let _e83 = bytesOf(_e82);
    waves = _e83;
    let _e85 = global.uShows;
    hasLanded = (_e85.x == 0f);
    let _e90 = hasLanded;
    if _e90 {
        let _e91 = waves;
        local = _e91.y;
    } else {
        let _e93 = waves;
        local = _e93.x;
    }
    let _e96 = local;
    wave_2 = _e96;
    let _e98 = wave_2;
    let _e100 = waveField(_e98, 0f);
    let _e101 = wave_2;
    let _e103 = waveField(_e101, 1f);
    pose = ((vec4<f32>(_e100.x, _e100.y, _e103.x, _e103.y) / vec4(16384f)) - vec4(2f));
    let _e116 = hasLanded;
    if _e116 {
        local_1 = 1f;
    } else {
        let _e118 = pose;
        local_1 = _e118.x;
    }
    let _e121 = local_1;
    travel = _e121;
    let _e123 = patches;
    let _e125 = patches;
    let _e127 = patches;
    let _e130 = global.uShift;
    let _e132 = travel;
    at_4 = (_e123.xy + (((_e125.zw - _e127.xy) + _e130) * _e132));
    let _e136 = at_4;
    let _e137 = arc;
    let _e139 = pose;
    let _e142 = arc;
    let _e144 = pose;
    at_4 = (_e136 + ((_e137.xy * _e139.y) + (_e142.zw * _e144.z)));
    let _e149 = at_4;
    let _e150 = at_4;
    let _e151 = pose;
    let _e153 = pushAt(_e150, _e151.w);
    let _e164 = global.uFineShift;
    let _e165 = travel;
    at_4 = ((floor((((_e149 + _e153) * 256f) + vec2(0.5f))) / vec2(256f)) + (_e164 * _e165));
    let _e168 = global.uShows;
    let _e169 = wave_2;
    let _e171 = waveField(_e169, 2f);
    shares = ((_e168 * _e171) / vec2(256f));
    let _e177 = shares;
    let _e178 = fromColor;
    let _e180 = toColor;
    alphas = (_e177 * vec2<f32>(_e178.w, _e180.w));
    let _e185 = global.uSize;
    if (_e185 > 1f) {
        let _e188 = alphas;
        local_2 = vec4<f32>(_e188.x, _e188.y, 0f, 0f);
    } else {
        let _e194 = fromColor;
        let _e195 = shares;
        let _e198 = toColor;
        let _e199 = shares;
        local_2 = ((_e194 * _e195.x) + (_e198 * _e199.y));
    }
    let _e204 = local_2;
    vColor = _e204;
    let _e205 = wave_2;
    let _e207 = waveField(_e205, 3f);
    vInset = (_e207.x / 64f);
    let _e211 = patches;
    vPatches = _e211;
    let _e212 = at_4;
    let _e213 = vInset;
    let _e214 = cornerOf(_e212, _e213);
    let _e215 = at_4;
    vPosition = vec4<f32>(_e214.x, _e214.y, _e215.x, _e215.y);
    let _e222 = alphas;
    let _e224 = alphas;
    if ((_e222.x + _e224.y) > 0f) {
        let _e229 = vPosition;
        local_3 = _e229.xy;
    } else {
        local_3 = vec2(0f);
    }
    let _e234 = local_3;
    let _e235 = toClip(_e234);
    gl_Position = _e235;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    main_1();
    let _e71 = vPosition;
    let _e73 = vColor;
    let _e75 = vPatches;
    let _e77 = vInset;
    let _e79 = gl_Position;
    return VertexOutput(_e71, _e73, _e75, _e77, _e79);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTableMap: vec4<f32>,
    uWavesMap: vec4<f32>,
    uFromImageMap: vec4<f32>,
    uToImageMap: vec4<f32>,
    uSize: f32,
    uPointerX: f32,
    uPointerY: f32,
    uPointerRadius: f32,
    uPointerStrength: f32,
    uAxes: vec4<f32>,
    uOrigin: vec2<f32>,
    uShift: vec2<f32>,
    uFineShift: vec2<f32>,
    uScatterStep: f32,
    uShows: vec2<f32>,
    uInverseAxes: vec4<f32>,
    uInverseOrigin: vec2<f32>,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(5) 
var uFromImage: texture_2d<f32>;
@group(0) @binding(6) 
var uFromImageSampler: sampler;
@group(0) @binding(7) 
var uToImage: texture_2d<f32>;
@group(0) @binding(8) 
var uToImageSampler: sampler;
var<private> vPosition_1: vec4<f32>;
var<private> vColor_1: vec4<f32>;
var<private> vPatches_1: vec4<f32>;
var<private> vInset_1: f32;
var<private> fragColor: vec4<f32>;

fn readFromImage(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e44 = pixel_1;
    let _e45 = global.uFromImageMap;
    let _e48 = global.uFromImageMap;
    let _e52 = textureSampleLevel(uFromImage, uFromImageSampler, ((_e44 * _e45.xy) + _e48.zw), 0f);
    return _e52;
}

fn readToImage(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e46 = pixel_3;
    let _e47 = global.uToImageMap;
    let _e50 = global.uToImageMap;
    let _e54 = textureSampleLevel(uToImage, uToImageSampler, ((_e46 * _e47.xy) + _e50.zw), 0f);
    return _e54;
}

fn particleColor() -> vec4<f32> {
    var pixel_4: vec2<f32>;
    var inside: vec2<f32>;
    var isOutside: bool;
    var texels: vec4<f32>;

    let _e49 = vPosition_1;
    pixel_4 = (floor(_e49.xy) + vec2(0.5f));
    let _e56 = global.uInverseAxes;
    let _e58 = pixel_4;
    let _e61 = global.uInverseAxes;
    let _e63 = pixel_4;
    let _e67 = global.uInverseOrigin;
    inside = (((_e56.xy * _e58.x) + (_e61.zw * _e63.y)) + _e67);
    let _e70 = inside;
    let _e71 = vPosition_1;
    inside = (_e70 - (floor(((_e71.zw * 4096f) + vec2(0.5f))) / vec2(4096f)));
    let _e83 = inside;
    let _e85 = inside;
    let _e88 = vInset_1;
    let _e90 = inside;
    let _e92 = inside;
    let _e95 = global.uSize;
    let _e96 = vInset_1;
    isOutside = ((min(_e83.x, _e85.y) < _e88) || (max(_e90.x, _e92.y) >= (_e95 - _e96)));
    let _e101 = isOutside;
    if _e101 {
        return vec4(0f);
    }
    let _e104 = global.uSize;
    if (_e104 == 1f) {
        let _e107 = vColor_1;
        return _e107;
    }
    let _e108 = vPatches_1;
    let _e113 = inside;
    texels = ((floor((_e108 + vec4(0.5f))) + floor(_e113.xyxy)) + vec4(0.5f));
    let _e121 = texels;
    let _e123 = readFromImage(_e121.xy);
    let _e124 = vColor_1;
    let _e127 = texels;
    let _e129 = readToImage(_e127.zw);
    let _e130 = vColor_1;
    return ((_e123 * _e124.x) + (_e129 * _e130.y));
}

fn main_1() {
    let _e49 = particleColor();
    let _e50 = global.uTint;
    fragColor = (_e49 * _e50);
    return;
}

@fragment 
fn main(@location(0) vPosition: vec4<f32>, @location(1) vColor: vec4<f32>, @location(2) vPatches: vec4<f32>, @location(3) vInset: f32) -> FragmentOutput {
    vPosition_1 = vPosition;
    vColor_1 = vColor;
    vPatches_1 = vPatches;
    vInset_1 = vInset;
    main_1();
    let _e67 = fragColor;
    return FragmentOutput(_e67);
}
`,
  };
