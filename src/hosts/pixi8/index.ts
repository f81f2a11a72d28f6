export type { DissolveOptions } from '../../effects/morph/dissolve/play.js';
export { addMorph } from './add-morph.js';
export { type AfterimageTrail, addAfterimage } from './afterimage.js';
export type { PixiApp } from './app.js';
export { addCrt, CrtFilter, type CrtFilterOptions } from './crt-filter.js';
export { assemble, dissolve } from './dissolve.js';
export type { MorphImage } from './morph-images.js';
export { MorphView, type MorphViewOptions } from './morph-view.js';
export { addResidual, type ResidualLayer } from './residual-layer.js';
