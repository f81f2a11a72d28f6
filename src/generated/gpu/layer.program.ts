// Made by "npm run shaders" from layer.frag.glsl. Do not edit. 3720968a13aefd78
import type { Program, Stages } from '../../gpu/program.js';

export interface LayerUniforms {
  readonly isMatte: number;
  readonly assumedBackdrop: number;
  readonly isScreened: number;
  readonly coversColor: number;
}

export const LAYER: Program<LayerUniforms, 'darker' | 'lighter'> = {
  name: 'Layer',
  uniforms: [
    {"name":"uIsMatte","key":"isMatte","type":"float","count":1},
    {"name":"uAssumedBackdrop","key":"assumedBackdrop","type":"float","count":1},
    {"name":"uIsScreened","key":"isScreened","type":"float","count":1},
    {"name":"uCoversColor","key":"coversColor","type":"float","count":1},
  ],
  textures: [
    {"name":"uDarker","key":"darker","map":"uDarkerMap"},
    {"name":"uLighter","key":"lighter","map":"uLighterMap"},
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
uniform sampler2D uDarker;
uniform sampler2D uLighter;
uniform float uIsMatte;
uniform float uAssumedBackdrop;
uniform float uIsScreened;
uniform float uCoversColor;
uniform vec4 uDarkerMap;
vec4 readDarker(vec2 pixel) { return READ(uDarker, uDarkerMap, pixel); }
uniform vec4 uLighterMap;
vec4 readLighter(vec2 pixel) { return READ(uLighter, uLighterMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
void main() {
vec3 darker = readDarker(thisPixel()).rgb;
vec3 gain = max(readLighter(thisPixel()).rgb - darker, 0.0);
vec4 color = vec4(gain / max(1.0 - uIsScreened * darker, 0.001), 0.0);
if (uIsMatte > 0.5) {
float mean = dot(gain, vec3(1.0 / 3.0));
color = vec4(max(darker + (gain - mean) * uAssumedBackdrop, 0.0), 1.0 - mean);
}
float brightest = max(color.r, max(color.g, color.b));
color.a = max(color.a, max(uCoversColor * brightest, min(brightest, 1.0 / 255.0)));
gl_FragColor = color;
}`,
  },
};

export const LAYER_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uDarkerMap: vec4<f32>,
    uLighterMap: vec4<f32>,
    uIsMatte: f32,
    uAssumedBackdrop: f32,
    uIsScreened: f32,
    uCoversColor: f32,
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
    let _e22 = pixel_1;
    let _e23 = global.uClip;
    let _e26 = global.uClip;
    let _e28 = ((_e22 * _e23.xy) + _e26.zw);
    return vec4<f32>(_e28.x, _e28.y, 0f, 1f);
}

fn main_1() {
    let _e20 = aCorner_1;
    let _e22 = global.uTargetSize;
    vPixel = (_e20.xy * _e22);
    let _e25 = vPixel;
    let _e26 = toClip(_e25);
    gl_Position = _e26;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e25 = vPixel;
    let _e27 = gl_Position;
    return VertexOutput(_e25, _e27);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uDarkerMap: vec4<f32>,
    uLighterMap: vec4<f32>,
    uIsMatte: f32,
    uAssumedBackdrop: f32,
    uIsScreened: f32,
    uCoversColor: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uDarker: texture_2d<f32>;
@group(0) @binding(2) 
var uDarkerSampler: sampler;
@group(0) @binding(3) 
var uLighter: texture_2d<f32>;
@group(0) @binding(4) 
var uLighterSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readDarker(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e22 = pixel_1;
    let _e23 = global.uDarkerMap;
    let _e26 = global.uDarkerMap;
    let _e30 = textureSampleLevel(uDarker, uDarkerSampler, ((_e22 * _e23.xy) + _e26.zw), 0f);
    return _e30;
}

fn readLighter(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e24 = pixel_3;
    let _e25 = global.uLighterMap;
    let _e28 = global.uLighterMap;
    let _e32 = textureSampleLevel(uLighter, uLighterSampler, ((_e24 * _e25.xy) + _e28.zw), 0f);
    return _e32;
}

fn thisPixel() -> vec2<f32> {
    let _e24 = vPixel_1;
    return (floor(_e24) + vec2(0.5f));
}

fn main_1() {
    var darker: vec3<f32>;
    var gain: vec3<f32>;
    var color: vec4<f32>;
    var mean: f32;
    var brightest: f32;

    let _e24 = thisPixel();
    let _e25 = readDarker(_e24);
    darker = _e25.xyz;
    let _e28 = thisPixel();
    let _e29 = readLighter(_e28);
    let _e31 = darker;
    gain = max((_e29.xyz - _e31), vec3(0f));
    let _e37 = gain;
    let _e39 = global.uIsScreened;
    let _e40 = darker;
    let _e47 = (_e37 / max((vec3(1f) - (_e39 * _e40)), vec3(0.001f)));
    color = vec4<f32>(_e47.x, _e47.y, _e47.z, 0f);
    let _e54 = global.uIsMatte;
    if (_e54 > 0.5f) {
        {
            let _e57 = gain;
            mean = dot(_e57, vec3(0.33333334f));
            let _e64 = darker;
            let _e65 = gain;
            let _e66 = mean;
            let _e69 = global.uAssumedBackdrop;
            let _e74 = max((_e64 + ((_e65 - vec3(_e66)) * _e69)), vec3(0f));
            let _e76 = mean;
            color = vec4<f32>(_e74.x, _e74.y, _e74.z, (1f - _e76));
        }
    }
    let _e82 = color;
    let _e84 = color;
    let _e86 = color;
    brightest = max(_e82.x, max(_e84.y, _e86.z));
    let _e92 = color;
    let _e94 = global.uCoversColor;
    let _e95 = brightest;
    let _e97 = brightest;
    color.w = max(_e92.w, max((_e94 * _e95), min(_e97, 0.003921569f)));
    let _e104 = color;
    fragColor = _e104;
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e33 = fragColor;
    return FragmentOutput(_e33);
}
`,
  };
