// A 2D context cannot tint an image as it draws it, so a trail's ghosts are tinted side by side on
// one scratch canvas. The expensive step is drawing from a canvas that has just changed, and with
// all the ghosts in one row that cost is paid only once.
import type { MatrixLike } from '../../core/math/affine.js';
import type { Shade } from '../../core/math/shade.js';

export interface ImageRegion {
  readonly image: CanvasImageSource;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Ghost extends ImageRegion {
  readonly matrix: MatrixLike;
  readonly shade: Shade;
}

type Context = OffscreenCanvasRenderingContext2D;
type DrawGhost = (ghost: Ghost, from: Pick<ImageRegion, 'image' | 'x' | 'y'>) => void;

/** The widest row of ghosts on a scratch canvas, in pixels, unless a single ghost is wider. */
const MAX_ROW_WIDTH = 4096;
/**
 * How many times a frame is drawn over itself to make it opaque. Each pass squares the transparency
 * of a soft edge. After five, the edge's tinted colour is correct to within three levels of 255.
 */
const OPACITY_PASSES = 5;

const scratchContexts: Context[] = [];

function isUntinted({ shade }: Ghost): boolean {
  return !shade.silhouette && shade.redTint * shade.greenTint * shade.blueTint === 1;
}

/**
 * Returns a cleared scratch canvas that is at least this large. The canvas is resized if it is too
 * small, or if it has more than four times the area that is needed.
 */
function clearedScratch(index: number, width: number, height: number): Context {
  scratchContexts[index] ??= new OffscreenCanvas(width, height).getContext('2d') as Context;
  const scratch = scratchContexts[index];
  const { canvas } = scratch;
  const fits = width <= canvas.width && height <= canvas.height;
  if (fits && canvas.width * canvas.height <= 4 * width * height)
    scratch.clearRect(0, 0, canvas.width, canvas.height);
  else Object.assign(canvas, { width, height });
  scratch.globalCompositeOperation = 'source-over';
  return scratch;
}

function copyRegion(
  scratch: Context,
  { image, x, y, width, height }: ImageRegion,
  left: number,
): void {
  scratch.drawImage(image, x, y, width, height, left, 0, width, height);
}

function fillWithTints(
  scratch: Context,
  row: readonly Ghost[],
  cellWidth: number,
  operation: GlobalCompositeOperation,
): void {
  scratch.globalCompositeOperation = operation;
  row.forEach(({ shade, height }, index) => {
    const levels = [shade.redTint, shade.greenTint, shade.blueTint].map((tint) =>
      Math.round(255 * tint),
    );
    scratch.fillStyle = `rgb(${levels})`;
    scratch.fillRect(index * cellWidth, 0, cellWidth, Math.ceil(height));
  });
}

/**
 * Multiplies each ghost in a row by its tint. The `multiply` operation would let the tint's own
 * colour show through a soft edge. So the tint is applied to opaque copies of the frames, which are
 * then masked with the alpha of `shapes`.
 */
function multiplyByTints(
  shapes: Context,
  row: readonly Ghost[],
  cellWidth: number,
  height: number,
): Context {
  const colors = clearedScratch(1, row.length * cellWidth, height);
  const opaque = clearedScratch(2, cellWidth, height);
  row.forEach((ghost, index) => {
    const previous = row[index - 1];
    if (
      !(
        previous?.image === ghost.image &&
        (['x', 'y', 'width', 'height'] as const).every((key) => previous[key] === ghost[key])
      )
    ) {
      opaque.clearRect(0, 0, cellWidth, height);
      copyRegion(opaque, ghost, 0);
      for (let pass = 0; pass < OPACITY_PASSES; pass++) opaque.drawImage(opaque.canvas, 0, 0);
    }
    colors.drawImage(
      opaque.canvas,
      0,
      0,
      cellWidth,
      height,
      index * cellWidth,
      0,
      cellWidth,
      height,
    );
  });
  fillWithTints(colors, row, cellWidth, 'multiply');
  colors.globalCompositeOperation = 'destination-in';
  colors.drawImage(shapes.canvas, 0, 0);
  return colors;
}

/**
 * Calls `draw` for each ghost in order, with the image and position of its tinted frame. The image
 * may be a scratch canvas, so `draw` must use it at once.
 */
export function tintGhosts(ghosts: readonly Ghost[], draw: DrawGhost): void {
  if (ghosts.every(isUntinted)) {
    for (const ghost of ghosts) draw(ghost, ghost);
    return;
  }
  const cellWidth = Math.ceil(Math.max(...ghosts.map(({ width }) => width))) + 1;
  const height = Math.ceil(Math.max(...ghosts.map((ghost) => ghost.height)));
  const ghostsPerRow = Math.max(1, Math.floor(MAX_ROW_WIDTH / cellWidth));
  for (let first = 0; first < ghosts.length; first += ghostsPerRow) {
    const row = ghosts.slice(first, first + ghostsPerRow);
    let scratch = clearedScratch(0, row.length * cellWidth, height);
    for (const [index, ghost] of row.entries()) copyRegion(scratch, ghost, index * cellWidth);
    if (row[0].shade.silhouette) fillWithTints(scratch, row, cellWidth, 'source-atop');
    else scratch = multiplyByTints(scratch, row, cellWidth, height);
    for (const [index, ghost] of row.entries())
      draw(ghost, { image: scratch.canvas, x: index * cellWidth, y: 0 });
  }
}
