import { describeHost } from './harness.js';
import { PIXI8 } from './hosts/pixi8/index.js';

describeHost({ ...PIXI8, backend: 'webgl1', isOldest: true });
