import type { Painter } from '../scene.js';
import { type AfterimageSetup, afterimagePainter } from './afterimage.js';
import { type CrtSetup, crtPainter } from './crt.js';
import { type MorphSetup, morphPainter } from './morph.js';

/** Plain data, as it is copied to each worker. */
export type Recipe =
  | { effect: 'afterimage'; setup: AfterimageSetup }
  | { effect: 'crt'; setup: CrtSetup }
  | { effect: 'morph'; setup: MorphSetup };

export function painterFrom({ effect, setup }: Recipe): Painter {
  if (effect === 'afterimage') return afterimagePainter(setup);
  return effect === 'crt' ? crtPainter(setup) : morphPainter(setup);
}
