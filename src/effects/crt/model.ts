import type { PointLike } from '../../core/math/point.js';
import type { Size } from '../../core/math/size.js';
import { copyGivenOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { undistortPoint } from './glass.js';
import { CRT_OPTIONS, type CrtOptions, type ResolvedCrtOptions } from './options.js';
import { PRESETS } from './presets.js';

/** The look of a CRT. It holds no pixels and no clock: a renderer draws it at any time. */
export class Crt {
  /** Every option, with the preset and the defaults filled in. */
  readonly options: ResolvedCrtOptions;
  /** @internal */
  readonly given: CrtOptions;

  /** Throws a `RangeError` or `TypeError` for an option that is unknown or has a bad value. */
  constructor(options: CrtOptions = {}) {
    const preset = PRESETS[options?.preset as keyof typeof PRESETS];
    this.options = resolveOptions('Crt', CRT_OPTIONS, options, preset);
    this.given = copyGivenOptions(options, this.options);
  }

  /**
   * Maps a point on a tube of this size to the point of the flat picture that shows there. It
   * undoes the bezel and the curvature, but not the channel shifts, the tears or a loss of power.
   * For a point on the bezel or in the dark rim, the result lies outside the picture.
   */
  toSource(point: PointLike, size: Size): PointLike {
    return undistortPoint(point, size, this.options, this.options.intensity);
  }
}
