// Made by "npm run shaders" from blur.frag.glsl. Do not edit. c282525ebb88a34f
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
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uDirection: vec2f,
uWeights: vec3f,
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
let _e22 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e22.x, _e22.y, 0f, 1f);
}
fn main_1() {
vPixel = (aCorner_1.xy * global.uTargetSize);
gl_Position = toClip(vPixel);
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
uDirection: vec2f,
uWeights: vec3f,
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
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn lightAt(steps: f32) -> vec4f {
var color: vec4f;
color = readPicture(clamp((thisPixel() + (steps * global.uDirection)), vec2(0.5f), (global.uTargetSize - vec2(0.5f))));
return (color * color);
}
fn main_1() {
fragColor = sqrt((((global.uWeights.x * lightAt(0f)) + (global.uWeights.y * (lightAt(-1f) + lightAt(1f)))) + (global.uWeights.z * (lightAt(-2f) + lightAt(2f)))));
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
