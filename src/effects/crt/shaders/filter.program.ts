// Made by "npm run shaders" from filter.frag.glsl. Do not edit. 80764ad79cfc4c85
import { type Program, type Stages, uniform } from '../../../gpu/program.js';

export interface FilterUniforms {
  readonly pictureSize: readonly number[];
  readonly bell: readonly number[];
  readonly power: number;
}

export const FILTER: Program<FilterUniforms, 'picture'> = {
  name: 'Filter',
  uniforms: [
    /* @__PURE__ */ uniform('uPictureSize', 'vec2'),
    /* @__PURE__ */ uniform('uBell', 'vec2'),
    /* @__PURE__ */ uniform('uPower', 'float'),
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
uniform vec2 uPictureSize;
uniform vec2 uBell;
uniform float uPower;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel){ return READ(uPicture,uPictureMap,pixel); }
vec2 thisPixel(){
return floor(vPixel)+0.5;
}
float weightOf(float pixel,float center,float reach,float bell){
if (bell==0.0) return min(pixel+1.0,center+reach)-max(pixel,center-reach);
float away=(pixel+0.5-center)/bell;
float rest=max(1.0-away*away,0.0);
return rest*rest*rest;
}
void main(){
vec2 ratio=uPictureSize/uTargetSize;
vec2 center=thisPixel()*ratio;
vec2 reach=max(ratio/2.0,uBell-0.5);
vec2 start=floor(center-reach);
vec4 sum=vec4(0.0);
float total=0.0;
for (int y=0; y<9; y++){
float row=start.y+float(y);
if (row>=center.y+reach.y) break;
float rowWeight=weightOf(row,center.y,reach.y,uBell.y);
for (int x=0; x<9; x++){
float column=start.x+float(x);
if (column>=center.x+reach.x) break;
float weight=rowWeight*weightOf(column,center.x,reach.x,uBell.x);
vec4 color=readPicture(clamp(vec2(column,row),vec2(0.0),uPictureSize-1.0)+0.5);
sum+=weight*color*(uPower>1.0?color:vec4(1.0));
total+=weight;
}
}
gl_FragColor=uPower>1.0?sqrt(sum/total):sum/total;
}`,
  },
};

export const FILTER_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uPictureMap:vec4f,uPictureSize:vec2f,uBell:vec2f,uPower:f32,}
struct VertexOutput{
@location(0) vPixel:vec2f,@builtin(position) gl_Position:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> aCorner_1:vec3f;
var<private> vPixel:vec2f;
var<private> gl_Position:vec4f;
fn toClip(pixel:vec2f)->vec4f{
let _e24=(pixel*U.uClip.xy)+U.uClip.zw;
return vec4f(_e24.x,_e24.y,0f,1f);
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
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uPictureMap:vec4f,uPictureSize:vec2f,uBell:vec2f,uPower:f32,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(1)
var uPicture:texture_2d<f32>;
@group(0) @binding(2)
var uPictureSampler:sampler;
var<private> vPixel_1:vec2f;
var<private> fragColor:vec4f;
fn readPicture(pixel:vec2f)->vec4f{
return textureSampleLevel(uPicture,uPictureSampler,((pixel*U.uPictureMap.xy)+U.uPictureMap.zw),0f);
}
fn thisPixel()->vec2f{
return (floor(vPixel_1)+vec2(0.5f));
}
fn weightOf(pixel_2:f32,center:f32,reach:f32,bell:f32)->f32{
var away:f32;
var rest:f32;
if (bell==0f){
return (min((pixel_2+1f),(center+reach))-max(pixel_2,(center-reach)));
}
away=((pixel_2+0.5f)-center)/bell;
rest=max((1f-(away*away)),0f);
return ((rest*rest)*rest);
}
fn main_1(){
var ratio:vec2f;
var center_2:vec2f;
var reach_2:vec2f;
var start:vec2f;
var sum:vec4f=vec4(0f);
var total:f32=0f;
var y:i32=0i;
var row:f32;
var rowWeight:f32;
var x:i32;
var column:f32;
var weight:f32;
var color:vec4f;
var local:vec4f;
var local_1:vec4f;
ratio=U.uPictureSize/U.uTargetSize;
center_2=thisPixel()*ratio;
reach_2=max((ratio/vec2(2f)),(U.uBell-vec2(0.5f)));
start=floor((center_2-reach_2));
loop{
if !((y<9i)){
break;
}
{
row=start.y+f32(y);
if (row>=(center_2.y+reach_2.y)){
break;
}
rowWeight=weightOf(row,center_2.y,reach_2.y,U.uBell.y);
x=0i;
loop{
if !((x<9i)){
break;
}
{
column=start.x+f32(x);
if (column>=(center_2.x+reach_2.x)){
break;
}
weight=rowWeight*weightOf(column,center_2.x,reach_2.x,U.uBell.x);
color=readPicture((clamp(vec2f(column,row),vec2(0f),(U.uPictureSize-vec2(1f)))+vec2(0.5f)));
let _e125=sum;
let _e126=weight;
let _e127=color;
if (U.uPower>1f){
local=color;
} else{
local=vec4(1f);
}
sum=_e125+((_e126*_e127)*local);
total=total+weight;
}
continuing{
x=x+1i;
}
}
}
continuing{
y=y+1i;
}
}
if (U.uPower>1f){
local_1=sqrt((sum/vec4(total)));
} else{
local_1=sum/vec4(total);
}
fragColor=local_1;
}
@fragment
fn main(@location(0) vPixel:vec2f)->FragmentOutput{
vPixel_1=vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
