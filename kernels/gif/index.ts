// The kernels of the GIF encoder. They are a module of their own, so that a page which only draws
// effects does not download them.
export { keepOldColors, measureDetail, updateTolerances } from './loss';
export { loadPalette } from './palette';
export { findCodes } from './search';
