// Made by "npm run shaders" from step.frag.glsl. Do not edit. 2c544a2c2aa0a83e
import type { Program, Stages } from '../../gpu/program.js';

export interface StepUniforms {
  readonly pendingAlpha: number;
  readonly stampArea: readonly number[];
  readonly stampAlpha: number;
}

export const STEP: Program<StepUniforms, 'tile' | 'stamps'> = {
  name: 'Step',
  uniforms: [
    {"name":"uPendingAlpha","key":"pendingAlpha","type":"float","count":1},
    {"name":"uStampArea","key":"stampArea","type":"vec4","count":1},
    {"name":"uStampAlpha","key":"stampAlpha","type":"float","count":1},
  ],
  textures: [
    {"name":"uTile","key":"tile","map":"uTileMap"},
    {"name":"uStamps","key":"stamps","map":"uStampsMap"},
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
uniform sampler2D uTile;
uniform float uPendingAlpha;
uniform sampler2D uStamps;
uniform vec4 uStampArea;
uniform float uStampAlpha;
uniform vec4 uTileMap;
vec4 readTile(vec2 pixel) { return READ(uTile, uTileMap, pixel); }
uniform vec4 uStampsMap;
vec4 readStamps(vec2 pixel) { return READ(uStamps, uStampsMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 fadedTexel(vec2 center) {
vec4 texel = readTile(center);
return vec4(
texel.rgb,
sign(texel.a) * clamp(floor(texel.a * 255.0 + 0.5) + uPendingAlpha, 0.0, 255.0) / 255.0
);
}
void main() {
vec2 pixel = thisPixel();
vec4 texel = fadedTexel(pixel);
vec2 inside = step(uStampArea.xy, pixel) * step(pixel, uStampArea.zw);
vec4 color = readStamps(pixel - uStampArea.xy) * uStampAlpha * inside.x * inside.y;
color += vec4(texel.rgb, 1.0) * texel.a * (1.0 - color.a);
gl_FragColor = vec4(color.rgb / max(color.a, 0.000001), color.a);
}`,
  },
};

export const STEP_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTileMap: vec4<f32>,
    uStampsMap: vec4<f32>,
    uPendingAlpha: f32,
    uStampArea: vec4<f32>,
    uStampAlpha: f32,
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
    let _e18 = aCorner_1;
    let _e20 = global.uTargetSize;
    vPixel = (_e18.xy * _e20);
    let _e23 = vPixel;
    let _e24 = toClip(_e23);
    gl_Position = _e24;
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
    uTileMap: vec4<f32>,
    uStampsMap: vec4<f32>,
    uPendingAlpha: f32,
    uStampArea: vec4<f32>,
    uStampAlpha: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uTile: texture_2d<f32>;
@group(0) @binding(2) 
var uTileSampler: sampler;
@group(0) @binding(3) 
var uStamps: texture_2d<f32>;
@group(0) @binding(4) 
var uStampsSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readTile(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e20 = pixel_1;
    let _e21 = global.uTileMap;
    let _e24 = global.uTileMap;
    let _e28 = textureSampleLevel(uTile, uTileSampler, ((_e20 * _e21.xy) + _e24.zw), 0f);
    return _e28;
}

fn readStamps(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e22 = pixel_3;
    let _e23 = global.uStampsMap;
    let _e26 = global.uStampsMap;
    let _e30 = textureSampleLevel(uStamps, uStampsSampler, ((_e22 * _e23.xy) + _e26.zw), 0f);
    return _e30;
}

fn thisPixel() -> vec2<f32> {
    let _e22 = vPixel_1;
    return (floor(_e22) + vec2(0.5f));
}

fn fadedTexel(center: vec2<f32>) -> vec4<f32> {
    var center_1: vec2<f32>;
    var texel: vec4<f32>;

    center_1 = center;
    let _e24 = center_1;
    let _e25 = readTile(_e24);
    texel = _e25;
    let _e27 = texel;
    let _e28 = _e27.xyz;
    let _e29 = texel;
    let _e32 = texel;
    let _e39 = global.uPendingAlpha;
    return vec4<f32>(_e28.x, _e28.y, _e28.z, ((sign(_e29.w) * clamp((floor(((_e32.w * 255f) + 0.5f)) + _e39), 0f, 255f)) / 255f));
}

fn main_1() {
    var pixel_4: vec2<f32>;
    var texel_1: vec4<f32>;
    var inside: vec2<f32>;
    var color: vec4<f32>;

    let _e22 = thisPixel();
    pixel_4 = _e22;
    let _e24 = pixel_4;
    let _e25 = fadedTexel(_e24);
    texel_1 = _e25;
    let _e27 = global.uStampArea;
    let _e29 = pixel_4;
    let _e31 = pixel_4;
    let _e32 = global.uStampArea;
    inside = (step(_e27.xy, _e29) * step(_e31, _e32.zw));
    let _e37 = pixel_4;
    let _e38 = global.uStampArea;
    let _e41 = readStamps((_e37 - _e38.xy));
    let _e42 = global.uStampAlpha;
    let _e44 = inside;
    let _e47 = inside;
    color = (((_e41 * _e42) * _e44.x) * _e47.y);
    let _e51 = color;
    let _e52 = texel_1;
    let _e53 = _e52.xyz;
    let _e59 = texel_1;
    let _e63 = color;
    color = (_e51 + ((vec4<f32>(_e53.x, _e53.y, _e53.z, 1f) * _e59.w) * (1f - _e63.w)));
    let _e68 = color;
    let _e70 = color;
    let _e75 = (_e68.xyz / vec3(max(_e70.w, 0.000001f)));
    let _e76 = color;
    fragColor = vec4<f32>(_e75.x, _e75.y, _e75.z, _e76.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e31 = fragColor;
    return FragmentOutput(_e31);
}
`,
  };
