// Made by "npm run shaders" from resolve.frag.glsl. Do not edit. 0b1249b98b9150cd
import type { Program, Stages } from '../../gpu/program.js';

export interface ResolveUniforms {
  readonly region: readonly number[];
  readonly bufferAt: readonly number[];
  readonly bloomSize: readonly number[];
  readonly bloomScale: number;
  readonly burn: number;
}

export const RESOLVE: Program<ResolveUniforms, 'density' | 'bloom'> = {
  name: 'Resolve',
  uniforms: [
    {"name":"uRegion","key":"region","type":"vec4","count":1},
    {"name":"uBufferAt","key":"bufferAt","type":"vec2","count":1},
    {"name":"uBloomSize","key":"bloomSize","type":"vec2","count":1},
    {"name":"uBloomScale","key":"bloomScale","type":"float","count":1},
    {"name":"uBurn","key":"burn","type":"float","count":1},
  ],
  textures: [
    {"name":"uDensity","key":"density","map":"uDensityMap"},
    {"name":"uBloom","key":"bloom","map":"uBloomMap"},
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
uniform sampler2D uDensity;
uniform sampler2D uBloom;
uniform vec2 uBloomSize;
uniform float uBloomScale;
uniform float uBurn;
varying vec2 vPixel;
uniform vec4 uDensityMap;
vec4 readDensity(vec2 pixel) { return READ(uDensity, uDensityMap, pixel); }
uniform vec4 uBloomMap;
vec4 readBloom(vec2 pixel) { return READ(uBloom, uBloomMap, pixel); }
vec4 inkOf(vec4 density) {
vec3 color = density.rgb / max(density.a, 1.0 / 255.0);
float lightness = clamp(dot(color, vec3(1.5, 2.95, 0.55)) - 1.9, 0.0, 1.0);
float clear = (1.0 - density.a) * (1.0 - density.a);
clear *= clear * (1.0 - density.a);
float opacity = (1.0 - clear) * (1.0 + 0.4 * clear * lightness);
float dense = clamp((density.a - 0.33) * 1.85, 0.0, 1.0);
dense *= dense;
float heat = uBurn * lightness * dense;
float gain = 1.0 + 0.9 * heat - 0.35 * dense * (1.0 - lightness);
return vec4(mix(min(color * gain, 1.0), vec3(1.0), 0.8 * heat), 1.0) * opacity;
}
void main() {
vec2 pixel = floor(vPixel) + 0.5;
vec4 ink = inkOf(readDensity(pixel));
vec4 bloom = readBloom(clamp(pixel * uBloomScale, vec2(0.5), uBloomSize - 0.5));
gl_FragColor = (ink + bloom * (1.0 - ink.a) * sign(uBloomScale)) * uTint;
}`,
  },
};

export const RESOLVE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uDensityMap: vec4f,
uBloomMap: vec4f,
uRegion: vec4f,
uBufferAt: vec2f,
uBloomSize: vec2f,
uBloomScale: f32,
uBurn: f32,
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
let _e30 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e30.x, _e30.y, 0f, 1f);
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
uDensityMap: vec4f,
uBloomMap: vec4f,
uRegion: vec4f,
uBufferAt: vec2f,
uBloomSize: vec2f,
uBloomScale: f32,
uBurn: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uDensity: texture_2d<f32>;
@group(0) @binding(2)
var uDensitySampler: sampler;
@group(0) @binding(3)
var uBloom: texture_2d<f32>;
@group(0) @binding(4)
var uBloomSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readDensity(pixel: vec2f) -> vec4f {
return textureSampleLevel(uDensity, uDensitySampler, ((pixel * global.uDensityMap.xy) + global.uDensityMap.zw), 0f);
}
fn readBloom(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uBloom, uBloomSampler, ((pixel_2 * global.uBloomMap.xy) + global.uBloomMap.zw), 0f);
}
fn inkOf(density: vec4f) -> vec4f {
var color: vec3f;
var lightness: f32;
var clear: f32;
var opacity: f32;
var dense: f32;
var heat: f32;
var gain: f32;
color = (density.xyz / vec3(max(density.w, 0.003921569f)));
lightness = clamp((dot(color, vec3f(1.5f, 2.95f, 0.55f)) - 1.9f), 0f, 1f);
clear = ((1f - density.w) * (1f - density.w));
clear = (clear * (clear * (1f - density.w)));
opacity = ((1f - clear) * (1f + ((0.4f * clear) * lightness)));
dense = clamp(((density.w - 0.33f) * 1.85f), 0f, 1f);
dense = (dense * dense);
heat = ((global.uBurn * lightness) * dense);
gain = ((1f + (0.9f * heat)) - ((0.35f * dense) * (1f - lightness)));
let _e126 = mix(min((color * gain), vec3(1f)), vec3(1f), vec3((0.8f * heat)));
return (vec4f(_e126.x, _e126.y, _e126.z, 1f) * opacity);
}
fn main_1() {
var pixel_4: vec2f;
var ink: vec4f;
var bloom: vec4f;
pixel_4 = (floor(vPixel_1) + vec2(0.5f));
ink = inkOf(readDensity(pixel_4));
bloom = readBloom(clamp((pixel_4 * global.uBloomScale), vec2(0.5f), (global.uBloomSize - vec2(0.5f))));
fragColor = ((ink + ((bloom * (1f - ink.w)) * sign(global.uBloomScale))) * global.uTint);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
