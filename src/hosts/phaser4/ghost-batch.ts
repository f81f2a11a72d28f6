// Ghosts go through Phaser's own quad batch, whose multiply and fill tints are exactly a `Shade`.
// So they share a draw call with the sprites around them, and own nothing on the GPU.

import {
  concatAffine,
  copyAffine,
  createAffine,
  isTranslation,
  type MatrixLike,
  setAffine,
} from '../../core/math/affine.js';
import { snapTranslation } from '../../core/math/sampling.js';
import type { Shade } from '../../core/math/shade.js';
import type { AfterimageController } from '../../effects/afterimage/controller.js';
import { Snapshot } from '../../effects/afterimage/snapshot.js';
import type { PhaserOffscreen } from './device.js';
import {
  type Camera,
  type DrawingContext,
  type GameObject,
  type GlTexture,
  Phaser,
  setFilters,
} from './engine.js';
import { drawQuad, WHOLE } from './quads.js';
import type { ShownFrame } from './shown-frame.js';

const placement = createAffine();
const size = createAffine();

function packTint(
  { redTint, greenTint, blueTint, alpha }: Shade,
  base: number,
  fade: number,
): number {
  return (
    (Math.round(alpha * fade * 255) << 24) |
    (Math.round(redTint * ((base >> 16) & 255)) << 16) |
    (Math.round(greenTint * ((base >> 8) & 255)) << 8) |
    Math.round(blueTint * (base & 255))
  );
}

/** A picture as the one frame of its texture. */
function wholeOf({ surface }: Snapshot<PhaserOffscreen>): ShownFrame | undefined {
  if (!surface) return undefined;
  const { width, height, glTexture } = surface;
  const frame = { source: { glTexture, resolution: 1 } } as Phaser.Textures.Frame;
  return { ...WHOLE, x: 0, y: 0, width, height, frame, tint: 0xffffff, tintMode: 0 };
}

/** `view` maps the world to the context. Without `smoothing`, each texture keeps its own filter. */
export function drawGhosts(
  context: DrawingContext,
  view: MatrixLike,
  { afterimage, time, followsSmoothing }: AfterimageController<unknown>,
  source: GameObject,
  alpha: number,
): void {
  const { renderer } = context;
  const { gl } = renderer;
  const { FILL, MULTIPLY } = Phaser.TintModes;
  const chosen = afterimage.options.smoothing ? gl.LINEAR : gl.NEAREST;
  const wanted = followsSmoothing ? undefined : chosen;
  let refiltered: Set<GlTexture> | undefined;
  afterimage.visitGhosts(time, view, (recorded, matrix, shade) => {
    const shown = recorded instanceof Snapshot ? wholeOf(recorded) : (recorded as ShownFrame);
    const texture = shown?.frame.source?.glTexture;
    if (!texture) return;
    const { frame, tintMode } = shown;
    const filter = wanted ?? texture.magFilter;
    if (filter !== texture.magFilter && !refiltered?.has(texture)) {
      setFilters(renderer, texture, filter);
      refiltered = (refiltered ?? new Set()).add(texture);
    }
    const isUpright = isTranslation(copyAffine(placement, matrix));
    const rounds = source.willRoundVertices(context.camera as Camera, isUpright);
    if (isUpright && filter === gl.NEAREST && !rounds) {
      // Where sampling would put it anyway; but near half a pixel a GPU may place an edge differently.
      placement.tx = snapTranslation(placement.tx);
      placement.ty = snapTranslation(placement.ty);
    }
    const { resolution } = frame.source;
    setAffine(size, shown.width / resolution, 0, 0, shown.height / resolution, 0, 0);
    const keepsTint = !shade.silhouette && (tintMode === FILL || tintMode === MULTIPLY);
    drawQuad(
      context,
      texture,
      shown,
      concatAffine(placement, size, placement),
      packTint(shade, keepsTint ? shown.tint : 0xffffff, alpha),
      shade.silhouette || tintMode === FILL ? FILL : MULTIPLY,
      !wanted && (frame.texture?.smoothPixelArt ?? renderer.game.config.smoothPixelArt),
      rounds ? Math.round : Number,
    );
  });
  refiltered?.forEach((texture) => {
    setFilters(renderer, texture);
  });
}
