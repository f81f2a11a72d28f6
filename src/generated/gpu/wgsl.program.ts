// Made by "npm run shaders". Do not edit.
import type { WgslList } from '../../gpu/program.js';
import { COPY, COPY_WGSL } from './copy.program.js';
import { LAYER, LAYER_WGSL } from './layer.program.js';
import { TRANSFER, TRANSFER_WGSL } from './transfer.program.js';

export const WGSL: WgslList = [
  [COPY, COPY_WGSL],
  [LAYER, LAYER_WGSL],
  [TRANSFER, TRANSFER_WGSL],
];
