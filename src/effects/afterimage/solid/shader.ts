// The shading of a three-dimensional ghost. It runs after the object's own fragment shader, so a
// ghost is lit and textured as its object is. `blitfxColor` is the colour that shader wrote.
import type { ShaderPatch } from '../../../core/scene/shader-patch.js';

export interface GhostShading {
  readonly isSilhouette: boolean;
  /** Whether the object's material ignores the alpha that its shader writes. */
  readonly isOpaque: boolean;
  readonly isPremultiplied: boolean;
}

/** `blitfxShade` holds the tint in linear light, and the opacity. The result is premultiplied. */
export function ghostPatch({ isSilhouette, isOpaque, isPremultiplied }: GhostShading): ShaderPatch {
  const ownColor = isPremultiplied || isOpaque ? 'blitfxColor.rgb' : 'blitfxColor.rgb * alpha';
  return {
    name: `ghost ${[isSilhouette, isOpaque, isPremultiplied]}`,
    // The depth pass and the colour pass are different programs, and must agree on depth exactly.
    vertexHead: 'invariant gl_Position;',
    fragmentHead: 'uniform vec4 blitfxShade;',
    fragmentEnd: /* glsl */ `
      float alpha = ${isOpaque ? '1.0' : 'blitfxColor.a'};
      if (alpha < 0.004) discard;
      vec3 tinted = ${isSilhouette ? 'alpha' : ownColor} * blitfxToOutput(blitfxShade.rgb);
      blitfxColor = vec4(tinted, alpha) * blitfxShade.a;`,
  };
}
