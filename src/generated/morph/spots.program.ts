// Made by "npm run shaders" from spots.frag.glsl. Do not edit. 2b440fc411bab84c
import type { Program, Stages } from '../../gpu/program.js';

export interface SpotsUniforms {
}

export const SPOTS: Program<SpotsUniforms, 'table'> = {
  name: 'Spots',
  uniforms: [
  ],
  textures: [
    {"name":"uTable","key":"table","map":"uTableMap"},
  ],
  attributes: [
    {"name":"aRow","size":1},
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform sampler2D uTable;
attribute vec3 aCorner;
attribute float aRow;
varying vec3 vSpot;
varying vec4 vColor;
uniform vec4 uTableMap;
vec4 readTable(vec2 pixel) { return READ(uTable, uTableMap, pixel); }
vec4 toClip(vec2 pixel) {
return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
const float TEXELS_PER_SPOT = 7.0;
const float ORIGIN = 32768.0;
const float FINE = 4194304.0;
vec2 field(float index) {
vec4 bytes = floor(readTable(vec2(aCorner.z * TEXELS_PER_SPOT + index, aRow) + 0.5) * 255.0 + 0.5);
return vec2(dot(bytes.xyz, vec3(1.0, 256.0, 65536.0)), bytes.w);
}
void main() {
vec4 first = vec4(field(0.0), field(1.0));
vec4 second = vec4(field(2.0), field(3.0));
vec2 center = first.xz / 256.0 - ORIGIN;
vec2 along = second.xz / FINE - 1.0;
vec2 radii = max(vec2(field(4.0).x, field(5.0).x), 1.0) / 256.0;
mat2 turn = mat2(along, -along.y, along.x);
vec2 pixel = floor(center + turn * ((2.0 * aCorner.xy - 1.0) * (radii + 1.0)) + 0.5);
vSpot = vec3((pixel - center) * turn / radii, second.w / 100.0);
vColor = vec4(vec3(first.yw, second.y) / 255.0, field(6.0).x / FINE);
gl_Position = toClip(pixel);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
varying vec3 vSpot;
varying vec4 vColor;
void main() {
float rest = max(1.0 - dot(vSpot.xy, vSpot.xy), 0.0);
gl_FragColor = vec4(vColor.rgb, 1.0) * min(rest * rest * vSpot.z, 1.0) * vColor.a * uTint;
}`,
  },
};

export const SPOTS_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTableMap: vec4<f32>,
}

struct VertexOutput {
    @location(0) vSpot: vec3<f32>,
    @location(1) vColor: vec4<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

const TEXELS_PER_SPOT: f32 = 7f;
const ORIGIN: f32 = 32768f;
const FINE: f32 = 4194304f;

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uTable: texture_2d<f32>;
@group(0) @binding(2) 
var uTableSampler: sampler;
var<private> aCorner_1: vec3<f32>;
var<private> aRow_1: f32;
var<private> vSpot: vec3<f32>;
var<private> vColor: vec4<f32>;
var<private> gl_Position: vec4<f32>;

fn readTable(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e12 = pixel_1;
    let _e13 = global.uTableMap;
    let _e16 = global.uTableMap;
    let _e20 = textureSampleLevel(uTable, uTableSampler, ((_e12 * _e13.xy) + _e16.zw), 0f);
    return _e20;
}

fn toClip(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e16 = pixel_3;
    let _e17 = global.uClip;
    let _e20 = global.uClip;
    let _e22 = ((_e16 * _e17.xy) + _e20.zw);
    return vec4<f32>(_e22.x, _e22.y, 0f, 1f);
}

fn field(index: f32) -> vec2<f32> {
    var index_1: f32;
    var bytes: vec4<f32>;

    index_1 = index;
    let _e19 = aCorner_1;
    let _e22 = index_1;
    let _e24 = aRow_1;
    let _e29 = readTable((vec2<f32>(((_e19.z * TEXELS_PER_SPOT) + _e22), _e24) + vec2(0.5f)));
    bytes = floor(((_e29 * 255f) + vec4(0.5f)));
    let _e37 = bytes;
    let _e44 = bytes;
    return vec2<f32>(dot(_e37.xyz, vec3<f32>(1f, 256f, 65536f)), _e44.w);
}

fn main_1() {
    var first: vec4<f32>;
    var second: vec4<f32>;
    var center: vec2<f32>;
    var along: vec2<f32>;
    var radii: vec2<f32>;
    var turn: mat2x2<f32>;
    var pixel_4: vec2<f32>;

    let _e18 = field(0f);
    let _e20 = field(1f);
    first = vec4<f32>(_e18.x, _e18.y, _e20.x, _e20.y);
    let _e28 = field(2f);
    let _e30 = field(3f);
    second = vec4<f32>(_e28.x, _e28.y, _e30.x, _e30.y);
    let _e37 = first;
    center = ((_e37.xz / vec2(256f)) - vec2(32768f));
    let _e46 = second;
    along = ((_e46.xz / vec2(4194304f)) - vec2(1f));
    let _e56 = field(4f);
    let _e59 = field(5f);
    radii = (max(vec2<f32>(_e56.x, _e59.x), vec2(1f)) / vec2(256f));
    let _e69 = along;
    let _e70 = along;
    let _e73 = along;
    turn = mat2x2<f32>(vec2<f32>(_e69.x, _e69.y), vec2<f32>(-(_e70.y), _e73.x));
    let _e81 = center;
    let _e82 = turn;
    let _e84 = aCorner_1;
    let _e90 = radii;
    pixel_4 = floor(((_e81 + (_e82 * (((2f * _e84.xy) - vec2(1f)) * (_e90 + vec2(1f))))) + vec2(0.5f)));
    let _e102 = pixel_4;
    let _e103 = center;
    let _e105 = turn;
    let _e107 = radii;
    let _e108 = (((_e102 - _e103) * _e105) / _e107);
    let _e109 = second;
    vSpot = vec3<f32>(_e108.x, _e108.y, (_e109.w / 100f));
    let _e116 = first;
    let _e117 = _e116.yw;
    let _e118 = second;
    let _e125 = (vec3<f32>(_e117.x, _e117.y, _e118.y) / vec3(255f));
    let _e127 = field(6f);
    vColor = vec4<f32>(_e125.x, _e125.y, _e125.z, (_e127.x / FINE));
    let _e135 = pixel_4;
    let _e136 = toClip(_e135);
    gl_Position = _e136;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>, @location(1) aRow: f32) -> VertexOutput {
    aCorner_1 = aCorner;
    aRow_1 = aRow;
    main_1();
    let _e31 = vSpot;
    let _e33 = vColor;
    let _e35 = gl_Position;
    return VertexOutput(_e31, _e33, _e35);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTableMap: vec4<f32>,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
var<private> vSpot_1: vec3<f32>;
var<private> vColor_1: vec4<f32>;
var<private> fragColor: vec4<f32>;

fn main_1() {
    var rest: f32;

    let _e12 = vSpot_1;
    let _e14 = vSpot_1;
    rest = max((1f - dot(_e12.xy, _e14.xy)), 0f);
    let _e21 = vColor_1;
    let _e22 = _e21.xyz;
    let _e28 = rest;
    let _e29 = rest;
    let _e31 = vSpot_1;
    let _e37 = vColor_1;
    let _e40 = global.uTint;
    fragColor = (((vec4<f32>(_e22.x, _e22.y, _e22.z, 1f) * min(((_e28 * _e29) * _e31.z), 1f)) * _e37.w) * _e40);
    return;
}

@fragment 
fn main(@location(0) vSpot: vec3<f32>, @location(1) vColor: vec4<f32>) -> FragmentOutput {
    vSpot_1 = vSpot;
    vColor_1 = vColor;
    main_1();
    let _e19 = fragColor;
    return FragmentOutput(_e19);
}
`,
  };
