import type { EffectBlendMode } from '../../core/options/spec.js';
import { sharedBlendMode } from '../../core/scene/own-blend-mode.js';
import { type BlendedParts, findBlendedParts } from '../../gpu/blend-layers.js';
import type { Blend } from '../../gpu/device.js';
import { type DrawingContext, type GameObject, Phaser } from './engine.js';

export function phaserBlendMode(mode: EffectBlendMode): number {
  return Phaser.BlendModes[mode.toUpperCase() as Uppercase<EffectBlendMode>];
}

function blendNameOf(object: unknown): EffectBlendMode | undefined {
  const { blendMode } = object as Partial<Phaser.GameObjects.Image>;
  return (['add', 'screen', 'multiply'] as const).find(
    (mode) => phaserBlendMode(mode) === blendMode,
  );
}

/** The blend mode that some objects share, if an effect on them should take it. */
export function ownBlendMode(objects: Iterable<unknown>): EffectBlendMode | undefined {
  return sharedBlendMode([...objects].map(blendNameOf));
}

/** A container or a layer that has a blend mode of its own overrides those of its children. */
export function blendedPartsOf(objects: readonly GameObject[]): BlendedParts {
  const { Container, Layer } = Phaser.GameObjects;
  type Part = Phaser.GameObjects.Image;
  const leavesBlendToChildren = (part: GameObject): part is Phaser.GameObjects.Container =>
    (part instanceof Container || part instanceof Layer) &&
    part.blendMode === Phaser.BlendModes.SKIP_CHECK;
  return findBlendedParts(
    objects as readonly Part[],
    (part: GameObject) => (leavesBlendToChildren(part) ? (part.list as Part[]) : []),
    blendNameOf,
  );
}

/**
 * If a context's blend mode is ADD, returns a clone that blends purely additively, which the caller
 * should release after drawing. Any other context is returned unchanged.
 *
 * Phaser's own ADD multiplies the destination by the destination's alpha, which darkens overlapping
 * ghosts on a transparent canvas or under a camera filter.
 */
export function withPureAdditiveBlend(context: DrawingContext): DrawingContext {
  if (context.blendMode !== Phaser.BlendModes.ADD) return context;
  const { ONE, ONE_MINUS_SRC_ALPHA } = context.renderer.gl;
  const additive = context.getClone();
  additive.state.blend = { ...additive.state.blend, func: [ONE, ONE, ONE, ONE_MINUS_SRC_ALPHA] };
  additive.use();
  return additive;
}

/** Returns a clone of a context that draws to the same target with a different blend mode. */
export function withBlend(context: DrawingContext, blend: Blend): DrawingContext {
  const clone = context.getClone();
  const { ONE, ZERO } = context.renderer.gl;
  // 'replace' uses blend factors instead of disabling blending, because Phaser 4.2 would never
  // enable blending again.
  if (blend === 'replace')
    clone.state.blend = { ...clone.state.blend, func: [ONE, ZERO, ONE, ZERO] };
  else clone.setBlendMode(phaserBlendMode(blend));
  return blend === 'add' ? withPureAdditiveBlend(clone) : clone;
}
