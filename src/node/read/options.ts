import type { Size } from '../../core/math/size.js';
import { throwInvalid } from '../../core/options/check.js';
import { checkOptionNames, checkSignal } from '../check.js';

/** Options of `readFrames` and `probeFrames`. */
export interface ReadOptions {
  /** Plays one cycle of this Aseprite tag or TexturePacker animation. */
  tag?: string;
  /** Cuts a still image into frames, row by row: by a count of cells, or by the size of one. */
  grid?: ({ columns: number; rows: number } | Size) & {
    /** Pixels before the first cell on each axis, as in Phaser and Tiled. */
    margin?: number;
    /** Pixels between two cells. */
    spacing?: number;
  };
  /**
   * Rasterises an SVG at the largest size that fits in this one, keeping its aspect ratio. Other
   * formats ignore this option.
   */
  size?: Size;
  /** Aborts the read, which then throws the signal's reason. */
  signal?: AbortSignal;
}

function hasPositiveIntegers(value: unknown, ...names: string[]): boolean {
  const fields = (value ?? {}) as Record<string, number>;
  return names.every((name) => Number.isInteger(fields[name]) && fields[name] >= 1);
}

function checkGrid(owner: string, grid: NonNullable<ReadOptions['grid']>): void {
  const sides = hasPositiveIntegers(grid, 'columns', 'rows')
    ? ['columns', 'rows']
    : ['width', 'height'];
  if (!hasPositiveIntegers(grid, ...sides)) {
    const allowed = '{ columns, rows } or { width, height }, in whole numbers from 1';
    throwInvalid(`${owner} option "grid"`, allowed, grid);
  }
  checkOptionNames(`${owner} option "grid"`, grid, [...sides, 'margin', 'spacing']);
  for (const name of ['margin', 'spacing'] as const) {
    const { [name]: pixels = 0 } = grid;
    if (Number.isInteger(pixels) && pixels >= 0) continue;
    throwInvalid(
      `${owner} option "grid.${name}"`,
      'a whole number from 0',
      pixels,
      typeof pixels === 'number',
    );
  }
}

export function checkReadOptions(owner: string, options: ReadOptions): void {
  checkOptionNames(owner, options, ['tag', 'grid', 'size', 'signal']);
  const { tag, grid, size, signal } = options;
  if (tag !== undefined && typeof tag !== 'string')
    throwInvalid(`${owner} option "tag"`, 'a name', tag);
  if (size !== undefined && !hasPositiveIntegers(size, 'width', 'height')) {
    throwInvalid(`${owner} option "size"`, '{ width, height }, in whole numbers from 1', size);
  }
  if (size !== undefined) checkOptionNames(`${owner} option "size"`, size, ['width', 'height']);
  if (grid !== undefined) checkGrid(owner, grid);
  checkSignal(owner, signal);
}
