// Made by "npm run shaders" from filter.frag.glsl. Do not edit. 7d10f24f48c11ac8
import type { Program, Stages } from '../../gpu/program.js';

export interface FilterUniforms {
  readonly pictureSize: readonly number[];
  readonly bell: readonly number[];
  readonly power: number;
}

export const FILTER: Program<FilterUniforms, 'picture'> = {
  name: 'Filter',
  uniforms: [
    {"name":"uPictureSize","key":"pictureSize","type":"vec2","count":1},
    {"name":"uBell","key":"bell","type":"vec2","count":1},
    {"name":"uPower","key":"power","type":"float","count":1},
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
uniform sampler2D uPicture;
uniform vec2 uPictureSize;
uniform vec2 uBell;
uniform float uPower;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float weightOf(float pixel, float center, float radius, float bell) {
if (bell == 0.0) return min(pixel + 1.0, center + radius) - max(pixel, center - radius);
float offset = (pixel + 0.5 - center) / bell;
float falloff = max(1.0 - offset * offset, 0.0);
return falloff * falloff * falloff;
}
void main() {
vec2 ratio = uPictureSize / uTargetSize;
vec2 center = thisPixel() * ratio;
vec2 radius = max(ratio / 2.0, uBell - 0.5);
vec2 start = floor(center - radius);
vec4 sum = vec4(0.0);
float total = 0.0;
for (int y = 0; y < 9; y++) {
float row = start.y + float(y);
if (row >= center.y + radius.y) break;
float rowWeight = weightOf(row, center.y, radius.y, uBell.y);
for (int x = 0; x < 9; x++) {
float column = start.x + float(x);
if (column >= center.x + radius.x) break;
float weight = rowWeight * weightOf(column, center.x, radius.x, uBell.x);
vec4 color = readPicture(clamp(vec2(column, row), vec2(0.0), uPictureSize - 1.0) + 0.5);
sum += weight * color * (uPower > 1.0 ? color : vec4(1.0));
total += weight;
}
}
gl_FragColor = uPower > 1.0 ? sqrt(sum / total) : sum / total;
}`,
  },
};

export const FILTER_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uPictureSize: vec2<f32>,
    uBell: vec2<f32>,
    uPower: f32,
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
    let _e18 = pixel_1;
    let _e19 = global.uClip;
    let _e22 = global.uClip;
    let _e24 = ((_e18 * _e19.xy) + _e22.zw);
    return vec4<f32>(_e24.x, _e24.y, 0f, 1f);
}

fn main_1() {
    let _e16 = aCorner_1;
    let _e18 = global.uTargetSize;
    vPixel = (_e16.xy * _e18);
    let _e21 = vPixel;
    let _e22 = toClip(_e21);
    gl_Position = _e22;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e21 = vPixel;
    let _e23 = gl_Position;
    return VertexOutput(_e21, _e23);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uPictureSize: vec2<f32>,
    uBell: vec2<f32>,
    uPower: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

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
    let _e18 = pixel_1;
    let _e19 = global.uPictureMap;
    let _e22 = global.uPictureMap;
    let _e26 = textureSampleLevel(uPicture, uPictureSampler, ((_e18 * _e19.xy) + _e22.zw), 0f);
    return _e26;
}

fn thisPixel() -> vec2<f32> {
    let _e18 = vPixel_1;
    return (floor(_e18) + vec2(0.5f));
}

fn weightOf(pixel_2: f32, center: f32, radius: f32, bell: f32) -> f32 {
    var pixel_3: f32;
    var center_1: f32;
    var radius_1: f32;
    var bell_1: f32;
    var offset: f32;
    var falloff: f32;

    pixel_3 = pixel_2;
    center_1 = center;
    radius_1 = radius;
    bell_1 = bell;
    let _e26 = bell_1;
    if (_e26 == 0f) {
        let _e29 = pixel_3;
        let _e32 = center_1;
        let _e33 = radius_1;
        let _e36 = pixel_3;
        let _e37 = center_1;
        let _e38 = radius_1;
        return (min((_e29 + 1f), (_e32 + _e33)) - max(_e36, (_e37 - _e38)));
    }
    let _e42 = pixel_3;
    let _e45 = center_1;
    let _e47 = bell_1;
    offset = (((_e42 + 0.5f) - _e45) / _e47);
    let _e51 = offset;
    let _e52 = offset;
    falloff = max((1f - (_e51 * _e52)), 0f);
    let _e58 = falloff;
    let _e59 = falloff;
    let _e61 = falloff;
    return ((_e58 * _e59) * _e61);
}

fn main_1() {
    var ratio: vec2<f32>;
    var center_2: vec2<f32>;
    var radius_2: vec2<f32>;
    var start: vec2<f32>;
    var sum: vec4<f32> = vec4(0f);
    var total: f32 = 0f;
    var y: i32 = 0i;
    var row: f32;
    var rowWeight: f32;
    var x: i32;
    var column: f32;
    var weight: f32;
    var color: vec4<f32>;
    var local: vec4<f32>;
    var local_1: vec4<f32>;

    let _e18 = global.uPictureSize;
    let _e19 = global.uTargetSize;
    ratio = (_e18 / _e19);
    let _e22 = thisPixel();
    let _e23 = ratio;
    center_2 = (_e22 * _e23);
    let _e26 = ratio;
    let _e30 = global.uBell;
    radius_2 = max((_e26 / vec2(2f)), (_e30 - vec2(0.5f)));
    let _e36 = center_2;
    let _e37 = radius_2;
    start = floor((_e36 - _e37));
    loop {
        let _e48 = y;
        if !((_e48 < 9i)) {
            break;
        }
        {
            let _e55 = start;
            let _e57 = y;
            row = (_e55.y + f32(_e57));
            let _e61 = row;
            let _e62 = center_2;
            let _e64 = radius_2;
            if (_e61 >= (_e62.y + _e64.y)) {
                break;
            }
            let _e68 = row;
            let _e69 = center_2;
            let _e71 = radius_2;
            let _e73 = global.uBell;
            let _e75 = weightOf(_e68, _e69.y, _e71.y, _e73.y);
            rowWeight = _e75;
            x = 0i;
            loop {
                let _e79 = x;
                if !((_e79 < 9i)) {
                    break;
                }
                {
                    let _e86 = start;
                    let _e88 = x;
                    column = (_e86.x + f32(_e88));
                    let _e92 = column;
                    let _e93 = center_2;
                    let _e95 = radius_2;
                    if (_e92 >= (_e93.x + _e95.x)) {
                        break;
                    }
                    let _e99 = rowWeight;
                    let _e100 = column;
                    let _e101 = center_2;
                    let _e103 = radius_2;
                    let _e105 = global.uBell;
                    let _e107 = weightOf(_e100, _e101.x, _e103.x, _e105.x);
                    weight = (_e99 * _e107);
                    let _e110 = column;
                    let _e111 = row;
                    let _e115 = global.uPictureSize;
                    let _e123 = readPicture((clamp(vec2<f32>(_e110, _e111), vec2(0f), (_e115 - vec2(1f))) + vec2(0.5f)));
                    color = _e123;
                    let _e125 = sum;
                    let _e126 = weight;
                    let _e127 = color;
                    let _e129 = global.uPower;
                    if (_e129 > 1f) {
                        let _e132 = color;
                        local = _e132;
                    } else {
                        local = vec4(1f);
                    }
                    let _e136 = local;
                    sum = (_e125 + ((_e126 * _e127) * _e136));
                    let _e139 = total;
                    let _e140 = weight;
                    total = (_e139 + _e140);
                }
                continuing {
                    let _e83 = x;
                    x = (_e83 + 1i);
                }
            }
        }
        continuing {
            let _e52 = y;
            y = (_e52 + 1i);
        }
    }
    let _e142 = global.uPower;
    if (_e142 > 1f) {
        let _e145 = sum;
        let _e146 = total;
        local_1 = sqrt((_e145 / vec4(_e146)));
    } else {
        let _e150 = sum;
        let _e151 = total;
        local_1 = (_e150 / vec4(_e151));
    }
    let _e155 = local_1;
    fragColor = _e155;
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e25 = fragColor;
    return FragmentOutput(_e25);
}
`,
  };
