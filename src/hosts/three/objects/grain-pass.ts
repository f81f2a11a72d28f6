// Draws the grains of one surface, with the surface's own material.
import { type Object3D, Sphere, Vector4, type WebGLRenderer } from 'three';
import { grainPatch, grainShadowPatch } from '../../../effects/morph/surface/grain-shader.js';
import { setBlending } from '../material.js';
import { acquireGrains } from './grain-geometry.js';
import type { Drawable } from './part-copy.js';
import { blendingOf, patchMaterial, patchShadows, type Uniforms } from './patch-material.js';
import type { Surface } from './surface.js';

/** Grains are translucent, and points have none of the derivatives that some shading needs. */
const GRAIN_MATERIAL = {
  transparent: true,
  depthWrite: false,
  forceSinglePass: true,
  alphaToCoverage: false,
  transmission: 0,
  wireframe: false,
  flatShading: false,
  anisotropy: 0,
  normalMap: null,
  bumpMap: null,
  clearcoatNormalMap: null,
};

const viewport = new Vector4();

/** Adds a draw of `count` grains for each instance of the surface. */
export function addGrainPass(
  surface: Surface,
  count: number,
  isPaired: boolean,
  objectUniforms: Uniforms,
): Drawable {
  const { part } = surface;
  const viewportHeight = { value: 1 };
  const uniforms = { ...objectUniforms, blitfxViewportHeight: viewportHeight };
  const blending = blendingOf(surface.material);
  const patch = grainPatch(isPaired, blending);
  const material = patchMaterial(surface.material, patch, uniforms, GRAIN_MATERIAL);
  setBlending(material, blending.isAdditive ? 'add' : 'normal');
  const grains = part.addPass(material, {
    geometry: surface.pointCount
      ? part.pose.geometry
      : part.own(acquireGrains(surface, count)).value,
    // A sprite casts no shadow, and the size of a point in a shadow map is unknown.
    castShadow: part.pose.castShadow && !!part.pose.isMesh,
    isMesh: false,
    isSprite: false,
    isPoints: true,
    boundingSphere: new Sphere(),
    onBeforeRender(...args: Parameters<Object3D['onBeforeRender']>): void {
      part.pose.onBeforeRender(...args);
      viewportHeight.value = (args[2].viewport ?? args[0].getCurrentViewport(viewport)).w;
    },
    onBeforeShadow(renderer: WebGLRenderer): void {
      viewportHeight.value = renderer.getCurrentViewport(viewport).w;
    },
  });
  for (const shadow of patchShadows(grains, grainShadowPatch(isPaired), uniforms)) part.own(shadow);
  return grains;
}
