// Every kernel. Callers clip and validate first, so a kernel checks nothing and allocates nothing.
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
export { morphBlocks } from './morph/blocks';
export { morphPoints } from './morph/points';
export { morphQuads } from './morph/quads';
export { morphSpots } from './morph/spots';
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
export { blendCoverage, samplePattern } from './shape';
