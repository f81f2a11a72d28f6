// A 2D context cannot tint as it draws, so a trail's frames are recoloured side by side on one scratch
// canvas. Drawing from a canvas that has just changed is what costs, and this does it once for them all.
import type { MatrixLike } from '../../core/math/affine.js';
import type { Shade } from '../../core/math/shade.js';

export interface Cell {
  readonly image: CanvasImageSource;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Ghost extends Cell {
  readonly matrix: MatrixLike;
  readonly shade: Shade;
}

type Context = OffscreenCanvasRenderingContext2D;
type Draw = (ghost: Ghost, from: Pick<Cell, 'image' | 'x' | 'y'>) => void;

/** The ghosts of one sheet lie in a row no longer than this, unless one alone is. */
const MAX_ROW = 4096;
/** Each squares the transparency of a soft edge. Five leave its colour within three levels. */
const DOUBLINGS = 5;

const sheets: Context[] = [];

function isPlain({ shade }: Ghost): boolean {
  return !shade.silhouette && shade.redTint * shade.greenTint * shade.blueTint === 1;
}

/** One of the scratch canvases, clear, and at least this large but not much larger. */
function sheetOf(index: number, width: number, height: number): Context {
  sheets[index] ??= new OffscreenCanvas(width, height).getContext('2d') as Context;
  const sheet = sheets[index];
  const { canvas } = sheet;
  const fits = width <= canvas.width && height <= canvas.height;
  if (fits && canvas.width * canvas.height <= 4 * width * height)
    sheet.clearRect(0, 0, canvas.width, canvas.height);
  else Object.assign(canvas, { width, height });
  sheet.globalCompositeOperation = 'source-over';
  return sheet;
}

function copy(sheet: Context, { image, x, y, width, height }: Cell, left: number): void {
  sheet.drawImage(image, x, y, width, height, left, 0, width, height);
}

function fillEach(
  sheet: Context,
  row: readonly Ghost[],
  pitch: number,
  operation: GlobalCompositeOperation,
): void {
  sheet.globalCompositeOperation = operation;
  row.forEach(({ shade, height }, index) => {
    const levels = [shade.redTint, shade.greenTint, shade.blueTint].map((tint) =>
      Math.round(255 * tint),
    );
    sheet.fillStyle = `rgb(${levels})`;
    sheet.fillRect(index * pitch, 0, pitch, Math.ceil(height));
  });
}

/** `multiply` lets the tint through a soft edge. So it acts on opaque copies, which are then cut to shape. */
function multiply(shapes: Context, row: readonly Ghost[], pitch: number, height: number): Context {
  const colors = sheetOf(1, row.length * pitch, height);
  const opaque = sheetOf(2, pitch, height);
  row.forEach((ghost, index) => {
    const last = row[index - 1];
    if (
      !(
        last?.image === ghost.image &&
        (['x', 'y', 'width', 'height'] as const).every((key) => last[key] === ghost[key])
      )
    ) {
      opaque.clearRect(0, 0, pitch, height);
      copy(opaque, ghost, 0);
      for (let doubling = 0; doubling < DOUBLINGS; doubling++)
        opaque.drawImage(opaque.canvas, 0, 0);
    }
    colors.drawImage(opaque.canvas, 0, 0, pitch, height, index * pitch, 0, pitch, height);
  });
  fillEach(colors, row, pitch, 'multiply');
  colors.globalCompositeOperation = 'destination-in';
  colors.drawImage(shapes.canvas, 0, 0);
  return colors;
}

/** Calls `draw` for each ghost in turn, with a place where its frame has its colour. */
export function recolorGhosts(ghosts: readonly Ghost[], draw: Draw): void {
  if (ghosts.every(isPlain)) {
    for (const ghost of ghosts) draw(ghost, ghost);
    return;
  }
  const pitch = Math.ceil(Math.max(...ghosts.map(({ width }) => width))) + 1;
  const height = Math.ceil(Math.max(...ghosts.map((ghost) => ghost.height)));
  const length = Math.max(1, Math.floor(MAX_ROW / pitch));
  for (let first = 0; first < ghosts.length; first += length) {
    const row = ghosts.slice(first, first + length);
    let sheet = sheetOf(0, row.length * pitch, height);
    for (const [index, ghost] of row.entries()) copy(sheet, ghost, index * pitch);
    if (row[0].shade.silhouette) fillEach(sheet, row, pitch, 'source-atop');
    else sheet = multiply(sheet, row, pitch, height);
    for (const [index, ghost] of row.entries())
      draw(ghost, { image: sheet.canvas, x: index * pitch, y: 0 });
  }
}
