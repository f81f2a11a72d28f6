// Made by "npm run shaders". Do not edit.
import type { Translations } from '../../../gpu/program.js';
import { SHIFT, SHIFT_WGSL } from './shift.program.js';
import { TUBE, TUBE_WGSL } from './tube.program.js';

export const WGSL: Translations = [
  [SHIFT, SHIFT_WGSL],
  [TUBE, TUBE_WGSL],
];
