// Made by "npm run shaders" from sparks.frag.glsl. Do not edit. 8f73235ad635fc43
import type { Program, Stages } from '../../gpu/program.js';

export interface SparksUniforms {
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
const float FAINTEST = 0.08;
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
float leaves = timing.x * uLeaveStep;
float lands = max(uLandStart + timing.y * uLandStep, leaves + uShortestFlight);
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
var<private> aCorner_1: vec3<f32>;
var<private> aRow_1: f32;
var<private> aLayer_1: vec3<f32>;
var<private> vColor: vec4<f32>;
var<private> vSplat: vec4<f32>;
var<private> gl_Position: vec4<f32>;

fn readGrains(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e130 = pixel_1;
    let _e131 = global.uGrainsMap;
    let _e134 = global.uGrainsMap;
    let _e138 = textureSampleLevel(uGrains, uGrainsSampler, ((_e130 * _e131.xy) + _e134.zw), 0f);
    return _e138;
}

fn readPaths(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e132 = pixel_3;
    let _e133 = global.uPathsMap;
    let _e136 = global.uPathsMap;
    let _e140 = textureSampleLevel(uPaths, uPathsSampler, ((_e132 * _e133.xy) + _e136.zw), 0f);
    return _e140;
}

fn readJitters(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e134 = pixel_5;
    let _e135 = global.uJittersMap;
    let _e138 = global.uJittersMap;
    let _e142 = textureSampleLevel(uJitters, uJittersSampler, ((_e134 * _e135.xy) + _e138.zw), 0f);
    return _e142;
}

fn toClip(pixel_6: vec2<f32>) -> vec4<f32> {
    var pixel_7: vec2<f32>;

    pixel_7 = pixel_6;
    let _e139 = pixel_7;
    let _e140 = global.uClip;
    let _e143 = global.uClip;
    let _e145 = ((_e139 * _e140.xy) + _e143.zw);
    return vec4<f32>(_e145.x, _e145.y, 0f, 1f);
}

fn poseAt(clock: f32) -> vec4<f32> {
    var clock_1: f32;
    var first: f32;

    clock_1 = clock;
    let _e140 = clock_1;
    first = min(floor((_e140 * POSE_STEPS)), 47f);
    let _e148 = first;
    let _e151 = global.uPoses[i32(_e148)];
    let _e152 = first;
    let _e157 = global.uPoses[(i32(_e152) + 1i)];
    let _e158 = clock_1;
    let _e160 = first;
    return mix(_e151, _e157, vec4(((_e158 * POSE_STEPS) - _e160)));
}

fn fireAt(clock_2: f32) -> vec4<f32> {
    var clock_3: f32;
    var first_1: f32;

    clock_3 = clock_2;
    let _e140 = clock_3;
    first_1 = min(floor((_e140 * POSE_STEPS)), 47f);
    let _e148 = first_1;
    let _e151 = global.uFire[i32(_e148)];
    let _e152 = first_1;
    let _e157 = global.uFire[(i32(_e152) + 1i)];
    let _e158 = clock_3;
    let _e160 = first_1;
    return mix(_e151, _e157, vec4(((_e158 * POSE_STEPS) - _e160)));
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e142 = at_1;
    let _e143 = global.uPointerX;
    let _e144 = global.uPointerY;
    away = (_e142 - vec2<f32>(_e143, _e144));
    let _e148 = away;
    let _e149 = away;
    pointerDistance = sqrt((dot(_e148, _e149) + 0.015625f));
    let _e157 = global.uPointerRadius;
    let _e158 = pointerDistance;
    depth = max((_e157 - _e158), 0f);
    let _e163 = away;
    let _e164 = depth;
    let _e165 = depth;
    let _e167 = global.uPointerStrength;
    let _e169 = share_1;
    let _e171 = global.uPointerRadius;
    let _e172 = pointerDistance;
    return (_e163 * ((((_e164 * _e165) * _e167) * _e169) / (_e171 * _e172)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e140 = texel_1;
    return floor(((_e140 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e140 = texel_3;
    let _e141 = bytesOf(_e140);
    bytes = _e141;
    let _e143 = bytes;
    let _e146 = bytes;
    return (_e143.xz + (256f * _e146.yw));
}

fn unit(value: f32) -> f32 {
    var value_1: f32;

    value_1 = value;
    let _e144 = value_1;
    return clamp(_e144, 0f, 1f);
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e144 = aCorner_1;
    let _e147 = index_1;
    let _e149 = aRow_1;
    let _e154 = readGrains((vec2<f32>(((_e144.z * TEXELS_PER_GRAIN) + _e147), _e149) + vec2(0.5f)));
    return _e154;
}

fn numbersOf(first_2: vec4<f32>, second: vec4<f32>) -> vec4<f32> {
    var first_3: vec4<f32>;
    var second_1: vec4<f32>;

    first_3 = first_2;
    second_1 = second;
    let _e146 = first_3;
    let _e147 = wordsOf(_e146);
    let _e148 = second_1;
    let _e149 = wordsOf(_e148);
    return ((vec4<f32>(_e147.x, _e147.y, _e149.x, _e149.y) / vec4(4096f)) - vec4(8f));
}

fn jitterPart(index_2: f32, part: f32) -> vec4<f32> {
    var index_3: f32;
    var part_1: f32;
    var row: f32;
    var texel_4: vec2<f32>;

    index_3 = index_2;
    part_1 = part;
    let _e146 = index_3;
    row = floor((_e146 / JITTERS_PER_ROW));
    let _e151 = index_3;
    let _e152 = row;
    let _e156 = part_1;
    let _e158 = row;
    texel_4 = (vec2<f32>(((4f * (_e151 - (_e152 * JITTERS_PER_ROW))) + _e156), _e158) + vec2(0.5f));
    let _e164 = texel_4;
    let _e165 = readJitters(_e164);
    let _e166 = texel_4;
    let _e171 = readJitters((_e166 + vec2<f32>(1f, 0f)));
    let _e172 = numbersOf(_e165, _e171);
    return _e172;
}

fn nodePart(node: vec2<f32>, part_2: f32) -> vec4<f32> {
    var node_1: vec2<f32>;
    var part_3: f32;
    var texel_5: vec2<f32>;

    node_1 = node;
    part_3 = part_2;
    let _e147 = node_1;
    let _e150 = part_3;
    let _e152 = node_1;
    texel_5 = (vec2<f32>(((4f * _e147.x) + _e150), _e152.y) + vec2(0.5f));
    let _e159 = texel_5;
    let _e160 = readPaths(_e159);
    let _e161 = texel_5;
    let _e166 = readPaths((_e161 + vec2<f32>(1f, 0f)));
    let _e167 = numbersOf(_e160, _e166);
    return _e167;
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
    let _e146 = home_1;
    let _e150 = global.uGridColumns;
    let _e151 = global.uGridRows;
    node_2 = clamp(floor(_e146), vec2(0f), (vec2<f32>(_e150, _e151) - vec2(1f)));
    let _e158 = home_1;
    let _e159 = node_2;
    share_2 = (_e158 - _e159);
    let _e162 = node_2;
    let _e163 = part_5;
    let _e164 = nodePart(_e162, _e163);
    let _e165 = node_2;
    let _e170 = part_5;
    let _e171 = nodePart((_e165 + vec2<f32>(1f, 0f)), _e170);
    let _e172 = share_2;
    above = mix(_e164, _e171, vec4(_e172.x));
    let _e177 = node_2;
    let _e182 = part_5;
    let _e183 = nodePart((_e177 + vec2<f32>(0f, 1f)), _e182);
    let _e184 = node_2;
    let _e188 = part_5;
    let _e189 = nodePart((_e184 + vec2(1f)), _e188);
    let _e190 = share_2;
    below = mix(_e183, _e189, vec4(_e190.x));
    let _e195 = above;
    let _e196 = below;
    let _e197 = share_2;
    return mix(_e195, _e196, vec4(_e197.y));
}

fn colorOf(grain: Grain, colorTurn: f32) -> vec4<f32> {
    var grain_1: Grain;
    var colorTurn_1: f32;
    var start: f32;
    var color: vec4<f32>;
    var fire: vec4<f32>;

    grain_1 = grain;
    colorTurn_1 = colorTurn;
    let _e146 = global.uColorStart;
    let _e147 = global.uColorSpread;
    let _e148 = colorTurn_1;
    let _e149 = grain_1;
    let _e151 = global.uColorNoise;
    start = (_e146 + (_e147 * mix(_e148, _e149.chance, _e151)));
    let _e157 = field(2f);
    let _e158 = bytesOf(_e157);
    let _e160 = field(3f);
    let _e161 = bytesOf(_e160);
    let _e162 = grain_1;
    let _e164 = start;
    let _e166 = global.uColorTime;
    let _e168 = unit(((_e162.clock - _e164) / _e166));
    color = mix(_e158, _e161, vec4(_e168));
    let _e172 = grain_1;
    let _e174 = fireAt(_e172.clock);
    fire = _e174;
    let _e176 = color;
    let _e178 = fire;
    let _e180 = color;
    let _e183 = fire;
    let _e186 = mix(_e176.xyz, (_e178.xyz * _e180.w), vec3(_e183.w));
    let _e187 = color;
    return floor((vec4<f32>(_e186.x, _e186.y, _e186.z, _e187.w) + vec4(0.5f)));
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
    let _e158 = field(4f);
    let _e159 = bytesOf(_e158);
    timing = _e159;
    let _e161 = timing;
    let _e163 = global.uLeaveStep;
    leaves = (_e161.x * _e163);
    let _e166 = global.uLandStart;
    let _e167 = timing;
    let _e169 = global.uLandStep;
    let _e172 = leaves;
    let _e173 = global.uShortestFlight;
    lands = max((_e166 + (_e167.y * _e169)), (_e172 + _e173));
    let _e177 = global.uProgress;
    let _e178 = leaves;
    let _e180 = lands;
    let _e181 = global.uProgress;
    let _e184 = global.uFadeTime;
    let _e186 = unit((min((_e177 - _e178), (_e180 - _e181)) / _e184));
    presence = _e186;
    let _e188 = presence;
    if (_e188 == 0f) {
        let _e191 = grain_2;
        return _e191;
    }
    let _e192 = timing;
    let _e195 = timing;
    let _e199 = aLayer_1;
    let _e201 = global.uSeparation;
    index_4 = (fract((((_e192.z + (256f * _e195.w)) + (_e199.z * _e201)) / JITTERS)) * JITTERS);
    let _e208 = index_4;
    let _e210 = jitterPart(_e208, 0f);
    straying = _e210;
    let _e212 = index_4;
    let _e214 = jitterPart(_e212, 2f);
    traits = _e214;
    let _e217 = traits;
    grain_2.brightness = _e217.x;
    let _e220 = traits;
    grain_2.chance = _e220.z;
    let _e223 = traits;
    grain_2.phase = _e223.w;
    let _e225 = global.uProgress;
    let _e226 = leaves;
    let _e228 = lead_1;
    let _e230 = global.uHoldTime;
    let _e231 = traits;
    let _e233 = global.uDelayTime;
    flown = (((_e225 - _e226) + _e228) - (_e230 + (_e231.y * _e233)));
    let _e239 = flown;
    let _e240 = lands;
    let _e241 = leaves;
    let _e244 = global.uHoldTime;
    let _e246 = global.uDelayTime;
    let _e250 = unit((_e239 / ((_e240 - _e241) - ((2f * _e244) + _e246))));
    grain_2.clock = _e250;
    let _e252 = field(0f);
    let _e253 = wordsOf(_e252);
    let _e255 = field(1f);
    let _e256 = wordsOf(_e255);
    ends = vec4<f32>(_e253.x, _e253.y, _e256.x, _e256.y).xzyw;
    let _e264 = ends;
    let _e268 = (_e264.xy + vec2(0.5f));
    let _e269 = global.uSize;
    let _e270 = vec2(_e269);
    let _e275 = aLayer_1;
    let _e279 = global.uSize;
    let _e284 = global.uSeparation;
    offset = ((((_e268 - (floor((_e268 / _e270)) * _e270)) + _e275.xy) - vec2((0.5f * _e279))) * (1f - _e284));
    let _e288 = ends;
    let _e290 = ends;
    let _e294 = aLayer_1;
    let _e296 = offset;
    let _e300 = global.uGridLeft;
    let _e301 = global.uGridTop;
    home_2 = (((_e288.xy + _e290.zw) + (2f * (_e294.xy - _e296))) - vec2<f32>(_e300, _e301));
    let _e305 = home_2;
    let _e306 = global.uGridScaleX;
    let _e307 = global.uGridScaleY;
    home_2 = (_e305 * vec2<f32>(_e306, _e307));
    let _e310 = home_2;
    let _e312 = pathPart(_e310, 0f);
    front = _e312;
    let _e314 = home_2;
    let _e316 = pathPart(_e314, 2f);
    back = _e316;
    let _e318 = grain_2;
    let _e320 = poseAt(_e318.clock);
    pose = _e320;
    let _e322 = pose;
    let _e324 = pose;
    let _e327 = pose;
    let _e330 = unit(((_e322.x + _e324.y) + _e327.z));
    aloft = _e330;
    let _e333 = back;
    let _e335 = unit(_e333.z);
    let _e336 = aloft;
    grain_2.depth = (_e335 * _e336);
    let _e338 = front;
    let _e340 = pose;
    let _e343 = front;
    let _e345 = pose;
    let _e349 = back;
    let _e351 = pose;
    path = (((_e338.xy * _e340.x) + (_e343.zw * _e345.y)) + (_e349.xy * _e351.z));
    let _e356 = global.uStray;
    let _e357 = global.uFarStray;
    let _e358 = straying;
    let _e362 = aloft;
    let _e364 = global.uDefocus;
    let _e365 = grain_2;
    let _e368 = grain_2;
    stray = (((_e356 + (_e357 * _e358.z)) * _e362) + ((_e364 * _e365.depth) * _e368.depth));
    let _e374 = offset;
    let _e377 = offset;
    let _e381 = offset;
    let _e382 = offset;
    corner = (1f - (max(abs(_e374.x), abs(_e377.y)) / sqrt((dot(_e381, _e382) + 0.001f))));
    let _e390 = aloft;
    let _e391 = global.uShrink;
    let _e393 = global.uShrink;
    let _e395 = global.uRounding;
    let _e397 = corner;
    squeeze = (_e390 * (_e391 + (((1f - _e393) * _e395) * _e397)));
    let _e402 = ends;
    let _e404 = ends;
    let _e406 = global.uShiftX;
    let _e407 = global.uShiftY;
    let _e410 = ends;
    let _e413 = pose;
    let _e417 = aLayer_1;
    at_2 = ((_e402.xy + (((_e404.zw + vec2<f32>(_e406, _e407)) - _e410.xy) * _e413.w)) + _e417.xy);
    let _e421 = at_2;
    let _e422 = offset;
    let _e423 = squeeze;
    at_2 = (_e421 - (_e422 * _e423));
    let _e426 = at_2;
    let _e427 = path;
    let _e428 = global.uScatter;
    let _e431 = global.uLag;
    let _e432 = straying;
    let _e437 = straying;
    let _e439 = stray;
    at_2 = (_e426 + (((_e427 * _e428) * (1f - (_e431 * _e432.w))) + (_e437.xy * _e439)));
    let _e443 = at_2;
    let _e444 = at_2;
    let _e447 = grain_2;
    let _e450 = grain_2;
    let _e454 = pushAt(_e444, (1f - ((0.6f * _e447.phase) * _e450.phase)));
    at_2 = (_e443 + _e454);
    let _e456 = global.uReachX;
    let _e457 = global.uReachY;
    let _e459 = at_2;
    let _e460 = global.uMiddleX;
    let _e461 = global.uMiddleY;
    inside = (vec2<f32>(_e456, _e457) - abs((_e459 - vec2<f32>(_e460, _e461))));
    let _e468 = at_2;
    let _e470 = global.uAxisXx;
    let _e471 = global.uAxisXy;
    let _e474 = at_2;
    let _e476 = global.uAxisYx;
    let _e477 = global.uAxisYy;
    grain_2.position = ((_e468.x * vec2<f32>(_e470, _e471)) + (_e474.y * vec2<f32>(_e476, _e477)));
    let _e482 = grain_2;
    let _e484 = global.uOriginX;
    let _e485 = global.uOriginY;
    grain_2.position = (_e482.position + vec2<f32>(_e484, _e485));
    let _e489 = grain_2;
    let _e490 = back;
    let _e492 = colorOf(_e489, _e490.w);
    grain_2.color = _e492;
    let _e493 = grain_2;
    alpha = (_e493.color.w / 255f);
    let _e499 = global.uRestGain;
    let _e500 = alpha;
    let _e501 = alpha;
    let _e503 = alpha;
    atRest = (_e499 * mix(((_e500 * _e501) * _e503), 1f, 0.33333334f));
    let _e513 = atRest;
    let _e514 = global.uFlightGain;
    let _e516 = grain_2;
    let _e518 = global.uVariation;
    let _e521 = aloft;
    grain_2.gain = mix(_e513, (_e514 * mix(1f, _e516.brightness, _e518)), _e521);
    let _e524 = grain_2;
    let _e526 = presence;
    let _e527 = presence;
    let _e529 = inside;
    let _e531 = inside;
    let _e534 = global.uEdge;
    let _e536 = unit((min(_e529.x, _e531.y) / _e534));
    grain_2.gain = (_e524.gain * ((_e526 * _e527) * _e536));
    let _e539 = global.uFromMass;
    let _e540 = global.uToMass;
    let _e541 = pose;
    let _e543 = unit(_e541.w);
    mass = mix(_e539, _e540, _e543);
    let _e546 = grain_2;
    let _e548 = timing;
    luck = fract((_e546.phase + (floor((_e548.w / 8f)) / 32f)));
    let _e559 = mass;
    let _e561 = mass;
    let _e563 = luck;
    let _e567 = unit((((_e561 / FAINTEST) - _e563) * 16f));
    grain_2.mass = (max(_e559, FAINTEST) * _e567);
    let _e569 = grain_2;
    return _e569;
}

fn ditherOf(grain_3: Grain) -> f32 {
    var grain_4: Grain;

    grain_4 = grain_3;
    let _e144 = grain_4;
    return (fract((_e144.phase * 16f)) * 256f);
}

fn depositOf(share_3: f32) -> vec4<f32> {
    var share_4: f32;
    var weight: f32;

    share_4 = share_3;
    let _e145 = vSplat;
    let _e147 = share_4;
    weight = floor((min(256f, (_e145.z * _e147)) + 0.5f));
    let _e154 = vColor;
    let _e159 = weight;
    let _e161 = vSplat;
    return (floor((((floor((_e154 + vec4(0.5f))) * _e159) + vec4(floor((_e161.w + 0.5f)))) / vec4(256f))) / vec4(255f));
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

    let _e144 = placeGrain(0f);
    spark = _e144;
    let _e146 = spark;
    let _e148 = global.uShutter;
    let _e150 = placeGrain(-(_e148));
    streak = ((_e146.position - _e150.position) + vec2<f32>(0.001f, 0f));
    let _e158 = global.uSparkRadius;
    let _e160 = global.uSparkVariation;
    let _e163 = spark;
    size = (_e158 * (1f + ((_e160 * 0.45f) * (_e163.brightness - 1f))));
    let _e171 = size;
    let _e174 = spark;
    let _e177 = spark;
    radius = max((_e171 * (1f + ((1.5f * _e174.depth) * _e177.depth))), LEAST_RADIUS);
    let _e184 = radius;
    let _e186 = streak;
    let _e189 = global.uLongestStreak;
    halfLength = (_e184 + min((0.5f * length(_e186)), _e189));
    let _e197 = spark;
    let _e201 = spark;
    flash = max(0f, (1f - (4f * abs((fract(((3f * _e197.clock) + (7f * _e201.phase))) - 0.5f)))));
    let _e213 = spark;
    let _e215 = global.uGlints;
    if (_e213.chance < _e215) {
        let _e218 = flash;
        let _e220 = flash;
        local = ((7f * _e218) * _e220);
    } else {
        local = 0f;
    }
    let _e224 = local;
    glint = _e224;
    let _e228 = size;
    let _e230 = radius;
    let _e233 = radius;
    let _e234 = halfLength;
    focus = (min(1f, ((1.5f * _e228) / _e230)) * sqrt((_e233 / _e234)));
    let _e240 = spark;
    let _e243 = global.uSparkMass;
    let _e246 = glint;
    let _e249 = focus;
    let _e251 = focus;
    mass_1 = (((((256f * _e240.gain) * _e243) * (1f + _e246)) * _e249) * _e251);
    let _e254 = streak;
    along = normalize(_e254);
    let _e257 = radius;
    let _e258 = radius;
    let _e260 = halfLength;
    let _e261 = halfLength;
    let _e263 = radius;
    let _e264 = radius;
    let _e267 = along;
    let _e269 = along;
    reach = sqrt((vec2((_e257 * _e258)) + ((((_e260 * _e261) - (_e263 * _e264)) * _e267) * _e269)));
    let _e275 = spark;
    let _e277 = reach;
    let _e280 = spark;
    let _e282 = reach;
    let _e285 = aCorner_1;
    pixel_8 = mix(floor((_e275.position - _e277)), ceil((_e280.position + _e282)), _e285.xy);
    let _e289 = pixel_8;
    let _e290 = spark;
    away_1 = (_e289 - _e290.position);
    let _e294 = away_1;
    let _e295 = along;
    let _e297 = halfLength;
    let _e299 = away_1;
    let _e300 = along;
    let _e303 = along;
    let _e307 = radius;
    inEllipse = vec2<f32>((dot(_e294, _e295) / _e297), (dot(_e299, vec2<f32>(-(_e300.y), _e303.x)) / _e307));
    let _e311 = spark;
    vColor = _e311.color;
    let _e313 = inEllipse;
    let _e314 = mass_1;
    let _e315 = spark;
    let _e316 = ditherOf(_e315);
    vSplat = vec4<f32>(_e313.x, _e313.y, _e314, _e316);
    let _e321 = mass_1;
    let _e322 = vColor;
    if ((_e321 * _e322.w) > 0f) {
        let _e327 = pixel_8;
        local_1 = _e327;
    } else {
        local_1 = vec2(0f);
    }
    let _e331 = local_1;
    let _e332 = toClip(_e331);
    gl_Position = _e332;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32, @location(2) aLayer: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    aLayer_1 = aLayer;
    main_1();
    let _e167 = vColor;
    let _e169 = vSplat;
    let _e171 = gl_Position;
    return VertexOutput(_e167, _e169, _e171);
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
    let _e132 = vSplat_1;
    let _e134 = share_1;
    weight = floor((min(256f, (_e132.z * _e134)) + 0.5f));
    let _e141 = vColor_1;
    let _e146 = weight;
    let _e148 = vSplat_1;
    return (floor((((floor((_e141 + vec4(0.5f))) * _e146) + vec4(floor((_e148.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    let _e131 = vSplat_1;
    let _e133 = vSplat_1;
    let _e138 = depositOf(max(0f, (1f - dot(_e131.xy, _e133.xy))));
    fragColor = _e138;
    return;
}

@fragment 
fn main(@location(0) vColor: vec4<f32>, @location(1) vSplat: vec4<f32>) -> FragmentOutput {
    vColor_1 = vColor;
    vSplat_1 = vSplat;
    main_1();
    let _e137 = fragColor;
    return FragmentOutput(_e137);
}
`,
  };
