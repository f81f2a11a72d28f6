import { type Area, crop, formatSize, wordsOf } from '../../bake/raster.js';
import { FileError } from '../error.js';
import { checkFrameCount } from '../limits.js';
import { decodeSingleFrame } from './image.js';
import type { ReadOptions } from './options.js';
import type { FrameSource } from './source.js';

type Grid = NonNullable<ReadOptions['grid']>;

/**
 * Returns the number of cells along one side of the image, and the length of a cell. One of the two
 * is fractional if the grid does not fit.
 */
function divideSide(
  side: number,
  grid: Grid,
  by: { count: number } | { length: number },
): number[] {
  const { margin = 0, spacing = 0 } = grid;
  if ('count' in by) return [by.count, (side - 2 * margin + spacing) / by.count - spacing];
  const count = (side - margin + spacing) / (by.length + spacing);
  // Phaser and Tiled ignore leftover pixels. But if neither a margin nor a spacing was given,
  // leftover pixels probably mean that the sheet has one, so the count stays fractional and fails.
  return [(grid.margin ?? grid.spacing) === undefined ? count : Math.floor(count), by.length];
}

function gridMismatchError(path: string, source: FrameSource, grid: Grid): FileError {
  const { margin = 0, spacing = 0 } = grid;
  const cells =
    'columns' in grid
      ? `${grid.columns} columns and ${grid.rows} rows`
      : `cells of ${formatSize(grid)}`;
  const gaps =
    margin + spacing > 0
      ? ` with a margin of ${margin} and a spacing of ${spacing}.`
      : '. If it has a margin or spacing, give those too.';
  return new FileError(
    path,
    'invalid',
    `${formatSize(source)} does not divide into ${cells}${gaps}`,
  );
}

/** Cuts an image into one frame per cell. Blank cells at the end are padding, and are dropped. */
export async function cutGrid(path: string, source: FrameSource, grid: Grid): Promise<FrameSource> {
  const { margin = 0, spacing = 0 } = grid;
  const [columns, width] = divideSide(
    source.width,
    grid,
    'columns' in grid ? { count: grid.columns } : { length: grid.width },
  );
  const [rows, height] = divideSide(
    source.height,
    grid,
    'columns' in grid ? { count: grid.rows } : { length: grid.height },
  );
  if (![width, height, columns, rows].every((each) => Number.isInteger(each) && each >= 1)) {
    throw gridMismatchError(path, source, grid);
  }
  let frameCount = columns * rows;
  checkFrameCount(path, frameCount);
  const image = await decodeSingleFrame(path, source, 'a grid sheet');
  const cell = (i: number): Area => ({
    x: margin + (i % columns) * (width + spacing),
    y: margin + Math.floor(i / columns) * (height + spacing),
    width,
    height,
  });
  const isBlank = (i: number): boolean =>
    wordsOf(crop(image, cell(i))).every((word) => word >>> 24 === 0);
  while (frameCount > 1 && isBlank(frameCount - 1)) frameCount--;
  return {
    kind: 'animation',
    width,
    height,
    frameCount,
    referencedFiles: source.referencedFiles,
    async *frames() {
      for (let i = 0; i < frameCount; i++) yield { pixels: crop(image, cell(i)) };
    },
  };
}
