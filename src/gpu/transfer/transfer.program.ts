// Made by "npm run shaders" from transfer.frag.glsl. Do not edit. 2292a0f4096d1090
import { type Program, type Stages, uniform } from '../program.js';

export interface TransferUniforms {
  readonly way: number;
  readonly straightens: number;
  readonly masks: number;
}

export const TRANSFER: Program<TransferUniforms, 'picture' | 'kept' | 'mask'> = {
  name: 'Transfer',
  uniforms: [
    /* @__PURE__ */ uniform('uWay', 'float'),
    /* @__PURE__ */ uniform('uStraightens', 'float'),
    /* @__PURE__ */ uniform('uMasks', 'float'),
  ],
  textures: [
    {"name":"uPicture","key":"picture","map":"uPictureMap"},
    {"name":"uKept","key":"kept","map":"uKeptMap"},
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
uniform sampler2D uPicture;
uniform float uWay;
uniform float uStraightens;
uniform sampler2D uKept;
uniform sampler2D uMask;
uniform float uMasks;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel){ return READ(uPicture,uPictureMap,pixel); }
uniform vec4 uKeptMap;
vec4 readKept(vec2 pixel){ return READ(uKept,uKeptMap,pixel); }
uniform vec4 uMaskMap;
vec4 readMask(vec2 pixel){ return READ(uMask,uMaskMap,pixel); }
vec2 thisPixel(){
return floor(vPixel)+0.5;
}
vec3 encoded(vec3 light){
return mix(1.055*pow(light,vec3(1.0/2.4))-0.055,12.92*light,step(light,vec3(0.0031308)));
}
vec3 decoded(vec3 levels){
return mix(pow((levels+0.055)/1.055,vec3(2.4)),levels/12.92,step(levels,vec3(0.04045)));
}
void main(){
vec2 pixel=thisPixel();
vec4 color=readPicture(pixel);
if (uWay != 0.0){
float cover=mix(1.0,max(color.a,0.000001),uStraightens);
vec3 own=max(color.rgb/cover,0.0);
color.rgb=cover*(uWay>0.0?encoded(own):decoded(own));
}
if (uMasks>0.5) color=mix(color,readKept(pixel),clamp(readMask(pixel).a,0.0,1.0));
gl_FragColor=color;
}`,
  },
};

export const TRANSFER_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uPictureMap:vec4f,uKeptMap:vec4f,uMaskMap:vec4f,uWay:f32,uStraightens:f32,uMasks:f32,}
struct VertexOutput{
@location(0) vPixel:vec2f,@builtin(position) gl_Position:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> aCorner_1:vec3f;
var<private> vPixel:vec2f;
var<private> gl_Position:vec4f;
fn toClip(pixel:vec2f)->vec4f{
let _e28=(pixel*U.uClip.xy)+U.uClip.zw;
return vec4f(_e28.x,_e28.y,0f,1f);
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
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uPictureMap:vec4f,uKeptMap:vec4f,uMaskMap:vec4f,uWay:f32,uStraightens:f32,uMasks:f32,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(1)
var uPicture:texture_2d<f32>;
@group(0) @binding(2)
var uPictureSampler:sampler;
@group(0) @binding(3)
var uKept:texture_2d<f32>;
@group(0) @binding(4)
var uKeptSampler:sampler;
@group(0) @binding(5)
var uMask:texture_2d<f32>;
@group(0) @binding(6)
var uMaskSampler:sampler;
var<private> vPixel_1:vec2f;
var<private> fragColor:vec4f;
fn readPicture(pixel:vec2f)->vec4f{
return textureSampleLevel(uPicture,uPictureSampler,((pixel*U.uPictureMap.xy)+U.uPictureMap.zw),0f);
}
fn readKept(pixel_2:vec2f)->vec4f{
return textureSampleLevel(uKept,uKeptSampler,((pixel_2*U.uKeptMap.xy)+U.uKeptMap.zw),0f);
}
fn readMask(pixel_4:vec2f)->vec4f{
return textureSampleLevel(uMask,uMaskSampler,((pixel_4*U.uMaskMap.xy)+U.uMaskMap.zw),0f);
}
fn thisPixel()->vec2f{
return (floor(vPixel_1)+vec2(0.5f));
}
fn encoded(light:vec3f)->vec3f{
return mix(((1.055f*pow(light,vec3(0.41666666f)))-vec3(0.055f)),(12.92f*light),step(light,vec3(0.0031308f)));
}
fn decoded(levels:vec3f)->vec3f{
return mix(pow(((levels+vec3(0.055f))/vec3(1.055f)),vec3(2.4f)),(levels/vec3(12.92f)),step(levels,vec3(0.04045f)));
}
fn main_1(){
var pixel_6:vec2f;
var color:vec4f;
var cover:f32;
var own:vec3f;
var local:vec3f;
pixel_6=thisPixel();
color=readPicture(pixel_6);
if (U.uWay != 0f){
{
cover=mix(1f,max(color.w,0.000001f),U.uStraightens);
own=max((color.xyz/vec3(cover)),vec3(0f));
let _e51=color;
let _e53=cover;
if (U.uWay>0f){
local=encoded(own);
} else{
local=decoded(own);
}
let _e63=_e53*local;
color.x=_e63.x;
color.y=_e63.y;
color.z=_e63.z;
}
}
if (U.uMasks>0.5f){
color=mix(color,readKept(pixel_6),vec4(clamp(readMask(pixel_6).w,0f,1f)));
}
fragColor=color;
}
@fragment
fn main(@location(0) vPixel:vec2f)->FragmentOutput{
vPixel_1=vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
