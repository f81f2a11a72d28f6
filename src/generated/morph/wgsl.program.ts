// Made by "npm run shaders". Do not edit.
import type { WgslList } from '../../gpu/program.js';
import { BLOOM, BLOOM_WGSL } from './bloom.program.js';
import { CROSS_FADE, CROSS_FADE_WGSL } from './cross-fade.program.js';
import { ENLARGE, ENLARGE_WGSL } from './enlarge.program.js';
import { GRAINS, GRAINS_WGSL } from './grains.program.js';
import { HALVE, HALVE_WGSL } from './halve.program.js';
import { LIGHT, LIGHT_WGSL } from './light.program.js';
import { PARTICLES, PARTICLES_WGSL } from './particles.program.js';
import { RESOLVE, RESOLVE_WGSL } from './resolve.program.js';

export const WGSL: WgslList = [
  [BLOOM, BLOOM_WGSL],
  [CROSS_FADE, CROSS_FADE_WGSL],
  [ENLARGE, ENLARGE_WGSL],
  [GRAINS, GRAINS_WGSL],
  [HALVE, HALVE_WGSL],
  [LIGHT, LIGHT_WGSL],
  [PARTICLES, PARTICLES_WGSL],
  [RESOLVE, RESOLVE_WGSL],
];
