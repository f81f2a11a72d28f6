// Made by "npm run shaders" from light.frag.glsl. Do not edit. 34684fc7b544a44c
import type { Program, Stages } from '../../gpu/program.js';

export interface LightUniforms {
  readonly noiseKeys: readonly number[];
  readonly sourceSize: readonly number[];
  readonly grid: readonly number[];
  readonly scaleX: readonly number[];
  readonly scaleY: readonly number[];
  readonly offsetX: readonly number[];
  readonly offsetY: readonly number[];
  readonly gain: readonly number[];
  readonly bar: number;
  readonly barPosition: number;
  readonly barRadius: number;
  readonly haloSize: readonly number[];
  readonly glow: number;
  readonly noise: number;
}

export const LIGHT: Program<LightUniforms, 'source' | 'halo'> = {
  name: 'Light',
  uniforms: [
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
    {"name":"uSourceSize","key":"sourceSize","type":"vec2","count":1},
    {"name":"uGrid","key":"grid","type":"vec2","count":1},
    {"name":"uScaleX","key":"scaleX","type":"vec3","count":1},
    {"name":"uScaleY","key":"scaleY","type":"vec3","count":1},
    {"name":"uOffsetX","key":"offsetX","type":"vec3","count":1},
    {"name":"uOffsetY","key":"offsetY","type":"vec3","count":1},
    {"name":"uGain","key":"gain","type":"vec3","count":1},
    {"name":"uBar","key":"bar","type":"float","count":1},
    {"name":"uBarPosition","key":"barPosition","type":"float","count":1},
    {"name":"uBarRadius","key":"barRadius","type":"float","count":1},
    {"name":"uHaloSize","key":"haloSize","type":"vec2","count":1},
    {"name":"uGlow","key":"glow","type":"float","count":1},
    {"name":"uNoise","key":"noise","type":"float","count":1},
  ],
  textures: [
    {"name":"uSource","key":"source","map":"uSourceMap"},
    {"name":"uHalo","key":"halo","map":"uHaloMap"},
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
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec2 uGrid;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarPosition;
uniform float uBarRadius;
uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;
uniform float uNoise;
uniform vec4 uSourceMap;
vec4 readSource(vec2 pixel) { return READ(uSource, uSourceMap, pixel); }
uniform vec4 uHaloMap;
vec4 readHalo(vec2 pixel) { return READ(uHalo, uHaloMap, pixel); }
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
vec4 sourceAt(vec2 uv) {
return readSource(clamp(uv * uSourceSize, vec2(0.5), uSourceSize - 0.5));
}
vec4 signalAt(vec2 texel) {
vec2 uv = (texel + 0.5) / uGrid;
vec3 x = uv.x * uScaleX + uOffsetX;
vec3 y = uv.y * uScaleY + uOffsetY;
vec4 red = sourceAt(vec2(x.r, y.r));
vec4 green = sourceAt(vec2(x.g, y.g));
vec4 blue = sourceAt(vec2(x.b, y.b));
float fromBar = abs(fract(uv.y - uBarPosition + 0.5) - 0.5);
float bar = 1.0 - uBar * (1.0 - smoothstep(0.0, uBarRadius, fromBar));
return vec4(vec3(red.r, green.g, blue.b) * uGain * bar, max(red.a, max(green.a, blue.a)));
}
void main() {
vec2 texel = floor(thisPixel());
vec4 signal = signalAt(texel);
vec3 halo = readHalo(clamp((texel + 0.5) * uHaloSize / uGrid, vec2(0.5), uHaloSize - 0.5)).rgb;
vec3 color = signal.rgb + uGlow * halo * max(min(halo, signal.aaa) - signal.rgb, 0.0);
float grain = hash12(hash12(texel.x + rowKeyOf(texel.y)) + texel.y + uNoiseKeys.y);
gl_FragColor = vec4(color + uNoise * signal.a * (grain / 4096.0 - 0.5), signal.a);
}`,
  },
};

export const LIGHT_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSourceMap: vec4<f32>,
    uHaloMap: vec4<f32>,
    uNoiseKeys: vec2<f32>,
    uSourceSize: vec2<f32>,
    uGrid: vec2<f32>,
    uScaleX: vec3<f32>,
    uScaleY: vec3<f32>,
    uOffsetX: vec3<f32>,
    uOffsetY: vec3<f32>,
    uGain: vec3<f32>,
    uBar: f32,
    uBarPosition: f32,
    uBarRadius: f32,
    uHaloSize: vec2<f32>,
    uGlow: f32,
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
    let _e42 = pixel_1;
    let _e43 = global.uClip;
    let _e46 = global.uClip;
    let _e48 = ((_e42 * _e43.xy) + _e46.zw);
    return vec4<f32>(_e48.x, _e48.y, 0f, 1f);
}

fn main_1() {
    let _e40 = aCorner_1;
    let _e42 = global.uTargetSize;
    vPixel = (_e40.xy * _e42);
    let _e45 = vPixel;
    let _e46 = toClip(_e45);
    gl_Position = _e46;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e45 = vPixel;
    let _e47 = gl_Position;
    return VertexOutput(_e45, _e47);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSourceMap: vec4<f32>,
    uHaloMap: vec4<f32>,
    uNoiseKeys: vec2<f32>,
    uSourceSize: vec2<f32>,
    uGrid: vec2<f32>,
    uScaleX: vec3<f32>,
    uScaleY: vec3<f32>,
    uOffsetX: vec3<f32>,
    uOffsetY: vec3<f32>,
    uGain: vec3<f32>,
    uBar: f32,
    uBarPosition: f32,
    uBarRadius: f32,
    uHaloSize: vec2<f32>,
    uGlow: f32,
    uNoise: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uSource: texture_2d<f32>;
@group(0) @binding(2) 
var uSourceSampler: sampler;
@group(0) @binding(3) 
var uHalo: texture_2d<f32>;
@group(0) @binding(4) 
var uHaloSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readSource(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e42 = pixel_1;
    let _e43 = global.uSourceMap;
    let _e46 = global.uSourceMap;
    let _e50 = textureSampleLevel(uSource, uSourceSampler, ((_e42 * _e43.xy) + _e46.zw), 0f);
    return _e50;
}

fn readHalo(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e44 = pixel_3;
    let _e45 = global.uHaloMap;
    let _e48 = global.uHaloMap;
    let _e52 = textureSampleLevel(uHalo, uHaloSampler, ((_e44 * _e45.xy) + _e48.zw), 0f);
    return _e52;
}

fn thisPixel() -> vec2<f32> {
    let _e44 = vPixel_1;
    return (floor(_e44) + vec2(0.5f));
}

fn hash12_(value: f32) -> f32 {
    var value_1: f32;
    var low: f32;

    value_1 = value;
    let _e46 = value_1;
    low = (fract((_e46 / 4096f)) * 4096f);
    let _e53 = low;
    let _e54 = low;
    let _e59 = low;
    return (fract(((floor(((_e53 * _e54) / 64f)) + (_e59 * 1237f)) / 4096f)) * 4096f);
}

fn rowKeyOf(row: f32) -> f32 {
    var row_1: f32;

    row_1 = row;
    let _e46 = row_1;
    let _e47 = global.uNoiseKeys;
    let _e50 = hash12_((_e46 + _e47.x));
    let _e51 = global.uNoiseKeys;
    let _e54 = hash12_((_e50 + _e51.y));
    return _e54;
}

fn sourceAt(uv: vec2<f32>) -> vec4<f32> {
    var uv_1: vec2<f32>;

    uv_1 = uv;
    let _e46 = uv_1;
    let _e47 = global.uSourceSize;
    let _e51 = global.uSourceSize;
    let _e56 = readSource(clamp((_e46 * _e47), vec2(0.5f), (_e51 - vec2(0.5f))));
    return _e56;
}

fn signalAt(texel: vec2<f32>) -> vec4<f32> {
    var texel_1: vec2<f32>;
    var uv_2: vec2<f32>;
    var x: vec3<f32>;
    var y: vec3<f32>;
    var red: vec4<f32>;
    var green: vec4<f32>;
    var blue: vec4<f32>;
    var fromBar: f32;
    var bar: f32;

    texel_1 = texel;
    let _e46 = texel_1;
    let _e50 = global.uGrid;
    uv_2 = ((_e46 + vec2(0.5f)) / _e50);
    let _e53 = uv_2;
    let _e55 = global.uScaleX;
    let _e57 = global.uOffsetX;
    x = ((_e53.x * _e55) + _e57);
    let _e60 = uv_2;
    let _e62 = global.uScaleY;
    let _e64 = global.uOffsetY;
    y = ((_e60.y * _e62) + _e64);
    let _e67 = x;
    let _e69 = y;
    let _e72 = sourceAt(vec2<f32>(_e67.x, _e69.x));
    red = _e72;
    let _e74 = x;
    let _e76 = y;
    let _e79 = sourceAt(vec2<f32>(_e74.y, _e76.y));
    green = _e79;
    let _e81 = x;
    let _e83 = y;
    let _e86 = sourceAt(vec2<f32>(_e81.z, _e83.z));
    blue = _e86;
    let _e88 = uv_2;
    let _e90 = global.uBarPosition;
    fromBar = abs((fract(((_e88.y - _e90) + 0.5f)) - 0.5f));
    let _e100 = global.uBar;
    let _e103 = global.uBarRadius;
    let _e104 = fromBar;
    bar = (1f - (_e100 * (1f - smoothstep(0f, _e103, _e104))));
    let _e110 = red;
    let _e112 = green;
    let _e114 = blue;
    let _e117 = global.uGain;
    let _e119 = bar;
    let _e120 = ((vec3<f32>(_e110.x, _e112.y, _e114.z) * _e117) * _e119);
    let _e121 = red;
    let _e123 = green;
    let _e125 = blue;
    return vec4<f32>(_e120.x, _e120.y, _e120.z, max(_e121.w, max(_e123.w, _e125.w)));
}

fn main_1() {
    var texel_2: vec2<f32>;
    var signal: vec4<f32>;
    var halo: vec3<f32>;
    var color: vec3<f32>;
    var grain: f32;

    let _e44 = thisPixel();
    texel_2 = floor(_e44);
    let _e47 = texel_2;
    let _e48 = signalAt(_e47);
    signal = _e48;
    let _e50 = texel_2;
    let _e54 = global.uHaloSize;
    let _e56 = global.uGrid;
    let _e60 = global.uHaloSize;
    let _e65 = readHalo(clamp((((_e50 + vec2(0.5f)) * _e54) / _e56), vec2(0.5f), (_e60 - vec2(0.5f))));
    halo = _e65.xyz;
    let _e68 = signal;
    let _e70 = global.uGlow;
    let _e71 = halo;
    let _e73 = halo;
    let _e74 = signal;
    let _e77 = signal;
    color = (_e68.xyz + ((_e70 * _e71) * max((min(_e73, _e74.www) - _e77.xyz), vec3(0f))));
    let _e86 = texel_2;
    let _e88 = texel_2;
    let _e90 = rowKeyOf(_e88.y);
    let _e92 = hash12_((_e86.x + _e90));
    let _e93 = texel_2;
    let _e96 = global.uNoiseKeys;
    let _e99 = hash12_(((_e92 + _e93.y) + _e96.y));
    grain = _e99;
    let _e101 = color;
    let _e102 = global.uNoise;
    let _e103 = signal;
    let _e106 = grain;
    let _e113 = (_e101 + vec3(((_e102 * _e103.w) * ((_e106 / 4096f) - 0.5f))));
    let _e114 = signal;
    fragColor = vec4<f32>(_e113.x, _e113.y, _e113.z, _e114.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e53 = fragColor;
    return FragmentOutput(_e53);
}
`,
  };
