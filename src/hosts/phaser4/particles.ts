// A morph's particles on the GPU. They are uploaded once, and a frame sends only uniforms.

import type { MatrixLike } from '../../core/math/affine.js';
import type { Sheet } from '../../effects/morph/cells.js';
import {
  MORPH_ATTRIBUTES,
  packMorphAttributes,
  packMorphUniforms,
} from '../../effects/morph/gpu.js';
import type { Morph } from '../../effects/morph/model.js';
import { checkFits } from '../../gpu/check-fits.js';
import { values } from '../../gpu/values.js';
import { type DrawingContext, type GlTexture, Phaser, type Renderer } from './engine.js';
import { createMesh } from './mesh.js';
import { drawQuad } from './quads.js';
import { PARTICLES } from './shaders.js';

const WHOLE = { u0: 0, v0: 1, u1: 1, v1: 0 };

export interface Particles {
  /** `matrix` maps the morph to the context's pixels, and the tint is as a game object holds it. */
  draw(
    context: DrawingContext,
    progress: number,
    matrix: MatrixLike,
    tinted: { readonly tint: number; readonly tintMode: number },
    alpha: number,
  ): void;
  destroy(): void;
}

export function createParticles(renderer: Renderer, morph: Morph): Particles {
  for (const sheet of morph.legs.flatMap(({ sheets }) => sheets ?? [])) {
    checkFits("A morph's image", sheet, renderer.getMaxTextureSize());
  }
  // The image in the middle of a chain serves two legs.
  const loaded = new Map<Sheet, GlTexture>();
  const load = (sheet: Sheet): GlTexture => {
    const { data, width, height } = sheet;
    if (!loaded.has(sheet))
      loaded.set(sheet, renderer.createUint8ArrayTexture(data, width, height, false, false));
    return loaded.get(sheet) as GlTexture;
  };
  const { blankTexture } = renderer;
  const textures = morph.legs.map(
    ({ sheets }) => sheets?.map(load) ?? [blankTexture, blankTexture],
  );
  const meshes = morph.legs.map((leg) =>
    createMesh(renderer, 'Morph', PARTICLES, [
      packMorphAttributes(leg),
      MORPH_ATTRIBUTES.map(({ format }, i) => ({
        name: `aData${i}`,
        size: 4,
        type: format === 'unorm8x4' ? 'UNSIGNED_BYTE' : 'UNSIGNED_SHORT',
        normalized: true,
      })),
    ]),
  );
  return {
    draw(context, progress, matrix, { tint, tintMode }, alpha) {
      const leg = packMorphUniforms(values, morph, progress, matrix);
      if (leg < 0 || alpha === 0) return;
      const { count } = morph.legs[leg].particles;
      const isTinted = tint !== 0xffffff || tintMode !== Phaser.TintModes.MULTIPLY;
      if (alpha === 1 && !isTinted && context.blendMode === Phaser.BlendModes.NORMAL) {
        return meshes[leg].drawMesh(context, textures[leg], count);
      }
      // The smaller image repeats its particles, which would pile up if each were faded or added.
      const { width, height } = context;
      const group = renderer.drawingContextPool.get(width, height);
      group.setScissorBox(0, 0, width, height);
      group.use();
      meshes[leg].drawMesh(group, textures[leg], count);
      const color = Phaser.Renderer.WebGL.Utils.getTintAppendFloatAlpha(tint, alpha);
      drawQuad(
        context,
        group.texture as GlTexture,
        WHOLE,
        { a: width, b: 0, c: 0, d: height, tx: 0, ty: 0 },
        color,
        tintMode,
      );
      group.release();
    },
    destroy() {
      for (const mesh of meshes) mesh.destroy();
      for (const texture of loaded.values()) renderer.deleteTexture(texture);
    },
  };
}
