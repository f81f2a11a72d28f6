import { describeHost } from './harness.js';

describeHost({ host: 'stage', backend: 'cpu', hasGpu: false });
