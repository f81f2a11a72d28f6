import type { EffectBlendMode } from '../../core/options/spec.js';
import type { Blend } from '../../gpu/device.js';
import { type DrawingContext, Phaser } from './engine.js';

export function phaserBlendMode(mode: EffectBlendMode): number {
  return Phaser.BlendModes[mode.toUpperCase() as Uppercase<EffectBlendMode>];
}

/**
 * A context to draw in and then release. Phaser's ADD scales what is there by its own alpha, which
 * darkens overlapping ghosts on a transparent canvas or under a camera filter; this one only adds.
 */
export function withTrueAdd(context: DrawingContext): DrawingContext {
  if (context.blendMode !== Phaser.BlendModes.ADD) return context;
  const { ONE, ONE_MINUS_SRC_ALPHA } = context.renderer.gl;
  const adding = context.getClone();
  adding.state.blend = { ...adding.state.blend, func: [ONE, ONE, ONE, ONE_MINUS_SRC_ALPHA] };
  adding.use();
  return adding;
}

/** The same target, with another blend. */
export function withBlend(context: DrawingContext, blend: Blend): DrawingContext {
  const clone = context.getClone();
  const { ONE, ZERO } = context.renderer.gl;
  // Phaser 4.2 never turns blending on again, so it is not turned off.
  if (blend === 'replace')
    clone.state.blend = { ...clone.state.blend, func: [ONE, ZERO, ONE, ZERO] };
  else clone.setBlendMode(phaserBlendMode(blend));
  return blend === 'add' ? withTrueAdd(clone) : clone;
}
