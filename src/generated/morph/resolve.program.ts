// Made by "npm run shaders" from resolve.frag.glsl. Do not edit. 9aa738066ffa365c
import type { Program, Stages } from '../../gpu/program.js';

export interface ResolveUniforms {
  readonly region: readonly number[];
  readonly bufferAt: readonly number[];
  readonly bloomSize: readonly number[];
  readonly bloomScale: number;
  readonly burn: number;
}

export const RESOLVE: Program<ResolveUniforms, 'density' | 'bloom'> = {
  name: 'Resolve',
  uniforms: [
    {"name":"uRegion","key":"region","type":"vec4","count":1},
    {"name":"uBufferAt","key":"bufferAt","type":"vec2","count":1},
    {"name":"uBloomSize","key":"bloomSize","type":"vec2","count":1},
    {"name":"uBloomScale","key":"bloomScale","type":"float","count":1},
    {"name":"uBurn","key":"burn","type":"float","count":1},
  ],
  textures: [
    {"name":"uDensity","key":"density","map":"uDensityMap"},
    {"name":"uBloom","key":"bloom","map":"uBloomMap"},
  ],
  attributes: [
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform vec4 uRegion;
uniform vec2 uBufferAt;
attribute vec3 aCorner;
varying vec2 vPixel;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void main() {
vec2 pixel = mix(uRegion.xy, uRegion.zw, aCorner.xy);
vPixel = pixel - uBufferAt;
gl_Position = toClip(pixel);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform sampler2D uDensity;
uniform sampler2D uBloom;
uniform vec2 uBloomSize;
uniform float uBloomScale;
uniform float uBurn;
varying vec2 vPixel;
uniform vec4 uDensityMap;
vec4 readDensity(vec2 pixel) { return READ(uDensity, uDensityMap, pixel); }
uniform vec4 uBloomMap;
vec4 readBloom(vec2 pixel) { return READ(uBloom, uBloomMap, pixel); }
vec4 inkOf(vec4 density) {
vec3 color = density.rgb / max(density.a, 1.0 / 255.0);
float lightness = clamp(dot(color, vec3(1.5, 2.95, 0.55)) - 1.9, 0.0, 1.0);
float clear = (1.0 - density.a) * (1.0 - density.a);
clear *= clear * (1.0 - density.a);
float opacity = (1.0 - clear) * (1.0 + 0.4 * clear * lightness);
float dense = clamp((density.a - 0.33) * 1.85, 0.0, 1.0);
dense *= dense;
float heat = uBurn * lightness * dense;
float gain = 1.0 + 0.9 * heat - 0.35 * dense * (1.0 - lightness);
return vec4(mix(min(color * gain, 1.0), vec3(1.0), 0.8 * heat), 1.0) * opacity;
}
void main() {
vec2 pixel = floor(vPixel) + 0.5;
vec4 ink = inkOf(readDensity(pixel));
vec4 bloom = readBloom(clamp(pixel * uBloomScale, vec2(0.5), uBloomSize - 0.5));
gl_FragColor = (ink + bloom * (1.0 - ink.a) * sign(uBloomScale)) * uTint;
}`,
  },
};

export const RESOLVE_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uDensityMap: vec4<f32>,
    uBloomMap: vec4<f32>,
    uRegion: vec4<f32>,
    uBufferAt: vec2<f32>,
    uBloomSize: vec2<f32>,
    uBloomScale: f32,
    uBurn: f32,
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
    let _e24 = pixel_1;
    let _e25 = global.uClip;
    let _e28 = global.uClip;
    let _e30 = ((_e24 * _e25.xy) + _e28.zw);
    return vec4<f32>(_e30.x, _e30.y, 0f, 1f);
}

fn main_1() {
    var pixel_2: vec2<f32>;

    let _e22 = global.uRegion;
    let _e24 = global.uRegion;
    let _e26 = aCorner_1;
    pixel_2 = mix(_e22.xy, _e24.zw, _e26.xy);
    let _e30 = pixel_2;
    let _e31 = global.uBufferAt;
    vPixel = (_e30 - _e31);
    let _e34 = pixel_2;
    let _e35 = toClip(_e34);
    gl_Position = _e35;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e27 = vPixel;
    let _e29 = gl_Position;
    return VertexOutput(_e27, _e29);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uDensityMap: vec4<f32>,
    uBloomMap: vec4<f32>,
    uRegion: vec4<f32>,
    uBufferAt: vec2<f32>,
    uBloomSize: vec2<f32>,
    uBloomScale: f32,
    uBurn: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uDensity: texture_2d<f32>;
@group(0) @binding(2) 
var uDensitySampler: sampler;
@group(0) @binding(3) 
var uBloom: texture_2d<f32>;
@group(0) @binding(4) 
var uBloomSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readDensity(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e24 = pixel_1;
    let _e25 = global.uDensityMap;
    let _e28 = global.uDensityMap;
    let _e32 = textureSampleLevel(uDensity, uDensitySampler, ((_e24 * _e25.xy) + _e28.zw), 0f);
    return _e32;
}

fn readBloom(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e26 = pixel_3;
    let _e27 = global.uBloomMap;
    let _e30 = global.uBloomMap;
    let _e34 = textureSampleLevel(uBloom, uBloomSampler, ((_e26 * _e27.xy) + _e30.zw), 0f);
    return _e34;
}

fn inkOf(density: vec4<f32>) -> vec4<f32> {
    var density_1: vec4<f32>;
    var color: vec3<f32>;
    var lightness: f32;
    var clear: f32;
    var opacity: f32;
    var dense: f32;
    var heat: f32;
    var gain: f32;

    density_1 = density;
    let _e28 = density_1;
    let _e30 = density_1;
    color = (_e28.xyz / vec3(max(_e30.w, 0.003921569f)));
    let _e39 = color;
    lightness = clamp((dot(_e39, vec3<f32>(1.5f, 2.95f, 0.55f)) - 1.9f), 0f, 1f);
    let _e52 = density_1;
    let _e56 = density_1;
    clear = ((1f - _e52.w) * (1f - _e56.w));
    let _e61 = clear;
    let _e62 = clear;
    let _e64 = density_1;
    clear = (_e61 * (_e62 * (1f - _e64.w)));
    let _e70 = clear;
    let _e74 = clear;
    let _e76 = lightness;
    opacity = ((1f - _e70) * (1f + ((0.4f * _e74) * _e76)));
    let _e81 = density_1;
    dense = clamp(((_e81.w - 0.33f) * 1.85f), 0f, 1f);
    let _e91 = dense;
    let _e92 = dense;
    dense = (_e91 * _e92);
    let _e94 = global.uBurn;
    let _e95 = lightness;
    let _e97 = dense;
    heat = ((_e94 * _e95) * _e97);
    let _e102 = heat;
    let _e106 = dense;
    let _e109 = lightness;
    gain = ((1f + (0.9f * _e102)) - ((0.35f * _e106) * (1f - _e109)));
    let _e114 = color;
    let _e115 = gain;
    let _e123 = heat;
    let _e126 = mix(min((_e114 * _e115), vec3(1f)), vec3(1f), vec3((0.8f * _e123)));
    let _e132 = opacity;
    return (vec4<f32>(_e126.x, _e126.y, _e126.z, 1f) * _e132);
}

fn main_1() {
    var pixel_4: vec2<f32>;
    var ink: vec4<f32>;
    var bloom: vec4<f32>;

    let _e26 = vPixel_1;
    pixel_4 = (floor(_e26) + vec2(0.5f));
    let _e32 = pixel_4;
    let _e33 = readDensity(_e32);
    let _e34 = inkOf(_e33);
    ink = _e34;
    let _e36 = pixel_4;
    let _e37 = global.uBloomScale;
    let _e41 = global.uBloomSize;
    let _e46 = readBloom(clamp((_e36 * _e37), vec2(0.5f), (_e41 - vec2(0.5f))));
    bloom = _e46;
    let _e48 = ink;
    let _e49 = bloom;
    let _e51 = ink;
    let _e55 = global.uBloomScale;
    let _e59 = global.uTint;
    fragColor = ((_e48 + ((_e49 * (1f - _e51.w)) * sign(_e55))) * _e59);
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e35 = fragColor;
    return FragmentOutput(_e35);
}
`,
  };
