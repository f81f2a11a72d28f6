// Made by "npm run shaders" from step.frag.glsl. Do not edit. cef1818608904a73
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
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uTileMap: vec4f,
uStampsMap: vec4f,
uPendingAlpha: f32,
uStampArea: vec4f,
uStampAlpha: f32,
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
uTileMap: vec4f,
uStampsMap: vec4f,
uPendingAlpha: f32,
uStampArea: vec4f,
uStampAlpha: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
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
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readTile(pixel: vec2f) -> vec4f {
return textureSampleLevel(uTile, uTileSampler, ((pixel * global.uTileMap.xy) + global.uTileMap.zw), 0f);
}
fn readStamps(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uStamps, uStampsSampler, ((pixel_2 * global.uStampsMap.xy) + global.uStampsMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn fadedTexel(center: vec2f) -> vec4f {
var texel: vec4f;
texel = readTile(center);
let _e28 = texel.xyz;
return vec4f(_e28.x, _e28.y, _e28.z, ((sign(texel.w) * clamp((floor(((texel.w * 255f) + 0.5f)) + global.uPendingAlpha), 0f, 255f)) / 255f));
}
fn main_1() {
var pixel_4: vec2f;
var texel_1: vec4f;
var inside: vec2f;
var color: vec4f;
pixel_4 = thisPixel();
texel_1 = fadedTexel(pixel_4);
inside = (step(global.uStampArea.xy, pixel_4) * step(pixel_4, global.uStampArea.zw));
color = (((readStamps((pixel_4 - global.uStampArea.xy)) * global.uStampAlpha) * inside.x) * inside.y);
let _e53 = texel_1.xyz;
color = (color + ((vec4f(_e53.x, _e53.y, _e53.z, 1f) * texel_1.w) * (1f - color.w)));
let _e75 = (color.xyz / vec3(max(color.w, 0.000001f)));
fragColor = vec4f(_e75.x, _e75.y, _e75.z, color.w);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
