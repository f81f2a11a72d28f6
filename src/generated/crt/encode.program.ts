// Made by "npm run shaders" from encode.frag.glsl. Do not edit. 704e3c168e13d6a3
import type { Program, Stages } from '../../gpu/program.js';

export interface EncodeUniforms {
  readonly carrierPhase: number;
  readonly noiseKeys: readonly number[];
  readonly wobblePhases: readonly number[];
  readonly wobble: number;
  readonly headShift: number;
  readonly headNoise: number;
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
    {"name":"uHeadNoise","key":"headNoise","type":"float","count":1},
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
uniform float uHeadNoise;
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
vec4 shiftedAt(float column, float y, float shift) {
float x = clamp(column, 0.0, uTargetSize.x - 1.0) - shift;
vec4 color = readPicture(clamp(vec2(x + 0.5, y), vec2(0.5), uTargetSize - 0.5));
return vec4(color.rgb * clamp(min(x + 5.0, uTargetSize.x + 4.0 - x), 0.0, 1.0), color.a);
}
float lineRandom(float line, float stream) {
return hash12(hash12(rowKeyOf(line) + stream) + line) / 4096.0;
}
float lineShift(float v, float shake, float head, float band) {
vec2 waves = sin(TURN * fract(vec2(1.3, 4.7) * v + vec2(1.0, -1.0) * uWobblePhases));
return uWobble * (dot(waves, vec2(0.55, 0.25)) + 0.2 * shake)
+ uHeadShift * head * (1.0 + 0.15 * shake)
+ 22.0 * band * band * (0.5 + 0.5 * shake);
}
vec2 chromaAt(vec2 texel, float shift) {
vec3 sum = vec3(0.0);
for (int x = -2; x <= 2; x++) {
float weight = x == -2 || x == 2 ? 0.125 : 0.25;
sum += weight * shiftedAt(texel.x + float(x), texel.y + 0.5 - 0.5 * uSharesColor, shift).rgb;
}
return vec2(dot(sum, vec3(0.5959, -0.2746, -0.3213)), dot(sum, vec3(0.2115, -0.5227, 0.3112)));
}
float addDropout(float luma, float column, float line, float damage) {
float chance = uDropoutChance + 0.9 * damage;
float size = lineRandom(line, 5.0);
float start = floor(uTargetSize.x * lineRandom(line, 4.0)) - 20.0;
float along = (column - start) / floor(10.0 + (66.0 + 400.0 * damage) * size);
if (lineRandom(line, 3.0) + 1.0 / 4096.0 >= chance || along < 0.0 || along >= 1.0) return luma;
float speck = hash12(hash12(floor((column - start + 0.5) / 3.0) + rowKeyOf(line)));
return mix(luma, step(1536.0, speck), 1.0 - along * along);
}
void main() {
vec2 texel = floor(thisPixel());
float v = (texel.y + 0.5) / uTargetSize.y;
float line = floor((texel.y + 0.25) * FIELD_LINES / uTargetSize.y + 0.001);
float head = clamp((line - 230.0) / 7.0, 0.0, 1.0);
float band = uTracking * max(1.0 - abs(v - uTrackingPosition) / 0.07, 0.0);
float damage = min(band + uHeadNoise * head, 1.0);
float shift = lineShift(v, rowKeyOf(line) / 2048.0 - 1.0, head, band);
vec4 color = shiftedAt(texel.x, texel.y + 0.5, shift);
float rowKey = hash12(hash12(texel.y + uNoiseKeys.y) + uNoiseKeys.x);
float snow = hash12(hash12(texel.x + rowKey) + texel.y + uNoiseKeys.x);
float luma = dot(color.rgb, vec3(0.299, 0.587, 0.114));
luma += (uLumaSnow + 0.7 * damage * damage) * (snow / 4096.0 - 0.5);
luma = addDropout(clamp(luma, 0.0, 1.0), texel.x, line, damage);
float hue = TURN * (uHueJitter + 0.3 * damage) * (lineRandom(line, 2.0) - 0.5);
vec2 carrier = carrierAt(texel);
carrier = carrier * cos(hue) + vec2(-carrier.y, carrier.x) * sin(hue);
float chroma = dot(chromaAt(texel, shift), carrier) * (1.0 - damage * lineRandom(line, 1.0));
chroma += (uChromaSnow + 0.45 * damage * damage) * (hash12(snow) / 4096.0 - 0.5);
chroma = 127.5 * (chroma + 1.0);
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
    uHeadNoise: f32,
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
    let _e38 = pixel_1;
    let _e39 = global.uClip;
    let _e42 = global.uClip;
    let _e44 = ((_e38 * _e39.xy) + _e42.zw);
    return vec4<f32>(_e44.x, _e44.y, 0f, 1f);
}

fn main_1() {
    let _e36 = aCorner_1;
    let _e38 = global.uTargetSize;
    vPixel = (_e36.xy * _e38);
    let _e41 = vPixel;
    let _e42 = toClip(_e41);
    gl_Position = _e42;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e41 = vPixel;
    let _e43 = gl_Position;
    return VertexOutput(_e41, _e43);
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
    uHeadNoise: f32,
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
    let _e38 = pixel_1;
    let _e39 = global.uPictureMap;
    let _e42 = global.uPictureMap;
    let _e46 = textureSampleLevel(uPicture, uPictureSampler, ((_e38 * _e39.xy) + _e42.zw), 0f);
    return _e46;
}

fn thisPixel() -> vec2<f32> {
    let _e38 = vPixel_1;
    return (floor(_e38) + vec2(0.5f));
}

fn carrierAt(texel: vec2<f32>) -> vec2<f32> {
    var texel_1: vec2<f32>;
    var quarters: f32;

    texel_1 = texel;
    let _e40 = texel_1;
    let _e42 = texel_1;
    let _e45 = global.uCarrierPhase;
    let _e46 = ((_e40.x + _e42.y) + _e45);
    quarters = (_e46 - (floor((_e46 / 4f)) * 4f));
    let _e53 = quarters;
    let _e60 = quarters;
    return vec2<f32>((abs((_e53 - 2f)) - 1f), (1f - abs((_e60 - 1f))));
}

fn hash12_(value: f32) -> f32 {
    var value_1: f32;
    var low: f32;

    value_1 = value;
    let _e40 = value_1;
    low = (fract((_e40 / 4096f)) * 4096f);
    let _e47 = low;
    let _e48 = low;
    let _e53 = low;
    return (fract(((floor(((_e47 * _e48) / 64f)) + (_e53 * 1237f)) / 4096f)) * 4096f);
}

fn rowKeyOf(row: f32) -> f32 {
    var row_1: f32;

    row_1 = row;
    let _e40 = row_1;
    let _e41 = global.uNoiseKeys;
    let _e44 = hash12_((_e40 + _e41.x));
    let _e45 = global.uNoiseKeys;
    let _e48 = hash12_((_e44 + _e45.y));
    return _e48;
}

fn shiftedAt(column: f32, y: f32, shift: f32) -> vec4<f32> {
    var column_1: f32;
    var y_1: f32;
    var shift_1: f32;
    var x: f32;
    var color: vec4<f32>;

    column_1 = column;
    y_1 = y;
    shift_1 = shift;
    let _e46 = column_1;
    let _e48 = global.uTargetSize;
    let _e53 = shift_1;
    x = (clamp(_e46, 0f, (_e48.x - 1f)) - _e53);
    let _e56 = x;
    let _e59 = y_1;
    let _e63 = global.uTargetSize;
    let _e68 = readPicture(clamp(vec2<f32>((_e56 + 0.5f), _e59), vec2(0.5f), (_e63 - vec2(0.5f))));
    color = _e68;
    let _e70 = color;
    let _e72 = x;
    let _e75 = global.uTargetSize;
    let _e79 = x;
    let _e85 = (_e70.xyz * clamp(min((_e72 + 5f), ((_e75.x + 4f) - _e79)), 0f, 1f));
    let _e86 = color;
    return vec4<f32>(_e85.x, _e85.y, _e85.z, _e86.w);
}

fn lineRandom(line: f32, stream: f32) -> f32 {
    var line_1: f32;
    var stream_1: f32;

    line_1 = line;
    stream_1 = stream;
    let _e44 = line_1;
    let _e45 = rowKeyOf(_e44);
    let _e46 = stream_1;
    let _e48 = hash12_((_e45 + _e46));
    let _e49 = line_1;
    let _e51 = hash12_((_e48 + _e49));
    return (_e51 / 4096f);
}

fn lineShift(v: f32, shake: f32, head: f32, band: f32) -> f32 {
    var v_1: f32;
    var shake_1: f32;
    var head_1: f32;
    var band_1: f32;
    var waves: vec2<f32>;

    v_1 = v;
    shake_1 = shake;
    head_1 = head;
    band_1 = band;
    let _e51 = v_1;
    let _e57 = global.uWobblePhases;
    waves = sin((TURN * fract(((vec2<f32>(1.3f, 4.7f) * _e51) + (vec2<f32>(1f, -1f) * _e57)))));
    let _e64 = global.uWobble;
    let _e65 = waves;
    let _e71 = shake_1;
    let _e75 = global.uHeadShift;
    let _e76 = head_1;
    let _e80 = shake_1;
    let _e86 = band_1;
    let _e88 = band_1;
    let _e92 = shake_1;
    return (((_e64 * (dot(_e65, vec2<f32>(0.55f, 0.25f)) + (0.2f * _e71))) + ((_e75 * _e76) * (1f + (0.15f * _e80)))) + (((22f * _e86) * _e88) * (0.5f + (0.5f * _e92))));
}

fn chromaAt(texel_2: vec2<f32>, shift_2: f32) -> vec2<f32> {
    var texel_3: vec2<f32>;
    var shift_3: f32;
    var sum: vec3<f32> = vec3(0f);
    var x_1: i32 = -2i;
    var local: f32;
    var weight: f32;

    texel_3 = texel_2;
    shift_3 = shift_2;
    loop {
        let _e50 = x_1;
        if !((_e50 <= 2i)) {
            break;
        }
        {
            let _e57 = x_1;
            let _e61 = x_1;
            if ((_e57 == -2i) || (_e61 == 2i)) {
                local = 0.125f;
            } else {
                local = 0.25f;
            }
            let _e68 = local;
            weight = _e68;
            let _e70 = sum;
            let _e71 = weight;
            let _e72 = texel_3;
            let _e74 = x_1;
            let _e77 = texel_3;
            let _e82 = global.uSharesColor;
            let _e85 = shift_3;
            let _e86 = shiftedAt((_e72.x + f32(_e74)), ((_e77.y + 0.5f) - (0.5f * _e82)), _e85);
            sum = (_e70 + (_e71 * _e86.xyz));
        }
        continuing {
            let _e54 = x_1;
            x_1 = (_e54 + 1i);
        }
    }
    let _e90 = sum;
    let _e98 = sum;
    return vec2<f32>(dot(_e90, vec3<f32>(0.5959f, -0.2746f, -0.3213f)), dot(_e98, vec3<f32>(0.2115f, -0.5227f, 0.3112f)));
}

fn addDropout(luma: f32, column_2: f32, line_2: f32, damage: f32) -> f32 {
    var luma_1: f32;
    var column_3: f32;
    var line_3: f32;
    var damage_1: f32;
    var chance: f32;
    var size: f32;
    var start: f32;
    var along: f32;
    var speck: f32;

    luma_1 = luma;
    column_3 = column_2;
    line_3 = line_2;
    damage_1 = damage;
    let _e48 = global.uDropoutChance;
    let _e50 = damage_1;
    chance = (_e48 + (0.9f * _e50));
    let _e54 = line_3;
    let _e56 = lineRandom(_e54, 5f);
    size = _e56;
    let _e58 = global.uTargetSize;
    let _e60 = line_3;
    let _e62 = lineRandom(_e60, 4f);
    start = (floor((_e58.x * _e62)) - 20f);
    let _e68 = column_3;
    let _e69 = start;
    let _e74 = damage_1;
    let _e77 = size;
    along = ((_e68 - _e69) / floor((10f + ((66f + (400f * _e74)) * _e77))));
    let _e83 = line_3;
    let _e85 = lineRandom(_e83, 3f);
    let _e90 = chance;
    let _e92 = along;
    let _e96 = along;
    if ((((_e85 + 0.00024414063f) >= _e90) || (_e92 < 0f)) || (_e96 >= 1f)) {
        let _e100 = luma_1;
        return _e100;
    }
    let _e101 = column_3;
    let _e102 = start;
    let _e109 = line_3;
    let _e110 = rowKeyOf(_e109);
    let _e112 = hash12_((floor((((_e101 - _e102) + 0.5f) / 3f)) + _e110));
    let _e113 = hash12_(_e112);
    speck = _e113;
    let _e115 = luma_1;
    let _e117 = speck;
    let _e120 = along;
    let _e121 = along;
    return mix(_e115, step(1536f, _e117), (1f - (_e120 * _e121)));
}

fn main_1() {
    var texel_4: vec2<f32>;
    var v_2: f32;
    var line_4: f32;
    var head_2: f32;
    var band_2: f32;
    var damage_2: f32;
    var shift_4: f32;
    var color_1: vec4<f32>;
    var rowKey: f32;
    var snow: f32;
    var luma_2: f32;
    var hue: f32;
    var carrier: vec2<f32>;
    var chroma: f32;

    let _e40 = thisPixel();
    texel_4 = floor(_e40);
    let _e43 = texel_4;
    let _e47 = global.uTargetSize;
    v_2 = ((_e43.y + 0.5f) / _e47.y);
    let _e51 = texel_4;
    let _e56 = global.uTargetSize;
    line_4 = floor(((((_e51.y + 0.25f) * FIELD_LINES) / _e56.y) + 0.001f));
    let _e63 = line_4;
    head_2 = clamp(((_e63 - 230f) / 7f), 0f, 1f);
    let _e72 = global.uTracking;
    let _e74 = v_2;
    let _e75 = global.uTrackingPosition;
    band_2 = (_e72 * max((1f - (abs((_e74 - _e75)) / 0.07f)), 0f));
    let _e85 = band_2;
    let _e86 = global.uHeadNoise;
    let _e87 = head_2;
    damage_2 = min((_e85 + (_e86 * _e87)), 1f);
    let _e93 = v_2;
    let _e94 = line_4;
    let _e95 = rowKeyOf(_e94);
    let _e100 = head_2;
    let _e101 = band_2;
    let _e102 = lineShift(_e93, ((_e95 / 2048f) - 1f), _e100, _e101);
    shift_4 = _e102;
    let _e104 = texel_4;
    let _e106 = texel_4;
    let _e110 = shift_4;
    let _e111 = shiftedAt(_e104.x, (_e106.y + 0.5f), _e110);
    color_1 = _e111;
    let _e113 = texel_4;
    let _e115 = global.uNoiseKeys;
    let _e118 = hash12_((_e113.y + _e115.y));
    let _e119 = global.uNoiseKeys;
    let _e122 = hash12_((_e118 + _e119.x));
    rowKey = _e122;
    let _e124 = texel_4;
    let _e126 = rowKey;
    let _e128 = hash12_((_e124.x + _e126));
    let _e129 = texel_4;
    let _e132 = global.uNoiseKeys;
    let _e135 = hash12_(((_e128 + _e129.y) + _e132.x));
    snow = _e135;
    let _e137 = color_1;
    luma_2 = dot(_e137.xyz, vec3<f32>(0.299f, 0.587f, 0.114f));
    let _e145 = luma_2;
    let _e146 = global.uLumaSnow;
    let _e148 = damage_2;
    let _e150 = damage_2;
    let _e153 = snow;
    luma_2 = (_e145 + ((_e146 + ((0.7f * _e148) * _e150)) * ((_e153 / 4096f) - 0.5f)));
    let _e160 = luma_2;
    let _e164 = texel_4;
    let _e166 = line_4;
    let _e167 = damage_2;
    let _e168 = addDropout(clamp(_e160, 0f, 1f), _e164.x, _e166, _e167);
    luma_2 = _e168;
    let _e169 = global.uHueJitter;
    let _e171 = damage_2;
    let _e175 = line_4;
    let _e177 = lineRandom(_e175, 2f);
    hue = ((TURN * (_e169 + (0.3f * _e171))) * (_e177 - 0.5f));
    let _e182 = texel_4;
    let _e183 = carrierAt(_e182);
    carrier = _e183;
    let _e185 = carrier;
    let _e186 = hue;
    let _e189 = carrier;
    let _e192 = carrier;
    let _e195 = hue;
    carrier = ((_e185 * cos(_e186)) + (vec2<f32>(-(_e189.y), _e192.x) * sin(_e195)));
    let _e199 = texel_4;
    let _e200 = shift_4;
    let _e201 = chromaAt(_e199, _e200);
    let _e202 = carrier;
    let _e205 = damage_2;
    let _e206 = line_4;
    let _e208 = lineRandom(_e206, 1f);
    chroma = (dot(_e201, _e202) * (1f - (_e205 * _e208)));
    let _e213 = chroma;
    let _e214 = global.uChromaSnow;
    let _e216 = damage_2;
    let _e218 = damage_2;
    let _e221 = snow;
    let _e222 = hash12_(_e221);
    chroma = (_e213 + ((_e214 + ((0.45f * _e216) * _e218)) * ((_e222 / 4096f) - 0.5f)));
    let _e230 = chroma;
    chroma = (127.5f * (_e230 + 1f));
    let _e234 = luma_2;
    let _e235 = chroma;
    let _e239 = chroma;
    let _e241 = color_1;
    fragColor = vec4<f32>(_e234, (floor(_e235) / 255f), fract(_e239), _e241.w);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e49 = fragColor;
    return FragmentOutput(_e49);
}
`,
  };
