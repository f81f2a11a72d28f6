export type { Transition } from '../stage/transition.js';
export { drawGhosts, type GhostFrame } from './ghosts.js';
export { type ImageSource, type LoadOptions, loadPixels } from './load.js';
export { type ShowMorphOptions, showMorph } from './morph.js';
export { type RunOptions, run } from './run.js';
export { show } from './show.js';
