// Made by "npm run shaders" from decode.frag.glsl. Do not edit. 5c0aba78fc76e816
import type { Program, Stages } from '../../gpu/program.js';

export interface DecodeUniforms {
  readonly carrierPhase: number;
  readonly taps: readonly number[];
  readonly firstTap: number;
  readonly tapCount: number;
  readonly crosstalk: number;
}

export const DECODE: Program<DecodeUniforms, 'encoded'> = {
  name: 'Decode',
  uniforms: [
    {"name":"uCarrierPhase","key":"carrierPhase","type":"float","count":1},
    {"name":"uTaps","key":"taps","type":"vec4","count":48},
    {"name":"uFirstTap","key":"firstTap","type":"float","count":1},
    {"name":"uTapCount","key":"tapCount","type":"int","count":1},
    {"name":"uCrosstalk","key":"crosstalk","type":"float","count":1},
  ],
  textures: [
    {"name":"uEncoded","key":"encoded","map":"uEncodedMap"},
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
uniform float uCarrierPhase;
uniform sampler2D uEncoded;
uniform vec4 uTaps[48];
uniform float uFirstTap;
uniform int uTapCount;
uniform float uCrosstalk;
uniform vec4 uEncodedMap;
vec4 readEncoded(vec2 pixel) { return READ(uEncoded, uEncodedMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 carrierAt(vec2 texel) {
float quarters = mod(texel.x + texel.y + uCarrierPhase, 4.0);
return vec2(abs(quarters - 2.0) - 1.0, 1.0 - abs(quarters - 1.0));
}
vec2 lumaChromaAt(float column, float row) {
float inCycle = mod(column, 4.0);
vec3 stored = readEncoded(
vec2(clamp(column, inCycle, uTargetSize.x - 4.0 + inCycle), row) + 0.5
).rgb;
return vec2(stored.r, 2.0 * stored.g + stored.b / 127.5 - 1.0);
}
void main() {
vec2 texel = floor(thisPixel());
vec3 sums = vec3(0.0);
for (int tap = 0; tap < 48; tap++) {
if (tap >= uTapCount) break;
vec2 lumaChroma = lumaChromaAt(texel.x + uFirstTap + float(tap), texel.y);
sums += uTaps[tap].xyz * (lumaChroma + uCrosstalk * lumaChroma.yx).xyy;
}
vec2 carrier = carrierAt(texel);
float inPhase = sums.y * carrier.x - sums.z * carrier.y;
float quadrature = sums.y * carrier.y + sums.z * carrier.x;
vec3 color = sums.x + inPhase * vec3(0.956, -0.272, -1.1067)
+ quadrature * vec3(0.6208, -0.6472, 1.7044);
float alpha = readEncoded(texel + 0.5).a;
gl_FragColor = vec4(clamp(color, 0.0, alpha), alpha);
}`,
  },
};

export const DECODE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uEncodedMap: vec4<f32>,
    uCarrierPhase: f32,
    uTaps: array<vec4<f32>, 48>,
    uFirstTap: f32,
    uTapCount: i32,
    uCrosstalk: f32,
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
    let _e22 = pixel_1;
    let _e23 = global.uClip;
    let _e26 = global.uClip;
    let _e28 = ((_e22 * _e23.xy) + _e26.zw);
    return vec4<f32>(_e28.x, _e28.y, 0f, 1f);
}

fn main_1() {
    let _e20 = aCorner_1;
    let _e22 = global.uTargetSize;
    vPixel = (_e20.xy * _e22);
    let _e25 = vPixel;
    let _e26 = toClip(_e25);
    gl_Position = _e26;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e25 = vPixel;
    let _e27 = gl_Position;
    return VertexOutput(_e25, _e27);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uEncodedMap: vec4<f32>,
    uCarrierPhase: f32,
    uTaps: array<vec4<f32>, 48>,
    uFirstTap: f32,
    uTapCount: i32,
    uCrosstalk: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uEncoded: texture_2d<f32>;
@group(0) @binding(2) 
var uEncodedSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readEncoded(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e22 = pixel_1;
    let _e23 = global.uEncodedMap;
    let _e26 = global.uEncodedMap;
    let _e30 = textureSampleLevel(uEncoded, uEncodedSampler, ((_e22 * _e23.xy) + _e26.zw), 0f);
    return _e30;
}

fn thisPixel() -> vec2<f32> {
    let _e22 = vPixel_1;
    return (floor(_e22) + vec2(0.5f));
}

fn carrierAt(texel: vec2<f32>) -> vec2<f32> {
    var texel_1: vec2<f32>;
    var quarters: f32;

    texel_1 = texel;
    let _e24 = texel_1;
    let _e26 = texel_1;
    let _e29 = global.uCarrierPhase;
    let _e30 = ((_e24.x + _e26.y) + _e29);
    quarters = (_e30 - (floor((_e30 / 4f)) * 4f));
    let _e37 = quarters;
    let _e44 = quarters;
    return vec2<f32>((abs((_e37 - 2f)) - 1f), (1f - abs((_e44 - 1f))));
}

fn lumaChromaAt(column: f32, row: f32) -> vec2<f32> {
    var column_1: f32;
    var row_1: f32;
    var inCycle: f32;
    var stored: vec3<f32>;

    column_1 = column;
    row_1 = row;
    let _e26 = column_1;
    inCycle = (_e26 - (floor((_e26 / 4f)) * 4f));
    let _e33 = column_1;
    let _e34 = inCycle;
    let _e35 = global.uTargetSize;
    let _e39 = inCycle;
    let _e42 = row_1;
    let _e47 = readEncoded((vec2<f32>(clamp(_e33, _e34, ((_e35.x - 4f) + _e39)), _e42) + vec2(0.5f)));
    stored = _e47.xyz;
    let _e50 = stored;
    let _e53 = stored;
    let _e56 = stored;
    return vec2<f32>(_e50.x, (((2f * _e53.y) + (_e56.z / 127.5f)) - 1f));
}

fn main_1() {
    var texel_2: vec2<f32>;
    var sums: vec3<f32> = vec3(0f);
    var tap: i32 = 0i;
    var lumaChroma: vec2<f32>;
    var carrier: vec2<f32>;
    var inPhase: f32;
    var quadrature: f32;
    var color: vec3<f32>;
    var alpha: f32;

    let _e22 = thisPixel();
    texel_2 = floor(_e22);
    loop {
        let _e30 = tap;
        if !((_e30 < 48i)) {
            break;
        }
        {
            let _e37 = tap;
            let _e38 = global.uTapCount;
            if (_e37 >= _e38) {
                break;
            }
            let _e40 = texel_2;
            let _e42 = global.uFirstTap;
            let _e44 = tap;
            let _e47 = texel_2;
            let _e49 = lumaChromaAt(((_e40.x + _e42) + f32(_e44)), _e47.y);
            lumaChroma = _e49;
            let _e51 = sums;
            let _e52 = tap;
            let _e54 = global.uTaps[_e52];
            let _e56 = lumaChroma;
            let _e57 = global.uCrosstalk;
            let _e58 = lumaChroma;
            sums = (_e51 + (_e54.xyz * (_e56 + (_e57 * _e58.yx)).xyy));
        }
        continuing {
            let _e34 = tap;
            tap = (_e34 + 1i);
        }
    }
    let _e65 = texel_2;
    let _e66 = carrierAt(_e65);
    carrier = _e66;
    let _e68 = sums;
    let _e70 = carrier;
    let _e73 = sums;
    let _e75 = carrier;
    inPhase = ((_e68.y * _e70.x) - (_e73.z * _e75.y));
    let _e80 = sums;
    let _e82 = carrier;
    let _e85 = sums;
    let _e87 = carrier;
    quadrature = ((_e80.y * _e82.y) + (_e85.z * _e87.x));
    let _e92 = sums;
    let _e94 = inPhase;
    let _e104 = quadrature;
    color = ((vec3(_e92.x) + (_e94 * vec3<f32>(0.956f, -0.272f, -1.1067f))) + (_e104 * vec3<f32>(0.6208f, -0.6472f, 1.7044f)));
    let _e113 = texel_2;
    let _e117 = readEncoded((_e113 + vec2(0.5f)));
    alpha = _e117.w;
    let _e120 = color;
    let _e122 = alpha;
    let _e125 = clamp(_e120, vec3(0f), vec3(_e122));
    let _e126 = alpha;
    fragColor = vec4<f32>(_e125.x, _e125.y, _e125.z, _e126);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e29 = fragColor;
    return FragmentOutput(_e29);
}
`,
  };
