// Made by "npm run shaders" from reflection.frag.glsl. Do not edit. d037bccfbe0249ec
import type { Program, Stages } from '../../gpu/program.js';

export interface ReflectionUniforms {
  readonly tubeSize: readonly number[];
  readonly bend: readonly number[];
  readonly cornerRadius: number;
  readonly bevel: number;
  readonly nearSize: readonly number[];
  readonly farSize: readonly number[];
  readonly frameSize: readonly number[];
}

export const REFLECTION: Program<ReflectionUniforms, 'near' | 'far'> = {
  name: 'Reflection',
  uniforms: [
    {"name":"uTubeSize","key":"tubeSize","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uCornerRadius","key":"cornerRadius","type":"float","count":1},
    {"name":"uBevel","key":"bevel","type":"float","count":1},
    {"name":"uNearSize","key":"nearSize","type":"vec2","count":1},
    {"name":"uFarSize","key":"farSize","type":"vec2","count":1},
    {"name":"uFrameSize","key":"frameSize","type":"vec2","count":1},
  ],
  textures: [
    {"name":"uNear","key":"near","map":"uNearMap"},
    {"name":"uFar","key":"far","map":"uFarMap"},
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
uniform vec2 uTubeSize;
uniform vec2 uBend;
uniform float uCornerRadius;
uniform float uBevel;
uniform sampler2D uNear;
uniform sampler2D uFar;
uniform vec2 uNearSize;
uniform vec2 uFarSize;
uniform vec2 uFrameSize;
uniform vec4 uNearMap;
vec4 readNear(vec2 pixel) { return READ(uNear, uNearMap, pixel); }
uniform vec4 uFarMap;
vec4 readFar(vec2 pixel) { return READ(uFar, uFarMap, pixel); }
vec2 thisPixel() {
return floor(vPixel) + 0.5;
}
vec2 picturePosition(vec2 fromMiddle) {
vec2 screen = 2.0 * fromMiddle / uTubeSize;
float v = screen.y * (1.0 + uBend.y * min(screen.x * screen.x, 1.0));
return vec2(screen.x * (1.0 + uBend.x * min(v * v, 1.0)), v);
}
float glassDistance(vec2 position) {
vec2 corner = max((abs(position) - 1.0) * 0.5 * uTubeSize + uCornerRadius, 0.0);
return length(corner) - uCornerRadius;
}
void main() {
vec2 position = picturePosition((thisPixel() / uTargetSize - 0.5) * uFrameSize);
vec2 uv = 0.5 + 0.5 * (2.0 * clamp(position, -1.0, 1.0) - position);
vec4 near = readNear(clamp(uv * uNearSize, vec2(0.5), uNearSize - 0.5));
vec4 far = readFar(clamp(uv * uFarSize, vec2(0.5), uFarSize - 0.5));
gl_FragColor = mix(near, far, clamp(glassDistance(position) / (uBevel + 1.0), 0.0, 1.0));
}`,
  },
};

export const REFLECTION_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uNearMap: vec4<f32>,
    uFarMap: vec4<f32>,
    uTubeSize: vec2<f32>,
    uBend: vec2<f32>,
    uCornerRadius: f32,
    uBevel: f32,
    uNearSize: vec2<f32>,
    uFarSize: vec2<f32>,
    uFrameSize: vec2<f32>,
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
    let _e26 = aCorner_1;
    let _e28 = global.uTargetSize;
    vPixel = (_e26.xy * _e28);
    let _e31 = vPixel;
    let _e32 = toClip(_e31);
    gl_Position = _e32;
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
    uNearMap: vec4<f32>,
    uFarMap: vec4<f32>,
    uTubeSize: vec2<f32>,
    uBend: vec2<f32>,
    uCornerRadius: f32,
    uBevel: f32,
    uNearSize: vec2<f32>,
    uFarSize: vec2<f32>,
    uFrameSize: vec2<f32>,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uNear: texture_2d<f32>;
@group(0) @binding(2) 
var uNearSampler: sampler;
@group(0) @binding(3) 
var uFar: texture_2d<f32>;
@group(0) @binding(4) 
var uFarSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readNear(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e28 = pixel_1;
    let _e29 = global.uNearMap;
    let _e32 = global.uNearMap;
    let _e36 = textureSampleLevel(uNear, uNearSampler, ((_e28 * _e29.xy) + _e32.zw), 0f);
    return _e36;
}

fn readFar(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e30 = pixel_3;
    let _e31 = global.uFarMap;
    let _e34 = global.uFarMap;
    let _e38 = textureSampleLevel(uFar, uFarSampler, ((_e30 * _e31.xy) + _e34.zw), 0f);
    return _e38;
}

fn thisPixel() -> vec2<f32> {
    let _e30 = vPixel_1;
    return (floor(_e30) + vec2(0.5f));
}

fn picturePosition(fromMiddle: vec2<f32>) -> vec2<f32> {
    var fromMiddle_1: vec2<f32>;
    var screen: vec2<f32>;
    var v: f32;

    fromMiddle_1 = fromMiddle;
    let _e33 = fromMiddle_1;
    let _e35 = global.uTubeSize;
    screen = ((2f * _e33) / _e35);
    let _e38 = screen;
    let _e41 = global.uBend;
    let _e43 = screen;
    let _e45 = screen;
    v = (_e38.y * (1f + (_e41.y * min((_e43.x * _e45.x), 1f))));
    let _e54 = screen;
    let _e57 = global.uBend;
    let _e59 = v;
    let _e60 = v;
    let _e67 = v;
    return vec2<f32>((_e54.x * (1f + (_e57.x * min((_e59 * _e60), 1f)))), _e67);
}

fn glassDistance(position: vec2<f32>) -> f32 {
    var position_1: vec2<f32>;
    var corner: vec2<f32>;

    position_1 = position;
    let _e32 = position_1;
    let _e39 = global.uTubeSize;
    let _e41 = global.uCornerRadius;
    corner = max(((((abs(_e32) - vec2(1f)) * 0.5f) * _e39) + vec2(_e41)), vec2(0f));
    let _e48 = corner;
    let _e50 = global.uCornerRadius;
    return (length(_e48) - _e50);
}

fn main_1() {
    var position_2: vec2<f32>;
    var uv: vec2<f32>;
    var near: vec4<f32>;
    var far: vec4<f32>;

    let _e30 = thisPixel();
    let _e31 = global.uTargetSize;
    let _e36 = global.uFrameSize;
    let _e38 = picturePosition((((_e30 / _e31) - vec2(0.5f)) * _e36));
    position_2 = _e38;
    let _e43 = position_2;
    let _e51 = position_2;
    uv = (vec2(0.5f) + (0.5f * ((2f * clamp(_e43, vec2(-1f), vec2(1f))) - _e51)));
    let _e57 = uv;
    let _e58 = global.uNearSize;
    let _e62 = global.uNearSize;
    let _e67 = readNear(clamp((_e57 * _e58), vec2(0.5f), (_e62 - vec2(0.5f))));
    near = _e67;
    let _e69 = uv;
    let _e70 = global.uFarSize;
    let _e74 = global.uFarSize;
    let _e79 = readFar(clamp((_e69 * _e70), vec2(0.5f), (_e74 - vec2(0.5f))));
    far = _e79;
    let _e81 = near;
    let _e82 = far;
    let _e83 = position_2;
    let _e84 = glassDistance(_e83);
    let _e85 = global.uBevel;
    fragColor = mix(_e81, _e82, vec4(clamp((_e84 / (_e85 + 1f)), 0f, 1f)));
    return;
}

@fragment 
fn main(@location(0) vPixel: vec2<f32>) -> FragmentOutput {
    vPixel_1 = vPixel;
    main_1();
    let _e39 = fragColor;
    return FragmentOutput(_e39);
}
`,
  };
