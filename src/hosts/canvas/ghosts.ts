// Draws an afterimage trail on a plain 2D context, without WebAssembly.
import { IDENTITY } from '../../core/math/affine.js';
import { checkFinite, checkInstance, throwInvalid } from '../../core/options/check.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import { type Ghost, type ImageRegion, tintGhosts } from './ghosts-tint.js';

/** A frame that `drawGhosts` can draw: an image, or a rectangle of one. */
export type GhostFrame =
  | CanvasImageSource
  | {
      readonly image: CanvasImageSource;
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
    };

const COMPOSITE_OPERATIONS = { add: 'lighter', screen: 'screen', multiply: 'multiply' } as const;

function toImageRegion(frame: GhostFrame): ImageRegion {
  const fields = frame as Partial<ImageRegion & HTMLImageElement & HTMLVideoElement & VideoFrame>;
  const width = fields?.naturalWidth ?? fields?.videoWidth ?? fields?.displayWidth ?? fields?.width;
  const height =
    fields?.naturalHeight ?? fields?.videoHeight ?? fields?.displayHeight ?? fields?.height;
  const isPixels =
    typeof fields === 'object' && fields && ('data' in fields || 'toPixels' in fields);
  if (typeof width !== 'number' || typeof height !== 'number' || isPixels) {
    throwInvalid(
      'A recorded frame',
      'an image, a canvas, or { image, x, y, width, height }',
      frame,
    );
  }
  if (!fields.image) return { image: frame as CanvasImageSource, x: 0, y: 0, width, height };
  return { image: fields.image, x: fields.x ?? 0, y: fields.y ?? 0, width, height };
}

/**
 * Draws a trail's ghosts as they are at the time `seconds`, oldest first, with the context's own
 * transform, clip and alpha. Draw the live sprite afterwards. The context's state is left
 * unchanged.
 */
export function drawGhosts(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  trail: Afterimage<GhostFrame>,
  seconds: number,
): void {
  if (typeof context?.drawImage !== 'function')
    throwInvalid('context', "a 2D context, from canvas.getContext('2d')", context);
  checkInstance('trail', trail, Afterimage, 'an Afterimage');
  checkFinite('seconds', seconds);
  const ghosts: Ghost[] = [];
  trail.visitGhosts(seconds, IDENTITY, (frame, matrix, shade) => {
    const region = toImageRegion(frame);
    if (region.width > 0 && region.height > 0)
      ghosts.push({ ...region, matrix: { ...matrix }, shade: { ...shade } });
  });
  const { blendMode, smoothing } = trail.options;
  tintGhosts(ghosts, ({ matrix, shade, width, height }, { image, x, y }) => {
    context.save();
    try {
      context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
      context.globalAlpha *= shade.alpha;
      context.imageSmoothingEnabled = smoothing;
      if (blendMode !== 'normal')
        context.globalCompositeOperation = COMPOSITE_OPERATIONS[blendMode];
      context.drawImage(image, x, y, width, height, 0, 0, width, height);
    } finally {
      context.restore();
    }
  });
}
