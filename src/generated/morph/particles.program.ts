// Made by "npm run shaders" from particles.frag.glsl. Do not edit. 06ad09a6ddb2c8b6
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
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTableMap: vec4<f32>,
    uMotionMap: vec4<f32>,
    uSharesMap: vec4<f32>,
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
var uMotion: texture_2d<f32>;
@group(0) @binding(4) 
var uMotionSampler: sampler;
@group(0) @binding(5) 
var uShares: texture_2d<f32>;
@group(0) @binding(6) 
var uSharesSampler: sampler;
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
    let _e46 = pixel_1;
    let _e47 = global.uTableMap;
    let _e50 = global.uTableMap;
    let _e54 = textureSampleLevel(uTable, uTableSampler, ((_e46 * _e47.xy) + _e50.zw), 0f);
    return _e54;
}

fn readMotion(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e48 = pixel_3;
    let _e49 = global.uMotionMap;
    let _e52 = global.uMotionMap;
    let _e56 = textureSampleLevel(uMotion, uMotionSampler, ((_e48 * _e49.xy) + _e52.zw), 0f);
    return _e56;
}

fn readShares(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e50 = pixel_5;
    let _e51 = global.uSharesMap;
    let _e54 = global.uSharesMap;
    let _e58 = textureSampleLevel(uShares, uSharesSampler, ((_e50 * _e51.xy) + _e54.zw), 0f);
    return _e58;
}

fn toClip(pixel_6: vec2<f32>) -> vec4<f32> {
    var pixel_7: vec2<f32>;

    pixel_7 = pixel_6;
    let _e56 = pixel_7;
    let _e57 = global.uClip;
    let _e60 = global.uClip;
    let _e62 = ((_e56 * _e57.xy) + _e60.zw);
    return vec4<f32>(_e62.x, _e62.y, 0f, 1f);
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e58 = at_1;
    let _e59 = global.uPointerX;
    let _e60 = global.uPointerY;
    away = (_e58 - vec2<f32>(_e59, _e60));
    let _e64 = away;
    let _e65 = away;
    pointerDistance = sqrt((dot(_e64, _e65) + 0.015625f));
    let _e73 = global.uPointerRadius;
    let _e74 = pointerDistance;
    depth = max((_e73 - _e74), 0f);
    let _e79 = away;
    let _e80 = depth;
    let _e81 = depth;
    let _e83 = global.uPointerStrength;
    let _e85 = share_1;
    let _e87 = global.uPointerRadius;
    let _e88 = pointerDistance;
    return (_e79 * ((((_e80 * _e81) * _e83) * _e85) / (_e87 * _e88)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e56 = texel_1;
    return floor(((_e56 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e56 = texel_3;
    let _e57 = bytesOf(_e56);
    bytes = _e57;
    let _e59 = bytes;
    let _e62 = bytes;
    return (_e59.xz + (256f * _e62.yw));
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e59 = aCorner_1;
    let _e62 = index_1;
    let _e64 = aRow_1;
    let _e69 = readTable((vec2<f32>(((_e59.z * TEXELS_PER_PARTICLE) + _e62), _e64) + vec2(0.5f)));
    return _e69;
}

fn motionOf(wave: f32, index_2: f32) -> vec2<f32> {
    var wave_1: f32;
    var index_3: f32;

    wave_1 = wave;
    index_3 = index_2;
    let _e61 = index_3;
    let _e62 = wave_1;
    let _e67 = readMotion((vec2<f32>(_e61, _e62) + vec2(0.5f)));
    let _e68 = wordsOf(_e67);
    return _e68;
}

fn cornerOf(at_2: vec2<f32>, inset: f32) -> vec2<f32> {
    var at_3: vec2<f32>;
    var inset_1: f32;
    var radius: f32;
    var center: vec2<f32>;
    var halfExtent: vec2<f32>;

    at_3 = at_2;
    inset_1 = inset;
    let _e62 = global.uSize;
    radius = (0.5f * _e62);
    let _e65 = global.uAxes;
    let _e67 = at_3;
    let _e69 = radius;
    let _e72 = global.uAxes;
    let _e74 = at_3;
    let _e76 = radius;
    let _e80 = global.uOrigin;
    center = (((_e65.xy * (_e67.x + _e69)) + (_e72.zw * (_e74.y + _e76))) + _e80);
    let _e83 = global.uAxes;
    let _e86 = global.uAxes;
    let _e90 = radius;
    let _e91 = inset_1;
    halfExtent = ((abs(_e83.xy) + abs(_e86.zw)) * ((_e90 - _e91) + MARGIN));
    let _e96 = center;
    let _e97 = halfExtent;
    let _e99 = aCorner_1;
    return ceil(((_e96 + (_e97 * ((2f * _e99.xy) - vec2(1f)))) - vec2(0.5f)));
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

    let _e58 = field(0f);
    let _e59 = wordsOf(_e58);
    let _e61 = field(1f);
    let _e62 = wordsOf(_e61);
    patches = vec4<f32>(_e59.x, _e59.y, _e62.x, _e62.y).xzyw;
    let _e71 = field(2f);
    fromColor = _e71;
    let _e74 = field(3f);
    toColor = _e74;
    let _e77 = field(4f);
    let _e78 = bytesOf(_e77);
    let _e82 = global.uScatterStep;
    arc = ((_e78 - vec4(128f)) * _e82);
    let _e86 = field(5f);
    let _e87 = bytesOf(_e86);
    waves = _e87;
    let _e89 = global.uShows;
    hasLanded = (_e89.x == 0f);
    let _e94 = hasLanded;
    if _e94 {
        let _e95 = waves;
        local = _e95.y;
    } else {
        let _e97 = waves;
        local = _e97.x;
    }
    let _e100 = local;
    wave_2 = _e100;
    let _e102 = wave_2;
    let _e104 = motionOf(_e102, 0f);
    let _e105 = wave_2;
    let _e107 = motionOf(_e105, 1f);
    pose = ((vec4<f32>(_e104.x, _e104.y, _e107.x, _e107.y) / vec4(16384f)) - vec4(2f));
    let _e120 = hasLanded;
    if _e120 {
        local_1 = 1f;
    } else {
        let _e122 = pose;
        local_1 = _e122.x;
    }
    let _e125 = local_1;
    travel = _e125;
    let _e127 = patches;
    let _e129 = patches;
    let _e131 = patches;
    let _e134 = global.uShift;
    let _e136 = travel;
    at_4 = (_e127.xy + (((_e129.zw - _e131.xy) + _e134) * _e136));
    let _e140 = at_4;
    let _e141 = arc;
    let _e143 = pose;
    let _e146 = arc;
    let _e148 = pose;
    at_4 = (_e140 + ((_e141.xy * _e143.y) + (_e146.zw * _e148.z)));
    let _e153 = at_4;
    let _e154 = at_4;
    let _e155 = pose;
    let _e157 = pushAt(_e154, _e155.w);
    let _e168 = global.uFineShift;
    let _e169 = travel;
    at_4 = ((floor((((_e153 + _e157) * 256f) + vec2(0.5f))) / vec2(256f)) + (_e168 * _e169));
    let _e172 = global.uShows;
    let _e174 = wave_2;
    let _e178 = readShares(vec2<f32>(0.5f, (_e174 + 0.5f)));
    let _e179 = wordsOf(_e178);
    shares = ((_e172 * _e179) / vec2(256f));
    let _e185 = shares;
    let _e186 = fromColor;
    let _e188 = toColor;
    alphas = (_e185 * vec2<f32>(_e186.w, _e188.w));
    let _e193 = global.uSize;
    if (_e193 > 1f) {
        let _e196 = alphas;
        local_2 = vec4<f32>(_e196.x, _e196.y, 0f, 0f);
    } else {
        let _e202 = fromColor;
        let _e203 = shares;
        let _e206 = toColor;
        let _e207 = shares;
        local_2 = ((_e202 * _e203.x) + (_e206 * _e207.y));
    }
    let _e212 = local_2;
    vColor = _e212;
    let _e213 = wave_2;
    let _e215 = motionOf(_e213, 2f);
    vInset = (_e215.x / 64f);
    let _e219 = patches;
    vPatches = _e219;
    let _e220 = at_4;
    let _e221 = vInset;
    let _e222 = cornerOf(_e220, _e221);
    let _e223 = at_4;
    vPosition = vec4<f32>(_e222.x, _e222.y, _e223.x, _e223.y);
    let _e230 = alphas;
    let _e232 = alphas;
    if ((_e230.x + _e232.y) > 0f) {
        let _e237 = vPosition;
        local_3 = _e237.xy;
    } else {
        local_3 = vec2(0f);
    }
    let _e242 = local_3;
    let _e243 = toClip(_e242);
    gl_Position = _e243;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    main_1();
    let _e77 = vPosition;
    let _e79 = vColor;
    let _e81 = vPatches;
    let _e83 = vInset;
    let _e85 = gl_Position;
    return VertexOutput(_e77, _e79, _e81, _e83, _e85);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTableMap: vec4<f32>,
    uMotionMap: vec4<f32>,
    uSharesMap: vec4<f32>,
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
@group(0) @binding(7) 
var uFromImage: texture_2d<f32>;
@group(0) @binding(8) 
var uFromImageSampler: sampler;
@group(0) @binding(9) 
var uToImage: texture_2d<f32>;
@group(0) @binding(10) 
var uToImageSampler: sampler;
var<private> vPosition_1: vec4<f32>;
var<private> vColor_1: vec4<f32>;
var<private> vPatches_1: vec4<f32>;
var<private> vInset_1: f32;
var<private> fragColor: vec4<f32>;

fn readFromImage(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e46 = pixel_1;
    let _e47 = global.uFromImageMap;
    let _e50 = global.uFromImageMap;
    let _e54 = textureSampleLevel(uFromImage, uFromImageSampler, ((_e46 * _e47.xy) + _e50.zw), 0f);
    return _e54;
}

fn readToImage(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e48 = pixel_3;
    let _e49 = global.uToImageMap;
    let _e52 = global.uToImageMap;
    let _e56 = textureSampleLevel(uToImage, uToImageSampler, ((_e48 * _e49.xy) + _e52.zw), 0f);
    return _e56;
}

fn particleColor() -> vec4<f32> {
    var pixel_4: vec2<f32>;
    var inside: vec2<f32>;
    var isOutside: bool;
    var texels: vec4<f32>;

    let _e51 = vPosition_1;
    pixel_4 = (floor(_e51.xy) + vec2(0.5f));
    let _e58 = global.uInverseAxes;
    let _e60 = pixel_4;
    let _e63 = global.uInverseAxes;
    let _e65 = pixel_4;
    let _e69 = global.uInverseOrigin;
    inside = (((_e58.xy * _e60.x) + (_e63.zw * _e65.y)) + _e69);
    let _e72 = inside;
    let _e73 = vPosition_1;
    inside = (_e72 - (floor(((_e73.zw * 4096f) + vec2(0.5f))) / vec2(4096f)));
    let _e85 = inside;
    let _e87 = inside;
    let _e90 = vInset_1;
    let _e92 = inside;
    let _e94 = inside;
    let _e97 = global.uSize;
    let _e98 = vInset_1;
    isOutside = ((min(_e85.x, _e87.y) < _e90) || (max(_e92.x, _e94.y) >= (_e97 - _e98)));
    let _e103 = isOutside;
    if _e103 {
        return vec4(0f);
    }
    let _e106 = global.uSize;
    if (_e106 == 1f) {
        let _e109 = vColor_1;
        return _e109;
    }
    let _e110 = vPatches_1;
    let _e115 = inside;
    texels = ((floor((_e110 + vec4(0.5f))) + floor(_e115.xyxy)) + vec4(0.5f));
    let _e123 = texels;
    let _e125 = readFromImage(_e123.xy);
    let _e126 = vColor_1;
    let _e129 = texels;
    let _e131 = readToImage(_e129.zw);
    let _e132 = vColor_1;
    return ((_e125 * _e126.x) + (_e131 * _e132.y));
}

fn main_1() {
    let _e51 = particleColor();
    let _e52 = global.uTint;
    fragColor = (_e51 * _e52);
    return;
}

@fragment 
fn main(@location(0) vPosition: vec4<f32>, @location(1) vColor: vec4<f32>, @location(2) vPatches: vec4<f32>, @location(3) vInset: f32) -> FragmentOutput {
    vPosition_1 = vPosition;
    vColor_1 = vColor;
    vPatches_1 = vPatches;
    vInset_1 = vInset;
    main_1();
    let _e69 = fragColor;
    return FragmentOutput(_e69);
}
`,
  };
