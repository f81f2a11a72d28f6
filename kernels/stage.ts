// The kernels that only `blitfx/stage` calls. They are a module of their own, so that other users
// do not download them.
export { subtractBytes } from './erase';
export { sampleGradient } from './gradient';
export { blendCoverage, samplePattern } from './shape';
