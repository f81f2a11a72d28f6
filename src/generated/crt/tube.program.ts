// Made by "npm run shaders" from tube.frag.glsl. Do not edit. 60a628492df65cc8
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
vec4 color = tubeAt(thisPixel());
gl_FragColor = min(color, color.a);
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

fn sharpen(position: f32, slope: f32) -> f32 {
    var position_1: f32;
    var slope_1: f32;
    var whole: f32;

    position_1 = position;
    slope_1 = slope;
    let _e52 = position_1;
    whole = floor(_e52);
    let _e55 = whole;
    let _e56 = position_1;
    let _e57 = whole;
    let _e61 = slope_1;
    return (_e55 + clamp(((((_e56 - _e57) - 0.5f) * _e61) + 0.5f), 0f, 1f));
}

fn glassGain(squares: vec2<f32>) -> f32 {
    var squares_1: vec2<f32>;
    var distanceSquared: f32;
    var corner: vec2<f32>;
    var rim: f32;

    squares_1 = squares;
    let _e51 = squares_1;
    let _e53 = squares_1;
    distanceSquared = (0.5f * (_e51.x + _e53.y));
    let _e60 = squares_1;
    let _e63 = global.uRimCorner;
    corner = max((vec2(1f) - ((vec2(1f) - _e60) * _e63)), vec2(0f));
    let _e71 = global.uRimSlope;
    let _e73 = corner;
    let _e74 = corner;
    let _e78 = global.uRimFloor;
    rim = clamp((_e71 * (1f - dot(_e73, _e74))), _e78, 1f);
    let _e82 = rim;
    let _e84 = global.uVignette;
    let _e85 = distanceSquared;
    let _e87 = distanceSquared;
    return (_e82 * (1f - ((_e84 * _e85) * _e87)));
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
    var offset: f32;
    var z: f32;
    var wave: f32;

    turns_1 = turns;
    let _e50 = turns_1;
    offset = (fract((_e50 + 0.5f)) - 0.5f);
    let _e57 = offset;
    let _e58 = offset;
    z = (_e57 * _e58);
    let _e62 = z;
    let _e65 = z;
    let _e68 = z;
    wave = (1f + (_e62 * (-9.78f + (_e65 * (30.57f - (29.8f * _e68))))));
    let _e76 = wave;
    let _e79 = wave;
    return (_e76 * (0.3f + (0.7f * _e79)));
}

fn tubeAt(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;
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

    pixel_5 = pixel_4;
    let _e51 = pixel_5;
    let _e53 = global.uTargetSize;
    screen = (((2f * _e51) / _e53) - vec2(1f));
    let _e59 = screen;
    let _e62 = global.uBend;
    let _e64 = screen;
    let _e67 = screen;
    let _e76 = global.uGrid;
    signalY = ((((_e59.y * (1f + ((_e62.y * _e64.x) * _e67.x))) + 1f) * 0.5f) * _e76.y);
    let _e80 = signalY;
    let _e83 = global.uSlope;
    let _e85 = sharpen((_e80 - 0.5f), _e83.y);
    row_1 = _e85;
    let _e88 = row_1;
    let _e92 = global.uGrid;
    v = ((((2f * _e88) + 1f) / _e92.y) - 1f);
    let _e98 = v;
    let _e99 = v;
    vSquared = min((_e98 * _e99), 1f);
    let _e104 = screen;
    let _e107 = global.uBend;
    let _e109 = vSquared;
    u = (_e104.x * (1f + (_e107.x * _e109)));
    let _e114 = u;
    let _e119 = global.uGrid;
    let _e124 = global.uSlope;
    let _e126 = sharpen(((((_e114 + 1f) * 0.5f) * _e119.x) - 0.5f), _e124.x);
    column_1 = _e126;
    let _e128 = column_1;
    let _e129 = row_1;
    let _e133 = global.uGrid;
    let _e141 = readSignal((clamp(vec2<f32>(_e128, _e129), vec2(0f), (_e133 - vec2(1f))) + vec2(0.5f)));
    signal = _e141;
    let _e143 = signal;
    let _e145 = global.uLevel;
    let _e146 = u;
    let _e147 = u;
    let _e151 = vSquared;
    let _e153 = glassGain(vec2<f32>(min((_e146 * _e147), 1f), _e151));
    let _e156 = signal;
    color = min((_e143.xyz * (_e145 * _e153)), vec3(_e156.w));
    let _e161 = color;
    let _e163 = color;
    let _e165 = color;
    low = min(_e161.x, min(_e163.y, _e165.z));
    let _e170 = color;
    let _e172 = color;
    let _e174 = color;
    high = max(_e170.x, max(_e172.y, _e174.z));
    let _e179 = color;
    let _e180 = signal;
    let _e182 = global.uKnee;
    let _e183 = low;
    let _e184 = high;
    let _e189 = global.uKnee;
    let _e190 = low;
    let _e192 = high;
    swing = ((_e179 * (_e180.w - (_e182 * (_e183 + _e184)))) + vec3(((_e189 * _e190) * _e192)));
    let _e197 = pixel_5;
    let _e198 = maskAt(_e197);
    let _e199 = global.uLift;
    let _e200 = global.uGap;
    let _e201 = signalY;
    let _e202 = global.uScanRate;
    let _e204 = global.uScanPhase;
    let _e206 = gapAt(((_e201 * _e202) + _e204));
    strength = (_e198 + vec3((_e199 - (_e200 * _e206))));
    let _e212 = color;
    let _e213 = strength;
    let _e214 = swing;
    let _e219 = max((_e212 + (_e213 * _e214)), vec3(0f));
    let _e220 = signal;
    return vec4<f32>(_e219.x, _e219.y, _e219.z, _e220.w);
}

fn main_1() {
    var color_1: vec4<f32>;

    let _e48 = thisPixel();
    let _e49 = tubeAt(_e48);
    color_1 = _e49;
    let _e51 = color_1;
    let _e52 = color_1;
    fragColor = min(_e51, vec4(_e52.w));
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
