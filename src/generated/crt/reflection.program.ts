// Made by "npm run shaders" from reflection.frag.glsl. Do not edit. 05b22a77d2f806df
import type { Program, Stages } from '../../gpu/program.js';

export interface ReflectionUniforms {
  readonly tubeSize: readonly number[];
  readonly bend: readonly number[];
  readonly cornerRadius: number;
  readonly bevel: number;
  readonly nearSize: readonly number[];
  readonly farSize: readonly number[];
  readonly frameSize: readonly number[];
}

export const REFLECTION: Program<ReflectionUniforms, 'near' | 'far'> = {
  name: 'Reflection',
  uniforms: [
    {"name":"uTubeSize","key":"tubeSize","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uCornerRadius","key":"cornerRadius","type":"float","count":1},
    {"name":"uBevel","key":"bevel","type":"float","count":1},
    {"name":"uNearSize","key":"nearSize","type":"vec2","count":1},
    {"name":"uFarSize","key":"farSize","type":"vec2","count":1},
    {"name":"uFrameSize","key":"frameSize","type":"vec2","count":1},
  ],
  textures: [
    {"name":"uNear","key":"near","map":"uNearMap"},
    {"name":"uFar","key":"far","map":"uFarMap"},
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
uniform vec2 uTubeSize;
uniform vec2 uBend;
uniform float uCornerRadius;
uniform float uBevel;
uniform sampler2D uNear;
uniform sampler2D uFar;
uniform vec2 uNearSize;
uniform vec2 uFarSize;
uniform vec2 uFrameSize;
uniform vec4 uNearMap;
vec4 readNear(vec2 pixel) { return READ(uNear, uNearMap, pixel); }
uniform vec4 uFarMap;
vec4 readFar(vec2 pixel) { return READ(uFar, uFarMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 picturePosition(vec2 fromMiddle) {
vec2 screen = 2.0 * fromMiddle / uTubeSize;
float v = screen.y * (1.0 + uBend.y * min(screen.x * screen.x, 1.0));
return vec2(screen.x * (1.0 + uBend.x * min(v * v, 1.0)), v);
}
float glassDistance(vec2 position) {
vec2 corner = max((abs(position) - 1.0) * 0.5 * uTubeSize + uCornerRadius, 0.0);
return length(corner) - uCornerRadius;
}
void main() {
vec2 position = picturePosition((thisPixel() / uTargetSize - 0.5) * uFrameSize);
vec2 uv = 0.5 + 0.5 * (2.0 * clamp(position, -1.0, 1.0) - position);
vec4 near = readNear(clamp(uv * uNearSize, vec2(0.5), uNearSize - 0.5));
vec4 far = readFar(clamp(uv * uFarSize, vec2(0.5), uFarSize - 0.5));
gl_FragColor = mix(near, far, clamp(glassDistance(position) / (uBevel + 1.0), 0.0, 1.0));
}`,
  },
};

export const REFLECTION_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uNearMap: vec4f,
uFarMap: vec4f,
uTubeSize: vec2f,
uBend: vec2f,
uCornerRadius: f32,
uBevel: f32,
uNearSize: vec2f,
uFarSize: vec2f,
uFrameSize: vec2f,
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
let _e34 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e34.x, _e34.y, 0f, 1f);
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
uNearMap: vec4f,
uFarMap: vec4f,
uTubeSize: vec2f,
uBend: vec2f,
uCornerRadius: f32,
uBevel: f32,
uNearSize: vec2f,
uFarSize: vec2f,
uFrameSize: vec2f,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uNear: texture_2d<f32>;
@group(0) @binding(2)
var uNearSampler: sampler;
@group(0) @binding(3)
var uFar: texture_2d<f32>;
@group(0) @binding(4)
var uFarSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readNear(pixel: vec2f) -> vec4f {
return textureSampleLevel(uNear, uNearSampler, ((pixel * global.uNearMap.xy) + global.uNearMap.zw), 0f);
}
fn readFar(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uFar, uFarSampler, ((pixel_2 * global.uFarMap.xy) + global.uFarMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn picturePosition(fromMiddle: vec2f) -> vec2f {
var screen: vec2f;
var v: f32;
screen = ((2f * fromMiddle) / global.uTubeSize);
v = (screen.y * (1f + (global.uBend.y * min((screen.x * screen.x), 1f))));
return vec2f((screen.x * (1f + (global.uBend.x * min((v * v), 1f)))), v);
}
fn glassDistance(position: vec2f) -> f32 {
var corner: vec2f;
corner = max(((((abs(position) - vec2(1f)) * 0.5f) * global.uTubeSize) + vec2(global.uCornerRadius)), vec2(0f));
return (length(corner) - global.uCornerRadius);
}
fn main_1() {
var position_2: vec2f;
var uv: vec2f;
var near: vec4f;
var far: vec4f;
position_2 = picturePosition((((thisPixel() / global.uTargetSize) - vec2(0.5f)) * global.uFrameSize));
uv = (vec2(0.5f) + (0.5f * ((2f * clamp(position_2, vec2(-1f), vec2(1f))) - position_2)));
near = readNear(clamp((uv * global.uNearSize), vec2(0.5f), (global.uNearSize - vec2(0.5f))));
far = readFar(clamp((uv * global.uFarSize), vec2(0.5f), (global.uFarSize - vec2(0.5f))));
fragColor = mix(near, far, vec4(clamp((glassDistance(position_2) / (global.uBevel + 1f)), 0f, 1f)));
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
