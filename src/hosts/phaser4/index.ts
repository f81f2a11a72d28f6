export { addMorph } from './add-morph.js';
export { type AfterimageTrail, addAfterimage } from './afterimage.js';
export { addCrt, type CrtFilter, type CrtFilterOptions } from './crt.js';
export type { MorphObject, MorphObjectOptions } from './morph-object.js';
export { addResidual, type ResidualLayer } from './residual.js';
