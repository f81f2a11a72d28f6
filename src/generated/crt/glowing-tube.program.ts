// Made by "npm run shaders" from glowing-tube.frag.glsl. Do not edit. d71010de1dbd231c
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
vec3 light = beamOf(color) + uGlow * max(halo - highestOf(color), 0.0);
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
    let _e55 = pixel_1;
    let _e56 = global.uClip;
    let _e59 = global.uClip;
    let _e61 = ((_e55 * _e56.xy) + _e59.zw);
    return vec4<f32>(_e61.x, _e61.y, 0f, 1f);
}

fn bentHeight(share: f32) -> vec2<f32> {
    var share_1: f32;

    share_1 = share;
    let _e55 = share_1;
    let _e56 = share_1;
    let _e59 = global.uBend;
    return vec2<f32>(_e55, ((_e56 - 0.5f) * _e59.y));
}

fn placeTube() {
    var pixel_2: vec2<f32>;

    let _e53 = aCorner_1;
    let _e55 = global.uTargetSize;
    pixel_2 = (_e53.xy * _e55);
    let _e59 = aCorner_1;
    vScreen = ((2f * _e59.xy) - vec2(1f));
    let _e65 = global.uGrid;
    let _e67 = aCorner_1;
    let _e69 = bentHeight(_e67.y);
    vSignalY = (_e65.y * _e69);
    let _e71 = global.uScanlineCount;
    let _e72 = aCorner_1;
    let _e75 = global.uTargetSize;
    let _e79 = bentHeight((_e72.y + (0.5f / _e75.y)));
    vScanTurns = (_e71 * _e79);
    let _e81 = pixel_2;
    let _e82 = global.uStagger;
    let _e86 = global.uMaskSize;
    vMaskCell = (vec3<f32>(_e81.x, _e81.y, _e82) / vec3(_e86));
    let _e90 = pixel_2;
    let _e91 = toClip(_e90);
    gl_Position = _e91;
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
    let _e61 = vScreen;
    let _e63 = vSignalY;
    let _e65 = vScanTurns;
    let _e67 = vMaskCell;
    let _e69 = gl_Position;
    return VertexOutput(_e61, _e63, _e65, _e67, _e69);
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
    let _e52 = pixel_1;
    let _e53 = global.uSignalMap;
    let _e56 = global.uSignalMap;
    let _e60 = textureSampleLevel(uSignal, uSignalSampler, ((_e52 * _e53.xy) + _e56.zw), 0f);
    return _e60;
}

fn readHalo(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e54 = pixel_3;
    let _e55 = global.uHaloMap;
    let _e58 = global.uHaloMap;
    let _e62 = textureSampleLevel(uHalo, uHaloSampler, ((_e54 * _e55.xy) + _e58.zw), 0f);
    return _e62;
}

fn blendWeight(offset: f32, slope: f32) -> f32 {
    var offset_1: f32;
    var slope_1: f32;

    offset_1 = offset;
    slope_1 = slope;
    let _e61 = offset_1;
    let _e64 = slope_1;
    return clamp((((_e61 - 0.5f) * _e64) + 0.5f), 0f, 1f);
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
    let _e62 = uSquared_1;
    let _e63 = vSquared_1;
    distanceSquared = (0.5f * (_e62 + _e63));
    let _e69 = uSquared_1;
    let _e72 = global.uRimCorner;
    cornerX = max((vec2(1f) - ((vec2(1f) - _e69) * _e72.x)), vec2(0f));
    let _e83 = vSquared_1;
    let _e86 = global.uRimCorner;
    cornerY = max((vec2(1f) - ((vec2(1f) - _e83) * _e86.y)), vec2(0f));
    let _e95 = global.uRimSlope;
    let _e97 = cornerX;
    let _e98 = cornerX;
    let _e102 = cornerY;
    let _e103 = cornerY;
    let _e107 = global.uRimFloor;
    rim = clamp((_e95 * ((vec2(1f) - (_e97 * _e98)) - (_e102 * _e103))), vec2(_e107), vec2(1f));
    let _e113 = rim;
    let _e115 = global.uVignette;
    let _e116 = distanceSquared;
    let _e118 = distanceSquared;
    return (_e113 * (vec2(1f) - ((_e115 * _e116) * _e118)));
}

fn maskStrength() -> vec3<f32> {
    var row: f32;
    var column: f32;
    var triad: f32;
    var isLit: vec3<f32>;
    var isBridge: f32;

    let _e57 = vMaskCell_1;
    row = floor(_e57.y);
    let _e61 = vMaskCell_1;
    let _e64 = vMaskCell_1;
    let _e68 = row;
    column = floor((_e61.x + ((2f * _e64.z) * fract((0.5f * _e68)))));
    let _e75 = column;
    triad = floor(((_e75 + 0.5f) * 0.33333334f));
    let _e84 = column;
    let _e86 = triad;
    let _e90 = global.uMaskStripes;
    isLit = select(vec3(0f), vec3(1f), (vec3((_e84 - (3f * _e86))) == _e90));
    let _e100 = row;
    let _e103 = triad;
    isBridge = step(0.6f, fract(((0.25f * _e100) + (0.5f * _e103))));
    let _e110 = global.uMask;
    let _e112 = isLit;
    let _e114 = global.uSlot;
    let _e117 = isBridge;
    let _e121 = global.uMask;
    return (((3f * _e110) * _e112) + vec3(((_e114 * (1f - (4f * _e117))) - _e121)));
}

fn gapAt(turns: f32) -> f32 {
    var turns_1: f32;
    var offset_2: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e59 = turns_1;
    offset_2 = (fract((_e59 + 0.5f)) - 0.5f);
    let _e66 = offset_2;
    let _e67 = offset_2;
    z = (_e66 * _e67);
    let _e71 = z;
    let _e74 = z;
    let _e77 = z;
    wave = (1f + (_e71 * (-9.78f + (_e74 * (30.57f - (29.8f * _e77))))));
    let _e85 = wave;
    let _e88 = wave;
    return (_e85 * (0.3f + (0.7f * _e88)));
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

    let _e57 = vSignalY_1;
    let _e59 = vSignalY_1;
    let _e61 = vScreen_1;
    let _e64 = vScreen_1;
    signalY = (_e57.x + ((_e59.y * _e61.x) * _e64.x));
    let _e69 = signalY;
    line = floor((_e69 - 0.5f));
    let _e74 = signalY;
    let _e77 = line;
    let _e79 = global.uSlope;
    let _e81 = blendWeight(((_e74 - 0.5f) - _e77), _e79.y);
    weight = _e81;
    let _e84 = line;
    let _e91 = global.uGrid;
    v = (((vec2((2f * _e84)) + vec2<f32>(1f, 3f)) / vec2(_e91.y)) - vec2(1f));
    let _e99 = v;
    let _e100 = v;
    vSquared_2 = min((_e99 * _e100), vec2(1f));
    let _e106 = vScreen_1;
    let _e109 = global.uBend;
    let _e111 = vSquared_2;
    u = (_e106.x * (vec2(1f) + (_e109.x * _e111)));
    let _e117 = u;
    let _e118 = u;
    let _e123 = vSquared_2;
    let _e124 = glassGains(min((_e117 * _e118), vec2(1f)), _e123);
    let _e126 = weight;
    let _e128 = weight;
    shares = (_e124 * vec2<f32>((1f - _e126), _e128));
    let _e132 = shares;
    let _e134 = shares;
    gain = (_e132.x + _e134.y);
    let _e138 = shares;
    let _e141 = weight;
    let _e144 = gain;
    weight = ((_e138.y + (0.2f * _e141)) / (_e144 + 0.2f));
    let _e148 = u;
    let _e150 = u;
    let _e152 = weight;
    let _e158 = global.uGrid;
    x = ((((mix(_e148.x, _e150.y, _e152) + 1f) * 0.5f) * _e158.x) - 0.5f);
    let _e164 = x;
    column_1 = floor(_e164);
    let _e167 = column_1;
    let _e168 = x;
    let _e169 = column_1;
    let _e171 = global.uSlope;
    let _e173 = blendWeight((_e168 - _e169), _e171.x);
    let _e175 = line;
    let _e176 = weight;
    texel = vec2<f32>((_e167 + _e173), (_e175 + _e176));
    let _e180 = texel;
    let _e183 = global.uGrid;
    let _e191 = readSignal((clamp(_e180, vec2(0f), (_e183 - vec2(1f))) + vec2(0.5f)));
    signal = _e191;
    let _e193 = signal;
    let _e195 = global.uLevel;
    let _e196 = gain;
    let _e199 = signal;
    let _e202 = min((_e193.xyz * (_e195 * _e196)), vec3(_e199.w));
    let _e203 = signal;
    return vec4<f32>(_e202.x, _e202.y, _e202.z, _e203.w);
}

fn highestOf(color: vec4<f32>) -> f32 {
    var color_1: vec4<f32>;

    color_1 = color;
    let _e59 = color_1;
    let _e61 = color_1;
    let _e63 = color_1;
    return max(_e59.x, max(_e61.y, _e63.z));
}

fn beamOf(color_2: vec4<f32>) -> vec3<f32> {
    var color_3: vec4<f32>;
    var low: f32;
    var high: f32;
    var whitening: f32;
    var swing: vec3<f32>;
    var gap: f32;

    color_3 = color_2;
    let _e59 = color_3;
    let _e61 = color_3;
    let _e63 = color_3;
    low = min(_e59.x, min(_e61.y, _e63.z));
    let _e68 = color_3;
    let _e69 = highestOf(_e68);
    high = _e69;
    let _e71 = global.uKnee;
    let _e72 = low;
    let _e74 = high;
    let _e76 = high;
    whitening = (((_e71 * _e72) * _e74) * _e76);
    let _e79 = color_3;
    let _e81 = color_3;
    let _e83 = global.uKnee;
    let _e84 = high;
    let _e87 = whitening;
    let _e90 = whitening;
    let _e91 = high;
    swing = ((_e79.xyz * ((_e81.w - (_e83 * _e84)) - _e87)) + vec3((_e90 * _e91)));
    let _e96 = vScanTurns_1;
    let _e98 = vScanTurns_1;
    let _e100 = vScreen_1;
    let _e103 = vScreen_1;
    let _e107 = gapAt((_e96.x + ((_e98.y * _e100.x) * _e103.x)));
    gap = _e107;
    let _e109 = color_3;
    let _e111 = maskStrength();
    let _e112 = global.uLift;
    let _e113 = global.uGap;
    let _e114 = gap;
    let _e119 = swing;
    return (_e109.xyz + ((_e111 + vec3((_e112 - (_e113 * _e114)))) * _e119));
}

fn main_1() {
    var color_4: vec4<f32>;
    var halo: vec3<f32>;
    var light: vec3<f32>;

    let _e57 = flatColor();
    color_4 = _e57;
    let _e60 = vScreen_1;
    let _e65 = global.uHaloSize;
    let _e69 = global.uHaloSize;
    let _e74 = readHalo(clamp((((0.5f * _e60) + vec2(0.5f)) * _e65), vec2(0.5f), (_e69 - vec2(0.5f))));
    halo = _e74.xyz;
    let _e77 = color_4;
    let _e78 = beamOf(_e77);
    let _e79 = global.uGlow;
    let _e80 = halo;
    let _e81 = color_4;
    let _e82 = highestOf(_e81);
    light = (_e78 + (_e79 * max((_e80 - vec3(_e82)), vec3(0f))));
    let _e91 = light;
    let _e93 = color_4;
    let _e97 = clamp(_e91, vec3(0f), vec3(_e93.w));
    let _e98 = color_4;
    fragColor = vec4<f32>(_e97.x, _e97.y, _e97.z, _e98.w);
    return;
}

@fragment 
fn main(@location(0) vScreen: vec2<f32>, @location(1) vSignalY: vec2<f32>, @location(2) vScanTurns: vec2<f32>, @location(3) vMaskCell: vec3<f32>) -> FragmentOutput {
    vScreen_1 = vScreen;
    vSignalY_1 = vSignalY;
    vScanTurns_1 = vScanTurns;
    vMaskCell_1 = vMaskCell;
    main_1();
    let _e75 = fragColor;
    return FragmentOutput(_e75);
}
`,
  };
