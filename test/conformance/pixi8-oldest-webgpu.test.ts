import { describeHost } from './harness.js';
import { PIXI8 } from './hosts/pixi8/index.js';

// The other suites compare the blend mode `add`, for which this version writes a different alpha.
describeHost({
  ...PIXI8,
  backend: 'webgpu',
  isOldest: true,
  only: ['objects', 'dissolve', 'playback', 'device', 'crt', 'morph'],
  own: {},
  // It keeps every texture as BGRA, whatever the device prefers.
  engineRemarks: /canvas configured with a different format/,
});
