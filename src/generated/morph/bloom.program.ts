// Made by "npm run shaders" from bloom.frag.glsl. Do not edit. 60d03388bc59642b
import type { Program, Stages } from '../../gpu/program.js';

export interface BloomUniforms {
  readonly levelSize: readonly number[];
  readonly weights: readonly number[];
  readonly box: readonly number[];
  readonly edge: number;
}

export const BLOOM: Program<BloomUniforms, 'near' | 'middle' | 'far'> = {
  name: 'Bloom',
  uniforms: [
    {"name":"uLevelSize","key":"levelSize","type":"vec2","count":1},
    {"name":"uWeights","key":"weights","type":"vec3","count":1},
    {"name":"uBox","key":"box","type":"vec4","count":1},
    {"name":"uEdge","key":"edge","type":"float","count":1},
  ],
  textures: [
    {"name":"uNear","key":"near","map":"uNearMap"},
    {"name":"uMiddle","key":"middle","map":"uMiddleMap"},
    {"name":"uFar","key":"far","map":"uFarMap"},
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
uniform sampler2D uNear;
uniform sampler2D uMiddle;
uniform sampler2D uFar;
uniform vec2 uLevelSize;
uniform vec3 uWeights;
uniform vec4 uBox;
uniform float uEdge;
uniform vec4 uNearMap;
vec4 readNear(vec2 pixel) { return READ(uNear, uNearMap, pixel); }
uniform vec4 uMiddleMap;
vec4 readMiddle(vec2 pixel) { return READ(uMiddle, uMiddleMap, pixel); }
uniform vec4 uFarMap;
vec4 readFar(vec2 pixel) { return READ(uFar, uFarMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 within(float scale) {
return clamp(thisPixel() * scale, vec2(0.5), uLevelSize * scale - 0.5);
}
void main() {
vec4 sum = readNear(within(1.0)) * uWeights.x + readMiddle(within(0.5)) * uWeights.y;
sum += readFar(within(0.25)) * uWeights.z;
vec2 inside = min(thisPixel() - uBox.xy, uBox.zw - thisPixel());
gl_FragColor = sum * clamp((min(inside.x, inside.y) - 0.5) / uEdge, 0.0, 1.0);
}`,
  },
};

export const BLOOM_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uNearMap: vec4<f32>,
    uMiddleMap: vec4<f32>,
    uFarMap: vec4<f32>,
    uLevelSize: vec2<f32>,
    uWeights: vec3<f32>,
    uBox: vec4<f32>,
    uEdge: f32,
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
    let _e24 = pixel_1;
    let _e25 = global.uClip;
    let _e28 = global.uClip;
    let _e30 = ((_e24 * _e25.xy) + _e28.zw);
    return vec4<f32>(_e30.x, _e30.y, 0f, 1f);
}

fn main_1() {
    let _e22 = aCorner_1;
    let _e24 = global.uTargetSize;
    vPixel = (_e22.xy * _e24);
    let _e27 = vPixel;
    let _e28 = toClip(_e27);
    gl_Position = _e28;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e27 = vPixel;
    let _e29 = gl_Position;
    return VertexOutput(_e27, _e29);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uNearMap: vec4<f32>,
    uMiddleMap: vec4<f32>,
    uFarMap: vec4<f32>,
    uLevelSize: vec2<f32>,
    uWeights: vec3<f32>,
    uBox: vec4<f32>,
    uEdge: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uNear: texture_2d<f32>;
@group(0) @binding(2) 
var uNearSampler: sampler;
@group(0) @binding(3) 
var uMiddle: texture_2d<f32>;
@group(0) @binding(4) 
var uMiddleSampler: sampler;
@group(0) @binding(5) 
var uFar: texture_2d<f32>;
@group(0) @binding(6) 
var uFarSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readNear(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e24 = pixel_1;
    let _e25 = global.uNearMap;
    let _e28 = global.uNearMap;
    let _e32 = textureSampleLevel(uNear, uNearSampler, ((_e24 * _e25.xy) + _e28.zw), 0f);
    return _e32;
}

fn readMiddle(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e26 = pixel_3;
    let _e27 = global.uMiddleMap;
    let _e30 = global.uMiddleMap;
    let _e34 = textureSampleLevel(uMiddle, uMiddleSampler, ((_e26 * _e27.xy) + _e30.zw), 0f);
    return _e34;
}

fn readFar(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e28 = pixel_5;
    let _e29 = global.uFarMap;
    let _e32 = global.uFarMap;
    let _e36 = textureSampleLevel(uFar, uFarSampler, ((_e28 * _e29.xy) + _e32.zw), 0f);
    return _e36;
}

fn thisPixel() -> vec2<f32> {
    let _e28 = vPixel_1;
    return (floor(_e28) + vec2(0.5f));
}

fn within(scale: f32) -> vec2<f32> {
    var scale_1: f32;

    scale_1 = scale;
    let _e30 = thisPixel();
    let _e31 = scale_1;
    let _e35 = global.uLevelSize;
    let _e36 = scale_1;
    return clamp((_e30 * _e31), vec2(0.5f), ((_e35 * _e36) - vec2(0.5f)));
}

fn main_1() {
    var sum: vec4<f32>;
    var inside: vec2<f32>;

    let _e29 = within(1f);
    let _e30 = readNear(_e29);
    let _e31 = global.uWeights;
    let _e35 = within(0.5f);
    let _e36 = readMiddle(_e35);
    let _e37 = global.uWeights;
    sum = ((_e30 * _e31.x) + (_e36 * _e37.y));
    let _e42 = sum;
    let _e44 = within(0.25f);
    let _e45 = readFar(_e44);
    let _e46 = global.uWeights;
    sum = (_e42 + (_e45 * _e46.z));
    let _e50 = thisPixel();
    let _e51 = global.uBox;
    let _e54 = global.uBox;
    let _e56 = thisPixel();
    inside = min((_e50 - _e51.xy), (_e54.zw - _e56));
    let _e60 = sum;
    let _e61 = inside;
    let _e63 = inside;
    let _e68 = global.uEdge;
    fragColor = (_e60 * clamp(((min(_e61.x, _e63.y) - 0.5f) / _e68), 0f, 1f));
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e39 = fragColor;
    return FragmentOutput(_e39);
}
`,
  };
