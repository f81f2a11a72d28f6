// Made by "npm run shaders" from grains.frag.glsl. Do not edit. 62d315abb4620080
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
  readonly sparkVariation: number;
  readonly sparkBlur: number;
  readonly shutter: number;
  readonly longestStreak: number;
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
    {"name":"uSparkVariation","key":"sparkVariation","type":"float","count":1},
    {"name":"uSparkBlur","key":"sparkBlur","type":"float","count":1},
    {"name":"uShutter","key":"shutter","type":"float","count":1},
    {"name":"uLongestStreak","key":"longestStreak","type":"float","count":1},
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
uniform float uSparkVariation;
uniform float uSparkBlur;
uniform float uShutter;
uniform float uLongestStreak;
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
    uDrawsSparks: f32,
    uSparkRadius: f32,
    uSparkMass: f32,
    uSparkVariation: f32,
    uSparkBlur: f32,
    uShutter: f32,
    uLongestStreak: f32,
    uGlints: f32,
    uHardness: f32,
    uBufferWidth: f32,
    uBufferHeight: f32,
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
    @location(2) vShares: vec2<f32>,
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
var<private> vShares: vec2<f32>;
var<private> gl_Position: vec4<f32>;

fn readGrains(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e140 = pixel_1;
    let _e141 = global.uGrainsMap;
    let _e144 = global.uGrainsMap;
    let _e148 = textureSampleLevel(uGrains, uGrainsSampler, ((_e140 * _e141.xy) + _e144.zw), 0f);
    return _e148;
}

fn readPaths(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e142 = pixel_3;
    let _e143 = global.uPathsMap;
    let _e146 = global.uPathsMap;
    let _e150 = textureSampleLevel(uPaths, uPathsSampler, ((_e142 * _e143.xy) + _e146.zw), 0f);
    return _e150;
}

fn readJitters(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e144 = pixel_5;
    let _e145 = global.uJittersMap;
    let _e148 = global.uJittersMap;
    let _e152 = textureSampleLevel(uJitters, uJittersSampler, ((_e144 * _e145.xy) + _e148.zw), 0f);
    return _e152;
}

fn toClip(pixel_6: vec2<f32>) -> vec4<f32> {
    var pixel_7: vec2<f32>;

    pixel_7 = pixel_6;
    let _e150 = pixel_7;
    let _e151 = global.uClip;
    let _e154 = global.uClip;
    let _e156 = ((_e150 * _e151.xy) + _e154.zw);
    return vec4<f32>(_e156.x, _e156.y, 0f, 1f);
}

fn poseAt(clock: f32) -> vec4<f32> {
    var clock_1: f32;
    var first: f32;

    clock_1 = clock;
    let _e151 = clock_1;
    first = min(floor((_e151 * POSE_STEPS)), 47f);
    let _e159 = first;
    let _e162 = global.uPoses[i32(_e159)];
    let _e163 = first;
    let _e168 = global.uPoses[(i32(_e163) + 1i)];
    let _e169 = clock_1;
    let _e171 = first;
    return mix(_e162, _e168, vec4(((_e169 * POSE_STEPS) - _e171)));
}

fn fireAt(clock_2: f32) -> vec4<f32> {
    var clock_3: f32;
    var first_1: f32;

    clock_3 = clock_2;
    let _e151 = clock_3;
    first_1 = min(floor((_e151 * POSE_STEPS)), 47f);
    let _e159 = first_1;
    let _e162 = global.uFire[i32(_e159)];
    let _e163 = first_1;
    let _e168 = global.uFire[(i32(_e163) + 1i)];
    let _e169 = clock_3;
    let _e171 = first_1;
    return mix(_e162, _e168, vec4(((_e169 * POSE_STEPS) - _e171)));
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e153 = at_1;
    let _e154 = global.uPointerX;
    let _e155 = global.uPointerY;
    away = (_e153 - vec2<f32>(_e154, _e155));
    let _e159 = away;
    let _e160 = away;
    pointerDistance = sqrt((dot(_e159, _e160) + 0.015625f));
    let _e168 = global.uPointerRadius;
    let _e169 = pointerDistance;
    depth = max((_e168 - _e169), 0f);
    let _e174 = away;
    let _e175 = depth;
    let _e176 = depth;
    let _e178 = global.uPointerStrength;
    let _e180 = share_1;
    let _e182 = global.uPointerRadius;
    let _e183 = pointerDistance;
    return (_e174 * ((((_e175 * _e176) * _e178) * _e180) / (_e182 * _e183)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e151 = texel_1;
    return floor(((_e151 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e151 = texel_3;
    let _e152 = bytesOf(_e151);
    bytes = _e152;
    let _e154 = bytes;
    let _e157 = bytes;
    return (_e154.xz + (256f * _e157.yw));
}

fn unit(value: f32) -> f32 {
    var value_1: f32;

    value_1 = value;
    let _e155 = value_1;
    return clamp(_e155, 0f, 1f);
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e155 = aCorner_1;
    let _e158 = index_1;
    let _e160 = aRow_1;
    let _e165 = readGrains((vec2<f32>(((_e155.z * TEXELS_PER_GRAIN) + _e158), _e160) + vec2(0.5f)));
    return _e165;
}

fn numbersOf(first_2: vec4<f32>, second: vec4<f32>) -> vec4<f32> {
    var first_3: vec4<f32>;
    var second_1: vec4<f32>;

    first_3 = first_2;
    second_1 = second;
    let _e157 = first_3;
    let _e158 = wordsOf(_e157);
    let _e159 = second_1;
    let _e160 = wordsOf(_e159);
    return ((vec4<f32>(_e158.x, _e158.y, _e160.x, _e160.y) / vec4(4096f)) - vec4(8f));
}

fn jitterPart(index_2: f32, part: f32) -> vec4<f32> {
    var index_3: f32;
    var part_1: f32;
    var row: f32;
    var texel_4: vec2<f32>;

    index_3 = index_2;
    part_1 = part;
    let _e157 = index_3;
    row = floor((_e157 / JITTERS_PER_ROW));
    let _e162 = index_3;
    let _e163 = row;
    let _e167 = part_1;
    let _e169 = row;
    texel_4 = (vec2<f32>(((4f * (_e162 - (_e163 * JITTERS_PER_ROW))) + _e167), _e169) + vec2(0.5f));
    let _e175 = texel_4;
    let _e176 = readJitters(_e175);
    let _e177 = texel_4;
    let _e182 = readJitters((_e177 + vec2<f32>(1f, 0f)));
    let _e183 = numbersOf(_e176, _e182);
    return _e183;
}

fn nodePart(node: vec2<f32>, part_2: f32) -> vec4<f32> {
    var node_1: vec2<f32>;
    var part_3: f32;
    var texel_5: vec2<f32>;

    node_1 = node;
    part_3 = part_2;
    let _e158 = node_1;
    let _e161 = part_3;
    let _e163 = node_1;
    texel_5 = (vec2<f32>(((4f * _e158.x) + _e161), _e163.y) + vec2(0.5f));
    let _e170 = texel_5;
    let _e171 = readPaths(_e170);
    let _e172 = texel_5;
    let _e177 = readPaths((_e172 + vec2<f32>(1f, 0f)));
    let _e178 = numbersOf(_e171, _e177);
    return _e178;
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
    let _e157 = home_1;
    let _e161 = global.uGridColumns;
    let _e162 = global.uGridRows;
    node_2 = clamp(floor(_e157), vec2(0f), (vec2<f32>(_e161, _e162) - vec2(1f)));
    let _e169 = home_1;
    let _e170 = node_2;
    share_2 = (_e169 - _e170);
    let _e173 = node_2;
    let _e174 = part_5;
    let _e175 = nodePart(_e173, _e174);
    let _e176 = node_2;
    let _e181 = part_5;
    let _e182 = nodePart((_e176 + vec2<f32>(1f, 0f)), _e181);
    let _e183 = share_2;
    above = mix(_e175, _e182, vec4(_e183.x));
    let _e188 = node_2;
    let _e193 = part_5;
    let _e194 = nodePart((_e188 + vec2<f32>(0f, 1f)), _e193);
    let _e195 = node_2;
    let _e199 = part_5;
    let _e200 = nodePart((_e195 + vec2(1f)), _e199);
    let _e201 = share_2;
    below = mix(_e194, _e200, vec4(_e201.x));
    let _e206 = above;
    let _e207 = below;
    let _e208 = share_2;
    return mix(_e206, _e207, vec4(_e208.y));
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
    let _e157 = global.uColorStart;
    let _e158 = global.uColorSpread;
    let _e159 = colorTurn_1;
    let _e160 = grain_1;
    let _e162 = global.uColorNoise;
    start = (_e157 + (_e158 * mix(_e159, _e160.chance, _e162)));
    let _e167 = grain_1;
    let _e169 = start;
    let _e171 = global.uColorTime;
    let _e173 = unit(((_e167.clock - _e169) / _e171));
    change = _e173;
    let _e176 = field(2f);
    let _e177 = bytesOf(_e176);
    let _e179 = field(3f);
    let _e180 = bytesOf(_e179);
    let _e181 = change;
    color = mix(_e177, _e180, vec4(_e181));
    let _e185 = grain_1;
    let _e187 = fireAt(_e185.clock);
    fire = _e187;
    let _e189 = color;
    let _e191 = fire;
    let _e193 = color;
    let _e196 = fire;
    let _e199 = mix(_e189.xyz, (_e191.xyz * _e193.w), vec3(_e196.w));
    let _e200 = color;
    return floor((vec4<f32>(_e199.x, _e199.y, _e199.z, _e200.w) + vec4(0.5f)));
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
    let _e170 = field(4f);
    let _e171 = bytesOf(_e170);
    timing = _e171;
    let _e173 = timing;
    let _e175 = global.uLeaveStep;
    leaves = (_e173.x * _e175);
    let _e178 = global.uLandStart;
    let _e179 = timing;
    let _e181 = global.uLandStep;
    let _e184 = leaves;
    let _e185 = global.uShortestFlight;
    lands = max((_e178 + (_e179.y * _e181)), (_e184 + _e185));
    let _e189 = global.uProgress;
    let _e190 = leaves;
    let _e192 = lands;
    let _e193 = global.uProgress;
    let _e196 = global.uFadeTime;
    let _e198 = unit((min((_e189 - _e190), (_e192 - _e193)) / _e196));
    presence = _e198;
    let _e200 = presence;
    if (_e200 == 0f) {
        let _e203 = grain_2;
        return _e203;
    }
    let _e204 = timing;
    let _e207 = timing;
    let _e211 = aLayer_1;
    let _e213 = global.uSeparation;
    index_4 = (fract((((_e204.z + (256f * _e207.w)) + (_e211.z * _e213)) / JITTERS)) * JITTERS);
    let _e220 = index_4;
    let _e222 = jitterPart(_e220, 0f);
    straying = _e222;
    let _e224 = index_4;
    let _e226 = jitterPart(_e224, 2f);
    traits = _e226;
    let _e229 = straying;
    grain_2.rarity = _e229.z;
    let _e232 = traits;
    grain_2.brightness = _e232.x;
    let _e235 = traits;
    grain_2.chance = _e235.z;
    let _e238 = traits;
    grain_2.phase = _e238.w;
    let _e240 = global.uProgress;
    let _e241 = leaves;
    let _e243 = lead_1;
    let _e245 = global.uHoldTime;
    let _e246 = traits;
    let _e248 = global.uDelayTime;
    flown = (((_e240 - _e241) + _e243) - (_e245 + (_e246.y * _e248)));
    let _e254 = flown;
    let _e255 = lands;
    let _e256 = leaves;
    let _e259 = global.uHoldTime;
    let _e261 = global.uDelayTime;
    let _e265 = unit((_e254 / ((_e255 - _e256) - ((2f * _e259) + _e261))));
    grain_2.clock = _e265;
    let _e267 = field(0f);
    let _e268 = wordsOf(_e267);
    let _e270 = field(1f);
    let _e271 = wordsOf(_e270);
    ends = vec4<f32>(_e268.x, _e268.y, _e271.x, _e271.y).xzyw;
    let _e279 = ends;
    let _e283 = (_e279.xy + vec2(0.5f));
    let _e284 = global.uSize;
    let _e285 = vec2(_e284);
    let _e290 = aLayer_1;
    let _e294 = global.uSize;
    let _e299 = global.uSeparation;
    offset = ((((_e283 - (floor((_e283 / _e285)) * _e285)) + _e290.xy) - vec2((0.5f * _e294))) * (1f - _e299));
    let _e303 = ends;
    let _e305 = ends;
    let _e309 = aLayer_1;
    let _e311 = offset;
    let _e315 = global.uGridLeft;
    let _e316 = global.uGridTop;
    home_2 = (((_e303.xy + _e305.zw) + (2f * (_e309.xy - _e311))) - vec2<f32>(_e315, _e316));
    let _e320 = home_2;
    let _e321 = global.uGridScaleX;
    let _e322 = global.uGridScaleY;
    home_2 = (_e320 * vec2<f32>(_e321, _e322));
    let _e325 = home_2;
    let _e327 = pathPart(_e325, 0f);
    front = _e327;
    let _e329 = home_2;
    let _e331 = pathPart(_e329, 2f);
    back = _e331;
    let _e333 = grain_2;
    let _e335 = poseAt(_e333.clock);
    pose = _e335;
    let _e337 = pose;
    let _e339 = pose;
    let _e342 = pose;
    let _e345 = unit(((_e337.x + _e339.y) + _e342.z));
    aloft = _e345;
    let _e348 = back;
    let _e350 = unit(_e348.z);
    let _e351 = aloft;
    grain_2.depth = (_e350 * _e351);
    let _e353 = front;
    let _e355 = pose;
    let _e358 = front;
    let _e360 = pose;
    let _e364 = back;
    let _e366 = pose;
    path = (((_e353.xy * _e355.x) + (_e358.zw * _e360.y)) + (_e364.xy * _e366.z));
    let _e371 = global.uStray;
    let _e372 = global.uFarStray;
    let _e373 = grain_2;
    let _e377 = aloft;
    let _e379 = global.uDefocus;
    let _e380 = grain_2;
    let _e383 = grain_2;
    stray = (((_e371 + (_e372 * _e373.rarity)) * _e377) + ((_e379 * _e380.depth) * _e383.depth));
    let _e389 = offset;
    let _e392 = offset;
    let _e396 = offset;
    let _e397 = offset;
    corner = (1f - (max(abs(_e389.x), abs(_e392.y)) / sqrt((dot(_e396, _e397) + 0.001f))));
    let _e405 = aloft;
    let _e406 = global.uShrink;
    let _e408 = global.uShrink;
    let _e410 = global.uRounding;
    let _e412 = corner;
    squeeze = (_e405 * (_e406 + (((1f - _e408) * _e410) * _e412)));
    let _e417 = ends;
    let _e419 = ends;
    let _e421 = global.uShiftX;
    let _e422 = global.uShiftY;
    let _e425 = ends;
    let _e428 = pose;
    let _e432 = aLayer_1;
    at_2 = ((_e417.xy + (((_e419.zw + vec2<f32>(_e421, _e422)) - _e425.xy) * _e428.w)) + _e432.xy);
    let _e436 = at_2;
    let _e437 = offset;
    let _e438 = squeeze;
    at_2 = (_e436 - (_e437 * _e438));
    let _e441 = at_2;
    let _e442 = path;
    let _e443 = global.uScatter;
    let _e446 = global.uLag;
    let _e447 = straying;
    let _e452 = straying;
    let _e454 = stray;
    at_2 = (_e441 + (((_e442 * _e443) * (1f - (_e446 * _e447.w))) + (_e452.xy * _e454)));
    let _e458 = at_2;
    let _e459 = at_2;
    let _e462 = grain_2;
    let _e465 = grain_2;
    let _e469 = pushAt(_e459, (1f - ((0.6f * _e462.phase) * _e465.phase)));
    at_2 = (_e458 + _e469);
    let _e471 = global.uReachX;
    let _e472 = global.uReachY;
    let _e474 = at_2;
    let _e475 = global.uMiddleX;
    let _e476 = global.uMiddleY;
    inside = (vec2<f32>(_e471, _e472) - abs((_e474 - vec2<f32>(_e475, _e476))));
    let _e483 = at_2;
    let _e485 = global.uAxisXx;
    let _e486 = global.uAxisXy;
    let _e489 = at_2;
    let _e491 = global.uAxisYx;
    let _e492 = global.uAxisYy;
    grain_2.position = ((_e483.x * vec2<f32>(_e485, _e486)) + (_e489.y * vec2<f32>(_e491, _e492)));
    let _e497 = grain_2;
    let _e499 = global.uOriginX;
    let _e500 = global.uOriginY;
    grain_2.position = (_e497.position + vec2<f32>(_e499, _e500));
    let _e504 = grain_2;
    let _e505 = back;
    let _e507 = colorOf(_e504, _e505.w);
    grain_2.color = _e507;
    let _e508 = grain_2;
    alpha = (_e508.color.w / 255f);
    let _e514 = global.uRestGain;
    let _e515 = alpha;
    let _e516 = alpha;
    let _e518 = alpha;
    atRest = (_e514 * mix(((_e515 * _e516) * _e518), 1f, 0.33333334f));
    let _e528 = atRest;
    let _e529 = global.uFlightGain;
    let _e531 = grain_2;
    let _e533 = global.uVariation;
    let _e536 = aloft;
    grain_2.gain = mix(_e528, (_e529 * mix(1f, _e531.brightness, _e533)), _e536);
    let _e539 = grain_2;
    let _e541 = presence;
    let _e542 = presence;
    let _e544 = inside;
    let _e546 = inside;
    let _e549 = global.uEdge;
    let _e551 = unit((min(_e544.x, _e546.y) / _e549));
    grain_2.gain = (_e539.gain * ((_e541 * _e542) * _e551));
    let _e554 = global.uFromMass;
    let _e555 = global.uToMass;
    let _e556 = pose;
    let _e558 = unit(_e556.w);
    mass = mix(_e554, _e555, _e558);
    let _e561 = grain_2;
    let _e563 = timing;
    luck = fract((_e561.phase + (floor((_e563.w / 8f)) / 32f)));
    let _e574 = mass;
    let _e576 = mass;
    let _e578 = luck;
    let _e582 = unit((((_e576 / FAINTEST) - _e578) * 16f));
    grain_2.mass = (max(_e574, FAINTEST) * _e582);
    let _e584 = grain_2;
    return _e584;
}

fn ditherOf(grain_3: Grain) -> f32 {
    var grain_4: Grain;

    grain_4 = grain_3;
    let _e155 = grain_4;
    return (fract((_e155.phase * 16f)) * 256f);
}

fn coverSpark(spark: Grain) -> vec2<f32> {
    var spark_1: Grain;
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

    spark_1 = spark;
    let _e156 = spark_1;
    let _e158 = global.uShutter;
    let _e160 = placeGrain(-(_e158));
    streak = ((_e156.position - _e160.position) + vec2<f32>(0.001f, 0f));
    let _e168 = global.uSparkRadius;
    let _e170 = global.uSparkVariation;
    let _e173 = spark_1;
    size = (_e168 * (1f + ((_e170 * 0.45f) * (_e173.brightness - 1f))));
    let _e183 = spark_1;
    let _e187 = spark_1;
    depth_1 = min(1f, ((0.6f * _e183.depth) + (2f * _e187.rarity)));
    let _e193 = size;
    let _e195 = global.uSparkBlur;
    let _e196 = depth_1;
    let _e198 = depth_1;
    radius = max((_e193 * (1f + ((_e195 * _e196) * _e198))), LEAST_RADIUS);
    let _e204 = radius;
    let _e206 = streak;
    let _e209 = global.uLongestStreak;
    halfLength = (_e204 + min((0.5f * length(_e206)), _e209));
    let _e217 = spark_1;
    let _e221 = spark_1;
    flash = max(0f, (1f - (4f * abs((fract(((3f * _e217.clock) + (7f * _e221.phase))) - 0.5f)))));
    let _e233 = spark_1;
    let _e235 = global.uGlints;
    if (_e233.chance < _e235) {
        let _e238 = flash;
        let _e240 = flash;
        local = ((7f * _e238) * _e240);
    } else {
        local = 0f;
    }
    let _e244 = local;
    glint = _e244;
    let _e248 = size;
    let _e250 = radius;
    let _e253 = radius;
    let _e254 = halfLength;
    focus = (min(1f, ((1.5f * _e248) / _e250)) * sqrt((_e253 / _e254)));
    let _e260 = spark_1;
    let _e263 = global.uSparkMass;
    let _e266 = glint;
    let _e269 = focus;
    let _e271 = focus;
    mass_1 = (((((256f * _e260.gain) * _e263) * (1f + _e266)) * _e269) * _e271);
    let _e274 = streak;
    along = normalize(_e274);
    let _e277 = radius;
    let _e278 = radius;
    let _e280 = halfLength;
    let _e281 = halfLength;
    let _e283 = radius;
    let _e284 = radius;
    let _e287 = along;
    let _e289 = along;
    reach = sqrt((vec2((_e277 * _e278)) + ((((_e280 * _e281) - (_e283 * _e284)) * _e287) * _e289)));
    let _e295 = spark_1;
    let _e297 = reach;
    let _e300 = spark_1;
    let _e302 = reach;
    let _e305 = aCorner_1;
    pixel_8 = mix(floor((_e295.position - _e297)), ceil((_e300.position + _e302)), _e305.xy);
    let _e309 = pixel_8;
    let _e310 = spark_1;
    away_1 = (_e309 - _e310.position);
    let _e314 = away_1;
    let _e315 = along;
    let _e317 = halfLength;
    let _e319 = away_1;
    let _e320 = along;
    let _e323 = along;
    let _e327 = radius;
    inEllipse = vec2<f32>((dot(_e314, _e315) / _e317), (dot(_e319, vec2<f32>(-(_e320.y), _e323.x)) / _e327));
    let _e331 = inEllipse;
    let _e332 = mass_1;
    let _e333 = spark_1;
    let _e334 = ditherOf(_e333);
    vSplat = vec4<f32>(_e331.x, _e331.y, _e332, _e334);
    let _e338 = pixel_8;
    return _e338;
}

fn coverGrain(grain_5: Grain) -> vec2<f32> {
    var grain_6: Grain;
    var corner_1: vec2<f32>;
    var room: vec2<f32>;
    var local_1: vec2<f32>;

    grain_6 = grain_5;
    let _e156 = grain_6;
    corner_1 = floor((_e156.position - vec2(0.5f)));
    let _e163 = grain_6;
    let _e168 = corner_1;
    let _e170 = global.uHardness;
    vShares = clamp(((((_e163.position - vec2(1f)) - _e168) * _e170) + vec2(0.5f)), vec2(0f), vec2(1f));
    let _e181 = aCorner_1;
    let _e183 = (2f * _e181.xy);
    let _e185 = grain_6;
    let _e188 = grain_6;
    let _e191 = grain_6;
    let _e192 = ditherOf(_e191);
    vSplat = vec4<f32>(_e183.x, _e183.y, ((256f * _e185.gain) * _e188.mass), _e192);
    let _e196 = corner_1;
    let _e197 = global.uBufferWidth;
    let _e198 = global.uBufferHeight;
    let _e203 = corner_1;
    room = min(_e196, ((vec2<f32>(_e197, _e198) - vec2(2f)) - _e203));
    let _e207 = room;
    let _e209 = room;
    if (min(_e207.x, _e209.y) >= 0f) {
        let _e214 = corner_1;
        let _e215 = vSplat;
        local_1 = (_e214 + _e215.xy);
    } else {
        local_1 = vec2(0f);
    }
    let _e221 = local_1;
    return _e221;
}

fn main_1() {
    var grain_7: Grain;
    var pixel_9: vec2<f32>;
    var local_2: vec2<f32>;

    let _e155 = placeGrain(0f);
    grain_7 = _e155;
    let _e157 = grain_7;
    vColor = _e157.color;
    vShares = vec2(0f);
    let _e162 = global.uDrawsSparks;
    if (_e162 > 0f) {
        let _e165 = grain_7;
        let _e166 = coverSpark(_e165);
        pixel_9 = _e166;
    } else {
        let _e167 = grain_7;
        let _e168 = coverGrain(_e167);
        pixel_9 = _e168;
    }
    let _e170 = vSplat;
    let _e172 = vColor;
    if ((_e170.z * _e172.w) > 0f) {
        let _e177 = pixel_9;
        local_2 = _e177;
    } else {
        local_2 = vec2(0f);
    }
    let _e181 = local_2;
    let _e182 = toClip(_e181);
    gl_Position = _e182;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32, @location(2) aLayer: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    aLayer_1 = aLayer;
    main_1();
    let _e179 = vColor;
    let _e181 = vSplat;
    let _e183 = vShares;
    let _e185 = gl_Position;
    return VertexOutput(_e179, _e181, _e183, _e185);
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
    uDrawsSparks: f32,
    uSparkRadius: f32,
    uSparkMass: f32,
    uSparkVariation: f32,
    uSparkBlur: f32,
    uShutter: f32,
    uLongestStreak: f32,
    uGlints: f32,
    uHardness: f32,
    uBufferWidth: f32,
    uBufferHeight: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> vColor_1: vec4<f32>;
var<private> vSplat_1: vec4<f32>;
var<private> vShares_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn depositOf(share: f32) -> vec4<f32> {
    var share_1: f32;
    var weight: f32;

    share_1 = share;
    let _e143 = vSplat_1;
    let _e145 = share_1;
    weight = floor((min(256f, (_e143.z * _e145)) + 0.5f));
    let _e152 = vColor_1;
    let _e157 = weight;
    let _e159 = vSplat_1;
    return (floor((((floor((_e152 + vec4(0.5f))) * _e157) + vec4(floor((_e159.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    var shares: vec2<f32>;
    var sparkShare: f32;
    var local: f32;

    let _e141 = vShares_1;
    let _e144 = vShares_1;
    let _e146 = vSplat_1;
    shares = mix((vec2(1f) - _e141), _e144, step(vec2(1f), _e146.xy));
    let _e154 = vSplat_1;
    let _e156 = vSplat_1;
    sparkShare = max(0f, (1f - dot(_e154.xy, _e156.xy)));
    let _e162 = global.uDrawsSparks;
    if (_e162 > 0f) {
        let _e165 = sparkShare;
        local = _e165;
    } else {
        let _e166 = shares;
        let _e168 = shares;
        local = (_e166.x * _e168.y);
    }
    let _e172 = local;
    let _e173 = depositOf(_e172);
    fragColor = _e173;
    return;
}

@fragment 
fn main(@location(0) vColor: vec4<f32>, @location(1) vSplat: vec4<f32>, @location(2) vShares: vec2<f32>) -> FragmentOutput {
    vColor_1 = vColor;
    vSplat_1 = vSplat;
    vShares_1 = vShares;
    main_1();
    let _e151 = fragColor;
    return FragmentOutput(_e151);
}
`,
  };
