// Made by "npm run shaders" from quarter.frag.glsl. Do not edit. b8694301fff08cc0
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
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uPictureSize: vec2<f32>,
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
    uPictureSize: vec2<f32>,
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

fn lightAt(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;
    var color: vec4<f32>;

    pixel_3 = pixel_2;
    let _e16 = pixel_3;
    let _e17 = readPicture(_e16);
    color = _e17;
    let _e19 = color;
    let _e20 = color;
    return (_e19 * _e20);
}

fn main_1() {
    var block: vec2<f32>;
    var first: vec2<f32>;
    var sum: vec4<f32>;

    let _e14 = thisPixel();
    let _e16 = global.uPictureSize;
    let _e18 = global.uTargetSize;
    block = floor((((floor(_e14) * _e16) / _e18) + vec2(0.499f)));
    let _e25 = block;
    let _e26 = global.uPictureSize;
    first = (min(_e25, (_e26 - vec2(4f))) + vec2(1f));
    let _e35 = first;
    let _e36 = lightAt(_e35);
    let _e37 = first;
    let _e42 = lightAt((_e37 + vec2<f32>(2f, 0f)));
    let _e44 = first;
    let _e49 = lightAt((_e44 + vec2<f32>(0f, 2f)));
    let _e51 = first;
    let _e55 = lightAt((_e51 + vec2(2f)));
    sum = (((_e36 + _e42) + _e49) + _e55);
    let _e59 = sum;
    fragColor = sqrt((0.25f * _e59));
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
