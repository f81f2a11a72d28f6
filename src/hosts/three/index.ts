export type { DissolveOptions } from '../../effects/morph/dissolve/play.js';
export { CrtPass, type CrtPassOptions } from './crt-pass.js';
export { MorphMesh, type MorphMeshOptions } from './morph-mesh.js';
export { addMorph, type ObjectMorph, type ObjectMorphOptions } from './objects/add-morph.js';
export { type AfterimageTrail, addAfterimage } from './objects/afterimage.js';
export { assemble, dissolve } from './objects/dissolve.js';
export type { MorphImage } from './read-texture.js';
export { ResidualPass, type ResidualPassOptions } from './residual-pass.js';
