import { describeHost } from './harness.js';
import { THREE_HOST } from './hosts/three/index.js';

describeHost({ ...THREE_HOST, isOldest: true, only: ['device'] });
