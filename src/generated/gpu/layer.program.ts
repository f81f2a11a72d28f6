// Made by "npm run shaders" from layer.frag.glsl. Do not edit. b64f1be73ff7fa48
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
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uDarkerMap: vec4f,
uLighterMap: vec4f,
uIsMatte: f32,
uAssumedBackdrop: f32,
uIsScreened: f32,
uCoversColor: f32,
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
let _e28 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e28.x, _e28.y, 0f, 1f);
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
uDarkerMap: vec4f,
uLighterMap: vec4f,
uIsMatte: f32,
uAssumedBackdrop: f32,
uIsScreened: f32,
uCoversColor: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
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
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readDarker(pixel: vec2f) -> vec4f {
return textureSampleLevel(uDarker, uDarkerSampler, ((pixel * global.uDarkerMap.xy) + global.uDarkerMap.zw), 0f);
}
fn readLighter(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uLighter, uLighterSampler, ((pixel_2 * global.uLighterMap.xy) + global.uLighterMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn main_1() {
var darker: vec3f;
var gain: vec3f;
var color: vec4f;
var mean: f32;
var brightest: f32;
darker = readDarker(thisPixel()).xyz;
gain = max((readLighter(thisPixel()).xyz - darker), vec3(0f));
let _e47 = (gain / max((vec3(1f) - (global.uIsScreened * darker)), vec3(0.001f)));
color = vec4f(_e47.x, _e47.y, _e47.z, 0f);
if (global.uIsMatte > 0.5f) {
{
mean = dot(gain, vec3(0.33333334f));
let _e74 = max((darker + ((gain - vec3(mean)) * global.uAssumedBackdrop)), vec3(0f));
color = vec4f(_e74.x, _e74.y, _e74.z, (1f - mean));
}
}
brightest = max(color.x, max(color.y, color.z));
color.w = max(color.w, max((global.uCoversColor * brightest), min(brightest, 0.003921569f)));
fragColor = color;
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
