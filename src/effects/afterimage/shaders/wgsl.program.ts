// Made by "npm run shaders". Do not edit.
import type { Translations } from '../../../gpu/program.js';
import { GHOST, GHOST_WGSL } from './ghost.program.js';

export const WGSL: Translations = [
  [GHOST, GHOST_WGSL],
];
