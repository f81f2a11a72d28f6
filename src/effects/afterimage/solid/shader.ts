// The shading of a three-dimensional ghost. It runs after the object's own fragment shader, so a
// ghost is lit and textured as its object is. `blitfxColor` is the colour that shader wrote.
import {
  type PatchedBlending,
  premultiply,
  type ShaderPatch,
} from '../../../core/scene/shader-patch.js';

/** `blitfxShade` holds the tint in linear light, and the opacity. The result is premultiplied. */
export function ghostPatch(isSilhouette: boolean, blending: PatchedBlending): ShaderPatch {
  return {
    name: `ghost ${isSilhouette} ${JSON.stringify(blending)}`,
    // The depth pass and the colour pass are different programs, and must agree on depth exactly.
    vertexHead: 'invariant gl_Position;',
    fragmentHead: 'uniform vec4 blitfxShade;\nuniform float blitfxClarity;',
    fragmentEnd: /* glsl */ `${premultiply(blending)}
      if (alpha < 0.004) discard;
      vec3 tinted = ${isSilhouette ? 'alpha' : 'color'} * blitfxToOutput(blitfxShade.rgb);
      blitfxColor = vec4(tinted, alpha) * blitfxShade.a * (1.0 - blitfxClarity);`,
  };
}
