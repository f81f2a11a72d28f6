export { type AfterimageTrail, addAfterimage } from './afterimage.js';
export { addCrt, type CrtFilter, type CrtFilterOptions } from './crt.js';
export { addMorph, type MorphObject, type MorphObjectOptions } from './morph.js';
export { addResidual, type ResidualLayer } from './residual.js';
