// Made by "npm run shaders" from tube.frag.glsl. Do not edit. 3dc43f35d2436abe
import type { Program, Stages } from '../../gpu/program.js';

export interface TubeUniforms {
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
}

export const TUBE: Program<TubeUniforms, 'signal'> = {
  name: 'Tube',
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
    let _e49 = pixel_1;
    let _e50 = global.uClip;
    let _e53 = global.uClip;
    let _e55 = ((_e49 * _e50.xy) + _e53.zw);
    return vec4<f32>(_e55.x, _e55.y, 0f, 1f);
}

fn bentHeight(share: f32) -> vec2<f32> {
    var share_1: f32;

    share_1 = share;
    let _e49 = share_1;
    let _e50 = share_1;
    let _e53 = global.uBend;
    return vec2<f32>(_e49, ((_e50 - 0.5f) * _e53.y));
}

fn placeTube() {
    var pixel_2: vec2<f32>;

    let _e47 = aCorner_1;
    let _e49 = global.uTargetSize;
    pixel_2 = (_e47.xy * _e49);
    let _e53 = aCorner_1;
    vScreen = ((2f * _e53.xy) - vec2(1f));
    let _e59 = global.uGrid;
    let _e61 = aCorner_1;
    let _e63 = bentHeight(_e61.y);
    vSignalY = (_e59.y * _e63);
    let _e65 = global.uScanlineCount;
    let _e66 = aCorner_1;
    let _e69 = global.uTargetSize;
    let _e73 = bentHeight((_e66.y + (0.5f / _e69.y)));
    vScanTurns = (_e65 * _e73);
    let _e75 = pixel_2;
    let _e76 = global.uStagger;
    let _e80 = global.uMaskSize;
    vMaskCell = (vec3<f32>(_e75.x, _e75.y, _e76) / vec3(_e80));
    let _e84 = pixel_2;
    let _e85 = toClip(_e84);
    gl_Position = _e85;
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
    let _e55 = vScreen;
    let _e57 = vSignalY;
    let _e59 = vScanTurns;
    let _e61 = vMaskCell;
    let _e63 = gl_Position;
    return VertexOutput(_e55, _e57, _e59, _e61, _e63);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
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
    let _e46 = pixel_1;
    let _e47 = global.uSignalMap;
    let _e50 = global.uSignalMap;
    let _e54 = textureSampleLevel(uSignal, uSignalSampler, ((_e46 * _e47.xy) + _e50.zw), 0f);
    return _e54;
}

fn blendWeight(offset: f32, slope: f32) -> f32 {
    var offset_1: f32;
    var slope_1: f32;

    offset_1 = offset;
    slope_1 = slope;
    let _e53 = offset_1;
    let _e56 = slope_1;
    return clamp((((_e53 - 0.5f) * _e56) + 0.5f), 0f, 1f);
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
    let _e54 = uSquared_1;
    let _e55 = vSquared_1;
    distanceSquared = (0.5f * (_e54 + _e55));
    let _e61 = uSquared_1;
    let _e64 = global.uRimCorner;
    cornerX = max((vec2(1f) - ((vec2(1f) - _e61) * _e64.x)), vec2(0f));
    let _e75 = vSquared_1;
    let _e78 = global.uRimCorner;
    cornerY = max((vec2(1f) - ((vec2(1f) - _e75) * _e78.y)), vec2(0f));
    let _e87 = global.uRimSlope;
    let _e89 = cornerX;
    let _e90 = cornerX;
    let _e94 = cornerY;
    let _e95 = cornerY;
    let _e99 = global.uRimFloor;
    rim = clamp((_e87 * ((vec2(1f) - (_e89 * _e90)) - (_e94 * _e95))), vec2(_e99), vec2(1f));
    let _e105 = rim;
    let _e107 = global.uVignette;
    let _e108 = distanceSquared;
    let _e110 = distanceSquared;
    return (_e105 * (vec2(1f) - ((_e107 * _e108) * _e110)));
}

fn maskStrength() -> vec3<f32> {
    var row: f32;
    var column: f32;
    var triad: f32;
    var isLit: vec3<f32>;
    var isBridge: f32;

    let _e49 = vMaskCell_1;
    row = floor(_e49.y);
    let _e53 = vMaskCell_1;
    let _e56 = vMaskCell_1;
    let _e60 = row;
    column = floor((_e53.x + ((2f * _e56.z) * fract((0.5f * _e60)))));
    let _e67 = column;
    triad = floor(((_e67 + 0.5f) * 0.33333334f));
    let _e76 = column;
    let _e78 = triad;
    let _e82 = global.uMaskStripes;
    isLit = select(vec3(0f), vec3(1f), (vec3((_e76 - (3f * _e78))) == _e82));
    let _e92 = row;
    let _e95 = triad;
    isBridge = step(0.6f, fract(((0.25f * _e92) + (0.5f * _e95))));
    let _e102 = global.uMask;
    let _e104 = isLit;
    let _e106 = global.uSlot;
    let _e109 = isBridge;
    let _e113 = global.uMask;
    return (((3f * _e102) * _e104) + vec3(((_e106 * (1f - (4f * _e109))) - _e113)));
}

fn gapAt(turns: f32) -> f32 {
    var turns_1: f32;
    var offset_2: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e51 = turns_1;
    offset_2 = (fract((_e51 + 0.5f)) - 0.5f);
    let _e58 = offset_2;
    let _e59 = offset_2;
    z = (_e58 * _e59);
    let _e63 = z;
    let _e66 = z;
    let _e69 = z;
    wave = (1f + (_e63 * (-9.78f + (_e66 * (30.57f - (29.8f * _e69))))));
    let _e77 = wave;
    let _e80 = wave;
    return (_e77 * (0.3f + (0.7f * _e80)));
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

    let _e49 = vSignalY_1;
    let _e51 = vSignalY_1;
    let _e53 = vScreen_1;
    let _e56 = vScreen_1;
    signalY = (_e49.x + ((_e51.y * _e53.x) * _e56.x));
    let _e61 = signalY;
    line = floor((_e61 - 0.5f));
    let _e66 = signalY;
    let _e69 = line;
    let _e71 = global.uSlope;
    let _e73 = blendWeight(((_e66 - 0.5f) - _e69), _e71.y);
    weight = _e73;
    let _e76 = line;
    let _e83 = global.uGrid;
    v = (((vec2((2f * _e76)) + vec2<f32>(1f, 3f)) / vec2(_e83.y)) - vec2(1f));
    let _e91 = v;
    let _e92 = v;
    vSquared_2 = min((_e91 * _e92), vec2(1f));
    let _e98 = vScreen_1;
    let _e101 = global.uBend;
    let _e103 = vSquared_2;
    u = (_e98.x * (vec2(1f) + (_e101.x * _e103)));
    let _e109 = u;
    let _e110 = u;
    let _e115 = vSquared_2;
    let _e116 = glassGains(min((_e109 * _e110), vec2(1f)), _e115);
    let _e118 = weight;
    let _e120 = weight;
    shares = (_e116 * vec2<f32>((1f - _e118), _e120));
    let _e124 = shares;
    let _e126 = shares;
    gain = (_e124.x + _e126.y);
    let _e130 = shares;
    let _e133 = weight;
    let _e136 = gain;
    weight = ((_e130.y + (0.2f * _e133)) / (_e136 + 0.2f));
    let _e140 = u;
    let _e142 = u;
    let _e144 = weight;
    let _e150 = global.uGrid;
    x = ((((mix(_e140.x, _e142.y, _e144) + 1f) * 0.5f) * _e150.x) - 0.5f);
    let _e156 = x;
    column_1 = floor(_e156);
    let _e159 = column_1;
    let _e160 = x;
    let _e161 = column_1;
    let _e163 = global.uSlope;
    let _e165 = blendWeight((_e160 - _e161), _e163.x);
    let _e167 = line;
    let _e168 = weight;
    texel = vec2<f32>((_e159 + _e165), (_e167 + _e168));
    let _e172 = texel;
    let _e175 = global.uGrid;
    let _e183 = readSignal((clamp(_e172, vec2(0f), (_e175 - vec2(1f))) + vec2(0.5f)));
    signal = _e183;
    let _e185 = signal;
    let _e187 = global.uLevel;
    let _e188 = gain;
    let _e191 = signal;
    let _e194 = min((_e185.xyz * (_e187 * _e188)), vec3(_e191.w));
    let _e195 = signal;
    return vec4<f32>(_e194.x, _e194.y, _e194.z, _e195.w);
}

fn highestOf(color: vec4<f32>) -> f32 {
    var color_1: vec4<f32>;

    color_1 = color;
    let _e51 = color_1;
    let _e53 = color_1;
    let _e55 = color_1;
    return max(_e51.x, max(_e53.y, _e55.z));
}

fn beamOf(color_2: vec4<f32>) -> vec3<f32> {
    var color_3: vec4<f32>;
    var low: f32;
    var high: f32;
    var whitening: f32;
    var swing: vec3<f32>;
    var gap: f32;

    color_3 = color_2;
    let _e51 = color_3;
    let _e53 = color_3;
    let _e55 = color_3;
    low = min(_e51.x, min(_e53.y, _e55.z));
    let _e60 = color_3;
    let _e61 = highestOf(_e60);
    high = _e61;
    let _e63 = global.uKnee;
    let _e64 = low;
    let _e66 = high;
    let _e68 = high;
    whitening = (((_e63 * _e64) * _e66) * _e68);
    let _e71 = color_3;
    let _e73 = color_3;
    let _e75 = global.uKnee;
    let _e76 = high;
    let _e79 = whitening;
    let _e82 = whitening;
    let _e83 = high;
    swing = ((_e71.xyz * ((_e73.w - (_e75 * _e76)) - _e79)) + vec3((_e82 * _e83)));
    let _e88 = vScanTurns_1;
    let _e90 = vScanTurns_1;
    let _e92 = vScreen_1;
    let _e95 = vScreen_1;
    let _e99 = gapAt((_e88.x + ((_e90.y * _e92.x) * _e95.x)));
    gap = _e99;
    let _e101 = color_3;
    let _e103 = maskStrength();
    let _e104 = global.uLift;
    let _e105 = global.uGap;
    let _e106 = gap;
    let _e111 = swing;
    return (_e101.xyz + ((_e103 + vec3((_e104 - (_e105 * _e106)))) * _e111));
}

fn main_1() {
    var color_4: vec4<f32>;

    let _e49 = flatColor();
    color_4 = _e49;
    let _e51 = color_4;
    let _e52 = beamOf(_e51);
    let _e54 = color_4;
    let _e58 = clamp(_e52, vec3(0f), vec3(_e54.w));
    let _e59 = color_4;
    fragColor = vec4<f32>(_e58.x, _e58.y, _e58.z, _e59.w);
    return;
}

@fragment 
fn main(@location(0) vScreen: vec2<f32>, @location(1) vSignalY: vec2<f32>, @location(2) vScanTurns: vec2<f32>, @location(3) vMaskCell: vec3<f32>) -> FragmentOutput {
    vScreen_1 = vScreen;
    vSignalY_1 = vSignalY;
    vScanTurns_1 = vScanTurns;
    vMaskCell_1 = vMaskCell;
    main_1();
    let _e65 = fragColor;
    return FragmentOutput(_e65);
}
`,
  };
