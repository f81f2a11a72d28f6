import { ghosts } from './ghosts.js';
import { grains } from './grains.js';
import { mesh } from './mesh.js';
import { passes } from './passes.js';
import { renderers } from './renderers.js';

export const THREE_HOST = {
  host: 'three',
  backend: 'webgl2',
  own: { passes, mesh, renderers, ghosts, grains },
  hasObjects: false,
  drawsToShow: 1,
  hasAfterimage: false,
  // three.js tells of a lost context, and later deletes what that context held.
  engineRemarks: /WebGLRenderer: Context|object does not belong/,
};
