// Made by "npm run shaders". Do not edit.
import type { WgslList } from '../../gpu/program.js';
import { SHOW, SHOW_WGSL } from './show.program.js';
import { STAMP, STAMP_WGSL } from './stamp.program.js';
import { STEP, STEP_WGSL } from './step.program.js';

export const WGSL: WgslList = [
  [SHOW, SHOW_WGSL],
  [STAMP, STAMP_WGSL],
  [STEP, STEP_WGSL],
];
