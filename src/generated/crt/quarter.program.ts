// Made by "npm run shaders" from quarter.frag.glsl. Do not edit. a34de6d4f8a77d9f
import type { Program, Stages } from '../../gpu/program.js';

export interface QuarterUniforms {
  readonly pictureSize: readonly number[];
}

export const QUARTER: Program<QuarterUniforms, 'picture'> = {
  name: 'Quarter',
  uniforms: [
    {"name":"uPictureSize","key":"pictureSize","type":"vec2","count":1},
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
uniform vec2 uPictureSize;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 lightAt(vec2 pixel) {
vec4 color = readPicture(pixel);
return color * color;
}
void main() {
vec2 block = floor(floor(thisPixel()) * uPictureSize / uTargetSize + 0.499);
vec2 first = min(block, uPictureSize - 4.0) + 1.0;
vec4 sum = lightAt(first) + lightAt(first + vec2(2.0, 0.0))
+ lightAt(first + vec2(0.0, 2.0)) + lightAt(first + 2.0);
gl_FragColor = sqrt(0.25 * sum);
}`,
  },
};

export const QUARTER_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uPictureSize: vec2f,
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
let _e20 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e20.x, _e20.y, 0f, 1f);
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
uPictureSize: vec2f,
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
fn lightAt(pixel_2: vec2f) -> vec4f {
var color: vec4f;
color = readPicture(pixel_2);
return (color * color);
}
fn main_1() {
var block: vec2f;
var first: vec2f;
var sum: vec4f;
block = floor((((floor(thisPixel()) * global.uPictureSize) / global.uTargetSize) + vec2(0.499f)));
first = (min(block, (global.uPictureSize - vec2(4f))) + vec2(1f));
sum = (((lightAt(first) + lightAt((first + vec2f(2f, 0f)))) + lightAt((first + vec2f(0f, 2f)))) + lightAt((first + vec2(2f))));
fragColor = sqrt((0.25f * sum));
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
