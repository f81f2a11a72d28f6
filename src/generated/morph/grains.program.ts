// Made by "npm run shaders" from grains.frag.glsl. Do not edit. 6b3545fcfc538b7c
import type { Program, Stages } from '../../gpu/program.js';

export interface GrainsUniforms {
  readonly poses: readonly number[];
  readonly fire: readonly number[];
  readonly pointerX: number;
  readonly pointerY: number;
  readonly pointerRadius: number;
  readonly pointerStrength: number;
  readonly leaveStep: number;
  readonly landStart: number;
  readonly landStep: number;
  readonly shortestFlight: number;
  readonly fadeTime: number;
  readonly holdTime: number;
  readonly delayTime: number;
  readonly colorStart: number;
  readonly colorSpread: number;
  readonly colorNoise: number;
  readonly colorTime: number;
  readonly scatter: number;
  readonly stray: number;
  readonly farStray: number;
  readonly defocus: number;
  readonly lag: number;
  readonly restGain: number;
  readonly flightGain: number;
  readonly variation: number;
  readonly separation: number;
  readonly shrink: number;
  readonly rounding: number;
  readonly progress: number;
  readonly size: number;
  readonly shiftX: number;
  readonly shiftY: number;
  readonly gridLeft: number;
  readonly gridTop: number;
  readonly gridScaleX: number;
  readonly gridScaleY: number;
  readonly gridColumns: number;
  readonly gridRows: number;
  readonly middleX: number;
  readonly middleY: number;
  readonly reachX: number;
  readonly reachY: number;
  readonly edge: number;
  readonly axisXx: number;
  readonly axisXy: number;
  readonly axisYx: number;
  readonly axisYy: number;
  readonly originX: number;
  readonly originY: number;
  readonly fromMass: number;
  readonly toMass: number;
  readonly drawsSparks: number;
  readonly sparkRadius: number;
  readonly sparkMass: number;
  readonly sparkBlur: number;
  readonly shutter: number;
  readonly glints: number;
  readonly hardness: number;
  readonly bufferWidth: number;
  readonly bufferHeight: number;
}

export const GRAINS: Program<GrainsUniforms, 'grains' | 'paths' | 'jitters'> = {
  name: 'Grains',
  uniforms: [
    {"name":"uPoses","key":"poses","type":"vec4","count":49},
    {"name":"uFire","key":"fire","type":"vec4","count":49},
    {"name":"uPointerX","key":"pointerX","type":"float","count":1},
    {"name":"uPointerY","key":"pointerY","type":"float","count":1},
    {"name":"uPointerRadius","key":"pointerRadius","type":"float","count":1},
    {"name":"uPointerStrength","key":"pointerStrength","type":"float","count":1},
    {"name":"uLeaveStep","key":"leaveStep","type":"float","count":1},
    {"name":"uLandStart","key":"landStart","type":"float","count":1},
    {"name":"uLandStep","key":"landStep","type":"float","count":1},
    {"name":"uShortestFlight","key":"shortestFlight","type":"float","count":1},
    {"name":"uFadeTime","key":"fadeTime","type":"float","count":1},
    {"name":"uHoldTime","key":"holdTime","type":"float","count":1},
    {"name":"uDelayTime","key":"delayTime","type":"float","count":1},
    {"name":"uColorStart","key":"colorStart","type":"float","count":1},
    {"name":"uColorSpread","key":"colorSpread","type":"float","count":1},
    {"name":"uColorNoise","key":"colorNoise","type":"float","count":1},
    {"name":"uColorTime","key":"colorTime","type":"float","count":1},
    {"name":"uScatter","key":"scatter","type":"float","count":1},
    {"name":"uStray","key":"stray","type":"float","count":1},
    {"name":"uFarStray","key":"farStray","type":"float","count":1},
    {"name":"uDefocus","key":"defocus","type":"float","count":1},
    {"name":"uLag","key":"lag","type":"float","count":1},
    {"name":"uRestGain","key":"restGain","type":"float","count":1},
    {"name":"uFlightGain","key":"flightGain","type":"float","count":1},
    {"name":"uVariation","key":"variation","type":"float","count":1},
    {"name":"uSeparation","key":"separation","type":"float","count":1},
    {"name":"uShrink","key":"shrink","type":"float","count":1},
    {"name":"uRounding","key":"rounding","type":"float","count":1},
    {"name":"uProgress","key":"progress","type":"float","count":1},
    {"name":"uSize","key":"size","type":"float","count":1},
    {"name":"uShiftX","key":"shiftX","type":"float","count":1},
    {"name":"uShiftY","key":"shiftY","type":"float","count":1},
    {"name":"uGridLeft","key":"gridLeft","type":"float","count":1},
    {"name":"uGridTop","key":"gridTop","type":"float","count":1},
    {"name":"uGridScaleX","key":"gridScaleX","type":"float","count":1},
    {"name":"uGridScaleY","key":"gridScaleY","type":"float","count":1},
    {"name":"uGridColumns","key":"gridColumns","type":"float","count":1},
    {"name":"uGridRows","key":"gridRows","type":"float","count":1},
    {"name":"uMiddleX","key":"middleX","type":"float","count":1},
    {"name":"uMiddleY","key":"middleY","type":"float","count":1},
    {"name":"uReachX","key":"reachX","type":"float","count":1},
    {"name":"uReachY","key":"reachY","type":"float","count":1},
    {"name":"uEdge","key":"edge","type":"float","count":1},
    {"name":"uAxisXx","key":"axisXx","type":"float","count":1},
    {"name":"uAxisXy","key":"axisXy","type":"float","count":1},
    {"name":"uAxisYx","key":"axisYx","type":"float","count":1},
    {"name":"uAxisYy","key":"axisYy","type":"float","count":1},
    {"name":"uOriginX","key":"originX","type":"float","count":1},
    {"name":"uOriginY","key":"originY","type":"float","count":1},
    {"name":"uFromMass","key":"fromMass","type":"float","count":1},
    {"name":"uToMass","key":"toMass","type":"float","count":1},
    {"name":"uDrawsSparks","key":"drawsSparks","type":"float","count":1},
    {"name":"uSparkRadius","key":"sparkRadius","type":"float","count":1},
    {"name":"uSparkMass","key":"sparkMass","type":"float","count":1},
    {"name":"uSparkBlur","key":"sparkBlur","type":"float","count":1},
    {"name":"uShutter","key":"shutter","type":"float","count":1},
    {"name":"uGlints","key":"glints","type":"float","count":1},
    {"name":"uHardness","key":"hardness","type":"float","count":1},
    {"name":"uBufferWidth","key":"bufferWidth","type":"float","count":1},
    {"name":"uBufferHeight","key":"bufferHeight","type":"float","count":1},
  ],
  textures: [
    {"name":"uGrains","key":"grains","map":"uGrainsMap"},
    {"name":"uPaths","key":"paths","map":"uPathsMap"},
    {"name":"uJitters","key":"jitters","map":"uJittersMap"},
  ],
  attributes: [
    {"name":"aRow","size":1},
    {"name":"aLayer","size":3},
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform vec4 uPoses[49];
uniform vec4 uFire[49];
uniform float uPointerX;
uniform float uPointerY;
uniform float uPointerRadius;
uniform float uPointerStrength;
uniform sampler2D uGrains;
uniform sampler2D uPaths;
uniform sampler2D uJitters;
uniform float uLeaveStep;
uniform float uLandStart;
uniform float uLandStep;
uniform float uShortestFlight;
uniform float uFadeTime;
uniform float uHoldTime;
uniform float uDelayTime;
uniform float uColorStart;
uniform float uColorSpread;
uniform float uColorNoise;
uniform float uColorTime;
uniform float uScatter;
uniform float uStray;
uniform float uFarStray;
uniform float uDefocus;
uniform float uLag;
uniform float uRestGain;
uniform float uFlightGain;
uniform float uVariation;
uniform float uSeparation;
uniform float uShrink;
uniform float uRounding;
uniform float uProgress;
uniform float uSize;
uniform float uShiftX;
uniform float uShiftY;
uniform float uGridLeft;
uniform float uGridTop;
uniform float uGridScaleX;
uniform float uGridScaleY;
uniform float uGridColumns;
uniform float uGridRows;
uniform float uMiddleX;
uniform float uMiddleY;
uniform float uReachX;
uniform float uReachY;
uniform float uEdge;
uniform float uAxisXx;
uniform float uAxisXy;
uniform float uAxisYx;
uniform float uAxisYy;
uniform float uOriginX;
uniform float uOriginY;
uniform float uFromMass;
uniform float uToMass;
attribute vec3 aCorner;
attribute float aRow;
attribute vec3 aLayer;
uniform float uDrawsSparks;
varying vec4 vColor;
varying vec4 vSplat;
varying vec2 vShares;
uniform float uSparkRadius;
uniform float uSparkMass;
uniform float uSparkBlur;
uniform float uShutter;
uniform float uGlints;
uniform float uHardness;
uniform float uBufferWidth;
uniform float uBufferHeight;
uniform vec4 uGrainsMap;
vec4 readGrains(vec2 pixel) { return READ(uGrains, uGrainsMap, pixel); }
uniform vec4 uPathsMap;
vec4 readPaths(vec2 pixel) { return READ(uPaths, uPathsMap, pixel); }
uniform vec4 uJittersMap;
vec4 readJitters(vec2 pixel) { return READ(uJitters, uJittersMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
const float POSE_STEPS = 48.0;
vec4 poseAt(float clock) {
float first = min(floor(clock * POSE_STEPS), POSE_STEPS - 1.0);
return mix(uPoses[int(first)], uPoses[int(first) + 1], clock * POSE_STEPS - first);
}
vec4 fireAt(float clock) {
float first = min(floor(clock * POSE_STEPS), POSE_STEPS - 1.0);
return mix(uFire[int(first)], uFire[int(first) + 1], clock * POSE_STEPS - first);
}
vec2 pushAt(vec2 at, float share) {
vec2 away = at - vec2(uPointerX, uPointerY);
float pointerDistance = sqrt(dot(away, away) + 1.0 / 64.0);
float depth = max(uPointerRadius - pointerDistance, 0.0);
return away * (depth * depth * uPointerStrength * share / (uPointerRadius * pointerDistance));
}
vec4 bytesOf(vec4 texel) {
return floor(texel * 255.0 + 0.5);
}
vec2 wordsOf(vec4 texel) {
vec4 bytes = bytesOf(texel);
return bytes.xz + 256.0 * bytes.yw;
}
const float TEXELS_PER_GRAIN = 5.0;
const float JITTERS = 2048.0;
const float JITTERS_PER_ROW = 64.0;
const float FAINTEST = 0.08;
struct Grain {
vec2 position;
vec4 color;
float gain;
float mass;
float clock;
float depth;
float rarity;
float brightness;
float chance;
float phase;
};
float unit(float value) {
return clamp(value, 0.0, 1.0);
}
vec4 field(float index) {
return readGrains(vec2(aCorner.z * TEXELS_PER_GRAIN + index, aRow) + 0.5);
}
vec4 numbersOf(vec4 first, vec4 second) {
return vec4(wordsOf(first), wordsOf(second)) / 4096.0 - 8.0;
}
vec4 jitterPart(float index, float part) {
float row = floor(index / JITTERS_PER_ROW);
vec2 texel = vec2(4.0 * (index - row * JITTERS_PER_ROW) + part, row) + 0.5;
return numbersOf(readJitters(texel), readJitters(texel + vec2(1.0, 0.0)));
}
vec4 nodePart(vec2 node, float part) {
vec2 texel = vec2(4.0 * node.x + part, node.y) + 0.5;
return numbersOf(readPaths(texel), readPaths(texel + vec2(1.0, 0.0)));
}
vec4 pathPart(vec2 home, float part) {
vec2 node = clamp(floor(home), vec2(0.0), vec2(uGridColumns, uGridRows) - 1.0);
vec2 share = home - node;
vec4 above = mix(nodePart(node, part), nodePart(node + vec2(1.0, 0.0), part), share.x);
vec4 below = mix(nodePart(node + vec2(0.0, 1.0), part), nodePart(node + 1.0, part), share.x);
return mix(above, below, share.y);
}
vec4 colorOf(Grain grain, float colorTurn) {
float start = uColorStart + uColorSpread * mix(colorTurn, grain.chance, uColorNoise);
float change = unit((grain.clock - start) / uColorTime);
vec4 color = mix(bytesOf(field(2.0)), bytesOf(field(3.0)), change);
vec4 fire = fireAt(grain.clock);
return floor(vec4(mix(color.rgb, fire.rgb * color.a, fire.a), color.a) + 0.5);
}
Grain placeGrain(float lead) {
Grain grain = Grain(vec2(0.0), vec4(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
vec4 timing = bytesOf(field(4.0));
float leaves = timing.x * uLeaveStep;
float lands = max(uLandStart + timing.y * uLandStep, leaves + uShortestFlight);
float presence = unit(min(uProgress - leaves, lands - uProgress) / uFadeTime);
if (presence == 0.0) return grain;
float index = fract((timing.z + 256.0 * timing.w + aLayer.z * uSeparation) / JITTERS) * JITTERS;
vec4 straying = jitterPart(index, 0.0);
vec4 traits = jitterPart(index, 2.0);
grain.rarity = straying.z;
grain.brightness = traits.x;
grain.chance = traits.z;
grain.phase = traits.w;
float flown = uProgress - leaves + lead - (uHoldTime + traits.y * uDelayTime);
grain.clock = unit(flown / (lands - leaves - (2.0 * uHoldTime + uDelayTime)));
vec4 ends = vec4(wordsOf(field(0.0)), wordsOf(field(1.0))).xzyw;
vec2 offset = (mod(ends.xy + 0.5, uSize) + aLayer.xy - 0.5 * uSize) * (1.0 - uSeparation);
vec2 home = ends.xy + ends.zw + 2.0 * (aLayer.xy - offset) - vec2(uGridLeft, uGridTop);
home *= vec2(uGridScaleX, uGridScaleY);
vec4 front = pathPart(home, 0.0);
vec4 back = pathPart(home, 2.0);
vec4 pose = poseAt(grain.clock);
float aloft = unit(pose.x + pose.y + pose.z);
grain.depth = unit(back.z) * aloft;
vec2 path = front.xy * pose.x + front.zw * pose.y + back.xy * pose.z;
float stray = (uStray + uFarStray * grain.rarity) * aloft + uDefocus * grain.depth * grain.depth;
float corner = 1.0 - max(abs(offset.x), abs(offset.y)) / sqrt(dot(offset, offset) + 0.001);
float squeeze = aloft * (uShrink + (1.0 - uShrink) * uRounding * corner);
vec2 at = ends.xy + (ends.zw + vec2(uShiftX, uShiftY) - ends.xy) * pose.w + aLayer.xy;
at -= offset * squeeze;
at += path * uScatter * (1.0 - uLag * straying.w) + straying.xy * stray;
at += pushAt(at, 1.0 - 0.6 * grain.phase * grain.phase);
vec2 inside = vec2(uReachX, uReachY) - abs(at - vec2(uMiddleX, uMiddleY));
grain.position = at.x * vec2(uAxisXx, uAxisXy) + at.y * vec2(uAxisYx, uAxisYy);
grain.position += vec2(uOriginX, uOriginY);
grain.color = colorOf(grain, back.w);
float alpha = grain.color.a / 255.0;
float atRest = uRestGain * mix(alpha * alpha * alpha, 1.0, 1.0 / 3.0);
grain.gain = mix(atRest, uFlightGain * mix(1.0, grain.brightness, uVariation), aloft);
grain.gain *= presence * presence * unit(min(inside.x, inside.y) / uEdge);
float mass = mix(uFromMass, uToMass, unit(pose.w));
float luck = fract(grain.phase + floor(timing.w / 8.0) / 32.0);
grain.mass = max(mass, FAINTEST) * unit((mass / FAINTEST - luck) * 16.0);
return grain;
}
float ditherOf(Grain grain) {
return fract(grain.phase * 16.0) * 256.0;
}
const float LEAST_RADIUS = 1.1;
vec2 coverSpark(Grain spark) {
vec2 streak = spark.position - placeGrain(-uShutter).position + vec2(0.001, 0.0);
float size = uSparkRadius * (1.0 + uVariation * 0.45 * (spark.brightness - 1.0));
float depth = min(1.0, 0.6 * spark.depth + 2.0 * spark.rarity);
float radius = max(size * (1.0 + uSparkBlur * depth * depth), LEAST_RADIUS);
float halfLength = radius + min(0.5 * length(streak), 6.0 * uSparkRadius);
float flash = max(0.0, 1.0 - 4.0 * abs(fract(3.0 * spark.clock + 7.0 * spark.phase) - 0.5));
float glint = spark.chance < uGlints ? 7.0 * flash * flash : 0.0;
float focus = min(1.0, 1.5 * size / radius) * sqrt(radius / halfLength);
float mass = 256.0 * spark.gain * uSparkMass * (1.0 + glint) * focus * focus;
vec2 along = normalize(streak);
vec2 reach = sqrt(radius * radius + (halfLength * halfLength - radius * radius) * along * along);
vec2 pixel = mix(floor(spark.position - reach), ceil(spark.position + reach), aCorner.xy);
vec2 away = pixel - spark.position;
vec2 inEllipse = vec2(dot(away, along) / halfLength, dot(away, vec2(-along.y, along.x)) / radius);
vSplat = vec4(inEllipse, mass, ditherOf(spark));
return pixel;
}
vec2 coverGrain(Grain grain) {
vec2 corner = floor(grain.position - 0.5);
vShares = clamp((grain.position - 1.0 - corner) * uHardness + 0.5, 0.0, 1.0);
vSplat = vec4(2.0 * aCorner.xy, 256.0 * grain.gain * grain.mass, ditherOf(grain));
vec2 room = min(corner, vec2(uBufferWidth, uBufferHeight) - 2.0 - corner);
return min(room.x, room.y) >= 0.0 ? corner + vSplat.xy : vec2(0.0);
}
void main() {
Grain grain = placeGrain(0.0);
vColor = grain.color;
vShares = vec2(0.0);
vec2 pixel;
if (uDrawsSparks > 0.0) pixel = coverSpark(grain);
else pixel = coverGrain(grain);
gl_Position = toClip(vSplat.z * vColor.a > 0.0 ? pixel : vec2(0.0));
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
uniform float uDrawsSparks;
varying vec4 vColor;
varying vec4 vSplat;
varying vec2 vShares;
vec4 depositOf(float share) {
float weight = floor(min(256.0, vSplat.z * share) + 0.5);
return floor((floor(vColor + 0.5) * weight + floor(vSplat.w + 0.5)) / 256.0) / 255.0;
}
void main() {
vec2 shares = mix(1.0 - vShares, vShares, step(1.0, vSplat.xy));
float sparkShare = max(0.0, 1.0 - dot(vSplat.xy, vSplat.xy));
gl_FragColor = depositOf(uDrawsSparks > 0.0 ? sparkShare : shares.x * shares.y);
}`,
  },
};

export const GRAINS_WGSL: Stages = {
    vertex: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uGrainsMap: vec4f,
uPathsMap: vec4f,
uJittersMap: vec4f,
uPoses: array<vec4f, 49>,
uFire: array<vec4f, 49>,
uPointerX: f32,
uPointerY: f32,
uPointerRadius: f32,
uPointerStrength: f32,
uLeaveStep: f32,
uLandStart: f32,
uLandStep: f32,
uShortestFlight: f32,
uFadeTime: f32,
uHoldTime: f32,
uDelayTime: f32,
uColorStart: f32,
uColorSpread: f32,
uColorNoise: f32,
uColorTime: f32,
uScatter: f32,
uStray: f32,
uFarStray: f32,
uDefocus: f32,
uLag: f32,
uRestGain: f32,
uFlightGain: f32,
uVariation: f32,
uSeparation: f32,
uShrink: f32,
uRounding: f32,
uProgress: f32,
uSize: f32,
uShiftX: f32,
uShiftY: f32,
uGridLeft: f32,
uGridTop: f32,
uGridScaleX: f32,
uGridScaleY: f32,
uGridColumns: f32,
uGridRows: f32,
uMiddleX: f32,
uMiddleY: f32,
uReachX: f32,
uReachY: f32,
uEdge: f32,
uAxisXx: f32,
uAxisXy: f32,
uAxisYx: f32,
uAxisYy: f32,
uOriginX: f32,
uOriginY: f32,
uFromMass: f32,
uToMass: f32,
uDrawsSparks: f32,
uSparkRadius: f32,
uSparkMass: f32,
uSparkBlur: f32,
uShutter: f32,
uGlints: f32,
uHardness: f32,
uBufferWidth: f32,
uBufferHeight: f32,
}
struct Grain {
position: vec2f,
color: vec4f,
gain: f32,
mass: f32,
clock: f32,
depth: f32,
rarity: f32,
brightness: f32,
chance: f32,
phase: f32,
}
struct VertexOutput {
@location(0) vColor: vec4f,
@location(1) vSplat: vec4f,
@location(2) vShares: vec2f,
@builtin(position) gl_Position: vec4f,
}
const POSE_STEPS: f32 = 48f;
const TEXELS_PER_GRAIN: f32 = 5f;
const JITTERS: f32 = 2048f;
const JITTERS_PER_ROW: f32 = 64f;
const FAINTEST: f32 = 0.08f;
const LEAST_RADIUS: f32 = 1.1f;
@group(0) @binding(0)
var<uniform> global: Uniforms;
@group(0) @binding(1)
var uGrains: texture_2d<f32>;
@group(0) @binding(2)
var uGrainsSampler: sampler;
@group(0) @binding(3)
var uPaths: texture_2d<f32>;
@group(0) @binding(4)
var uPathsSampler: sampler;
@group(0) @binding(5)
var uJitters: texture_2d<f32>;
@group(0) @binding(6)
var uJittersSampler: sampler;
var<private> aCorner_1: vec3f;
var<private> aRow_1: f32;
var<private> aLayer_1: vec3f;
var<private> vColor: vec4f;
var<private> vSplat: vec4f;
var<private> vShares: vec2f;
var<private> gl_Position: vec4f;
fn readGrains(pixel: vec2f) -> vec4f {
return textureSampleLevel(uGrains, uGrainsSampler, ((pixel * global.uGrainsMap.xy) + global.uGrainsMap.zw), 0f);
}
fn readPaths(pixel_2: vec2f) -> vec4f {
return textureSampleLevel(uPaths, uPathsSampler, ((pixel_2 * global.uPathsMap.xy) + global.uPathsMap.zw), 0f);
}
fn readJitters(pixel_4: vec2f) -> vec4f {
return textureSampleLevel(uJitters, uJittersSampler, ((pixel_4 * global.uJittersMap.xy) + global.uJittersMap.zw), 0f);
}
fn toClip(pixel_6: vec2f) -> vec4f {
let _e152 = ((pixel_6 * global.uClip.xy) + global.uClip.zw);
return vec4f(_e152.x, _e152.y, 0f, 1f);
}
fn poseAt(clock: f32) -> vec4f {
var first: f32;
first = min(floor((clock * POSE_STEPS)), 47f);
return mix(global.uPoses[i32(first)], global.uPoses[(i32(first) + 1i)], vec4(((clock * POSE_STEPS) - first)));
}
fn fireAt(clock_2: f32) -> vec4f {
var first_1: f32;
first_1 = min(floor((clock_2 * POSE_STEPS)), 47f);
return mix(global.uFire[i32(first_1)], global.uFire[(i32(first_1) + 1i)], vec4(((clock_2 * POSE_STEPS) - first_1)));
}
fn pushAt(at: vec2f, share: f32) -> vec2f {
var away: vec2f;
var pointerDistance: f32;
var depth: f32;
away = (at - vec2f(global.uPointerX, global.uPointerY));
pointerDistance = sqrt((dot(away, away) + 0.015625f));
depth = max((global.uPointerRadius - pointerDistance), 0f);
return (away * ((((depth * depth) * global.uPointerStrength) * share) / (global.uPointerRadius * pointerDistance)));
}
fn bytesOf(texel: vec4f) -> vec4f {
return floor(((texel * 255f) + vec4(0.5f)));
}
fn wordsOf(texel_2: vec4f) -> vec2f {
var bytes: vec4f;
bytes = bytesOf(texel_2);
return (bytes.xz + (256f * bytes.yw));
}
fn unit(value: f32) -> f32 {
return clamp(value, 0f, 1f);
}
fn field(index: f32) -> vec4f {
return readGrains((vec2f(((aCorner_1.z * TEXELS_PER_GRAIN) + index), aRow_1) + vec2(0.5f)));
}
fn numbersOf(first_2: vec4f, second: vec4f) -> vec4f {
let _e154 = wordsOf(first_2);
let _e156 = wordsOf(second);
return ((vec4f(_e154.x, _e154.y, _e156.x, _e156.y) / vec4(4096f)) - vec4(8f));
}
fn jitterPart(index_2: f32, part: f32) -> vec4f {
var row: f32;
var texel_4: vec2f;
row = floor((index_2 / JITTERS_PER_ROW));
texel_4 = (vec2f(((4f * (index_2 - (row * JITTERS_PER_ROW))) + part), row) + vec2(0.5f));
return numbersOf(readJitters(texel_4), readJitters((texel_4 + vec2f(1f, 0f))));
}
fn nodePart(node: vec2f, part_2: f32) -> vec4f {
var texel_5: vec2f;
texel_5 = (vec2f(((4f * node.x) + part_2), node.y) + vec2(0.5f));
return numbersOf(readPaths(texel_5), readPaths((texel_5 + vec2f(1f, 0f))));
}
fn pathPart(home: vec2f, part_4: f32) -> vec4f {
var node_2: vec2f;
var share_2: vec2f;
var above: vec4f;
var below: vec4f;
node_2 = clamp(floor(home), vec2(0f), (vec2f(global.uGridColumns, global.uGridRows) - vec2(1f)));
share_2 = (home - node_2);
above = mix(nodePart(node_2, part_4), nodePart((node_2 + vec2f(1f, 0f)), part_4), vec4(share_2.x));
below = mix(nodePart((node_2 + vec2f(0f, 1f)), part_4), nodePart((node_2 + vec2(1f)), part_4), vec4(share_2.x));
return mix(above, below, vec4(share_2.y));
}
fn colorOf(grain: Grain, colorTurn: f32) -> vec4f {
var start: f32;
var change: f32;
var color: vec4f;
var fire: vec4f;
start = (global.uColorStart + (global.uColorSpread * mix(colorTurn, grain.chance, global.uColorNoise)));
change = unit(((grain.clock - start) / global.uColorTime));
color = mix(bytesOf(field(2f)), bytesOf(field(3f)), vec4(change));
fire = fireAt(grain.clock);
let _e195 = mix(color.xyz, (fire.xyz * color.w), vec3(fire.w));
return floor((vec4f(_e195.x, _e195.y, _e195.z, color.w) + vec4(0.5f)));
}
fn placeGrain(lead: f32) -> Grain {
var grain_2: Grain = Grain(vec2(0f), vec4(0f), 0f, 0f, 0f, 0f, 0f, 0f, 0f, 0f);
var timing: vec4f;
var leaves: f32;
var lands: f32;
var presence: f32;
var index_4: f32;
var straying: vec4f;
var traits: vec4f;
var flown: f32;
var ends: vec4f;
var offset: vec2f;
var home_2: vec2f;
var front: vec4f;
var back: vec4f;
var pose: vec4f;
var aloft: f32;
var path: vec2f;
var stray: f32;
var corner: f32;
var squeeze: f32;
var at_2: vec2f;
var inside: vec2f;
var alpha: f32;
var atRest: f32;
var mass: f32;
var luck: f32;
timing = bytesOf(field(4f));
leaves = (timing.x * global.uLeaveStep);
lands = max((global.uLandStart + (timing.y * global.uLandStep)), (leaves + global.uShortestFlight));
presence = unit((min((global.uProgress - leaves), (lands - global.uProgress)) / global.uFadeTime));
if (presence == 0f) {
return grain_2;
}
index_4 = (fract((((timing.z + (256f * timing.w)) + (aLayer_1.z * global.uSeparation)) / JITTERS)) * JITTERS);
straying = jitterPart(index_4, 0f);
traits = jitterPart(index_4, 2f);
grain_2.rarity = straying.z;
grain_2.brightness = traits.x;
grain_2.chance = traits.z;
grain_2.phase = traits.w;
flown = (((global.uProgress - leaves) + lead) - (global.uHoldTime + (traits.y * global.uDelayTime)));
grain_2.clock = unit((flown / ((lands - leaves) - ((2f * global.uHoldTime) + global.uDelayTime))));
let _e264 = wordsOf(field(0f));
let _e267 = wordsOf(field(1f));
ends = vec4f(_e264.x, _e264.y, _e267.x, _e267.y).xzyw;
let _e279 = (ends.xy + vec2(0.5f));
let _e281 = vec2(global.uSize);
offset = ((((_e279 - (floor((_e279 / _e281)) * _e281)) + aLayer_1.xy) - vec2((0.5f * global.uSize))) * (1f - global.uSeparation));
home_2 = (((ends.xy + ends.zw) + (2f * (aLayer_1.xy - offset))) - vec2f(global.uGridLeft, global.uGridTop));
home_2 = (home_2 * vec2f(global.uGridScaleX, global.uGridScaleY));
front = pathPart(home_2, 0f);
back = pathPart(home_2, 2f);
pose = poseAt(grain_2.clock);
aloft = unit(((pose.x + pose.y) + pose.z));
grain_2.depth = (unit(back.z) * aloft);
path = (((front.xy * pose.x) + (front.zw * pose.y)) + (back.xy * pose.z));
stray = (((global.uStray + (global.uFarStray * grain_2.rarity)) * aloft) + ((global.uDefocus * grain_2.depth) * grain_2.depth));
corner = (1f - (max(abs(offset.x), abs(offset.y)) / sqrt((dot(offset, offset) + 0.001f))));
squeeze = (aloft * (global.uShrink + (((1f - global.uShrink) * global.uRounding) * corner)));
at_2 = ((ends.xy + (((ends.zw + vec2f(global.uShiftX, global.uShiftY)) - ends.xy) * pose.w)) + aLayer_1.xy);
at_2 = (at_2 - (offset * squeeze));
at_2 = (at_2 + (((path * global.uScatter) * (1f - (global.uLag * straying.w))) + (straying.xy * stray)));
at_2 = (at_2 + pushAt(at_2, (1f - ((0.6f * grain_2.phase) * grain_2.phase))));
inside = (vec2f(global.uReachX, global.uReachY) - abs((at_2 - vec2f(global.uMiddleX, global.uMiddleY))));
grain_2.position = ((at_2.x * vec2f(global.uAxisXx, global.uAxisXy)) + (at_2.y * vec2f(global.uAxisYx, global.uAxisYy)));
grain_2.position = (grain_2.position + vec2f(global.uOriginX, global.uOriginY));
grain_2.color = colorOf(grain_2, back.w);
alpha = (grain_2.color.w / 255f);
atRest = (global.uRestGain * mix(((alpha * alpha) * alpha), 1f, 0.33333334f));
grain_2.gain = mix(atRest, (global.uFlightGain * mix(1f, grain_2.brightness, global.uVariation)), aloft);
grain_2.gain = (grain_2.gain * ((presence * presence) * unit((min(inside.x, inside.y) / global.uEdge))));
mass = mix(global.uFromMass, global.uToMass, unit(pose.w));
luck = fract((grain_2.phase + (floor((timing.w / 8f)) / 32f)));
grain_2.mass = (max(mass, FAINTEST) * unit((((mass / FAINTEST) - luck) * 16f)));
return grain_2;
}
fn ditherOf(grain_3: Grain) -> f32 {
return (fract((grain_3.phase * 16f)) * 256f);
}
fn coverSpark(spark: Grain) -> vec2f {
var streak: vec2f;
var size: f32;
var depth_1: f32;
var radius: f32;
var halfLength: f32;
var flash: f32;
var local: f32;
var glint: f32;
var focus: f32;
var mass_1: f32;
var along: vec2f;
var reach: vec2f;
var pixel_8: vec2f;
var away_1: vec2f;
var inEllipse: vec2f;
streak = ((spark.position - placeGrain(-(global.uShutter)).position) + vec2f(0.001f, 0f));
size = (global.uSparkRadius * (1f + ((global.uVariation * 0.45f) * (spark.brightness - 1f))));
depth_1 = min(1f, ((0.6f * spark.depth) + (2f * spark.rarity)));
radius = max((size * (1f + ((global.uSparkBlur * depth_1) * depth_1))), LEAST_RADIUS);
halfLength = (radius + min((0.5f * length(streak)), (6f * global.uSparkRadius)));
flash = max(0f, (1f - (4f * abs((fract(((3f * spark.clock) + (7f * spark.phase))) - 0.5f)))));
if (spark.chance < global.uGlints) {
local = ((7f * flash) * flash);
} else {
local = 0f;
}
glint = local;
focus = (min(1f, ((1.5f * size) / radius)) * sqrt((radius / halfLength)));
mass_1 = (((((256f * spark.gain) * global.uSparkMass) * (1f + glint)) * focus) * focus);
along = normalize(streak);
reach = sqrt((vec2((radius * radius)) + ((((halfLength * halfLength) - (radius * radius)) * along) * along)));
pixel_8 = mix(floor((spark.position - reach)), ceil((spark.position + reach)), aCorner_1.xy);
away_1 = (pixel_8 - spark.position);
inEllipse = vec2f((dot(away_1, along) / halfLength), (dot(away_1, vec2f(-(along.y), along.x)) / radius));
let _e329 = inEllipse;
vSplat = vec4f(_e329.x, _e329.y, mass_1, ditherOf(spark));
return pixel_8;
}
fn coverGrain(grain_5: Grain) -> vec2f {
var corner_1: vec2f;
var room: vec2f;
var local_1: vec2f;
corner_1 = floor((grain_5.position - vec2(0.5f)));
vShares = clamp(((((grain_5.position - vec2(1f)) - corner_1) * global.uHardness) + vec2(0.5f)), vec2(0f), vec2(1f));
let _e179 = (2f * aCorner_1.xy);
vSplat = vec4f(_e179.x, _e179.y, ((256f * grain_5.gain) * grain_5.mass), ditherOf(grain_5));
room = min(corner_1, ((vec2f(global.uBufferWidth, global.uBufferHeight) - vec2(2f)) - corner_1));
if (min(room.x, room.y) >= 0f) {
local_1 = (corner_1 + vSplat.xy);
} else {
local_1 = vec2(0f);
}
return local_1;
}
fn main_1() {
var grain_7: Grain;
var pixel_9: vec2f;
var local_2: vec2f;
grain_7 = placeGrain(0f);
vColor = grain_7.color;
vShares = vec2(0f);
if (global.uDrawsSparks > 0f) {
pixel_9 = coverSpark(grain_7);
} else {
pixel_9 = coverGrain(grain_7);
}
if ((vSplat.z * vColor.w) > 0f) {
local_2 = pixel_9;
} else {
local_2 = vec2(0f);
}
gl_Position = toClip(local_2);
return;
}
@vertex
fn main(@location(0) aCorner: vec3f, @location(1) aRow: f32, @location(2) aLayer: vec3f) -> VertexOutput {
aCorner_1 = aCorner;
aRow_1 = aRow;
aLayer_1 = aLayer;
main_1();
return VertexOutput(vColor, vSplat, vShares, gl_Position);
}`,
    fragment: `struct Uniforms {
uClip: vec4f,
uTint: vec4f,
uTargetSize: vec2f,
uGrainsMap: vec4f,
uPathsMap: vec4f,
uJittersMap: vec4f,
uPoses: array<vec4f, 49>,
uFire: array<vec4f, 49>,
uPointerX: f32,
uPointerY: f32,
uPointerRadius: f32,
uPointerStrength: f32,
uLeaveStep: f32,
uLandStart: f32,
uLandStep: f32,
uShortestFlight: f32,
uFadeTime: f32,
uHoldTime: f32,
uDelayTime: f32,
uColorStart: f32,
uColorSpread: f32,
uColorNoise: f32,
uColorTime: f32,
uScatter: f32,
uStray: f32,
uFarStray: f32,
uDefocus: f32,
uLag: f32,
uRestGain: f32,
uFlightGain: f32,
uVariation: f32,
uSeparation: f32,
uShrink: f32,
uRounding: f32,
uProgress: f32,
uSize: f32,
uShiftX: f32,
uShiftY: f32,
uGridLeft: f32,
uGridTop: f32,
uGridScaleX: f32,
uGridScaleY: f32,
uGridColumns: f32,
uGridRows: f32,
uMiddleX: f32,
uMiddleY: f32,
uReachX: f32,
uReachY: f32,
uEdge: f32,
uAxisXx: f32,
uAxisXy: f32,
uAxisYx: f32,
uAxisYy: f32,
uOriginX: f32,
uOriginY: f32,
uFromMass: f32,
uToMass: f32,
uDrawsSparks: f32,
uSparkRadius: f32,
uSparkMass: f32,
uSparkBlur: f32,
uShutter: f32,
uGlints: f32,
uHardness: f32,
uBufferWidth: f32,
uBufferHeight: f32,
}
struct FragmentOutput {
@location(0) fragColor: vec4f,
}
@group(0) @binding(0)
var<uniform> global: Uniforms;
var<private> vColor_1: vec4f;
var<private> vSplat_1: vec4f;
var<private> vShares_1: vec2f;
var<private> fragColor: vec4f;
fn depositOf(share: f32) -> vec4f {
var weight: f32;
weight = floor((min(256f, (vSplat_1.z * share)) + 0.5f));
return (floor((((floor((vColor_1 + vec4(0.5f))) * weight) + vec4(floor((vSplat_1.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}
fn main_1() {
var shares: vec2f;
var sparkShare: f32;
var local: f32;
shares = mix((vec2(1f) - vShares_1), vShares_1, step(vec2(1f), vSplat_1.xy));
sparkShare = max(0f, (1f - dot(vSplat_1.xy, vSplat_1.xy)));
if (global.uDrawsSparks > 0f) {
local = sparkShare;
} else {
local = (shares.x * shares.y);
}
fragColor = depositOf(local);
return;
}
@fragment
fn main(@location(0) vColor: vec4f, @location(1) vSplat: vec4f, @location(2) vShares: vec2f) -> FragmentOutput {
vColor_1 = vColor;
vSplat_1 = vSplat;
vShares_1 = vShares;
main_1();
return FragmentOutput(fragColor);
}`,
  };
