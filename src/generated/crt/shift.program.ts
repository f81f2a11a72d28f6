// Made by "npm run shaders" from shift.frag.glsl. Do not edit. 6802d0d45d0bb5a4
import type { Program, Stages } from '../../gpu/program.js';

export interface ShiftUniforms {
  readonly sourceSize: readonly number[];
  readonly scaleX: readonly number[];
  readonly scaleY: readonly number[];
  readonly offsetX: readonly number[];
  readonly offsetY: readonly number[];
  readonly barPosition: number;
  readonly gain: readonly number[];
  readonly bar: number;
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
    {"name":"uBarPosition","key":"barPosition","type":"float","count":1},
    {"name":"uGain","key":"gain","type":"vec3","count":1},
    {"name":"uBar","key":"bar","type":"float","count":1},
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
uniform vec2 uSourceSize;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform float uBarPosition;
attribute vec3 aCorner;
varying vec3 vSourceX;
varying vec3 vSourceY;
varying float vBelowBar;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void main() {
vSourceX = (aCorner.x * uScaleX + uOffsetX) * uSourceSize.x;
vSourceY = (aCorner.y * uScaleY + uOffsetY) * uSourceSize.y;
vBelowBar = aCorner.y - uBarPosition;
gl_Position = toClip(aCorner.xy * uTargetSize);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarRadius;
varying vec3 vSourceX;
varying vec3 vSourceY;
varying float vBelowBar;
uniform vec4 uSourceMap;
vec4 readSource(vec2 pixel) { return READ(uSource, uSourceMap, pixel); }
void main() {
vec3 x = clamp(vSourceX, 0.5, uSourceSize.x - 0.5);
vec3 y = clamp(vSourceY, 0.5, uSourceSize.y - 0.5);
vec4 red = readSource(vec2(x.r, y.r));
vec4 green = readSource(vec2(x.g, y.g));
vec4 blue = readSource(vec2(x.b, y.b));
float fromBar = abs(fract(vBelowBar + 0.5) - 0.5);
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
    uBarPosition: f32,
    uGain: vec3<f32>,
    uBar: f32,
    uBarRadius: f32,
}

struct VertexOutput {
    @location(0) vSourceX: vec3<f32>,
    @location(1) vSourceY: vec3<f32>,
    @location(2) vBelowBar: f32,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3<f32>;
var<private> vSourceX: vec3<f32>;
var<private> vSourceY: vec3<f32>;
var<private> vBelowBar: f32;
var<private> gl_Position: vec4<f32>;

fn toClip(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e32 = pixel_1;
    let _e33 = global.uClip;
    let _e36 = global.uClip;
    let _e38 = ((_e32 * _e33.xy) + _e36.zw);
    return vec4<f32>(_e38.x, _e38.y, 0f, 1f);
}

fn main_1() {
    let _e30 = aCorner_1;
    let _e32 = global.uScaleX;
    let _e34 = global.uOffsetX;
    let _e36 = global.uSourceSize;
    vSourceX = (((_e30.x * _e32) + _e34) * _e36.x);
    let _e39 = aCorner_1;
    let _e41 = global.uScaleY;
    let _e43 = global.uOffsetY;
    let _e45 = global.uSourceSize;
    vSourceY = (((_e39.y * _e41) + _e43) * _e45.y);
    let _e48 = aCorner_1;
    let _e50 = global.uBarPosition;
    vBelowBar = (_e48.y - _e50);
    let _e53 = aCorner_1;
    let _e55 = global.uTargetSize;
    let _e57 = toClip((_e53.xy * _e55));
    gl_Position = _e57;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e37 = vSourceX;
    let _e39 = vSourceY;
    let _e41 = vBelowBar;
    let _e43 = gl_Position;
    return VertexOutput(_e37, _e39, _e41, _e43);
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
    uBarPosition: f32,
    uGain: vec3<f32>,
    uBar: f32,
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
var<private> vSourceX_1: vec3<f32>;
var<private> vSourceY_1: vec3<f32>;
var<private> vBelowBar_1: f32;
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

fn main_1() {
    var x: vec3<f32>;
    var y: vec3<f32>;
    var red: vec4<f32>;
    var green: vec4<f32>;
    var blue: vec4<f32>;
    var fromBar: f32;
    var bar: f32;
    var alpha: f32;

    let _e32 = vSourceX_1;
    let _e34 = global.uSourceSize;
    x = clamp(_e32, vec3(0.5f), vec3((_e34.x - 0.5f)));
    let _e42 = vSourceY_1;
    let _e44 = global.uSourceSize;
    y = clamp(_e42, vec3(0.5f), vec3((_e44.y - 0.5f)));
    let _e52 = x;
    let _e54 = y;
    let _e57 = readSource(vec2<f32>(_e52.x, _e54.x));
    red = _e57;
    let _e59 = x;
    let _e61 = y;
    let _e64 = readSource(vec2<f32>(_e59.y, _e61.y));
    green = _e64;
    let _e66 = x;
    let _e68 = y;
    let _e71 = readSource(vec2<f32>(_e66.z, _e68.z));
    blue = _e71;
    let _e73 = vBelowBar_1;
    fromBar = abs((fract((_e73 + 0.5f)) - 0.5f));
    let _e82 = global.uBar;
    let _e85 = global.uBarRadius;
    let _e86 = fromBar;
    bar = (1f - (_e82 * (1f - smoothstep(0f, _e85, _e86))));
    let _e92 = red;
    let _e94 = green;
    let _e96 = blue;
    alpha = max(_e92.w, max(_e94.w, _e96.w));
    let _e101 = red;
    let _e103 = green;
    let _e105 = blue;
    let _e108 = global.uGain;
    let _e110 = bar;
    let _e111 = ((vec3<f32>(_e101.x, _e103.y, _e105.z) * _e108) * _e110);
    let _e112 = alpha;
    fragColor = vec4<f32>(_e111.x, _e111.y, _e111.z, _e112);
    return;
}

@fragment 
fn main(@location(0) vSourceX: vec3<f32>, @location(1) vSourceY: vec3<f32>, @location(2) vBelowBar: f32) -> FragmentOutput {
    vSourceX_1 = vSourceX;
    vSourceY_1 = vSourceY;
    vBelowBar_1 = vBelowBar;
    main_1();
    let _e45 = fragColor;
    return FragmentOutput(_e45);
}
`,
  };
