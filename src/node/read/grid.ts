import { FileError } from '../error.js';
import { checkFrameCount } from '../limits.js';
import { type Area, crop, showSize, wordsOf } from '../raster.js';
import { onlyFrame } from './image.js';
import type { ReadOptions } from './options.js';
import type { Source } from './source.js';

/** Cuts an image into cells. The blank cells that fill up the last row are no frames. */
export async function cutGrid(
  path: string,
  source: Source,
  grid: NonNullable<ReadOptions['grid']>,
): Promise<Source> {
  const width = 'columns' in grid ? source.width / grid.columns : grid.width;
  const height = 'columns' in grid ? source.height / grid.rows : grid.height;
  const [columns, rows] = [source.width / width, source.height / height];
  if (![width, height, columns, rows].every(Number.isInteger)) {
    const cells =
      'columns' in grid
        ? `${grid.columns} columns and ${grid.rows} rows`
        : `cells of ${showSize(grid)}`;
    throw new FileError(path, 'invalid', `${showSize(source)} does not divide into ${cells}.`);
  }
  let frameCount = columns * rows;
  checkFrameCount(path, frameCount);
  const image = await onlyFrame(path, source, 'a grid sheet');
  const cell = (i: number): Area => ({
    x: (i % columns) * width,
    y: Math.floor(i / columns) * height,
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
    async *frames() {
      for (let i = 0; i < frameCount; i++) yield { pixels: crop(image, cell(i)) };
    },
  };
}
