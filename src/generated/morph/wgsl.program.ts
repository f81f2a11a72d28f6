// Made by "npm run shaders". Do not edit.
import type { WgslList } from '../../gpu/program.js';
import { PARTICLES, PARTICLES_WGSL } from './particles.program.js';
import { SPOTS, SPOTS_WGSL } from './spots.program.js';

export const WGSL: WgslList = [
  [PARTICLES, PARTICLES_WGSL],
  [SPOTS, SPOTS_WGSL],
];
