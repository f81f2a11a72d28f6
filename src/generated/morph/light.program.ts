// Made by "npm run shaders" from light.frag.glsl. Do not edit. 51bca517731f491d
import type { Program, Stages } from '../../gpu/program.js';

export interface LightUniforms {
  readonly cell: number;
}

export const LIGHT: Program<LightUniforms, 'density'> = {
  name: 'Light',
  uniforms: [
    {"name":"uCell","key":"cell","type":"int","count":1},
  ],
  textures: [
    {"name":"uDensity","key":"density","map":"uDensityMap"},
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
uniform sampler2D uDensity;
uniform int uCell;
uniform vec4 uDensityMap;
vec4 readDensity(vec2 pixel) { return READ(uDensity, uDensityMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
const int MAX_CELL = 16;
void main() {
vec2 corner = floor(vPixel) * float(uCell) + 0.5;
vec4 sum = vec4(0.0);
for (int y = 0; y < MAX_CELL; y++) {
if (y >= uCell) break;
for (int x = 0; x < MAX_CELL; x++) {
if (x >= uCell) break;
sum += readDensity(corner + vec2(float(x), float(y)));
}
}
float peak = max(sum.r, max(sum.g, sum.b));
float lightness = (0.5 * peak + dot(sum.rgb, vec3(0.15, 0.29, 0.06))) / max(sum.a, 0.001);
float share = clamp(3.0 * lightness - 1.4, 0.0, 1.0);
gl_FragColor = vec4(sum.rgb, peak) * (share * 3.0 / (float(uCell * uCell) + 2.0 * sum.a));
}`,
  },
};

export const LIGHT_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uDensityMap: vec4<f32>,
    uCell: i32,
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
    let _e14 = pixel_1;
    let _e15 = global.uClip;
    let _e18 = global.uClip;
    let _e20 = ((_e14 * _e15.xy) + _e18.zw);
    return vec4<f32>(_e20.x, _e20.y, 0f, 1f);
}

fn main_1() {
    let _e12 = aCorner_1;
    let _e14 = global.uTargetSize;
    vPixel = (_e12.xy * _e14);
    let _e17 = vPixel;
    let _e18 = toClip(_e17);
    gl_Position = _e18;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e17 = vPixel;
    let _e19 = gl_Position;
    return VertexOutput(_e17, _e19);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uDensityMap: vec4<f32>,
    uCell: i32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

const MAX_CELL: i32 = 16i;

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uDensity: texture_2d<f32>;
@group(0) @binding(2) 
var uDensitySampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readDensity(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e14 = pixel_1;
    let _e15 = global.uDensityMap;
    let _e18 = global.uDensityMap;
    let _e22 = textureSampleLevel(uDensity, uDensitySampler, ((_e14 * _e15.xy) + _e18.zw), 0f);
    return _e22;
}

fn thisPixel() -> vec2<f32> {
    let _e14 = vPixel_1;
    return (floor(_e14) + vec2(0.5f));
}

fn main_1() {
    var corner: vec2<f32>;
    var sum: vec4<f32> = vec4(0f);
    var y: i32 = 0i;
    var x: i32;
    var peak: f32;
    var lightness: f32;
    var share: f32;

    let _e15 = vPixel_1;
    let _e17 = global.uCell;
    corner = ((floor(_e15) * f32(_e17)) + vec2(0.5f));
    loop {
        let _e29 = y;
        if !((_e29 < MAX_CELL)) {
            break;
        }
        {
            let _e35 = y;
            let _e36 = global.uCell;
            if (_e35 >= _e36) {
                break;
            }
            x = 0i;
            loop {
                let _e40 = x;
                if !((_e40 < MAX_CELL)) {
                    break;
                }
                {
                    let _e46 = x;
                    let _e47 = global.uCell;
                    if (_e46 >= _e47) {
                        break;
                    }
                    let _e49 = sum;
                    let _e50 = corner;
                    let _e51 = x;
                    let _e53 = y;
                    let _e57 = readDensity((_e50 + vec2<f32>(f32(_e51), f32(_e53))));
                    sum = (_e49 + _e57);
                }
                continuing {
                    let _e43 = x;
                    x = (_e43 + 1i);
                }
            }
        }
        continuing {
            let _e32 = y;
            y = (_e32 + 1i);
        }
    }
    let _e59 = sum;
    let _e61 = sum;
    let _e63 = sum;
    peak = max(_e59.x, max(_e61.y, _e63.z));
    let _e69 = peak;
    let _e71 = sum;
    let _e79 = sum;
    lightness = (((0.5f * _e69) + dot(_e71.xyz, vec3<f32>(0.15f, 0.29f, 0.06f))) / max(_e79.w, 0.001f));
    let _e86 = lightness;
    share = clamp(((3f * _e86) - 1.4f), 0f, 1f);
    let _e94 = sum;
    let _e95 = _e94.xyz;
    let _e96 = peak;
    let _e101 = share;
    let _e104 = global.uCell;
    let _e105 = global.uCell;
    let _e109 = sum;
    fragColor = (vec4<f32>(_e95.x, _e95.y, _e95.z, _e96) * ((_e101 * 3f) / (f32((_e104 * _e105)) + (2f * _e109.w))));
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e23 = fragColor;
    return FragmentOutput(_e23);
}
`,
  };
