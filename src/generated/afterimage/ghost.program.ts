// Made by "npm run shaders" from ghost.frag.glsl. Do not edit. b8fbbd762668a7bc
import type { Program, Stages } from '../../gpu/program.js';

export interface GhostUniforms {
  readonly exactEdges: number;
  readonly roundsVertices: number;
  readonly smoothing: number;
  readonly hasStraightAlpha: number;
  readonly silhouette: number;
}

export const GHOST: Program<GhostUniforms, 'frame'> = {
  name: 'Ghost',
  uniforms: [
    {"name":"uExactEdges","key":"exactEdges","type":"float","count":1},
    {"name":"uRoundsVertices","key":"roundsVertices","type":"float","count":1},
    {"name":"uSmoothing","key":"smoothing","type":"float","count":1},
    {"name":"uHasStraightAlpha","key":"hasStraightAlpha","type":"float","count":1},
    {"name":"uSilhouette","key":"silhouette","type":"float","count":1},
  ],
  textures: [
    {"name":"uFrame","key":"frame","map":"uFrameMap"},
  ],
  attributes: [
    {"name":"aAxes","size":4},
    {"name":"aOrigins","size":4},
    {"name":"aTexelAxes","size":4},
    {"name":"aShade","size":4},
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform float uExactEdges;
uniform float uRoundsVertices;
attribute vec3 aCorner;
attribute vec4 aAxes;
attribute vec4 aOrigins;
attribute vec4 aTexelAxes;
varying vec4 vRegion;
varying vec2 vTexel;
attribute vec4 aShade;
varying vec4 vShade;
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
vec2 applyAxes(vec4 axes, vec2 point) {
return point.x * axes.xy + point.y * axes.zw;
}
void placeQuad() {
vec2 corner = aCorner.xy;
vec2 pixel = aOrigins.xy + applyAxes(aAxes, corner);
if (uExactEdges > 0.5) {
vec4 inverseAxes = vec4(aAxes.w, -aAxes.yz, aAxes.x) / (aAxes.x * aAxes.w - aAxes.y * aAxes.z);
vec2 margin = 1.5 * (abs(inverseAxes.xy) + abs(inverseAxes.zw)) * (2.0 * corner - 1.0);
pixel = floor(pixel + applyAxes(aAxes, margin) + 0.5);
corner = applyAxes(inverseAxes, pixel - aOrigins.xy);
}
if (uRoundsVertices > 0.5) {
vec2 direction = sign(uClip.xy);
pixel = floor(pixel * direction + 0.5) * direction;
}
vec2 span = applyAxes(aTexelAxes, vec2(1.0));
vec2 start = min(span, vec2(0.0));
vRegion = vec4(aOrigins.zw + start, abs(span));
vTexel = applyAxes(aTexelAxes, corner) - start;
gl_Position = toClip(pixel);
}
void main() {
placeQuad();
vShade = aShade;
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw, -16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform sampler2D uFrame;
uniform float uExactEdges;
uniform float uSmoothing;
uniform float uHasStraightAlpha;
varying vec4 vRegion;
varying vec2 vTexel;
uniform float uSilhouette;
varying vec4 vShade;
uniform vec4 uFrameMap;
vec4 readFrame(vec2 pixel) { return READ(uFrame, uFrameMap, pixel); }
vec4 texelAt(vec2 center) {
vec4 color = readFrame(vRegion.xy + center);
return vec4(color.rgb * mix(1.0, color.a, uHasStraightAlpha), color.a);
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
vec4 frameColor() {
if (uExactEdges > 0.5 && isOutside(vTexel, vRegion.zw)) return vec4(0.0);
return samplePicture(vTexel, vRegion.zw, uSmoothing > 0.5);
}
void main() {
vec4 color = frameColor();
vec3 tinted = mix(color.rgb, color.aaa, uSilhouette) * vShade.rgb;
gl_FragColor = vec4(tinted, color.a) * vShade.a * uTint;
}`,
  },
};

export const GHOST_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uFrameMap: vec4<f32>,
    uExactEdges: f32,
    uRoundsVertices: f32,
    uSmoothing: f32,
    uHasStraightAlpha: f32,
    uSilhouette: f32,
}

struct VertexOutput {
    @location(0) vRegion: vec4<f32>,
    @location(1) vTexel: vec2<f32>,
    @location(2) vShade: vec4<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> aCorner_1: vec3<f32>;
var<private> aAxes_1: vec4<f32>;
var<private> aOrigins_1: vec4<f32>;
var<private> aTexelAxes_1: vec4<f32>;
var<private> aShade_1: vec4<f32>;
var<private> vRegion: vec4<f32>;
var<private> vTexel: vec2<f32>;
var<private> vShade: vec4<f32>;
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

fn applyAxes(axes: vec4<f32>, point: vec2<f32>) -> vec2<f32> {
    var axes_1: vec4<f32>;
    var point_1: vec2<f32>;

    axes_1 = axes;
    point_1 = point;
    let _e30 = point_1;
    let _e32 = axes_1;
    let _e35 = point_1;
    let _e37 = axes_1;
    return ((_e30.x * _e32.xy) + (_e35.y * _e37.zw));
}

fn placeQuad() {
    var corner: vec2<f32>;
    var pixel_2: vec2<f32>;
    var inverseAxes: vec4<f32>;
    var margin: vec2<f32>;
    var direction: vec2<f32>;
    var span: vec2<f32>;
    var start: vec2<f32>;

    let _e26 = aCorner_1;
    corner = _e26.xy;
    let _e29 = aOrigins_1;
    let _e31 = aAxes_1;
    let _e32 = corner;
    let _e33 = applyAxes(_e31, _e32);
    pixel_2 = (_e29.xy + _e33);
    let _e36 = global.uExactEdges;
    if (_e36 > 0.5f) {
        {
            let _e39 = aAxes_1;
            let _e41 = aAxes_1;
            let _e43 = -(_e41.yz);
            let _e44 = aAxes_1;
            let _e49 = aAxes_1;
            let _e51 = aAxes_1;
            let _e54 = aAxes_1;
            let _e56 = aAxes_1;
            inverseAxes = (vec4<f32>(_e39.w, _e43.x, _e43.y, _e44.x) / vec4(((_e49.x * _e51.w) - (_e54.y * _e56.z))));
            let _e64 = inverseAxes;
            let _e67 = inverseAxes;
            let _e73 = corner;
            margin = ((1.5f * (abs(_e64.xy) + abs(_e67.zw))) * ((2f * _e73) - vec2(1f)));
            let _e80 = pixel_2;
            let _e81 = aAxes_1;
            let _e82 = margin;
            let _e83 = applyAxes(_e81, _e82);
            pixel_2 = floor(((_e80 + _e83) + vec2(0.5f)));
            let _e89 = inverseAxes;
            let _e90 = pixel_2;
            let _e91 = aOrigins_1;
            let _e94 = applyAxes(_e89, (_e90 - _e91.xy));
            corner = _e94;
        }
    }
    let _e95 = global.uRoundsVertices;
    if (_e95 > 0.5f) {
        {
            let _e98 = global.uClip;
            direction = sign(_e98.xy);
            let _e102 = pixel_2;
            let _e103 = direction;
            let _e109 = direction;
            pixel_2 = (floor(((_e102 * _e103) + vec2(0.5f))) * _e109);
        }
    }
    let _e111 = aTexelAxes_1;
    let _e114 = applyAxes(_e111, vec2(1f));
    span = _e114;
    let _e116 = span;
    start = min(_e116, vec2(0f));
    let _e121 = aOrigins_1;
    let _e123 = start;
    let _e124 = (_e121.zw + _e123);
    let _e125 = span;
    let _e126 = abs(_e125);
    vRegion = vec4<f32>(_e124.x, _e124.y, _e126.x, _e126.y);
    let _e132 = aTexelAxes_1;
    let _e133 = corner;
    let _e134 = applyAxes(_e132, _e133);
    let _e135 = start;
    vTexel = (_e134 - _e135);
    let _e138 = pixel_2;
    let _e139 = toClip(_e138);
    gl_Position = _e139;
    return;
}

fn main_1() {
    placeQuad();
    let _e27 = aShade_1;
    vShade = _e27;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aAxes: vec4<f32>, @location(2) aOrigins: vec4<f32>, @location(3) aTexelAxes: vec4<f32>, @location(4) aShade: vec4<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    aAxes_1 = aAxes;
    aOrigins_1 = aOrigins;
    aTexelAxes_1 = aTexelAxes;
    aShade_1 = aShade;
    main_1();
    let _e45 = vRegion;
    let _e47 = vTexel;
    let _e49 = vShade;
    let _e51 = gl_Position;
    return VertexOutput(_e45, _e47, _e49, _e51);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uFrameMap: vec4<f32>,
    uExactEdges: f32,
    uRoundsVertices: f32,
    uSmoothing: f32,
    uHasStraightAlpha: f32,
    uSilhouette: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uFrame: texture_2d<f32>;
@group(0) @binding(2) 
var uFrameSampler: sampler;
var<private> vRegion_1: vec4<f32>;
var<private> vTexel_1: vec2<f32>;
var<private> vShade_1: vec4<f32>;
var<private> fragColor: vec4<f32>;

fn readFrame(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e22 = pixel_1;
    let _e23 = global.uFrameMap;
    let _e26 = global.uFrameMap;
    let _e30 = textureSampleLevel(uFrame, uFrameSampler, ((_e22 * _e23.xy) + _e26.zw), 0f);
    return _e30;
}

fn texelAt(center: vec2<f32>) -> vec4<f32> {
    var center_1: vec2<f32>;
    var color: vec4<f32>;

    center_1 = center;
    let _e26 = vRegion_1;
    let _e28 = center_1;
    let _e30 = readFrame((_e26.xy + _e28));
    color = _e30;
    let _e32 = color;
    let _e35 = color;
    let _e37 = global.uHasStraightAlpha;
    let _e39 = (_e32.xyz * mix(1f, _e35.w, _e37));
    let _e40 = color;
    return vec4<f32>(_e39.x, _e39.y, _e39.z, _e40.w);
}

fn nearestCenter(point: vec2<f32>) -> vec2<f32> {
    var point_1: vec2<f32>;

    point_1 = point;
    let _e26 = point_1;
    return (floor((_e26 + vec2(0.001f))) + vec2(0.5f));
}

fn isOutside(point_2: vec2<f32>, size: vec2<f32>) -> bool {
    var point_3: vec2<f32>;
    var size_1: vec2<f32>;
    var center_2: vec2<f32>;

    point_3 = point_2;
    size_1 = size;
    let _e28 = point_3;
    let _e29 = nearestCenter(_e28);
    center_2 = _e29;
    let _e31 = center_2;
    let _e33 = center_2;
    let _e38 = center_2;
    let _e40 = size_1;
    let _e44 = center_2;
    let _e46 = size_1;
    return (((min(_e31.x, _e33.y) < 0f) || (_e38.x > _e40.x)) || (_e44.y > _e46.y));
}

fn clampedTexel(center_3: vec2<f32>, size_2: vec2<f32>) -> vec4<f32> {
    var center_4: vec2<f32>;
    var size_3: vec2<f32>;

    center_4 = center_3;
    size_3 = size_2;
    let _e28 = center_4;
    let _e31 = size_3;
    let _e36 = texelAt(clamp(_e28, vec2(0.5f), (_e31 - vec2(0.5f))));
    return _e36;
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
    let _e30 = isSmooth_1;
    if !(_e30) {
        let _e32 = point_5;
        let _e33 = nearestCenter(_e32);
        let _e34 = size_5;
        let _e35 = clampedTexel(_e33, _e34);
        return _e35;
    }
    let _e36 = point_5;
    first = (floor((_e36 - vec2(0.5f))) + vec2(0.5f));
    let _e45 = point_5;
    let _e46 = first;
    weight = (_e45 - _e46);
    let _e49 = first;
    let _e50 = size_5;
    let _e51 = clampedTexel(_e49, _e50);
    let _e52 = first;
    let _e57 = size_5;
    let _e58 = clampedTexel((_e52 + vec2<f32>(1f, 0f)), _e57);
    let _e59 = weight;
    above = mix(_e51, _e58, vec4(_e59.x));
    let _e64 = first;
    let _e69 = size_5;
    let _e70 = clampedTexel((_e64 + vec2<f32>(0f, 1f)), _e69);
    let _e71 = first;
    let _e75 = size_5;
    let _e76 = clampedTexel((_e71 + vec2(1f)), _e75);
    let _e77 = weight;
    below = mix(_e70, _e76, vec4(_e77.x));
    let _e82 = above;
    let _e83 = below;
    let _e84 = weight;
    return mix(_e82, _e83, vec4(_e84.y));
}

fn frameColor() -> vec4<f32> {
    let _e24 = global.uExactEdges;
    let _e27 = vTexel_1;
    let _e28 = vRegion_1;
    let _e30 = isOutside(_e27, _e28.zw);
    if ((_e24 > 0.5f) && _e30) {
        return vec4(0f);
    }
    let _e34 = vTexel_1;
    let _e35 = vRegion_1;
    let _e37 = global.uSmoothing;
    let _e40 = samplePicture(_e34, _e35.zw, (_e37 > 0.5f));
    return _e40;
}

fn main_1() {
    var color_1: vec4<f32>;
    var tinted: vec3<f32>;

    let _e24 = frameColor();
    color_1 = _e24;
    let _e26 = color_1;
    let _e28 = color_1;
    let _e30 = global.uSilhouette;
    let _e33 = vShade_1;
    tinted = (mix(_e26.xyz, _e28.www, vec3(_e30)) * _e33.xyz);
    let _e37 = tinted;
    let _e38 = color_1;
    let _e44 = vShade_1;
    let _e47 = global.uTint;
    fragColor = ((vec4<f32>(_e37.x, _e37.y, _e37.z, _e38.w) * _e44.w) * _e47);
    return;
}

@fragment 
fn main(@location(0) vRegion: vec4<f32>, @location(1) vTexel: vec2<f32>, @location(2) vShade: vec4<f32>) -> FragmentOutput {
    vRegion_1 = vRegion;
    vTexel_1 = vTexel;
    vShade_1 = vShade;
    main_1();
    let _e37 = fragColor;
    return FragmentOutput(_e37);
}
`,
  };
