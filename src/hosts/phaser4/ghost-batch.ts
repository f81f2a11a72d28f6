// Draws ghosts through Phaser's own quad batch, whose multiply and fill tint modes can express any
// `Shade`. Ghosts therefore share a draw call with the sprites around them, and need no shader or
// buffers of their own.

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
import type { LayeredSurface } from '../../gpu/blend-layers.js';
import { withBlend } from './blend.js';
import type { PhaserOffscreen } from './device.js';
import {
  type Camera,
  type DrawingContext,
  type GameObject,
  type GlTexture,
  Phaser,
  setTextureFilter,
} from './engine.js';
import { drawQuad, FULL_UVS } from './quads.js';
import type { ShownFrame } from './shown-frame.js';

const placement = createAffine();
const quadScale = createAffine();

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

type GhostSnapshot = Snapshot<LayeredSurface<PhaserOffscreen>>;

/** Describes one of a snapshot's textures as a frame that covers all of it. */
function frameOf(surface: PhaserOffscreen | undefined): ShownFrame | undefined {
  if (!surface) return undefined;
  const { width, height, glTexture } = surface;
  const frame = { source: { glTexture, resolution: 1 } } as Phaser.Textures.Frame;
  return { ...FULL_UVS, x: 0, y: 0, width, height, frame, tint: 0xffffff, tintMode: 0 };
}

/**
 * Draws a trail's ghosts. `view` maps the world to the context's pixels. If the `smoothing` option
 * is not set, each texture keeps its own filter.
 */
export function drawGhosts(
  context: DrawingContext,
  view: MatrixLike,
  controller: AfterimageController<unknown>,
  source: GameObject,
  alpha: number,
): void {
  let hasScreenedLight = false;
  drawFrames(context, view, controller, source, alpha, (recorded) => {
    if (!(recorded instanceof Snapshot)) return recorded as ShownFrame;
    const { surface } = recorded as GhostSnapshot;
    hasScreenedLight ||= !!surface?.screened;
    return frameOf(surface);
  });
  if (!hasScreenedLight) return;
  const screening = withBlend(context, 'screen');
  screening.use();
  drawFrames(screening, view, controller, source, alpha, (recorded) =>
    frameOf((recorded as GhostSnapshot).surface?.screened),
  );
  screening.release();
}

function drawFrames(
  context: DrawingContext,
  view: MatrixLike,
  { afterimage, time, followsSmoothing }: AfterimageController<unknown>,
  source: GameObject,
  alpha: number,
  toShownFrame: (recorded: unknown) => ShownFrame | undefined,
): void {
  const { renderer } = context;
  const { gl } = renderer;
  const { FILL, MULTIPLY } = Phaser.TintModes;
  const optionFilter = afterimage.options.smoothing ? gl.LINEAR : gl.NEAREST;
  const forcedFilter = followsSmoothing ? undefined : optionFilter;
  let overridden: Set<GlTexture> | undefined;
  afterimage.visitGhosts(time, view, (recorded, matrix, shade) => {
    const shown = toShownFrame(recorded);
    const texture = shown?.frame.source?.glTexture;
    if (!texture) return;
    const { frame, tintMode } = shown;
    const filter = forcedFilter ?? texture.magFilter;
    if (filter !== texture.magFilter && !overridden?.has(texture)) {
      setTextureFilter(renderer, texture, filter);
      overridden = (overridden ?? new Set()).add(texture);
    }
    const isOnlyTranslated = isTranslation(copyAffine(placement, matrix));
    const roundsVertices = source.willRoundVertices(context.camera as Camera, isOnlyTranslated);
    if (isOnlyTranslated && filter === gl.NEAREST && !roundsVertices) {
      // Snap the ghost to the pixel where nearest sampling would put it anyway. Without this, a GPU
      // may place an edge differently when the offset is close to half a pixel.
      placement.tx = snapTranslation(placement.tx);
      placement.ty = snapTranslation(placement.ty);
    }
    const { resolution } = frame.source;
    setAffine(quadScale, shown.width / resolution, 0, 0, shown.height / resolution, 0, 0);
    const keepsTint = !shade.silhouette && (tintMode === FILL || tintMode === MULTIPLY);
    drawQuad(
      context,
      texture,
      shown,
      concatAffine(placement, quadScale, placement),
      packTint(shade, keepsTint ? shown.tint : 0xffffff, alpha),
      shade.silhouette || tintMode === FILL ? FILL : MULTIPLY,
      !forcedFilter && (frame.texture?.smoothPixelArt ?? renderer.game.config.smoothPixelArt),
      roundsVertices ? Math.round : Number,
    );
  });
  overridden?.forEach((texture) => {
    setTextureFilter(renderer, texture);
  });
}
