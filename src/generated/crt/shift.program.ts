// Made by "npm run shaders" from shift.frag.glsl. Do not edit. 4df281fcea00951c
import type { Program, Stages } from '../../gpu/program.js';

export interface ShiftUniforms {
  readonly sourceSize: readonly number[];
  readonly scaleX: readonly number[];
  readonly scaleY: readonly number[];
  readonly offsetX: readonly number[];
  readonly offsetY: readonly number[];
  readonly gain: readonly number[];
  readonly bar: number;
  readonly barPosition: number;
  readonly barRadius: number;
}

export const SHIFT: Program<ShiftUniforms, 'source'> = {
  name: 'Shift',
  uniforms: [
    {"name":"uSourceSize","key":"sourceSize","type":"vec2","count":1},
    {"name":"uScaleX","key":"scaleX","type":"vec3","count":1},
    {"name":"uScaleY","key":"scaleY","type":"vec3","count":1},
    {"name":"uOffsetX","key":"offsetX","type":"vec3","count":1},
    {"name":"uOffsetY","key":"offsetY","type":"vec3","count":1},
    {"name":"uGain","key":"gain","type":"vec3","count":1},
    {"name":"uBar","key":"bar","type":"float","count":1},
    {"name":"uBarPosition","key":"barPosition","type":"float","count":1},
    {"name":"uBarRadius","key":"barRadius","type":"float","count":1},
  ],
  textures: [
    {"name":"uSource","key":"source","map":"uSourceMap"},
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
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarPosition;
uniform float uBarRadius;
uniform vec4 uSourceMap;
vec4 readSource(vec2 pixel) { return READ(uSource, uSourceMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 sourceAt(vec2 uv) {
return readSource(clamp(uv * uSourceSize, vec2(0.5), uSourceSize - 0.5));
}
void main() {
vec2 uv = thisPixel() / uTargetSize;
vec3 x = uv.x * uScaleX + uOffsetX;
vec3 y = uv.y * uScaleY + uOffsetY;
vec4 red = sourceAt(vec2(x.r, y.r));
vec4 green = sourceAt(vec2(x.g, y.g));
vec4 blue = sourceAt(vec2(x.b, y.b));
float fromBar = abs(fract(uv.y - uBarPosition + 0.5) - 0.5);
float bar = 1.0 - uBar * (1.0 - smoothstep(0.0, uBarRadius, fromBar));
float alpha = max(red.a, max(green.a, blue.a));
gl_FragColor = vec4(vec3(red.r, green.g, blue.b) * uGain * bar, alpha);
}`,
  },
};

export const SHIFT_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSourceMap: vec4<f32>,
    uSourceSize: vec2<f32>,
    uScaleX: vec3<f32>,
    uScaleY: vec3<f32>,
    uOffsetX: vec3<f32>,
    uOffsetY: vec3<f32>,
    uGain: vec3<f32>,
    uBar: f32,
    uBarPosition: f32,
    uBarRadius: f32,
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
    let _e30 = pixel_1;
    let _e31 = global.uClip;
    let _e34 = global.uClip;
    let _e36 = ((_e30 * _e31.xy) + _e34.zw);
    return vec4<f32>(_e36.x, _e36.y, 0f, 1f);
}

fn main_1() {
    let _e28 = aCorner_1;
    let _e30 = global.uTargetSize;
    vPixel = (_e28.xy * _e30);
    let _e33 = vPixel;
    let _e34 = toClip(_e33);
    gl_Position = _e34;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e33 = vPixel;
    let _e35 = gl_Position;
    return VertexOutput(_e33, _e35);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSourceMap: vec4<f32>,
    uSourceSize: vec2<f32>,
    uScaleX: vec3<f32>,
    uScaleY: vec3<f32>,
    uOffsetX: vec3<f32>,
    uOffsetY: vec3<f32>,
    uGain: vec3<f32>,
    uBar: f32,
    uBarPosition: f32,
    uBarRadius: f32,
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
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readSource(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e30 = pixel_1;
    let _e31 = global.uSourceMap;
    let _e34 = global.uSourceMap;
    let _e38 = textureSampleLevel(uSource, uSourceSampler, ((_e30 * _e31.xy) + _e34.zw), 0f);
    return _e38;
}

fn thisPixel() -> vec2<f32> {
    let _e30 = vPixel_1;
    return (floor(_e30) + vec2(0.5f));
}

fn sourceAt(uv: vec2<f32>) -> vec4<f32> {
    var uv_1: vec2<f32>;

    uv_1 = uv;
    let _e32 = uv_1;
    let _e33 = global.uSourceSize;
    let _e37 = global.uSourceSize;
    let _e42 = readSource(clamp((_e32 * _e33), vec2(0.5f), (_e37 - vec2(0.5f))));
    return _e42;
}

fn main_1() {
    var uv_2: vec2<f32>;
    var x: vec3<f32>;
    var y: vec3<f32>;
    var red: vec4<f32>;
    var green: vec4<f32>;
    var blue: vec4<f32>;
    var fromBar: f32;
    var bar: f32;
    var alpha: f32;

    let _e30 = thisPixel();
    let _e31 = global.uTargetSize;
    uv_2 = (_e30 / _e31);
    let _e34 = uv_2;
    let _e36 = global.uScaleX;
    let _e38 = global.uOffsetX;
    x = ((_e34.x * _e36) + _e38);
    let _e41 = uv_2;
    let _e43 = global.uScaleY;
    let _e45 = global.uOffsetY;
    y = ((_e41.y * _e43) + _e45);
    let _e48 = x;
    let _e50 = y;
    let _e53 = sourceAt(vec2<f32>(_e48.x, _e50.x));
    red = _e53;
    let _e55 = x;
    let _e57 = y;
    let _e60 = sourceAt(vec2<f32>(_e55.y, _e57.y));
    green = _e60;
    let _e62 = x;
    let _e64 = y;
    let _e67 = sourceAt(vec2<f32>(_e62.z, _e64.z));
    blue = _e67;
    let _e69 = uv_2;
    let _e71 = global.uBarPosition;
    fromBar = abs((fract(((_e69.y - _e71) + 0.5f)) - 0.5f));
    let _e81 = global.uBar;
    let _e84 = global.uBarRadius;
    let _e85 = fromBar;
    bar = (1f - (_e81 * (1f - smoothstep(0f, _e84, _e85))));
    let _e91 = red;
    let _e93 = green;
    let _e95 = blue;
    alpha = max(_e91.w, max(_e93.w, _e95.w));
    let _e100 = red;
    let _e102 = green;
    let _e104 = blue;
    let _e107 = global.uGain;
    let _e109 = bar;
    let _e110 = ((vec3<f32>(_e100.x, _e102.y, _e104.z) * _e107) * _e109);
    let _e111 = alpha;
    fragColor = vec4<f32>(_e110.x, _e110.y, _e110.z, _e111);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e37 = fragColor;
    return FragmentOutput(_e37);
}
`,
  };
