// Made by "npm run shaders" from sparks.frag.glsl. Do not edit. 98711edeb37fb644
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
  readonly sparkBlur: number;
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
    {"name":"uSparkBlur","key":"sparkBlur","type":"float","count":1},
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
uniform float uSparkBlur;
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
vec4 depositOf(float share) {
float weight = floor(min(256.0, vSplat.z * share) + 0.5);
return floor((floor(vColor + 0.5) * weight + floor(vSplat.w + 0.5)) / 256.0) / 255.0;
}
const float LEAST_RADIUS = 1.1;
void main() {
Grain spark = placeGrain(0.0);
vec2 streak = spark.position - placeGrain(-uShutter).position + vec2(0.001, 0.0);
float size = uSparkRadius * (1.0 + uSparkVariation * 0.45 * (spark.brightness - 1.0));
float depth = min(1.0, 0.6 * spark.depth + 2.0 * spark.rarity);
float radius = max(size * (1.0 + uSparkBlur * depth * depth), LEAST_RADIUS);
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
    uSparkBlur: f32,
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
    rarity: f32,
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
    let _e132 = pixel_1;
    let _e133 = global.uGrainsMap;
    let _e136 = global.uGrainsMap;
    let _e140 = textureSampleLevel(uGrains, uGrainsSampler, ((_e132 * _e133.xy) + _e136.zw), 0f);
    return _e140;
}

fn readPaths(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e134 = pixel_3;
    let _e135 = global.uPathsMap;
    let _e138 = global.uPathsMap;
    let _e142 = textureSampleLevel(uPaths, uPathsSampler, ((_e134 * _e135.xy) + _e138.zw), 0f);
    return _e142;
}

fn readJitters(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e136 = pixel_5;
    let _e137 = global.uJittersMap;
    let _e140 = global.uJittersMap;
    let _e144 = textureSampleLevel(uJitters, uJittersSampler, ((_e136 * _e137.xy) + _e140.zw), 0f);
    return _e144;
}

fn toClip(pixel_6: vec2<f32>) -> vec4<f32> {
    var pixel_7: vec2<f32>;

    pixel_7 = pixel_6;
    let _e141 = pixel_7;
    let _e142 = global.uClip;
    let _e145 = global.uClip;
    let _e147 = ((_e141 * _e142.xy) + _e145.zw);
    return vec4<f32>(_e147.x, _e147.y, 0f, 1f);
}

fn poseAt(clock: f32) -> vec4<f32> {
    var clock_1: f32;
    var first: f32;

    clock_1 = clock;
    let _e142 = clock_1;
    first = min(floor((_e142 * POSE_STEPS)), 47f);
    let _e150 = first;
    let _e153 = global.uPoses[i32(_e150)];
    let _e154 = first;
    let _e159 = global.uPoses[(i32(_e154) + 1i)];
    let _e160 = clock_1;
    let _e162 = first;
    return mix(_e153, _e159, vec4(((_e160 * POSE_STEPS) - _e162)));
}

fn fireAt(clock_2: f32) -> vec4<f32> {
    var clock_3: f32;
    var first_1: f32;

    clock_3 = clock_2;
    let _e142 = clock_3;
    first_1 = min(floor((_e142 * POSE_STEPS)), 47f);
    let _e150 = first_1;
    let _e153 = global.uFire[i32(_e150)];
    let _e154 = first_1;
    let _e159 = global.uFire[(i32(_e154) + 1i)];
    let _e160 = clock_3;
    let _e162 = first_1;
    return mix(_e153, _e159, vec4(((_e160 * POSE_STEPS) - _e162)));
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e144 = at_1;
    let _e145 = global.uPointerX;
    let _e146 = global.uPointerY;
    away = (_e144 - vec2<f32>(_e145, _e146));
    let _e150 = away;
    let _e151 = away;
    pointerDistance = sqrt((dot(_e150, _e151) + 0.015625f));
    let _e159 = global.uPointerRadius;
    let _e160 = pointerDistance;
    depth = max((_e159 - _e160), 0f);
    let _e165 = away;
    let _e166 = depth;
    let _e167 = depth;
    let _e169 = global.uPointerStrength;
    let _e171 = share_1;
    let _e173 = global.uPointerRadius;
    let _e174 = pointerDistance;
    return (_e165 * ((((_e166 * _e167) * _e169) * _e171) / (_e173 * _e174)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e142 = texel_1;
    return floor(((_e142 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e142 = texel_3;
    let _e143 = bytesOf(_e142);
    bytes = _e143;
    let _e145 = bytes;
    let _e148 = bytes;
    return (_e145.xz + (256f * _e148.yw));
}

fn unit(value: f32) -> f32 {
    var value_1: f32;

    value_1 = value;
    let _e146 = value_1;
    return clamp(_e146, 0f, 1f);
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e146 = aCorner_1;
    let _e149 = index_1;
    let _e151 = aRow_1;
    let _e156 = readGrains((vec2<f32>(((_e146.z * TEXELS_PER_GRAIN) + _e149), _e151) + vec2(0.5f)));
    return _e156;
}

fn numbersOf(first_2: vec4<f32>, second: vec4<f32>) -> vec4<f32> {
    var first_3: vec4<f32>;
    var second_1: vec4<f32>;

    first_3 = first_2;
    second_1 = second;
    let _e148 = first_3;
    let _e149 = wordsOf(_e148);
    let _e150 = second_1;
    let _e151 = wordsOf(_e150);
    return ((vec4<f32>(_e149.x, _e149.y, _e151.x, _e151.y) / vec4(4096f)) - vec4(8f));
}

fn jitterPart(index_2: f32, part: f32) -> vec4<f32> {
    var index_3: f32;
    var part_1: f32;
    var row: f32;
    var texel_4: vec2<f32>;

    index_3 = index_2;
    part_1 = part;
    let _e148 = index_3;
    row = floor((_e148 / JITTERS_PER_ROW));
    let _e153 = index_3;
    let _e154 = row;
    let _e158 = part_1;
    let _e160 = row;
    texel_4 = (vec2<f32>(((4f * (_e153 - (_e154 * JITTERS_PER_ROW))) + _e158), _e160) + vec2(0.5f));
    let _e166 = texel_4;
    let _e167 = readJitters(_e166);
    let _e168 = texel_4;
    let _e173 = readJitters((_e168 + vec2<f32>(1f, 0f)));
    let _e174 = numbersOf(_e167, _e173);
    return _e174;
}

fn nodePart(node: vec2<f32>, part_2: f32) -> vec4<f32> {
    var node_1: vec2<f32>;
    var part_3: f32;
    var texel_5: vec2<f32>;

    node_1 = node;
    part_3 = part_2;
    let _e149 = node_1;
    let _e152 = part_3;
    let _e154 = node_1;
    texel_5 = (vec2<f32>(((4f * _e149.x) + _e152), _e154.y) + vec2(0.5f));
    let _e161 = texel_5;
    let _e162 = readPaths(_e161);
    let _e163 = texel_5;
    let _e168 = readPaths((_e163 + vec2<f32>(1f, 0f)));
    let _e169 = numbersOf(_e162, _e168);
    return _e169;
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
    let _e148 = home_1;
    let _e152 = global.uGridColumns;
    let _e153 = global.uGridRows;
    node_2 = clamp(floor(_e148), vec2(0f), (vec2<f32>(_e152, _e153) - vec2(1f)));
    let _e160 = home_1;
    let _e161 = node_2;
    share_2 = (_e160 - _e161);
    let _e164 = node_2;
    let _e165 = part_5;
    let _e166 = nodePart(_e164, _e165);
    let _e167 = node_2;
    let _e172 = part_5;
    let _e173 = nodePart((_e167 + vec2<f32>(1f, 0f)), _e172);
    let _e174 = share_2;
    above = mix(_e166, _e173, vec4(_e174.x));
    let _e179 = node_2;
    let _e184 = part_5;
    let _e185 = nodePart((_e179 + vec2<f32>(0f, 1f)), _e184);
    let _e186 = node_2;
    let _e190 = part_5;
    let _e191 = nodePart((_e186 + vec2(1f)), _e190);
    let _e192 = share_2;
    below = mix(_e185, _e191, vec4(_e192.x));
    let _e197 = above;
    let _e198 = below;
    let _e199 = share_2;
    return mix(_e197, _e198, vec4(_e199.y));
}

fn colorOf(grain: Grain, colorTurn: f32) -> vec4<f32> {
    var grain_1: Grain;
    var colorTurn_1: f32;
    var start: f32;
    var change: f32;
    var color: vec4<f32>;
    var fire: vec4<f32>;

    grain_1 = grain;
    colorTurn_1 = colorTurn;
    let _e148 = global.uColorStart;
    let _e149 = global.uColorSpread;
    let _e150 = colorTurn_1;
    let _e151 = grain_1;
    let _e153 = global.uColorNoise;
    start = (_e148 + (_e149 * mix(_e150, _e151.chance, _e153)));
    let _e158 = grain_1;
    let _e160 = start;
    let _e162 = global.uColorTime;
    let _e164 = unit(((_e158.clock - _e160) / _e162));
    change = _e164;
    let _e167 = field(2f);
    let _e168 = bytesOf(_e167);
    let _e170 = field(3f);
    let _e171 = bytesOf(_e170);
    let _e172 = change;
    color = mix(_e168, _e171, vec4(_e172));
    let _e176 = grain_1;
    let _e178 = fireAt(_e176.clock);
    fire = _e178;
    let _e180 = color;
    let _e182 = fire;
    let _e184 = color;
    let _e187 = fire;
    let _e190 = mix(_e180.xyz, (_e182.xyz * _e184.w), vec3(_e187.w));
    let _e191 = color;
    return floor((vec4<f32>(_e190.x, _e190.y, _e190.z, _e191.w) + vec4(0.5f)));
}

fn placeGrain(lead: f32) -> Grain {
    var lead_1: f32;
    var grain_2: Grain = Grain(vec2(0f), vec4(0f), 0f, 0f, 0f, 0f, 0f, 0f, 0f, 0f);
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
    let _e161 = field(4f);
    let _e162 = bytesOf(_e161);
    timing = _e162;
    let _e164 = timing;
    let _e166 = global.uLeaveStep;
    leaves = (_e164.x * _e166);
    let _e169 = global.uLandStart;
    let _e170 = timing;
    let _e172 = global.uLandStep;
    let _e175 = leaves;
    let _e176 = global.uShortestFlight;
    lands = max((_e169 + (_e170.y * _e172)), (_e175 + _e176));
    let _e180 = global.uProgress;
    let _e181 = leaves;
    let _e183 = lands;
    let _e184 = global.uProgress;
    let _e187 = global.uFadeTime;
    let _e189 = unit((min((_e180 - _e181), (_e183 - _e184)) / _e187));
    presence = _e189;
    let _e191 = presence;
    if (_e191 == 0f) {
        let _e194 = grain_2;
        return _e194;
    }
    let _e195 = timing;
    let _e198 = timing;
    let _e202 = aLayer_1;
    let _e204 = global.uSeparation;
    index_4 = (fract((((_e195.z + (256f * _e198.w)) + (_e202.z * _e204)) / JITTERS)) * JITTERS);
    let _e211 = index_4;
    let _e213 = jitterPart(_e211, 0f);
    straying = _e213;
    let _e215 = index_4;
    let _e217 = jitterPart(_e215, 2f);
    traits = _e217;
    let _e220 = straying;
    grain_2.rarity = _e220.z;
    let _e223 = traits;
    grain_2.brightness = _e223.x;
    let _e226 = traits;
    grain_2.chance = _e226.z;
    let _e229 = traits;
    grain_2.phase = _e229.w;
    let _e231 = global.uProgress;
    let _e232 = leaves;
    let _e234 = lead_1;
    let _e236 = global.uHoldTime;
    let _e237 = traits;
    let _e239 = global.uDelayTime;
    flown = (((_e231 - _e232) + _e234) - (_e236 + (_e237.y * _e239)));
    let _e245 = flown;
    let _e246 = lands;
    let _e247 = leaves;
    let _e250 = global.uHoldTime;
    let _e252 = global.uDelayTime;
    let _e256 = unit((_e245 / ((_e246 - _e247) - ((2f * _e250) + _e252))));
    grain_2.clock = _e256;
    let _e258 = field(0f);
    let _e259 = wordsOf(_e258);
    let _e261 = field(1f);
    let _e262 = wordsOf(_e261);
    ends = vec4<f32>(_e259.x, _e259.y, _e262.x, _e262.y).xzyw;
    let _e270 = ends;
    let _e274 = (_e270.xy + vec2(0.5f));
    let _e275 = global.uSize;
    let _e276 = vec2(_e275);
    let _e281 = aLayer_1;
    let _e285 = global.uSize;
    let _e290 = global.uSeparation;
    offset = ((((_e274 - (floor((_e274 / _e276)) * _e276)) + _e281.xy) - vec2((0.5f * _e285))) * (1f - _e290));
    let _e294 = ends;
    let _e296 = ends;
    let _e300 = aLayer_1;
    let _e302 = offset;
    let _e306 = global.uGridLeft;
    let _e307 = global.uGridTop;
    home_2 = (((_e294.xy + _e296.zw) + (2f * (_e300.xy - _e302))) - vec2<f32>(_e306, _e307));
    let _e311 = home_2;
    let _e312 = global.uGridScaleX;
    let _e313 = global.uGridScaleY;
    home_2 = (_e311 * vec2<f32>(_e312, _e313));
    let _e316 = home_2;
    let _e318 = pathPart(_e316, 0f);
    front = _e318;
    let _e320 = home_2;
    let _e322 = pathPart(_e320, 2f);
    back = _e322;
    let _e324 = grain_2;
    let _e326 = poseAt(_e324.clock);
    pose = _e326;
    let _e328 = pose;
    let _e330 = pose;
    let _e333 = pose;
    let _e336 = unit(((_e328.x + _e330.y) + _e333.z));
    aloft = _e336;
    let _e339 = back;
    let _e341 = unit(_e339.z);
    let _e342 = aloft;
    grain_2.depth = (_e341 * _e342);
    let _e344 = front;
    let _e346 = pose;
    let _e349 = front;
    let _e351 = pose;
    let _e355 = back;
    let _e357 = pose;
    path = (((_e344.xy * _e346.x) + (_e349.zw * _e351.y)) + (_e355.xy * _e357.z));
    let _e362 = global.uStray;
    let _e363 = global.uFarStray;
    let _e364 = grain_2;
    let _e368 = aloft;
    let _e370 = global.uDefocus;
    let _e371 = grain_2;
    let _e374 = grain_2;
    stray = (((_e362 + (_e363 * _e364.rarity)) * _e368) + ((_e370 * _e371.depth) * _e374.depth));
    let _e380 = offset;
    let _e383 = offset;
    let _e387 = offset;
    let _e388 = offset;
    corner = (1f - (max(abs(_e380.x), abs(_e383.y)) / sqrt((dot(_e387, _e388) + 0.001f))));
    let _e396 = aloft;
    let _e397 = global.uShrink;
    let _e399 = global.uShrink;
    let _e401 = global.uRounding;
    let _e403 = corner;
    squeeze = (_e396 * (_e397 + (((1f - _e399) * _e401) * _e403)));
    let _e408 = ends;
    let _e410 = ends;
    let _e412 = global.uShiftX;
    let _e413 = global.uShiftY;
    let _e416 = ends;
    let _e419 = pose;
    let _e423 = aLayer_1;
    at_2 = ((_e408.xy + (((_e410.zw + vec2<f32>(_e412, _e413)) - _e416.xy) * _e419.w)) + _e423.xy);
    let _e427 = at_2;
    let _e428 = offset;
    let _e429 = squeeze;
    at_2 = (_e427 - (_e428 * _e429));
    let _e432 = at_2;
    let _e433 = path;
    let _e434 = global.uScatter;
    let _e437 = global.uLag;
    let _e438 = straying;
    let _e443 = straying;
    let _e445 = stray;
    at_2 = (_e432 + (((_e433 * _e434) * (1f - (_e437 * _e438.w))) + (_e443.xy * _e445)));
    let _e449 = at_2;
    let _e450 = at_2;
    let _e453 = grain_2;
    let _e456 = grain_2;
    let _e460 = pushAt(_e450, (1f - ((0.6f * _e453.phase) * _e456.phase)));
    at_2 = (_e449 + _e460);
    let _e462 = global.uReachX;
    let _e463 = global.uReachY;
    let _e465 = at_2;
    let _e466 = global.uMiddleX;
    let _e467 = global.uMiddleY;
    inside = (vec2<f32>(_e462, _e463) - abs((_e465 - vec2<f32>(_e466, _e467))));
    let _e474 = at_2;
    let _e476 = global.uAxisXx;
    let _e477 = global.uAxisXy;
    let _e480 = at_2;
    let _e482 = global.uAxisYx;
    let _e483 = global.uAxisYy;
    grain_2.position = ((_e474.x * vec2<f32>(_e476, _e477)) + (_e480.y * vec2<f32>(_e482, _e483)));
    let _e488 = grain_2;
    let _e490 = global.uOriginX;
    let _e491 = global.uOriginY;
    grain_2.position = (_e488.position + vec2<f32>(_e490, _e491));
    let _e495 = grain_2;
    let _e496 = back;
    let _e498 = colorOf(_e495, _e496.w);
    grain_2.color = _e498;
    let _e499 = grain_2;
    alpha = (_e499.color.w / 255f);
    let _e505 = global.uRestGain;
    let _e506 = alpha;
    let _e507 = alpha;
    let _e509 = alpha;
    atRest = (_e505 * mix(((_e506 * _e507) * _e509), 1f, 0.33333334f));
    let _e519 = atRest;
    let _e520 = global.uFlightGain;
    let _e522 = grain_2;
    let _e524 = global.uVariation;
    let _e527 = aloft;
    grain_2.gain = mix(_e519, (_e520 * mix(1f, _e522.brightness, _e524)), _e527);
    let _e530 = grain_2;
    let _e532 = presence;
    let _e533 = presence;
    let _e535 = inside;
    let _e537 = inside;
    let _e540 = global.uEdge;
    let _e542 = unit((min(_e535.x, _e537.y) / _e540));
    grain_2.gain = (_e530.gain * ((_e532 * _e533) * _e542));
    let _e545 = global.uFromMass;
    let _e546 = global.uToMass;
    let _e547 = pose;
    let _e549 = unit(_e547.w);
    mass = mix(_e545, _e546, _e549);
    let _e552 = grain_2;
    let _e554 = timing;
    luck = fract((_e552.phase + (floor((_e554.w / 8f)) / 32f)));
    let _e565 = mass;
    let _e567 = mass;
    let _e569 = luck;
    let _e573 = unit((((_e567 / FAINTEST) - _e569) * 16f));
    grain_2.mass = (max(_e565, FAINTEST) * _e573);
    let _e575 = grain_2;
    return _e575;
}

fn ditherOf(grain_3: Grain) -> f32 {
    var grain_4: Grain;

    grain_4 = grain_3;
    let _e146 = grain_4;
    return (fract((_e146.phase * 16f)) * 256f);
}

fn depositOf(share_3: f32) -> vec4<f32> {
    var share_4: f32;
    var weight: f32;

    share_4 = share_3;
    let _e147 = vSplat;
    let _e149 = share_4;
    weight = floor((min(256f, (_e147.z * _e149)) + 0.5f));
    let _e156 = vColor;
    let _e161 = weight;
    let _e163 = vSplat;
    return (floor((((floor((_e156 + vec4(0.5f))) * _e161) + vec4(floor((_e163.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    var spark: Grain;
    var streak: vec2<f32>;
    var size: f32;
    var depth_1: f32;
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

    let _e146 = placeGrain(0f);
    spark = _e146;
    let _e148 = spark;
    let _e150 = global.uShutter;
    let _e152 = placeGrain(-(_e150));
    streak = ((_e148.position - _e152.position) + vec2<f32>(0.001f, 0f));
    let _e160 = global.uSparkRadius;
    let _e162 = global.uSparkVariation;
    let _e165 = spark;
    size = (_e160 * (1f + ((_e162 * 0.45f) * (_e165.brightness - 1f))));
    let _e175 = spark;
    let _e179 = spark;
    depth_1 = min(1f, ((0.6f * _e175.depth) + (2f * _e179.rarity)));
    let _e185 = size;
    let _e187 = global.uSparkBlur;
    let _e188 = depth_1;
    let _e190 = depth_1;
    radius = max((_e185 * (1f + ((_e187 * _e188) * _e190))), LEAST_RADIUS);
    let _e196 = radius;
    let _e198 = streak;
    let _e201 = global.uLongestStreak;
    halfLength = (_e196 + min((0.5f * length(_e198)), _e201));
    let _e209 = spark;
    let _e213 = spark;
    flash = max(0f, (1f - (4f * abs((fract(((3f * _e209.clock) + (7f * _e213.phase))) - 0.5f)))));
    let _e225 = spark;
    let _e227 = global.uGlints;
    if (_e225.chance < _e227) {
        let _e230 = flash;
        let _e232 = flash;
        local = ((7f * _e230) * _e232);
    } else {
        local = 0f;
    }
    let _e236 = local;
    glint = _e236;
    let _e240 = size;
    let _e242 = radius;
    let _e245 = radius;
    let _e246 = halfLength;
    focus = (min(1f, ((1.5f * _e240) / _e242)) * sqrt((_e245 / _e246)));
    let _e252 = spark;
    let _e255 = global.uSparkMass;
    let _e258 = glint;
    let _e261 = focus;
    let _e263 = focus;
    mass_1 = (((((256f * _e252.gain) * _e255) * (1f + _e258)) * _e261) * _e263);
    let _e266 = streak;
    along = normalize(_e266);
    let _e269 = radius;
    let _e270 = radius;
    let _e272 = halfLength;
    let _e273 = halfLength;
    let _e275 = radius;
    let _e276 = radius;
    let _e279 = along;
    let _e281 = along;
    reach = sqrt((vec2((_e269 * _e270)) + ((((_e272 * _e273) - (_e275 * _e276)) * _e279) * _e281)));
    let _e287 = spark;
    let _e289 = reach;
    let _e292 = spark;
    let _e294 = reach;
    let _e297 = aCorner_1;
    pixel_8 = mix(floor((_e287.position - _e289)), ceil((_e292.position + _e294)), _e297.xy);
    let _e301 = pixel_8;
    let _e302 = spark;
    away_1 = (_e301 - _e302.position);
    let _e306 = away_1;
    let _e307 = along;
    let _e309 = halfLength;
    let _e311 = away_1;
    let _e312 = along;
    let _e315 = along;
    let _e319 = radius;
    inEllipse = vec2<f32>((dot(_e306, _e307) / _e309), (dot(_e311, vec2<f32>(-(_e312.y), _e315.x)) / _e319));
    let _e323 = spark;
    vColor = _e323.color;
    let _e325 = inEllipse;
    let _e326 = mass_1;
    let _e327 = spark;
    let _e328 = ditherOf(_e327);
    vSplat = vec4<f32>(_e325.x, _e325.y, _e326, _e328);
    let _e333 = mass_1;
    let _e334 = vColor;
    if ((_e333 * _e334.w) > 0f) {
        let _e339 = pixel_8;
        local_1 = _e339;
    } else {
        local_1 = vec2(0f);
    }
    let _e343 = local_1;
    let _e344 = toClip(_e343);
    gl_Position = _e344;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32, @location(2) aLayer: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    aLayer_1 = aLayer;
    main_1();
    let _e169 = vColor;
    let _e171 = vSplat;
    let _e173 = gl_Position;
    return VertexOutput(_e169, _e171, _e173);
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
    uSparkBlur: f32,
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
    let _e134 = vSplat_1;
    let _e136 = share_1;
    weight = floor((min(256f, (_e134.z * _e136)) + 0.5f));
    let _e143 = vColor_1;
    let _e148 = weight;
    let _e150 = vSplat_1;
    return (floor((((floor((_e143 + vec4(0.5f))) * _e148) + vec4(floor((_e150.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    let _e133 = vSplat_1;
    let _e135 = vSplat_1;
    let _e140 = depositOf(max(0f, (1f - dot(_e133.xy, _e135.xy))));
    fragColor = _e140;
    return;
}

@fragment 
fn main(@location(0) vColor: vec4<f32>, @location(1) vSplat: vec4<f32>) -> FragmentOutput {
    vColor_1 = vColor;
    vSplat_1 = vSplat;
    main_1();
    let _e139 = fragColor;
    return FragmentOutput(_e139);
}
`,
  };
