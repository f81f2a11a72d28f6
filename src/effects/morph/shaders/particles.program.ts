// Made by "npm run shaders" from particles.frag.glsl. Do not edit. 1ea4eb85a01610ca
import { type Program, type Stages, uniform } from '../../../gpu/program.js';

export interface ParticlesUniforms {
  readonly size: number;
  readonly axes: readonly number[];
  readonly origin: readonly number[];
  readonly shift: readonly number[];
  readonly fineShift: readonly number[];
  readonly burstSpan: readonly number[];
  readonly gatherSpan: readonly number[];
  readonly colorSpan: readonly number[];
  readonly burstEasing: readonly number[];
  readonly gatherEasing: readonly number[];
  readonly pointer: readonly number[];
  readonly pointerRadius: number;
  readonly pointerStrength: number;
  readonly progress: number;
  readonly spread: number;
  readonly burstTravel: number;
  readonly returnSide: number;
  readonly colorSpread: number;
  readonly fade: number;
  readonly thinning: number;
  readonly shrink: number;
  readonly slack: number;
  readonly scatterStep: number;
  readonly backAxes: readonly number[];
  readonly backOrigin: readonly number[];
}

export const PARTICLES: Program<ParticlesUniforms, 'table' | 'fromImage' | 'toImage'> = {
  name: 'Particles',
  uniforms: [
    /* @__PURE__ */ uniform('uSize', 'float'),
    /* @__PURE__ */ uniform('uAxes', 'vec4'),
    /* @__PURE__ */ uniform('uOrigin', 'vec2'),
    /* @__PURE__ */ uniform('uShift', 'vec2'),
    /* @__PURE__ */ uniform('uFineShift', 'vec2'),
    /* @__PURE__ */ uniform('uBurstSpan', 'vec2'),
    /* @__PURE__ */ uniform('uGatherSpan', 'vec2'),
    /* @__PURE__ */ uniform('uColorSpan', 'vec2'),
    /* @__PURE__ */ uniform('uBurstEasing', 'vec4'),
    /* @__PURE__ */ uniform('uGatherEasing', 'vec4'),
    /* @__PURE__ */ uniform('uPointer', 'vec2'),
    /* @__PURE__ */ uniform('uPointerRadius', 'float'),
    /* @__PURE__ */ uniform('uPointerStrength', 'float'),
    /* @__PURE__ */ uniform('uProgress', 'float'),
    /* @__PURE__ */ uniform('uSpread', 'float'),
    /* @__PURE__ */ uniform('uBurstTravel', 'float'),
    /* @__PURE__ */ uniform('uReturnSide', 'float'),
    /* @__PURE__ */ uniform('uColorSpread', 'float'),
    /* @__PURE__ */ uniform('uFade', 'float'),
    /* @__PURE__ */ uniform('uThinning', 'float'),
    /* @__PURE__ */ uniform('uShrink', 'float'),
    /* @__PURE__ */ uniform('uSlack', 'float'),
    /* @__PURE__ */ uniform('uScatterStep', 'float'),
    /* @__PURE__ */ uniform('uBackAxes', 'vec4'),
    /* @__PURE__ */ uniform('uBackOrigin', 'vec2'),
  ],
  textures: [
    {"name":"uTable","key":"table","map":"uTableMap"},
    {"name":"uFromImage","key":"fromImage","map":"uFromImageMap"},
    {"name":"uToImage","key":"toImage","map":"uToImageMap"},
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
uniform float uSize;
varying vec4 vPlace;
varying vec4 vColor;
varying vec4 vPatches;
varying float vInset;
uniform sampler2D uTable;
uniform vec4 uAxes;
uniform vec2 uOrigin;
uniform vec2 uShift;
uniform vec2 uFineShift;
uniform vec2 uBurstSpan;
uniform vec2 uGatherSpan;
uniform vec2 uColorSpan;
uniform vec4 uBurstEasing;
uniform vec4 uGatherEasing;
uniform vec2 uPointer;
uniform float uPointerRadius;
uniform float uPointerStrength;
uniform float uProgress;
uniform float uSpread;
uniform float uBurstTravel;
uniform float uReturnSide;
uniform float uColorSpread;
uniform float uFade;
uniform float uThinning;
uniform float uShrink;
uniform float uSlack;
uniform float uScatterStep;
attribute vec3 aCorner;
attribute float aRow;
uniform vec4 uTableMap;
vec4 readTable(vec2 pixel){ return READ(uTable,uTableMap,pixel); }
vec4 toClip(vec2 pixel){
return vec4(pixel*uClip.xy+uClip.zw,0.0,1.0);
}
const float WAVES=256.0;
const float WEIGHT_ONE=16384.0;
const float TEXELS_PER_PARTICLE=6.0;
const float SPARE=1.0/1024.0;
vec4 field(float index){
return readTable(vec2(aCorner.z*TEXELS_PER_PARTICLE+index,aRow)+0.5);
}
vec4 bytesOf(float index){
return floor(field(index)*255.0+0.5);
}
float ease(vec4 easing,vec2 span,float clock){
float t=clamp((clock-span.x)/(span.y-span.x),0.0,1.0);
float s=1.0-t;
vec4 basis=vec4(5.0*s*s*s,10.0*s*s*t,10.0*s*t*t,5.0*t*t*t);
return s*t*dot(easing,basis)+t*t*t*t*t;
}
vec3 weightsAt(float clock){
float burst=ease(uBurstEasing,uBurstSpan,clock);
float gather=ease(uGatherEasing,uGatherSpan,clock);
float bow=4.0*(burst*(1.0-burst)+uReturnSide*gather*(1.0-gather));
vec3 weights=vec3(mix(gather,burst,uBurstTravel),burst-gather,bow);
return floor(weights*WEIGHT_ONE+0.5)/WEIGHT_ONE;
}
vec2 pushAt(vec2 at,float grain){
vec2 away=at-uPointer;
float gap=sqrt(dot(away,away)+1.0/64.0);
float depth=max(uPointerRadius-gap,0.0);
float strength=uPointerStrength*(1.0-0.6*grain*grain);
return away*(depth*depth*strength/(uPointerRadius*gap));
}
vec2 cornerOf(vec2 at,float inset){
float radius=0.5*uSize;
vec2 center=uAxes.xy*(at.x+radius)+uAxes.zw*(at.y+radius)+uOrigin;
vec2 reach=(abs(uAxes.xy)+abs(uAxes.zw))*(radius-inset+SPARE);
return ceil(center+reach*(2.0*aCorner.xy-1.0)-0.5);
}
void main(){
vec4 xs=bytesOf(0.0);
vec4 ys=bytesOf(1.0);
vec4 fromColor=field(2.0);
vec4 toColor=field(3.0);
vec4 arc=(bytesOf(4.0)-128.0)*uScatterStep;
float wave=bytesOf(5.0).x;
float grain=fract(wave*159.0/WAVES)*WAVES/(WAVES-1.0);
float clock=clamp((uProgress-uSpread*wave/(WAVES-1.0))/(1.0-uSpread),0.0,1.0);
vec3 weights=weightsAt(clock);
vec4 patches=vec4(xs.x,ys.x,xs.z,ys.z)+256.0*vec4(xs.y,ys.y,xs.w,ys.w);
vec2 at=patches.xy+(patches.zw-patches.xy+uShift)*weights.x;
at+=arc.xy*weights.y+arc.zw*weights.z;
at=floor((at+pushAt(at,grain))*256.0+0.5)/256.0+uFineShift*weights.x;
float aloft=smoothstep(0.0,0.6,weights.y);
float loose=smoothstep(0.0,0.2,min(clock-uBurstSpan.x,uGatherSpan.y-clock));
float blend=smoothstep(uColorSpan.x,uColorSpan.y,clock-uColorSpread*grain);
float opacity=floor(256.0*(1.0-uFade*aloft*grain)*(1.0-uThinning*loose)+0.5);
float toWeight=floor(opacity*blend+0.5);
vec2 shares=vec2(opacity-toWeight,toWeight)/256.0;
vec2 alphas=shares*vec2(fromColor.a,toColor.a);
vColor=uSize>1.0?vec4(alphas,0.0,0.0):fromColor*shares.x+toColor*shares.y;
vInset=floor(32.0*min(uShrink*aloft*grain*(2.0-grain)*uSize,uSlack))/64.0;
vPatches=patches;
vPlace=vec4(cornerOf(at,vInset),at);
gl_Position=toClip(alphas.x+alphas.y>0.0?vPlace.xy:vec2(0.0));
}`,
    fragment: `precision highp float; precision highp int; precision highp sampler2D;
#ifndef READ
#define READ(image,map,pixel) texture2D(image,pixel*map.xy+map.zw,-16.0)
#endif
uniform vec4 uClip;
uniform vec4 uTint;
uniform vec2 uTargetSize;
uniform float uSize;
varying vec4 vPlace;
varying vec4 vColor;
varying vec4 vPatches;
varying float vInset;
uniform sampler2D uFromImage;
uniform sampler2D uToImage;
uniform vec4 uBackAxes;
uniform vec2 uBackOrigin;
uniform vec4 uFromImageMap;
vec4 readFromImage(vec2 pixel){ return READ(uFromImage,uFromImageMap,pixel); }
uniform vec4 uToImageMap;
vec4 readToImage(vec2 pixel){ return READ(uToImage,uToImageMap,pixel); }
vec4 particleColor(){
vec2 pixel=floor(vPlace.xy)+0.5;
vec2 inside=uBackAxes.xy*pixel.x+uBackAxes.zw*pixel.y+uBackOrigin;
inside-=floor(vPlace.zw*4096.0+0.5)/4096.0;
bool isOutside=min(inside.x,inside.y)<vInset||max(inside.x,inside.y)>=uSize-vInset;
if (isOutside) return vec4(0.0);
if (uSize==1.0) return vColor;
vec4 places=floor(vPatches+0.5)+floor(inside.xyxy)+0.5;
return readFromImage(places.xy)*vColor.x+readToImage(places.zw)*vColor.y;
}
void main(){
gl_FragColor=particleColor()*uTint;
}`,
  },
};

export const PARTICLES_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uTableMap:vec4f,uFromImageMap:vec4f,uToImageMap:vec4f,uSize:f32,uAxes:vec4f,uOrigin:vec2f,uShift:vec2f,uFineShift:vec2f,uBurstSpan:vec2f,uGatherSpan:vec2f,uColorSpan:vec2f,uBurstEasing:vec4f,uGatherEasing:vec4f,uPointer:vec2f,uPointerRadius:f32,uPointerStrength:f32,uProgress:f32,uSpread:f32,uBurstTravel:f32,uReturnSide:f32,uColorSpread:f32,uFade:f32,uThinning:f32,uShrink:f32,uSlack:f32,uScatterStep:f32,uBackAxes:vec4f,uBackOrigin:vec2f,}
struct VertexOutput{
@location(0) vPlace:vec4f,@location(1) vColor:vec4f,@location(2) vPatches:vec4f,@location(3) vInset:f32,@builtin(position) gl_Position:vec4f,}
const WAVES:f32=256f;
const WEIGHT_ONE:f32=16384f;
const TEXELS_PER_PARTICLE:f32=6f;
const SPARE:f32=0.0009765625f;
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(1)
var uTable:texture_2d<f32>;
@group(0) @binding(2)
var uTableSampler:sampler;
var<private> aCorner_1:vec3f;
var<private> aRow_1:f32;
var<private> vPlace:vec4f;
var<private> vColor:vec4f;
var<private> vPatches:vec4f;
var<private> vInset:f32;
var<private> gl_Position:vec4f;
fn readTable(pixel:vec2f)->vec4f{
return textureSampleLevel(uTable,uTableSampler,((pixel*U.uTableMap.xy)+U.uTableMap.zw),0f);
}
fn toClip(pixel_2:vec2f)->vec4f{
let _e78=(pixel_2*U.uClip.xy)+U.uClip.zw;
return vec4f(_e78.x,_e78.y,0f,1f);
}
fn field(index:f32)->vec4f{
return readTable((vec2f(((aCorner_1.z*TEXELS_PER_PARTICLE)+index),aRow_1)+vec2(0.5f)));
}
fn bytesOf(index_2:f32)->vec4f{
return floor(((field(index_2)*255f)+vec4(0.5f)));
}
fn ease(easing:vec4f,span:vec2f,clock:f32)->f32{
var t:f32;
var s:f32;
var basis:vec4f;
t=clamp(((clock-span.x)/(span.y-span.x)),0f,1f);
s=1f-t;
basis=vec4f((((5f*s)*s)*s),(((10f*s)*s)*t),(((10f*s)*t)*t),(((5f*t)*t)*t));
return (((s*t)*dot(easing,basis))+((((t*t)*t)*t)*t));
}
fn weightsAt(clock_2:f32)->vec3f{
var burst:f32;
var gather:f32;
var bow:f32;
var weights:vec3f;
burst=ease(U.uBurstEasing,U.uBurstSpan,clock_2);
gather=ease(U.uGatherEasing,U.uGatherSpan,clock_2);
bow=4f*((burst*(1f-burst))+((U.uReturnSide*gather)*(1f-gather)));
weights=vec3f(mix(gather,burst,U.uBurstTravel),(burst-gather),bow);
return (floor(((weights*WEIGHT_ONE)+vec3(0.5f)))/vec3(16384f));
}
fn pushAt(at:vec2f,grain:f32)->vec2f{
var away:vec2f;
var gap:f32;
var depth:f32;
var strength:f32;
away=at-U.uPointer;
gap=sqrt((dot(away,away)+0.015625f));
depth=max((U.uPointerRadius-gap),0f);
strength=U.uPointerStrength*(1f-((0.6f*grain)*grain));
return (away*(((depth*depth)*strength)/(U.uPointerRadius*gap)));
}
fn cornerOf(at_2:vec2f,inset:f32)->vec2f{
var radius:f32;
var center:vec2f;
var reach:vec2f;
radius=0.5f*U.uSize;
center=((U.uAxes.xy*(at_2.x+radius))+(U.uAxes.zw*(at_2.y+radius)))+U.uOrigin;
reach=(abs(U.uAxes.xy)+abs(U.uAxes.zw))*((radius-inset)+SPARE);
return ceil(((center+(reach*((2f*aCorner_1.xy)-vec2(1f))))-vec2(0.5f)));
}
fn main_1(){
var xs:vec4f;
var ys:vec4f;
var fromColor:vec4f;
var toColor:vec4f;
var arc:vec4f;
var wave:f32;
var grain_2:f32;
var clock_4:f32;
var weights_1:vec3f;
var patches:vec4f;
var at_4:vec2f;
var aloft:f32;
var loose:f32;
var blend:f32;
var opacity:f32;
var toWeight:f32;
var shares:vec2f;
var alphas:vec2f;
var local:vec4f;
var local_1:vec2f;
xs=bytesOf(0f);
ys=bytesOf(1f);
fromColor=field(2f);
toColor=field(3f);
arc=(bytesOf(4f)-vec4(128f))*U.uScatterStep;
wave=bytesOf(5f).x;
grain_2=(fract(((wave*159f)/WAVES))*WAVES)/255f;
clock_4=clamp(((U.uProgress-((U.uSpread*wave)/255f))/(1f-U.uSpread)),0f,1f);
weights_1=weightsAt(clock_4);
patches=vec4f(xs.x,ys.x,xs.z,ys.z)+(256f*vec4f(xs.y,ys.y,xs.w,ys.w));
at_4=patches.xy+(((patches.zw-patches.xy)+U.uShift)*weights_1.x);
at_4=at_4+((arc.xy*weights_1.y)+(arc.zw*weights_1.z));
at_4=(floor((((at_4+pushAt(at_4,grain_2))*256f)+vec2(0.5f)))/vec2(256f))+(U.uFineShift*weights_1.x);
aloft=smoothstep(0f,0.6f,weights_1.y);
loose=smoothstep(0f,0.2f,min((clock_4-U.uBurstSpan.x),(U.uGatherSpan.y-clock_4)));
blend=smoothstep(U.uColorSpan.x,U.uColorSpan.y,(clock_4-(U.uColorSpread*grain_2)));
opacity=floor((((256f*(1f-((U.uFade*aloft)*grain_2)))*(1f-(U.uThinning*loose)))+0.5f));
toWeight=floor(((opacity*blend)+0.5f));
shares=vec2f((opacity-toWeight),toWeight)/vec2(256f);
alphas=shares*vec2f(fromColor.w,toColor.w);
if (U.uSize>1f){
let _e273=alphas;
local=vec4f(_e273.x,_e273.y,0f,0f);
} else{
local=(fromColor*shares.x)+(toColor*shares.y);
}
vColor=local;
vInset=floor((32f*min(((((U.uShrink*aloft)*grain_2)*(2f-grain_2))*U.uSize),U.uSlack)))/64f;
vPatches=patches;
let _e311=cornerOf(at_4,vInset);
let _e312=at_4;
vPlace=vec4f(_e311.x,_e311.y,_e312.x,_e312.y);
if ((alphas.x+alphas.y)>0f){
local_1=vPlace.xy;
} else{
local_1=vec2(0f);
}
gl_Position=toClip(local_1);
}
@vertex
fn main(@location(0) aCorner:vec3f,@location(1) aRow:f32)->VertexOutput{
aCorner_1=aCorner;
aRow_1=aRow;
main_1();
return VertexOutput(vPlace,vColor,vPatches,vInset,gl_Position);
}`,
    fragment: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uTableMap:vec4f,uFromImageMap:vec4f,uToImageMap:vec4f,uSize:f32,uAxes:vec4f,uOrigin:vec2f,uShift:vec2f,uFineShift:vec2f,uBurstSpan:vec2f,uGatherSpan:vec2f,uColorSpan:vec2f,uBurstEasing:vec4f,uGatherEasing:vec4f,uPointer:vec2f,uPointerRadius:f32,uPointerStrength:f32,uProgress:f32,uSpread:f32,uBurstTravel:f32,uReturnSide:f32,uColorSpread:f32,uFade:f32,uThinning:f32,uShrink:f32,uSlack:f32,uScatterStep:f32,uBackAxes:vec4f,uBackOrigin:vec2f,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
@group(0) @binding(3)
var uFromImage:texture_2d<f32>;
@group(0) @binding(4)
var uFromImageSampler:sampler;
@group(0) @binding(5)
var uToImage:texture_2d<f32>;
@group(0) @binding(6)
var uToImageSampler:sampler;
var<private> vPlace_1:vec4f;
var<private> vColor_1:vec4f;
var<private> vPatches_1:vec4f;
var<private> vInset_1:f32;
var<private> fragColor:vec4f;
fn readFromImage(pixel:vec2f)->vec4f{
return textureSampleLevel(uFromImage,uFromImageSampler,((pixel*U.uFromImageMap.xy)+U.uFromImageMap.zw),0f);
}
fn readToImage(pixel_2:vec2f)->vec4f{
return textureSampleLevel(uToImage,uToImageSampler,((pixel_2*U.uToImageMap.xy)+U.uToImageMap.zw),0f);
}
fn particleColor()->vec4f{
var pixel_4:vec2f;
var inside:vec2f;
var isOutside:bool;
var places:vec4f;
pixel_4=floor(vPlace_1.xy)+vec2(0.5f);
inside=((U.uBackAxes.xy*pixel_4.x)+(U.uBackAxes.zw*pixel_4.y))+U.uBackOrigin;
inside=inside-(floor(((vPlace_1.zw*4096f)+vec2(0.5f)))/vec2(4096f));
isOutside=(min(inside.x,inside.y)<vInset_1)||(max(inside.x,inside.y)>=(U.uSize-vInset_1));
if isOutside{
return vec4(0f);
}
if (U.uSize==1f){
return vColor_1;
}
places=(floor((vPatches_1+vec4(0.5f)))+floor(inside.xyxy))+vec4(0.5f);
return ((readFromImage(places.xy)*vColor_1.x)+(readToImage(places.zw)*vColor_1.y));
}
fn main_1(){
fragColor=particleColor()*U.uTint;
}
@fragment
fn main(@location(0) vPlace:vec4f,@location(1) vColor:vec4f,@location(2) vPatches:vec4f,@location(3) vInset:f32)->FragmentOutput{
vPlace_1=vPlace;
vColor_1=vColor;
vPatches_1=vPatches;
vInset_1=vInset;
main_1();
return FragmentOutput(fragColor);
}`,
  };
