import type { Size } from '../../../core/math/size.js';
import type { LiveMorphOptions } from '../controls.js';

/**
 * The default `scatter`, as a fraction of the screen's shorter side. A larger value would put most
 * of the particles off screen.
 */
const SCATTER_FRACTION = 0.3;

/**
 * The defaults of a morph between two whole screens. With this particle limit, each particle is a
 * block of pixels. Blocks keep all of the picture's detail, and are quick to build.
 */
export function sceneDefaults({ width, height }: Size): LiveMorphOptions {
  const scatter = Math.round(SCATTER_FRACTION * Math.min(width, height));
  return { duration: 1.4, maxParticles: 2 ** 16, scatter };
}
