// Every kernel. Callers clip and validate first, so a kernel checks nothing and allocates nothing.
export { blendAdd, blendMultiply, blendNormal, blendScreen } from './blend';
export { colorTransform, premultiply, shade, unpremultiply } from './color';
export { copy, copyChannel, fill, mask } from './copy';
export {
  fadeStraight,
  overStraight,
  peakAlpha,
  resolveStraight,
  transformStraight,
} from './residual';
export { sample } from './sample';
