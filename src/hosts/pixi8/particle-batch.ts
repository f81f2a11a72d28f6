// A morph's particles on the GPU. They are uploaded once, and a frame sets only uniforms.
import type { Container, Renderer } from 'pixi.js';
import { setAffine } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import {
  MORPH_ATTRIBUTES,
  packMorphAttributes,
  packMorphUniforms,
} from '../../effects/morph/gpu.js';
import type { Leg } from '../../effects/morph/leg.js';
import type { Morph } from '../../effects/morph/model.js';
import { values } from '../../gpu/values.js';
import { BufferImageSource, TexturePool } from './engine.js';
import { createPass, createQuad, type Own, place, placeQuad, state, view } from './pass.js';
import { COPY, PARTICLES, TINT } from './shaders.js';

export type ParticleBatch = (renderer: Renderer, progress: number, alpha: number) => void;

/** PixiJS keeps the bytes, and uploads them again after a lost context. */
function loadLeg(own: Own, leg: Leg) {
  const geometry = own(createQuad());
  MORPH_ATTRIBUTES.forEach((layout, i) => {
    // The first attribute has PixiJS make the buffer, which the others share.
    const buffer = geometry.buffers[1] ?? packMorphAttributes(leg);
    geometry.addAttribute(`aData${i}`, { buffer, ...layout, instance: true });
  });
  geometry.buffers[1].static = true;
  geometry.instanceCount = leg.particles.count;
  const sources = (leg.sheets ?? []).map(({ width, height, data }) =>
    own(
      new BufferImageSource({
        resource: data,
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
  const copy = createPass(own, COPY);
  const legs = morph.legs.map((leg) => loadLeg(own, leg));
  return (renderer, progress, alpha) => {
    place(renderer, object, density, alpha);
    const leg = legs[packMorphUniforms(values, morph, progress, view)];
    const opacity = values[TINT * 4 + 3];
    if (!leg || !opacity) return;
    if (opacity === 1 && state.blendMode === 'normal') return pass(renderer, ...leg);

    // The smaller image's particles are repeated, and faded one by one they would pile up. So they
    // are drawn plainly, on a texture with the target's pixels, which is faded and blended as a whole.
    // A filter will not do: PixiJS cuts it to the screen, though the target may be a larger texture.
    const { renderTarget } = renderer;
    const { width, height } = renderTarget.viewport;
    const outer = renderTarget.getBindState();
    const target = TexturePool.getOptimalTexture({ width, height });
    const { source } = target;
    renderTarget.bind({ target, clear: true });
    place(renderer, object);
    putVector(values, TINT, 1, 1, 1, 1);
    state.blendMode = 'normal';
    pass(renderer, ...leg);
    renderTarget.finishRenderPass();
    renderTarget.bind(outer);
    place(renderer, object, density, alpha);
    placeQuad(setAffine(view, source.pixelWidth, 0, 0, source.pixelHeight, 0, 0));
    copy(renderer, [source]);
    TexturePool.returnTexture(target);
  };
}
