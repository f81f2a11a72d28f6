// Made by "npm run shaders" from sparks.frag.glsl. Do not edit. d5458fdbf88af00e
import type { Program, Stages } from '../../gpu/program.js';

export interface SparksUniforms {
  readonly poses: readonly number[];
  readonly fire: readonly number[];
  readonly pointerX: number;
  readonly pointerY: number;
  readonly pointerRadius: number;
  readonly pointerStrength: number;
  readonly spread: number;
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
  readonly sparkRadius: number;
  readonly sparkMass: number;
  readonly sparkVariation: number;
  readonly shutter: number;
  readonly longestStreak: number;
  readonly glints: number;
}

export const SPARKS: Program<SparksUniforms, 'grains' | 'paths' | 'jitters'> = {
  name: 'Sparks',
  uniforms: [
    {"name":"uPoses","key":"poses","type":"vec4","count":49},
    {"name":"uFire","key":"fire","type":"vec4","count":49},
    {"name":"uPointerX","key":"pointerX","type":"float","count":1},
    {"name":"uPointerY","key":"pointerY","type":"float","count":1},
    {"name":"uPointerRadius","key":"pointerRadius","type":"float","count":1},
    {"name":"uPointerStrength","key":"pointerStrength","type":"float","count":1},
    {"name":"uSpread","key":"spread","type":"float","count":1},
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
    {"name":"uSparkRadius","key":"sparkRadius","type":"float","count":1},
    {"name":"uSparkMass","key":"sparkMass","type":"float","count":1},
    {"name":"uSparkVariation","key":"sparkVariation","type":"float","count":1},
    {"name":"uShutter","key":"shutter","type":"float","count":1},
    {"name":"uLongestStreak","key":"longestStreak","type":"float","count":1},
    {"name":"uGlints","key":"glints","type":"float","count":1},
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
uniform float uSpread;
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
varying vec4 vColor;
varying vec4 vSplat;
uniform float uSparkRadius;
uniform float uSparkMass;
uniform float uSparkVariation;
uniform float uShutter;
uniform float uLongestStreak;
uniform float uGlints;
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
const float FAINTEST = 0.1;
struct Grain {
vec2 position;
vec4 color;
float gain;
float mass;
float clock;
float depth;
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
vec4 color = mix(bytesOf(field(2.0)), bytesOf(field(3.0)), unit((grain.clock - start) / uColorTime));
vec4 fire = fireAt(grain.clock);
return floor(vec4(mix(color.rgb, fire.rgb * color.a, fire.a), color.a) + 0.5);
}
Grain placeGrain(float lead) {
Grain grain = Grain(vec2(0.0), vec4(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
vec4 timing = bytesOf(field(4.0));
float leaves = timing.x * uSpread / 255.0;
float lands = max(1.0 - uSpread + timing.y * uSpread / 255.0, leaves + 0.5 * (1.0 - uSpread));
float presence = unit(min(uProgress - leaves, lands - uProgress) / uFadeTime);
if (presence == 0.0) return grain;
float index = fract((timing.z + 256.0 * timing.w + aLayer.z * uSeparation) / JITTERS) * JITTERS;
vec4 straying = jitterPart(index, 0.0);
vec4 traits = jitterPart(index, 2.0);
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
float stray = (uStray + uFarStray * straying.z) * aloft + uDefocus * grain.depth * grain.depth;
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
vec4 depositOf(float share) {
float weight = floor(min(256.0, vSplat.z * share) + 0.5);
return floor((floor(vColor + 0.5) * weight + floor(vSplat.w + 0.5)) / 256.0) / 255.0;
}
const float LEAST_RADIUS = 1.1;
void main() {
Grain spark = placeGrain(0.0);
vec2 streak = spark.position - placeGrain(-uShutter).position + vec2(0.001, 0.0);
float size = uSparkRadius * (1.0 + uSparkVariation * 0.45 * (spark.brightness - 1.0));
float radius = max(size * (1.0 + 1.5 * spark.depth * spark.depth), LEAST_RADIUS);
float halfLength = radius + min(0.5 * length(streak), uLongestStreak);
float flash = max(0.0, 1.0 - 4.0 * abs(fract(3.0 * spark.clock + 7.0 * spark.phase) - 0.5));
float glint = spark.chance < uGlints ? 7.0 * flash * flash : 0.0;
float focus = min(1.0, 1.5 * size / radius) * sqrt(radius / halfLength);
float mass = 256.0 * spark.gain * uSparkMass * (1.0 + glint) * focus * focus;
vec2 along = normalize(streak);
vec2 reach = sqrt(radius * radius + (halfLength * halfLength - radius * radius) * along * along);
vec2 pixel = mix(floor(spark.position - reach), ceil(spark.position + reach), aCorner.xy);
vec2 away = pixel - spark.position;
vec2 inEllipse = vec2(dot(away, along) / halfLength, dot(away, vec2(-along.y, along.x)) / radius);
vColor = spark.color;
vSplat = vec4(inEllipse, mass, ditherOf(spark));
gl_Position = toClip(mass * vColor.a > 0.0 ? pixel : vec2(0.0));
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
varying vec4 vColor;
varying vec4 vSplat;
vec4 depositOf(float share) {
float weight = floor(min(256.0, vSplat.z * share) + 0.5);
return floor((floor(vColor + 0.5) * weight + floor(vSplat.w + 0.5)) / 256.0) / 255.0;
}
void main() {
gl_FragColor = depositOf(max(0.0, 1.0 - dot(vSplat.xy, vSplat.xy)));
}`,
  },
};

export const SPARKS_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uGrainsMap: vec4<f32>,
    uPathsMap: vec4<f32>,
    uJittersMap: vec4<f32>,
    uPoses: array<vec4<f32>, 49>,
    uFire: array<vec4<f32>, 49>,
    uPointerX: f32,
    uPointerY: f32,
    uPointerRadius: f32,
    uPointerStrength: f32,
    uSpread: f32,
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
    uSparkRadius: f32,
    uSparkMass: f32,
    uSparkVariation: f32,
    uShutter: f32,
    uLongestStreak: f32,
    uGlints: f32,
}

struct Grain {
    position: vec2<f32>,
    color: vec4<f32>,
    gain: f32,
    mass: f32,
    clock: f32,
    depth: f32,
    brightness: f32,
    chance: f32,
    phase: f32,
}

struct VertexOutput {
    @location(0) vColor: vec4<f32>,
    @location(1) vSplat: vec4<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

const POSE_STEPS: f32 = 48f;
const TEXELS_PER_GRAIN: f32 = 5f;
const JITTERS: f32 = 2048f;
const JITTERS_PER_ROW: f32 = 64f;
const FAINTEST: f32 = 0.1f;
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
var<private> aCorner_1: vec3<f32>;
var<private> aRow_1: f32;
var<private> aLayer_1: vec3<f32>;
var<private> vColor: vec4<f32>;
var<private> vSplat: vec4<f32>;
var<private> gl_Position: vec4<f32>;

fn readGrains(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e124 = pixel_1;
    let _e125 = global.uGrainsMap;
    let _e128 = global.uGrainsMap;
    let _e132 = textureSampleLevel(uGrains, uGrainsSampler, ((_e124 * _e125.xy) + _e128.zw), 0f);
    return _e132;
}

fn readPaths(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e126 = pixel_3;
    let _e127 = global.uPathsMap;
    let _e130 = global.uPathsMap;
    let _e134 = textureSampleLevel(uPaths, uPathsSampler, ((_e126 * _e127.xy) + _e130.zw), 0f);
    return _e134;
}

fn readJitters(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e128 = pixel_5;
    let _e129 = global.uJittersMap;
    let _e132 = global.uJittersMap;
    let _e136 = textureSampleLevel(uJitters, uJittersSampler, ((_e128 * _e129.xy) + _e132.zw), 0f);
    return _e136;
}

fn toClip(pixel_6: vec2<f32>) -> vec4<f32> {
    var pixel_7: vec2<f32>;

    pixel_7 = pixel_6;
    let _e133 = pixel_7;
    let _e134 = global.uClip;
    let _e137 = global.uClip;
    let _e139 = ((_e133 * _e134.xy) + _e137.zw);
    return vec4<f32>(_e139.x, _e139.y, 0f, 1f);
}

fn poseAt(clock: f32) -> vec4<f32> {
    var clock_1: f32;
    var first: f32;

    clock_1 = clock;
    let _e134 = clock_1;
    first = min(floor((_e134 * POSE_STEPS)), 47f);
    let _e142 = first;
    let _e145 = global.uPoses[i32(_e142)];
    let _e146 = first;
    let _e151 = global.uPoses[(i32(_e146) + 1i)];
    let _e152 = clock_1;
    let _e154 = first;
    return mix(_e145, _e151, vec4(((_e152 * POSE_STEPS) - _e154)));
}

fn fireAt(clock_2: f32) -> vec4<f32> {
    var clock_3: f32;
    var first_1: f32;

    clock_3 = clock_2;
    let _e134 = clock_3;
    first_1 = min(floor((_e134 * POSE_STEPS)), 47f);
    let _e142 = first_1;
    let _e145 = global.uFire[i32(_e142)];
    let _e146 = first_1;
    let _e151 = global.uFire[(i32(_e146) + 1i)];
    let _e152 = clock_3;
    let _e154 = first_1;
    return mix(_e145, _e151, vec4(((_e152 * POSE_STEPS) - _e154)));
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e136 = at_1;
    let _e137 = global.uPointerX;
    let _e138 = global.uPointerY;
    away = (_e136 - vec2<f32>(_e137, _e138));
    let _e142 = away;
    let _e143 = away;
    pointerDistance = sqrt((dot(_e142, _e143) + 0.015625f));
    let _e151 = global.uPointerRadius;
    let _e152 = pointerDistance;
    depth = max((_e151 - _e152), 0f);
    let _e157 = away;
    let _e158 = depth;
    let _e159 = depth;
    let _e161 = global.uPointerStrength;
    let _e163 = share_1;
    let _e165 = global.uPointerRadius;
    let _e166 = pointerDistance;
    return (_e157 * ((((_e158 * _e159) * _e161) * _e163) / (_e165 * _e166)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e134 = texel_1;
    return floor(((_e134 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e134 = texel_3;
    let _e135 = bytesOf(_e134);
    bytes = _e135;
    let _e137 = bytes;
    let _e140 = bytes;
    return (_e137.xz + (256f * _e140.yw));
}

fn unit(value: f32) -> f32 {
    var value_1: f32;

    value_1 = value;
    let _e138 = value_1;
    return clamp(_e138, 0f, 1f);
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e138 = aCorner_1;
    let _e141 = index_1;
    let _e143 = aRow_1;
    let _e148 = readGrains((vec2<f32>(((_e138.z * TEXELS_PER_GRAIN) + _e141), _e143) + vec2(0.5f)));
    return _e148;
}

fn numbersOf(first_2: vec4<f32>, second: vec4<f32>) -> vec4<f32> {
    var first_3: vec4<f32>;
    var second_1: vec4<f32>;

    first_3 = first_2;
    second_1 = second;
    let _e140 = first_3;
    let _e141 = wordsOf(_e140);
    let _e142 = second_1;
    let _e143 = wordsOf(_e142);
    return ((vec4<f32>(_e141.x, _e141.y, _e143.x, _e143.y) / vec4(4096f)) - vec4(8f));
}

fn jitterPart(index_2: f32, part: f32) -> vec4<f32> {
    var index_3: f32;
    var part_1: f32;
    var row: f32;
    var texel_4: vec2<f32>;

    index_3 = index_2;
    part_1 = part;
    let _e140 = index_3;
    row = floor((_e140 / JITTERS_PER_ROW));
    let _e145 = index_3;
    let _e146 = row;
    let _e150 = part_1;
    let _e152 = row;
    texel_4 = (vec2<f32>(((4f * (_e145 - (_e146 * JITTERS_PER_ROW))) + _e150), _e152) + vec2(0.5f));
    let _e158 = texel_4;
    let _e159 = readJitters(_e158);
    let _e160 = texel_4;
    let _e165 = readJitters((_e160 + vec2<f32>(1f, 0f)));
    let _e166 = numbersOf(_e159, _e165);
    return _e166;
}

fn nodePart(node: vec2<f32>, part_2: f32) -> vec4<f32> {
    var node_1: vec2<f32>;
    var part_3: f32;
    var texel_5: vec2<f32>;

    node_1 = node;
    part_3 = part_2;
    let _e141 = node_1;
    let _e144 = part_3;
    let _e146 = node_1;
    texel_5 = (vec2<f32>(((4f * _e141.x) + _e144), _e146.y) + vec2(0.5f));
    let _e153 = texel_5;
    let _e154 = readPaths(_e153);
    let _e155 = texel_5;
    let _e160 = readPaths((_e155 + vec2<f32>(1f, 0f)));
    let _e161 = numbersOf(_e154, _e160);
    return _e161;
}

fn pathPart(home: vec2<f32>, part_4: f32) -> vec4<f32> {
    var home_1: vec2<f32>;
    var part_5: f32;
    var node_2: vec2<f32>;
    var share_2: vec2<f32>;
    var above: vec4<f32>;
    var below: vec4<f32>;

    home_1 = home;
    part_5 = part_4;
    let _e140 = home_1;
    let _e144 = global.uGridColumns;
    let _e145 = global.uGridRows;
    node_2 = clamp(floor(_e140), vec2(0f), (vec2<f32>(_e144, _e145) - vec2(1f)));
    let _e152 = home_1;
    let _e153 = node_2;
    share_2 = (_e152 - _e153);
    let _e156 = node_2;
    let _e157 = part_5;
    let _e158 = nodePart(_e156, _e157);
    let _e159 = node_2;
    let _e164 = part_5;
    let _e165 = nodePart((_e159 + vec2<f32>(1f, 0f)), _e164);
    let _e166 = share_2;
    above = mix(_e158, _e165, vec4(_e166.x));
    let _e171 = node_2;
    let _e176 = part_5;
    let _e177 = nodePart((_e171 + vec2<f32>(0f, 1f)), _e176);
    let _e178 = node_2;
    let _e182 = part_5;
    let _e183 = nodePart((_e178 + vec2(1f)), _e182);
    let _e184 = share_2;
    below = mix(_e177, _e183, vec4(_e184.x));
    let _e189 = above;
    let _e190 = below;
    let _e191 = share_2;
    return mix(_e189, _e190, vec4(_e191.y));
}

fn colorOf(grain: Grain, colorTurn: f32) -> vec4<f32> {
    var grain_1: Grain;
    var colorTurn_1: f32;
    var start: f32;
    var color: vec4<f32>;
    var fire: vec4<f32>;

    grain_1 = grain;
    colorTurn_1 = colorTurn;
    let _e140 = global.uColorStart;
    let _e141 = global.uColorSpread;
    let _e142 = colorTurn_1;
    let _e143 = grain_1;
    let _e145 = global.uColorNoise;
    start = (_e140 + (_e141 * mix(_e142, _e143.chance, _e145)));
    let _e151 = field(2f);
    let _e152 = bytesOf(_e151);
    let _e154 = field(3f);
    let _e155 = bytesOf(_e154);
    let _e156 = grain_1;
    let _e158 = start;
    let _e160 = global.uColorTime;
    let _e162 = unit(((_e156.clock - _e158) / _e160));
    color = mix(_e152, _e155, vec4(_e162));
    let _e166 = grain_1;
    let _e168 = fireAt(_e166.clock);
    fire = _e168;
    let _e170 = color;
    let _e172 = fire;
    let _e174 = color;
    let _e177 = fire;
    let _e180 = mix(_e170.xyz, (_e172.xyz * _e174.w), vec3(_e177.w));
    let _e181 = color;
    return floor((vec4<f32>(_e180.x, _e180.y, _e180.z, _e181.w) + vec4(0.5f)));
}

fn placeGrain(lead: f32) -> Grain {
    var lead_1: f32;
    var grain_2: Grain = Grain(vec2(0f), vec4(0f), 0f, 0f, 0f, 0f, 0f, 0f, 0f);
    var timing: vec4<f32>;
    var leaves: f32;
    var lands: f32;
    var presence: f32;
    var index_4: f32;
    var straying: vec4<f32>;
    var traits: vec4<f32>;
    var flown: f32;
    var ends: vec4<f32>;
    var offset: vec2<f32>;
    var home_2: vec2<f32>;
    var front: vec4<f32>;
    var back: vec4<f32>;
    var pose: vec4<f32>;
    var aloft: f32;
    var path: vec2<f32>;
    var stray: f32;
    var corner: f32;
    var squeeze: f32;
    var at_2: vec2<f32>;
    var inside: vec2<f32>;
    var alpha: f32;
    var atRest: f32;
    var mass: f32;
    var luck: f32;

    lead_1 = lead;
    let _e152 = field(4f);
    let _e153 = bytesOf(_e152);
    timing = _e153;
    let _e155 = timing;
    let _e157 = global.uSpread;
    leaves = ((_e155.x * _e157) / 255f);
    let _e163 = global.uSpread;
    let _e165 = timing;
    let _e167 = global.uSpread;
    let _e172 = leaves;
    let _e175 = global.uSpread;
    lands = max(((1f - _e163) + ((_e165.y * _e167) / 255f)), (_e172 + (0.5f * (1f - _e175))));
    let _e181 = global.uProgress;
    let _e182 = leaves;
    let _e184 = lands;
    let _e185 = global.uProgress;
    let _e188 = global.uFadeTime;
    let _e190 = unit((min((_e181 - _e182), (_e184 - _e185)) / _e188));
    presence = _e190;
    let _e192 = presence;
    if (_e192 == 0f) {
        let _e195 = grain_2;
        return _e195;
    }
    let _e196 = timing;
    let _e199 = timing;
    let _e203 = aLayer_1;
    let _e205 = global.uSeparation;
    index_4 = (fract((((_e196.z + (256f * _e199.w)) + (_e203.z * _e205)) / JITTERS)) * JITTERS);
    let _e212 = index_4;
    let _e214 = jitterPart(_e212, 0f);
    straying = _e214;
    let _e216 = index_4;
    let _e218 = jitterPart(_e216, 2f);
    traits = _e218;
    let _e221 = traits;
    grain_2.brightness = _e221.x;
    let _e224 = traits;
    grain_2.chance = _e224.z;
    let _e227 = traits;
    grain_2.phase = _e227.w;
    let _e229 = global.uProgress;
    let _e230 = leaves;
    let _e232 = lead_1;
    let _e234 = global.uHoldTime;
    let _e235 = traits;
    let _e237 = global.uDelayTime;
    flown = (((_e229 - _e230) + _e232) - (_e234 + (_e235.y * _e237)));
    let _e243 = flown;
    let _e244 = lands;
    let _e245 = leaves;
    let _e248 = global.uHoldTime;
    let _e250 = global.uDelayTime;
    let _e254 = unit((_e243 / ((_e244 - _e245) - ((2f * _e248) + _e250))));
    grain_2.clock = _e254;
    let _e256 = field(0f);
    let _e257 = wordsOf(_e256);
    let _e259 = field(1f);
    let _e260 = wordsOf(_e259);
    ends = vec4<f32>(_e257.x, _e257.y, _e260.x, _e260.y).xzyw;
    let _e268 = ends;
    let _e272 = (_e268.xy + vec2(0.5f));
    let _e273 = global.uSize;
    let _e274 = vec2(_e273);
    let _e279 = aLayer_1;
    let _e283 = global.uSize;
    let _e288 = global.uSeparation;
    offset = ((((_e272 - (floor((_e272 / _e274)) * _e274)) + _e279.xy) - vec2((0.5f * _e283))) * (1f - _e288));
    let _e292 = ends;
    let _e294 = ends;
    let _e298 = aLayer_1;
    let _e300 = offset;
    let _e304 = global.uGridLeft;
    let _e305 = global.uGridTop;
    home_2 = (((_e292.xy + _e294.zw) + (2f * (_e298.xy - _e300))) - vec2<f32>(_e304, _e305));
    let _e309 = home_2;
    let _e310 = global.uGridScaleX;
    let _e311 = global.uGridScaleY;
    home_2 = (_e309 * vec2<f32>(_e310, _e311));
    let _e314 = home_2;
    let _e316 = pathPart(_e314, 0f);
    front = _e316;
    let _e318 = home_2;
    let _e320 = pathPart(_e318, 2f);
    back = _e320;
    let _e322 = grain_2;
    let _e324 = poseAt(_e322.clock);
    pose = _e324;
    let _e326 = pose;
    let _e328 = pose;
    let _e331 = pose;
    let _e334 = unit(((_e326.x + _e328.y) + _e331.z));
    aloft = _e334;
    let _e337 = back;
    let _e339 = unit(_e337.z);
    let _e340 = aloft;
    grain_2.depth = (_e339 * _e340);
    let _e342 = front;
    let _e344 = pose;
    let _e347 = front;
    let _e349 = pose;
    let _e353 = back;
    let _e355 = pose;
    path = (((_e342.xy * _e344.x) + (_e347.zw * _e349.y)) + (_e353.xy * _e355.z));
    let _e360 = global.uStray;
    let _e361 = global.uFarStray;
    let _e362 = straying;
    let _e366 = aloft;
    let _e368 = global.uDefocus;
    let _e369 = grain_2;
    let _e372 = grain_2;
    stray = (((_e360 + (_e361 * _e362.z)) * _e366) + ((_e368 * _e369.depth) * _e372.depth));
    let _e378 = offset;
    let _e381 = offset;
    let _e385 = offset;
    let _e386 = offset;
    corner = (1f - (max(abs(_e378.x), abs(_e381.y)) / sqrt((dot(_e385, _e386) + 0.001f))));
    let _e394 = aloft;
    let _e395 = global.uShrink;
    let _e397 = global.uShrink;
    let _e399 = global.uRounding;
    let _e401 = corner;
    squeeze = (_e394 * (_e395 + (((1f - _e397) * _e399) * _e401)));
    let _e406 = ends;
    let _e408 = ends;
    let _e410 = global.uShiftX;
    let _e411 = global.uShiftY;
    let _e414 = ends;
    let _e417 = pose;
    let _e421 = aLayer_1;
    at_2 = ((_e406.xy + (((_e408.zw + vec2<f32>(_e410, _e411)) - _e414.xy) * _e417.w)) + _e421.xy);
    let _e425 = at_2;
    let _e426 = offset;
    let _e427 = squeeze;
    at_2 = (_e425 - (_e426 * _e427));
    let _e430 = at_2;
    let _e431 = path;
    let _e432 = global.uScatter;
    let _e435 = global.uLag;
    let _e436 = straying;
    let _e441 = straying;
    let _e443 = stray;
    at_2 = (_e430 + (((_e431 * _e432) * (1f - (_e435 * _e436.w))) + (_e441.xy * _e443)));
    let _e447 = at_2;
    let _e448 = at_2;
    let _e451 = grain_2;
    let _e454 = grain_2;
    let _e458 = pushAt(_e448, (1f - ((0.6f * _e451.phase) * _e454.phase)));
    at_2 = (_e447 + _e458);
    let _e460 = global.uReachX;
    let _e461 = global.uReachY;
    let _e463 = at_2;
    let _e464 = global.uMiddleX;
    let _e465 = global.uMiddleY;
    inside = (vec2<f32>(_e460, _e461) - abs((_e463 - vec2<f32>(_e464, _e465))));
    let _e472 = at_2;
    let _e474 = global.uAxisXx;
    let _e475 = global.uAxisXy;
    let _e478 = at_2;
    let _e480 = global.uAxisYx;
    let _e481 = global.uAxisYy;
    grain_2.position = ((_e472.x * vec2<f32>(_e474, _e475)) + (_e478.y * vec2<f32>(_e480, _e481)));
    let _e486 = grain_2;
    let _e488 = global.uOriginX;
    let _e489 = global.uOriginY;
    grain_2.position = (_e486.position + vec2<f32>(_e488, _e489));
    let _e493 = grain_2;
    let _e494 = back;
    let _e496 = colorOf(_e493, _e494.w);
    grain_2.color = _e496;
    let _e497 = grain_2;
    alpha = (_e497.color.w / 255f);
    let _e503 = global.uRestGain;
    let _e504 = alpha;
    let _e505 = alpha;
    let _e507 = alpha;
    atRest = (_e503 * mix(((_e504 * _e505) * _e507), 1f, 0.33333334f));
    let _e517 = atRest;
    let _e518 = global.uFlightGain;
    let _e520 = grain_2;
    let _e522 = global.uVariation;
    let _e525 = aloft;
    grain_2.gain = mix(_e517, (_e518 * mix(1f, _e520.brightness, _e522)), _e525);
    let _e528 = grain_2;
    let _e530 = presence;
    let _e531 = presence;
    let _e533 = inside;
    let _e535 = inside;
    let _e538 = global.uEdge;
    let _e540 = unit((min(_e533.x, _e535.y) / _e538));
    grain_2.gain = (_e528.gain * ((_e530 * _e531) * _e540));
    let _e543 = global.uFromMass;
    let _e544 = global.uToMass;
    let _e545 = pose;
    let _e547 = unit(_e545.w);
    mass = mix(_e543, _e544, _e547);
    let _e550 = grain_2;
    let _e552 = timing;
    luck = fract((_e550.phase + (floor((_e552.w / 8f)) / 32f)));
    let _e563 = mass;
    let _e565 = mass;
    let _e567 = luck;
    let _e571 = unit((((_e565 / FAINTEST) - _e567) * 16f));
    grain_2.mass = (max(_e563, FAINTEST) * _e571);
    let _e573 = grain_2;
    return _e573;
}

fn ditherOf(grain_3: Grain) -> f32 {
    var grain_4: Grain;

    grain_4 = grain_3;
    let _e138 = grain_4;
    return (fract((_e138.phase * 16f)) * 256f);
}

fn depositOf(share_3: f32) -> vec4<f32> {
    var share_4: f32;
    var weight: f32;

    share_4 = share_3;
    let _e139 = vSplat;
    let _e141 = share_4;
    weight = floor((min(256f, (_e139.z * _e141)) + 0.5f));
    let _e148 = vColor;
    let _e153 = weight;
    let _e155 = vSplat;
    return (floor((((floor((_e148 + vec4(0.5f))) * _e153) + vec4(floor((_e155.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    var spark: Grain;
    var streak: vec2<f32>;
    var size: f32;
    var radius: f32;
    var halfLength: f32;
    var flash: f32;
    var local: f32;
    var glint: f32;
    var focus: f32;
    var mass_1: f32;
    var along: vec2<f32>;
    var reach: vec2<f32>;
    var pixel_8: vec2<f32>;
    var away_1: vec2<f32>;
    var inEllipse: vec2<f32>;
    var local_1: vec2<f32>;

    let _e138 = placeGrain(0f);
    spark = _e138;
    let _e140 = spark;
    let _e142 = global.uShutter;
    let _e144 = placeGrain(-(_e142));
    streak = ((_e140.position - _e144.position) + vec2<f32>(0.001f, 0f));
    let _e152 = global.uSparkRadius;
    let _e154 = global.uSparkVariation;
    let _e157 = spark;
    size = (_e152 * (1f + ((_e154 * 0.45f) * (_e157.brightness - 1f))));
    let _e165 = size;
    let _e168 = spark;
    let _e171 = spark;
    radius = max((_e165 * (1f + ((1.5f * _e168.depth) * _e171.depth))), LEAST_RADIUS);
    let _e178 = radius;
    let _e180 = streak;
    let _e183 = global.uLongestStreak;
    halfLength = (_e178 + min((0.5f * length(_e180)), _e183));
    let _e191 = spark;
    let _e195 = spark;
    flash = max(0f, (1f - (4f * abs((fract(((3f * _e191.clock) + (7f * _e195.phase))) - 0.5f)))));
    let _e207 = spark;
    let _e209 = global.uGlints;
    if (_e207.chance < _e209) {
        let _e212 = flash;
        let _e214 = flash;
        local = ((7f * _e212) * _e214);
    } else {
        local = 0f;
    }
    let _e218 = local;
    glint = _e218;
    let _e222 = size;
    let _e224 = radius;
    let _e227 = radius;
    let _e228 = halfLength;
    focus = (min(1f, ((1.5f * _e222) / _e224)) * sqrt((_e227 / _e228)));
    let _e234 = spark;
    let _e237 = global.uSparkMass;
    let _e240 = glint;
    let _e243 = focus;
    let _e245 = focus;
    mass_1 = (((((256f * _e234.gain) * _e237) * (1f + _e240)) * _e243) * _e245);
    let _e248 = streak;
    along = normalize(_e248);
    let _e251 = radius;
    let _e252 = radius;
    let _e254 = halfLength;
    let _e255 = halfLength;
    let _e257 = radius;
    let _e258 = radius;
    let _e261 = along;
    let _e263 = along;
    reach = sqrt((vec2((_e251 * _e252)) + ((((_e254 * _e255) - (_e257 * _e258)) * _e261) * _e263)));
    let _e269 = spark;
    let _e271 = reach;
    let _e274 = spark;
    let _e276 = reach;
    let _e279 = aCorner_1;
    pixel_8 = mix(floor((_e269.position - _e271)), ceil((_e274.position + _e276)), _e279.xy);
    let _e283 = pixel_8;
    let _e284 = spark;
    away_1 = (_e283 - _e284.position);
    let _e288 = away_1;
    let _e289 = along;
    let _e291 = halfLength;
    let _e293 = away_1;
    let _e294 = along;
    let _e297 = along;
    let _e301 = radius;
    inEllipse = vec2<f32>((dot(_e288, _e289) / _e291), (dot(_e293, vec2<f32>(-(_e294.y), _e297.x)) / _e301));
    let _e305 = spark;
    vColor = _e305.color;
    let _e307 = inEllipse;
    let _e308 = mass_1;
    let _e309 = spark;
    let _e310 = ditherOf(_e309);
    vSplat = vec4<f32>(_e307.x, _e307.y, _e308, _e310);
    let _e315 = mass_1;
    let _e316 = vColor;
    if ((_e315 * _e316.w) > 0f) {
        let _e321 = pixel_8;
        local_1 = _e321;
    } else {
        local_1 = vec2(0f);
    }
    let _e325 = local_1;
    let _e326 = toClip(_e325);
    gl_Position = _e326;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32, @location(2) aLayer: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    aLayer_1 = aLayer;
    main_1();
    let _e161 = vColor;
    let _e163 = vSplat;
    let _e165 = gl_Position;
    return VertexOutput(_e161, _e163, _e165);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uGrainsMap: vec4<f32>,
    uPathsMap: vec4<f32>,
    uJittersMap: vec4<f32>,
    uPoses: array<vec4<f32>, 49>,
    uFire: array<vec4<f32>, 49>,
    uPointerX: f32,
    uPointerY: f32,
    uPointerRadius: f32,
    uPointerStrength: f32,
    uSpread: f32,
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
    uSparkRadius: f32,
    uSparkMass: f32,
    uSparkVariation: f32,
    uShutter: f32,
    uLongestStreak: f32,
    uGlints: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> vColor_1: vec4<f32>;
var<private> vSplat_1: vec4<f32>;
var<private> fragColor: vec4<f32>;

fn depositOf(share: f32) -> vec4<f32> {
    var share_1: f32;
    var weight: f32;

    share_1 = share;
    let _e126 = vSplat_1;
    let _e128 = share_1;
    weight = floor((min(256f, (_e126.z * _e128)) + 0.5f));
    let _e135 = vColor_1;
    let _e140 = weight;
    let _e142 = vSplat_1;
    return (floor((((floor((_e135 + vec4(0.5f))) * _e140) + vec4(floor((_e142.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    let _e125 = vSplat_1;
    let _e127 = vSplat_1;
    let _e132 = depositOf(max(0f, (1f - dot(_e125.xy, _e127.xy))));
    fragColor = _e132;
    return;
}

@fragment 
fn main(@location(0) vColor: vec4<f32>, @location(1) vSplat: vec4<f32>) -> FragmentOutput {
    vColor_1 = vColor;
    vSplat_1 = vSplat;
    main_1();
    let _e131 = fragColor;
    return FragmentOutput(_e131);
}
`,
  };
