// Made by "npm run shaders" from tube.frag.glsl. Do not edit. 0eaac7d653f9d398
import type { Program, Stages } from '../../gpu/program.js';

export interface TubeUniforms {
  readonly grid: readonly number[];
  readonly bend: readonly number[];
  readonly scanRate: number;
  readonly scanPhase: number;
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
}

export const TUBE: Program<TubeUniforms, 'signal'> = {
  name: 'Tube',
  uniforms: [
    {"name":"uGrid","key":"grid","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uScanRate","key":"scanRate","type":"float","count":1},
    {"name":"uScanPhase","key":"scanPhase","type":"float","count":1},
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
varying vec2 vScreen;
varying vec2 vSignalY;
varying vec2 vScanTurns;
varying vec3 vMaskCell;
uniform vec2 uGrid;
uniform vec2 uBend;
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMaskSize;
uniform float uStagger;
attribute vec3 aCorner;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void placeTube() {
vec2 pixel = aCorner.xy * uTargetSize;
vScreen = 2.0 * aCorner.xy - 1.0;
vSignalY = 0.5 * uGrid.y * vec2(vScreen.y + 1.0, vScreen.y * uBend.y);
vScanTurns = vSignalY * uScanRate + vec2(uScanPhase, 0.0);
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
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel) { return READ(uSignal, uSignalMap, pixel); }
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
vec3 beamOf(vec4 color) {
float low = min(color.r, min(color.g, color.b));
float high = max(color.r, max(color.g, color.b));
float whitening = uKnee * low * high * high * high;
vec3 swing = color.rgb * (color.a - uKnee * high - whitening) + whitening * high;
float gap = gapAt(vScanTurns.x + vScanTurns.y * vScreen.x * vScreen.x);
return color.rgb + (maskStrength() + (uLift - uGap * gap)) * swing;
}
void main() {
vec4 color = flatColor();
gl_FragColor = vec4(clamp(beamOf(color), 0.0, color.a), color.a);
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
    uScanRate: f32,
    uScanPhase: f32,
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
    let _e51 = pixel_1;
    let _e52 = global.uClip;
    let _e55 = global.uClip;
    let _e57 = ((_e51 * _e52.xy) + _e55.zw);
    return vec4<f32>(_e57.x, _e57.y, 0f, 1f);
}

fn placeTube() {
    var pixel_2: vec2<f32>;

    let _e49 = aCorner_1;
    let _e51 = global.uTargetSize;
    pixel_2 = (_e49.xy * _e51);
    let _e55 = aCorner_1;
    vScreen = ((2f * _e55.xy) - vec2(1f));
    let _e62 = global.uGrid;
    let _e65 = vScreen;
    let _e69 = vScreen;
    let _e71 = global.uBend;
    vSignalY = ((0.5f * _e62.y) * vec2<f32>((_e65.y + 1f), (_e69.y * _e71.y)));
    let _e76 = vSignalY;
    let _e77 = global.uScanRate;
    let _e79 = global.uScanPhase;
    vScanTurns = ((_e76 * _e77) + vec2<f32>(_e79, 0f));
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
    let _e57 = vScreen;
    let _e59 = vSignalY;
    let _e61 = vScanTurns;
    let _e63 = vMaskCell;
    let _e65 = gl_Position;
    return VertexOutput(_e57, _e59, _e61, _e63, _e65);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
    uGrid: vec2<f32>,
    uBend: vec2<f32>,
    uScanRate: f32,
    uScanPhase: f32,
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
var<private> vScreen_1: vec2<f32>;
var<private> vSignalY_1: vec2<f32>;
var<private> vScanTurns_1: vec2<f32>;
var<private> vMaskCell_1: vec3<f32>;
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

fn blendWeight(offset: f32, slope: f32) -> f32 {
    var offset_1: f32;
    var slope_1: f32;

    offset_1 = offset;
    slope_1 = slope;
    let _e55 = offset_1;
    let _e58 = slope_1;
    return clamp((((_e55 - 0.5f) * _e58) + 0.5f), 0f, 1f);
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
    let _e56 = uSquared_1;
    let _e57 = vSquared_1;
    distanceSquared = (0.5f * (_e56 + _e57));
    let _e63 = uSquared_1;
    let _e66 = global.uRimCorner;
    cornerX = max((vec2(1f) - ((vec2(1f) - _e63) * _e66.x)), vec2(0f));
    let _e77 = vSquared_1;
    let _e80 = global.uRimCorner;
    cornerY = max((vec2(1f) - ((vec2(1f) - _e77) * _e80.y)), vec2(0f));
    let _e89 = global.uRimSlope;
    let _e91 = cornerX;
    let _e92 = cornerX;
    let _e96 = cornerY;
    let _e97 = cornerY;
    let _e101 = global.uRimFloor;
    rim = clamp((_e89 * ((vec2(1f) - (_e91 * _e92)) - (_e96 * _e97))), vec2(_e101), vec2(1f));
    let _e107 = rim;
    let _e109 = global.uVignette;
    let _e110 = distanceSquared;
    let _e112 = distanceSquared;
    return (_e107 * (vec2(1f) - ((_e109 * _e110) * _e112)));
}

fn maskStrength() -> vec3<f32> {
    var row: f32;
    var column: f32;
    var triad: f32;
    var isLit: vec3<f32>;
    var isBridge: f32;

    let _e51 = vMaskCell_1;
    row = floor(_e51.y);
    let _e55 = vMaskCell_1;
    let _e58 = vMaskCell_1;
    let _e62 = row;
    column = floor((_e55.x + ((2f * _e58.z) * fract((0.5f * _e62)))));
    let _e69 = column;
    triad = floor(((_e69 + 0.5f) * 0.33333334f));
    let _e78 = column;
    let _e80 = triad;
    let _e84 = global.uMaskStripes;
    isLit = select(vec3(0f), vec3(1f), (vec3((_e78 - (3f * _e80))) == _e84));
    let _e94 = row;
    let _e97 = triad;
    isBridge = step(0.6f, fract(((0.25f * _e94) + (0.5f * _e97))));
    let _e104 = global.uMask;
    let _e106 = isLit;
    let _e108 = global.uSlot;
    let _e111 = isBridge;
    let _e115 = global.uMask;
    return (((3f * _e104) * _e106) + vec3(((_e108 * (1f - (4f * _e111))) - _e115)));
}

fn gapAt(turns: f32) -> f32 {
    var turns_1: f32;
    var offset_2: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e53 = turns_1;
    offset_2 = (fract((_e53 + 0.5f)) - 0.5f);
    let _e60 = offset_2;
    let _e61 = offset_2;
    z = (_e60 * _e61);
    let _e65 = z;
    let _e68 = z;
    let _e71 = z;
    wave = (1f + (_e65 * (-9.78f + (_e68 * (30.57f - (29.8f * _e71))))));
    let _e79 = wave;
    let _e82 = wave;
    return (_e79 * (0.3f + (0.7f * _e82)));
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

    let _e51 = vSignalY_1;
    let _e53 = vSignalY_1;
    let _e55 = vScreen_1;
    let _e58 = vScreen_1;
    signalY = (_e51.x + ((_e53.y * _e55.x) * _e58.x));
    let _e63 = signalY;
    line = floor((_e63 - 0.5f));
    let _e68 = signalY;
    let _e71 = line;
    let _e73 = global.uSlope;
    let _e75 = blendWeight(((_e68 - 0.5f) - _e71), _e73.y);
    weight = _e75;
    let _e78 = line;
    let _e85 = global.uGrid;
    v = (((vec2((2f * _e78)) + vec2<f32>(1f, 3f)) / vec2(_e85.y)) - vec2(1f));
    let _e93 = v;
    let _e94 = v;
    vSquared_2 = min((_e93 * _e94), vec2(1f));
    let _e100 = vScreen_1;
    let _e103 = global.uBend;
    let _e105 = vSquared_2;
    u = (_e100.x * (vec2(1f) + (_e103.x * _e105)));
    let _e111 = u;
    let _e112 = u;
    let _e117 = vSquared_2;
    let _e118 = glassGains(min((_e111 * _e112), vec2(1f)), _e117);
    let _e120 = weight;
    let _e122 = weight;
    shares = (_e118 * vec2<f32>((1f - _e120), _e122));
    let _e126 = shares;
    let _e128 = shares;
    gain = (_e126.x + _e128.y);
    let _e132 = shares;
    let _e135 = weight;
    let _e138 = gain;
    weight = ((_e132.y + (0.2f * _e135)) / (_e138 + 0.2f));
    let _e142 = u;
    let _e144 = u;
    let _e146 = weight;
    let _e152 = global.uGrid;
    x = ((((mix(_e142.x, _e144.y, _e146) + 1f) * 0.5f) * _e152.x) - 0.5f);
    let _e158 = x;
    column_1 = floor(_e158);
    let _e161 = column_1;
    let _e162 = x;
    let _e163 = column_1;
    let _e165 = global.uSlope;
    let _e167 = blendWeight((_e162 - _e163), _e165.x);
    let _e169 = line;
    let _e170 = weight;
    texel = vec2<f32>((_e161 + _e167), (_e169 + _e170));
    let _e174 = texel;
    let _e177 = global.uGrid;
    let _e185 = readSignal((clamp(_e174, vec2(0f), (_e177 - vec2(1f))) + vec2(0.5f)));
    signal = _e185;
    let _e187 = signal;
    let _e189 = global.uLevel;
    let _e190 = gain;
    let _e193 = signal;
    let _e196 = min((_e187.xyz * (_e189 * _e190)), vec3(_e193.w));
    let _e197 = signal;
    return vec4<f32>(_e196.x, _e196.y, _e196.z, _e197.w);
}

fn beamOf(color: vec4<f32>) -> vec3<f32> {
    var color_1: vec4<f32>;
    var low: f32;
    var high: f32;
    var whitening: f32;
    var swing: vec3<f32>;
    var gap: f32;

    color_1 = color;
    let _e53 = color_1;
    let _e55 = color_1;
    let _e57 = color_1;
    low = min(_e53.x, min(_e55.y, _e57.z));
    let _e62 = color_1;
    let _e64 = color_1;
    let _e66 = color_1;
    high = max(_e62.x, max(_e64.y, _e66.z));
    let _e71 = global.uKnee;
    let _e72 = low;
    let _e74 = high;
    let _e76 = high;
    let _e78 = high;
    whitening = ((((_e71 * _e72) * _e74) * _e76) * _e78);
    let _e81 = color_1;
    let _e83 = color_1;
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
    let _e111 = color_1;
    let _e113 = maskStrength();
    let _e114 = global.uLift;
    let _e115 = global.uGap;
    let _e116 = gap;
    let _e121 = swing;
    return (_e111.xyz + ((_e113 + vec3((_e114 - (_e115 * _e116)))) * _e121));
}

fn main_1() {
    var color_2: vec4<f32>;

    let _e51 = flatColor();
    color_2 = _e51;
    let _e53 = color_2;
    let _e54 = beamOf(_e53);
    let _e56 = color_2;
    let _e60 = clamp(_e54, vec3(0f), vec3(_e56.w));
    let _e61 = color_2;
    fragColor = vec4<f32>(_e60.x, _e60.y, _e60.z, _e61.w);
    return;
}

@fragment 
fn main(@location(0) vScreen: vec2<f32>, @location(1) vSignalY: vec2<f32>, @location(2) vScanTurns: vec2<f32>, @location(3) vMaskCell: vec3<f32>) -> FragmentOutput {
    vScreen_1 = vScreen;
    vSignalY_1 = vSignalY;
    vScanTurns_1 = vScanTurns;
    vMaskCell_1 = vMaskCell;
    main_1();
    let _e67 = fragColor;
    return FragmentOutput(_e67);
}
`,
  };
