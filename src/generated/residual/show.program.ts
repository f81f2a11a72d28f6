// Made by "npm run shaders" from show.frag.glsl. Do not edit. ea5b12dfba2f5b8e
import type { Program, Stages } from '../../gpu/program.js';

export interface ShowUniforms {
  readonly area: readonly number[];
  readonly pendingAlpha: number;
  readonly inverseAxes: readonly number[];
  readonly inverseOrigin: readonly number[];
  readonly tileOrigin: readonly number[];
  readonly fadeTo: readonly number[];
  readonly alpha: number;
  readonly smoothing: number;
}

export const SHOW: Program<ShowUniforms, 'tile'> = {
  name: 'Show',
  uniforms: [
    {"name":"uArea","key":"area","type":"vec4","count":1},
    {"name":"uPendingAlpha","key":"pendingAlpha","type":"float","count":1},
    {"name":"uInverseAxes","key":"inverseAxes","type":"vec4","count":1},
    {"name":"uInverseOrigin","key":"inverseOrigin","type":"vec2","count":1},
    {"name":"uTileOrigin","key":"tileOrigin","type":"vec2","count":1},
    {"name":"uFadeTo","key":"fadeTo","type":"vec4","count":1},
    {"name":"uAlpha","key":"alpha","type":"float","count":1},
    {"name":"uSmoothing","key":"smoothing","type":"float","count":1},
  ],
  textures: [
    {"name":"uTile","key":"tile","map":"uTileMap"},
  ],
  attributes: [
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform vec4 uArea;
attribute vec3 aCorner;
varying vec2 vPixel;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
void main() {
vPixel = mix(uArea.xy, uArea.zw, aCorner.xy);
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
uniform sampler2D uTile;
uniform float uPendingAlpha;
uniform vec4 uInverseAxes;
uniform vec2 uInverseOrigin;
uniform vec2 uTileOrigin;
uniform vec4 uFadeTo;
uniform float uAlpha;
uniform float uSmoothing;
uniform vec4 uTileMap;
vec4 readTile(vec2 pixel) { return READ(uTile, uTileMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec4 fadedTexel(vec2 center) {
vec4 texel = readTile(center);
return vec4(
texel.rgb,
sign(texel.a) * clamp(floor(texel.a * 255.0 + 0.5) + uPendingAlpha, 0.0, 255.0) / 255.0
);
}
const float TILE_SIDE = 256.0;
vec4 texelAt(vec2 center) {
vec4 texel = fadedTexel(center);
return vec4(mix(texel.rgb, uFadeTo.rgb, uFadeTo.a * (1.0 - texel.a)), 1.0) * texel.a;
}
vec2 nearestCenter(vec2 point) {
return floor(point + 0.001) + 0.5;
}
bool isOutside(vec2 point, vec2 size) {
vec2 center = nearestCenter(point);
return min(center.x, center.y) < 0.0 || center.x > size.x || center.y > size.y;
}
vec4 clampedTexel(vec2 center, vec2 size) {
return texelAt(clamp(center, vec2(0.5), size - 0.5));
}
vec4 samplePicture(vec2 point, vec2 size, bool isSmooth) {
if (!isSmooth) return clampedTexel(nearestCenter(point), size);
vec2 first = floor(point - 0.5) + 0.5;
vec2 weight = point - first;
vec4 above = mix(clampedTexel(first, size), clampedTexel(first + vec2(1.0, 0.0), size), weight.x);
vec4 below =
mix(clampedTexel(first + vec2(0.0, 1.0), size), clampedTexel(first + 1.0, size), weight.x);
return mix(above, below, weight.y);
}
void main() {
vec2 pixel = thisPixel();
vec2 point = uInverseAxes.xy * pixel.x + uInverseAxes.zw * pixel.y + uInverseOrigin;
if (isOutside(floor(point - 0.5) - uTileOrigin, vec2(TILE_SIDE - 1.0))) discard;
gl_FragColor =
samplePicture(point - uTileOrigin, vec2(TILE_SIDE), uSmoothing > 0.5) * uAlpha * uTint;
}`,
  },
};

export const SHOW_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTileMap: vec4<f32>,
    uArea: vec4<f32>,
    uPendingAlpha: f32,
    uInverseAxes: vec4<f32>,
    uInverseOrigin: vec2<f32>,
    uTileOrigin: vec2<f32>,
    uFadeTo: vec4<f32>,
    uAlpha: f32,
    uSmoothing: f32,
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
    let _e28 = pixel_1;
    let _e29 = global.uClip;
    let _e32 = global.uClip;
    let _e34 = ((_e28 * _e29.xy) + _e32.zw);
    return vec4<f32>(_e34.x, _e34.y, 0f, 1f);
}

fn main_1() {
    let _e26 = global.uArea;
    let _e28 = global.uArea;
    let _e30 = aCorner_1;
    vPixel = mix(_e26.xy, _e28.zw, _e30.xy);
    let _e34 = vPixel;
    let _e35 = toClip(_e34);
    gl_Position = _e35;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e31 = vPixel;
    let _e33 = gl_Position;
    return VertexOutput(_e31, _e33);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTileMap: vec4<f32>,
    uArea: vec4<f32>,
    uPendingAlpha: f32,
    uInverseAxes: vec4<f32>,
    uInverseOrigin: vec2<f32>,
    uTileOrigin: vec2<f32>,
    uFadeTo: vec4<f32>,
    uAlpha: f32,
    uSmoothing: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

const TILE_SIDE: f32 = 256f;

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uTile: texture_2d<f32>;
@group(0) @binding(2) 
var uTileSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readTile(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e28 = pixel_1;
    let _e29 = global.uTileMap;
    let _e32 = global.uTileMap;
    let _e36 = textureSampleLevel(uTile, uTileSampler, ((_e28 * _e29.xy) + _e32.zw), 0f);
    return _e36;
}

fn thisPixel() -> vec2<f32> {
    let _e28 = vPixel_1;
    return (floor(_e28) + vec2(0.5f));
}

fn fadedTexel(center: vec2<f32>) -> vec4<f32> {
    var center_1: vec2<f32>;
    var texel: vec4<f32>;

    center_1 = center;
    let _e30 = center_1;
    let _e31 = readTile(_e30);
    texel = _e31;
    let _e33 = texel;
    let _e34 = _e33.xyz;
    let _e35 = texel;
    let _e38 = texel;
    let _e45 = global.uPendingAlpha;
    return vec4<f32>(_e34.x, _e34.y, _e34.z, ((sign(_e35.w) * clamp((floor(((_e38.w * 255f) + 0.5f)) + _e45), 0f, 255f)) / 255f));
}

fn texelAt(center_2: vec2<f32>) -> vec4<f32> {
    var center_3: vec2<f32>;
    var texel_1: vec4<f32>;

    center_3 = center_2;
    let _e31 = center_3;
    let _e32 = fadedTexel(_e31);
    texel_1 = _e32;
    let _e34 = texel_1;
    let _e36 = global.uFadeTo;
    let _e38 = global.uFadeTo;
    let _e41 = texel_1;
    let _e46 = mix(_e34.xyz, _e36.xyz, vec3((_e38.w * (1f - _e41.w))));
    let _e52 = texel_1;
    return (vec4<f32>(_e46.x, _e46.y, _e46.z, 1f) * _e52.w);
}

fn nearestCenter(point: vec2<f32>) -> vec2<f32> {
    var point_1: vec2<f32>;

    point_1 = point;
    let _e31 = point_1;
    return (floor((_e31 + vec2(0.001f))) + vec2(0.5f));
}

fn isOutside(point_2: vec2<f32>, size: vec2<f32>) -> bool {
    var point_3: vec2<f32>;
    var size_1: vec2<f32>;
    var center_4: vec2<f32>;

    point_3 = point_2;
    size_1 = size;
    let _e33 = point_3;
    let _e34 = nearestCenter(_e33);
    center_4 = _e34;
    let _e36 = center_4;
    let _e38 = center_4;
    let _e43 = center_4;
    let _e45 = size_1;
    let _e49 = center_4;
    let _e51 = size_1;
    return (((min(_e36.x, _e38.y) < 0f) || (_e43.x > _e45.x)) || (_e49.y > _e51.y));
}

fn clampedTexel(center_5: vec2<f32>, size_2: vec2<f32>) -> vec4<f32> {
    var center_6: vec2<f32>;
    var size_3: vec2<f32>;

    center_6 = center_5;
    size_3 = size_2;
    let _e33 = center_6;
    let _e36 = size_3;
    let _e41 = texelAt(clamp(_e33, vec2(0.5f), (_e36 - vec2(0.5f))));
    return _e41;
}

fn samplePicture(point_4: vec2<f32>, size_4: vec2<f32>, isSmooth: bool) -> vec4<f32> {
    var point_5: vec2<f32>;
    var size_5: vec2<f32>;
    var isSmooth_1: bool;
    var first: vec2<f32>;
    var weight: vec2<f32>;
    var above: vec4<f32>;
    var below: vec4<f32>;

    point_5 = point_4;
    size_5 = size_4;
    isSmooth_1 = isSmooth;
    let _e35 = isSmooth_1;
    if !(_e35) {
        let _e37 = point_5;
        let _e38 = nearestCenter(_e37);
        let _e39 = size_5;
        let _e40 = clampedTexel(_e38, _e39);
        return _e40;
    }
    let _e41 = point_5;
    first = (floor((_e41 - vec2(0.5f))) + vec2(0.5f));
    let _e50 = point_5;
    let _e51 = first;
    weight = (_e50 - _e51);
    let _e54 = first;
    let _e55 = size_5;
    let _e56 = clampedTexel(_e54, _e55);
    let _e57 = first;
    let _e62 = size_5;
    let _e63 = clampedTexel((_e57 + vec2<f32>(1f, 0f)), _e62);
    let _e64 = weight;
    above = mix(_e56, _e63, vec4(_e64.x));
    let _e69 = first;
    let _e74 = size_5;
    let _e75 = clampedTexel((_e69 + vec2<f32>(0f, 1f)), _e74);
    let _e76 = first;
    let _e80 = size_5;
    let _e81 = clampedTexel((_e76 + vec2(1f)), _e80);
    let _e82 = weight;
    below = mix(_e75, _e81, vec4(_e82.x));
    let _e87 = above;
    let _e88 = below;
    let _e89 = weight;
    return mix(_e87, _e88, vec4(_e89.y));
}

fn main_1() {
    var pixel_2: vec2<f32>;
    var point_6: vec2<f32>;

    let _e29 = thisPixel();
    pixel_2 = _e29;
    let _e31 = global.uInverseAxes;
    let _e33 = pixel_2;
    let _e36 = global.uInverseAxes;
    let _e38 = pixel_2;
    let _e42 = global.uInverseOrigin;
    point_6 = (((_e31.xy * _e33.x) + (_e36.zw * _e38.y)) + _e42);
    let _e45 = point_6;
    let _e50 = global.uTileOrigin;
    let _e56 = isOutside((floor((_e45 - vec2(0.5f))) - _e50), vec2(255f));
    if _e56 {
        discard;
    }
    let _e57 = point_6;
    let _e58 = global.uTileOrigin;
    let _e62 = global.uSmoothing;
    let _e65 = samplePicture((_e57 - _e58), vec2(256f), (_e62 > 0.5f));
    let _e66 = global.uAlpha;
    let _e68 = global.uTint;
    fragColor = ((_e65 * _e66) * _e68);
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
