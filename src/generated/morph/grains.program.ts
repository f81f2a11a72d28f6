// Made by "npm run shaders" from grains.frag.glsl. Do not edit. 09ee0c098d37f087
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
    uSparkBlur: f32,
    uShutter: f32,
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
    let _e136 = pixel_1;
    let _e137 = global.uGrainsMap;
    let _e140 = global.uGrainsMap;
    let _e144 = textureSampleLevel(uGrains, uGrainsSampler, ((_e136 * _e137.xy) + _e140.zw), 0f);
    return _e144;
}

fn readPaths(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e138 = pixel_3;
    let _e139 = global.uPathsMap;
    let _e142 = global.uPathsMap;
    let _e146 = textureSampleLevel(uPaths, uPathsSampler, ((_e138 * _e139.xy) + _e142.zw), 0f);
    return _e146;
}

fn readJitters(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e140 = pixel_5;
    let _e141 = global.uJittersMap;
    let _e144 = global.uJittersMap;
    let _e148 = textureSampleLevel(uJitters, uJittersSampler, ((_e140 * _e141.xy) + _e144.zw), 0f);
    return _e148;
}

fn toClip(pixel_6: vec2<f32>) -> vec4<f32> {
    var pixel_7: vec2<f32>;

    pixel_7 = pixel_6;
    let _e146 = pixel_7;
    let _e147 = global.uClip;
    let _e150 = global.uClip;
    let _e152 = ((_e146 * _e147.xy) + _e150.zw);
    return vec4<f32>(_e152.x, _e152.y, 0f, 1f);
}

fn poseAt(clock: f32) -> vec4<f32> {
    var clock_1: f32;
    var first: f32;

    clock_1 = clock;
    let _e147 = clock_1;
    first = min(floor((_e147 * POSE_STEPS)), 47f);
    let _e155 = first;
    let _e158 = global.uPoses[i32(_e155)];
    let _e159 = first;
    let _e164 = global.uPoses[(i32(_e159) + 1i)];
    let _e165 = clock_1;
    let _e167 = first;
    return mix(_e158, _e164, vec4(((_e165 * POSE_STEPS) - _e167)));
}

fn fireAt(clock_2: f32) -> vec4<f32> {
    var clock_3: f32;
    var first_1: f32;

    clock_3 = clock_2;
    let _e147 = clock_3;
    first_1 = min(floor((_e147 * POSE_STEPS)), 47f);
    let _e155 = first_1;
    let _e158 = global.uFire[i32(_e155)];
    let _e159 = first_1;
    let _e164 = global.uFire[(i32(_e159) + 1i)];
    let _e165 = clock_3;
    let _e167 = first_1;
    return mix(_e158, _e164, vec4(((_e165 * POSE_STEPS) - _e167)));
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e149 = at_1;
    let _e150 = global.uPointerX;
    let _e151 = global.uPointerY;
    away = (_e149 - vec2<f32>(_e150, _e151));
    let _e155 = away;
    let _e156 = away;
    pointerDistance = sqrt((dot(_e155, _e156) + 0.015625f));
    let _e164 = global.uPointerRadius;
    let _e165 = pointerDistance;
    depth = max((_e164 - _e165), 0f);
    let _e170 = away;
    let _e171 = depth;
    let _e172 = depth;
    let _e174 = global.uPointerStrength;
    let _e176 = share_1;
    let _e178 = global.uPointerRadius;
    let _e179 = pointerDistance;
    return (_e170 * ((((_e171 * _e172) * _e174) * _e176) / (_e178 * _e179)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e147 = texel_1;
    return floor(((_e147 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e147 = texel_3;
    let _e148 = bytesOf(_e147);
    bytes = _e148;
    let _e150 = bytes;
    let _e153 = bytes;
    return (_e150.xz + (256f * _e153.yw));
}

fn unit(value: f32) -> f32 {
    var value_1: f32;

    value_1 = value;
    let _e151 = value_1;
    return clamp(_e151, 0f, 1f);
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e151 = aCorner_1;
    let _e154 = index_1;
    let _e156 = aRow_1;
    let _e161 = readGrains((vec2<f32>(((_e151.z * TEXELS_PER_GRAIN) + _e154), _e156) + vec2(0.5f)));
    return _e161;
}

fn numbersOf(first_2: vec4<f32>, second: vec4<f32>) -> vec4<f32> {
    var first_3: vec4<f32>;
    var second_1: vec4<f32>;

    first_3 = first_2;
    second_1 = second;
    let _e153 = first_3;
    let _e154 = wordsOf(_e153);
    let _e155 = second_1;
    let _e156 = wordsOf(_e155);
    return ((vec4<f32>(_e154.x, _e154.y, _e156.x, _e156.y) / vec4(4096f)) - vec4(8f));
}

fn jitterPart(index_2: f32, part: f32) -> vec4<f32> {
    var index_3: f32;
    var part_1: f32;
    var row: f32;
    var texel_4: vec2<f32>;

    index_3 = index_2;
    part_1 = part;
    let _e153 = index_3;
    row = floor((_e153 / JITTERS_PER_ROW));
    let _e158 = index_3;
    let _e159 = row;
    let _e163 = part_1;
    let _e165 = row;
    texel_4 = (vec2<f32>(((4f * (_e158 - (_e159 * JITTERS_PER_ROW))) + _e163), _e165) + vec2(0.5f));
    let _e171 = texel_4;
    let _e172 = readJitters(_e171);
    let _e173 = texel_4;
    let _e178 = readJitters((_e173 + vec2<f32>(1f, 0f)));
    let _e179 = numbersOf(_e172, _e178);
    return _e179;
}

fn nodePart(node: vec2<f32>, part_2: f32) -> vec4<f32> {
    var node_1: vec2<f32>;
    var part_3: f32;
    var texel_5: vec2<f32>;

    node_1 = node;
    part_3 = part_2;
    let _e154 = node_1;
    let _e157 = part_3;
    let _e159 = node_1;
    texel_5 = (vec2<f32>(((4f * _e154.x) + _e157), _e159.y) + vec2(0.5f));
    let _e166 = texel_5;
    let _e167 = readPaths(_e166);
    let _e168 = texel_5;
    let _e173 = readPaths((_e168 + vec2<f32>(1f, 0f)));
    let _e174 = numbersOf(_e167, _e173);
    return _e174;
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
    let _e153 = home_1;
    let _e157 = global.uGridColumns;
    let _e158 = global.uGridRows;
    node_2 = clamp(floor(_e153), vec2(0f), (vec2<f32>(_e157, _e158) - vec2(1f)));
    let _e165 = home_1;
    let _e166 = node_2;
    share_2 = (_e165 - _e166);
    let _e169 = node_2;
    let _e170 = part_5;
    let _e171 = nodePart(_e169, _e170);
    let _e172 = node_2;
    let _e177 = part_5;
    let _e178 = nodePart((_e172 + vec2<f32>(1f, 0f)), _e177);
    let _e179 = share_2;
    above = mix(_e171, _e178, vec4(_e179.x));
    let _e184 = node_2;
    let _e189 = part_5;
    let _e190 = nodePart((_e184 + vec2<f32>(0f, 1f)), _e189);
    let _e191 = node_2;
    let _e195 = part_5;
    let _e196 = nodePart((_e191 + vec2(1f)), _e195);
    let _e197 = share_2;
    below = mix(_e190, _e196, vec4(_e197.x));
    let _e202 = above;
    let _e203 = below;
    let _e204 = share_2;
    return mix(_e202, _e203, vec4(_e204.y));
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
    let _e153 = global.uColorStart;
    let _e154 = global.uColorSpread;
    let _e155 = colorTurn_1;
    let _e156 = grain_1;
    let _e158 = global.uColorNoise;
    start = (_e153 + (_e154 * mix(_e155, _e156.chance, _e158)));
    let _e163 = grain_1;
    let _e165 = start;
    let _e167 = global.uColorTime;
    let _e169 = unit(((_e163.clock - _e165) / _e167));
    change = _e169;
    let _e172 = field(2f);
    let _e173 = bytesOf(_e172);
    let _e175 = field(3f);
    let _e176 = bytesOf(_e175);
    let _e177 = change;
    color = mix(_e173, _e176, vec4(_e177));
    let _e181 = grain_1;
    let _e183 = fireAt(_e181.clock);
    fire = _e183;
    let _e185 = color;
    let _e187 = fire;
    let _e189 = color;
    let _e192 = fire;
    let _e195 = mix(_e185.xyz, (_e187.xyz * _e189.w), vec3(_e192.w));
    let _e196 = color;
    return floor((vec4<f32>(_e195.x, _e195.y, _e195.z, _e196.w) + vec4(0.5f)));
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
    let _e166 = field(4f);
    let _e167 = bytesOf(_e166);
    timing = _e167;
    let _e169 = timing;
    let _e171 = global.uLeaveStep;
    leaves = (_e169.x * _e171);
    let _e174 = global.uLandStart;
    let _e175 = timing;
    let _e177 = global.uLandStep;
    let _e180 = leaves;
    let _e181 = global.uShortestFlight;
    lands = max((_e174 + (_e175.y * _e177)), (_e180 + _e181));
    let _e185 = global.uProgress;
    let _e186 = leaves;
    let _e188 = lands;
    let _e189 = global.uProgress;
    let _e192 = global.uFadeTime;
    let _e194 = unit((min((_e185 - _e186), (_e188 - _e189)) / _e192));
    presence = _e194;
    let _e196 = presence;
    if (_e196 == 0f) {
        let _e199 = grain_2;
        return _e199;
    }
    let _e200 = timing;
    let _e203 = timing;
    let _e207 = aLayer_1;
    let _e209 = global.uSeparation;
    index_4 = (fract((((_e200.z + (256f * _e203.w)) + (_e207.z * _e209)) / JITTERS)) * JITTERS);
    let _e216 = index_4;
    let _e218 = jitterPart(_e216, 0f);
    straying = _e218;
    let _e220 = index_4;
    let _e222 = jitterPart(_e220, 2f);
    traits = _e222;
    let _e225 = straying;
    grain_2.rarity = _e225.z;
    let _e228 = traits;
    grain_2.brightness = _e228.x;
    let _e231 = traits;
    grain_2.chance = _e231.z;
    let _e234 = traits;
    grain_2.phase = _e234.w;
    let _e236 = global.uProgress;
    let _e237 = leaves;
    let _e239 = lead_1;
    let _e241 = global.uHoldTime;
    let _e242 = traits;
    let _e244 = global.uDelayTime;
    flown = (((_e236 - _e237) + _e239) - (_e241 + (_e242.y * _e244)));
    let _e250 = flown;
    let _e251 = lands;
    let _e252 = leaves;
    let _e255 = global.uHoldTime;
    let _e257 = global.uDelayTime;
    let _e261 = unit((_e250 / ((_e251 - _e252) - ((2f * _e255) + _e257))));
    grain_2.clock = _e261;
    let _e263 = field(0f);
    let _e264 = wordsOf(_e263);
    let _e266 = field(1f);
    let _e267 = wordsOf(_e266);
    ends = vec4<f32>(_e264.x, _e264.y, _e267.x, _e267.y).xzyw;
    let _e275 = ends;
    let _e279 = (_e275.xy + vec2(0.5f));
    let _e280 = global.uSize;
    let _e281 = vec2(_e280);
    let _e286 = aLayer_1;
    let _e290 = global.uSize;
    let _e295 = global.uSeparation;
    offset = ((((_e279 - (floor((_e279 / _e281)) * _e281)) + _e286.xy) - vec2((0.5f * _e290))) * (1f - _e295));
    let _e299 = ends;
    let _e301 = ends;
    let _e305 = aLayer_1;
    let _e307 = offset;
    let _e311 = global.uGridLeft;
    let _e312 = global.uGridTop;
    home_2 = (((_e299.xy + _e301.zw) + (2f * (_e305.xy - _e307))) - vec2<f32>(_e311, _e312));
    let _e316 = home_2;
    let _e317 = global.uGridScaleX;
    let _e318 = global.uGridScaleY;
    home_2 = (_e316 * vec2<f32>(_e317, _e318));
    let _e321 = home_2;
    let _e323 = pathPart(_e321, 0f);
    front = _e323;
    let _e325 = home_2;
    let _e327 = pathPart(_e325, 2f);
    back = _e327;
    let _e329 = grain_2;
    let _e331 = poseAt(_e329.clock);
    pose = _e331;
    let _e333 = pose;
    let _e335 = pose;
    let _e338 = pose;
    let _e341 = unit(((_e333.x + _e335.y) + _e338.z));
    aloft = _e341;
    let _e344 = back;
    let _e346 = unit(_e344.z);
    let _e347 = aloft;
    grain_2.depth = (_e346 * _e347);
    let _e349 = front;
    let _e351 = pose;
    let _e354 = front;
    let _e356 = pose;
    let _e360 = back;
    let _e362 = pose;
    path = (((_e349.xy * _e351.x) + (_e354.zw * _e356.y)) + (_e360.xy * _e362.z));
    let _e367 = global.uStray;
    let _e368 = global.uFarStray;
    let _e369 = grain_2;
    let _e373 = aloft;
    let _e375 = global.uDefocus;
    let _e376 = grain_2;
    let _e379 = grain_2;
    stray = (((_e367 + (_e368 * _e369.rarity)) * _e373) + ((_e375 * _e376.depth) * _e379.depth));
    let _e385 = offset;
    let _e388 = offset;
    let _e392 = offset;
    let _e393 = offset;
    corner = (1f - (max(abs(_e385.x), abs(_e388.y)) / sqrt((dot(_e392, _e393) + 0.001f))));
    let _e401 = aloft;
    let _e402 = global.uShrink;
    let _e404 = global.uShrink;
    let _e406 = global.uRounding;
    let _e408 = corner;
    squeeze = (_e401 * (_e402 + (((1f - _e404) * _e406) * _e408)));
    let _e413 = ends;
    let _e415 = ends;
    let _e417 = global.uShiftX;
    let _e418 = global.uShiftY;
    let _e421 = ends;
    let _e424 = pose;
    let _e428 = aLayer_1;
    at_2 = ((_e413.xy + (((_e415.zw + vec2<f32>(_e417, _e418)) - _e421.xy) * _e424.w)) + _e428.xy);
    let _e432 = at_2;
    let _e433 = offset;
    let _e434 = squeeze;
    at_2 = (_e432 - (_e433 * _e434));
    let _e437 = at_2;
    let _e438 = path;
    let _e439 = global.uScatter;
    let _e442 = global.uLag;
    let _e443 = straying;
    let _e448 = straying;
    let _e450 = stray;
    at_2 = (_e437 + (((_e438 * _e439) * (1f - (_e442 * _e443.w))) + (_e448.xy * _e450)));
    let _e454 = at_2;
    let _e455 = at_2;
    let _e458 = grain_2;
    let _e461 = grain_2;
    let _e465 = pushAt(_e455, (1f - ((0.6f * _e458.phase) * _e461.phase)));
    at_2 = (_e454 + _e465);
    let _e467 = global.uReachX;
    let _e468 = global.uReachY;
    let _e470 = at_2;
    let _e471 = global.uMiddleX;
    let _e472 = global.uMiddleY;
    inside = (vec2<f32>(_e467, _e468) - abs((_e470 - vec2<f32>(_e471, _e472))));
    let _e479 = at_2;
    let _e481 = global.uAxisXx;
    let _e482 = global.uAxisXy;
    let _e485 = at_2;
    let _e487 = global.uAxisYx;
    let _e488 = global.uAxisYy;
    grain_2.position = ((_e479.x * vec2<f32>(_e481, _e482)) + (_e485.y * vec2<f32>(_e487, _e488)));
    let _e493 = grain_2;
    let _e495 = global.uOriginX;
    let _e496 = global.uOriginY;
    grain_2.position = (_e493.position + vec2<f32>(_e495, _e496));
    let _e500 = grain_2;
    let _e501 = back;
    let _e503 = colorOf(_e500, _e501.w);
    grain_2.color = _e503;
    let _e504 = grain_2;
    alpha = (_e504.color.w / 255f);
    let _e510 = global.uRestGain;
    let _e511 = alpha;
    let _e512 = alpha;
    let _e514 = alpha;
    atRest = (_e510 * mix(((_e511 * _e512) * _e514), 1f, 0.33333334f));
    let _e524 = atRest;
    let _e525 = global.uFlightGain;
    let _e527 = grain_2;
    let _e529 = global.uVariation;
    let _e532 = aloft;
    grain_2.gain = mix(_e524, (_e525 * mix(1f, _e527.brightness, _e529)), _e532);
    let _e535 = grain_2;
    let _e537 = presence;
    let _e538 = presence;
    let _e540 = inside;
    let _e542 = inside;
    let _e545 = global.uEdge;
    let _e547 = unit((min(_e540.x, _e542.y) / _e545));
    grain_2.gain = (_e535.gain * ((_e537 * _e538) * _e547));
    let _e550 = global.uFromMass;
    let _e551 = global.uToMass;
    let _e552 = pose;
    let _e554 = unit(_e552.w);
    mass = mix(_e550, _e551, _e554);
    let _e557 = grain_2;
    let _e559 = timing;
    luck = fract((_e557.phase + (floor((_e559.w / 8f)) / 32f)));
    let _e570 = mass;
    let _e572 = mass;
    let _e574 = luck;
    let _e578 = unit((((_e572 / FAINTEST) - _e574) * 16f));
    grain_2.mass = (max(_e570, FAINTEST) * _e578);
    let _e580 = grain_2;
    return _e580;
}

fn ditherOf(grain_3: Grain) -> f32 {
    var grain_4: Grain;

    grain_4 = grain_3;
    let _e151 = grain_4;
    return (fract((_e151.phase * 16f)) * 256f);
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
    let _e152 = spark_1;
    let _e154 = global.uShutter;
    let _e156 = placeGrain(-(_e154));
    streak = ((_e152.position - _e156.position) + vec2<f32>(0.001f, 0f));
    let _e164 = global.uSparkRadius;
    let _e166 = global.uVariation;
    let _e169 = spark_1;
    size = (_e164 * (1f + ((_e166 * 0.45f) * (_e169.brightness - 1f))));
    let _e179 = spark_1;
    let _e183 = spark_1;
    depth_1 = min(1f, ((0.6f * _e179.depth) + (2f * _e183.rarity)));
    let _e189 = size;
    let _e191 = global.uSparkBlur;
    let _e192 = depth_1;
    let _e194 = depth_1;
    radius = max((_e189 * (1f + ((_e191 * _e192) * _e194))), LEAST_RADIUS);
    let _e200 = radius;
    let _e202 = streak;
    let _e206 = global.uSparkRadius;
    halfLength = (_e200 + min((0.5f * length(_e202)), (6f * _e206)));
    let _e215 = spark_1;
    let _e219 = spark_1;
    flash = max(0f, (1f - (4f * abs((fract(((3f * _e215.clock) + (7f * _e219.phase))) - 0.5f)))));
    let _e231 = spark_1;
    let _e233 = global.uGlints;
    if (_e231.chance < _e233) {
        let _e236 = flash;
        let _e238 = flash;
        local = ((7f * _e236) * _e238);
    } else {
        local = 0f;
    }
    let _e242 = local;
    glint = _e242;
    let _e246 = size;
    let _e248 = radius;
    let _e251 = radius;
    let _e252 = halfLength;
    focus = (min(1f, ((1.5f * _e246) / _e248)) * sqrt((_e251 / _e252)));
    let _e258 = spark_1;
    let _e261 = global.uSparkMass;
    let _e264 = glint;
    let _e267 = focus;
    let _e269 = focus;
    mass_1 = (((((256f * _e258.gain) * _e261) * (1f + _e264)) * _e267) * _e269);
    let _e272 = streak;
    along = normalize(_e272);
    let _e275 = radius;
    let _e276 = radius;
    let _e278 = halfLength;
    let _e279 = halfLength;
    let _e281 = radius;
    let _e282 = radius;
    let _e285 = along;
    let _e287 = along;
    reach = sqrt((vec2((_e275 * _e276)) + ((((_e278 * _e279) - (_e281 * _e282)) * _e285) * _e287)));
    let _e293 = spark_1;
    let _e295 = reach;
    let _e298 = spark_1;
    let _e300 = reach;
    let _e303 = aCorner_1;
    pixel_8 = mix(floor((_e293.position - _e295)), ceil((_e298.position + _e300)), _e303.xy);
    let _e307 = pixel_8;
    let _e308 = spark_1;
    away_1 = (_e307 - _e308.position);
    let _e312 = away_1;
    let _e313 = along;
    let _e315 = halfLength;
    let _e317 = away_1;
    let _e318 = along;
    let _e321 = along;
    let _e325 = radius;
    inEllipse = vec2<f32>((dot(_e312, _e313) / _e315), (dot(_e317, vec2<f32>(-(_e318.y), _e321.x)) / _e325));
    let _e329 = inEllipse;
    let _e330 = mass_1;
    let _e331 = spark_1;
    let _e332 = ditherOf(_e331);
    vSplat = vec4<f32>(_e329.x, _e329.y, _e330, _e332);
    let _e336 = pixel_8;
    return _e336;
}

fn coverGrain(grain_5: Grain) -> vec2<f32> {
    var grain_6: Grain;
    var corner_1: vec2<f32>;
    var room: vec2<f32>;
    var local_1: vec2<f32>;

    grain_6 = grain_5;
    let _e152 = grain_6;
    corner_1 = floor((_e152.position - vec2(0.5f)));
    let _e159 = grain_6;
    let _e164 = corner_1;
    let _e166 = global.uHardness;
    vShares = clamp(((((_e159.position - vec2(1f)) - _e164) * _e166) + vec2(0.5f)), vec2(0f), vec2(1f));
    let _e177 = aCorner_1;
    let _e179 = (2f * _e177.xy);
    let _e181 = grain_6;
    let _e184 = grain_6;
    let _e187 = grain_6;
    let _e188 = ditherOf(_e187);
    vSplat = vec4<f32>(_e179.x, _e179.y, ((256f * _e181.gain) * _e184.mass), _e188);
    let _e192 = corner_1;
    let _e193 = global.uBufferWidth;
    let _e194 = global.uBufferHeight;
    let _e199 = corner_1;
    room = min(_e192, ((vec2<f32>(_e193, _e194) - vec2(2f)) - _e199));
    let _e203 = room;
    let _e205 = room;
    if (min(_e203.x, _e205.y) >= 0f) {
        let _e210 = corner_1;
        let _e211 = vSplat;
        local_1 = (_e210 + _e211.xy);
    } else {
        local_1 = vec2(0f);
    }
    let _e217 = local_1;
    return _e217;
}

fn main_1() {
    var grain_7: Grain;
    var pixel_9: vec2<f32>;
    var local_2: vec2<f32>;

    let _e151 = placeGrain(0f);
    grain_7 = _e151;
    let _e153 = grain_7;
    vColor = _e153.color;
    vShares = vec2(0f);
    let _e158 = global.uDrawsSparks;
    if (_e158 > 0f) {
        let _e161 = grain_7;
        let _e162 = coverSpark(_e161);
        pixel_9 = _e162;
    } else {
        let _e163 = grain_7;
        let _e164 = coverGrain(_e163);
        pixel_9 = _e164;
    }
    let _e166 = vSplat;
    let _e168 = vColor;
    if ((_e166.z * _e168.w) > 0f) {
        let _e173 = pixel_9;
        local_2 = _e173;
    } else {
        local_2 = vec2(0f);
    }
    let _e177 = local_2;
    let _e178 = toClip(_e177);
    gl_Position = _e178;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32, @location(2) aLayer: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    aLayer_1 = aLayer;
    main_1();
    let _e175 = vColor;
    let _e177 = vSplat;
    let _e179 = vShares;
    let _e181 = gl_Position;
    return VertexOutput(_e175, _e177, _e179, _e181);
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
    uSparkBlur: f32,
    uShutter: f32,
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
    let _e139 = vSplat_1;
    let _e141 = share_1;
    weight = floor((min(256f, (_e139.z * _e141)) + 0.5f));
    let _e148 = vColor_1;
    let _e153 = weight;
    let _e155 = vSplat_1;
    return (floor((((floor((_e148 + vec4(0.5f))) * _e153) + vec4(floor((_e155.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    var shares: vec2<f32>;
    var sparkShare: f32;
    var local: f32;

    let _e137 = vShares_1;
    let _e140 = vShares_1;
    let _e142 = vSplat_1;
    shares = mix((vec2(1f) - _e137), _e140, step(vec2(1f), _e142.xy));
    let _e150 = vSplat_1;
    let _e152 = vSplat_1;
    sparkShare = max(0f, (1f - dot(_e150.xy, _e152.xy)));
    let _e158 = global.uDrawsSparks;
    if (_e158 > 0f) {
        let _e161 = sparkShare;
        local = _e161;
    } else {
        let _e162 = shares;
        let _e164 = shares;
        local = (_e162.x * _e164.y);
    }
    let _e168 = local;
    let _e169 = depositOf(_e168);
    fragColor = _e169;
    return;
}

@fragment 
fn main(@location(0) vColor: vec4<f32>, @location(1) vSplat: vec4<f32>, @location(2) vShares: vec2<f32>) -> FragmentOutput {
    vColor_1 = vColor;
    vSplat_1 = vSplat;
    vShares_1 = vShares;
    main_1();
    let _e147 = fragColor;
    return FragmentOutput(_e147);
}
`,
  };
