// Made by "npm run shaders" from decode.frag.glsl. Do not edit. 24c954dbe2a2f3b3
import type { Program, Stages } from '../../gpu/program.js';

export interface DecodeUniforms {
  readonly carrierPhase: number;
  readonly taps: readonly number[];
  readonly firstTap: number;
  readonly tapCount: number;
  readonly crosstalk: number;
}

export const DECODE: Program<DecodeUniforms, 'encoded'> = {
  name: 'Decode',
  uniforms: [
    {"name":"uCarrierPhase","key":"carrierPhase","type":"float","count":1},
    {"name":"uTaps","key":"taps","type":"vec4","count":48},
    {"name":"uFirstTap","key":"firstTap","type":"float","count":1},
    {"name":"uTapCount","key":"tapCount","type":"int","count":1},
    {"name":"uCrosstalk","key":"crosstalk","type":"float","count":1},
  ],
  textures: [
    {"name":"uEncoded","key":"encoded","map":"uEncodedMap"},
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
uniform float uCarrierPhase;
uniform sampler2D uEncoded;
uniform vec4 uTaps[48];
uniform float uFirstTap;
uniform int uTapCount;
uniform float uCrosstalk;
uniform vec4 uEncodedMap;
vec4 readEncoded(vec2 pixel) { return READ(uEncoded, uEncodedMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 carrierAt(vec2 texel) {
float quarters = mod(texel.x + texel.y + uCarrierPhase, 4.0);
return vec2(abs(quarters - 2.0) - 1.0, 1.0 - abs(quarters - 1.0));
}
vec2 lumaChromaAt(float column, float row) {
float inCycle = mod(column, 4.0);
vec3 stored = readEncoded(
vec2(clamp(column, inCycle, uTargetSize.x - 4.0 + inCycle), row) + 0.5
).rgb;
return vec2(stored.r, 2.0 * stored.g + stored.b / 127.5 - 1.0);
}
void main() {
vec2 texel = floor(thisPixel());
vec3 sums = vec3(0.0);
for (int tap = 0; tap < 48; tap++) {
if (tap >= uTapCount) break;
vec2 lumaChroma = lumaChromaAt(texel.x + uFirstTap + float(tap), texel.y);
sums += uTaps[tap].xyz * (lumaChroma + uCrosstalk * lumaChroma.yx).xyy;
}
vec2 carrier = carrierAt(texel);
float inPhase = sums.y * carrier.x - sums.z * carrier.y;
float quadrature = sums.y * carrier.y + sums.z * carrier.x;
vec3 color = sums.x + inPhase * vec3(0.956, -0.272, -1.1067)
+ quadrature * vec3(0.6208, -0.6472, 1.7044);
float alpha = readEncoded(texel + 0.5).a;
gl_FragColor = vec4(clamp(color, 0.0, alpha), alpha);
}`,
  },
};

export const DECODE_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uEncodedMap: vec4f,
uCarrierPhase: f32,
uTaps: array<vec4f, 48>,
uFirstTap: f32,
uTapCount: i32,
uCrosstalk: f32,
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
uEncodedMap: vec4f,
uCarrierPhase: f32,
uTaps: array<vec4f, 48>,
uFirstTap: f32,
uTapCount: i32,
uCrosstalk: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uEncoded: texture_2d<f32>;
@group(0) @binding(2)
var uEncodedSampler: sampler;
var<private> vPixel_1: vec2f;
var<private> fragColor: vec4f;
fn readEncoded(pixel: vec2f) -> vec4f {
return textureSampleLevel(uEncoded, uEncodedSampler, ((pixel * global.uEncodedMap.xy) + global.uEncodedMap.zw), 0f);
}
fn thisPixel() -> vec2f {
return (floor(vPixel_1) + vec2(0.5f));
}
fn carrierAt(texel: vec2f) -> vec2f {
var quarters: f32;
let _e30 = ((texel.x + texel.y) + global.uCarrierPhase);
quarters = (_e30 - (floor((_e30 / 4f)) * 4f));
return vec2f((abs((quarters - 2f)) - 1f), (1f - abs((quarters - 1f))));
}
fn lumaChromaAt(column: f32, row: f32) -> vec2f {
var inCycle: f32;
var stored: vec3f;
let _e26 = column;
inCycle = (_e26 - (floor((_e26 / 4f)) * 4f));
stored = readEncoded((vec2f(clamp(column, inCycle, ((global.uTargetSize.x - 4f) + inCycle)), row) + vec2(0.5f))).xyz;
return vec2f(stored.x, (((2f * stored.y) + (stored.z / 127.5f)) - 1f));
}
fn main_1() {
var texel_2: vec2f;
var sums: vec3f = vec3(0f);
var tap: i32 = 0i;
var lumaChroma: vec2f;
var carrier: vec2f;
var inPhase: f32;
var quadrature: f32;
var color: vec3f;
var alpha: f32;
texel_2 = floor(thisPixel());
loop {
if !((tap < 48i)) {
break;
}
{
if (tap >= global.uTapCount) {
break;
}
lumaChroma = lumaChromaAt(((texel_2.x + global.uFirstTap) + f32(tap)), texel_2.y);
sums = (sums + (global.uTaps[tap].xyz * (lumaChroma + (global.uCrosstalk * lumaChroma.yx)).xyy));
}
continuing {
tap = (tap + 1i);
}
}
carrier = carrierAt(texel_2);
inPhase = ((sums.y * carrier.x) - (sums.z * carrier.y));
quadrature = ((sums.y * carrier.y) + (sums.z * carrier.x));
color = ((vec3(sums.x) + (inPhase * vec3f(0.956f, -0.272f, -1.1067f))) + (quadrature * vec3f(0.6208f, -0.6472f, 1.7044f)));
alpha = readEncoded((texel_2 + vec2(0.5f))).w;
let _e125 = clamp(color, vec3(0f), vec3(alpha));
fragColor = vec4f(_e125.x, _e125.y, _e125.z, alpha);
return;
}
@fragment
fn main(@location(0) vPixel: vec2f) -> FragmentOutput {
vPixel_1 = vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
