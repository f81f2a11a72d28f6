// Made by "npm run shaders" from enlarge.frag.glsl. Do not edit. 7b37293d6782f3b2
import type { Program, Stages } from '../../gpu/program.js';

export interface EnlargeUniforms {
  readonly region: readonly number[];
  readonly bufferAt: readonly number[];
  readonly bufferSize: readonly number[];
  readonly zoom: number;
}

export const ENLARGE: Program<EnlargeUniforms, 'picture'> = {
  name: 'Enlarge',
  uniforms: [
    {"name":"uRegion","key":"region","type":"vec4","count":1},
    {"name":"uBufferAt","key":"bufferAt","type":"vec2","count":1},
    {"name":"uBufferSize","key":"bufferSize","type":"vec2","count":1},
    {"name":"uZoom","key":"zoom","type":"float","count":1},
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
uniform vec4 uRegion;
uniform vec2 uBufferAt;
attribute vec3 aCorner;
varying vec2 vPixel;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void main() {
vec2 pixel = mix(uRegion.xy, uRegion.zw, aCorner.xy);
vPixel = pixel - uBufferAt;
gl_Position = toClip(pixel);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform sampler2D uPicture;
uniform vec2 uBufferSize;
uniform float uZoom;
varying vec2 vPixel;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
void main() {
vec2 texel = clamp((floor(vPixel) + 0.5) / uZoom, vec2(0.5), uBufferSize - 0.5);
gl_FragColor = readPicture(texel) * uTint;
}`,
  },
};

export const ENLARGE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uRegion: vec4<f32>,
    uBufferAt: vec2<f32>,
    uBufferSize: vec2<f32>,
    uZoom: f32,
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
    var pixel_2: vec2<f32>;

    let _e18 = global.uRegion;
    let _e20 = global.uRegion;
    let _e22 = aCorner_1;
    pixel_2 = mix(_e18.xy, _e20.zw, _e22.xy);
    let _e26 = pixel_2;
    let _e27 = global.uBufferAt;
    vPixel = (_e26 - _e27);
    let _e30 = pixel_2;
    let _e31 = toClip(_e30);
    gl_Position = _e31;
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
    uPictureMap: vec4<f32>,
    uRegion: vec4<f32>,
    uBufferAt: vec2<f32>,
    uBufferSize: vec2<f32>,
    uZoom: f32,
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
    let _e20 = pixel_1;
    let _e21 = global.uPictureMap;
    let _e24 = global.uPictureMap;
    let _e28 = textureSampleLevel(uPicture, uPictureSampler, ((_e20 * _e21.xy) + _e24.zw), 0f);
    return _e28;
}

fn main_1() {
    var texel: vec2<f32>;

    let _e20 = vPixel_1;
    let _e25 = global.uZoom;
    let _e30 = global.uBufferSize;
    texel = clamp(((floor(_e20) + vec2(0.5f)) / vec2(_e25)), vec2(0.5f), (_e30 - vec2(0.5f)));
    let _e36 = texel;
    let _e37 = readPicture(_e36);
    let _e38 = global.uTint;
    fragColor = (_e37 * _e38);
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
