export type { MotionOptions } from '../../core/playback/reduced-motion.js';
export { AfterimageRenderer } from './afterimage.js';
export { CrtRenderer } from './crt.js';
export { MorphRenderer } from './morph.js';
export { CrtOverlay, type CrtOverlayOptions } from './overlay.js';
export type { TextureRegion } from './region.js';
export { ResidualRenderer } from './residual.js';
export type { RenderTarget } from './state.js';
export { ImageTexture } from './texture.js';
