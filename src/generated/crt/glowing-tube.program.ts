// Made by "npm run shaders" from glowing-tube.frag.glsl. Do not edit. 1709df4654549de1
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
float sharpen(float position, float slope) {
float whole = floor(position);
return whole + clamp((position - whole - 0.5) * slope + 0.5, 0.0, 1.0);
}
float glassGain(vec2 squares) {
float distanceSquared = 0.5 * (squares.x + squares.y);
vec2 corner = max(1.0 - (1.0 - squares) * uRimCorner, 0.0);
float rim = clamp(uRimSlope * (1.0 - dot(corner, corner)), uRimFloor, 1.0);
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
vec4 tubeAt(vec2 pixel) {
vec2 screen = 2.0 * pixel / uTargetSize - 1.0;
float signalY = (screen.y * (1.0 + uBend.y * screen.x * screen.x) + 1.0) * 0.5 * uGrid.y;
float row = sharpen(signalY - 0.5, uSlope.y);
float v = (2.0 * row + 1.0) / uGrid.y - 1.0;
float vSquared = min(v * v, 1.0);
float u = screen.x * (1.0 + uBend.x * vSquared);
float column = sharpen((u + 1.0) * 0.5 * uGrid.x - 0.5, uSlope.x);
vec4 signal = readSignal(clamp(vec2(column, row), vec2(0.0), uGrid - 1.0) + 0.5);
vec3 color = min(signal.rgb * (uLevel * glassGain(vec2(min(u * u, 1.0), vSquared))), signal.a);
float low = min(color.r, min(color.g, color.b));
float high = max(color.r, max(color.g, color.b));
vec3 swing = color * (signal.a - uKnee * (low + high)) + uKnee * low * high;
vec3 strength = maskAt(pixel) + (uLift - uGap * gapAt(signalY * uScanRate + uScanPhase));
return vec4(max(color + strength * swing, 0.0), signal.a);
}
void main() {
vec2 pixel = thisPixel();
vec4 color = tubeAt(pixel);
vec3 halo = readHalo(clamp(pixel * uHaloSize / uTargetSize, vec2(0.5), uHaloSize - 0.5)).rgb;
gl_FragColor = vec4(min(color.rgb + uGlow * max(halo - color.rgb, 0.0), color.a), color.a);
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

fn sharpen(position: f32, slope: f32) -> f32 {
    var position_1: f32;
    var slope_1: f32;
    var whole: f32;

    position_1 = position;
    slope_1 = slope;
    let _e60 = position_1;
    whole = floor(_e60);
    let _e63 = whole;
    let _e64 = position_1;
    let _e65 = whole;
    let _e69 = slope_1;
    return (_e63 + clamp(((((_e64 - _e65) - 0.5f) * _e69) + 0.5f), 0f, 1f));
}

fn glassGain(squares: vec2<f32>) -> f32 {
    var squares_1: vec2<f32>;
    var distanceSquared: f32;
    var corner: vec2<f32>;
    var rim: f32;

    squares_1 = squares;
    let _e59 = squares_1;
    let _e61 = squares_1;
    distanceSquared = (0.5f * (_e59.x + _e61.y));
    let _e68 = squares_1;
    let _e71 = global.uRimCorner;
    corner = max((vec2(1f) - ((vec2(1f) - _e68) * _e71)), vec2(0f));
    let _e79 = global.uRimSlope;
    let _e81 = corner;
    let _e82 = corner;
    let _e86 = global.uRimFloor;
    rim = clamp((_e79 * (1f - dot(_e81, _e82))), _e86, 1f);
    let _e90 = rim;
    let _e92 = global.uVignette;
    let _e93 = distanceSquared;
    let _e95 = distanceSquared;
    return (_e90 * (1f - ((_e92 * _e93) * _e95)));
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
    var offset: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e58 = turns_1;
    offset = (fract((_e58 + 0.5f)) - 0.5f);
    let _e65 = offset;
    let _e66 = offset;
    z = (_e65 * _e66);
    let _e70 = z;
    let _e73 = z;
    let _e76 = z;
    wave = (1f + (_e70 * (-9.78f + (_e73 * (30.57f - (29.8f * _e76))))));
    let _e84 = wave;
    let _e87 = wave;
    return (_e84 * (0.3f + (0.7f * _e87)));
}

fn tubeAt(pixel_6: vec2<f32>) -> vec4<f32> {
    var pixel_7: vec2<f32>;
    var screen: vec2<f32>;
    var signalY: f32;
    var row_1: f32;
    var v: f32;
    var vSquared: f32;
    var u: f32;
    var column_1: f32;
    var signal: vec4<f32>;
    var color: vec3<f32>;
    var low: f32;
    var high: f32;
    var swing: vec3<f32>;
    var strength: vec3<f32>;

    pixel_7 = pixel_6;
    let _e59 = pixel_7;
    let _e61 = global.uTargetSize;
    screen = (((2f * _e59) / _e61) - vec2(1f));
    let _e67 = screen;
    let _e70 = global.uBend;
    let _e72 = screen;
    let _e75 = screen;
    let _e84 = global.uGrid;
    signalY = ((((_e67.y * (1f + ((_e70.y * _e72.x) * _e75.x))) + 1f) * 0.5f) * _e84.y);
    let _e88 = signalY;
    let _e91 = global.uSlope;
    let _e93 = sharpen((_e88 - 0.5f), _e91.y);
    row_1 = _e93;
    let _e96 = row_1;
    let _e100 = global.uGrid;
    v = ((((2f * _e96) + 1f) / _e100.y) - 1f);
    let _e106 = v;
    let _e107 = v;
    vSquared = min((_e106 * _e107), 1f);
    let _e112 = screen;
    let _e115 = global.uBend;
    let _e117 = vSquared;
    u = (_e112.x * (1f + (_e115.x * _e117)));
    let _e122 = u;
    let _e127 = global.uGrid;
    let _e132 = global.uSlope;
    let _e134 = sharpen(((((_e122 + 1f) * 0.5f) * _e127.x) - 0.5f), _e132.x);
    column_1 = _e134;
    let _e136 = column_1;
    let _e137 = row_1;
    let _e141 = global.uGrid;
    let _e149 = readSignal((clamp(vec2<f32>(_e136, _e137), vec2(0f), (_e141 - vec2(1f))) + vec2(0.5f)));
    signal = _e149;
    let _e151 = signal;
    let _e153 = global.uLevel;
    let _e154 = u;
    let _e155 = u;
    let _e159 = vSquared;
    let _e161 = glassGain(vec2<f32>(min((_e154 * _e155), 1f), _e159));
    let _e164 = signal;
    color = min((_e151.xyz * (_e153 * _e161)), vec3(_e164.w));
    let _e169 = color;
    let _e171 = color;
    let _e173 = color;
    low = min(_e169.x, min(_e171.y, _e173.z));
    let _e178 = color;
    let _e180 = color;
    let _e182 = color;
    high = max(_e178.x, max(_e180.y, _e182.z));
    let _e187 = color;
    let _e188 = signal;
    let _e190 = global.uKnee;
    let _e191 = low;
    let _e192 = high;
    let _e197 = global.uKnee;
    let _e198 = low;
    let _e200 = high;
    swing = ((_e187 * (_e188.w - (_e190 * (_e191 + _e192)))) + vec3(((_e197 * _e198) * _e200)));
    let _e205 = pixel_7;
    let _e206 = maskAt(_e205);
    let _e207 = global.uLift;
    let _e208 = global.uGap;
    let _e209 = signalY;
    let _e210 = global.uScanRate;
    let _e212 = global.uScanPhase;
    let _e214 = gapAt(((_e209 * _e210) + _e212));
    strength = (_e206 + vec3((_e207 - (_e208 * _e214))));
    let _e220 = color;
    let _e221 = strength;
    let _e222 = swing;
    let _e227 = max((_e220 + (_e221 * _e222)), vec3(0f));
    let _e228 = signal;
    return vec4<f32>(_e227.x, _e227.y, _e227.z, _e228.w);
}

fn main_1() {
    var pixel_8: vec2<f32>;
    var color_1: vec4<f32>;
    var halo: vec3<f32>;

    let _e56 = thisPixel();
    pixel_8 = _e56;
    let _e58 = pixel_8;
    let _e59 = tubeAt(_e58);
    color_1 = _e59;
    let _e61 = pixel_8;
    let _e62 = global.uHaloSize;
    let _e64 = global.uTargetSize;
    let _e68 = global.uHaloSize;
    let _e73 = readHalo(clamp(((_e61 * _e62) / _e64), vec2(0.5f), (_e68 - vec2(0.5f))));
    halo = _e73.xyz;
    let _e76 = color_1;
    let _e78 = global.uGlow;
    let _e79 = halo;
    let _e80 = color_1;
    let _e88 = color_1;
    let _e91 = min((_e76.xyz + (_e78 * max((_e79 - _e80.xyz), vec3(0f)))), vec3(_e88.w));
    let _e92 = color_1;
    fragColor = vec4<f32>(_e91.x, _e91.y, _e91.z, _e92.w);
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
