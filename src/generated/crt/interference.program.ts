// Made by "npm run shaders" from interference.frag.glsl. Do not edit. ec31f4c537afac2c
import type { Program, Stages } from '../../gpu/program.js';

export interface InterferenceUniforms {
  readonly noiseKeys: readonly number[];
  readonly tears: readonly number[];
  readonly jitter: number;
  readonly noise: number;
}

export const INTERFERENCE: Program<InterferenceUniforms, 'signal'> = {
  name: 'Interference',
  uniforms: [
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
    {"name":"uTears","key":"tears","type":"vec4","count":4},
    {"name":"uJitter","key":"jitter","type":"float","count":1},
    {"name":"uNoise","key":"noise","type":"float","count":1},
  ],
  textures: [
    {"name":"uSignal","key":"signal","map":"uSignalMap"},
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
uniform vec2 uNoiseKeys;
uniform sampler2D uSignal;
uniform vec4 uTears[4];
uniform float uJitter;
uniform float uNoise;
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel) { return READ(uSignal, uSignalMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float hash12(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
float rowKeyOf(float row) {
return hash12(hash12(row + uNoiseKeys.x) + uNoiseKeys.y);
}
float tearShift(vec4 tear, float row) {
float rowInBand = row - tear.x;
return rowInBand >= 0.0 && rowInBand < tear.y ? tear.z + rowInBand * tear.w : 0.0;
}
void main() {
vec2 texel = floor(thisPixel());
float rowKey = rowKeyOf(texel.y);
float shift = uJitter * (rowKey / 2048.0 - 1.0)
+ tearShift(uTears[0], texel.y) + tearShift(uTears[1], texel.y)
+ tearShift(uTears[2], texel.y) + tearShift(uTears[3], texel.y);
vec4 signal = readSignal(vec2(clamp(texel.x - shift, 0.0, uTargetSize.x - 1.0), texel.y) + 0.5);
float grain = hash12(hash12(texel.x + rowKey) + texel.y + uNoiseKeys.y);
gl_FragColor = vec4(signal.rgb + uNoise * signal.a * (grain / 4096.0 - 0.5), signal.a);
}`,
  },
};

export const INTERFERENCE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
    uNoiseKeys: vec2<f32>,
    uTears: array<vec4<f32>, 4>,
    uJitter: f32,
    uNoise: f32,
}

struct VertexOutput {
    @location(0) vPixel: vec2<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3<f32>;
var<private> vPixel: vec2<f32>;
var<private> gl_Position: vec4<f32>;

fn toClip(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e20 = pixel_1;
    let _e21 = global.uClip;
    let _e24 = global.uClip;
    let _e26 = ((_e20 * _e21.xy) + _e24.zw);
    return vec4<f32>(_e26.x, _e26.y, 0f, 1f);
}

fn main_1() {
    let _e18 = aCorner_1;
    let _e20 = global.uTargetSize;
    vPixel = (_e18.xy * _e20);
    let _e23 = vPixel;
    let _e24 = toClip(_e23);
    gl_Position = _e24;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e23 = vPixel;
    let _e25 = gl_Position;
    return VertexOutput(_e23, _e25);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
    uNoiseKeys: vec2<f32>,
    uTears: array<vec4<f32>, 4>,
    uJitter: f32,
    uNoise: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uSignal: texture_2d<f32>;
@group(0) @binding(2) 
var uSignalSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readSignal(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e20 = pixel_1;
    let _e21 = global.uSignalMap;
    let _e24 = global.uSignalMap;
    let _e28 = textureSampleLevel(uSignal, uSignalSampler, ((_e20 * _e21.xy) + _e24.zw), 0f);
    return _e28;
}

fn thisPixel() -> vec2<f32> {
    let _e20 = vPixel_1;
    return (floor(_e20) + vec2(0.5f));
}

fn hash12_(value: f32) -> f32 {
    var value_1: f32;
    var low: f32;

    value_1 = value;
    let _e22 = value_1;
    low = (fract((_e22 / 4096f)) * 4096f);
    let _e29 = low;
    let _e30 = low;
    let _e35 = low;
    return (fract(((floor(((_e29 * _e30) / 64f)) + (_e35 * 1237f)) / 4096f)) * 4096f);
}

fn rowKeyOf(row: f32) -> f32 {
    var row_1: f32;

    row_1 = row;
    let _e22 = row_1;
    let _e23 = global.uNoiseKeys;
    let _e26 = hash12_((_e22 + _e23.x));
    let _e27 = global.uNoiseKeys;
    let _e30 = hash12_((_e26 + _e27.y));
    return _e30;
}

fn tearShift(tear: vec4<f32>, row_2: f32) -> f32 {
    var tear_1: vec4<f32>;
    var row_3: f32;
    var rowInBand: f32;
    var local: f32;

    tear_1 = tear;
    row_3 = row_2;
    let _e24 = row_3;
    let _e25 = tear_1;
    rowInBand = (_e24 - _e25.x);
    let _e29 = rowInBand;
    let _e32 = rowInBand;
    let _e33 = tear_1;
    if ((_e29 >= 0f) && (_e32 < _e33.y)) {
        let _e37 = tear_1;
        let _e39 = rowInBand;
        let _e40 = tear_1;
        local = (_e37.z + (_e39 * _e40.w));
    } else {
        local = 0f;
    }
    let _e46 = local;
    return _e46;
}

fn main_1() {
    var texel: vec2<f32>;
    var rowKey: f32;
    var shift: f32;
    var signal: vec4<f32>;
    var grain: f32;

    let _e20 = thisPixel();
    texel = floor(_e20);
    let _e23 = texel;
    let _e25 = rowKeyOf(_e23.y);
    rowKey = _e25;
    let _e27 = global.uJitter;
    let _e28 = rowKey;
    let _e36 = global.uTears[0];
    let _e37 = texel;
    let _e39 = tearShift(_e36, _e37.y);
    let _e43 = global.uTears[1];
    let _e44 = texel;
    let _e46 = tearShift(_e43, _e44.y);
    let _e50 = global.uTears[2];
    let _e51 = texel;
    let _e53 = tearShift(_e50, _e51.y);
    let _e57 = global.uTears[3];
    let _e58 = texel;
    let _e60 = tearShift(_e57, _e58.y);
    shift = (((((_e27 * ((_e28 / 2048f) - 1f)) + _e39) + _e46) + _e53) + _e60);
    let _e63 = texel;
    let _e65 = shift;
    let _e68 = global.uTargetSize;
    let _e73 = texel;
    let _e79 = readSignal((vec2<f32>(clamp((_e63.x - _e65), 0f, (_e68.x - 1f)), _e73.y) + vec2(0.5f)));
    signal = _e79;
    let _e81 = texel;
    let _e83 = rowKey;
    let _e85 = hash12_((_e81.x + _e83));
    let _e86 = texel;
    let _e89 = global.uNoiseKeys;
    let _e92 = hash12_(((_e85 + _e86.y) + _e89.y));
    grain = _e92;
    let _e94 = signal;
    let _e96 = global.uNoise;
    let _e97 = signal;
    let _e100 = grain;
    let _e107 = (_e94.xyz + vec3(((_e96 * _e97.w) * ((_e100 / 4096f) - 0.5f))));
    let _e108 = signal;
    fragColor = vec4<f32>(_e107.x, _e107.y, _e107.z, _e108.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e27 = fragColor;
    return FragmentOutput(_e27);
}
`,
  };
