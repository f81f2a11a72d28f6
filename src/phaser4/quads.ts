// Textured quads, through the batch that Phaser draws its own sprites with.
import Phaser from 'phaser';
import type { DrawingContext, GlTexture } from './engine.js';

type Batch = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
type Uvs = Readonly<Pick<Phaser.Textures.Frame, 'u0' | 'v0' | 'u1' | 'v1'>>;

const options = { multiTexturing: true, smoothPixelArt: false };

/** `corners` has x and y of the top left, bottom left, top right and bottom right. `tint` is 0xAARRGGBB. */
export function drawQuad(
  context: DrawingContext,
  texture: GlTexture,
  { u0, v0, u1, v1 }: Uvs,
  corners: readonly number[],
  tint: number,
  tintMode: number,
  smoothPixelArt = false,
): void {
  options.smoothPixelArt = smoothPixelArt;
  // biome-ignore format: the arguments come in groups
  (context.renderer.renderNodes.getNode('BatchHandlerQuad') as Batch).batch(
    context, texture,
    corners[0], corners[1], corners[2], corners[3], corners[4], corners[5], corners[6], corners[7],
    u0, v0, u1 - u0, v1 - v0,
    tintMode, tint, tint, tint, tint, options,
  );
}

const upright = [0, 0, 0, 0, 0, 0, 0, 0];

export function drawRegion(
  context: DrawingContext,
  texture: GlTexture,
  uvs: Uvs,
  x: number,
  y: number,
  width: number,
  height: number,
  tint = 0xffffffff,
): void {
  upright[0] = upright[2] = x;
  upright[1] = upright[5] = y;
  upright[4] = upright[6] = x + width;
  upright[3] = upright[7] = y + height;
  drawQuad(context, texture, uvs, upright, tint, Phaser.TintModes.MULTIPLY);
}
