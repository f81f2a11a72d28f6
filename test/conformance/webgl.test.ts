import { describeHost } from './harness.js';
import { WEBGL } from './hosts/webgl/index.js';

describeHost({ ...WEBGL, backend: 'webgl2' });
