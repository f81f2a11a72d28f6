export { CrtPass, type CrtPassOptions } from './crt-pass.js';
export { MorphMesh, type MorphMeshOptions } from './morph-mesh.js';
export type { MorphImage } from './read-texture.js';
export { ResidualPass, type ResidualPassOptions } from './residual-pass.js';
