// Where and how PixiJS wants an object drawn, in the middle of its frame.
import type { Container, Renderer } from 'pixi.js';
import { type Affine, concatAffine, scaleBefore, setAffine } from '../../core/math/affine.js';
import type { PixiTarget } from './device.js';
import { groupColorOf } from './internals.js';

/** From what an object draws, at `density` pixels to one of its units, to the target's pixels. */
export function viewOf(out: Affine, renderer: Renderer, object: Container, density = 1): Affine {
  const { worldTransformMatrix, offset } = renderer.globalUniforms.globalUniformData;
  const { resolution } = renderer.renderTarget.renderTarget;
  setAffine(out, resolution, 0, 0, resolution, -offset.x * resolution, -offset.y * resolution);
  concatAffine(out, worldTransformMatrix, out);
  concatAffine(out, object.groupTransform, out);
  return scaleBefore(out, 1 / density, out);
}

/** The target, with an object's colour and blend mode, and a further alpha and 0xRRGGBB tint. */
export function targetOf(
  renderer: Renderer,
  object: Container,
  alpha = 1,
  tint = 0xffffff,
): PixiTarget {
  const { worldColor } = renderer.globalUniforms.globalUniformData;
  const { renderTarget, viewport } = renderer.renderTarget;
  const groupColor = groupColorOf(object);
  // These two are 0xAABBGGRR.
  const channel = (shift: number): number =>
    (((groupColor >>> shift) & 255) * ((worldColor >>> shift) & 255)) / 255 ** 2;
  const opacity = alpha * channel(24);
  const shade = (shift: number): number =>
    (opacity * channel(shift) * ((tint >> (16 - shift)) & 255)) / 255;
  return {
    x: 0,
    y: 0,
    width: viewport.width,
    height: viewport.height,
    resolution: renderTarget.resolution,
    tint: [shade(0), shade(8), shade(16), opacity],
    blendMode: object.groupBlendMode,
    blendsNormally: object.groupBlendMode === 'normal',
  };
}
