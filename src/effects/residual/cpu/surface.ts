/// <reference lib="esnext.disposable" preserve="true" />

import { DISPOSE } from '../../../core/dispose.js';
import { IDENTITY, type MatrixLike } from '../../../core/math/affine.js';
import type { ColorTransform } from '../../../core/math/color-transform.js';
import { checkMatrix } from '../../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../../cpu/bitmap/bitmap-data.js';
import { checkColorTransform } from '../../../cpu/bitmap/recolor.js';
import { ResidualModel } from '../model.js';
import type { ResidualOptions, ResidualSettings } from '../options.js';
import { stampTiles } from './stamp.js';
import { TILE_BYTES, TileStore } from './tiles.js';

/**
 * An unbounded plane in world coordinates. Pictures that you stamp onto it fade away over time. Use
 * it for smears, fog, many sprites or hundreds of ghosts. At each tick, call `step` and then
 * `stamp`. Call `dispose` when you are done.
 */
export class ResidualSurface {
  /** @internal */
  readonly model: ResidualModel;
  #tiles: TileStore | null;

  constructor(options: ResidualOptions = {}) {
    this.model = new ResidualModel('ResidualSurface', options);
    this.#tiles = new TileStore(this.options.maxMemory);
  }

  /** The options, with defaults filled in. */
  get options(): ResidualSettings {
    return this.model.options;
  }

  /** @internal */
  get tiles(): TileStore {
    if (this.#tiles) return this.#tiles;
    throw new Error(
      'This ResidualSurface has been disposed, and its pixels are gone. Make a new one.',
    );
  }

  /** The bytes of pixels that the surface holds. It is 0 once everything has faded. */
  get byteLength(): number {
    return this.tiles.size * TILE_BYTES;
  }

  /** Fades everything by one step, or by `steps`, whose fractions carry over to the next call. */
  step(steps = 1): this {
    this.tiles.addAlpha(this.model.step(steps));
    return this;
  }

  /**
   * Draws a source over the surface's contents. `matrix` maps the source to the world. Throws a
   * RangeError if the stamp's bounds need more than `maxMemory`, or lie beyond ±2^52.
   */
  stamp(
    source: BitmapData,
    matrix: MatrixLike | null = null,
    colorTransform: ColorTransform | null = null,
  ): this {
    if (matrix !== null) checkMatrix('matrix', matrix);
    if (colorTransform !== null) checkColorTransform(colorTransform);
    stampTiles(
      this.tiles,
      surfaceOf(source, 'source'),
      matrix ?? IDENTITY,
      colorTransform,
      this.options.smoothing,
    );
    return this;
  }

  /** Removes everything. */
  clear(): this {
    this.tiles.clear();
    return this;
  }

  /** Frees the pixels. After this, every method except `dispose` throws. */
  dispose(): void {
    this.#tiles?.clear();
    this.#tiles = null;
  }

  /** Frees the pixels at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }
}
