// Made by "npm run shaders" from spots.frag.glsl. Do not edit. 61ed14bae5953ea2
import { type Program, type Stages } from '../../../gpu/program.js';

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
#define READ(image,map,pixel) texture2D(image,pixel*map.xy+map.zw)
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
vec4 readTable(vec2 pixel){ return READ(uTable,uTableMap,pixel); }
vec4 toClip(vec2 pixel){
return vec4(pixel*uClip.xy+uClip.zw,0.0,1.0);
}
const float TEXELS_PER_SPOT=7.0;
const float ORIGIN=32768.0;
const float FINE=4194304.0;
vec2 field(float index){
vec4 bytes=floor(readTable(vec2(aCorner.z*TEXELS_PER_SPOT+index,aRow)+0.5)*255.0+0.5);
return vec2(dot(bytes.xyz,vec3(1.0,256.0,65536.0)),bytes.w);
}
void main(){
vec4 first=vec4(field(0.0),field(1.0));
vec4 second=vec4(field(2.0),field(3.0));
vec2 center=first.xz/256.0-ORIGIN;
vec2 along=second.xz/FINE-1.0;
vec2 radii=max(vec2(field(4.0).x,field(5.0).x),1.0)/256.0;
mat2 turn=mat2(along,-along.y,along.x);
vec2 pixel=floor(center+turn*((2.0*aCorner.xy-1.0)*(radii+1.0))+0.5);
vSpot=vec3((pixel-center)*turn/radii,second.w/100.0);
vColor=vec4(vec3(first.yw,second.y)/255.0,field(6.0).x/FINE);
gl_Position=toClip(pixel);
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
varying vec3 vSpot;
varying vec4 vColor;
void main(){
float rest=max(1.0-dot(vSpot.xy,vSpot.xy),0.0);
gl_FragColor=vec4(vColor.rgb,1.0)*min(rest*rest*vSpot.z,1.0)*vColor.a*uTint;
}`,
  },
};

export const SPOTS_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uTableMap:vec4f,}
struct VertexOutput{
@location(0) vSpot:vec3f,@location(1) vColor:vec4f,@builtin(position) gl_Position:vec4f,}
const TEXELS_PER_SPOT:f32=7f;
const ORIGIN:f32=32768f;
const FINE:f32=4194304f;
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(1)
var uTable:texture_2d<f32>;
@group(0) @binding(2)
var uTableSampler:sampler;
var<private> aCorner_1:vec3f;
var<private> aRow_1:f32;
var<private> vSpot:vec3f;
var<private> vColor:vec4f;
var<private> gl_Position:vec4f;
fn readTable(pixel:vec2f)->vec4f{
return textureSampleLevel(uTable,uTableSampler,((pixel*U.uTableMap.xy)+U.uTableMap.zw),0f);
}
fn toClip(pixel_2:vec2f)->vec4f{
let _e22=(pixel_2*U.uClip.xy)+U.uClip.zw;
return vec4f(_e22.x,_e22.y,0f,1f);
}
fn field(index:f32)->vec2f{
var bytes:vec4f;
bytes=floor(((readTable((vec2f(((aCorner_1.z*TEXELS_PER_SPOT)+index),aRow_1)+vec2(0.5f)))*255f)+vec4(0.5f)));
return vec2f(dot(bytes.xyz,vec3f(1f,256f,65536f)),bytes.w);
}
fn main_1(){
var first:vec4f;
var second:vec4f;
var center:vec2f;
var along:vec2f;
var radii:vec2f;
var turn:mat2x2<f32>;
var pixel_4:vec2f;
let _e18=field(0f);
let _e20=field(1f);
first=vec4f(_e18.x,_e18.y,_e20.x,_e20.y);
let _e28=field(2f);
let _e30=field(3f);
second=vec4f(_e28.x,_e28.y,_e30.x,_e30.y);
center=(first.xz/vec2(256f))-vec2(32768f);
along=(second.xz/vec2(4194304f))-vec2(1f);
radii=max(vec2f(field(4f).x,field(5f).x),vec2(1f))/vec2(256f);
let _e69=along;
turn=mat2x2<f32>(vec2f(_e69.x,_e69.y),vec2f(-(along.y),along.x));
pixel_4=floor(((center+(turn*(((2f*aCorner_1.xy)-vec2(1f))*(radii+vec2(1f)))))+vec2(0.5f)));
let _e108=((pixel_4-center)*turn)/radii;
vSpot=vec3f(_e108.x,_e108.y,(second.w/100f));
let _e117=first.yw;
let _e125=vec3f(_e117.x,_e117.y,second.y)/vec3(255f);
vColor=vec4f(_e125.x,_e125.y,_e125.z,(field(6f).x/FINE));
gl_Position=toClip(pixel_4);
}
@vertex
fn main(@location(0) aCorner:vec3f,@location(1) aRow:f32)->VertexOutput{
aCorner_1=aCorner;
aRow_1=aRow;
main_1();
return VertexOutput(vSpot,vColor,gl_Position);
}`,
    fragment: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uTableMap:vec4f,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> vSpot_1:vec3f;
var<private> vColor_1:vec4f;
var<private> fragColor:vec4f;
fn main_1(){
var rest:f32;
rest=max((1f-dot(vSpot_1.xy,vSpot_1.xy)),0f);
let _e22=vColor_1.xyz;
fragColor=((vec4f(_e22.x,_e22.y,_e22.z,1f)*min(((rest*rest)*vSpot_1.z),1f))*vColor_1.w)*U.uTint;
}
@fragment
fn main(@location(0) vSpot:vec3f,@location(1) vColor:vec4f)->FragmentOutput{
vSpot_1=vSpot;
vColor_1=vColor;
main_1();
return FragmentOutput(fragColor);
}`,
  };
