// Made by "npm run shaders" from glowing-tube.frag.glsl. Do not edit. e34d2ce70da13e91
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
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
    uHaloMap: vec4<f32>,
    uGrid: vec2<f32>,
    uBend: vec2<f32>,
    uScanlineCount: f32,
    uMaskSize: f32,
    uStagger: f32,
    uSlope: vec2<f32>,
    uVignette: f32,
    uRimSlope: f32,
    uRimCorner: vec2<f32>,
    uRimFloor: f32,
    uLevel: f32,
    uKnee: f32,
    uLift: f32,
    uGap: f32,
    uMask: f32,
    uMaskStripes: vec3<f32>,
    uSlot: f32,
    uHaloSize: vec2<f32>,
    uGlow: f32,
    uGlowsByChannel: f32,
}

struct VertexOutput {
    @location(0) vScreen: vec2<f32>,
    @location(1) vSignalY: vec2<f32>,
    @location(2) vScanTurns: vec2<f32>,
    @location(3) vMaskCell: vec3<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3<f32>;
var<private> vScreen: vec2<f32>;
var<private> vSignalY: vec2<f32>;
var<private> vScanTurns: vec2<f32>;
var<private> vMaskCell: vec3<f32>;
var<private> gl_Position: vec4<f32>;

fn toClip(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e57 = pixel_1;
    let _e58 = global.uClip;
    let _e61 = global.uClip;
    let _e63 = ((_e57 * _e58.xy) + _e61.zw);
    return vec4<f32>(_e63.x, _e63.y, 0f, 1f);
}

fn bentHeight(share: f32) -> vec2<f32> {
    var share_1: f32;

    share_1 = share;
    let _e57 = share_1;
    let _e58 = share_1;
    let _e61 = global.uBend;
    return vec2<f32>(_e57, ((_e58 - 0.5f) * _e61.y));
}

fn placeTube() {
    var pixel_2: vec2<f32>;

    let _e55 = aCorner_1;
    let _e57 = global.uTargetSize;
    pixel_2 = (_e55.xy * _e57);
    let _e61 = aCorner_1;
    vScreen = ((2f * _e61.xy) - vec2(1f));
    let _e67 = global.uGrid;
    let _e69 = aCorner_1;
    let _e71 = bentHeight(_e69.y);
    vSignalY = (_e67.y * _e71);
    let _e73 = global.uScanlineCount;
    let _e74 = aCorner_1;
    let _e77 = global.uTargetSize;
    let _e81 = bentHeight((_e74.y + (0.5f / _e77.y)));
    vScanTurns = (_e73 * _e81);
    let _e83 = pixel_2;
    let _e84 = global.uStagger;
    let _e88 = global.uMaskSize;
    vMaskCell = (vec3<f32>(_e83.x, _e83.y, _e84) / vec3(_e88));
    let _e92 = pixel_2;
    let _e93 = toClip(_e92);
    gl_Position = _e93;
    return;
}

fn main_1() {
    placeTube();
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e63 = vScreen;
    let _e65 = vSignalY;
    let _e67 = vScanTurns;
    let _e69 = vMaskCell;
    let _e71 = gl_Position;
    return VertexOutput(_e63, _e65, _e67, _e69, _e71);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
    uHaloMap: vec4<f32>,
    uGrid: vec2<f32>,
    uBend: vec2<f32>,
    uScanlineCount: f32,
    uMaskSize: f32,
    uStagger: f32,
    uSlope: vec2<f32>,
    uVignette: f32,
    uRimSlope: f32,
    uRimCorner: vec2<f32>,
    uRimFloor: f32,
    uLevel: f32,
    uKnee: f32,
    uLift: f32,
    uGap: f32,
    uMask: f32,
    uMaskStripes: vec3<f32>,
    uSlot: f32,
    uHaloSize: vec2<f32>,
    uGlow: f32,
    uGlowsByChannel: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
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
var<private> vScreen_1: vec2<f32>;
var<private> vSignalY_1: vec2<f32>;
var<private> vScanTurns_1: vec2<f32>;
var<private> vMaskCell_1: vec3<f32>;
var<private> fragColor: vec4<f32>;

fn readSignal(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e54 = pixel_1;
    let _e55 = global.uSignalMap;
    let _e58 = global.uSignalMap;
    let _e62 = textureSampleLevel(uSignal, uSignalSampler, ((_e54 * _e55.xy) + _e58.zw), 0f);
    return _e62;
}

fn readHalo(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e56 = pixel_3;
    let _e57 = global.uHaloMap;
    let _e60 = global.uHaloMap;
    let _e64 = textureSampleLevel(uHalo, uHaloSampler, ((_e56 * _e57.xy) + _e60.zw), 0f);
    return _e64;
}

fn blendWeight(offset: f32, slope: f32) -> f32 {
    var offset_1: f32;
    var slope_1: f32;

    offset_1 = offset;
    slope_1 = slope;
    let _e63 = offset_1;
    let _e66 = slope_1;
    return clamp((((_e63 - 0.5f) * _e66) + 0.5f), 0f, 1f);
}

fn glassGains(uSquared: vec2<f32>, vSquared: vec2<f32>) -> vec2<f32> {
    var uSquared_1: vec2<f32>;
    var vSquared_1: vec2<f32>;
    var distanceSquared: vec2<f32>;
    var cornerX: vec2<f32>;
    var cornerY: vec2<f32>;
    var rim: vec2<f32>;

    uSquared_1 = uSquared;
    vSquared_1 = vSquared;
    let _e64 = uSquared_1;
    let _e65 = vSquared_1;
    distanceSquared = (0.5f * (_e64 + _e65));
    let _e71 = uSquared_1;
    let _e74 = global.uRimCorner;
    cornerX = max((vec2(1f) - ((vec2(1f) - _e71) * _e74.x)), vec2(0f));
    let _e85 = vSquared_1;
    let _e88 = global.uRimCorner;
    cornerY = max((vec2(1f) - ((vec2(1f) - _e85) * _e88.y)), vec2(0f));
    let _e97 = global.uRimSlope;
    let _e99 = cornerX;
    let _e100 = cornerX;
    let _e104 = cornerY;
    let _e105 = cornerY;
    let _e109 = global.uRimFloor;
    rim = clamp((_e97 * ((vec2(1f) - (_e99 * _e100)) - (_e104 * _e105))), vec2(_e109), vec2(1f));
    let _e115 = rim;
    let _e117 = global.uVignette;
    let _e118 = distanceSquared;
    let _e120 = distanceSquared;
    return (_e115 * (vec2(1f) - ((_e117 * _e118) * _e120)));
}

fn maskStrength() -> vec3<f32> {
    var row: f32;
    var column: f32;
    var triad: f32;
    var isLit: vec3<f32>;
    var isBridge: f32;

    let _e59 = vMaskCell_1;
    row = floor(_e59.y);
    let _e63 = vMaskCell_1;
    let _e66 = vMaskCell_1;
    let _e70 = row;
    column = floor((_e63.x + ((2f * _e66.z) * fract((0.5f * _e70)))));
    let _e77 = column;
    triad = floor(((_e77 + 0.5f) * 0.33333334f));
    let _e86 = column;
    let _e88 = triad;
    let _e92 = global.uMaskStripes;
    isLit = select(vec3(0f), vec3(1f), (vec3((_e86 - (3f * _e88))) == _e92));
    let _e102 = row;
    let _e105 = triad;
    isBridge = step(0.6f, fract(((0.25f * _e102) + (0.5f * _e105))));
    let _e112 = global.uMask;
    let _e114 = isLit;
    let _e116 = global.uSlot;
    let _e119 = isBridge;
    let _e123 = global.uMask;
    return (((3f * _e112) * _e114) + vec3(((_e116 * (1f - (4f * _e119))) - _e123)));
}

fn gapAt(turns: f32) -> f32 {
    var turns_1: f32;
    var offset_2: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e61 = turns_1;
    offset_2 = (fract((_e61 + 0.5f)) - 0.5f);
    let _e68 = offset_2;
    let _e69 = offset_2;
    z = (_e68 * _e69);
    let _e73 = z;
    let _e76 = z;
    let _e79 = z;
    wave = (1f + (_e73 * (-9.78f + (_e76 * (30.57f - (29.8f * _e79))))));
    let _e87 = wave;
    let _e90 = wave;
    return (_e87 * (0.3f + (0.7f * _e90)));
}

fn flatColor() -> vec4<f32> {
    var signalY: f32;
    var line: f32;
    var weight: f32;
    var v: vec2<f32>;
    var vSquared_2: vec2<f32>;
    var u: vec2<f32>;
    var shares: vec2<f32>;
    var gain: f32;
    var x: f32;
    var column_1: f32;
    var texel: vec2<f32>;
    var signal: vec4<f32>;

    let _e59 = vSignalY_1;
    let _e61 = vSignalY_1;
    let _e63 = vScreen_1;
    let _e66 = vScreen_1;
    signalY = (_e59.x + ((_e61.y * _e63.x) * _e66.x));
    let _e71 = signalY;
    line = floor((_e71 - 0.5f));
    let _e76 = signalY;
    let _e79 = line;
    let _e81 = global.uSlope;
    let _e83 = blendWeight(((_e76 - 0.5f) - _e79), _e81.y);
    weight = _e83;
    let _e86 = line;
    let _e93 = global.uGrid;
    v = (((vec2((2f * _e86)) + vec2<f32>(1f, 3f)) / vec2(_e93.y)) - vec2(1f));
    let _e101 = v;
    let _e102 = v;
    vSquared_2 = min((_e101 * _e102), vec2(1f));
    let _e108 = vScreen_1;
    let _e111 = global.uBend;
    let _e113 = vSquared_2;
    u = (_e108.x * (vec2(1f) + (_e111.x * _e113)));
    let _e119 = u;
    let _e120 = u;
    let _e125 = vSquared_2;
    let _e126 = glassGains(min((_e119 * _e120), vec2(1f)), _e125);
    let _e128 = weight;
    let _e130 = weight;
    shares = (_e126 * vec2<f32>((1f - _e128), _e130));
    let _e134 = shares;
    let _e136 = shares;
    gain = (_e134.x + _e136.y);
    let _e140 = shares;
    let _e143 = weight;
    let _e146 = gain;
    weight = ((_e140.y + (0.2f * _e143)) / (_e146 + 0.2f));
    let _e150 = u;
    let _e152 = u;
    let _e154 = weight;
    let _e160 = global.uGrid;
    x = ((((mix(_e150.x, _e152.y, _e154) + 1f) * 0.5f) * _e160.x) - 0.5f);
    let _e166 = x;
    column_1 = floor(_e166);
    let _e169 = column_1;
    let _e170 = x;
    let _e171 = column_1;
    let _e173 = global.uSlope;
    let _e175 = blendWeight((_e170 - _e171), _e173.x);
    let _e177 = line;
    let _e178 = weight;
    texel = vec2<f32>((_e169 + _e175), (_e177 + _e178));
    let _e182 = texel;
    let _e185 = global.uGrid;
    let _e193 = readSignal((clamp(_e182, vec2(0f), (_e185 - vec2(1f))) + vec2(0.5f)));
    signal = _e193;
    let _e195 = signal;
    let _e197 = global.uLevel;
    let _e198 = gain;
    let _e201 = signal;
    let _e204 = min((_e195.xyz * (_e197 * _e198)), vec3(_e201.w));
    let _e205 = signal;
    return vec4<f32>(_e204.x, _e204.y, _e204.z, _e205.w);
}

fn highestOf(color: vec4<f32>) -> f32 {
    var color_1: vec4<f32>;

    color_1 = color;
    let _e61 = color_1;
    let _e63 = color_1;
    let _e65 = color_1;
    return max(_e61.x, max(_e63.y, _e65.z));
}

fn beamOf(color_2: vec4<f32>) -> vec3<f32> {
    var color_3: vec4<f32>;
    var low: f32;
    var high: f32;
    var whitening: f32;
    var swing: vec3<f32>;
    var gap: f32;

    color_3 = color_2;
    let _e61 = color_3;
    let _e63 = color_3;
    let _e65 = color_3;
    low = min(_e61.x, min(_e63.y, _e65.z));
    let _e70 = color_3;
    let _e71 = highestOf(_e70);
    high = _e71;
    let _e73 = global.uKnee;
    let _e74 = low;
    let _e76 = high;
    let _e78 = high;
    whitening = (((_e73 * _e74) * _e76) * _e78);
    let _e81 = color_3;
    let _e83 = color_3;
    let _e85 = global.uKnee;
    let _e86 = high;
    let _e89 = whitening;
    let _e92 = whitening;
    let _e93 = high;
    swing = ((_e81.xyz * ((_e83.w - (_e85 * _e86)) - _e89)) + vec3((_e92 * _e93)));
    let _e98 = vScanTurns_1;
    let _e100 = vScanTurns_1;
    let _e102 = vScreen_1;
    let _e105 = vScreen_1;
    let _e109 = gapAt((_e98.x + ((_e100.y * _e102.x) * _e105.x)));
    gap = _e109;
    let _e111 = color_3;
    let _e113 = maskStrength();
    let _e114 = global.uLift;
    let _e115 = global.uGap;
    let _e116 = gap;
    let _e121 = swing;
    return (_e111.xyz + ((_e113 + vec3((_e114 - (_e115 * _e116)))) * _e121));
}

fn main_1() {
    var color_4: vec4<f32>;
    var halo: vec3<f32>;
    var threshold: vec3<f32>;
    var light: vec3<f32>;

    let _e59 = flatColor();
    color_4 = _e59;
    let _e62 = vScreen_1;
    let _e67 = global.uHaloSize;
    let _e71 = global.uHaloSize;
    let _e76 = readHalo(clamp((((0.5f * _e62) + vec2(0.5f)) * _e67), vec2(0.5f), (_e71 - vec2(0.5f))));
    halo = _e76.xyz;
    let _e79 = color_4;
    let _e80 = highestOf(_e79);
    let _e82 = color_4;
    let _e84 = global.uGlowsByChannel;
    threshold = mix(vec3(_e80), _e82.xyz, vec3(_e84));
    let _e88 = color_4;
    let _e89 = beamOf(_e88);
    let _e90 = global.uGlow;
    let _e91 = halo;
    let _e92 = threshold;
    light = (_e89 + (_e90 * max((_e91 - _e92), vec3(0f))));
    let _e100 = light;
    let _e102 = color_4;
    let _e106 = clamp(_e100, vec3(0f), vec3(_e102.w));
    let _e107 = color_4;
    fragColor = vec4<f32>(_e106.x, _e106.y, _e106.z, _e107.w);
    return;
}

@fragment 
fn main(@location(0) vScreen: vec2<f32>, @location(1) vSignalY: vec2<f32>, @location(2) vScanTurns: vec2<f32>, @location(3) vMaskCell: vec3<f32>) -> FragmentOutput {
    vScreen_1 = vScreen;
    vSignalY_1 = vSignalY;
    vScanTurns_1 = vScanTurns;
    vMaskCell_1 = vMaskCell;
    main_1();
    let _e77 = fragColor;
    return FragmentOutput(_e77);
}
`,
  };
