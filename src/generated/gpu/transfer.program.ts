// Made by "npm run shaders" from transfer.frag.glsl. Do not edit. 262876151d0d925e
import type { Program, Stages } from '../../gpu/program.js';

export interface TransferUniforms {
  readonly direction: number;
  readonly unpremultiplies: number;
  readonly hasMask: number;
}

export const TRANSFER: Program<TransferUniforms, 'picture' | 'overlay' | 'mask'> = {
  name: 'Transfer',
  uniforms: [
    {"name":"uDirection","key":"direction","type":"float","count":1},
    {"name":"uUnpremultiplies","key":"unpremultiplies","type":"float","count":1},
    {"name":"uHasMask","key":"hasMask","type":"float","count":1},
  ],
  textures: [
    {"name":"uPicture","key":"picture","map":"uPictureMap"},
    {"name":"uOverlay","key":"overlay","map":"uOverlayMap"},
    {"name":"uMask","key":"mask","map":"uMaskMap"},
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
uniform float uDirection;
uniform float uUnpremultiplies;
uniform sampler2D uOverlay;
uniform sampler2D uMask;
uniform float uHasMask;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
uniform vec4 uOverlayMap;
vec4 readOverlay(vec2 pixel) { return READ(uOverlay, uOverlayMap, pixel); }
uniform vec4 uMaskMap;
vec4 readMask(vec2 pixel) { return READ(uMask, uMaskMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec3 linearToSrgb(vec3 light) {
return
mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, step(light, vec3(0.0031308)));
}
vec3 srgbToLinear(vec3 srgb) {
return
mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, step(srgb, vec3(0.04045)));
}
void main() {
vec2 pixel = thisPixel();
vec4 color = readPicture(pixel);
if (uDirection != 0.0) {
float alpha = mix(1.0, max(color.a, 0.000001), uUnpremultiplies);
vec3 rgb = max(color.rgb / alpha, 0.0);
color.rgb = alpha * (uDirection > 0.0 ? linearToSrgb(rgb) : srgbToLinear(rgb));
}
if (uHasMask > 0.5) color = mix(color, readOverlay(pixel), clamp(readMask(pixel).a, 0.0, 1.0));
gl_FragColor = color;
}`,
  },
};

export const TRANSFER_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uOverlayMap: vec4<f32>,
    uMaskMap: vec4<f32>,
    uDirection: f32,
    uUnpremultiplies: f32,
    uHasMask: f32,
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
    uPictureMap: vec4<f32>,
    uOverlayMap: vec4<f32>,
    uMaskMap: vec4<f32>,
    uDirection: f32,
    uUnpremultiplies: f32,
    uHasMask: f32,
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
@group(0) @binding(3) 
var uOverlay: texture_2d<f32>;
@group(0) @binding(4) 
var uOverlaySampler: sampler;
@group(0) @binding(5) 
var uMask: texture_2d<f32>;
@group(0) @binding(6) 
var uMaskSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readPicture(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e22 = pixel_1;
    let _e23 = global.uPictureMap;
    let _e26 = global.uPictureMap;
    let _e30 = textureSampleLevel(uPicture, uPictureSampler, ((_e22 * _e23.xy) + _e26.zw), 0f);
    return _e30;
}

fn readOverlay(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e24 = pixel_3;
    let _e25 = global.uOverlayMap;
    let _e28 = global.uOverlayMap;
    let _e32 = textureSampleLevel(uOverlay, uOverlaySampler, ((_e24 * _e25.xy) + _e28.zw), 0f);
    return _e32;
}

fn readMask(pixel_4: vec2<f32>) -> vec4<f32> {
    var pixel_5: vec2<f32>;

    pixel_5 = pixel_4;
    let _e26 = pixel_5;
    let _e27 = global.uMaskMap;
    let _e30 = global.uMaskMap;
    let _e34 = textureSampleLevel(uMask, uMaskSampler, ((_e26 * _e27.xy) + _e30.zw), 0f);
    return _e34;
}

fn thisPixel() -> vec2<f32> {
    let _e26 = vPixel_1;
    return (floor(_e26) + vec2(0.5f));
}

fn linearToSrgb(light: vec3<f32>) -> vec3<f32> {
    var light_1: vec3<f32>;

    light_1 = light;
    let _e29 = light_1;
    let _e40 = light_1;
    let _e42 = light_1;
    return mix(((1.055f * pow(_e29, vec3(0.41666666f))) - vec3(0.055f)), (12.92f * _e40), step(_e42, vec3(0.0031308f)));
}

fn srgbToLinear(srgb: vec3<f32>) -> vec3<f32> {
    var srgb_1: vec3<f32>;

    srgb_1 = srgb;
    let _e28 = srgb_1;
    let _e38 = srgb_1;
    let _e42 = srgb_1;
    return mix(pow(((_e28 + vec3(0.055f)) / vec3(1.055f)), vec3(2.4f)), (_e38 / vec3(12.92f)), step(_e42, vec3(0.04045f)));
}

fn main_1() {
    var pixel_6: vec2<f32>;
    var color: vec4<f32>;
    var alpha: f32;
    var rgb: vec3<f32>;
    var local: vec3<f32>;

    let _e26 = thisPixel();
    pixel_6 = _e26;
    let _e28 = pixel_6;
    let _e29 = readPicture(_e28);
    color = _e29;
    let _e31 = global.uDirection;
    if (_e31 != 0f) {
        {
            let _e35 = color;
            let _e39 = global.uUnpremultiplies;
            alpha = mix(1f, max(_e35.w, 0.000001f), _e39);
            let _e42 = color;
            let _e44 = alpha;
            rgb = max((_e42.xyz / vec3(_e44)), vec3(0f));
            let _e51 = color;
            let _e53 = alpha;
            let _e54 = global.uDirection;
            if (_e54 > 0f) {
                let _e57 = rgb;
                let _e58 = linearToSrgb(_e57);
                local = _e58;
            } else {
                let _e59 = rgb;
                let _e60 = srgbToLinear(_e59);
                local = _e60;
            }
            let _e62 = local;
            let _e63 = (_e53 * _e62);
            color.x = _e63.x;
            color.y = _e63.y;
            color.z = _e63.z;
        }
    }
    let _e70 = global.uHasMask;
    if (_e70 > 0.5f) {
        let _e73 = color;
        let _e74 = pixel_6;
        let _e75 = readOverlay(_e74);
        let _e76 = pixel_6;
        let _e77 = readMask(_e76);
        color = mix(_e73, _e75, vec4(clamp(_e77.w, 0f, 1f)));
    }
    let _e84 = color;
    fragColor = _e84;
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e37 = fragColor;
    return FragmentOutput(_e37);
}
`,
  };
