// The pairs of a version and a back end that the other files leave out.
import { describe } from 'vitest';
import { IS_LONG } from '../support/long.js';
import { describeHost } from './harness.js';
import { PIXI8 } from './hosts/pixi8/index.js';

describe.runIf(IS_LONG)('in a long run', () => {
  describeHost({ ...PIXI8, backend: 'webgl1' });
  describeHost({ ...PIXI8, backend: 'webgl2', isOldest: true });
});
