import { lifecycle } from './lifecycle.js';
import { targets } from './targets.js';
import { trails } from './trails.js';

export const WEBGL = {
  host: 'webgl',
  own: { trails, targets, lifecycle },
  hasClock: false,
  hasObjects: false,
};
