// Draws a morph's square particles on the GPU.
import { PARTICLES, type ParticlesUniforms } from '../../../generated/morph/particles.program.js';
import type { Device, Target } from '../../../gpu/device.js';
import { SCATTER_STEPS } from '../model/flight.js';
import type { MorphFrame } from '../model/frame.js';
import type { Morph } from '../model/morph.js';
import { type ParticlePass, particlePasses } from '../model/waves.js';
import type { Page } from './table.js';
import type { WaveTable } from './wave-table.js';

/** Breaks ties between pixels in the same direction as the CPU, with a margin for float error. */
const TIE_BREAK = 2 ** -11;
const SHOWN_IMAGES = { flight: [1, 1], from: [1, 0], to: [0, 1] };

function uniformsOf({ options }: Morph, frame: MorphFrame, pass: ParticlePass): ParticlesUniforms {
  const { forward, inverse } = frame;
  return {
    axes: [forward.a, forward.b, forward.c, forward.d],
    origin: [forward.tx, forward.ty],
    inverseAxes: [inverse.a, inverse.b, inverse.c, inverse.d],
    inverseOrigin: [inverse.tx + TIE_BREAK, inverse.ty + TIE_BREAK],
    shift: [frame.shiftX, frame.shiftY],
    fineShift: [frame.fineShiftX, frame.fineShiftY],
    shows: SHOWN_IMAGES[pass],
    pointerX: frame.pointerX,
    pointerY: frame.pointerY,
    pointerStrength: frame.pointerStrength,
    pointerRadius: options.pointerRadius,
    size: options.particleSize,
    scatterStep: options.scatter / SCATTER_STEPS,
  };
}

export function drawParticles(
  device: Device,
  pages: readonly Page[],
  waves: WaveTable,
  morph: Morph,
  frame: MorphFrame,
  target: Target,
): void {
  const passes = particlePasses(morph.legs[frame.leg], frame);
  if (passes.length) waves.update(morph, frame);
  for (const pass of passes) {
    const uniforms = uniformsOf(morph, frame, pass);
    for (const page of pages) {
      const textures = { ...page.textures, ...waves.textures };
      device.draw(PARTICLES, { uniforms, textures, instances: page.instances }, target);
    }
  }
}
