import type { EffectName } from '../settings/options.js';
import { afterimage } from './afterimage.js';
import { crt } from './crt.js';
import type { Demo } from './demo.js';
import { morph } from './morph.js';
import { residual } from './residual.js';

export const DEMOS: Record<EffectName, Demo> = { afterimage, residual, crt, morph };
