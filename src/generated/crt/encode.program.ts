// Made by "npm run shaders" from encode.frag.glsl. Do not edit. 27a347c9fefa97e4
import type { Program, Stages } from '../../gpu/program.js';

export interface EncodeUniforms {
  readonly carrierPhase: number;
  readonly noiseKeys: readonly number[];
  readonly wobblePhases: readonly number[];
  readonly wobble: number;
  readonly headShift: number;
  readonly tracking: number;
  readonly trackingPosition: number;
  readonly dropoutChance: number;
  readonly hueJitter: number;
  readonly lumaSnow: number;
  readonly chromaSnow: number;
  readonly sharesColor: number;
}

export const ENCODE: Program<EncodeUniforms, 'picture'> = {
  name: 'Encode',
  uniforms: [
    {"name":"uCarrierPhase","key":"carrierPhase","type":"float","count":1},
    {"name":"uNoiseKeys","key":"noiseKeys","type":"vec2","count":1},
    {"name":"uWobblePhases","key":"wobblePhases","type":"vec2","count":1},
    {"name":"uWobble","key":"wobble","type":"float","count":1},
    {"name":"uHeadShift","key":"headShift","type":"float","count":1},
    {"name":"uTracking","key":"tracking","type":"float","count":1},
    {"name":"uTrackingPosition","key":"trackingPosition","type":"float","count":1},
    {"name":"uDropoutChance","key":"dropoutChance","type":"float","count":1},
    {"name":"uHueJitter","key":"hueJitter","type":"float","count":1},
    {"name":"uLumaSnow","key":"lumaSnow","type":"float","count":1},
    {"name":"uChromaSnow","key":"chromaSnow","type":"float","count":1},
    {"name":"uSharesColor","key":"sharesColor","type":"float","count":1},
  ],
  textures: [
    {"name":"uPicture","key":"picture","map":"uPictureMap"},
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
uniform vec2 uNoiseKeys;
uniform sampler2D uPicture;
uniform vec2 uWobblePhases;
uniform float uWobble;
uniform float uHeadShift;
uniform float uTracking;
uniform float uTrackingPosition;
uniform float uDropoutChance;
uniform float uHueJitter;
uniform float uLumaSnow;
uniform float uChromaSnow;
uniform float uSharesColor;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 carrierAt(vec2 texel) {
float quarters = mod(texel.x + texel.y + uCarrierPhase, 4.0);
return vec2(abs(quarters - 2.0) - 1.0, 1.0 - abs(quarters - 1.0));
}
float hash12(float value) {
float low = fract(value / 4096.0) * 4096.0;
return fract((floor(low * low / 64.0) + low * 1237.0) / 4096.0) * 4096.0;
}
float rowKeyOf(float row) {
return hash12(hash12(row + uNoiseKeys.x) + uNoiseKeys.y);
}
const float TURN = 6.2831853;
const float FIELD_LINES = 240.0;
vec4 pictureAt(vec2 pixel) {
return readPicture(clamp(pixel, vec2(0.5), uTargetSize - 0.5));
}
float lineRandom(float line, float stream) {
return hash12(hash12(rowKeyOf(line) + stream) + line) / 4096.0;
}
float lineShift(float v, float shake, float band) {
float head = max((v - 0.968) / 0.032, 0.0);
vec2 waves = sin(TURN * fract(vec2(1.3, 4.7) * v + vec2(1.0, -1.0) * uWobblePhases));
return uWobble * (dot(waves, vec2(0.55, 0.25)) + 0.2 * shake)
+ uHeadShift * min(8.0 * head, 1.0) * (1.1 - 0.7 * head + 0.2 * shake)
+ 22.0 * band * band * (0.5 + 0.5 * shake);
}
vec2 chromaAt(vec2 pixel) {
vec3 sum = vec3(0.0);
for (int x = -2; x <= 2; x++) {
float weight = x == -2 || x == 2 ? 0.125 : 0.25;
sum += weight * pictureAt(pixel + vec2(float(x), -0.5 * uSharesColor)).rgb;
}
return vec2(dot(sum, vec3(0.5959, -0.2746, -0.3213)), dot(sum, vec3(0.2115, -0.5227, 0.3112)));
}
float dropoutAt(float column, float line, float band) {
if (lineRandom(line, 3.0) + 1.0 / 4096.0 >= uDropoutChance + 0.9 * band) return 0.0;
float size = lineRandom(line, 5.0);
float along = (column - uTargetSize.x * lineRandom(line, 4.0) + 20.3)
/ (10.0 + 130.0 * size * size);
return along > 0.0 ? max(1.0 - along, 0.0) : 0.0;
}
void main() {
vec2 texel = floor(thisPixel());
float v = (texel.y + 0.5) / uTargetSize.y;
float line = floor((texel.y + 0.25) * FIELD_LINES / uTargetSize.y + 0.001);
float band = uTracking * max(1.0 - abs(v - uTrackingPosition) / 0.07, 0.0);
vec2 pixel = texel + 0.5 - vec2(lineShift(v, rowKeyOf(line) / 2048.0 - 1.0, band), 0.0);
vec4 color = pictureAt(pixel);
float rowKey = hash12(hash12(texel.y + uNoiseKeys.y) + uNoiseKeys.x);
float snow = hash12(hash12(texel.x + rowKey) + texel.y + uNoiseKeys.x);
float luma = dot(color.rgb, vec3(0.299, 0.587, 0.114)) + uLumaSnow * (snow / 4096.0 - 0.5);
luma = mix(luma, 1.0, dropoutAt(texel.x, line, band));
float hue = TURN * (uHueJitter + 0.15 * band) * (lineRandom(line, 2.0) - 0.5);
vec2 carrier = carrierAt(texel);
carrier = carrier * cos(hue) + vec2(-carrier.y, carrier.x) * sin(hue);
float chroma = dot(chromaAt(pixel), carrier) * (1.0 - band * lineRandom(line, 1.0));
chroma = 127.5 * (chroma + uChromaSnow * (hash12(snow) / 4096.0 - 0.5) + 1.0);
gl_FragColor = vec4(luma, floor(chroma) / 255.0, fract(chroma), color.a);
}`,
  },
};

export const ENCODE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uCarrierPhase: f32,
    uNoiseKeys: vec2<f32>,
    uWobblePhases: vec2<f32>,
    uWobble: f32,
    uHeadShift: f32,
    uTracking: f32,
    uTrackingPosition: f32,
    uDropoutChance: f32,
    uHueJitter: f32,
    uLumaSnow: f32,
    uChromaSnow: f32,
    uSharesColor: f32,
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
    let _e36 = pixel_1;
    let _e37 = global.uClip;
    let _e40 = global.uClip;
    let _e42 = ((_e36 * _e37.xy) + _e40.zw);
    return vec4<f32>(_e42.x, _e42.y, 0f, 1f);
}

fn main_1() {
    let _e34 = aCorner_1;
    let _e36 = global.uTargetSize;
    vPixel = (_e34.xy * _e36);
    let _e39 = vPixel;
    let _e40 = toClip(_e39);
    gl_Position = _e40;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e39 = vPixel;
    let _e41 = gl_Position;
    return VertexOutput(_e39, _e41);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uCarrierPhase: f32,
    uNoiseKeys: vec2<f32>,
    uWobblePhases: vec2<f32>,
    uWobble: f32,
    uHeadShift: f32,
    uTracking: f32,
    uTrackingPosition: f32,
    uDropoutChance: f32,
    uHueJitter: f32,
    uLumaSnow: f32,
    uChromaSnow: f32,
    uSharesColor: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

const TURN: f32 = 6.2831855f;
const FIELD_LINES: f32 = 240f;

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uPicture: texture_2d<f32>;
@group(0) @binding(2) 
var uPictureSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readPicture(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e36 = pixel_1;
    let _e37 = global.uPictureMap;
    let _e40 = global.uPictureMap;
    let _e44 = textureSampleLevel(uPicture, uPictureSampler, ((_e36 * _e37.xy) + _e40.zw), 0f);
    return _e44;
}

fn thisPixel() -> vec2<f32> {
    let _e36 = vPixel_1;
    return (floor(_e36) + vec2(0.5f));
}

fn carrierAt(texel: vec2<f32>) -> vec2<f32> {
    var texel_1: vec2<f32>;
    var quarters: f32;

    texel_1 = texel;
    let _e38 = texel_1;
    let _e40 = texel_1;
    let _e43 = global.uCarrierPhase;
    let _e44 = ((_e38.x + _e40.y) + _e43);
    quarters = (_e44 - (floor((_e44 / 4f)) * 4f));
    let _e51 = quarters;
    let _e58 = quarters;
    return vec2<f32>((abs((_e51 - 2f)) - 1f), (1f - abs((_e58 - 1f))));
}

fn hash12_(value: f32) -> f32 {
    var value_1: f32;
    var low: f32;

    value_1 = value;
    let _e38 = value_1;
    low = (fract((_e38 / 4096f)) * 4096f);
    let _e45 = low;
    let _e46 = low;
    let _e51 = low;
    return (fract(((floor(((_e45 * _e46) / 64f)) + (_e51 * 1237f)) / 4096f)) * 4096f);
}

fn rowKeyOf(row: f32) -> f32 {
    var row_1: f32;

    row_1 = row;
    let _e38 = row_1;
    let _e39 = global.uNoiseKeys;
    let _e42 = hash12_((_e38 + _e39.x));
    let _e43 = global.uNoiseKeys;
    let _e46 = hash12_((_e42 + _e43.y));
    return _e46;
}

fn pictureAt(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e40 = pixel_3;
    let _e43 = global.uTargetSize;
    let _e48 = readPicture(clamp(_e40, vec2(0.5f), (_e43 - vec2(0.5f))));
    return _e48;
}

fn lineRandom(line: f32, stream: f32) -> f32 {
    var line_1: f32;
    var stream_1: f32;

    line_1 = line;
    stream_1 = stream;
    let _e42 = line_1;
    let _e43 = rowKeyOf(_e42);
    let _e44 = stream_1;
    let _e46 = hash12_((_e43 + _e44));
    let _e47 = line_1;
    let _e49 = hash12_((_e46 + _e47));
    return (_e49 / 4096f);
}

fn lineShift(v: f32, shake: f32, band: f32) -> f32 {
    var v_1: f32;
    var shake_1: f32;
    var band_1: f32;
    var head: f32;
    var waves: vec2<f32>;

    v_1 = v;
    shake_1 = shake;
    band_1 = band;
    let _e44 = v_1;
    head = max(((_e44 - 0.968f) / 0.032f), 0f);
    let _e55 = v_1;
    let _e61 = global.uWobblePhases;
    waves = sin((TURN * fract(((vec2<f32>(1.3f, 4.7f) * _e55) + (vec2<f32>(1f, -1f) * _e61)))));
    let _e68 = global.uWobble;
    let _e69 = waves;
    let _e75 = shake_1;
    let _e79 = global.uHeadShift;
    let _e81 = head;
    let _e88 = head;
    let _e92 = shake_1;
    let _e98 = band_1;
    let _e100 = band_1;
    let _e104 = shake_1;
    return (((_e68 * (dot(_e69, vec2<f32>(0.55f, 0.25f)) + (0.2f * _e75))) + ((_e79 * min((8f * _e81), 1f)) * ((1.1f - (0.7f * _e88)) + (0.2f * _e92)))) + (((22f * _e98) * _e100) * (0.5f + (0.5f * _e104))));
}

fn chromaAt(pixel_4: vec2<f32>) -> vec2<f32> {
    var pixel_5: vec2<f32>;
    var sum: vec3<f32> = vec3(0f);
    var x: i32 = -2i;
    var local: f32;
    var weight: f32;

    pixel_5 = pixel_4;
    loop {
        let _e46 = x;
        if !((_e46 <= 2i)) {
            break;
        }
        {
            let _e53 = x;
            let _e57 = x;
            if ((_e53 == -2i) || (_e57 == 2i)) {
                local = 0.125f;
            } else {
                local = 0.25f;
            }
            let _e64 = local;
            weight = _e64;
            let _e66 = sum;
            let _e67 = weight;
            let _e68 = pixel_5;
            let _e69 = x;
            let _e73 = global.uSharesColor;
            let _e77 = pictureAt((_e68 + vec2<f32>(f32(_e69), (-0.5f * _e73))));
            sum = (_e66 + (_e67 * _e77.xyz));
        }
        continuing {
            let _e50 = x;
            x = (_e50 + 1i);
        }
    }
    let _e81 = sum;
    let _e89 = sum;
    return vec2<f32>(dot(_e81, vec3<f32>(0.5959f, -0.2746f, -0.3213f)), dot(_e89, vec3<f32>(0.2115f, -0.5227f, 0.3112f)));
}

fn dropoutAt(column: f32, line_2: f32, band_2: f32) -> f32 {
    var column_1: f32;
    var line_3: f32;
    var band_3: f32;
    var size: f32;
    var along: f32;
    var local_1: f32;

    column_1 = column;
    line_3 = line_2;
    band_3 = band_2;
    let _e44 = line_3;
    let _e46 = lineRandom(_e44, 3f);
    let _e51 = global.uDropoutChance;
    let _e53 = band_3;
    if ((_e46 + 0.00024414063f) >= (_e51 + (0.9f * _e53))) {
        return 0f;
    }
    let _e58 = line_3;
    let _e60 = lineRandom(_e58, 5f);
    size = _e60;
    let _e62 = column_1;
    let _e63 = global.uTargetSize;
    let _e65 = line_3;
    let _e67 = lineRandom(_e65, 4f);
    let _e74 = size;
    let _e76 = size;
    along = (((_e62 - (_e63.x * _e67)) + 20.3f) / (10f + ((130f * _e74) * _e76)));
    let _e81 = along;
    if (_e81 > 0f) {
        let _e85 = along;
        local_1 = max((1f - _e85), 0f);
    } else {
        local_1 = 0f;
    }
    let _e91 = local_1;
    return _e91;
}

fn main_1() {
    var texel_2: vec2<f32>;
    var v_2: f32;
    var line_4: f32;
    var band_4: f32;
    var pixel_6: vec2<f32>;
    var color: vec4<f32>;
    var rowKey: f32;
    var snow: f32;
    var luma: f32;
    var hue: f32;
    var carrier: vec2<f32>;
    var chroma: f32;

    let _e38 = thisPixel();
    texel_2 = floor(_e38);
    let _e41 = texel_2;
    let _e45 = global.uTargetSize;
    v_2 = ((_e41.y + 0.5f) / _e45.y);
    let _e49 = texel_2;
    let _e54 = global.uTargetSize;
    line_4 = floor(((((_e49.y + 0.25f) * FIELD_LINES) / _e54.y) + 0.001f));
    let _e61 = global.uTracking;
    let _e63 = v_2;
    let _e64 = global.uTrackingPosition;
    band_4 = (_e61 * max((1f - (abs((_e63 - _e64)) / 0.07f)), 0f));
    let _e74 = texel_2;
    let _e78 = v_2;
    let _e79 = line_4;
    let _e80 = rowKeyOf(_e79);
    let _e85 = band_4;
    let _e86 = lineShift(_e78, ((_e80 / 2048f) - 1f), _e85);
    pixel_6 = ((_e74 + vec2(0.5f)) - vec2<f32>(_e86, 0f));
    let _e91 = pixel_6;
    let _e92 = pictureAt(_e91);
    color = _e92;
    let _e94 = texel_2;
    let _e96 = global.uNoiseKeys;
    let _e99 = hash12_((_e94.y + _e96.y));
    let _e100 = global.uNoiseKeys;
    let _e103 = hash12_((_e99 + _e100.x));
    rowKey = _e103;
    let _e105 = texel_2;
    let _e107 = rowKey;
    let _e109 = hash12_((_e105.x + _e107));
    let _e110 = texel_2;
    let _e113 = global.uNoiseKeys;
    let _e116 = hash12_(((_e109 + _e110.y) + _e113.x));
    snow = _e116;
    let _e118 = color;
    let _e125 = global.uLumaSnow;
    let _e126 = snow;
    luma = (dot(_e118.xyz, vec3<f32>(0.299f, 0.587f, 0.114f)) + (_e125 * ((_e126 / 4096f) - 0.5f)));
    let _e134 = luma;
    let _e136 = texel_2;
    let _e138 = line_4;
    let _e139 = band_4;
    let _e140 = dropoutAt(_e136.x, _e138, _e139);
    luma = mix(_e134, 1f, _e140);
    let _e142 = global.uHueJitter;
    let _e144 = band_4;
    let _e148 = line_4;
    let _e150 = lineRandom(_e148, 2f);
    hue = ((TURN * (_e142 + (0.15f * _e144))) * (_e150 - 0.5f));
    let _e155 = texel_2;
    let _e156 = carrierAt(_e155);
    carrier = _e156;
    let _e158 = carrier;
    let _e159 = hue;
    let _e162 = carrier;
    let _e165 = carrier;
    let _e168 = hue;
    carrier = ((_e158 * cos(_e159)) + (vec2<f32>(-(_e162.y), _e165.x) * sin(_e168)));
    let _e172 = pixel_6;
    let _e173 = chromaAt(_e172);
    let _e174 = carrier;
    let _e177 = band_4;
    let _e178 = line_4;
    let _e180 = lineRandom(_e178, 1f);
    chroma = (dot(_e173, _e174) * (1f - (_e177 * _e180)));
    let _e186 = chroma;
    let _e187 = global.uChromaSnow;
    let _e188 = snow;
    let _e189 = hash12_(_e188);
    chroma = (127.5f * ((_e186 + (_e187 * ((_e189 / 4096f) - 0.5f))) + 1f));
    let _e199 = luma;
    let _e200 = chroma;
    let _e204 = chroma;
    let _e206 = color;
    fragColor = vec4<f32>(_e199, (floor(_e200) / 255f), fract(_e204), _e206.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e47 = fragColor;
    return FragmentOutput(_e47);
}
`,
  };
