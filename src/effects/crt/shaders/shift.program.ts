// Made by "npm run shaders" from shift.frag.glsl. Do not edit. f2629b34419bf420
import { type Program, type Stages, uniform } from '../../../gpu/program.js';

export interface ShiftUniforms {
  readonly sourceSize: readonly number[];
  readonly grid: readonly number[];
  readonly scaleX: readonly number[];
  readonly scaleY: readonly number[];
  readonly offsetX: readonly number[];
  readonly offsetY: readonly number[];
  readonly gain: readonly number[];
  readonly bar: number;
  readonly barPlace: number;
  readonly barReach: number;
}

export const SHIFT: Program<ShiftUniforms, 'source'> = {
  name: 'Shift',
  uniforms: [
    /* @__PURE__ */ uniform('uSourceSize', 'vec2'),
    /* @__PURE__ */ uniform('uGrid', 'vec2'),
    /* @__PURE__ */ uniform('uScaleX', 'vec3'),
    /* @__PURE__ */ uniform('uScaleY', 'vec3'),
    /* @__PURE__ */ uniform('uOffsetX', 'vec3'),
    /* @__PURE__ */ uniform('uOffsetY', 'vec3'),
    /* @__PURE__ */ uniform('uGain', 'vec3'),
    /* @__PURE__ */ uniform('uBar', 'float'),
    /* @__PURE__ */ uniform('uBarPlace', 'float'),
    /* @__PURE__ */ uniform('uBarReach', 'float'),
  ],
  textures: [
    {"name":"uSource","key":"source","map":"uSourceMap"},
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
vec4 toClip(vec2 pixel){
return vec4(pixel*uClip.xy+uClip.zw,0.0,1.0);
}
void main(){
vPixel=aCorner.xy*uTargetSize;
gl_Position=toClip(vPixel);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image,map,pixel) texture2D(image,pixel*map.xy+map.zw,-16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
varying vec2 vPixel;
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec2 uGrid;
uniform vec3 uScaleX;
uniform vec3 uScaleY;
uniform vec3 uOffsetX;
uniform vec3 uOffsetY;
uniform vec3 uGain;
uniform float uBar;
uniform float uBarPlace;
uniform float uBarReach;
uniform vec4 uSourceMap;
vec4 readSource(vec2 pixel){ return READ(uSource,uSourceMap,pixel); }
vec2 thisPixel(){
return floor(vPixel)+0.5;
}
vec4 sourceAt(vec2 place){
return readSource(clamp(place*uSourceSize,vec2(0.5),uSourceSize-0.5));
}
vec4 signalAt(vec2 cell){
vec2 place=(cell+0.5)/uGrid;
vec3 x=place.x*uScaleX+uOffsetX;
vec3 y=place.y*uScaleY+uOffsetY;
vec4 red=sourceAt(vec2(x.r,y.r));
vec4 green=sourceAt(vec2(x.g,y.g));
vec4 blue=sourceAt(vec2(x.b,y.b));
float fromBar=abs(fract(place.y-uBarPlace+0.5)-0.5);
float bar=1.0-uBar*(1.0-smoothstep(0.0,uBarReach,fromBar));
return vec4(vec3(red.r,green.g,blue.b)*uGain*bar,max(red.a,max(green.a,blue.a)));
}
void main(){
gl_FragColor=signalAt(floor(thisPixel()));
}`,
  },
};

export const SHIFT_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uSourceMap:vec4f,uSourceSize:vec2f,uGrid:vec2f,uScaleX:vec3f,uScaleY:vec3f,uOffsetX:vec3f,uOffsetY:vec3f,uGain:vec3f,uBar:f32,uBarPlace:f32,uBarReach:f32,}
struct VertexOutput{
@location(0) vPixel:vec2f,@builtin(position) gl_Position:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> aCorner_1:vec3f;
var<private> vPixel:vec2f;
var<private> gl_Position:vec4f;
fn toClip(pixel:vec2f)->vec4f{
let _e38=(pixel*U.uClip.xy)+U.uClip.zw;
return vec4f(_e38.x,_e38.y,0f,1f);
}
fn main_1(){
vPixel=aCorner_1.xy*U.uTargetSize;
gl_Position=toClip(vPixel);
}
@vertex
fn main(@location(0) aCorner:vec3f)->VertexOutput{
aCorner_1=aCorner;
main_1();
return VertexOutput(vPixel,gl_Position);
}`,
    fragment: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uSourceMap:vec4f,uSourceSize:vec2f,uGrid:vec2f,uScaleX:vec3f,uScaleY:vec3f,uOffsetX:vec3f,uOffsetY:vec3f,uGain:vec3f,uBar:f32,uBarPlace:f32,uBarReach:f32,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(1)
var uSource:texture_2d<f32>;
@group(0) @binding(2)
var uSourceSampler:sampler;
var<private> vPixel_1:vec2f;
var<private> fragColor:vec4f;
fn readSource(pixel:vec2f)->vec4f{
return textureSampleLevel(uSource,uSourceSampler,((pixel*U.uSourceMap.xy)+U.uSourceMap.zw),0f);
}
fn thisPixel()->vec2f{
return (floor(vPixel_1)+vec2(0.5f));
}
fn sourceAt(place:vec2f)->vec4f{
return readSource(clamp((place*U.uSourceSize),vec2(0.5f),(U.uSourceSize-vec2(0.5f))));
}
fn signalAt(cell:vec2f)->vec4f{
var place_2:vec2f;
var x:vec3f;
var y:vec3f;
var red:vec4f;
var green:vec4f;
var blue:vec4f;
var fromBar:f32;
var bar:f32;
place_2=(cell+vec2(0.5f))/U.uGrid;
x=(place_2.x*U.uScaleX)+U.uOffsetX;
y=(place_2.y*U.uScaleY)+U.uOffsetY;
red=sourceAt(vec2f(x.x,y.x));
green=sourceAt(vec2f(x.y,y.y));
blue=sourceAt(vec2f(x.z,y.z));
fromBar=abs((fract(((place_2.y-U.uBarPlace)+0.5f))-0.5f));
bar=1f-(U.uBar*(1f-smoothstep(0f,U.uBarReach,fromBar)));
let _e108=(vec3f(red.x,green.y,blue.z)*U.uGain)*bar;
return vec4f(_e108.x,_e108.y,_e108.z,max(red.w,max(green.w,blue.w)));
}
fn main_1(){
fragColor=signalAt(floor(thisPixel()));
}
@fragment
fn main(@location(0) vPixel:vec2f)->FragmentOutput{
vPixel_1=vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
