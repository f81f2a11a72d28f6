import { resolveOptions } from '../../options/resolve.js';
import { CRT_OPTIONS, type CrtOptions, type ResolvedCrtOptions } from './options.js';

/** The look of a CRT. It holds no pixels and no clock: a renderer draws it at any time. */
export class Crt {
  /** Every option, with the preset and the defaults filled in. */
  readonly options: ResolvedCrtOptions;

  constructor(options: CrtOptions = {}) {
    this.options = resolveOptions('Crt', CRT_OPTIONS, options);
  }
}
