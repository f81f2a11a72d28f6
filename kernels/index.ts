// The kernels of the main module. Callers clip and validate first, so a kernel checks nothing and
// allocates nothing.
export { blendAdd, blendMultiply, blendNormal, blendScreen } from './blend';
export {
  blendDarken,
  blendDifference,
  blendHardLight,
  blendInvert,
  blendLighten,
  blendOverlay,
  blendSubtract,
} from './blend-mix';
export { boxBlurAcross, boxBlurDown } from './box-blur';
export { copyChannel } from './channel';
export { cloudBloom, cloudHalve, cloudLight } from './cloud/bloom';
export { cloudDouble } from './cloud/double';
export { cloudGrains } from './cloud/grains';
export { cloudResolve } from './cloud/resolve';
export { cloudSparks } from './cloud/sparks';
export { colorTransform, premultiply, shade, unpremultiply } from './color';
export { copy, fill, mask } from './copy';
export { crtBeam } from './crt/beam';
export { crtBezel } from './crt/bezel';
export { crtFilter } from './crt/filter';
export { crtGrain } from './crt/grain';
export { crtNtsc } from './crt/ntsc';
export { crtPhosphor } from './crt/phosphor';
export { crtPower } from './crt/power';
export { crtQuarter } from './crt/quarter';
export { crtReflection } from './crt/reflection';
export { crtIsOpaque, crtShift } from './crt/shift';
export { crtStretch } from './crt/stretch';
export { crtSweep } from './crt/sweep';
export { erase } from './erase';
export { convolve } from './filters/convolve';
export { displace } from './filters/displace';
export { packAlpha, paintShadow, sampleLevels, unpackRows } from './filters/shadow';
export { morphBlocks } from './morph/blocks';
export { morphCrossFade } from './morph/cross-fade';
export { morphPoints } from './morph/points';
export { morphQuads } from './morph/quads';
export { noise } from './noise/noise';
export { perlinChannel } from './noise/perlin';
export { alphasOverlap, difference, findPixel, haveSameColors } from './query';
export { colorMatrix, merge, paletteMap, threshold } from './remap';
export {
  fadeOver,
  fadeStraight,
  overStraight,
  peakAlpha,
  resolveStraight,
  transformStraight,
} from './residual';
export { sample } from './sample';
export { readColors, writeColors } from './vector';
