export { type AfterimageTrail, addAfterimage } from './afterimage.js';
export { addResidual, type ResidualLayer } from './residual.js';
