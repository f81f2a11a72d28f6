// Made by "npm run shaders" from cross-fade.frag.glsl. Do not edit. 2e09d18d021ca059
import type { Program, Stages } from '../../gpu/program.js';

export interface CrossFadeUniforms {
  readonly share: number;
}

export const CROSS_FADE: Program<CrossFadeUniforms, 'from' | 'to'> = {
  name: 'CrossFade',
  uniforms: [
    {"name":"uShare","key":"share","type":"float","count":1},
  ],
  textures: [
    {"name":"uFrom","key":"from","map":"uFromMap"},
    {"name":"uTo","key":"to","map":"uToMap"},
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
uniform sampler2D uFrom;
uniform sampler2D uTo;
uniform float uShare;
uniform vec4 uFromMap;
vec4 readFrom(vec2 pixel) { return READ(uFrom, uFromMap, pixel); }
uniform vec4 uToMap;
vec4 readTo(vec2 pixel) { return READ(uTo, uToMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
void main() {
gl_FragColor = mix(readFrom(thisPixel()), readTo(thisPixel()), uShare) * uTint;
}`,
  },
};

export const CROSS_FADE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uFromMap: vec4<f32>,
    uToMap: vec4<f32>,
    uShare: f32,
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
    let _e16 = pixel_1;
    let _e17 = global.uClip;
    let _e20 = global.uClip;
    let _e22 = ((_e16 * _e17.xy) + _e20.zw);
    return vec4<f32>(_e22.x, _e22.y, 0f, 1f);
}

fn main_1() {
    let _e14 = aCorner_1;
    let _e16 = global.uTargetSize;
    vPixel = (_e14.xy * _e16);
    let _e19 = vPixel;
    let _e20 = toClip(_e19);
    gl_Position = _e20;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e19 = vPixel;
    let _e21 = gl_Position;
    return VertexOutput(_e19, _e21);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uFromMap: vec4<f32>,
    uToMap: vec4<f32>,
    uShare: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uFrom: texture_2d<f32>;
@group(0) @binding(2) 
var uFromSampler: sampler;
@group(0) @binding(3) 
var uTo: texture_2d<f32>;
@group(0) @binding(4) 
var uToSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readFrom(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e16 = pixel_1;
    let _e17 = global.uFromMap;
    let _e20 = global.uFromMap;
    let _e24 = textureSampleLevel(uFrom, uFromSampler, ((_e16 * _e17.xy) + _e20.zw), 0f);
    return _e24;
}

fn readTo(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e18 = pixel_3;
    let _e19 = global.uToMap;
    let _e22 = global.uToMap;
    let _e26 = textureSampleLevel(uTo, uToSampler, ((_e18 * _e19.xy) + _e22.zw), 0f);
    return _e26;
}

fn thisPixel() -> vec2<f32> {
    let _e18 = vPixel_1;
    return (floor(_e18) + vec2(0.5f));
}

fn main_1() {
    let _e18 = thisPixel();
    let _e19 = readFrom(_e18);
    let _e20 = thisPixel();
    let _e21 = readTo(_e20);
    let _e22 = global.uShare;
    let _e25 = global.uTint;
    fragColor = (mix(_e19, _e21, vec4(_e22)) * _e25);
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
