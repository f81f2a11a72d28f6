// Made by "npm run shaders". Do not edit.
import type { Translations } from '../program.js';
import { COPY, COPY_WGSL } from './copy.program.js';

export const WGSL: Translations = [
  [COPY, COPY_WGSL],
];
