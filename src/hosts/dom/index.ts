export { assemble, dissolve, morph } from './effects.js';
export type { AssembleOptions, DissolveOptions } from './options.js';
