import { BITMAP_ROWS } from './bitmap.js';
import { CRT_ROWS } from './crt.js';
import { FLASH_ROWS } from './flash.js';
import { MORPH_ROWS } from './morph.js';
import { TRAIL_ROWS } from './trails.js';

export const ROWS = [...CRT_ROWS, ...MORPH_ROWS, ...TRAIL_ROWS, ...BITMAP_ROWS, ...FLASH_ROWS];
