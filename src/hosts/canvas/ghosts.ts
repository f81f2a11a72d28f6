// A trail on a plain 2D context, with no WebAssembly.
import { IDENTITY } from '../../core/math/affine.js';
import { checkFinite, checkInstance, refuse } from '../../core/options/check.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import { type Cell, type Ghost, recolorGhosts } from './ghosts-tint.js';

/** What a trail records for `drawGhosts`: an image, or a part of one. */
export type GhostFrame =
  | CanvasImageSource
  | {
      readonly image: CanvasImageSource;
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
    };

const OPERATIONS = { add: 'lighter', screen: 'screen', multiply: 'multiply' } as const;

function cellOf(frame: GhostFrame): Cell {
  const part = frame as Partial<Cell & HTMLImageElement & HTMLVideoElement & VideoFrame>;
  const width = part?.naturalWidth ?? part?.videoWidth ?? part?.displayWidth ?? part?.width;
  const height = part?.naturalHeight ?? part?.videoHeight ?? part?.displayHeight ?? part?.height;
  const isPixels = typeof part === 'object' && part && ('data' in part || 'toPixels' in part);
  if (typeof width !== 'number' || typeof height !== 'number' || isPixels) {
    refuse('A recorded frame', 'an image, a canvas, or { image, x, y, width, height }', frame);
  }
  if (!part.image) return { image: frame as CanvasImageSource, x: 0, y: 0, width, height };
  return { image: part.image, x: part.x ?? 0, y: part.y ?? 0, width, height };
}

/**
 * Draws a trail's ghosts as they are at a time, oldest first, under the context's own transform,
 * clip and alpha. Draw the live sprite afterwards. The context's state is left as it was.
 */
export function drawGhosts(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  trail: Afterimage<GhostFrame>,
  seconds: number,
): void {
  if (typeof context?.drawImage !== 'function')
    refuse('context', "a 2D context, from canvas.getContext('2d')", context);
  checkInstance('trail', trail, Afterimage, 'an Afterimage');
  checkFinite('seconds', seconds);
  const ghosts: Ghost[] = [];
  trail.visitGhosts(seconds, IDENTITY, (frame, matrix, shade) => {
    const cell = cellOf(frame);
    if (cell.width > 0 && cell.height > 0)
      ghosts.push({ ...cell, matrix: { ...matrix }, shade: { ...shade } });
  });
  const { blendMode, smoothing } = trail.options;
  recolorGhosts(ghosts, ({ matrix, shade, width, height }, { image, x, y }) => {
    context.save();
    try {
      context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
      context.globalAlpha *= shade.alpha;
      context.imageSmoothingEnabled = smoothing;
      if (blendMode !== 'normal') context.globalCompositeOperation = OPERATIONS[blendMode];
      context.drawImage(image, x, y, width, height, 0, 0, width, height);
    } finally {
      context.restore();
    }
  });
}
