// Renders any display object into a texture, and leaves the object unchanged.
//
// PixiJS permanently turns any object that is passed to `render` into a render group. From then on
// the object's children ignore its blend mode, and a sprite gets its own tint and alpha twice. So
// the object is briefly made the child of a holder container, and the holder is rendered instead.

import type { Renderer, Texture } from 'pixi.js';
import { concatAffine, copyAffine, invertAffine, type MatrixLike } from '../../core/math/affine.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { sharedBlendMode } from '../../core/scene/own-blend-mode.js';
import { type BlendedParts, findBlendedParts } from '../../gpu/blend-layers.js';
import { Container, Matrix } from './engine.js';
import { withTemporaryParent } from './internals.js';

/** Each renderer reuses one holder, since PixiJS 8.14 never frees a render group's buffers. */
const holders = new WeakMap<Renderer, Container>();

function isWithin(object: Container | null, container: Container): boolean {
  return !!object && (object === container || isWithin(object.parent, container));
}

/** The blend mode that some objects share, if an effect on them should take it. */
export function ownBlendMode(...objects: unknown[]): EffectBlendMode | undefined {
  return sharedBlendMode(
    objects.map((object) => (object as Partial<Container>).blendMode?.replace('-npm', '')),
  );
}

/** An object that is itself blended has no parts to tell apart, as its children take its mode. */
export function blendedPartsOf(object: Container): BlendedParts {
  const isBlended = !['inherit', 'normal'].includes(object.blendMode);
  return findBlendedParts(
    [object],
    ({ children }) => (isBlended ? [] : children),
    ({ blendMode }) => blendMode.replace('-npm', ''),
  );
}

function render(
  renderer: Renderer,
  object: Container,
  mask: Container | undefined,
  matrix: MatrixLike,
  target: Texture,
  backdrop: number | undefined,
): void {
  const clearColor = backdrop === undefined ? undefined : [backdrop, backdrop, backdrop, 1];
  const transform = copyAffine(new Matrix(), matrix) as Matrix;
  const draw = (container: Container): void =>
    renderer.render({ container, transform, target, clear: true, clearColor });
  if (object.isRenderGroup) {
    draw(object);
    return;
  }
  const holder = holders.get(renderer) ?? new Container({ isRenderGroup: true });
  holders.set(renderer, holder);
  object.updateLocalTransform();
  concatAffine(transform, invertAffine(transform, object.localTransform), matrix);
  withTemporaryParent(holder, object, () =>
    mask ? withTemporaryParent(holder, mask, () => draw(holder)) : draw(holder),
  );
}

/**
 * Clears `target` and draws the object into it, with `matrix` in place of the object's own
 * transform. If `backdrop` is given, the target is cleared to that opaque level of grey.
 */
export function renderObject(
  renderer: Renderer,
  object: Container,
  matrix: MatrixLike,
  target: Texture,
  backdrop?: number,
): void {
  const { blendMode, mask, parent } = object;
  const hasOutsideMask = mask instanceof Container && !isWithin(mask, object);
  // A mask that is the object's sibling can move into the holder with it. Any other outside mask
  // would end up in the wrong place, so it is turned off.
  const siblingMask =
    hasOutsideMask && mask.parent === parent && !object.isRenderGroup ? mask : undefined;
  if (hasOutsideMask && !siblingMask) object.mask = null;
  // Multiplying onto a transparent target would turn the object black.
  if (blendMode === 'multiply') object.blendMode = 'normal';
  try {
    render(renderer, object, siblingMask, matrix, target, backdrop);
  } finally {
    object.blendMode = blendMode;
    if (hasOutsideMask && !siblingMask) object.mask = mask;
  }
}

/**
 * Like `renderObject`, but with the object's alpha set to 1. Colour is premultiplied, so an object
 * drawn at 1% alpha would keep only about two bits of each channel.
 */
export function renderAtFullAlpha(
  renderer: Renderer,
  object: Container,
  matrix: MatrixLike,
  target: Texture,
  backdrop?: number,
): void {
  const { alpha } = object;
  object.alpha = 1;
  try {
    renderObject(renderer, object, matrix, target, backdrop);
  } finally {
    object.alpha = alpha;
  }
}
