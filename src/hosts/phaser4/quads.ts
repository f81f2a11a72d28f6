// Draws textured quads through the batch that Phaser uses for its own sprites.
import type Phaser from 'phaser';
import type { MatrixLike } from '../../core/math/affine.js';
import type { DrawingContext, GlTexture } from './engine.js';

type Batch = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
type Uvs = Readonly<Pick<Phaser.Textures.Frame, 'u0' | 'v0' | 'u1' | 'v1'>>;

const options = { multiTexturing: true, smoothPixelArt: false };

/**
 * Adds a quad to the batch. The matrix maps the unit square to the context's pixels, and `snap` may
 * round the corners. `tint` is 0xAARRGGBB, and a `tintMode` of 0 means multiply.
 */
export function drawQuad(
  context: DrawingContext,
  texture: GlTexture,
  { u0, v0, u1, v1 }: Uvs,
  { a, b, c, d, tx, ty }: MatrixLike,
  tint = 0xffffffff,
  tintMode = 0,
  smoothPixelArt = false,
  snap: (coordinate: number) => number = Number,
): void {
  options.smoothPixelArt = smoothPixelArt;
  // biome-ignore format: the arguments come in groups
  (context.renderer.renderNodes.getNode('BatchHandlerQuad') as Batch).batch(
    context, texture,
    snap(tx), snap(ty), snap(tx + c), snap(ty + d),
    snap(tx + a), snap(ty + b), snap(tx + a + c), snap(ty + b + d),
    u0, v0, u1 - u0, v1 - v0,
    tintMode, tint, tint, tint, tint, options,
  );
}

/** The UVs of a context's whole texture. V is flipped, because the rows are stored bottom-up. */
export const FULL_UVS: Uvs = { u0: 0, v0: 1, u1: 1, v1: 0 };

/** Draws the whole texture of one context into another, with its top left at (x, y). */
export function drawContext(
  context: DrawingContext,
  { texture, width, height }: DrawingContext,
  x: number,
  y: number,
  tint?: number,
  tintMode?: number,
): void {
  const matrix = { a: width, b: 0, c: 0, d: height, tx: x, ty: y };
  drawQuad(context, texture as GlTexture, FULL_UVS, matrix, tint, tintMode);
  context.renderer.renderNodes.finishBatch();
}
