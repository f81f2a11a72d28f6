// Made by "npm run shaders" from show.frag.glsl. Do not edit. 89d1bca41c608979
import { type Program, type Stages, uniform } from '../../../gpu/program.js';

export interface ShowUniforms {
  readonly area: readonly number[];
  readonly levels: number;
  readonly backAxes: readonly number[];
  readonly backOrigin: readonly number[];
  readonly corner: readonly number[];
  readonly fadeTo: readonly number[];
  readonly alpha: number;
  readonly smoothing: number;
}

export const SHOW: Program<ShowUniforms, 'held'> = {
  name: 'Show',
  uniforms: [
    /* @__PURE__ */ uniform('uArea', 'vec4'),
    /* @__PURE__ */ uniform('uLevels', 'float'),
    /* @__PURE__ */ uniform('uBackAxes', 'vec4'),
    /* @__PURE__ */ uniform('uBackOrigin', 'vec2'),
    /* @__PURE__ */ uniform('uCorner', 'vec2'),
    /* @__PURE__ */ uniform('uFadeTo', 'vec4'),
    /* @__PURE__ */ uniform('uAlpha', 'float'),
    /* @__PURE__ */ uniform('uSmoothing', 'float'),
  ],
  textures: [
    {"name":"uHeld","key":"held","map":"uHeldMap"},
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
vec4 toClip(vec2 pixel){
return vec4(pixel*uClip.xy+uClip.zw,0.0,1.0);
}
void main(){
vPixel=mix(uArea.xy,uArea.zw,aCorner.xy);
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
uniform sampler2D uHeld;
uniform float uLevels;
uniform vec4 uBackAxes;
uniform vec2 uBackOrigin;
uniform vec2 uCorner;
uniform vec4 uFadeTo;
uniform float uAlpha;
uniform float uSmoothing;
uniform vec4 uHeldMap;
vec4 readHeld(vec2 pixel){ return READ(uHeld,uHeldMap,pixel); }
vec2 thisPixel(){
return floor(vPixel)+0.5;
}
vec4 fadedTexel(vec2 center){
vec4 held=readHeld(center);
return vec4(held.rgb,sign(held.a)*clamp(floor(held.a*255.0+0.5)+uLevels,0.0,255.0)/255.0);
}
const float TILE_SIDE=256.0;
vec4 texelAt(vec2 center){
vec4 held=fadedTexel(center);
return vec4(mix(held.rgb,uFadeTo.rgb,uFadeTo.a*(1.0-held.a)),1.0)*held.a;
}
vec2 nearestCenter(vec2 place){
return floor(place+0.001)+0.5;
}
bool isOutside(vec2 place,vec2 size){
vec2 center=nearestCenter(place);
return min(center.x,center.y)<0.0||center.x>size.x||center.y>size.y;
}
vec4 clampedTexel(vec2 center,vec2 size){
return texelAt(clamp(center,vec2(0.5),size-0.5));
}
vec4 samplePicture(vec2 place,vec2 size,bool isSmooth){
if (!isSmooth) return clampedTexel(nearestCenter(place),size);
vec2 first=floor(place-0.5)+0.5;
vec2 weight=place-first;
vec4 above=mix(clampedTexel(first,size),clampedTexel(first+vec2(1.0,0.0),size),weight.x);
vec4 below=mix(clampedTexel(first+vec2(0.0,1.0),size),clampedTexel(first+1.0,size),weight.x);
return mix(above,below,weight.y);
}
void main(){
vec2 pixel=thisPixel();
vec2 place=uBackAxes.xy*pixel.x+uBackAxes.zw*pixel.y+uBackOrigin;
if (isOutside(floor(place-0.5)-uCorner,vec2(TILE_SIDE-1.0))) discard;
gl_FragColor=samplePicture(place-uCorner,vec2(TILE_SIDE),uSmoothing>0.5)*uAlpha*uTint;
}`,
  },
};

export const SHOW_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uHeldMap:vec4f,uArea:vec4f,uLevels:f32,uBackAxes:vec4f,uBackOrigin:vec2f,uCorner:vec2f,uFadeTo:vec4f,uAlpha:f32,uSmoothing:f32,}
struct VertexOutput{
@location(0) vPixel:vec2f,@builtin(position) gl_Position:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> aCorner_1:vec3f;
var<private> vPixel:vec2f;
var<private> gl_Position:vec4f;
fn toClip(pixel:vec2f)->vec4f{
let _e34=(pixel*U.uClip.xy)+U.uClip.zw;
return vec4f(_e34.x,_e34.y,0f,1f);
}
fn main_1(){
vPixel=mix(U.uArea.xy,U.uArea.zw,aCorner_1.xy);
gl_Position=toClip(vPixel);
}
@vertex
fn main(@location(0) aCorner:vec3f)->VertexOutput{
aCorner_1=aCorner;
main_1();
return VertexOutput(vPixel,gl_Position);
}`,
    fragment: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uHeldMap:vec4f,uArea:vec4f,uLevels:f32,uBackAxes:vec4f,uBackOrigin:vec2f,uCorner:vec2f,uFadeTo:vec4f,uAlpha:f32,uSmoothing:f32,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
const TILE_SIDE:f32=256f;
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(1)
var uHeld:texture_2d<f32>;
@group(0) @binding(2)
var uHeldSampler:sampler;
var<private> vPixel_1:vec2f;
var<private> fragColor:vec4f;
fn readHeld(pixel:vec2f)->vec4f{
return textureSampleLevel(uHeld,uHeldSampler,((pixel*U.uHeldMap.xy)+U.uHeldMap.zw),0f);
}
fn thisPixel()->vec2f{
return (floor(vPixel_1)+vec2(0.5f));
}
fn fadedTexel(center:vec2f)->vec4f{
var held:vec4f;
held=readHeld(center);
let _e34=held.xyz;
return vec4f(_e34.x,_e34.y,_e34.z,((sign(held.w)*clamp((floor(((held.w*255f)+0.5f))+U.uLevels),0f,255f))/255f));
}
fn texelAt(center_2:vec2f)->vec4f{
var held_1:vec4f;
held_1=fadedTexel(center_2);
let _e46=mix(held_1.xyz,U.uFadeTo.xyz,vec3((U.uFadeTo.w*(1f-held_1.w))));
return (vec4f(_e46.x,_e46.y,_e46.z,1f)*held_1.w);
}
fn nearestCenter(place:vec2f)->vec2f{
return (floor((place+vec2(0.001f)))+vec2(0.5f));
}
fn isOutside(place_2:vec2f,size:vec2f)->bool{
var center_4:vec2f;
center_4=nearestCenter(place_2);
return (((min(center_4.x,center_4.y)<0f)||(center_4.x>size.x))||(center_4.y>size.y));
}
fn clampedTexel(center_5:vec2f,size_2:vec2f)->vec4f{
return texelAt(clamp(center_5,vec2(0.5f),(size_2-vec2(0.5f))));
}
fn samplePicture(place_4:vec2f,size_4:vec2f,isSmooth:bool)->vec4f{
var first:vec2f;
var weight:vec2f;
var above:vec4f;
var below:vec4f;
if !(isSmooth){
return clampedTexel(nearestCenter(place_4),size_4);
}
first=floor((place_4-vec2(0.5f)))+vec2(0.5f);
weight=place_4-first;
above=mix(clampedTexel(first,size_4),clampedTexel((first+vec2f(1f,0f)),size_4),vec4(weight.x));
below=mix(clampedTexel((first+vec2f(0f,1f)),size_4),clampedTexel((first+vec2(1f)),size_4),vec4(weight.x));
return mix(above,below,vec4(weight.y));
}
fn main_1(){
var pixel_2:vec2f;
var place_6:vec2f;
pixel_2=thisPixel();
place_6=((U.uBackAxes.xy*pixel_2.x)+(U.uBackAxes.zw*pixel_2.y))+U.uBackOrigin;
if isOutside((floor((place_6-vec2(0.5f)))-U.uCorner),vec2(255f)){
discard;
}
fragColor=(samplePicture((place_6-U.uCorner),vec2(256f),(U.uSmoothing>0.5f))*U.uAlpha)*U.uTint;
}
@fragment
fn main(@location(0) vPixel:vec2f)->FragmentOutput{
vPixel_1=vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
