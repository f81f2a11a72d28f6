// Made by "npm run shaders". Do not edit.
import type { WgslList } from '../../gpu/program.js';
import { GHOST, GHOST_WGSL } from './ghost.program.js';

export const WGSL: WgslList = [
  [GHOST, GHOST_WGSL],
];
