// Made by "npm run shaders" from enlarge.frag.glsl. Do not edit. 9de00af8202d8a06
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
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uRegion: vec4f,
uBufferAt: vec2f,
uBufferSize: vec2f,
uZoom: f32,
}
struct VertexOutput {
@location(0) vPixel: vec2f,
@builtin(position) gl_Position: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3f;
var<private> vPixel: vec2f;
var<private> gl_Position: vec4f;
fn toClip(pixel: vec2f) -> vec4f {
let _e26 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e26.x, _e26.y, 0f, 1f);
}
fn main_1() {
var pixel_2: vec2f;
pixel_2 = mix(global.uRegion.xy, global.uRegion.zw, aCorner_1.xy);
vPixel = (pixel_2 - global.uBufferAt);
gl_Position = toClip(pixel_2);
return;
}
@vertex
fn main(@location(0) aCorner: vec3f) -> VertexOutput {
aCorner_1 = aCorner;
main_1();
return VertexOutput(vPixel, gl_Position);
}`,
    fragment: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uRegion: vec4f,
uBufferAt: vec2f,
uBufferSize: vec2f,
uZoom: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uPicture: texture_2d<f32>;
@group(0) @binding(2)
var uPictureSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readPicture(pixel: vec2f) -> vec4f {
return textureSampleLevel(uPicture, uPictureSampler, ((pixel * global.uPictureMap.xy) + global.uPictureMap.zw), 0f);
}
fn main_1() {
var texel: vec2f;
texel = clamp(((floor(vPixel_1) + vec2(0.5f)) / vec2(global.uZoom)), vec2(0.5f), (global.uBufferSize - vec2(0.5f)));
fragColor = (readPicture(texel) * global.uTint);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
