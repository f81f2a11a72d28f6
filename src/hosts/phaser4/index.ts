export type { DissolveOptions } from '../../effects/morph/dissolve/play.js';
export { addMorph } from './add-morph.js';
export { type AfterimageTrail, addAfterimage } from './afterimage.js';
export { addCrt, type CrtFilter, type CrtFilterOptions, type GameCrtOptions } from './crt.js';
export { assemble, dissolve } from './dissolve.js';
export type { GameCrt } from './game-crt.js';
export type { MorphObject, MorphObjectOptions } from './morph-object.js';
export { type MorphSceneOptions, morphScene } from './morph-scene.js';
export { addResidual, type ResidualLayer } from './residual.js';
