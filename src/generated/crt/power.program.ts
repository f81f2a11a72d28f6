// Made by "npm run shaders" from power.frag.glsl. Do not edit. 63659c67c7fc599e
import type { Program, Stages } from '../../gpu/program.js';

export interface PowerUniforms {
  readonly rasterExtent: readonly number[];
  readonly aspect: number;
  readonly spotRadius: number;
  readonly rasterGain: number;
  readonly spotColor: readonly number[];
}

export const POWER: Program<PowerUniforms, 'picture'> = {
  name: 'Power',
  uniforms: [
    {"name":"uRasterExtent","key":"rasterExtent","type":"vec2","count":1},
    {"name":"uAspect","key":"aspect","type":"float","count":1},
    {"name":"uSpotRadius","key":"spotRadius","type":"float","count":1},
    {"name":"uRasterGain","key":"rasterGain","type":"float","count":1},
    {"name":"uSpotColor","key":"spotColor","type":"vec3","count":1},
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
uniform vec2 uRasterExtent;
uniform float uAspect;
uniform float uSpotRadius;
uniform float uRasterGain;
uniform vec3 uSpotColor;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel) { return READ(uPicture, uPictureMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
void main() {
vec2 pixel = thisPixel();
vec2 fromMiddle = pixel - 0.5 * uTargetSize;
float squeeze = 1.0 / uRasterExtent.y;
vec4 color = vec4(0.0);
for (int tap = 0; tap < 4; tap++) {
float offset = fromMiddle.y * squeeze + 0.25 * (float(tap) - 1.5) * (squeeze - 1.0);
float y = clamp(0.5 * uTargetSize.y + offset, 0.5, uTargetSize.y - 0.5);
color += 0.25 * readPicture(vec2(pixel.x, y));
}
vec2 outside = max(abs(fromMiddle) / uTargetSize - 0.5 * uRasterExtent, 0.0);
outside *= vec2(uAspect, 1.0) / uSpotRadius;
float distanceSquared = dot(outside, outside);
float core = max(1.0 - distanceSquared, 0.0);
core *= core;
float flare = max(0.5 / (1.0 + 0.25 * distanceSquared) - 0.01, 0.0);
vec3 light = color.rgb * uRasterGain * core + color.a * uSpotColor * min(core + flare, 1.0);
gl_FragColor = vec4(min(light, color.a), color.a);
}`,
  },
};

export const POWER_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uPictureMap: vec4<f32>,
    uRasterExtent: vec2<f32>,
    uAspect: f32,
    uSpotRadius: f32,
    uRasterGain: f32,
    uSpotColor: vec3<f32>,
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
    uRasterExtent: vec2<f32>,
    uAspect: f32,
    uSpotRadius: f32,
    uRasterGain: f32,
    uSpotColor: vec3<f32>,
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
    let _e22 = pixel_1;
    let _e23 = global.uPictureMap;
    let _e26 = global.uPictureMap;
    let _e30 = textureSampleLevel(uPicture, uPictureSampler, ((_e22 * _e23.xy) + _e26.zw), 0f);
    return _e30;
}

fn thisPixel() -> vec2<f32> {
    let _e22 = vPixel_1;
    return (floor(_e22) + vec2(0.5f));
}

fn main_1() {
    var pixel_2: vec2<f32>;
    var fromMiddle: vec2<f32>;
    var squeeze: f32;
    var color: vec4<f32> = vec4(0f);
    var tap: i32 = 0i;
    var offset: f32;
    var y: f32;
    var outside: vec2<f32>;
    var distanceSquared: f32;
    var core: f32;
    var flare: f32;
    var light: vec3<f32>;

    let _e22 = thisPixel();
    pixel_2 = _e22;
    let _e24 = pixel_2;
    let _e26 = global.uTargetSize;
    fromMiddle = (_e24 - (0.5f * _e26));
    let _e31 = global.uRasterExtent;
    squeeze = (1f / _e31.y);
    loop {
        let _e40 = tap;
        if !((_e40 < 4i)) {
            break;
        }
        {
            let _e47 = fromMiddle;
            let _e49 = squeeze;
            let _e52 = tap;
            let _e57 = squeeze;
            offset = ((_e47.y * _e49) + ((0.25f * (f32(_e52) - 1.5f)) * (_e57 - 1f)));
            let _e64 = global.uTargetSize;
            let _e67 = offset;
            let _e70 = global.uTargetSize;
            y = clamp(((0.5f * _e64.y) + _e67), 0.5f, (_e70.y - 0.5f));
            let _e76 = color;
            let _e78 = pixel_2;
            let _e80 = y;
            let _e82 = readPicture(vec2<f32>(_e78.x, _e80));
            color = (_e76 + (0.25f * _e82));
        }
        continuing {
            let _e44 = tap;
            tap = (_e44 + 1i);
        }
    }
    let _e85 = fromMiddle;
    let _e87 = global.uTargetSize;
    let _e90 = global.uRasterExtent;
    outside = max(((abs(_e85) / _e87) - (0.5f * _e90)), vec2(0f));
    let _e97 = outside;
    let _e98 = global.uAspect;
    let _e101 = global.uSpotRadius;
    outside = (_e97 * (vec2<f32>(_e98, 1f) / vec2(_e101)));
    let _e105 = outside;
    let _e106 = outside;
    distanceSquared = dot(_e105, _e106);
    let _e110 = distanceSquared;
    core = max((1f - _e110), 0f);
    let _e115 = core;
    let _e116 = core;
    core = (_e115 * _e116);
    let _e121 = distanceSquared;
    flare = max(((0.5f / (1f + (0.25f * _e121))) - 0.01f), 0f);
    let _e130 = color;
    let _e132 = global.uRasterGain;
    let _e134 = core;
    let _e136 = color;
    let _e138 = global.uSpotColor;
    let _e140 = core;
    let _e141 = flare;
    light = (((_e130.xyz * _e132) * _e134) + ((_e136.w * _e138) * min((_e140 + _e141), 1f)));
    let _e148 = light;
    let _e149 = color;
    let _e152 = min(_e148, vec3(_e149.w));
    let _e153 = color;
    fragColor = vec4<f32>(_e152.x, _e152.y, _e152.z, _e153.w);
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
