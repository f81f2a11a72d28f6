// Made by "npm run shaders" from tube.frag.glsl. Do not edit. 568a71c4d6095b71
import type { Program, Stages } from '../../gpu/program.js';

export interface TubeUniforms {
  readonly noiseKeys: readonly number[];
  readonly grid: readonly number[];
  readonly bend: readonly number[];
  readonly slope: readonly number[];
  readonly tears: readonly number[];
  readonly jitter: number;
  readonly vignette: number;
  readonly rimSlope: number;
  readonly rimCorner: number;
  readonly rimFloor: number;
  readonly gap: number;
  readonly scanRate: number;
  readonly scanPhase: number;
  readonly mask: number;
  readonly maskSize: number;
  readonly slot: number;
  readonly lift: number;
}

export const TUBE: Program<TubeUniforms, 'signal'> = {
  name: 'Tube',
  uniforms: [
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
    {"name":"uGrid","key":"grid","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uSlope","key":"slope","type":"vec2","count":1},
    {"name":"uTears","key":"tears","type":"vec4","count":4},
    {"name":"uJitter","key":"jitter","type":"float","count":1},
    {"name":"uVignette","key":"vignette","type":"float","count":1},
    {"name":"uRimSlope","key":"rimSlope","type":"float","count":1},
    {"name":"uRimCorner","key":"rimCorner","type":"float","count":1},
    {"name":"uRimFloor","key":"rimFloor","type":"float","count":1},
    {"name":"uGap","key":"gap","type":"float","count":1},
    {"name":"uScanRate","key":"scanRate","type":"float","count":1},
    {"name":"uScanPhase","key":"scanPhase","type":"float","count":1},
    {"name":"uMask","key":"mask","type":"float","count":1},
    {"name":"uMaskSize","key":"maskSize","type":"float","count":1},
    {"name":"uSlot","key":"slot","type":"float","count":1},
    {"name":"uLift","key":"lift","type":"float","count":1},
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
uniform vec2 uNoiseKeys;
uniform sampler2D uSignal;
uniform vec2 uGrid;
uniform vec2 uBend;
uniform vec2 uSlope;
uniform vec4 uTears[4];
uniform float uJitter;
uniform float uVignette;
uniform float uRimSlope;
uniform float uRimCorner;
uniform float uRimFloor;
uniform float uGap;
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMask;
uniform float uMaskSize;
uniform float uSlot;
uniform float uLift;
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel) { return READ(uSignal, uSignalMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float hash12(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
float rowKeyOf(float row) {
return hash12(hash12(row + uNoiseKeys.x) + uNoiseKeys.y);
}
float blendWeight(float offset, float slope) {
return clamp((offset - 0.5) * slope + 0.5, 0.0, 1.0);
}
float tearAt(float row) {
float shift = uJitter * (rowKeyOf(row) / 2048.0 - 1.0);
for (int band = 0; band < 4; band++) {
vec4 tear = uTears[band];
float rowInBand = row - tear.x;
if (rowInBand >= 0.0 && rowInBand < tear.y) shift += tear.z + rowInBand * tear.w;
}
return shift;
}
vec4 sampleLine(float screenX, float line) {
float row = clamp(line, 0.0, uGrid.y - 1.0);
float v = min(abs((2.0 * line + 1.0) / uGrid.y - 1.0), 1.0);
float u = screenX * (1.0 + uBend.x * v * v);
vec2 squares = vec2(min(u * u, 1.0), v * v);
float distanceSquared = (squares.x + squares.y) / 2.0;
vec2 corner = max(1.0 - (1.0 - squares) * uRimCorner * uTargetSize, 0.0);
float rim = clamp(uRimSlope * (1.0 - dot(corner, corner)), uRimFloor, 1.0);
float column = clamp((u + 1.0) * uGrid.x / 2.0 - 0.5 - tearAt(row), 0.0, uGrid.x - 1.0);
vec4 color = readSignal(vec2(floor(column) + blendWeight(fract(column), uSlope.x), row) + 0.5);
return vec4(color.rgb * rim * (1.0 - uVignette * distanceSquared * distanceSquared), color.a);
}
vec3 beamAt(vec4 light, float gapAmount) {
vec3 dimness = min(max(light.a - light.rgb, 0.0) + 24.0 / 255.0, 1.0);
vec3 remaining = 1.0 - dimness * uGap * gapAmount;
return remaining * remaining;
}
vec3 maskAt(vec2 pixel) {
vec2 cell = floor(pixel / uMaskSize);
float triad = floor((cell.x + 0.5) / 3.0);
vec3 lit = 1.0 - abs(sign(cell.x - 3.0 * triad - vec3(0.0, 1.0, 2.0)));
float gap = step(0.6, fract((cell.y + 2.0 * triad) / 4.0));
return uMask * (3.0 * lit - 1.0) + uSlot * (1.0 - 4.0 * gap);
}
void main() {
vec2 pixel = thisPixel();
vec2 screen = 2.0 * pixel / uTargetSize - 1.0;
float signalY = (screen.y * (1.0 + uBend.y * screen.x * screen.x) + 1.0) * uGrid.y / 2.0;
float line = clamp(floor(signalY - 0.5), -1.0, uGrid.y - 1.0);
float weight = blendWeight(signalY - 0.5 - line, uSlope.y);
vec4 light = mix(sampleLine(screen.x, line), sampleLine(screen.x, line + 1.0), weight);
vec3 peak = light.rgb * (1.0 + (maskAt(pixel) + uLift) * (1.0 - 0.75 * light.rgb));
float gapAmount = 0.5 + 0.5 * cos(6.2831853 * fract(signalY * uScanRate + uScanPhase));
gl_FragColor = vec4(clamp(peak, vec3(0.0), light.aaa) * beamAt(light, gapAmount), light.a);
}`,
  },
};

export const TUBE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
    uNoiseKeys: vec2<f32>,
    uGrid: vec2<f32>,
    uBend: vec2<f32>,
    uSlope: vec2<f32>,
    uTears: array<vec4<f32>, 4>,
    uJitter: f32,
    uVignette: f32,
    uRimSlope: f32,
    uRimCorner: f32,
    uRimFloor: f32,
    uGap: f32,
    uScanRate: f32,
    uScanPhase: f32,
    uMask: f32,
    uMaskSize: f32,
    uSlot: f32,
    uLift: f32,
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
    let _e46 = pixel_1;
    let _e47 = global.uClip;
    let _e50 = global.uClip;
    let _e52 = ((_e46 * _e47.xy) + _e50.zw);
    return vec4<f32>(_e52.x, _e52.y, 0f, 1f);
}

fn main_1() {
    let _e44 = aCorner_1;
    let _e46 = global.uTargetSize;
    vPixel = (_e44.xy * _e46);
    let _e49 = vPixel;
    let _e50 = toClip(_e49);
    gl_Position = _e50;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e49 = vPixel;
    let _e51 = gl_Position;
    return VertexOutput(_e49, _e51);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uSignalMap: vec4<f32>,
    uNoiseKeys: vec2<f32>,
    uGrid: vec2<f32>,
    uBend: vec2<f32>,
    uSlope: vec2<f32>,
    uTears: array<vec4<f32>, 4>,
    uJitter: f32,
    uVignette: f32,
    uRimSlope: f32,
    uRimCorner: f32,
    uRimFloor: f32,
    uGap: f32,
    uScanRate: f32,
    uScanPhase: f32,
    uMask: f32,
    uMaskSize: f32,
    uSlot: f32,
    uLift: f32,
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
    let _e46 = pixel_1;
    let _e47 = global.uSignalMap;
    let _e50 = global.uSignalMap;
    let _e54 = textureSampleLevel(uSignal, uSignalSampler, ((_e46 * _e47.xy) + _e50.zw), 0f);
    return _e54;
}

fn thisPixel() -> vec2<f32> {
    let _e46 = vPixel_1;
    return (floor(_e46) + vec2(0.5f));
}

fn hash12_(value: f32) -> f32 {
    var value_1: f32;
    var low: f32;

    value_1 = value;
    let _e48 = value_1;
    low = (fract((_e48 / 4096f)) * 4096f);
    let _e55 = low;
    let _e56 = low;
    let _e61 = low;
    return (fract(((floor(((_e55 * _e56) / 64f)) + (_e61 * 1237f)) / 4096f)) * 4096f);
}

fn rowKeyOf(row: f32) -> f32 {
    var row_1: f32;

    row_1 = row;
    let _e48 = row_1;
    let _e49 = global.uNoiseKeys;
    let _e52 = hash12_((_e48 + _e49.x));
    let _e53 = global.uNoiseKeys;
    let _e56 = hash12_((_e52 + _e53.y));
    return _e56;
}

fn blendWeight(offset: f32, slope: f32) -> f32 {
    var offset_1: f32;
    var slope_1: f32;

    offset_1 = offset;
    slope_1 = slope;
    let _e50 = offset_1;
    let _e53 = slope_1;
    return clamp((((_e50 - 0.5f) * _e53) + 0.5f), 0f, 1f);
}

fn tearAt(row_2: f32) -> f32 {
    var row_3: f32;
    var shift: f32;
    var band: i32 = 0i;
    var tear: vec4<f32>;
    var rowInBand: f32;

    row_3 = row_2;
    let _e48 = global.uJitter;
    let _e49 = row_3;
    let _e50 = rowKeyOf(_e49);
    shift = (_e48 * ((_e50 / 2048f) - 1f));
    loop {
        let _e59 = band;
        if !((_e59 < 4i)) {
            break;
        }
        {
            let _e66 = band;
            let _e68 = global.uTears[_e66];
            tear = _e68;
            let _e70 = row_3;
            let _e71 = tear;
            rowInBand = (_e70 - _e71.x);
            let _e75 = rowInBand;
            let _e78 = rowInBand;
            let _e79 = tear;
            if ((_e75 >= 0f) && (_e78 < _e79.y)) {
                let _e83 = shift;
                let _e84 = tear;
                let _e86 = rowInBand;
                let _e87 = tear;
                shift = (_e83 + (_e84.z + (_e86 * _e87.w)));
            }
        }
        continuing {
            let _e63 = band;
            band = (_e63 + 1i);
        }
    }
    let _e92 = shift;
    return _e92;
}

fn sampleLine(screenX: f32, line: f32) -> vec4<f32> {
    var screenX_1: f32;
    var line_1: f32;
    var row_4: f32;
    var v: f32;
    var u: f32;
    var squares: vec2<f32>;
    var distanceSquared: f32;
    var corner: vec2<f32>;
    var rim: f32;
    var column: f32;
    var color: vec4<f32>;

    screenX_1 = screenX;
    line_1 = line;
    let _e50 = line_1;
    let _e52 = global.uGrid;
    row_4 = clamp(_e50, 0f, (_e52.y - 1f));
    let _e59 = line_1;
    let _e63 = global.uGrid;
    v = min(abs(((((2f * _e59) + 1f) / _e63.y) - 1f)), 1f);
    let _e72 = screenX_1;
    let _e74 = global.uBend;
    let _e76 = v;
    let _e78 = v;
    u = (_e72 * (1f + ((_e74.x * _e76) * _e78)));
    let _e83 = u;
    let _e84 = u;
    let _e88 = v;
    let _e89 = v;
    squares = vec2<f32>(min((_e83 * _e84), 1f), (_e88 * _e89));
    let _e93 = squares;
    let _e95 = squares;
    distanceSquared = ((_e93.x + _e95.y) / 2f);
    let _e103 = squares;
    let _e106 = global.uRimCorner;
    let _e108 = global.uTargetSize;
    corner = max((vec2(1f) - (((vec2(1f) - _e103) * _e106) * _e108)), vec2(0f));
    let _e116 = global.uRimSlope;
    let _e118 = corner;
    let _e119 = corner;
    let _e123 = global.uRimFloor;
    rim = clamp((_e116 * (1f - dot(_e118, _e119))), _e123, 1f);
    let _e127 = u;
    let _e130 = global.uGrid;
    let _e137 = row_4;
    let _e138 = tearAt(_e137);
    let _e141 = global.uGrid;
    column = clamp((((((_e127 + 1f) * _e130.x) / 2f) - 0.5f) - _e138), 0f, (_e141.x - 1f));
    let _e147 = column;
    let _e149 = column;
    let _e151 = global.uSlope;
    let _e153 = blendWeight(fract(_e149), _e151.x);
    let _e155 = row_4;
    let _e160 = readSignal((vec2<f32>((floor(_e147) + _e153), _e155) + vec2(0.5f)));
    color = _e160;
    let _e162 = color;
    let _e164 = rim;
    let _e167 = global.uVignette;
    let _e168 = distanceSquared;
    let _e170 = distanceSquared;
    let _e173 = ((_e162.xyz * _e164) * (1f - ((_e167 * _e168) * _e170)));
    let _e174 = color;
    return vec4<f32>(_e173.x, _e173.y, _e173.z, _e174.w);
}

fn beamAt(light: vec4<f32>, gapAmount: f32) -> vec3<f32> {
    var light_1: vec4<f32>;
    var gapAmount_1: f32;
    var dimness: vec3<f32>;
    var remaining: vec3<f32>;

    light_1 = light;
    gapAmount_1 = gapAmount;
    let _e50 = light_1;
    let _e52 = light_1;
    dimness = min((max((vec3(_e50.w) - _e52.xyz), vec3(0f)) + vec3(0.09411765f)), vec3(1f));
    let _e69 = dimness;
    let _e70 = global.uGap;
    let _e72 = gapAmount_1;
    remaining = (vec3(1f) - ((_e69 * _e70) * _e72));
    let _e77 = remaining;
    let _e78 = remaining;
    return (_e77 * _e78);
}

fn maskAt(pixel_2: vec2<f32>) -> vec3<f32> {
    var pixel_3: vec2<f32>;
    var cell: vec2<f32>;
    var triad: f32;
    var lit: vec3<f32>;
    var gap: f32;

    pixel_3 = pixel_2;
    let _e48 = pixel_3;
    let _e49 = global.uMaskSize;
    cell = floor((_e48 / vec2(_e49)));
    let _e54 = cell;
    triad = floor(((_e54.x + 0.5f) / 3f));
    let _e63 = cell;
    let _e66 = triad;
    lit = (vec3(1f) - abs(sign((vec3((_e63.x - (3f * _e66))) - vec3<f32>(0f, 1f, 2f)))));
    let _e81 = cell;
    let _e84 = triad;
    gap = step(0.6f, fract(((_e81.y + (2f * _e84)) / 4f)));
    let _e92 = global.uMask;
    let _e94 = lit;
    let _e100 = global.uSlot;
    let _e103 = gap;
    return ((_e92 * ((3f * _e94) - vec3(1f))) + vec3((_e100 * (1f - (4f * _e103)))));
}

fn main_1() {
    var pixel_4: vec2<f32>;
    var screen: vec2<f32>;
    var signalY: f32;
    var line_2: f32;
    var weight: f32;
    var light_2: vec4<f32>;
    var peak: vec3<f32>;
    var gapAmount_2: f32;

    let _e46 = thisPixel();
    pixel_4 = _e46;
    let _e49 = pixel_4;
    let _e51 = global.uTargetSize;
    screen = (((2f * _e49) / _e51) - vec2(1f));
    let _e57 = screen;
    let _e60 = global.uBend;
    let _e62 = screen;
    let _e65 = screen;
    let _e72 = global.uGrid;
    signalY = ((((_e57.y * (1f + ((_e60.y * _e62.x) * _e65.x))) + 1f) * _e72.y) / 2f);
    let _e78 = signalY;
    let _e84 = global.uGrid;
    line_2 = clamp(floor((_e78 - 0.5f)), -1f, (_e84.y - 1f));
    let _e90 = signalY;
    let _e93 = line_2;
    let _e95 = global.uSlope;
    let _e97 = blendWeight(((_e90 - 0.5f) - _e93), _e95.y);
    weight = _e97;
    let _e99 = screen;
    let _e101 = line_2;
    let _e102 = sampleLine(_e99.x, _e101);
    let _e103 = screen;
    let _e105 = line_2;
    let _e108 = sampleLine(_e103.x, (_e105 + 1f));
    let _e109 = weight;
    light_2 = mix(_e102, _e108, vec4(_e109));
    let _e113 = light_2;
    let _e116 = pixel_4;
    let _e117 = maskAt(_e116);
    let _e118 = global.uLift;
    let _e123 = light_2;
    peak = (_e113.xyz * (vec3(1f) + ((_e117 + vec3(_e118)) * (vec3(1f) - (0.75f * _e123.xyz)))));
    let _e136 = signalY;
    let _e137 = global.uScanRate;
    let _e139 = global.uScanPhase;
    gapAmount_2 = (0.5f + (0.5f * cos((6.2831855f * fract(((_e136 * _e137) + _e139))))));
    let _e147 = peak;
    let _e150 = light_2;
    let _e153 = light_2;
    let _e154 = gapAmount_2;
    let _e155 = beamAt(_e153, _e154);
    let _e156 = (clamp(_e147, vec3(0f), _e150.www) * _e155);
    let _e157 = light_2;
    fragColor = vec4<f32>(_e156.x, _e156.y, _e156.z, _e157.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e53 = fragColor;
    return FragmentOutput(_e53);
}
`,
  };
