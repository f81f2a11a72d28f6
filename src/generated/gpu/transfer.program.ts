// Made by "npm run shaders" from transfer.frag.glsl. Do not edit. ec8dacdd6a9567c1
import type { Program, Stages } from '../../gpu/program.js';

export interface TransferUniforms {
  readonly direction: number;
  readonly unpremultiplies: number;
  readonly hasMask: number;
}

export const TRANSFER: Program<TransferUniforms, 'picture' | 'overlay' | 'mask'> = {
  name: 'Transfer',
  uniforms: [
    {"name":"uDirection","key":"direction","type":"float","count":1},
    {"name":"uUnpremultiplies","key":"unpremultiplies","type":"float","count":1},
    {"name":"uHasMask","key":"hasMask","type":"float","count":1},
  ],
  textures: [
    {"name":"uPicture","key":"picture","map":"uPictureMap"},
    {"name":"uOverlay","key":"overlay","map":"uOverlayMap"},
    {"name":"uMask","key":"mask","map":"uMaskMap"},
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
uniform float uDirection;
uniform float uUnpremultiplies;
uniform sampler2D uOverlay;
uniform sampler2D uMask;
uniform float uHasMask;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
uniform vec4 uOverlayMap;
vec4 readOverlay(vec2 pixel) { return READ(uOverlay, uOverlayMap, pixel); }
uniform vec4 uMaskMap;
vec4 readMask(vec2 pixel) { return READ(uMask, uMaskMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec3 linearToSrgb(vec3 light) {
return
mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, step(light, vec3(0.0031308)));
}
vec3 srgbToLinear(vec3 srgb) {
return
mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, step(srgb, vec3(0.04045)));
}
void main() {
vec2 pixel = thisPixel();
vec4 color = readPicture(pixel);
if (uDirection != 0.0) {
float alpha = mix(1.0, max(color.a, 0.000001), uUnpremultiplies);
vec3 rgb = max(color.rgb / alpha, 0.0);
color.rgb = alpha * (uDirection > 0.0 ? linearToSrgb(rgb) : srgbToLinear(rgb));
}
if (uHasMask > 0.5) color = mix(color, readOverlay(pixel), clamp(readMask(pixel).a, 0.0, 1.0));
gl_FragColor = color;
}`,
  },
};

export const TRANSFER_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uOverlayMap: vec4f,
uMaskMap: vec4f,
uDirection: f32,
uUnpremultiplies: f32,
uHasMask: f32,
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
uPictureMap: vec4f,
uOverlayMap: vec4f,
uMaskMap: vec4f,
uDirection: f32,
uUnpremultiplies: f32,
uHasMask: f32,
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
@group(0) @binding(3)
var uOverlay: texture_2d<f32>;
@group(0) @binding(4)
var uOverlaySampler: sampler;
@group(0) @binding(5)
var uMask: texture_2d<f32>;
@group(0) @binding(6)
var uMaskSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readPicture(pixel: vec2f) -> vec4f {
return textureSampleLevel(uPicture, uPictureSampler, ((pixel * global.uPictureMap.xy) + global.uPictureMap.zw), 0f);
}
fn readOverlay(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uOverlay, uOverlaySampler, ((pixel_2 * global.uOverlayMap.xy) + global.uOverlayMap.zw), 0f);
}
fn readMask(pixel_4: vec2f) -> vec4f {
return textureSampleLevel(uMask, uMaskSampler, ((pixel_4 * global.uMaskMap.xy) + global.uMaskMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn linearToSrgb(light: vec3f) -> vec3f {
return mix(((1.055f * pow(light, vec3(0.41666666f))) - vec3(0.055f)), (12.92f * light), step(light, vec3(0.0031308f)));
}
fn srgbToLinear(srgb: vec3f) -> vec3f {
return mix(pow(((srgb + vec3(0.055f)) / vec3(1.055f)), vec3(2.4f)), (srgb / vec3(12.92f)), step(srgb, vec3(0.04045f)));
}
fn main_1() {
var pixel_6: vec2f;
var color: vec4f;
var alpha: f32;
var rgb: vec3f;
var local: vec3f;
pixel_6 = thisPixel();
color = readPicture(pixel_6);
if (global.uDirection != 0f) {
{
alpha = mix(1f, max(color.w, 0.000001f), global.uUnpremultiplies);
rgb = max((color.xyz / vec3(alpha)), vec3(0f));
let _e51 = color;
let _e53 = alpha;
if (global.uDirection > 0f) {
local = linearToSrgb(rgb);
} else {
local = srgbToLinear(rgb);
}
let _e63 = (_e53 * local);
color.x = _e63.x;
color.y = _e63.y;
color.z = _e63.z;
}
}
if (global.uHasMask > 0.5f) {
color = mix(color, readOverlay(pixel_6), vec4(clamp(readMask(pixel_6).w, 0f, 1f)));
}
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
