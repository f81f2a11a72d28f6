// Made by "npm run shaders". Do not edit.
import type { Translations } from '../../../gpu/program.js';
import { PARTICLES, PARTICLES_WGSL } from './particles.program.js';

export const WGSL: Translations = [
  [PARTICLES, PARTICLES_WGSL],
];
