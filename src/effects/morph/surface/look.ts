// Turns a morph's options into the shaders' uniforms that do not depend on the objects.
import { random } from '../../../core/math/random.js';
import { type LegTraits, spreadOf } from '../model/flight.js';
import { fireColors, grainPoses } from '../model/grain-poses.js';
import type { SurfaceSettings } from './controller.js';

/** A morph has two fronts, and a grain needs some time to fly between them. */
const MAX_PAIRED_SPREAD = 0.42;

const SWEEPS = {
  none: [0, 0, 0],
  right: [1, 0, 0],
  left: [-1, 0, 0],
  down: [0, 1, 0],
  up: [0, -1, 0],
  outward: [0, 0, 1],
  inward: [0, 0, -1],
};
const COLOR_SPANS = { gradual: [0.25, 0.75], early: [0.12, 0.4], late: [0.6, 0.88] };

export function lookUniforms(
  settings: SurfaceSettings,
  traits: LegTraits,
): Record<string, number | ArrayLike<number>> {
  const { seed, sweep, ragged, shrink, fade, dwindle, variation, glow } = settings;
  const isPaired = !traits.dissolves && !traits.assembles;
  return {
    blitfxSpread: Math.min(spreadOf(settings), isPaired ? MAX_PAIRED_SPREAD : 1),
    blitfxSweep: [...SWEEPS[sweep], sweep === 'none' ? 1 : 0.45 * ragged],
    blitfxNoiseOffset: [0, 1, 2].map((axis) => 20 * random(seed, axis)),
    blitfxPoses: grainPoses(settings, traits),
    blitfxFire: fireColors(settings, traits),
    blitfxColorSpan: COLOR_SPANS[settings.colorBlend],
    blitfxSizing: [shrink, fade, dwindle, variation],
    blitfxLight: [glow, settings.glints],
    blitfxPairsAtRandom: +(settings.pairing === 'random'),
    blitfxSwirl: 0.06 * settings.turbulence,
    blitfxRoundness: settings.roundness,
    blitfxHeat: settings.heat,
    blitfxGlow: glow,
  };
}
