import { describeHost } from './harness.js';
import { PHASER4 } from './hosts/phaser4/index.js';

describeHost({ ...PHASER4, backend: 'webgl1', isOldest: true });
