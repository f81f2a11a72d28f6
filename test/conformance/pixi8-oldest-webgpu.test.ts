import { describeHost } from './harness.js';
import { PIXI8 } from './hosts/pixi8/index.js';

// Between them, these suites draw every effect.
describeHost({
  ...PIXI8,
  backend: 'webgpu',
  isOldest: true,
  only: ['objects', 'dissolve', 'playback'],
  own: {},
  // It keeps every texture as BGRA, whatever the device prefers.
  engineRemarks: /canvas configured with a different format/,
});
