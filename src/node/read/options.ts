import { refuse } from '../../core/options/check.js';
import { checkNames, checkSignal } from '../check.js';
import type { Size } from '../frame.js';

/** Options of `readFrames` and `probeFrames`. */
export interface ReadOptions {
  /** Plays one cycle of this Aseprite tag or TexturePacker animation. */
  tag?: string;
  /** Cuts a still image into frames, row by row: by a count of cells, or by the size of one. */
  grid?: { columns: number; rows: number } | Size;
  /** Rasterises an SVG as large as fits in this size, keeping its shape. Others ignore it. */
  size?: Size;
  /** Stops the reading, which then throws the signal's reason. */
  signal?: AbortSignal;
}

function hasCounts(value: unknown, ...names: string[]): boolean {
  const fields = (value ?? {}) as Record<string, number>;
  return names.every((name) => Number.isInteger(fields[name]) && fields[name] >= 1);
}

export function checkReadOptions(owner: string, options: ReadOptions): void {
  checkNames(owner, options, ['tag', 'grid', 'size', 'signal']);
  const { tag, grid, size, signal } = options;
  if (tag !== undefined && typeof tag !== 'string') refuse(`${owner} option "tag"`, 'a name', tag);
  if (size !== undefined && !hasCounts(size, 'width', 'height')) {
    refuse(`${owner} option "size"`, '{ width, height }, in whole numbers from 1', size);
  }
  if (
    grid !== undefined &&
    hasCounts(grid, 'columns', 'rows') === hasCounts(grid, 'width', 'height')
  ) {
    const allowed = '{ columns, rows } or { width, height }, in whole numbers from 1';
    refuse(`${owner} option "grid"`, allowed, grid);
  }
  checkSignal(owner, signal);
}
