// Made by "npm run shaders" from blur.frag.glsl. Do not edit. f33fcd11dff8dffb
import type { Program, Stages } from '../../gpu/program.js';

export interface BlurUniforms {
  readonly direction: readonly number[];
  readonly weights: readonly number[];
}

export const BLUR: Program<BlurUniforms, 'picture'> = {
  name: 'Blur',
  uniforms: [
    {"name":"uDirection","key":"direction","type":"vec2","count":1},
    {"name":"uWeights","key":"weights","type":"vec3","count":1},
  ],
  textures: [
    {"name":"uPicture","key":"picture","map":"uPictureMap"},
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
uniform sampler2D uPicture;
uniform vec2 uDirection;
uniform vec3 uWeights;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 lightAt(float steps) {
vec4 color = readPicture(clamp(thisPixel() + steps * uDirection, vec2(0.5), uTargetSize - 0.5));
return color * color;
}
void main() {
gl_FragColor = sqrt(
uWeights.x * lightAt(0.0)
+ uWeights.y * (lightAt(-1.0) + lightAt(1.0))
+ uWeights.z * (lightAt(-2.0) + lightAt(2.0))
);
}`,
  },
};

export const BLUR_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uDirection: vec2<f32>,
    uWeights: vec3<f32>,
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
    uPictureMap: vec4<f32>,
    uDirection: vec2<f32>,
    uWeights: vec3<f32>,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uPicture: texture_2d<f32>;
@group(0) @binding(2) 
var uPictureSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readPicture(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e16 = pixel_1;
    let _e17 = global.uPictureMap;
    let _e20 = global.uPictureMap;
    let _e24 = textureSampleLevel(uPicture, uPictureSampler, ((_e16 * _e17.xy) + _e20.zw), 0f);
    return _e24;
}

fn thisPixel() -> vec2<f32> {
    let _e16 = vPixel_1;
    return (floor(_e16) + vec2(0.5f));
}

fn lightAt(steps: f32) -> vec4<f32> {
    var steps_1: f32;
    var color: vec4<f32>;

    steps_1 = steps;
    let _e18 = thisPixel();
    let _e19 = steps_1;
    let _e20 = global.uDirection;
    let _e25 = global.uTargetSize;
    let _e30 = readPicture(clamp((_e18 + (_e19 * _e20)), vec2(0.5f), (_e25 - vec2(0.5f))));
    color = _e30;
    let _e32 = color;
    let _e33 = color;
    return (_e32 * _e33);
}

fn main_1() {
    let _e16 = global.uWeights;
    let _e19 = lightAt(0f);
    let _e21 = global.uWeights;
    let _e25 = lightAt(-1f);
    let _e27 = lightAt(1f);
    let _e31 = global.uWeights;
    let _e35 = lightAt(-2f);
    let _e37 = lightAt(2f);
    fragColor = sqrt((((_e16.x * _e19) + (_e21.y * (_e25 + _e27))) + (_e31.z * (_e35 + _e37))));
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e23 = fragColor;
    return FragmentOutput(_e23);
}
`,
  };
