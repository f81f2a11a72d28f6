// Made by "npm run shaders" from phosphor.frag.glsl. Do not edit. e2df00e69ffca0a9
import type { Program, Stages } from '../../gpu/program.js';

export interface PhosphorUniforms {
  readonly phosphorMatrix: readonly number[];
}

export const PHOSPHOR: Program<PhosphorUniforms, 'picture'> = {
  name: 'Phosphor',
  uniforms: [
    {"name":"uPhosphorMatrix","key":"phosphorMatrix","type":"vec4","count":3},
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
uniform vec4 uPhosphorMatrix[3];
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
void main() {
vec4 color = readPicture(thisPixel());
gl_FragColor = vec4(
dot(color, uPhosphorMatrix[0]),
dot(color, uPhosphorMatrix[1]),
dot(color, uPhosphorMatrix[2]),
color.a
);
}`,
  },
};

export const PHOSPHOR_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uPhosphorMatrix: array<vec4<f32>, 3>,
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
    let _e14 = pixel_1;
    let _e15 = global.uClip;
    let _e18 = global.uClip;
    let _e20 = ((_e14 * _e15.xy) + _e18.zw);
    return vec4<f32>(_e20.x, _e20.y, 0f, 1f);
}

fn main_1() {
    let _e12 = aCorner_1;
    let _e14 = global.uTargetSize;
    vPixel = (_e12.xy * _e14);
    let _e17 = vPixel;
    let _e18 = toClip(_e17);
    gl_Position = _e18;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e17 = vPixel;
    let _e19 = gl_Position;
    return VertexOutput(_e17, _e19);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uPhosphorMatrix: array<vec4<f32>, 3>,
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
    let _e14 = pixel_1;
    let _e15 = global.uPictureMap;
    let _e18 = global.uPictureMap;
    let _e22 = textureSampleLevel(uPicture, uPictureSampler, ((_e14 * _e15.xy) + _e18.zw), 0f);
    return _e22;
}

fn thisPixel() -> vec2<f32> {
    let _e14 = vPixel_1;
    return (floor(_e14) + vec2(0.5f));
}

fn main_1() {
    var color: vec4<f32>;

    let _e14 = thisPixel();
    let _e15 = readPicture(_e14);
    color = _e15;
    let _e17 = color;
    let _e20 = global.uPhosphorMatrix[0];
    let _e22 = color;
    let _e25 = global.uPhosphorMatrix[1];
    let _e27 = color;
    let _e30 = global.uPhosphorMatrix[2];
    let _e32 = color;
    fragColor = vec4<f32>(dot(_e17, _e20), dot(_e22, _e25), dot(_e27, _e30), _e32.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e21 = fragColor;
    return FragmentOutput(_e21);
}
`,
  };
