// Made by "npm run shaders" from bezel.frag.glsl. Do not edit. 984130c2cbc0b25e
import type { Program, Stages } from '../../gpu/program.js';

export interface BezelUniforms {
  readonly tubeSize: readonly number[];
  readonly bend: readonly number[];
  readonly cornerRadius: number;
  readonly bevel: number;
  readonly reflectionSize: readonly number[];
  readonly bezelLight: number;
}

export const BEZEL: Program<BezelUniforms, 'tube' | 'reflection'> = {
  name: 'Bezel',
  uniforms: [
    {"name":"uTubeSize","key":"tubeSize","type":"vec2","count":1},
    {"name":"uBend","key":"bend","type":"vec2","count":1},
    {"name":"uCornerRadius","key":"cornerRadius","type":"float","count":1},
    {"name":"uBevel","key":"bevel","type":"float","count":1},
    {"name":"uReflectionSize","key":"reflectionSize","type":"vec2","count":1},
    {"name":"uBezelLight","key":"bezelLight","type":"float","count":1},
  ],
  textures: [
    {"name":"uTube","key":"tube","map":"uTubeMap"},
    {"name":"uReflection","key":"reflection","map":"uReflectionMap"},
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
uniform sampler2D uTube;
uniform sampler2D uReflection;
uniform vec2 uReflectionSize;
uniform float uBezelLight;
uniform vec4 uTubeMap;
vec4 readTube(vec2 pixel) { return READ(uTube, uTubeMap, pixel); }
uniform vec4 uReflectionMap;
vec4 readReflection(vec2 pixel) { return READ(uReflection, uReflectionMap, pixel); }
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
float ridge(float offset, float width) {
return max(1.0 - abs(offset) / width, 0.0);
}
void main() {
vec2 pixel = thisPixel();
vec2 fromMiddle = pixel - 0.5 * uTargetSize;
float pastGlass = glassDistance(picturePosition(fromMiddle));
vec2 pastEdges = abs(fromMiddle) - 0.5 * uTubeSize - uBevel;
float pastBevel = max(pastEdges.x, pastEdges.y);
float pastMitre = pastEdges.x - pastEdges.y;
float lineWidth = 1.0 + 0.035 * uBevel;
float across = max(pastGlass, 0.0) / (max(pastGlass, 0.0) + max(-pastBevel, 0.001));
float isSide = clamp(0.5 + 0.5 * pastMitre / lineWidth, 0.0, 1.0);
float isFace = clamp(0.5 + pastBevel, 0.0, 1.0);
float height = fromMiddle.y / uTargetSize.y;
float facet = mix(fromMiddle.y < 0.0 ? 0.055 : 0.15, 0.1, isSide);
float bevelGrey = (facet + 0.04 * ridge(pastMitre, 2.0 * lineWidth)) * (0.4 + 0.6 * across);
float grey = mix(bevelGrey, 0.115 - 0.05 * height, isFace) + 0.07 * ridge(pastBevel, lineWidth);
float shine = (1.0 - isFace) * (0.52 - across * (0.62 - 0.16 * across));
float light = uBezelLight * clamp(pastGlass / lineWidth - 0.5, 0.0, 1.0);
vec2 place = clamp(pixel * uReflectionSize / uTargetSize, vec2(0.5), uReflectionSize - 0.5);
vec3 color = light * (grey + shine * readReflection(place).rgb);
vec4 tube = readTube(clamp(fromMiddle + 0.5 * uTubeSize, vec2(0.5), uTubeSize - 0.5));
gl_FragColor = mix(tube, vec4(color, 1.0), clamp(0.5 + pastGlass, 0.0, 1.0));
}`,
  },
};

export const BEZEL_WGSL: Stages = {
    vertex: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTubeMap: vec4<f32>,
    uReflectionMap: vec4<f32>,
    uTubeSize: vec2<f32>,
    uBend: vec2<f32>,
    uCornerRadius: f32,
    uBevel: f32,
    uReflectionSize: vec2<f32>,
    uBezelLight: f32,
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
    let _e26 = pixel_1;
    let _e27 = global.uClip;
    let _e30 = global.uClip;
    let _e32 = ((_e26 * _e27.xy) + _e30.zw);
    return vec4<f32>(_e32.x, _e32.y, 0f, 1f);
}

fn main_1() {
    let _e24 = aCorner_1;
    let _e26 = global.uTargetSize;
    vPixel = (_e24.xy * _e26);
    let _e29 = vPixel;
    let _e30 = toClip(_e29);
    gl_Position = _e30;
    return;
}

@vertex 
fn main(@location(0) aCorner: vec3<f32>) -> VertexOutput {
    aCorner_1 = aCorner;
    main_1();
    let _e29 = vPixel;
    let _e31 = gl_Position;
    return VertexOutput(_e29, _e31);
}
`,
    fragment: `struct Uniforms {
    uClip: vec4<f32>,
    uTint: vec4<f32>,
    uTargetSize: vec2<f32>,
    uTubeMap: vec4<f32>,
    uReflectionMap: vec4<f32>,
    uTubeSize: vec2<f32>,
    uBend: vec2<f32>,
    uCornerRadius: f32,
    uBevel: f32,
    uReflectionSize: vec2<f32>,
    uBezelLight: f32,
}

struct FragmentOutput {
    @location(0) fragColor: vec4<f32>,
}

@group(0) @binding(0) 
var<uniform> global: Uniforms;
@group(0) @binding(1) 
var uTube: texture_2d<f32>;
@group(0) @binding(2) 
var uTubeSampler: sampler;
@group(0) @binding(3) 
var uReflection: texture_2d<f32>;
@group(0) @binding(4) 
var uReflectionSampler: sampler;
var<private> vPixel_1: vec2<f32>;
var<private> fragColor: vec4<f32>;

fn readTube(pixel: vec2<f32>) -> vec4<f32> {
    var pixel_1: vec2<f32>;

    pixel_1 = pixel;
    let _e26 = pixel_1;
    let _e27 = global.uTubeMap;
    let _e30 = global.uTubeMap;
    let _e34 = textureSampleLevel(uTube, uTubeSampler, ((_e26 * _e27.xy) + _e30.zw), 0f);
    return _e34;
}

fn readReflection(pixel_2: vec2<f32>) -> vec4<f32> {
    var pixel_3: vec2<f32>;

    pixel_3 = pixel_2;
    let _e28 = pixel_3;
    let _e29 = global.uReflectionMap;
    let _e32 = global.uReflectionMap;
    let _e36 = textureSampleLevel(uReflection, uReflectionSampler, ((_e28 * _e29.xy) + _e32.zw), 0f);
    return _e36;
}

fn thisPixel() -> vec2<f32> {
    let _e28 = vPixel_1;
    return (floor(_e28) + vec2(0.5f));
}

fn picturePosition(fromMiddle: vec2<f32>) -> vec2<f32> {
    var fromMiddle_1: vec2<f32>;
    var screen: vec2<f32>;
    var v: f32;

    fromMiddle_1 = fromMiddle;
    let _e31 = fromMiddle_1;
    let _e33 = global.uTubeSize;
    screen = ((2f * _e31) / _e33);
    let _e36 = screen;
    let _e39 = global.uBend;
    let _e41 = screen;
    let _e43 = screen;
    v = (_e36.y * (1f + (_e39.y * min((_e41.x * _e43.x), 1f))));
    let _e52 = screen;
    let _e55 = global.uBend;
    let _e57 = v;
    let _e58 = v;
    let _e65 = v;
    return vec2<f32>((_e52.x * (1f + (_e55.x * min((_e57 * _e58), 1f)))), _e65);
}

fn glassDistance(position: vec2<f32>) -> f32 {
    var position_1: vec2<f32>;
    var corner: vec2<f32>;

    position_1 = position;
    let _e30 = position_1;
    let _e37 = global.uTubeSize;
    let _e39 = global.uCornerRadius;
    corner = max(((((abs(_e30) - vec2(1f)) * 0.5f) * _e37) + vec2(_e39)), vec2(0f));
    let _e46 = corner;
    let _e48 = global.uCornerRadius;
    return (length(_e46) - _e48);
}

fn ridge(offset: f32, width: f32) -> f32 {
    var offset_1: f32;
    var width_1: f32;

    offset_1 = offset;
    width_1 = width;
    let _e33 = offset_1;
    let _e35 = width_1;
    return max((1f - (abs(_e33) / _e35)), 0f);
}

fn main_1() {
    var pixel_4: vec2<f32>;
    var fromMiddle_2: vec2<f32>;
    var pastGlass: f32;
    var pastEdges: vec2<f32>;
    var pastBevel: f32;
    var pastMitre: f32;
    var lineWidth: f32;
    var across: f32;
    var isSide: f32;
    var isFace: f32;
    var height: f32;
    var local: f32;
    var facet: f32;
    var bevelGrey: f32;
    var grey: f32;
    var shine: f32;
    var light: f32;
    var place: vec2<f32>;
    var color: vec3<f32>;
    var tube: vec4<f32>;

    let _e28 = thisPixel();
    pixel_4 = _e28;
    let _e30 = pixel_4;
    let _e32 = global.uTargetSize;
    fromMiddle_2 = (_e30 - (0.5f * _e32));
    let _e36 = fromMiddle_2;
    let _e37 = picturePosition(_e36);
    let _e38 = glassDistance(_e37);
    pastGlass = _e38;
    let _e40 = fromMiddle_2;
    let _e43 = global.uTubeSize;
    let _e46 = global.uBevel;
    pastEdges = ((abs(_e40) - (0.5f * _e43)) - vec2(_e46));
    let _e50 = pastEdges;
    let _e52 = pastEdges;
    pastBevel = max(_e50.x, _e52.y);
    let _e56 = pastEdges;
    let _e58 = pastEdges;
    pastMitre = (_e56.x - _e58.y);
    let _e64 = global.uBevel;
    lineWidth = (1f + (0.035f * _e64));
    let _e68 = pastGlass;
    let _e71 = pastGlass;
    let _e74 = pastBevel;
    across = (max(_e68, 0f) / (max(_e71, 0f) + max(-(_e74), 0.001f)));
    let _e83 = pastMitre;
    let _e85 = lineWidth;
    isSide = clamp((0.5f + ((0.5f * _e83) / _e85)), 0f, 1f);
    let _e93 = pastBevel;
    isFace = clamp((0.5f + _e93), 0f, 1f);
    let _e99 = fromMiddle_2;
    let _e101 = global.uTargetSize;
    height = (_e99.y / _e101.y);
    let _e105 = fromMiddle_2;
    if (_e105.y < 0f) {
        local = 0.055f;
    } else {
        local = 0.15f;
    }
    let _e112 = local;
    let _e114 = isSide;
    facet = mix(_e112, 0.1f, _e114);
    let _e117 = facet;
    let _e119 = pastMitre;
    let _e121 = lineWidth;
    let _e123 = ridge(_e119, (2f * _e121));
    let _e128 = across;
    bevelGrey = ((_e117 + (0.04f * _e123)) * (0.4f + (0.6f * _e128)));
    let _e133 = bevelGrey;
    let _e136 = height;
    let _e139 = isFace;
    let _e142 = pastBevel;
    let _e143 = lineWidth;
    let _e144 = ridge(_e142, _e143);
    grey = (mix(_e133, (0.115f - (0.05f * _e136)), _e139) + (0.07f * _e144));
    let _e149 = isFace;
    let _e152 = across;
    let _e155 = across;
    shine = ((1f - _e149) * (0.52f - (_e152 * (0.62f - (0.16f * _e155)))));
    let _e162 = global.uBezelLight;
    let _e163 = pastGlass;
    let _e164 = lineWidth;
    light = (_e162 * clamp(((_e163 / _e164) - 0.5f), 0f, 1f));
    let _e173 = pixel_4;
    let _e174 = global.uReflectionSize;
    let _e176 = global.uTargetSize;
    let _e180 = global.uReflectionSize;
    place = clamp(((_e173 * _e174) / _e176), vec2(0.5f), (_e180 - vec2(0.5f)));
    let _e186 = light;
    let _e187 = grey;
    let _e188 = shine;
    let _e189 = place;
    let _e190 = readReflection(_e189);
    color = (_e186 * (vec3(_e187) + (_e188 * _e190.xyz)));
    let _e197 = fromMiddle_2;
    let _e199 = global.uTubeSize;
    let _e204 = global.uTubeSize;
    let _e209 = readTube(clamp((_e197 + (0.5f * _e199)), vec2(0.5f), (_e204 - vec2(0.5f))));
    tube = _e209;
    let _e211 = tube;
    let _e212 = color;
    let _e219 = pastGlass;
    fragColor = mix(_e211, vec4<f32>(_e212.x, _e212.y, _e212.z, 1f), vec4(clamp((0.5f + _e219), 0f, 1f)));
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
