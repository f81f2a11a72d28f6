// A morph's particles on the GPU. They are uploaded once, and a frame sets only uniforms.
import {
  AlphaFilter,
  Buffer,
  BufferImageSource,
  BufferUsage,
  type Container,
  type FilterInstruction,
  type Renderer,
} from 'pixi.js';
import {
  MORPH_ATTRIBUTES,
  MORPH_STRIDE,
  packMorphAttributes,
  packMorphUniforms,
} from '../effects/morph/gpu.js';
import type { Leg } from '../effects/morph/leg.js';
import type { Morph } from '../effects/morph/model.js';
import { values } from '../gpu/values.js';
import { concatAffine, createAffine, setAffine } from '../math/affine.js';
import { createPass, createQuad, everywhere, type Own, place, state, view } from './pass.js';
import { PARTICLES, TINT } from './shaders.js';

export type ParticleBatch = (renderer: Renderer, progress: number, alpha: number) => void;

const placement = createAffine();

/** PixiJS keeps the bytes, and uploads them again after a lost context. */
function loadLeg(own: Own, leg: Leg) {
  const geometry = own(createQuad());
  const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST | BufferUsage.STATIC;
  const buffer = new Buffer({ data: packMorphAttributes(leg), usage });
  for (const [i, layout] of MORPH_ATTRIBUTES.entries()) {
    geometry.addAttribute(`aData${i}`, { buffer, ...layout, stride: MORPH_STRIDE, instance: true });
  }
  geometry.instanceCount = leg.particles.count;
  const sources = (leg.sheets ?? []).map(({ width, height, bytes }) =>
    own(
      new BufferImageSource({
        resource: bytes,
        width,
        height,
        resolution: 1,
        format: 'rgba8unorm',
        alphaMode: 'premultiplied-alpha',
        scaleMode: 'nearest',
        autoGenerateMipmaps: false,
      }),
    ),
  );
  return [sources, geometry] as const;
}

/** `density` is the morph's pixels to one unit of the object that shows it. */
export function createParticleBatch(
  own: Own,
  object: Container,
  morph: Morph,
  density: number,
): ParticleBatch {
  const pass = createPass(own, PARTICLES);
  // On WebGPU a filter has one alpha for a whole frame, and a cross-fade needs two.
  const groups = [0, 1].map(() => new AlphaFilter({ alpha: 1, resolution: 'inherit' }));
  for (const group of groups) {
    const uniforms = group.resources.alphaUniforms;
    own({
      destroy() {
        group.destroy();
        uniforms.buffer?.destroy();
      },
    });
  }
  const legs = morph.legs.map((leg) => loadLeg(own, leg));
  return (renderer, progress, alpha) => {
    place(renderer, object, alpha);
    const group = groups[+(alpha < 1)];
    group.alpha = values[TINT * 4 + 3];
    group.blendMode = state.blendMode;
    if (group.alpha === 0) return;
    // The smaller image's particles are repeated, and faded one by one they would pile up. So they
    // are drawn plainly, through a filter that fades and blends them as a whole.
    const isGrouped = group.alpha < 1 || group.blendMode !== 'normal';
    if (isGrouped) {
      const filterEffect = { filters: [group], filterArea: everywhere() };
      renderer.filter.push({ container: object, filterEffect } as unknown as FilterInstruction);
      place(renderer, object, alpha / group.alpha);
      state.blendMode = 'normal';
    }
    concatAffine(placement, setAffine(placement, 1 / density, 0, 0, 1 / density, 0, 0), view);
    const leg = legs[packMorphUniforms(values, morph, progress, placement)];
    if (leg) pass(renderer, ...leg);
    if (isGrouped) renderer.filter.pop();
  };
}
