export { addAfterimage, type ElementAfterimage } from './afterimage.js';
export { assemble, type DomEffect, dissolve, morph } from './effects.js';
export type { AssembleOptions, DissolveOptions } from './options.js';
