// Made by "npm run shaders" from grains.frag.glsl. Do not edit. 2ba7718df4f8f4c1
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
varying vec4 vColor;
varying vec4 vSplat;
uniform float uHardness;
uniform float uBufferWidth;
uniform float uBufferHeight;
varying vec2 vShares;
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
void main() {
Grain grain = placeGrain(0.0);
vec2 corner = floor(grain.position - 0.5);
vShares = clamp((grain.position - 1.0 - corner) * uHardness + 0.5, 0.0, 1.0);
vColor = grain.color;
vSplat = vec4(2.0 * aCorner.xy, 256.0 * grain.gain * grain.mass, ditherOf(grain));
vec2 room = min(corner, vec2(uBufferWidth, uBufferHeight) - 2.0 - corner);
bool shows = min(room.x, room.y) >= 0.0 && vSplat.z * vColor.a > 0.0;
gl_Position = toClip(shows ? corner + vSplat.xy : vec2(0.0));
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
varying vec4 vColor;
varying vec4 vSplat;
varying vec2 vShares;
vec4 depositOf(float share) {
float weight = floor(min(256.0, vSplat.z * share) + 0.5);
return floor((floor(vColor + 0.5) * weight + floor(vSplat.w + 0.5)) / 256.0) / 255.0;
}
void main() {
vec2 shares = mix(1.0 - vShares, vShares, step(1.0, vSplat.xy));
gl_FragColor = depositOf(shares.x * shares.y);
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
    let _e134 = pixel_7;
    let _e135 = global.uClip;
    let _e138 = global.uClip;
    let _e140 = ((_e134 * _e135.xy) + _e138.zw);
    return vec4<f32>(_e140.x, _e140.y, 0f, 1f);
}

fn poseAt(clock: f32) -> vec4<f32> {
    var clock_1: f32;
    var first: f32;

    clock_1 = clock;
    let _e135 = clock_1;
    first = min(floor((_e135 * POSE_STEPS)), 47f);
    let _e143 = first;
    let _e146 = global.uPoses[i32(_e143)];
    let _e147 = first;
    let _e152 = global.uPoses[(i32(_e147) + 1i)];
    let _e153 = clock_1;
    let _e155 = first;
    return mix(_e146, _e152, vec4(((_e153 * POSE_STEPS) - _e155)));
}

fn fireAt(clock_2: f32) -> vec4<f32> {
    var clock_3: f32;
    var first_1: f32;

    clock_3 = clock_2;
    let _e135 = clock_3;
    first_1 = min(floor((_e135 * POSE_STEPS)), 47f);
    let _e143 = first_1;
    let _e146 = global.uFire[i32(_e143)];
    let _e147 = first_1;
    let _e152 = global.uFire[(i32(_e147) + 1i)];
    let _e153 = clock_3;
    let _e155 = first_1;
    return mix(_e146, _e152, vec4(((_e153 * POSE_STEPS) - _e155)));
}

fn pushAt(at: vec2<f32>, share: f32) -> vec2<f32> {
    var at_1: vec2<f32>;
    var share_1: f32;
    var away: vec2<f32>;
    var pointerDistance: f32;
    var depth: f32;

    at_1 = at;
    share_1 = share;
    let _e137 = at_1;
    let _e138 = global.uPointerX;
    let _e139 = global.uPointerY;
    away = (_e137 - vec2<f32>(_e138, _e139));
    let _e143 = away;
    let _e144 = away;
    pointerDistance = sqrt((dot(_e143, _e144) + 0.015625f));
    let _e152 = global.uPointerRadius;
    let _e153 = pointerDistance;
    depth = max((_e152 - _e153), 0f);
    let _e158 = away;
    let _e159 = depth;
    let _e160 = depth;
    let _e162 = global.uPointerStrength;
    let _e164 = share_1;
    let _e166 = global.uPointerRadius;
    let _e167 = pointerDistance;
    return (_e158 * ((((_e159 * _e160) * _e162) * _e164) / (_e166 * _e167)));
}

fn bytesOf(texel: vec4<f32>) -> vec4<f32> {
    var texel_1: vec4<f32>;

    texel_1 = texel;
    let _e135 = texel_1;
    return floor(((_e135 * 255f) + vec4(0.5f)));
}

fn wordsOf(texel_2: vec4<f32>) -> vec2<f32> {
    var texel_3: vec4<f32>;
    var bytes: vec4<f32>;

    texel_3 = texel_2;
    let _e135 = texel_3;
    let _e136 = bytesOf(_e135);
    bytes = _e136;
    let _e138 = bytes;
    let _e141 = bytes;
    return (_e138.xz + (256f * _e141.yw));
}

fn unit(value: f32) -> f32 {
    var value_1: f32;

    value_1 = value;
    let _e139 = value_1;
    return clamp(_e139, 0f, 1f);
}

fn field(index: f32) -> vec4<f32> {
    var index_1: f32;

    index_1 = index;
    let _e139 = aCorner_1;
    let _e142 = index_1;
    let _e144 = aRow_1;
    let _e149 = readGrains((vec2<f32>(((_e139.z * TEXELS_PER_GRAIN) + _e142), _e144) + vec2(0.5f)));
    return _e149;
}

fn numbersOf(first_2: vec4<f32>, second: vec4<f32>) -> vec4<f32> {
    var first_3: vec4<f32>;
    var second_1: vec4<f32>;

    first_3 = first_2;
    second_1 = second;
    let _e141 = first_3;
    let _e142 = wordsOf(_e141);
    let _e143 = second_1;
    let _e144 = wordsOf(_e143);
    return ((vec4<f32>(_e142.x, _e142.y, _e144.x, _e144.y) / vec4(4096f)) - vec4(8f));
}

fn jitterPart(index_2: f32, part: f32) -> vec4<f32> {
    var index_3: f32;
    var part_1: f32;
    var row: f32;
    var texel_4: vec2<f32>;

    index_3 = index_2;
    part_1 = part;
    let _e141 = index_3;
    row = floor((_e141 / JITTERS_PER_ROW));
    let _e146 = index_3;
    let _e147 = row;
    let _e151 = part_1;
    let _e153 = row;
    texel_4 = (vec2<f32>(((4f * (_e146 - (_e147 * JITTERS_PER_ROW))) + _e151), _e153) + vec2(0.5f));
    let _e159 = texel_4;
    let _e160 = readJitters(_e159);
    let _e161 = texel_4;
    let _e166 = readJitters((_e161 + vec2<f32>(1f, 0f)));
    let _e167 = numbersOf(_e160, _e166);
    return _e167;
}

fn nodePart(node: vec2<f32>, part_2: f32) -> vec4<f32> {
    var node_1: vec2<f32>;
    var part_3: f32;
    var texel_5: vec2<f32>;

    node_1 = node;
    part_3 = part_2;
    let _e142 = node_1;
    let _e145 = part_3;
    let _e147 = node_1;
    texel_5 = (vec2<f32>(((4f * _e142.x) + _e145), _e147.y) + vec2(0.5f));
    let _e154 = texel_5;
    let _e155 = readPaths(_e154);
    let _e156 = texel_5;
    let _e161 = readPaths((_e156 + vec2<f32>(1f, 0f)));
    let _e162 = numbersOf(_e155, _e161);
    return _e162;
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
    let _e141 = home_1;
    let _e145 = global.uGridColumns;
    let _e146 = global.uGridRows;
    node_2 = clamp(floor(_e141), vec2(0f), (vec2<f32>(_e145, _e146) - vec2(1f)));
    let _e153 = home_1;
    let _e154 = node_2;
    share_2 = (_e153 - _e154);
    let _e157 = node_2;
    let _e158 = part_5;
    let _e159 = nodePart(_e157, _e158);
    let _e160 = node_2;
    let _e165 = part_5;
    let _e166 = nodePart((_e160 + vec2<f32>(1f, 0f)), _e165);
    let _e167 = share_2;
    above = mix(_e159, _e166, vec4(_e167.x));
    let _e172 = node_2;
    let _e177 = part_5;
    let _e178 = nodePart((_e172 + vec2<f32>(0f, 1f)), _e177);
    let _e179 = node_2;
    let _e183 = part_5;
    let _e184 = nodePart((_e179 + vec2(1f)), _e183);
    let _e185 = share_2;
    below = mix(_e178, _e184, vec4(_e185.x));
    let _e190 = above;
    let _e191 = below;
    let _e192 = share_2;
    return mix(_e190, _e191, vec4(_e192.y));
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
    let _e141 = global.uColorStart;
    let _e142 = global.uColorSpread;
    let _e143 = colorTurn_1;
    let _e144 = grain_1;
    let _e146 = global.uColorNoise;
    start = (_e141 + (_e142 * mix(_e143, _e144.chance, _e146)));
    let _e151 = grain_1;
    let _e153 = start;
    let _e155 = global.uColorTime;
    let _e157 = unit(((_e151.clock - _e153) / _e155));
    change = _e157;
    let _e160 = field(2f);
    let _e161 = bytesOf(_e160);
    let _e163 = field(3f);
    let _e164 = bytesOf(_e163);
    let _e165 = change;
    color = mix(_e161, _e164, vec4(_e165));
    let _e169 = grain_1;
    let _e171 = fireAt(_e169.clock);
    fire = _e171;
    let _e173 = color;
    let _e175 = fire;
    let _e177 = color;
    let _e180 = fire;
    let _e183 = mix(_e173.xyz, (_e175.xyz * _e177.w), vec3(_e180.w));
    let _e184 = color;
    return floor((vec4<f32>(_e183.x, _e183.y, _e183.z, _e184.w) + vec4(0.5f)));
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
    let _e154 = field(4f);
    let _e155 = bytesOf(_e154);
    timing = _e155;
    let _e157 = timing;
    let _e159 = global.uLeaveStep;
    leaves = (_e157.x * _e159);
    let _e162 = global.uLandStart;
    let _e163 = timing;
    let _e165 = global.uLandStep;
    let _e168 = leaves;
    let _e169 = global.uShortestFlight;
    lands = max((_e162 + (_e163.y * _e165)), (_e168 + _e169));
    let _e173 = global.uProgress;
    let _e174 = leaves;
    let _e176 = lands;
    let _e177 = global.uProgress;
    let _e180 = global.uFadeTime;
    let _e182 = unit((min((_e173 - _e174), (_e176 - _e177)) / _e180));
    presence = _e182;
    let _e184 = presence;
    if (_e184 == 0f) {
        let _e187 = grain_2;
        return _e187;
    }
    let _e188 = timing;
    let _e191 = timing;
    let _e195 = aLayer_1;
    let _e197 = global.uSeparation;
    index_4 = (fract((((_e188.z + (256f * _e191.w)) + (_e195.z * _e197)) / JITTERS)) * JITTERS);
    let _e204 = index_4;
    let _e206 = jitterPart(_e204, 0f);
    straying = _e206;
    let _e208 = index_4;
    let _e210 = jitterPart(_e208, 2f);
    traits = _e210;
    let _e213 = straying;
    grain_2.rarity = _e213.z;
    let _e216 = traits;
    grain_2.brightness = _e216.x;
    let _e219 = traits;
    grain_2.chance = _e219.z;
    let _e222 = traits;
    grain_2.phase = _e222.w;
    let _e224 = global.uProgress;
    let _e225 = leaves;
    let _e227 = lead_1;
    let _e229 = global.uHoldTime;
    let _e230 = traits;
    let _e232 = global.uDelayTime;
    flown = (((_e224 - _e225) + _e227) - (_e229 + (_e230.y * _e232)));
    let _e238 = flown;
    let _e239 = lands;
    let _e240 = leaves;
    let _e243 = global.uHoldTime;
    let _e245 = global.uDelayTime;
    let _e249 = unit((_e238 / ((_e239 - _e240) - ((2f * _e243) + _e245))));
    grain_2.clock = _e249;
    let _e251 = field(0f);
    let _e252 = wordsOf(_e251);
    let _e254 = field(1f);
    let _e255 = wordsOf(_e254);
    ends = vec4<f32>(_e252.x, _e252.y, _e255.x, _e255.y).xzyw;
    let _e263 = ends;
    let _e267 = (_e263.xy + vec2(0.5f));
    let _e268 = global.uSize;
    let _e269 = vec2(_e268);
    let _e274 = aLayer_1;
    let _e278 = global.uSize;
    let _e283 = global.uSeparation;
    offset = ((((_e267 - (floor((_e267 / _e269)) * _e269)) + _e274.xy) - vec2((0.5f * _e278))) * (1f - _e283));
    let _e287 = ends;
    let _e289 = ends;
    let _e293 = aLayer_1;
    let _e295 = offset;
    let _e299 = global.uGridLeft;
    let _e300 = global.uGridTop;
    home_2 = (((_e287.xy + _e289.zw) + (2f * (_e293.xy - _e295))) - vec2<f32>(_e299, _e300));
    let _e304 = home_2;
    let _e305 = global.uGridScaleX;
    let _e306 = global.uGridScaleY;
    home_2 = (_e304 * vec2<f32>(_e305, _e306));
    let _e309 = home_2;
    let _e311 = pathPart(_e309, 0f);
    front = _e311;
    let _e313 = home_2;
    let _e315 = pathPart(_e313, 2f);
    back = _e315;
    let _e317 = grain_2;
    let _e319 = poseAt(_e317.clock);
    pose = _e319;
    let _e321 = pose;
    let _e323 = pose;
    let _e326 = pose;
    let _e329 = unit(((_e321.x + _e323.y) + _e326.z));
    aloft = _e329;
    let _e332 = back;
    let _e334 = unit(_e332.z);
    let _e335 = aloft;
    grain_2.depth = (_e334 * _e335);
    let _e337 = front;
    let _e339 = pose;
    let _e342 = front;
    let _e344 = pose;
    let _e348 = back;
    let _e350 = pose;
    path = (((_e337.xy * _e339.x) + (_e342.zw * _e344.y)) + (_e348.xy * _e350.z));
    let _e355 = global.uStray;
    let _e356 = global.uFarStray;
    let _e357 = grain_2;
    let _e361 = aloft;
    let _e363 = global.uDefocus;
    let _e364 = grain_2;
    let _e367 = grain_2;
    stray = (((_e355 + (_e356 * _e357.rarity)) * _e361) + ((_e363 * _e364.depth) * _e367.depth));
    let _e373 = offset;
    let _e376 = offset;
    let _e380 = offset;
    let _e381 = offset;
    corner = (1f - (max(abs(_e373.x), abs(_e376.y)) / sqrt((dot(_e380, _e381) + 0.001f))));
    let _e389 = aloft;
    let _e390 = global.uShrink;
    let _e392 = global.uShrink;
    let _e394 = global.uRounding;
    let _e396 = corner;
    squeeze = (_e389 * (_e390 + (((1f - _e392) * _e394) * _e396)));
    let _e401 = ends;
    let _e403 = ends;
    let _e405 = global.uShiftX;
    let _e406 = global.uShiftY;
    let _e409 = ends;
    let _e412 = pose;
    let _e416 = aLayer_1;
    at_2 = ((_e401.xy + (((_e403.zw + vec2<f32>(_e405, _e406)) - _e409.xy) * _e412.w)) + _e416.xy);
    let _e420 = at_2;
    let _e421 = offset;
    let _e422 = squeeze;
    at_2 = (_e420 - (_e421 * _e422));
    let _e425 = at_2;
    let _e426 = path;
    let _e427 = global.uScatter;
    let _e430 = global.uLag;
    let _e431 = straying;
    let _e436 = straying;
    let _e438 = stray;
    at_2 = (_e425 + (((_e426 * _e427) * (1f - (_e430 * _e431.w))) + (_e436.xy * _e438)));
    let _e442 = at_2;
    let _e443 = at_2;
    let _e446 = grain_2;
    let _e449 = grain_2;
    let _e453 = pushAt(_e443, (1f - ((0.6f * _e446.phase) * _e449.phase)));
    at_2 = (_e442 + _e453);
    let _e455 = global.uReachX;
    let _e456 = global.uReachY;
    let _e458 = at_2;
    let _e459 = global.uMiddleX;
    let _e460 = global.uMiddleY;
    inside = (vec2<f32>(_e455, _e456) - abs((_e458 - vec2<f32>(_e459, _e460))));
    let _e467 = at_2;
    let _e469 = global.uAxisXx;
    let _e470 = global.uAxisXy;
    let _e473 = at_2;
    let _e475 = global.uAxisYx;
    let _e476 = global.uAxisYy;
    grain_2.position = ((_e467.x * vec2<f32>(_e469, _e470)) + (_e473.y * vec2<f32>(_e475, _e476)));
    let _e481 = grain_2;
    let _e483 = global.uOriginX;
    let _e484 = global.uOriginY;
    grain_2.position = (_e481.position + vec2<f32>(_e483, _e484));
    let _e488 = grain_2;
    let _e489 = back;
    let _e491 = colorOf(_e488, _e489.w);
    grain_2.color = _e491;
    let _e492 = grain_2;
    alpha = (_e492.color.w / 255f);
    let _e498 = global.uRestGain;
    let _e499 = alpha;
    let _e500 = alpha;
    let _e502 = alpha;
    atRest = (_e498 * mix(((_e499 * _e500) * _e502), 1f, 0.33333334f));
    let _e512 = atRest;
    let _e513 = global.uFlightGain;
    let _e515 = grain_2;
    let _e517 = global.uVariation;
    let _e520 = aloft;
    grain_2.gain = mix(_e512, (_e513 * mix(1f, _e515.brightness, _e517)), _e520);
    let _e523 = grain_2;
    let _e525 = presence;
    let _e526 = presence;
    let _e528 = inside;
    let _e530 = inside;
    let _e533 = global.uEdge;
    let _e535 = unit((min(_e528.x, _e530.y) / _e533));
    grain_2.gain = (_e523.gain * ((_e525 * _e526) * _e535));
    let _e538 = global.uFromMass;
    let _e539 = global.uToMass;
    let _e540 = pose;
    let _e542 = unit(_e540.w);
    mass = mix(_e538, _e539, _e542);
    let _e545 = grain_2;
    let _e547 = timing;
    luck = fract((_e545.phase + (floor((_e547.w / 8f)) / 32f)));
    let _e558 = mass;
    let _e560 = mass;
    let _e562 = luck;
    let _e566 = unit((((_e560 / FAINTEST) - _e562) * 16f));
    grain_2.mass = (max(_e558, FAINTEST) * _e566);
    let _e568 = grain_2;
    return _e568;
}

fn ditherOf(grain_3: Grain) -> f32 {
    var grain_4: Grain;

    grain_4 = grain_3;
    let _e139 = grain_4;
    return (fract((_e139.phase * 16f)) * 256f);
}

fn depositOf(share_3: f32) -> vec4<f32> {
    var share_4: f32;
    var weight: f32;

    share_4 = share_3;
    let _e140 = vSplat;
    let _e142 = share_4;
    weight = floor((min(256f, (_e140.z * _e142)) + 0.5f));
    let _e149 = vColor;
    let _e154 = weight;
    let _e156 = vSplat;
    return (floor((((floor((_e149 + vec4(0.5f))) * _e154) + vec4(floor((_e156.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    var grain_5: Grain;
    var corner_1: vec2<f32>;
    var room: vec2<f32>;
    var shows: bool;
    var local: vec2<f32>;

    let _e138 = placeGrain(0f);
    grain_5 = _e138;
    let _e140 = grain_5;
    corner_1 = floor((_e140.position - vec2(0.5f)));
    let _e147 = grain_5;
    let _e152 = corner_1;
    let _e154 = global.uHardness;
    vShares = clamp(((((_e147.position - vec2(1f)) - _e152) * _e154) + vec2(0.5f)), vec2(0f), vec2(1f));
    let _e164 = grain_5;
    vColor = _e164.color;
    let _e167 = aCorner_1;
    let _e169 = (2f * _e167.xy);
    let _e171 = grain_5;
    let _e174 = grain_5;
    let _e177 = grain_5;
    let _e178 = ditherOf(_e177);
    vSplat = vec4<f32>(_e169.x, _e169.y, ((256f * _e171.gain) * _e174.mass), _e178);
    let _e182 = corner_1;
    let _e183 = global.uBufferWidth;
    let _e184 = global.uBufferHeight;
    let _e189 = corner_1;
    room = min(_e182, ((vec2<f32>(_e183, _e184) - vec2(2f)) - _e189));
    let _e193 = room;
    let _e195 = room;
    let _e200 = vSplat;
    let _e202 = vColor;
    shows = ((min(_e193.x, _e195.y) >= 0f) && ((_e200.z * _e202.w) > 0f));
    let _e210 = shows;
    if _e210 {
        let _e211 = corner_1;
        let _e212 = vSplat;
        local = (_e211 + _e212.xy);
    } else {
        local = vec2(0f);
    }
    let _e218 = local;
    let _e219 = toClip(_e218);
    gl_Position = _e219;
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
    let _e165 = vShares;
    let _e167 = gl_Position;
    return VertexOutput(_e161, _e163, _e165, _e167);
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
    let _e127 = vSplat_1;
    let _e129 = share_1;
    weight = floor((min(256f, (_e127.z * _e129)) + 0.5f));
    let _e136 = vColor_1;
    let _e141 = weight;
    let _e143 = vSplat_1;
    return (floor((((floor((_e136 + vec4(0.5f))) * _e141) + vec4(floor((_e143.w + 0.5f)))) / vec4(256f))) / vec4(255f));
}

fn main_1() {
    var shares: vec2<f32>;

    let _e125 = vShares_1;
    let _e128 = vShares_1;
    let _e130 = vSplat_1;
    shares = mix((vec2(1f) - _e125), _e128, step(vec2(1f), _e130.xy));
    let _e136 = shares;
    let _e138 = shares;
    let _e141 = depositOf((_e136.x * _e138.y));
    fragColor = _e141;
    return;
}

@fragment 
fn main(@location(0) vColor: vec4<f32>, @location(1) vSplat: vec4<f32>, @location(2) vShares: vec2<f32>) -> FragmentOutput {
    vColor_1 = vColor;
    vSplat_1 = vSplat;
    vShares_1 = vShares;
    main_1();
    let _e135 = fragColor;
    return FragmentOutput(_e135);
}
`,
  };
