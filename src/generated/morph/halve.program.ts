// Made by "npm run shaders" from halve.frag.glsl. Do not edit. 94ee2b04253f7657
import type { Program, Stages } from '../../gpu/program.js';

export interface HalveUniforms {
  readonly levelSize: readonly number[];
}

export const HALVE: Program<HalveUniforms, 'level'> = {
  name: 'Halve',
  uniforms: [
    {"name":"uLevelSize","key":"levelSize","type":"vec2","count":1},
  ],
  textures: [
    {"name":"uLevel","key":"level","map":"uLevelMap"},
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
uniform sampler2D uLevel;
uniform vec2 uLevelSize;
uniform vec4 uLevelMap;
vec4 readLevel(vec2 pixel) { return READ(uLevel, uLevelMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
float weightAt(float offset) {
return abs(offset) < 1.0 ? 10.0 : abs(offset) < 2.0 ? 5.0 : 1.0;
}
void main() {
vec4 sum = vec4(0.0);
for (float y = -2.5; y < 3.0; y += 1.0) {
for (float x = -2.5; x < 3.0; x += 1.0) {
vec2 texel = 2.0 * thisPixel() + vec2(x, y);
vec2 inside = clamp(texel, vec2(0.5), uLevelSize - 0.5);
if (texel == inside) sum += readLevel(inside) * (weightAt(x) * weightAt(y));
}
}
gl_FragColor = sum / 1024.0;
}`,
  },
};

export const HALVE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uLevelMap: vec4<f32>,
    uLevelSize: vec2<f32>,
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
    uLevelMap: vec4<f32>,
    uLevelSize: vec2<f32>,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uLevel: texture_2d<f32>;
@group(0) @binding(2) 
var uLevelSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readLevel(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e14 = pixel_1;
    let _e15 = global.uLevelMap;
    let _e18 = global.uLevelMap;
    let _e22 = textureSampleLevel(uLevel, uLevelSampler, ((_e14 * _e15.xy) + _e18.zw), 0f);
    return _e22;
}

fn thisPixel() -> vec2<f32> {
    let _e14 = vPixel_1;
    return (floor(_e14) + vec2(0.5f));
}

fn weightAt(offset: f32) -> f32 {
    var offset_1: f32;
    var local: f32;
    var local_1: f32;

    offset_1 = offset;
    let _e16 = offset_1;
    if (abs(_e16) < 1f) {
        local_1 = 10f;
    } else {
        let _e21 = offset_1;
        if (abs(_e21) < 2f) {
            local = 5f;
        } else {
            local = 1f;
        }
        let _e28 = local;
        local_1 = _e28;
    }
    let _e30 = local_1;
    return _e30;
}

fn main_1() {
    var sum: vec4<f32> = vec4(0f);
    var y: f32 = -2.5f;
    var x: f32;
    var texel: vec2<f32>;
    var inside: vec2<f32>;

    loop {
        let _e20 = y;
        if !((_e20 < 3f)) {
            break;
        }
        {
            x = -2.5f;
            loop {
                let _e30 = x;
                if !((_e30 < 3f)) {
                    break;
                }
                {
                    let _e38 = thisPixel();
                    let _e40 = x;
                    let _e41 = y;
                    texel = ((2f * _e38) + vec2<f32>(_e40, _e41));
                    let _e45 = texel;
                    let _e48 = global.uLevelSize;
                    inside = clamp(_e45, vec2(0.5f), (_e48 - vec2(0.5f)));
                    let _e54 = texel;
                    let _e55 = inside;
                    if all((_e54 == _e55)) {
                        let _e58 = sum;
                        let _e59 = inside;
                        let _e60 = readLevel(_e59);
                        let _e61 = x;
                        let _e62 = weightAt(_e61);
                        let _e63 = y;
                        let _e64 = weightAt(_e63);
                        sum = (_e58 + (_e60 * (_e62 * _e64)));
                    }
                }
                continuing {
                    let _e34 = x;
                    x = (_e34 + 1f);
                }
            }
        }
        continuing {
            let _e24 = y;
            y = (_e24 + 1f);
        }
    }
    let _e68 = sum;
    fragColor = (_e68 / vec4(1024f));
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e21 = fragColor;
    return FragmentOutput(_e21);
}
`,
  };
