// A morph's particles on the GPU. They are uploaded once, and a frame sets only uniforms.
import {
  Buffer,
  BufferImageSource,
  BufferUsage,
  type Container,
  type Renderer,
  TexturePool,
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
import { putVector } from '../math/vectors.js';
import { createPass, createQuad, type Own, place, placeQuad, state, view } from './pass.js';
import { COPY, PARTICLES, TINT } from './shaders.js';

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
  const copy = createPass(own, COPY);
  const legs = morph.legs.map((leg) => loadLeg(own, leg));
  return (renderer, progress, alpha) => {
    place(renderer, object, alpha);
    concatAffine(placement, setAffine(placement, 1 / density, 0, 0, 1 / density, 0, 0), view);
    const leg = legs[packMorphUniforms(values, morph, progress, placement)];
    const opacity = values[TINT * 4 + 3];
    if (!leg || opacity === 0) return;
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
    place(renderer, object, alpha);
    placeQuad(setAffine(placement, source.pixelWidth, 0, 0, source.pixelHeight, 0, 0));
    copy(renderer, [source]);
    TexturePool.returnTexture(target);
  };
}
