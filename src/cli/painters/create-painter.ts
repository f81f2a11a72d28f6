import type { FramePainter, PainterDescriptor } from '../scene.js';
import { createAfterimagePainter } from './afterimage.js';
import { createCrtPainter } from './crt.js';
import { createMorphPainter } from './morph.js';

const PAINTER_FACTORIES = {
  afterimage: createAfterimagePainter,
  crt: createCrtPainter,
  morph: createMorphPainter,
};

/**
 * Builds a painter from its descriptor. The cast is safe because each painter writes its own
 * descriptor, so `setup` always matches `effect`.
 */
export function createPainter({ effect, setup }: PainterDescriptor): FramePainter {
  return PAINTER_FACTORIES[effect](setup as never);
}
