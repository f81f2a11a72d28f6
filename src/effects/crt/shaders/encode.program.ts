// Made by "npm run shaders" from encode.frag.glsl. Do not edit. df735fb3a44a0ab2
import { type Program, type Stages, uniform } from '../../../gpu/program.js';

export interface EncodeUniforms {
  readonly carrierPhase: number;
  readonly noiseKeys: readonly number[];
  readonly wobblePhases: readonly number[];
  readonly wobble: number;
  readonly headShift: number;
  readonly tracking: number;
  readonly trackingPlace: number;
  readonly dropoutChance: number;
  readonly hueJitter: number;
  readonly lumaSnow: number;
  readonly chromaSnow: number;
  readonly sharesColor: number;
}

export const ENCODE: Program<EncodeUniforms, 'picture'> = {
  name: 'Encode',
  uniforms: [
    /* @__PURE__ */ uniform('uCarrierPhase', 'float'),
    /* @__PURE__ */ uniform('uNoiseKeys', 'vec2'),
    /* @__PURE__ */ uniform('uWobblePhases', 'vec2'),
    /* @__PURE__ */ uniform('uWobble', 'float'),
    /* @__PURE__ */ uniform('uHeadShift', 'float'),
    /* @__PURE__ */ uniform('uTracking', 'float'),
    /* @__PURE__ */ uniform('uTrackingPlace', 'float'),
    /* @__PURE__ */ uniform('uDropoutChance', 'float'),
    /* @__PURE__ */ uniform('uHueJitter', 'float'),
    /* @__PURE__ */ uniform('uLumaSnow', 'float'),
    /* @__PURE__ */ uniform('uChromaSnow', 'float'),
    /* @__PURE__ */ uniform('uSharesColor', 'float'),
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
uniform float uCarrierPhase;
uniform vec2 uNoiseKeys;
uniform sampler2D uPicture;
uniform vec2 uWobblePhases;
uniform float uWobble;
uniform float uHeadShift;
uniform float uTracking;
uniform float uTrackingPlace;
uniform float uDropoutChance;
uniform float uHueJitter;
uniform float uLumaSnow;
uniform float uChromaSnow;
uniform float uSharesColor;
uniform vec4 uPictureMap;
vec4 readPicture(vec2 pixel){ return READ(uPicture,uPictureMap,pixel); }
vec2 thisPixel(){
return floor(vPixel)+0.5;
}
vec2 carrierAt(vec2 cell){
float quarters=mod(cell.x+cell.y+uCarrierPhase,4.0);
return vec2(abs(quarters-2.0)-1.0,1.0-abs(quarters-1.0));
}
float scramble(float value){
float low=fract(value/4096.0)*4096.0;
return fract((floor(low*low/64.0)+low*1237.0)/4096.0)*4096.0;
}
float rowKeyOf(float row){
return scramble(scramble(row+uNoiseKeys.x)+uNoiseKeys.y);
}
const float TURN=6.2831853;
const float FIELD_LINES=240.0;
vec4 pictureAt(vec2 pixel){
return readPicture(clamp(pixel,vec2(0.5),uTargetSize-0.5));
}
float dice(float line,float stream){
return scramble(scramble(rowKeyOf(line)+stream)+line)/4096.0;
}
float shiftOf(float place,float shake,float band){
float head=max((place-0.968)/0.032,0.0);
vec2 waves=sin(TURN*fract(vec2(1.3,4.7)*place+vec2(1.0,-1.0)*uWobblePhases));
return uWobble*(dot(waves,vec2(0.55,0.25))+0.2*shake)
+ uHeadShift*min(8.0*head,1.0)*(1.1-0.7*head+0.2*shake)
+ 22.0*band*band*(0.5+0.5*shake);
}
vec2 chromaAt(vec2 pixel){
vec3 sum=vec3(0.0);
for (int x = -2; x<=2; x++){
float weight=x == -2||x==2?0.125:0.25;
sum+=weight*pictureAt(pixel+vec2(float(x),-0.5*uSharesColor)).rgb;
}
return vec2(dot(sum,vec3(0.5959,-0.2746,-0.3213)),dot(sum,vec3(0.2115,-0.5227,0.3112)));
}
float dashAt(float column,float line,float band){
if (dice(line,3.0)+1.0/4096.0>=uDropoutChance+0.9*band) return 0.0;
float size=dice(line,5.0);
float along=(column-uTargetSize.x*dice(line,4.0)+20.3)/(10.0+130.0*size*size);
return along>0.0?max(1.0-along,0.0):0.0;
}
void main(){
vec2 cell=floor(thisPixel());
float place=(cell.y+0.5)/uTargetSize.y;
float line=floor((cell.y+0.25)*FIELD_LINES/uTargetSize.y+0.001);
float band=uTracking*max(1.0-abs(place-uTrackingPlace)/0.07,0.0);
vec2 pixel=cell+0.5-vec2(shiftOf(place,rowKeyOf(line)/2048.0-1.0,band),0.0);
vec4 color=pictureAt(pixel);
float rowKey=scramble(scramble(cell.y+uNoiseKeys.y)+uNoiseKeys.x);
float snow=scramble(scramble(cell.x+rowKey)+cell.y+uNoiseKeys.x);
float luma=dot(color.rgb,vec3(0.299,0.587,0.114))+uLumaSnow*(snow/4096.0-0.5);
luma=mix(luma,1.0,dashAt(cell.x,line,band));
float hue=TURN*(uHueJitter+0.15*band)*(dice(line,2.0)-0.5);
vec2 carrier=carrierAt(cell);
carrier=carrier*cos(hue)+vec2(-carrier.y,carrier.x)*sin(hue);
float chroma=dot(chromaAt(pixel),carrier)*(1.0-band*dice(line,1.0));
chroma=127.5*(chroma+uChromaSnow*(scramble(snow)/4096.0-0.5)+1.0);
gl_FragColor=vec4(luma,floor(chroma)/255.0,fract(chroma),color.a);
}`,
  },
};

export const ENCODE_WGSL: Stages = {
    vertex: `struct Uniforms{
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uPictureMap:vec4f,uCarrierPhase:f32,uNoiseKeys:vec2f,uWobblePhases:vec2f,uWobble:f32,uHeadShift:f32,uTracking:f32,uTrackingPlace:f32,uDropoutChance:f32,uHueJitter:f32,uLumaSnow:f32,uChromaSnow:f32,uSharesColor:f32,}
struct VertexOutput{
@location(0) vPixel:vec2f,@builtin(position) gl_Position:vec4f,}
@group(0) @binding(0)
var<uniform> U:Uniforms;
var<private> aCorner_1:vec3f;
var<private> vPixel:vec2f;
var<private> gl_Position:vec4f;
fn toClip(pixel:vec2f)->vec4f{
let _e42=(pixel*U.uClip.xy)+U.uClip.zw;
return vec4f(_e42.x,_e42.y,0f,1f);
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
uClip:vec4f,uTint:vec4f,uTargetSize:vec2f,uPictureMap:vec4f,uCarrierPhase:f32,uNoiseKeys:vec2f,uWobblePhases:vec2f,uWobble:f32,uHeadShift:f32,uTracking:f32,uTrackingPlace:f32,uDropoutChance:f32,uHueJitter:f32,uLumaSnow:f32,uChromaSnow:f32,uSharesColor:f32,}
struct FragmentOutput{
@location(0) fragColor:vec4f,}
const TURN:f32=6.2831855f;
const FIELD_LINES:f32=240f;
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
fn carrierAt(cell:vec2f)->vec2f{
var quarters:f32;
let _e44=(cell.x+cell.y)+U.uCarrierPhase;
quarters=_e44-(floor((_e44/4f))*4f);
return vec2f((abs((quarters-2f))-1f),(1f-abs((quarters-1f))));
}
fn scramble(value:f32)->f32{
var low:f32;
low=fract((value/4096f))*4096f;
return (fract(((floor(((low*low)/64f))+(low*1237f))/4096f))*4096f);
}
fn rowKeyOf(row:f32)->f32{
return scramble((scramble((row+U.uNoiseKeys.x))+U.uNoiseKeys.y));
}
fn pictureAt(pixel_2:vec2f)->vec4f{
return readPicture(clamp(pixel_2,vec2(0.5f),(U.uTargetSize-vec2(0.5f))));
}
fn dice(line:f32,stream:f32)->f32{
return (scramble((scramble((rowKeyOf(line)+stream))+line))/4096f);
}
fn shiftOf(place:f32,shake:f32,band:f32)->f32{
var head:f32;
var waves:vec2f;
head=max(((place-0.968f)/0.032f),0f);
waves=sin((TURN*fract(((vec2f(1.3f,4.7f)*place)+(vec2f(1f,-1f)*U.uWobblePhases)))));
return (((U.uWobble*(dot(waves,vec2f(0.55f,0.25f))+(0.2f*shake)))+((U.uHeadShift*min((8f*head),1f))*((1.1f-(0.7f*head))+(0.2f*shake))))+(((22f*band)*band)*(0.5f+(0.5f*shake))));
}
fn chromaAt(pixel_4:vec2f)->vec2f{
var sum:vec3f=vec3(0f);
var x:i32 = -2i;
var local:f32;
var weight:f32;
loop{
if !((x<=2i)){
break;
}
{
if ((x == -2i)||(x==2i)){
local=0.125f;
} else{
local=0.25f;
}
weight=local;
sum=sum+(weight*pictureAt((pixel_4+vec2f(f32(x),(-0.5f*U.uSharesColor)))).xyz);
}
continuing{
x=x+1i;
}
}
return vec2f(dot(sum,vec3f(0.5959f,-0.2746f,-0.3213f)),dot(sum,vec3f(0.2115f,-0.5227f,0.3112f)));
}
fn dashAt(column:f32,line_2:f32,band_2:f32)->f32{
var size:f32;
var along:f32;
var local_1:f32;
if ((dice(line_2,3f)+0.00024414063f)>=(U.uDropoutChance+(0.9f*band_2))){
return 0f;
}
size=dice(line_2,5f);
along=((column-(U.uTargetSize.x*dice(line_2,4f)))+20.3f)/(10f+((130f*size)*size));
if (along>0f){
local_1=max((1f-along),0f);
} else{
local_1=0f;
}
return local_1;
}
fn main_1(){
var cell_2:vec2f;
var place_2:f32;
var line_4:f32;
var band_4:f32;
var pixel_6:vec2f;
var color:vec4f;
var rowKey:f32;
var snow:f32;
var luma:f32;
var hue:f32;
var carrier:vec2f;
var chroma:f32;
cell_2=floor(thisPixel());
place_2=(cell_2.y+0.5f)/U.uTargetSize.y;
line_4=floor(((((cell_2.y+0.25f)*FIELD_LINES)/U.uTargetSize.y)+0.001f));
band_4=U.uTracking*max((1f-(abs((place_2-U.uTrackingPlace))/0.07f)),0f);
pixel_6=(cell_2+vec2(0.5f))-vec2f(shiftOf(place_2,((rowKeyOf(line_4)/2048f)-1f),band_4),0f);
color=pictureAt(pixel_6);
rowKey=scramble((scramble((cell_2.y+U.uNoiseKeys.y))+U.uNoiseKeys.x));
snow=scramble(((scramble((cell_2.x+rowKey))+cell_2.y)+U.uNoiseKeys.x));
luma=dot(color.xyz,vec3f(0.299f,0.587f,0.114f))+(U.uLumaSnow*((snow/4096f)-0.5f));
luma=mix(luma,1f,dashAt(cell_2.x,line_4,band_4));
hue=(TURN*(U.uHueJitter+(0.15f*band_4)))*(dice(line_4,2f)-0.5f);
carrier=carrierAt(cell_2);
carrier=(carrier*cos(hue))+(vec2f(-(carrier.y),carrier.x)*sin(hue));
chroma=dot(chromaAt(pixel_6),carrier)*(1f-(band_4*dice(line_4,1f)));
chroma=127.5f*((chroma+(U.uChromaSnow*((scramble(snow)/4096f)-0.5f)))+1f);
fragColor=vec4f(luma,(floor(chroma)/255f),fract(chroma),color.w);
}
@fragment
fn main(@location(0) vPixel:vec2f)->FragmentOutput{
vPixel_1=vPixel;
main_1();
return FragmentOutput(fragColor);
}`,
  };
