// Made by "npm run shaders" from power.frag.glsl. Do not edit. aeab89aa91bcb71e
import type { Program, Stages } from '../../gpu/program.js';

export interface PowerUniforms {
  readonly rasterExtent: readonly number[];
  readonly aspect: number;
  readonly spotRadius: number;
  readonly rasterGain: number;
  readonly spotColor: readonly number[];
}

export const POWER: Program<PowerUniforms, 'picture'> = {
  name: 'Power',
  uniforms: [
    {"name":"uRasterExtent","key":"rasterExtent","type":"vec2","count":1},
    {"name":"uAspect","key":"aspect","type":"float","count":1},
    {"name":"uSpotRadius","key":"spotRadius","type":"float","count":1},
    {"name":"uRasterGain","key":"rasterGain","type":"float","count":1},
    {"name":"uSpotColor","key":"spotColor","type":"vec3","count":1},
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
uniform vec2 uRasterExtent;
uniform float uAspect;
uniform float uSpotRadius;
uniform float uRasterGain;
uniform vec3 uSpotColor;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
void main() {
vec2 pixel = thisPixel();
vec2 fromMiddle = pixel - 0.5 * uTargetSize;
float squeeze = 1.0 / uRasterExtent.y;
vec4 color = vec4(0.0);
for (int tap = 0; tap < 4; tap++) {
float offset = fromMiddle.y * squeeze + 0.25 * (float(tap) - 1.5) * (squeeze - 1.0);
float y = clamp(0.5 * uTargetSize.y + offset, 0.5, uTargetSize.y - 0.5);
color += 0.25 * readPicture(vec2(pixel.x, y));
}
vec2 outside = max(abs(fromMiddle) / uTargetSize - 0.5 * uRasterExtent, 0.0);
outside *= vec2(uAspect, 1.0) / uSpotRadius;
float distanceSquared = dot(outside, outside);
float core = max(1.0 - distanceSquared, 0.0);
core *= core;
float flare = max(0.5 / (1.0 + 0.25 * distanceSquared) - 0.01, 0.0);
vec3 light = color.rgb * uRasterGain * core + color.a * uSpotColor * min(core + flare, 1.0);
gl_FragColor = vec4(min(light, color.a), color.a);
}`,
  },
};

export const POWER_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uPictureMap: vec4f,
uRasterExtent: vec2f,
uAspect: f32,
uSpotRadius: f32,
uRasterGain: f32,
uSpotColor: vec3f,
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
uRasterExtent: vec2f,
uAspect: f32,
uSpotRadius: f32,
uRasterGain: f32,
uSpotColor: vec3f,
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
fn main_1() {
var pixel_2: vec2f;
var fromMiddle: vec2f;
var squeeze: f32;
var color: vec4f = vec4(0f);
var tap: i32 = 0i;
var offset: f32;
var y: f32;
var outside: vec2f;
var distanceSquared: f32;
var core: f32;
var flare: f32;
var light: vec3f;
pixel_2 = thisPixel();
fromMiddle = (pixel_2 - (0.5f * global.uTargetSize));
squeeze = (1f / global.uRasterExtent.y);
loop {
if !((tap < 4i)) {
break;
}
{
offset = ((fromMiddle.y * squeeze) + ((0.25f * (f32(tap) - 1.5f)) * (squeeze - 1f)));
y = clamp(((0.5f * global.uTargetSize.y) + offset), 0.5f, (global.uTargetSize.y - 0.5f));
color = (color + (0.25f * readPicture(vec2f(pixel_2.x, y))));
}
continuing {
tap = (tap + 1i);
}
}
outside = max(((abs(fromMiddle) / global.uTargetSize) - (0.5f * global.uRasterExtent)), vec2(0f));
outside = (outside * (vec2f(global.uAspect, 1f) / vec2(global.uSpotRadius)));
distanceSquared = dot(outside, outside);
core = max((1f - distanceSquared), 0f);
core = (core * core);
flare = max(((0.5f / (1f + (0.25f * distanceSquared))) - 0.01f), 0f);
light = (((color.xyz * global.uRasterGain) * core) + ((color.w * global.uSpotColor) * min((core + flare), 1f)));
let _e152 = min(light, vec3(color.w));
fragColor = vec4f(_e152.x, _e152.y, _e152.z, color.w);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
