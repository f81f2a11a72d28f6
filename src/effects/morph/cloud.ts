// Gives each particle its throw, its bend and its wave.
import { random } from '../../math/random.js';
import { cosTurns, sinTurns } from '../../math/scalar.js';
import { SCATTER_STEPS } from './flight.js';
import type { Particles } from './particles.js';

export function shapeCloud(particles: Particles, seed: number): void {
  for (let i = 0; i < particles.count; i++) {
    const turns = random(seed, i, 1);
    const length = SCATTER_STEPS * random(seed, i, 2);
    const x = Math.round(length * cosTurns(turns));
    const y = Math.round(length * sinTurns(turns));
    particles.arcs[i] = (x & 255) | ((y & 255) << 8) | (((-y >> 2) & 255) << 16) | ((x >> 2) << 24);
    particles.waves[i] = random(seed, i, 3) * 256;
  }
}
