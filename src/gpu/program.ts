// The description of a shader program. The build generates one from each program's `.glsl` files.
/**
 * A shader input. `name` is its name in GLSL, such as `uGlow`, and `key` is the property of a draw
 * that supplies its value, such as `glow`.
 */
export interface ShaderInput {
  readonly name: string;
  readonly key: string;
}

export interface Uniform extends ShaderInput {
  readonly type: 'int' | 'float' | 'vec2' | 'vec3' | 'vec4';
  /** The array length, or 1 for a single value. An array is passed as one flat list of numbers. */
  readonly count: number;
}

export interface TextureInput<Key extends string = string> extends ShaderInput {
  readonly key: Key;
  /**
   * The name of the `vec4` uniform that tells the shader's `READ` macro where the picture lies in
   * the texture.
   */
  readonly map: string;
  /** The name of the function that the shader calls to read the texture, such as `readSource`. */
  readonly reader: string;
}

/** A per-instance vertex attribute of `size` floats. */
export interface Attribute {
  readonly name: string;
  readonly size: number;
}

export type UniformValue = number | ArrayLike<number>;

/** The source code of a program's two shader stages. */
export interface Stages {
  readonly vertex: string;
  readonly fragment: string;
}

/** A shader program, which the build generates from a pair of `.glsl` files. */
export interface Program<Uniforms = object, TextureKey extends string = string> {
  readonly name: string;
  /**
   * The uniforms that a draw supplies. The list leaves out those that the device sets:
   * `TARGET_UNIFORMS` and each texture's `map`.
   */
  readonly uniforms: readonly Uniform[];
  readonly textures: readonly TextureInput<TextureKey>[];
  /** The per-instance attributes. The list leaves out `aCorner`, which every program has. */
  readonly attributes: readonly Attribute[];
  /** The minified source in GLSL ES 1.00. A device may prepend its own definition of the `READ` macro. */
  readonly glsl: Stages;
  /** This property is never set. It exists only to carry the type of a draw's uniforms. */
  readonly uniformTypes?: Uniforms;
}

/**
 * The uniforms that `shaders/target.glsl` declares. The device sets them from each draw's target.
 */
export const TARGET_UNIFORMS: readonly Uniform[] = [
  { name: 'uClip', key: 'clip', type: 'vec4', count: 1 },
  { name: 'uTint', key: 'tint', type: 'vec4', count: 1 },
  { name: 'uTargetSize', key: 'size', type: 'vec2', count: 1 },
];

/** Returns the number of floats in one instance's attributes. */
export function instanceStride({ attributes }: Pick<Program, 'attributes'>): number {
  return attributes.reduce((sum, { size }) => sum + size, 0);
}
