// Computes the position, density and colour of one grain, in the same steps as
// kernels/cloud/place.ts. cloud-tables.ts describes the textures.
#include "../../../gpu/shaders/clip.glsl"
#include "../../../gpu/shaders/remainder.glsl"
#include "./grain-pose.glsl"
#include "./pointer.glsl"
#include "./texels.glsl"

uniform sampler2D uGrains;
uniform sampler2D uPaths;
uniform sampler2D uJitters;
// These are the fields of GrainStyle, in model/cloud/plan.ts.
uniform float uLeaveStep;
uniform float uLandStart;
uniform float uLandStep;
uniform float uShortestFlight;
uniform float uFadeTime;
uniform float uHoldTime;
uniform float uDelayTime;
uniform float uColorStart;
uniform float uColorSpread;
uniform float uColorNoise;
uniform float uColorTime;
uniform float uScatter;
uniform float uStray;
uniform float uFarStray;
uniform float uDefocus;
uniform float uLag;
uniform float uRestGain;
uniform float uFlightGain;
uniform float uVariation;
uniform float uSeparation;
uniform float uShrink;
uniform float uRounding;
// These are the fields of GrainPlacement, in model/cloud/frame.ts.
uniform float uProgress;
uniform float uSize;
uniform float uShiftX;
uniform float uShiftY;
uniform float uGridLeft;
uniform float uGridTop;
uniform float uGridScaleX;
uniform float uGridScaleY;
uniform float uGridColumns;
uniform float uGridRows;
uniform float uMiddleX;
uniform float uMiddleY;
uniform float uReachX;
uniform float uReachY;
uniform float uEdge;
uniform float uAxisXx;
uniform float uAxisXy;
uniform float uAxisYx;
uniform float uAxisYy;
uniform float uOriginX;
uniform float uOriginY;
uniform float uFromMass;
uniform float uToMass;

attribute vec3 aCorner;
attribute float aRow;
// An entry of the table in model/cloud/layers.ts.
attribute vec3 aLayer;

const float TEXELS_PER_GRAIN = 5.0;
const float JITTERS = 2048.0;
const float JITTERS_PER_ROW = 64.0;
// Eight bits cannot hold fainter grains, so some of those are dropped and the rest strengthened.
const float FAINTEST = 0.08;

struct Grain {
  // The position is in the buffer's pixels, and the colour is premultiplied, from 0 to 255.
  vec2 position;
  vec4 color;
  float gain;
  float mass;
  float clock;
  float depth;
  float rarity;
  float brightness;
  float chance;
  float phase;
};

float unit(float value) {
  return clamp(value, 0.0, 1.0);
}

vec4 field(float index) {
  return readGrains(vec2(aCorner.z * TEXELS_PER_GRAIN + index, aRow) + 0.5);
}

// Decodes four numbers in the format of model/cloud/table-format.ts.
vec4 numbersOf(vec4 first, vec4 second) {
  return vec4(wordsOf(first), wordsOf(second)) / 4096.0 - 8.0;
}

// `part` is 0 for an entry's first four numbers, and 2 for its last four.
vec4 jitterPart(float index, float part) {
  float row = floor(index / JITTERS_PER_ROW);
  vec2 texel = vec2(4.0 * (index - row * JITTERS_PER_ROW) + part, row) + 0.5;
  return numbersOf(readJitters(texel), readJitters(texel + vec2(1.0, 0.0)));
}

vec4 nodePart(vec2 node, float part) {
  vec2 texel = vec2(4.0 * node.x + part, node.y) + 0.5;
  return numbersOf(readPaths(texel), readPaths(texel + vec2(1.0, 0.0)));
}

vec4 pathPart(vec2 home, float part) {
  vec2 node = clamp(floor(home), vec2(0.0), vec2(uGridColumns, uGridRows) - 1.0);
  vec2 share = home - node;
  vec4 above = mix(nodePart(node, part), nodePart(node + vec2(1.0, 0.0), part), share.x);
  vec4 below = mix(nodePart(node + vec2(0.0, 1.0), part), nodePart(node + 1.0, part), share.x);
  return mix(above, below, share.y);
}

// `colorTurn` is when the grain's patch changes colour, from 0 to 1.
vec4 colorOf(Grain grain, float colorTurn) {
  float start = uColorStart + uColorSpread * mix(colorTurn, grain.chance, uColorNoise);
  float change = unit((grain.clock - start) / uColorTime);
  vec4 color = mix(bytesOf(field(2.0)), bytesOf(field(3.0)), change);
  vec4 fire = fireAt(grain.clock);
  return floor(vec4(mix(color.rgb, fire.rgb * color.a, fire.a), color.a) + 0.5);
}

// `lead` is added to the progress of the grain's motion. A grain at rest has a gain of 0.
Grain placeGrain(float lead) {
  Grain grain = Grain(vec2(0.0), vec4(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
  vec4 timing = bytesOf(field(4.0));
  float leaves = timing.x * uLeaveStep;
  float lands = max(uLandStart + timing.y * uLandStep, leaves + uShortestFlight);
  float presence = unit(min(uProgress - leaves, lands - uProgress) / uFadeTime);
  if (presence == 0.0) {
    return grain;
  }

  float index = fract((timing.z + 256.0 * timing.w + aLayer.z * uSeparation) / JITTERS) * JITTERS;
  // These hold the fields that model/cloud/jitter.ts lists.
  vec4 straying = jitterPart(index, 0.0);
  vec4 traits = jitterPart(index, 2.0);
  grain.rarity = straying.z;
  grain.brightness = traits.x;
  grain.chance = traits.z;
  grain.phase = traits.w;
  float flown = uProgress - leaves + lead - (uHoldTime + traits.y * uDelayTime);
  grain.clock = unit(flown / (lands - leaves - (2.0 * uHoldTime + uDelayTime)));

  vec4 ends = vec4(wordsOf(field(0.0)), wordsOf(field(1.0))).xzyw;
  // All the grains of a block take the path of its middle, from which they have this offset.
  vec2 inBlock = vec2(remainderOf(ends.x + 0.5, uSize), remainderOf(ends.y + 0.5, uSize));
  vec2 offset = (inBlock + aLayer.xy - 0.5 * uSize) * (1.0 - uSeparation);
  vec2 home = ends.xy + ends.zw + 2.0 * (aLayer.xy - offset) - vec2(uGridLeft, uGridTop);
  home *= vec2(uGridScaleX, uGridScaleY);
  vec4 front = pathPart(home, 0.0);
  vec4 back = pathPart(home, 2.0);
  vec4 pose = poseAt(grain.clock);
  float aloft = unit(pose.x + pose.y + pose.z);
  grain.depth = unit(back.z) * aloft;

  vec2 path = front.xy * pose.x + front.zw * pose.y + back.xy * pose.z;
  float stray = (uStray + uFarStray * grain.rarity) * aloft + uDefocus * grain.depth * grain.depth;
  float corner = 1.0 - max(abs(offset.x), abs(offset.y)) / sqrt(dot(offset, offset) + 0.001);
  float squeeze = aloft * (uShrink + (1.0 - uShrink) * uRounding * corner);
  vec2 at = ends.xy + (ends.zw + vec2(uShiftX, uShiftY) - ends.xy) * pose.w + aLayer.xy;
  at -= offset * squeeze;
  at += path * uScatter * (1.0 - uLag * straying.w) + straying.xy * stray;
  at += pushAt(at, 1.0 - 0.6 * grain.phase * grain.phase);
  vec2 inside = vec2(uReachX, uReachY) - abs(at - vec2(uMiddleX, uMiddleY));
  grain.position = at.x * vec2(uAxisXx, uAxisXy) + at.y * vec2(uAxisYx, uAxisYy);
  grain.position += vec2(uOriginX, uOriginY);

  grain.color = colorOf(grain, back.w);
  // Opacity rises faster than density, so a translucent pixel at rest needs less than its share.
  float alpha = grain.color.a / 255.0;
  float atRest = uRestGain * mix(alpha * alpha * alpha, 1.0, 1.0 / 3.0);
  grain.gain = mix(atRest, uFlightGain * mix(1.0, grain.brightness, uVariation), aloft);
  grain.gain *= presence * presence * unit(min(inside.x, inside.y) / uEdge);
  float mass = mix(uFromMass, uToMass, unit(pose.w));
  float luck = fract(grain.phase + floor(timing.w / 8.0) / 32.0);
  grain.mass = max(mass, FAINTEST) * unit((mass / FAINTEST - luck) * 16.0);
  return grain;
}

// A number from 0 to 255. See deposit.glsl.
float ditherOf(Grain grain) {
  return fract(grain.phase * 16.0) * 256.0;
}
