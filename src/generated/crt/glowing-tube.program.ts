// Made by "npm run shaders" from glowing-tube.frag.glsl. Do not edit. 077dfe95afad38e0
import type { Program, Stages } from '../../gpu/program.js';

export interface GlowingTubeUniforms {
  readonly grid: readonly number[];
  readonly bend: readonly number[];
  readonly slope: readonly number[];
  readonly vignette: number;
  readonly rimSlope: number;
  readonly rimCorner: readonly number[];
  readonly rimFloor: number;
  readonly level: number;
  readonly knee: number;
  readonly lift: number;
  readonly gap: number;
  readonly scanRate: number;
  readonly scanPhase: number;
  readonly mask: number;
  readonly maskSize: number;
  readonly maskStripes: readonly number[];
  readonly stagger: number;
  readonly slot: number;
  readonly haloSize: readonly number[];
  readonly glow: number;
}

export const GLOWING_TUBE: Program<GlowingTubeUniforms, 'signal' | 'halo'> = {
  name: 'GlowingTube',
  uniforms: [
    {"name":"uGrid","key":"grid","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uSlope","key":"slope","type":"vec2","count":1},
    {"name":"uVignette","key":"vignette","type":"float","count":1},
    {"name":"uRimSlope","key":"rimSlope","type":"float","count":1},
    {"name":"uRimCorner","key":"rimCorner","type":"vec2","count":1},
    {"name":"uRimFloor","key":"rimFloor","type":"float","count":1},
    {"name":"uLevel","key":"level","type":"float","count":1},
    {"name":"uKnee","key":"knee","type":"float","count":1},
    {"name":"uLift","key":"lift","type":"float","count":1},
    {"name":"uGap","key":"gap","type":"float","count":1},
    {"name":"uScanRate","key":"scanRate","type":"float","count":1},
    {"name":"uScanPhase","key":"scanPhase","type":"float","count":1},
    {"name":"uMask","key":"mask","type":"float","count":1},
    {"name":"uMaskSize","key":"maskSize","type":"float","count":1},
    {"name":"uMaskStripes","key":"maskStripes","type":"vec3","count":1},
    {"name":"uStagger","key":"stagger","type":"float","count":1},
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
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMask;
uniform float uMaskSize;
uniform vec3 uMaskStripes;
uniform float uStagger;
uniform float uSlot;
uniform sampler2D uHalo;
uniform vec2 uHaloSize;
uniform float uGlow;
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel) { return READ(uSignal, uSignalMap, pixel); }
uniform vec4 uHaloMap;
vec4 readHalo(vec2 pixel) { return READ(uHalo, uHaloMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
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
vec3 maskAt(vec2 pixel) {
float row = floor(pixel.y / uMaskSize);
float column = floor((pixel.x + 2.0 * uStagger * fract(0.5 * row)) / uMaskSize);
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
float signalYAt(vec2 screen) {
return (screen.y * (1.0 + uBend.y * screen.x * screen.x) + 1.0) * 0.5 * uGrid.y;
}
vec4 flatColorAt(float screenX, float signalY) {
float line = floor(signalY - 0.5);
float weight = blendWeight(signalY - 0.5 - line, uSlope.y);
vec2 v = (2.0 * line + vec2(1.0, 3.0)) / uGrid.y - 1.0;
vec2 vSquared = min(v * v, 1.0);
vec2 u = screenX * (1.0 + uBend.x * vSquared);
vec2 shares = glassGains(min(u * u, 1.0), vSquared) * vec2(1.0 - weight, weight);
float gain = shares.x + shares.y;
weight = (shares.y + 0.2 * weight) / (gain + 0.2);
float x = (mix(u.x, u.y, weight) + 1.0) * 0.5 * uGrid.x - 0.5;
float column = floor(x);
vec2 texel = vec2(column + blendWeight(x - column, uSlope.x), line + weight);
vec4 signal = readSignal(clamp(texel, vec2(0.0), uGrid - 1.0) + 0.5);
return vec4(min(signal.rgb * (uLevel * gain), signal.a), signal.a);
}
vec3 beamAt(vec2 pixel, float signalY, vec4 color) {
float low = min(color.r, min(color.g, color.b));
float high = max(color.r, max(color.g, color.b));
float whitening = uKnee * low * high * high * high;
vec3 swing = color.rgb * (color.a - uKnee * high - whitening) + whitening * high;
vec3 strength = maskAt(pixel) + (uLift - uGap * gapAt(signalY * uScanRate + uScanPhase));
return max(color.rgb + strength * swing, 0.0);
}
void main() {
vec2 pixel = thisPixel();
vec2 screen = 2.0 * pixel / uTargetSize - 1.0;
float signalY = signalYAt(screen);
vec4 color = flatColorAt(screen.x, signalY);
vec3 halo = readHalo(clamp(pixel * uHaloSize / uTargetSize, vec2(0.5), uHaloSize - 0.5)).rgb;
vec3 light = beamAt(pixel, signalY, color) + uGlow * max(halo - color.rgb, 0.0);
gl_FragColor = vec4(min(light, color.a), color.a);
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
    uSlope: vec2<f32>,
    uVignette: f32,
    uRimSlope: f32,
    uRimCorner: vec2<f32>,
    uRimFloor: f32,
    uLevel: f32,
    uKnee: f32,
    uLift: f32,
    uGap: f32,
    uScanRate: f32,
    uScanPhase: f32,
    uMask: f32,
    uMaskSize: f32,
    uMaskStripes: vec3<f32>,
    uStagger: f32,
    uSlot: f32,
    uHaloSize: vec2<f32>,
    uGlow: f32,
}

struct VertexOutput {
    @location(0) vPixel: vec2<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3<f32>;
var<private> vPixel: vec2<f32>;
var<private> gl_Position: vec4<f32>;

fn toClip(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e54 = pixel_1;
    let _e55 = global.uClip;
    let _e58 = global.uClip;
    let _e60 = ((_e54 * _e55.xy) + _e58.zw);
    return vec4<f32>(_e60.x, _e60.y, 0f, 1f);
}

fn main_1() {
    let _e52 = aCorner_1;
    let _e54 = global.uTargetSize;
    vPixel = (_e52.xy * _e54);
    let _e57 = vPixel;
    let _e58 = toClip(_e57);
    gl_Position = _e58;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e57 = vPixel;
    let _e59 = gl_Position;
    return VertexOutput(_e57, _e59);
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
    uSlope: vec2<f32>,
    uVignette: f32,
    uRimSlope: f32,
    uRimCorner: vec2<f32>,
    uRimFloor: f32,
    uLevel: f32,
    uKnee: f32,
    uLift: f32,
    uGap: f32,
    uScanRate: f32,
    uScanPhase: f32,
    uMask: f32,
    uMaskSize: f32,
    uMaskStripes: vec3<f32>,
    uStagger: f32,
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
var<private> vPixel_1: vec2<f32>;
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

fn thisPixel() -> vec2<f32> {
    let _e56 = vPixel_1;
    return (floor(_e56) + vec2(0.5f));
}

fn blendWeight(offset: f32, slope: f32) -> f32 {
    var offset_1: f32;
    var slope_1: f32;

    offset_1 = offset;
    slope_1 = slope;
    let _e60 = offset_1;
    let _e63 = slope_1;
    return clamp((((_e60 - 0.5f) * _e63) + 0.5f), 0f, 1f);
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
    let _e61 = uSquared_1;
    let _e62 = vSquared_1;
    distanceSquared = (0.5f * (_e61 + _e62));
    let _e68 = uSquared_1;
    let _e71 = global.uRimCorner;
    cornerX = max((vec2(1f) - ((vec2(1f) - _e68) * _e71.x)), vec2(0f));
    let _e82 = vSquared_1;
    let _e85 = global.uRimCorner;
    cornerY = max((vec2(1f) - ((vec2(1f) - _e82) * _e85.y)), vec2(0f));
    let _e94 = global.uRimSlope;
    let _e96 = cornerX;
    let _e97 = cornerX;
    let _e101 = cornerY;
    let _e102 = cornerY;
    let _e106 = global.uRimFloor;
    rim = clamp((_e94 * ((vec2(1f) - (_e96 * _e97)) - (_e101 * _e102))), vec2(_e106), vec2(1f));
    let _e112 = rim;
    let _e114 = global.uVignette;
    let _e115 = distanceSquared;
    let _e117 = distanceSquared;
    return (_e112 * (vec2(1f) - ((_e114 * _e115) * _e117)));
}

fn maskAt(pixel_4: vec2<f32>) -> vec3<f32> {
    var pixel_5: vec2<f32>;
    var row: f32;
    var column: f32;
    var triad: f32;
    var isLit: vec3<f32>;
    var isBridge: f32;

    pixel_5 = pixel_4;
    let _e58 = pixel_5;
    let _e60 = global.uMaskSize;
    row = floor((_e58.y / _e60));
    let _e64 = pixel_5;
    let _e67 = global.uStagger;
    let _e70 = row;
    let _e75 = global.uMaskSize;
    column = floor(((_e64.x + ((2f * _e67) * fract((0.5f * _e70)))) / _e75));
    let _e79 = column;
    triad = floor(((_e79 + 0.5f) * 0.33333334f));
    let _e88 = column;
    let _e90 = triad;
    let _e94 = global.uMaskStripes;
    isLit = select(vec3(0f), vec3(1f), (vec3((_e88 - (3f * _e90))) == _e94));
    let _e104 = row;
    let _e107 = triad;
    isBridge = step(0.6f, fract(((0.25f * _e104) + (0.5f * _e107))));
    let _e114 = global.uMask;
    let _e116 = isLit;
    let _e118 = global.uSlot;
    let _e121 = isBridge;
    let _e125 = global.uMask;
    return (((3f * _e114) * _e116) + vec3(((_e118 * (1f - (4f * _e121))) - _e125)));
}

fn gapAt(turns: f32) -> f32 {
    var turns_1: f32;
    var offset_2: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e58 = turns_1;
    offset_2 = (fract((_e58 + 0.5f)) - 0.5f);
    let _e65 = offset_2;
    let _e66 = offset_2;
    z = (_e65 * _e66);
    let _e70 = z;
    let _e73 = z;
    let _e76 = z;
    wave = (1f + (_e70 * (-9.78f + (_e73 * (30.57f - (29.8f * _e76))))));
    let _e84 = wave;
    let _e87 = wave;
    return (_e84 * (0.3f + (0.7f * _e87)));
}

fn signalYAt(screen: vec2<f32>) -> f32 {
    var screen_1: vec2<f32>;

    screen_1 = screen;
    let _e58 = screen_1;
    let _e61 = global.uBend;
    let _e63 = screen_1;
    let _e66 = screen_1;
    let _e75 = global.uGrid;
    return ((((_e58.y * (1f + ((_e61.y * _e63.x) * _e66.x))) + 1f) * 0.5f) * _e75.y);
}

fn flatColorAt(screenX: f32, signalY: f32) -> vec4<f32> {
    var screenX_1: f32;
    var signalY_1: f32;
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

    screenX_1 = screenX;
    signalY_1 = signalY;
    let _e60 = signalY_1;
    line = floor((_e60 - 0.5f));
    let _e65 = signalY_1;
    let _e68 = line;
    let _e70 = global.uSlope;
    let _e72 = blendWeight(((_e65 - 0.5f) - _e68), _e70.y);
    weight = _e72;
    let _e75 = line;
    let _e82 = global.uGrid;
    v = (((vec2((2f * _e75)) + vec2<f32>(1f, 3f)) / vec2(_e82.y)) - vec2(1f));
    let _e90 = v;
    let _e91 = v;
    vSquared_2 = min((_e90 * _e91), vec2(1f));
    let _e97 = screenX_1;
    let _e99 = global.uBend;
    let _e101 = vSquared_2;
    u = (_e97 * (vec2(1f) + (_e99.x * _e101)));
    let _e107 = u;
    let _e108 = u;
    let _e113 = vSquared_2;
    let _e114 = glassGains(min((_e107 * _e108), vec2(1f)), _e113);
    let _e116 = weight;
    let _e118 = weight;
    shares = (_e114 * vec2<f32>((1f - _e116), _e118));
    let _e122 = shares;
    let _e124 = shares;
    gain = (_e122.x + _e124.y);
    let _e128 = shares;
    let _e131 = weight;
    let _e134 = gain;
    weight = ((_e128.y + (0.2f * _e131)) / (_e134 + 0.2f));
    let _e138 = u;
    let _e140 = u;
    let _e142 = weight;
    let _e148 = global.uGrid;
    x = ((((mix(_e138.x, _e140.y, _e142) + 1f) * 0.5f) * _e148.x) - 0.5f);
    let _e154 = x;
    column_1 = floor(_e154);
    let _e157 = column_1;
    let _e158 = x;
    let _e159 = column_1;
    let _e161 = global.uSlope;
    let _e163 = blendWeight((_e158 - _e159), _e161.x);
    let _e165 = line;
    let _e166 = weight;
    texel = vec2<f32>((_e157 + _e163), (_e165 + _e166));
    let _e170 = texel;
    let _e173 = global.uGrid;
    let _e181 = readSignal((clamp(_e170, vec2(0f), (_e173 - vec2(1f))) + vec2(0.5f)));
    signal = _e181;
    let _e183 = signal;
    let _e185 = global.uLevel;
    let _e186 = gain;
    let _e189 = signal;
    let _e192 = min((_e183.xyz * (_e185 * _e186)), vec3(_e189.w));
    let _e193 = signal;
    return vec4<f32>(_e192.x, _e192.y, _e192.z, _e193.w);
}

fn beamAt(pixel_6: vec2<f32>, signalY_2: f32, color: vec4<f32>) -> vec3<f32> {
    var pixel_7: vec2<f32>;
    var signalY_3: f32;
    var color_1: vec4<f32>;
    var low: f32;
    var high: f32;
    var whitening: f32;
    var swing: vec3<f32>;
    var strength: vec3<f32>;

    pixel_7 = pixel_6;
    signalY_3 = signalY_2;
    color_1 = color;
    let _e62 = color_1;
    let _e64 = color_1;
    let _e66 = color_1;
    low = min(_e62.x, min(_e64.y, _e66.z));
    let _e71 = color_1;
    let _e73 = color_1;
    let _e75 = color_1;
    high = max(_e71.x, max(_e73.y, _e75.z));
    let _e80 = global.uKnee;
    let _e81 = low;
    let _e83 = high;
    let _e85 = high;
    let _e87 = high;
    whitening = ((((_e80 * _e81) * _e83) * _e85) * _e87);
    let _e90 = color_1;
    let _e92 = color_1;
    let _e94 = global.uKnee;
    let _e95 = high;
    let _e98 = whitening;
    let _e101 = whitening;
    let _e102 = high;
    swing = ((_e90.xyz * ((_e92.w - (_e94 * _e95)) - _e98)) + vec3((_e101 * _e102)));
    let _e107 = pixel_7;
    let _e108 = maskAt(_e107);
    let _e109 = global.uLift;
    let _e110 = global.uGap;
    let _e111 = signalY_3;
    let _e112 = global.uScanRate;
    let _e114 = global.uScanPhase;
    let _e116 = gapAt(((_e111 * _e112) + _e114));
    strength = (_e108 + vec3((_e109 - (_e110 * _e116))));
    let _e122 = color_1;
    let _e124 = strength;
    let _e125 = swing;
    return max((_e122.xyz + (_e124 * _e125)), vec3(0f));
}

fn main_1() {
    var pixel_8: vec2<f32>;
    var screen_2: vec2<f32>;
    var signalY_4: f32;
    var color_2: vec4<f32>;
    var halo: vec3<f32>;
    var light: vec3<f32>;

    let _e56 = thisPixel();
    pixel_8 = _e56;
    let _e59 = pixel_8;
    let _e61 = global.uTargetSize;
    screen_2 = (((2f * _e59) / _e61) - vec2(1f));
    let _e67 = screen_2;
    let _e68 = signalYAt(_e67);
    signalY_4 = _e68;
    let _e70 = screen_2;
    let _e72 = signalY_4;
    let _e73 = flatColorAt(_e70.x, _e72);
    color_2 = _e73;
    let _e75 = pixel_8;
    let _e76 = global.uHaloSize;
    let _e78 = global.uTargetSize;
    let _e82 = global.uHaloSize;
    let _e87 = readHalo(clamp(((_e75 * _e76) / _e78), vec2(0.5f), (_e82 - vec2(0.5f))));
    halo = _e87.xyz;
    let _e90 = pixel_8;
    let _e91 = signalY_4;
    let _e92 = color_2;
    let _e93 = beamAt(_e90, _e91, _e92);
    let _e94 = global.uGlow;
    let _e95 = halo;
    let _e96 = color_2;
    light = (_e93 + (_e94 * max((_e95 - _e96.xyz), vec3(0f))));
    let _e105 = light;
    let _e106 = color_2;
    let _e109 = min(_e105, vec3(_e106.w));
    let _e110 = color_2;
    fragColor = vec4<f32>(_e109.x, _e109.y, _e109.z, _e110.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e65 = fragColor;
    return FragmentOutput(_e65);
}
`,
  };
