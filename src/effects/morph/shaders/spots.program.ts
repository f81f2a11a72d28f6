// Made by "npm run shaders" from spots.frag.glsl. Do not edit. bb9bdc0eb60e6696
import { type Program, type Stages } from '../../../gpu/program.js';

export interface SpotsUniforms {
}

export const SPOTS: Program<SpotsUniforms, never> = {
  name: 'Spots',
  uniforms: [
  ],
  textures: [
  ],
  attributes: [
    {"name":"aPlace","size":4},
    {"name":"aShape","size":4},
    {"name":"aColor","size":4},
  ],
  glsl: {
    vertex: `precision highp float; precision highp int; precision highp sampler2D;
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
attribute vec3 aCorner;
attribute vec4 aPlace;
attribute vec4 aShape;
attribute vec4 aColor;
varying vec3 vSpot;
varying vec4 vColor;
vec4 toClip(vec2 pixel){
return vec4(pixel*uClip.xy+uClip.zw,0.0,1.0);
}
void main(){
mat2 turn=mat2(aShape.xy,-aShape.y,aShape.x);
vec2 pixel=floor(aPlace.xy+turn*((2.0*aCorner.xy-1.0)*(aShape.zw+1.0))+0.5);
vSpot=vec3((pixel-aPlace.xy)*turn/aShape.zw,aPlace.z);
vColor=aColor;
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
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,}
struct VertexOutput{
@location(0) vSpot:vec3f,@location(1) vColor:vec4f,@builtin(position) gl_Position:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> aCorner_1:vec3f;
var<private> aPlace_1:vec4f;
var<private> aShape_1:vec4f;
var<private> aColor_1:vec4f;
var<private> vSpot:vec3f;
var<private> vColor:vec4f;
var<private> gl_Position:vec4f;
fn toClip(pixel:vec2f)->vec4f{
let _e20=(pixel*U.uClip.xy)+U.uClip.zw;
return vec4f(_e20.x,_e20.y,0f,1f);
}
fn main_1(){
var turn:mat2x2<f32>;
var pixel_2:vec2f;
let _e13=aShape_1.xy;
turn=mat2x2<f32>(vec2f(_e13.x,_e13.y),vec2f(-(aShape_1.y),aShape_1.x));
pixel_2=floor(((aPlace_1.xy+(turn*(((2f*aCorner_1.xy)-vec2(1f))*(aShape_1.zw+vec2(1f)))))+vec2(0.5f)));
let _e56=((pixel_2-aPlace_1.xy)*turn)/aShape_1.zw;
vSpot=vec3f(_e56.x,_e56.y,aPlace_1.z);
vColor=aColor_1;
gl_Position=toClip(pixel_2);
}
@vertex
fn main(@location(0) aCorner:vec3f,@location(1) aPlace:vec4f,@location(2) aShape:vec4f,@location(3) aColor:vec4f)->VertexOutput{
aCorner_1=aCorner;
aPlace_1=aPlace;
aShape_1=aShape;
aColor_1=aColor;
main_1();
return VertexOutput(vSpot,vColor,gl_Position);
}`,
    fragment: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,}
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
let _e20=vColor_1.xyz;
fragColor=((vec4f(_e20.x,_e20.y,_e20.z,1f)*min(((rest*rest)*vSpot_1.z),1f))*vColor_1.w)*U.uTint;
}
@fragment
fn main(@location(0) vSpot:vec3f,@location(1) vColor:vec4f)->FragmentOutput{
vSpot_1=vSpot;
vColor_1=vColor;
main_1();
return FragmentOutput(fragColor);
}`,
  };
