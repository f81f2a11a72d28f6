import { FileError } from '../error.js';
import { checkFrameCount } from '../limits.js';
import { type Area, crop, showSize, wordsOf } from '../raster.js';
import { onlyFrame } from './image.js';
import type { ReadOptions } from './options.js';
import type { Source } from './source.js';

type Grid = NonNullable<ReadOptions['grid']>;

/** How many cells lie along a side, and how long each is. Neither is whole unless they fit. */
function divide(side: number, grid: Grid, by: { count: number } | { length: number }): number[] {
  const { margin = 0, spacing = 0 } = grid;
  if ('count' in by) return [by.count, (side - 2 * margin + spacing) / by.count - spacing];
  const count = (side - margin + spacing) / (by.length + spacing);
  // Phaser and Tiled drop what is left over. With no gaps given, that more likely means that it has some.
  return [(grid.margin ?? grid.spacing) === undefined ? count : Math.floor(count), by.length];
}

function misfit(path: string, source: Source, grid: Grid): FileError {
  const { margin = 0, spacing = 0 } = grid;
  const cells =
    'columns' in grid
      ? `${grid.columns} columns and ${grid.rows} rows`
      : `cells of ${showSize(grid)}`;
  const gaps =
    margin + spacing > 0
      ? ` with a margin of ${margin} and a spacing of ${spacing}.`
      : '. If it has a margin or spacing, give those too.';
  return new FileError(path, 'invalid', `${showSize(source)} does not divide into ${cells}${gaps}`);
}

/** Cuts an image into cells. The blank cells that fill up the last row are no frames. */
export async function cutGrid(path: string, source: Source, grid: Grid): Promise<Source> {
  const { margin = 0, spacing = 0 } = grid;
  const [columns, width] = divide(
    source.width,
    grid,
    'columns' in grid ? { count: grid.columns } : { length: grid.width },
  );
  const [rows, height] = divide(
    source.height,
    grid,
    'columns' in grid ? { count: grid.rows } : { length: grid.height },
  );
  if (![width, height, columns, rows].every((each) => Number.isInteger(each) && each >= 1)) {
    throw misfit(path, source, grid);
  }
  let frameCount = columns * rows;
  checkFrameCount(path, frameCount);
  const image = await onlyFrame(path, source, 'a grid sheet');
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
    companions: source.companions,
    async *frames() {
      for (let i = 0; i < frameCount; i++) yield { pixels: crop(image, cell(i)) };
    },
  };
}
