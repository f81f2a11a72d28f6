// Textured quads, through the batch that Phaser draws its own sprites with.
import type Phaser from 'phaser';
import type { MatrixLike } from '../../core/math/affine.js';
import type { DrawingContext, GlTexture } from './engine.js';

type Batch = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
type Uvs = Readonly<Pick<Phaser.Textures.Frame, 'u0' | 'v0' | 'u1' | 'v1'>>;

const options = { multiTexturing: true, smoothPixelArt: false };

/**
 * The matrix maps the unit square to the context's pixels, and `snap` may round its corners. `tint` is
 * 0xAARRGGBB, and a `tintMode` of 0 multiplies.
 */
export function drawQuad(
  context: DrawingContext,
  texture: GlTexture,
  { u0, v0, u1, v1 }: Uvs,
  { a, b, c, d, tx, ty }: MatrixLike,
  tint = 0xffffffff,
  tintMode = 0,
  smoothPixelArt = false,
  snap: (place: number) => number = Number,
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

/** The rows of a context's texture run upwards. */
export const WHOLE: Uvs = { u0: 0, v0: 1, u1: 1, v1: 0 };

/** Draws all that one context holds on another, with its top left at (x, y). */
export function drawContext(
  context: DrawingContext,
  { texture, width, height }: DrawingContext,
  x: number,
  y: number,
  tint?: number,
  tintMode?: number,
): void {
  const place = { a: width, b: 0, c: 0, d: height, tx: x, ty: y };
  drawQuad(context, texture as GlTexture, WHOLE, place, tint, tintMode);
  context.renderer.renderNodes.finishBatch();
}
