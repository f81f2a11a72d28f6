import type { FramePainter, Recipe } from '../scene.js';
import { afterimagePainter } from './afterimage.js';
import { crtPainter } from './crt.js';
import { morphPainter } from './morph.js';

const PAINTERS = { afterimage: afterimagePainter, crt: crtPainter, morph: morphPainter };

/** Each painter writes its own recipe, so the setup always suits the effect. */
export function painterFrom({ effect, setup }: Recipe): FramePainter {
  return PAINTERS[effect](setup as never);
}
