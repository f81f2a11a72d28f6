// Made by "npm run shaders" from glowing-tube.frag.glsl. Do not edit. c7fb0a7d5dd9cd9a
import type { Program, Stages } from '../../gpu/program.js';

export interface GlowingTubeUniforms {
  readonly grid: readonly number[];
  readonly bend: readonly number[];
  readonly scanlineCount: number;
  readonly maskSize: number;
  readonly stagger: number;
  readonly slope: readonly number[];
  readonly vignette: number;
  readonly rimSlope: number;
  readonly rimCorner: readonly number[];
  readonly rimFloor: number;
  readonly level: number;
  readonly knee: number;
  readonly lift: number;
  readonly gap: number;
  readonly mask: number;
  readonly maskStripes: readonly number[];
  readonly slot: number;
  readonly haloSize: readonly number[];
  readonly glow: number;
  readonly glowsByChannel: number;
}

export const GLOWING_TUBE: Program<GlowingTubeUniforms, 'signal' | 'halo'> = {
  name: 'GlowingTube',
  uniforms: [
    {"name":"uGrid","key":"grid","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uScanlineCount","key":"scanlineCount","type":"float","count":1},
    {"name":"uMaskSize","key":"maskSize","type":"float","count":1},
    {"name":"uStagger","key":"stagger","type":"float","count":1},
    {"name":"uSlope","key":"slope","type":"vec2","count":1},
    {"name":"uVignette","key":"vignette","type":"float","count":1},
    {"name":"uRimSlope","key":"rimSlope","type":"float","count":1},
    {"name":"uRimCorner","key":"rimCorner","type":"vec2","count":1},
    {"name":"uRimFloor","key":"rimFloor","type":"float","count":1},
    {"name":"uLevel","key":"level","type":"float","count":1},
    {"name":"uKnee","key":"knee","type":"float","count":1},
    {"name":"uLift","key":"lift","type":"float","count":1},
    {"name":"uGap","key":"gap","type":"float","count":1},
    {"name":"uMask","key":"mask","type":"float","count":1},
    {"name":"uMaskStripes","key":"maskStripes","type":"vec3","count":1},
    {"name":"uSlot","key":"slot","type":"float","count":1},
    {"name":"uHaloSize","key":"haloSize","type":"vec2","count":1},
    {"name":"uGlow","key":"glow","type":"float","count":1},
    {"name":"uGlowsByChannel","key":"glowsByChannel","type":"float","count":1},
  ],
  textures: [
    {"name":"uSignal","key":"signal","map":"uSignalMap"},
    {"name":"uHalo","key":"halo","map":"uHaloMap"},
  ],
  attributes: [
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
varying vec2 vScreen;
varying vec2 vSignalY;
varying vec2 vScanTurns;
varying vec3 vMaskCell;
uniform vec2 uGrid;
uniform vec2 uBend;
uniform float uScanlineCount;
uniform float uMaskSize;
uniform float uStagger;
attribute vec3 aCorner;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec2 bentHeight(float share) {
return vec2(share, (share - 0.5) * uBend.y);
}
void placeTube() {
vec2 pixel = aCorner.xy * uTargetSize;
vScreen = 2.0 * aCorner.xy - 1.0;
vSignalY = uGrid.y * bentHeight(aCorner.y);
vScanTurns = uScanlineCount * bentHeight(aCorner.y + 0.5 / uTargetSize.y);
vMaskCell = vec3(pixel, uStagger) / uMaskSize;
gl_Position = toClip(pixel);
}
void main() {
placeTube();
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
varying vec2 vScreen;
varying vec2 vSignalY;
varying vec2 vScanTurns;
varying vec3 vMaskCell;
uniform sampler2D uSignal;
uniform vec2 uGrid;
uniform vec2 uBend;
uniform vec2 uSlope;
uniform float uVignette;
uniform float uRimSlope;
uniform vec2 uRimCorner;
uniform float uRimFloor;
uniform float uLevel;
uniform float uKnee;
uniform float uLift;
uniform float uGap;
uniform float uMask;
uniform vec3 uMaskStripes;
uniform float uSlot;
uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;
uniform float uGlowsByChannel;
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel) { return READ(uSignal, uSignalMap, pixel); }
uniform vec4 uHaloMap;
vec4 readHalo(vec2 pixel) { return READ(uHalo, uHaloMap, pixel); }
float blendWeight(float offset, float slope) {
return clamp((offset - 0.5) * slope + 0.5, 0.0, 1.0);
}
vec2 glassGains(vec2 uSquared, vec2 vSquared) {
vec2 distanceSquared = 0.5 * (uSquared + vSquared);
vec2 cornerX = max(1.0 - (1.0 - uSquared) * uRimCorner.x, 0.0);
vec2 cornerY = max(1.0 - (1.0 - vSquared) * uRimCorner.y, 0.0);
vec2 rim = clamp(uRimSlope * (1.0 - cornerX * cornerX - cornerY * cornerY), uRimFloor, 1.0);
return rim * (1.0 - uVignette * distanceSquared * distanceSquared);
}
vec3 maskStrength() {
float row = floor(vMaskCell.y);
float column = floor(vMaskCell.x + 2.0 * vMaskCell.z * fract(0.5 * row));
float triad = floor((column + 0.5) * (1.0 / 3.0));
vec3 isLit = vec3(equal(vec3(column - 3.0 * triad), uMaskStripes));
float isBridge = step(0.6, fract(0.25 * row + 0.5 * triad));
return 3.0 * uMask * isLit + (uSlot * (1.0 - 4.0 * isBridge) - uMask);
}
float gapAt(float turns) {
float offset = fract(turns + 0.5) - 0.5;
float z = offset * offset;
float wave = 1.0 + z * (-9.78 + z * (30.57 - 29.8 * z));
return wave * (0.3 + 0.7 * wave);
}
vec4 flatColor() {
float signalY = vSignalY.x + vSignalY.y * vScreen.x * vScreen.x;
float line = floor(signalY - 0.5);
float weight = blendWeight(signalY - 0.5 - line, uSlope.y);
vec2 v = (2.0 * line + vec2(1.0, 3.0)) / uGrid.y - 1.0;
vec2 vSquared = min(v * v, 1.0);
vec2 u = vScreen.x * (1.0 + uBend.x * vSquared);
vec2 shares = glassGains(min(u * u, 1.0), vSquared) * vec2(1.0 - weight, weight);
float gain = shares.x + shares.y;
weight = (shares.y + 0.2 * weight) / (gain + 0.2);
float x = (mix(u.x, u.y, weight) + 1.0) * 0.5 * uGrid.x - 0.5;
float column = floor(x);
vec2 texel = vec2(column + blendWeight(x - column, uSlope.x), line + weight);
vec4 signal = readSignal(clamp(texel, vec2(0.0), uGrid - 1.0) + 0.5);
return vec4(min(signal.rgb * (uLevel * gain), signal.a), signal.a);
}
float highestOf(vec4 color) {
return max(color.r, max(color.g, color.b));
}
vec3 beamOf(vec4 color) {
float low = min(color.r, min(color.g, color.b));
float high = highestOf(color);
float whitening = uKnee * low * high * high;
vec3 swing = color.rgb * (color.a - uKnee * high - whitening) + whitening * high;
float gap = gapAt(vScanTurns.x + vScanTurns.y * vScreen.x * vScreen.x);
return color.rgb + (maskStrength() + (uLift - uGap * gap)) * swing;
}
void main() {
vec4 color = flatColor();
vec3 halo = readHalo(clamp((0.5 * vScreen + 0.5) * uHaloSize, vec2(0.5), uHaloSize - 0.5)).rgb;
vec3 threshold = mix(vec3(highestOf(color)), color.rgb, uGlowsByChannel);
vec3 light = beamOf(color) + uGlow * max(halo - threshold, 0.0);
gl_FragColor = vec4(clamp(light, 0.0, color.a), color.a);
}`,
  },
};

export const GLOWING_TUBE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uSignalMap: vec4f,
uHaloMap: vec4f,
uGrid: vec2f,
uBend: vec2f,
uScanlineCount: f32,
uMaskSize: f32,
uStagger: f32,
uSlope: vec2f,
uVignette: f32,
uRimSlope: f32,
uRimCorner: vec2f,
uRimFloor: f32,
uLevel: f32,
uKnee: f32,
uLift: f32,
uGap: f32,
uMask: f32,
uMaskStripes: vec3f,
uSlot: f32,
uHaloSize: vec2f,
uGlow: f32,
uGlowsByChannel: f32,
}
struct VertexOutput {
@location(0) vScreen: vec2f,
@location(1) vSignalY: vec2f,
@location(2) vScanTurns: vec2f,
@location(3) vMaskCell: vec3f,
@builtin(position) gl_Position: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3f;
var<private> vScreen: vec2f;
var<private> vSignalY: vec2f;
var<private> vScanTurns: vec2f;
var<private> vMaskCell: vec3f;
var<private> gl_Position: vec4f;
fn toClip(pixel: vec2f) -> vec4f {
let _e63 = ((pixel * global.uClip.xy) + global.uClip.zw);
return vec4f(_e63.x, _e63.y, 0f, 1f);
}
fn bentHeight(share: f32) -> vec2f {
return vec2f(share, ((share - 0.5f) * global.uBend.y));
}
fn placeTube() {
var pixel_2: vec2f;
pixel_2 = (aCorner_1.xy * global.uTargetSize);
vScreen = ((2f * aCorner_1.xy) - vec2(1f));
vSignalY = (global.uGrid.y * bentHeight(aCorner_1.y));
vScanTurns = (global.uScanlineCount * bentHeight((aCorner_1.y + (0.5f / global.uTargetSize.y))));
let _e83 = pixel_2;
vMaskCell = (vec3f(_e83.x, _e83.y, global.uStagger) / vec3(global.uMaskSize));
gl_Position = toClip(pixel_2);
return;
}
fn main_1() {
placeTube();
return;
}
@vertex
fn main(@location(0) aCorner: vec3f) -> VertexOutput {
aCorner_1 = aCorner;
main_1();
return VertexOutput(vScreen, vSignalY, vScanTurns, vMaskCell, gl_Position);
}`,
    fragment: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uSignalMap: vec4f,
uHaloMap: vec4f,
uGrid: vec2f,
uBend: vec2f,
uScanlineCount: f32,
uMaskSize: f32,
uStagger: f32,
uSlope: vec2f,
uVignette: f32,
uRimSlope: f32,
uRimCorner: vec2f,
uRimFloor: f32,
uLevel: f32,
uKnee: f32,
uLift: f32,
uGap: f32,
uMask: f32,
uMaskStripes: vec3f,
uSlot: f32,
uHaloSize: vec2f,
uGlow: f32,
uGlowsByChannel: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uSignal: texture_2d<f32>;
@group(0) @binding(2)
var uSignalSampler: sampler;
@group(0) @binding(3)
var uHalo: texture_2d<f32>;
@group(0) @binding(4)
var uHaloSampler: sampler;
var<private> vScreen_1: vec2f;
var<private> vSignalY_1: vec2f;
var<private> vScanTurns_1: vec2f;
var<private> vMaskCell_1: vec3f;
var<private> fragColor: vec4f;
fn readSignal(pixel: vec2f) -> vec4f {
return textureSampleLevel(uSignal, uSignalSampler, ((pixel * global.uSignalMap.xy) + global.uSignalMap.zw), 0f);
}
fn readHalo(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uHalo, uHaloSampler, ((pixel_2 * global.uHaloMap.xy) + global.uHaloMap.zw), 0f);
}
fn blendWeight(offset: f32, slope: f32) -> f32 {
return clamp((((offset - 0.5f) * slope) + 0.5f), 0f, 1f);
}
fn glassGains(uSquared: vec2f, vSquared: vec2f) -> vec2f {
var distanceSquared: vec2f;
var cornerX: vec2f;
var cornerY: vec2f;
var rim: vec2f;
distanceSquared = (0.5f * (uSquared + vSquared));
cornerX = max((vec2(1f) - ((vec2(1f) - uSquared) * global.uRimCorner.x)), vec2(0f));
cornerY = max((vec2(1f) - ((vec2(1f) - vSquared) * global.uRimCorner.y)), vec2(0f));
rim = clamp((global.uRimSlope * ((vec2(1f) - (cornerX * cornerX)) - (cornerY * cornerY))), vec2(global.uRimFloor), vec2(1f));
return (rim * (vec2(1f) - ((global.uVignette * distanceSquared) * distanceSquared)));
}
fn maskStrength() -> vec3f {
var row: f32;
var column: f32;
var triad: f32;
var isLit: vec3f;
var isBridge: f32;
row = floor(vMaskCell_1.y);
column = floor((vMaskCell_1.x + ((2f * vMaskCell_1.z) * fract((0.5f * row)))));
triad = floor(((column + 0.5f) * 0.33333334f));
isLit = select(vec3(0f), vec3(1f), (vec3((column - (3f * triad))) == global.uMaskStripes));
isBridge = step(0.6f, fract(((0.25f * row) + (0.5f * triad))));
return (((3f * global.uMask) * isLit) + vec3(((global.uSlot * (1f - (4f * isBridge))) - global.uMask)));
}
fn gapAt(turns: f32) -> f32 {
var offset_2: f32;
var z: f32;
var wave: f32;
offset_2 = (fract((turns + 0.5f)) - 0.5f);
z = (offset_2 * offset_2);
wave = (1f + (z * (-9.78f + (z * (30.57f - (29.8f * z))))));
return (wave * (0.3f + (0.7f * wave)));
}
fn flatColor() -> vec4f {
var signalY: f32;
var line: f32;
var weight: f32;
var v: vec2f;
var vSquared_2: vec2f;
var u: vec2f;
var shares: vec2f;
var gain: f32;
var x: f32;
var column_1: f32;
var texel: vec2f;
var signal: vec4f;
signalY = (vSignalY_1.x + ((vSignalY_1.y * vScreen_1.x) * vScreen_1.x));
line = floor((signalY - 0.5f));
weight = blendWeight(((signalY - 0.5f) - line), global.uSlope.y);
v = (((vec2((2f * line)) + vec2f(1f, 3f)) / vec2(global.uGrid.y)) - vec2(1f));
vSquared_2 = min((v * v), vec2(1f));
u = (vScreen_1.x * (vec2(1f) + (global.uBend.x * vSquared_2)));
shares = (glassGains(min((u * u), vec2(1f)), vSquared_2) * vec2f((1f - weight), weight));
gain = (shares.x + shares.y);
weight = ((shares.y + (0.2f * weight)) / (gain + 0.2f));
x = ((((mix(u.x, u.y, weight) + 1f) * 0.5f) * global.uGrid.x) - 0.5f);
column_1 = floor(x);
texel = vec2f((column_1 + blendWeight((x - column_1), global.uSlope.x)), (line + weight));
signal = readSignal((clamp(texel, vec2(0f), (global.uGrid - vec2(1f))) + vec2(0.5f)));
let _e204 = min((signal.xyz * (global.uLevel * gain)), vec3(signal.w));
return vec4f(_e204.x, _e204.y, _e204.z, signal.w);
}
fn highestOf(color: vec4f) -> f32 {
return max(color.x, max(color.y, color.z));
}
fn beamOf(color_2: vec4f) -> vec3f {
var low: f32;
var high: f32;
var whitening: f32;
var swing: vec3f;
var gap: f32;
low = min(color_2.x, min(color_2.y, color_2.z));
high = highestOf(color_2);
whitening = (((global.uKnee * low) * high) * high);
swing = ((color_2.xyz * ((color_2.w - (global.uKnee * high)) - whitening)) + vec3((whitening * high)));
gap = gapAt((vScanTurns_1.x + ((vScanTurns_1.y * vScreen_1.x) * vScreen_1.x)));
return (color_2.xyz + ((maskStrength() + vec3((global.uLift - (global.uGap * gap)))) * swing));
}
fn main_1() {
var color_4: vec4f;
var halo: vec3f;
var threshold: vec3f;
var light: vec3f;
color_4 = flatColor();
halo = readHalo(clamp((((0.5f * vScreen_1) + vec2(0.5f)) * global.uHaloSize), vec2(0.5f), (global.uHaloSize - vec2(0.5f)))).xyz;
threshold = mix(vec3(highestOf(color_4)), color_4.xyz, vec3(global.uGlowsByChannel));
light = (beamOf(color_4) + (global.uGlow * max((halo - threshold), vec3(0f))));
let _e106 = clamp(light, vec3(0f), vec3(color_4.w));
fragColor = vec4f(_e106.x, _e106.y, _e106.z, color_4.w);
return;
}
@fragment
fn main(@location(0) vScreen: vec2f, @location(1) vSignalY: vec2f, @location(2) vScanTurns: vec2f, @location(3) vMaskCell: vec3f) -> FragmentOutput {
vScreen_1 = vScreen;
vSignalY_1 = vSignalY;
vScanTurns_1 = vScanTurns;
vMaskCell_1 = vMaskCell;
main_1();
return FragmentOutput(fragColor);
}`,
  };
