// Made by "npm run shaders". Do not edit.
import type { WgslList } from '../../gpu/program.js';
import { BEZEL, BEZEL_WGSL } from './bezel.program.js';
import { BLUR, BLUR_WGSL } from './blur.program.js';
import { DECODE, DECODE_WGSL } from './decode.program.js';
import { ENCODE, ENCODE_WGSL } from './encode.program.js';
import { FILTER, FILTER_WGSL } from './filter.program.js';
import { GLOWING_TUBE, GLOWING_TUBE_WGSL } from './glowing-tube.program.js';
import { INTERFERENCE, INTERFERENCE_WGSL } from './interference.program.js';
import { PHOSPHOR, PHOSPHOR_WGSL } from './phosphor.program.js';
import { POWER, POWER_WGSL } from './power.program.js';
import { QUARTER, QUARTER_WGSL } from './quarter.program.js';
import { REFLECTION, REFLECTION_WGSL } from './reflection.program.js';
import { SHIFT, SHIFT_WGSL } from './shift.program.js';
import { TUBE, TUBE_WGSL } from './tube.program.js';

export const WGSL: WgslList = [
  [BEZEL, BEZEL_WGSL],
  [BLUR, BLUR_WGSL],
  [DECODE, DECODE_WGSL],
  [ENCODE, ENCODE_WGSL],
  [FILTER, FILTER_WGSL],
  [GLOWING_TUBE, GLOWING_TUBE_WGSL],
  [INTERFERENCE, INTERFERENCE_WGSL],
  [PHOSPHOR, PHOSPHOR_WGSL],
  [POWER, POWER_WGSL],
  [QUARTER, QUARTER_WGSL],
  [REFLECTION, REFLECTION_WGSL],
  [SHIFT, SHIFT_WGSL],
  [TUBE, TUBE_WGSL],
];
