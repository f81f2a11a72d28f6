/**
 * GLSL that an effect adds to the shaders of a three-dimensional object's own material. A head is
 * declared before `main`, and an end runs after the material's own code. The host provides:
 *
 * - In the vertex stage, `viewMatrix`, `projectionMatrix`, and `vec3 blitfxWorldPosition()`, the
 *   point in the world that `gl_Position` stands for. If the material passes a normal in view space
 *   to the fragment stage, `BLITFX_NORMAL` is defined as that varying.
 * - In the fragment stage, `blitfxColor`, the output, and `vec3 blitfxToOutput(vec3)`, which
 *   converts linear light to the output's colour space.
 */
export interface ShaderPatch {
  /** Patches that have the same name must have the same code, as they share compiled programs. */
  readonly name: string;
  /** The type and name of each varying, such as `vec3 blitfxHome`. */
  readonly varyings?: readonly string[];
  readonly vertexHead?: string;
  readonly vertexEnd?: string;
  readonly fragmentHead?: string;
  readonly fragmentEnd?: string;
}

/** How the patched material blends, which decides what its output means. */
export interface PatchedBlending {
  /** Whether the material ignores the alpha that its shader writes. */
  readonly isOpaque: boolean;
  readonly isPremultiplied: boolean;
  readonly isAdditive: boolean;
}

/** GLSL that declares `alpha` and a premultiplied `color`, from what the material wrote. */
export function premultiply({ isOpaque, isPremultiplied }: PatchedBlending): string {
  return /* glsl */ `
    float alpha = ${isOpaque ? '1.0' : 'clamp(blitfxColor.a, 0.0, 1.0)'};
    vec3 color = blitfxColor.rgb * ${isPremultiplied ? '1.0' : 'alpha'};`;
}
