// Made by "npm run shaders" from tube.frag.glsl. Do not edit. 4ecbe66036015cd1
import type { Program, Stages } from '../../gpu/program.js';

export interface TubeUniforms {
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
}

export const TUBE: Program<TubeUniforms, 'signal'> = {
  name: 'Tube',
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
  ],
  textures: [
    {"name":"uSignal","key":"signal","map":"uSignalMap"},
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
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel) { return READ(uSignal, uSignalMap, pixel); }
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
gl_FragColor = vec4(min(beamAt(pixel, signalY, color), color.a), color.a);
}`,
  },
};

export const TUBE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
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
    let _e48 = pixel_1;
    let _e49 = global.uClip;
    let _e52 = global.uClip;
    let _e54 = ((_e48 * _e49.xy) + _e52.zw);
    return vec4<f32>(_e54.x, _e54.y, 0f, 1f);
}

fn main_1() {
    let _e46 = aCorner_1;
    let _e48 = global.uTargetSize;
    vPixel = (_e46.xy * _e48);
    let _e51 = vPixel;
    let _e52 = toClip(_e51);
    gl_Position = _e52;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e51 = vPixel;
    let _e53 = gl_Position;
    return VertexOutput(_e51, _e53);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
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
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readSignal(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e48 = pixel_1;
    let _e49 = global.uSignalMap;
    let _e52 = global.uSignalMap;
    let _e56 = textureSampleLevel(uSignal, uSignalSampler, ((_e48 * _e49.xy) + _e52.zw), 0f);
    return _e56;
}

fn thisPixel() -> vec2<f32> {
    let _e48 = vPixel_1;
    return (floor(_e48) + vec2(0.5f));
}

fn blendWeight(offset: f32, slope: f32) -> f32 {
    var offset_1: f32;
    var slope_1: f32;

    offset_1 = offset;
    slope_1 = slope;
    let _e52 = offset_1;
    let _e55 = slope_1;
    return clamp((((_e52 - 0.5f) * _e55) + 0.5f), 0f, 1f);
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
    let _e53 = uSquared_1;
    let _e54 = vSquared_1;
    distanceSquared = (0.5f * (_e53 + _e54));
    let _e60 = uSquared_1;
    let _e63 = global.uRimCorner;
    cornerX = max((vec2(1f) - ((vec2(1f) - _e60) * _e63.x)), vec2(0f));
    let _e74 = vSquared_1;
    let _e77 = global.uRimCorner;
    cornerY = max((vec2(1f) - ((vec2(1f) - _e74) * _e77.y)), vec2(0f));
    let _e86 = global.uRimSlope;
    let _e88 = cornerX;
    let _e89 = cornerX;
    let _e93 = cornerY;
    let _e94 = cornerY;
    let _e98 = global.uRimFloor;
    rim = clamp((_e86 * ((vec2(1f) - (_e88 * _e89)) - (_e93 * _e94))), vec2(_e98), vec2(1f));
    let _e104 = rim;
    let _e106 = global.uVignette;
    let _e107 = distanceSquared;
    let _e109 = distanceSquared;
    return (_e104 * (vec2(1f) - ((_e106 * _e107) * _e109)));
}

fn maskAt(pixel_2: vec2<f32>) -> vec3<f32> {
    var pixel_3: vec2<f32>;
    var row: f32;
    var column: f32;
    var triad: f32;
    var isLit: vec3<f32>;
    var isBridge: f32;

    pixel_3 = pixel_2;
    let _e50 = pixel_3;
    let _e52 = global.uMaskSize;
    row = floor((_e50.y / _e52));
    let _e56 = pixel_3;
    let _e59 = global.uStagger;
    let _e62 = row;
    let _e67 = global.uMaskSize;
    column = floor(((_e56.x + ((2f * _e59) * fract((0.5f * _e62)))) / _e67));
    let _e71 = column;
    triad = floor(((_e71 + 0.5f) * 0.33333334f));
    let _e80 = column;
    let _e82 = triad;
    let _e86 = global.uMaskStripes;
    isLit = select(vec3(0f), vec3(1f), (vec3((_e80 - (3f * _e82))) == _e86));
    let _e96 = row;
    let _e99 = triad;
    isBridge = step(0.6f, fract(((0.25f * _e96) + (0.5f * _e99))));
    let _e106 = global.uMask;
    let _e108 = isLit;
    let _e110 = global.uSlot;
    let _e113 = isBridge;
    let _e117 = global.uMask;
    return (((3f * _e106) * _e108) + vec3(((_e110 * (1f - (4f * _e113))) - _e117)));
}

fn gapAt(turns: f32) -> f32 {
    var turns_1: f32;
    var offset_2: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e50 = turns_1;
    offset_2 = (fract((_e50 + 0.5f)) - 0.5f);
    let _e57 = offset_2;
    let _e58 = offset_2;
    z = (_e57 * _e58);
    let _e62 = z;
    let _e65 = z;
    let _e68 = z;
    wave = (1f + (_e62 * (-9.78f + (_e65 * (30.57f - (29.8f * _e68))))));
    let _e76 = wave;
    let _e79 = wave;
    return (_e76 * (0.3f + (0.7f * _e79)));
}

fn signalYAt(screen: vec2<f32>) -> f32 {
    var screen_1: vec2<f32>;

    screen_1 = screen;
    let _e50 = screen_1;
    let _e53 = global.uBend;
    let _e55 = screen_1;
    let _e58 = screen_1;
    let _e67 = global.uGrid;
    return ((((_e50.y * (1f + ((_e53.y * _e55.x) * _e58.x))) + 1f) * 0.5f) * _e67.y);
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
    let _e52 = signalY_1;
    line = floor((_e52 - 0.5f));
    let _e57 = signalY_1;
    let _e60 = line;
    let _e62 = global.uSlope;
    let _e64 = blendWeight(((_e57 - 0.5f) - _e60), _e62.y);
    weight = _e64;
    let _e67 = line;
    let _e74 = global.uGrid;
    v = (((vec2((2f * _e67)) + vec2<f32>(1f, 3f)) / vec2(_e74.y)) - vec2(1f));
    let _e82 = v;
    let _e83 = v;
    vSquared_2 = min((_e82 * _e83), vec2(1f));
    let _e89 = screenX_1;
    let _e91 = global.uBend;
    let _e93 = vSquared_2;
    u = (_e89 * (vec2(1f) + (_e91.x * _e93)));
    let _e99 = u;
    let _e100 = u;
    let _e105 = vSquared_2;
    let _e106 = glassGains(min((_e99 * _e100), vec2(1f)), _e105);
    let _e108 = weight;
    let _e110 = weight;
    shares = (_e106 * vec2<f32>((1f - _e108), _e110));
    let _e114 = shares;
    let _e116 = shares;
    gain = (_e114.x + _e116.y);
    let _e120 = shares;
    let _e123 = weight;
    let _e126 = gain;
    weight = ((_e120.y + (0.2f * _e123)) / (_e126 + 0.2f));
    let _e130 = u;
    let _e132 = u;
    let _e134 = weight;
    let _e140 = global.uGrid;
    x = ((((mix(_e130.x, _e132.y, _e134) + 1f) * 0.5f) * _e140.x) - 0.5f);
    let _e146 = x;
    column_1 = floor(_e146);
    let _e149 = column_1;
    let _e150 = x;
    let _e151 = column_1;
    let _e153 = global.uSlope;
    let _e155 = blendWeight((_e150 - _e151), _e153.x);
    let _e157 = line;
    let _e158 = weight;
    texel = vec2<f32>((_e149 + _e155), (_e157 + _e158));
    let _e162 = texel;
    let _e165 = global.uGrid;
    let _e173 = readSignal((clamp(_e162, vec2(0f), (_e165 - vec2(1f))) + vec2(0.5f)));
    signal = _e173;
    let _e175 = signal;
    let _e177 = global.uLevel;
    let _e178 = gain;
    let _e181 = signal;
    let _e184 = min((_e175.xyz * (_e177 * _e178)), vec3(_e181.w));
    let _e185 = signal;
    return vec4<f32>(_e184.x, _e184.y, _e184.z, _e185.w);
}

fn beamAt(pixel_4: vec2<f32>, signalY_2: f32, color: vec4<f32>) -> vec3<f32> {
    var pixel_5: vec2<f32>;
    var signalY_3: f32;
    var color_1: vec4<f32>;
    var low: f32;
    var high: f32;
    var whitening: f32;
    var swing: vec3<f32>;
    var strength: vec3<f32>;

    pixel_5 = pixel_4;
    signalY_3 = signalY_2;
    color_1 = color;
    let _e54 = color_1;
    let _e56 = color_1;
    let _e58 = color_1;
    low = min(_e54.x, min(_e56.y, _e58.z));
    let _e63 = color_1;
    let _e65 = color_1;
    let _e67 = color_1;
    high = max(_e63.x, max(_e65.y, _e67.z));
    let _e72 = global.uKnee;
    let _e73 = low;
    let _e75 = high;
    let _e77 = high;
    let _e79 = high;
    whitening = ((((_e72 * _e73) * _e75) * _e77) * _e79);
    let _e82 = color_1;
    let _e84 = color_1;
    let _e86 = global.uKnee;
    let _e87 = high;
    let _e90 = whitening;
    let _e93 = whitening;
    let _e94 = high;
    swing = ((_e82.xyz * ((_e84.w - (_e86 * _e87)) - _e90)) + vec3((_e93 * _e94)));
    let _e99 = pixel_5;
    let _e100 = maskAt(_e99);
    let _e101 = global.uLift;
    let _e102 = global.uGap;
    let _e103 = signalY_3;
    let _e104 = global.uScanRate;
    let _e106 = global.uScanPhase;
    let _e108 = gapAt(((_e103 * _e104) + _e106));
    strength = (_e100 + vec3((_e101 - (_e102 * _e108))));
    let _e114 = color_1;
    let _e116 = strength;
    let _e117 = swing;
    return max((_e114.xyz + (_e116 * _e117)), vec3(0f));
}

fn main_1() {
    var pixel_6: vec2<f32>;
    var screen_2: vec2<f32>;
    var signalY_4: f32;
    var color_2: vec4<f32>;

    let _e48 = thisPixel();
    pixel_6 = _e48;
    let _e51 = pixel_6;
    let _e53 = global.uTargetSize;
    screen_2 = (((2f * _e51) / _e53) - vec2(1f));
    let _e59 = screen_2;
    let _e60 = signalYAt(_e59);
    signalY_4 = _e60;
    let _e62 = screen_2;
    let _e64 = signalY_4;
    let _e65 = flatColorAt(_e62.x, _e64);
    color_2 = _e65;
    let _e67 = pixel_6;
    let _e68 = signalY_4;
    let _e69 = color_2;
    let _e70 = beamAt(_e67, _e68, _e69);
    let _e71 = color_2;
    let _e74 = min(_e70, vec3(_e71.w));
    let _e75 = color_2;
    fragColor = vec4<f32>(_e74.x, _e74.y, _e74.z, _e75.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e55 = fragColor;
    return FragmentOutput(_e55);
}
`,
  };
