// Ghosts go through Phaser's own quad batch, whose multiply and fill tints are exactly a `Shade`.
// So they share a draw call with the sprites around them, and own nothing on the GPU.
import Phaser from 'phaser';
import type { Ghost } from '../effects/afterimage/ghost.js';
import { concatAffine, createAffine, isTranslation, type MatrixLike } from '../math/affine.js';
import type { Shade } from '../math/shade.js';
import {
  type Camera,
  type DrawingContext,
  type GlTexture,
  type Renderer,
  setFilters,
} from './engine.js';
import type { Framed, Look } from './look.js';
import { drawQuad } from './quads.js';

/** A sample on a boundary takes the later pixel, as on the CPU. */
const TIE_BREAK = 2 ** -17;

const placement = createAffine();
/** Top left, bottom left, top right, bottom right. */
const corners = [0, 0, 0, 0, 0, 0, 0, 0];

function packTint({ red, green, blue, opacity }: Shade, base: number, alpha: number): number {
  return (
    (Math.round(opacity * alpha * 255) << 24) |
    (Math.round(red * ((base >> 16) & 255)) << 16) |
    (Math.round(green * ((base >> 8) & 255)) << 8) |
    Math.round(blue * (base & 255))
  );
}

function setCorners({ frame, width, height }: Look, rounds: boolean): void {
  const { a, b, c, d, tx, ty } = placement;
  for (let corner = 0; corner < 4; corner++) {
    const x = ((corner >> 1) * width) / frame.source.resolution;
    const y = ((corner & 1) * height) / frame.source.resolution;
    corners[corner * 2] = a * x + c * y + tx;
    corners[corner * 2 + 1] = b * x + d * y + ty;
  }
  if (rounds) for (let at = 0; at < corners.length; at++) corners[at] = Math.round(corners[at]);
}

export class GhostBatch {
  readonly #renderer: Renderer;
  readonly #sprite: Framed;
  /** The GL filter that the options ask for, or undefined to leave each texture its own. */
  readonly #filter: number | undefined;
  #refiltered: GlTexture | null = null;

  constructor(renderer: Renderer, sprite: Framed, smoothing: boolean | undefined) {
    this.#renderer = renderer;
    this.#sprite = sprite;
    if (smoothing !== undefined)
      this.#filter = smoothing ? renderer.gl.LINEAR : renderer.gl.NEAREST;
  }

  add(
    context: DrawingContext,
    { pose, matrix, shade }: Ghost<unknown>,
    view: MatrixLike,
    alpha: number,
  ): void {
    const look = pose.frame as Look;
    const texture = look.frame.source?.glTexture;
    if (!texture) return;
    const { FILL, MULTIPLY } = Phaser.TintModes;
    const keepsTint = !shade.silhouette && (look.tintMode === FILL || look.tintMode === MULTIPLY);
    const tint = packTint(shade, keepsTint ? look.tint : 0xffffff, alpha);
    const mode = shade.silhouette || look.tintMode === FILL ? FILL : MULTIPLY;
    concatAffine(placement, matrix, view);
    this.#useFilter(texture);
    const smoothPixelArt =
      this.#filter === undefined &&
      (look.frame.texture.smoothPixelArt ?? this.#renderer.game.config.smoothPixelArt);
    const isUpright = isTranslation(placement);
    const rounds = this.#sprite.willRoundVertices(context.camera as Camera, isUpright);
    const isNearest = (this.#filter ?? texture.magFilter) === this.#renderer.gl.NEAREST;
    if (isUpright && isNearest && !rounds) {
      // Where sampling would put it anyway; but near half a pixel a GPU may place an edge differently.
      placement.tx = Math.ceil(placement.tx - 0.5 - TIE_BREAK);
      placement.ty = Math.ceil(placement.ty - 0.5 - TIE_BREAK);
    }
    setCorners(look, rounds);
    drawQuad(context, texture, look, corners, tint, mode, smoothPixelArt);
  }

  /** Gives a texture its own filter back, if it had to be changed. */
  finish(): void {
    if (this.#refiltered) setFilters(this.#renderer, this.#refiltered);
    this.#refiltered = null;
  }

  #useFilter(texture: GlTexture): void {
    if (texture === this.#refiltered) return;
    this.finish();
    if (this.#filter === undefined || this.#filter === texture.magFilter) return;
    setFilters(this.#renderer, texture, this.#filter);
    this.#refiltered = texture;
  }
}
