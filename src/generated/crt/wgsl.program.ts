// Made by "npm run shaders". Do not edit.
import type { WgslList } from '../../gpu/program.js';
import { DECODE, DECODE_WGSL } from './decode.program.js';
import { ENCODE, ENCODE_WGSL } from './encode.program.js';
import { FILTER, FILTER_WGSL } from './filter.program.js';
import { LIGHT, LIGHT_WGSL } from './light.program.js';
import { SHIFT, SHIFT_WGSL } from './shift.program.js';
import { TUBE, TUBE_WGSL } from './tube.program.js';

export const WGSL: WgslList = [
  [DECODE, DECODE_WGSL],
  [ENCODE, ENCODE_WGSL],
  [FILTER, FILTER_WGSL],
  [LIGHT, LIGHT_WGSL],
  [SHIFT, SHIFT_WGSL],
  [TUBE, TUBE_WGSL],
];
