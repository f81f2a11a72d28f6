// Made by "npm run shaders" from tube.frag.glsl. Do not edit. 5b748c22f2e3a74e
import { type Program, type Stages, uniform } from '../../../gpu/program.js';

export interface TubeUniforms {
  readonly noiseKeys: readonly number[];
  readonly grid: readonly number[];
  readonly bend: readonly number[];
  readonly slope: readonly number[];
  readonly tears: readonly number[];
  readonly jitter: number;
  readonly vignette: number;
  readonly rimSlope: number;
  readonly rimCorner: number;
  readonly rimFloor: number;
  readonly gap: number;
  readonly scanRate: number;
  readonly scanPhase: number;
  readonly mask: number;
  readonly maskSize: number;
  readonly slot: number;
  readonly lift: number;
}

export const TUBE: Program<TubeUniforms, 'signal'> = {
  name: 'Tube',
  uniforms: [
    /* @__PURE__ */ uniform('uNoiseKeys', 'vec2'),
    /* @__PURE__ */ uniform('uGrid', 'vec2'),
    /* @__PURE__ */ uniform('uBend', 'vec2'),
    /* @__PURE__ */ uniform('uSlope', 'vec2'),
    /* @__PURE__ */ uniform('uTears', 'vec4', 4),
    /* @__PURE__ */ uniform('uJitter', 'float'),
    /* @__PURE__ */ uniform('uVignette', 'float'),
    /* @__PURE__ */ uniform('uRimSlope', 'float'),
    /* @__PURE__ */ uniform('uRimCorner', 'float'),
    /* @__PURE__ */ uniform('uRimFloor', 'float'),
    /* @__PURE__ */ uniform('uGap', 'float'),
    /* @__PURE__ */ uniform('uScanRate', 'float'),
    /* @__PURE__ */ uniform('uScanPhase', 'float'),
    /* @__PURE__ */ uniform('uMask', 'float'),
    /* @__PURE__ */ uniform('uMaskSize', 'float'),
    /* @__PURE__ */ uniform('uSlot', 'float'),
    /* @__PURE__ */ uniform('uLift', 'float'),
  ],
  textures: [
    {"name":"uSignal","key":"signal","map":"uSignalMap"},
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
uniform vec2 uNoiseKeys;
uniform sampler2D uSignal;
uniform vec2 uGrid;
uniform vec2 uBend;
uniform vec2 uSlope;
uniform vec4 uTears[4];
uniform float uJitter;
uniform float uVignette;
uniform float uRimSlope;
uniform float uRimCorner;
uniform float uRimFloor;
uniform float uGap;
uniform float uScanRate;
uniform float uScanPhase;
uniform float uMask;
uniform float uMaskSize;
uniform float uSlot;
uniform float uLift;
uniform vec4 uSignalMap;
vec4 readSignal(vec2 pixel){ return READ(uSignal,uSignalMap,pixel); }
vec2 thisPixel(){
return floor(vPixel)+0.5;
}
float scramble(float value){
float low=fract(value/4096.0)*4096.0;
return fract((floor(low*low/64.0)+low*1237.0)/4096.0)*4096.0;
}
float rowKeyOf(float row){
return scramble(scramble(row+uNoiseKeys.x)+uNoiseKeys.y);
}
float seam(float past,float slope){
return clamp((past-0.5)*slope+0.5,0.0,1.0);
}
float tearAt(float row){
float shift=uJitter*(rowKeyOf(row)/2048.0-1.0);
for (int band=0; band<4; band++){
vec4 tear=uTears[band];
float into=row-tear.x;
if (into>=0.0&&into<tear.y) shift+=tear.z+into*tear.w;
}
return shift;
}
vec4 sweep(float across,float line){
float row=clamp(line,0.0,uGrid.y-1.0);
float v=min(abs((2.0*line+1.0)/uGrid.y-1.0),1.0);
float u=across*(1.0+uBend.x*v*v);
vec2 squares=vec2(min(u*u,1.0),v*v);
float away=(squares.x+squares.y)/2.0;
vec2 corner=max(1.0-(1.0-squares)*uRimCorner*uTargetSize,0.0);
float rim=clamp(uRimSlope*(1.0-dot(corner,corner)),uRimFloor,1.0);
float column=clamp((u+1.0)*uGrid.x/2.0-0.5-tearAt(row),0.0,uGrid.x-1.0);
vec4 color=readSignal(vec2(floor(column)+seam(fract(column),uSlope.x),row)+0.5);
return vec4(color.rgb*rim*(1.0-uVignette*away*away),color.a);
}
vec3 beamAt(vec4 light,float between){
vec3 dimness=min(max(light.a-light.rgb,0.0)+24.0/255.0,1.0);
vec3 rest=1.0-dimness*uGap*between;
return rest*rest;
}
vec3 maskAt(vec2 pixel){
vec2 cell=floor(pixel/uMaskSize);
float triad=floor((cell.x+0.5)/3.0);
vec3 lit=1.0-abs(sign(cell.x-3.0*triad-vec3(0.0,1.0,2.0)));
float gap=step(0.6,fract((cell.y+2.0*triad)/4.0));
return uMask*(3.0*lit-1.0)+uSlot*(1.0-4.0*gap);
}
void main(){
vec2 pixel=thisPixel();
vec2 screen=2.0*pixel/uTargetSize-1.0;
float down=(screen.y*(1.0+uBend.y*screen.x*screen.x)+1.0)*uGrid.y/2.0;
float line=clamp(floor(down-0.5),-1.0,uGrid.y-1.0);
float weight=seam(down-0.5-line,uSlope.y);
vec4 light=mix(sweep(screen.x,line),sweep(screen.x,line+1.0),weight);
vec3 peak=light.rgb*(1.0+(maskAt(pixel)+uLift)*(1.0-0.75*light.rgb));
float between=0.5+0.5*cos(6.2831853*fract(down*uScanRate+uScanPhase));
gl_FragColor=vec4(clamp(peak,vec3(0.0),light.aaa)*beamAt(light,between),light.a);
}`,
  },
};

export const TUBE_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uSignalMap:vec4f,uNoiseKeys:vec2f,uGrid:vec2f,uBend:vec2f,uSlope:vec2f,uTears:array<vec4f,4>,uJitter:f32,uVignette:f32,uRimSlope:f32,uRimCorner:f32,uRimFloor:f32,uGap:f32,uScanRate:f32,uScanPhase:f32,uMask:f32,uMaskSize:f32,uSlot:f32,uLift:f32,}
struct VertexOutput{
@location(0) vPixel:vec2f,@builtin(position) gl_Position:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> aCorner_1:vec3f;
var<private> vPixel:vec2f;
var<private> gl_Position:vec4f;
fn toClip(pixel:vec2f)->vec4f{
let _e52=(pixel*U.uClip.xy)+U.uClip.zw;
return vec4f(_e52.x,_e52.y,0f,1f);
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
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uSignalMap:vec4f,uNoiseKeys:vec2f,uGrid:vec2f,uBend:vec2f,uSlope:vec2f,uTears:array<vec4f,4>,uJitter:f32,uVignette:f32,uRimSlope:f32,uRimCorner:f32,uRimFloor:f32,uGap:f32,uScanRate:f32,uScanPhase:f32,uMask:f32,uMaskSize:f32,uSlot:f32,uLift:f32,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(1)
var uSignal:texture_2d<f32>;
@group(0) @binding(2)
var uSignalSampler:sampler;
var<private> vPixel_1:vec2f;
var<private> fragColor:vec4f;
fn readSignal(pixel:vec2f)->vec4f{
return textureSampleLevel(uSignal,uSignalSampler,((pixel*U.uSignalMap.xy)+U.uSignalMap.zw),0f);
}
fn thisPixel()->vec2f{
return (floor(vPixel_1)+vec2(0.5f));
}
fn scramble(value:f32)->f32{
var low:f32;
low=fract((value/4096f))*4096f;
return (fract(((floor(((low*low)/64f))+(low*1237f))/4096f))*4096f);
}
fn rowKeyOf(row:f32)->f32{
return scramble((scramble((row+U.uNoiseKeys.x))+U.uNoiseKeys.y));
}
fn seam(past:f32,slope:f32)->f32{
return clamp((((past-0.5f)*slope)+0.5f),0f,1f);
}
fn tearAt(row_2:f32)->f32{
var shift:f32;
var band:i32=0i;
var tear:vec4f;
var into:f32;
shift=U.uJitter*((rowKeyOf(row_2)/2048f)-1f);
loop{
if !((band<4i)){
break;
}
{
tear=U.uTears[band];
into=row_2-tear.x;
if ((into>=0f)&&(into<tear.y)){
shift=shift+(tear.z+(into*tear.w));
}
}
continuing{
band=band+1i;
}
}
return shift;
}
fn sweep(across:f32,line:f32)->vec4f{
var row_4:f32;
var v:f32;
var u:f32;
var squares:vec2f;
var away:f32;
var corner:vec2f;
var rim:f32;
var column:f32;
var color:vec4f;
row_4=clamp(line,0f,(U.uGrid.y-1f));
v=min(abs(((((2f*line)+1f)/U.uGrid.y)-1f)),1f);
u=across*(1f+((U.uBend.x*v)*v));
squares=vec2f(min((u*u),1f),(v*v));
away=(squares.x+squares.y)/2f;
corner=max((vec2(1f)-(((vec2(1f)-squares)*U.uRimCorner)*U.uTargetSize)),vec2(0f));
rim=clamp((U.uRimSlope*(1f-dot(corner,corner))),U.uRimFloor,1f);
column=clamp((((((u+1f)*U.uGrid.x)/2f)-0.5f)-tearAt(row_4)),0f,(U.uGrid.x-1f));
color=readSignal((vec2f((floor(column)+seam(fract(column),U.uSlope.x)),row_4)+vec2(0.5f)));
let _e173=(color.xyz*rim)*(1f-((U.uVignette*away)*away));
return vec4f(_e173.x,_e173.y,_e173.z,color.w);
}
fn beamAt(light:vec4f,between:f32)->vec3f{
var dimness:vec3f;
var rest:vec3f;
dimness=min((max((vec3(light.w)-light.xyz),vec3(0f))+vec3(0.09411765f)),vec3(1f));
rest=vec3(1f)-((dimness*U.uGap)*between);
return (rest*rest);
}
fn maskAt(pixel_2:vec2f)->vec3f{
var cell:vec2f;
var triad:f32;
var lit:vec3f;
var gap:f32;
cell=floor((pixel_2/vec2(U.uMaskSize)));
triad=floor(((cell.x+0.5f)/3f));
lit=vec3(1f)-abs(sign((vec3((cell.x-(3f*triad)))-vec3f(0f,1f,2f))));
gap=step(0.6f,fract(((cell.y+(2f*triad))/4f)));
return ((U.uMask*((3f*lit)-vec3(1f)))+vec3((U.uSlot*(1f-(4f*gap)))));
}
fn main_1(){
var pixel_4:vec2f;
var screen:vec2f;
var down:f32;
var line_2:f32;
var weight:f32;
var light_2:vec4f;
var peak:vec3f;
var between_2:f32;
pixel_4=thisPixel();
screen=((2f*pixel_4)/U.uTargetSize)-vec2(1f);
down=(((screen.y*(1f+((U.uBend.y*screen.x)*screen.x)))+1f)*U.uGrid.y)/2f;
line_2=clamp(floor((down-0.5f)),-1f,(U.uGrid.y-1f));
weight=seam(((down-0.5f)-line_2),U.uSlope.y);
light_2=mix(sweep(screen.x,line_2),sweep(screen.x,(line_2+1f)),vec4(weight));
peak=light_2.xyz*(vec3(1f)+((maskAt(pixel_4)+vec3(U.uLift))*(vec3(1f)-(0.75f*light_2.xyz))));
between_2=0.5f+(0.5f*cos((6.2831855f*fract(((down*U.uScanRate)+U.uScanPhase)))));
let _e156=clamp(peak,vec3(0f),light_2.www)*beamAt(light_2,between_2);
fragColor=vec4f(_e156.x,_e156.y,_e156.z,light_2.w);
}
@fragment
fn main(@location(0) vPixel:vec2f)->FragmentOutput{
vPixel_1=vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
