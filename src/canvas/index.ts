export { type ImageSource, type LoadOptions, loadPixels } from './load.js';
export { type RunOptions, run } from './run.js';
export { show } from './show.js';
