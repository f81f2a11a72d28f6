// Reads the render target, transform and colour with which PixiJS wants an object drawn. These are
// only valid while PixiJS is rendering that object.
import type { Container, Renderer } from 'pixi.js';
import { type Affine, concatAffine, prependScale, setAffine } from '../../core/math/affine.js';
import type { PixiTarget } from './device.js';
import { groupColorOf } from './internals.js';

/**
 * Returns the matrix from an object's content to the render target's pixels. The content has
 * `density` pixels per unit of the object.
 */
export function objectToTarget(
  out: Affine,
  renderer: Renderer,
  object: Container,
  density = 1,
): Affine {
  const { worldTransformMatrix, offset } = renderer.globalUniforms.globalUniformData;
  const { resolution } = renderer.renderTarget.renderTarget;
  setAffine(out, resolution, 0, 0, resolution, -offset.x * resolution, -offset.y * resolution);
  concatAffine(out, worldTransformMatrix, out);
  concatAffine(out, object.groupTransform, out);
  return prependScale(out, 1 / density, out);
}

/**
 * Describes the current render target, with an object's inherited colour and blend mode. The colour
 * is also multiplied by `alpha`, and by `tint`, which is 0xRRGGBB.
 */
export function targetOf(
  renderer: Renderer,
  object: Container,
  alpha = 1,
  tint = 0xffffff,
): PixiTarget {
  const { worldColor } = renderer.globalUniforms.globalUniformData;
  const { renderTarget, viewport } = renderer.renderTarget;
  const groupColor = groupColorOf(object);
  // `groupColor` and `worldColor` are both 0xAABBGGRR.
  const channel = (shift: number): number =>
    (((groupColor >>> shift) & 255) * ((worldColor >>> shift) & 255)) / 255 ** 2;
  const opacity = alpha * channel(24);
  const tintedChannel = (shift: number): number =>
    (opacity * channel(shift) * ((tint >> (16 - shift)) & 255)) / 255;
  return {
    x: 0,
    y: 0,
    width: viewport.width,
    height: viewport.height,
    resolution: renderTarget.resolution,
    tint: [tintedChannel(0), tintedChannel(8), tintedChannel(16), opacity],
    blendMode: object.groupBlendMode,
    blendsNormally: object.groupBlendMode === 'normal',
  };
}
