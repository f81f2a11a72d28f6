// Made by "npm run shaders" from bezel.frag.glsl. Do not edit. 2b1d9313aeea3e6a
import type { Program, Stages } from '../../gpu/program.js';

export interface BezelUniforms {
  readonly tubeSize: readonly number[];
  readonly bend: readonly number[];
  readonly cornerRadius: number;
  readonly bevel: number;
  readonly reflectionSize: readonly number[];
  readonly bezelLight: number;
}

export const BEZEL: Program<BezelUniforms, 'tube' | 'reflection'> = {
  name: 'Bezel',
  uniforms: [
    {"name":"uTubeSize","key":"tubeSize","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uCornerRadius","key":"cornerRadius","type":"float","count":1},
    {"name":"uBevel","key":"bevel","type":"float","count":1},
    {"name":"uReflectionSize","key":"reflectionSize","type":"vec2","count":1},
    {"name":"uBezelLight","key":"bezelLight","type":"float","count":1},
  ],
  textures: [
    {"name":"uTube","key":"tube","map":"uTubeMap"},
    {"name":"uReflection","key":"reflection","map":"uReflectionMap"},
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
uniform sampler2D uTube;
uniform sampler2D uReflection;
uniform vec2 uReflectionSize;
uniform float uBezelLight;
uniform vec4 uTubeMap;
vec4 readTube(vec2 pixel) { return READ(uTube, uTubeMap, pixel); }
uniform vec4 uReflectionMap;
vec4 readReflection(vec2 pixel) { return READ(uReflection, uReflectionMap, pixel); }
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
float ridge(float offset, float width) {
return max(1.0 - abs(offset) / width, 0.0);
}
void main() {
vec2 pixel = thisPixel();
vec2 fromMiddle = pixel - 0.5 * uTargetSize;
float pastGlass = glassDistance(picturePosition(fromMiddle));
vec2 pastEdges = abs(fromMiddle) - 0.5 * uTubeSize - uBevel;
float pastBevel = max(pastEdges.x, pastEdges.y);
float pastMitre = pastEdges.x - pastEdges.y;
float lineWidth = 1.0 + 0.035 * uBevel;
float across = max(pastGlass, 0.0) / (max(pastGlass, 0.0) + max(-pastBevel, 0.001));
float isSide = clamp(0.5 + 0.5 * pastMitre / lineWidth, 0.0, 1.0);
float isFace = clamp(0.5 + pastBevel, 0.0, 1.0);
float height = fromMiddle.y / uTargetSize.y;
float facet = mix(fromMiddle.y < 0.0 ? 0.055 : 0.15, 0.1, isSide);
float bevelGrey = (facet + 0.04 * ridge(pastMitre, 2.0 * lineWidth)) * (0.4 + 0.6 * across);
float grey = mix(bevelGrey, 0.115 - 0.05 * height, isFace) + 0.07 * ridge(pastBevel, lineWidth);
float shine = (1.0 - isFace) * (0.52 - across * (0.62 - 0.16 * across));
float light = uBezelLight * clamp(pastGlass / lineWidth - 0.5, 0.0, 1.0);
vec2 place = clamp(pixel * uReflectionSize / uTargetSize, vec2(0.5), uReflectionSize - 0.5);
vec3 color = light * (grey + shine * readReflection(place).rgb);
vec4 tube = readTube(clamp(fromMiddle + 0.5 * uTubeSize, vec2(0.5), uTubeSize - 0.5));
gl_FragColor = mix(tube, vec4(color, 1.0), clamp(0.5 + pastGlass, 0.0, 1.0));
}`,
  },
};

export const BEZEL_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uTubeMap: vec4f,
uReflectionMap: vec4f,
uTubeSize: vec2f,
uBend: vec2f,
uCornerRadius: f32,
uBevel: f32,
uReflectionSize: vec2f,
uBezelLight: f32,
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
let _e32 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e32.x, _e32.y, 0f, 1f);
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
uTubeMap: vec4f,
uReflectionMap: vec4f,
uTubeSize: vec2f,
uBend: vec2f,
uCornerRadius: f32,
uBevel: f32,
uReflectionSize: vec2f,
uBezelLight: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uTube: texture_2d<f32>;
@group(0) @binding(2)
var uTubeSampler: sampler;
@group(0) @binding(3)
var uReflection: texture_2d<f32>;
@group(0) @binding(4)
var uReflectionSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readTube(pixel: vec2f) -> vec4f {
return textureSampleLevel(uTube, uTubeSampler, ((pixel * global.uTubeMap.xy) + global.uTubeMap.zw), 0f);
}
fn readReflection(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uReflection, uReflectionSampler, ((pixel_2 * global.uReflectionMap.xy) + global.uReflectionMap.zw), 0f);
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
fn ridge(offset: f32, width: f32) -> f32 {
return max((1f - (abs(offset) / width)), 0f);
}
fn main_1() {
var pixel_4: vec2f;
var fromMiddle_2: vec2f;
var pastGlass: f32;
var pastEdges: vec2f;
var pastBevel: f32;
var pastMitre: f32;
var lineWidth: f32;
var across: f32;
var isSide: f32;
var isFace: f32;
var height: f32;
var local: f32;
var facet: f32;
var bevelGrey: f32;
var grey: f32;
var shine: f32;
var light: f32;
var place: vec2f;
var color: vec3f;
var tube: vec4f;
pixel_4 = thisPixel();
fromMiddle_2 = (pixel_4 - (0.5f * global.uTargetSize));
pastGlass = glassDistance(picturePosition(fromMiddle_2));
pastEdges = ((abs(fromMiddle_2) - (0.5f * global.uTubeSize)) - vec2(global.uBevel));
pastBevel = max(pastEdges.x, pastEdges.y);
pastMitre = (pastEdges.x - pastEdges.y);
lineWidth = (1f + (0.035f * global.uBevel));
across = (max(pastGlass, 0f) / (max(pastGlass, 0f) + max(-(pastBevel), 0.001f)));
isSide = clamp((0.5f + ((0.5f * pastMitre) / lineWidth)), 0f, 1f);
isFace = clamp((0.5f + pastBevel), 0f, 1f);
height = (fromMiddle_2.y / global.uTargetSize.y);
if (fromMiddle_2.y < 0f) {
local = 0.055f;
} else {
local = 0.15f;
}
facet = mix(local, 0.1f, isSide);
bevelGrey = ((facet + (0.04f * ridge(pastMitre, (2f * lineWidth)))) * (0.4f + (0.6f * across)));
grey = (mix(bevelGrey, (0.115f - (0.05f * height)), isFace) + (0.07f * ridge(pastBevel, lineWidth)));
shine = ((1f - isFace) * (0.52f - (across * (0.62f - (0.16f * across)))));
light = (global.uBezelLight * clamp(((pastGlass / lineWidth) - 0.5f), 0f, 1f));
place = clamp(((pixel_4 * global.uReflectionSize) / global.uTargetSize), vec2(0.5f), (global.uReflectionSize - vec2(0.5f)));
color = (light * (vec3(grey) + (shine * readReflection(place).xyz)));
tube = readTube(clamp((fromMiddle_2 + (0.5f * global.uTubeSize)), vec2(0.5f), (global.uTubeSize - vec2(0.5f))));
let _e212 = color;
fragColor = mix(tube, vec4f(_e212.x, _e212.y, _e212.z, 1f), vec4(clamp((0.5f + pastGlass), 0f, 1f)));
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
