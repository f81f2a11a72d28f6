import { describeHost } from './harness.js';
import { mesh } from './hosts/three/mesh.js';
import { passes } from './hosts/three/passes.js';

describeHost({
  host: 'three',
  backend: 'webgl2',
  own: { passes, mesh },
  hasObjects: false,
  drawsToShow: 1,
  hasAfterimage: false,
  // three.js tells of a lost context, and later deletes what that context held.
  engineRemarks: /WebGLRenderer: Context|object does not belong/,
});
