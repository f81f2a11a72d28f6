/** A uniform or an attribute. The shader's `uGlow` takes a draw's `glow`, which is its `key`. */
export interface Input {
  readonly name: string;
  readonly key: string;
}

export interface Uniform extends Input {
  readonly type: 'int' | 'float' | 'vec2' | 'vec3' | 'vec4';
  /** Above 1 for an array, whose value is all its numbers in a row. */
  readonly count: number;
}

export interface TextureInput extends Input {
  /** The `vec4` uniform that tells `READ` where the picture lies in the texture. */
  readonly map: string;
}

/** An attribute of floats, which advances once an instance. */
export interface Attribute {
  readonly name: string;
  readonly size: number;
}

export type UniformValue = number | ArrayLike<number>;

export interface Stages {
  readonly vertex: string;
  readonly fragment: string;
}

/** What `npm run shaders` makes of a pair of `.glsl` files. */
export interface Program<Uniforms = object, TextureKey extends string = string> {
  readonly name: string;
  /** Without those that a device sets: the target's, and the textures' maps. */
  readonly uniforms: readonly Uniform[];
  readonly textures: readonly (TextureInput & { readonly key: TextureKey })[];
  /** Without `aCorner`, which every draw has. */
  readonly attributes: readonly Attribute[];
  /** GLSL ES 1.00. A device may define its own `READ` before it. */
  readonly glsl: Stages;
  /** Never set: it only carries the type of a draw's uniforms. */
  readonly uniformTypes?: Uniforms;
}

/**
 * Programs with their WGSL, as each generated `wgsl.program.ts` lists them. Group 0 holds the
 * uniforms, then each texture and its sampler. The block lays out the target's uniforms, the maps and the
 * program's own, in that order.
 */
export type WgslList = readonly (readonly [Program, Stages])[];

/** What `shaders/target.glsl` declares, and a device sets from the target of each draw. */
export const TARGET_UNIFORMS: readonly Uniform[] = [
  { name: 'uClip', key: 'clip', type: 'vec4', count: 1 },
  { name: 'uTint', key: 'tint', type: 'vec4', count: 1 },
  { name: 'uTargetSize', key: 'size', type: 'vec2', count: 1 },
];

/** The floats that one instance takes. */
export function strideOf({ attributes }: Pick<Program, 'attributes'>): number {
  return attributes.reduce((sum, { size }) => sum + size, 0);
}
