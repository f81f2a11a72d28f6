// Made by "npm run shaders". Do not edit.
import type { Translations } from '../program.js';
import { TRANSFER, TRANSFER_WGSL } from './transfer.program.js';

export const WGSL: Translations = [
  [TRANSFER, TRANSFER_WGSL],
];
