// The interface between effects and an engine's GPU API. An effect's GPU renderer uses only this
// interface, and each host implements it. Colours are premultiplied, and positions are in pixels
// from the top left.
import type { Size } from '../core/math/size.js';
import type { EffectBlendMode } from '../core/options/spec.js';
import type { Program } from './program.js';

/**
 * A picture that a shader can read. The handle is opaque: only the device knows which GPU texture
 * holds the picture, and where in that texture it lies.
 */
export interface Texture {
  /** Set for an engine's texture whose colour is not premultiplied. */
  readonly hasStraightAlpha?: boolean;
}

/**
 * A render target. A target that comes from a host also carries the tint and the blend mode of the
 * engine's object that is being drawn.
 */
export interface Target extends Readonly<Size> {
  /** A premultiplied colour. The last pass of an effect multiplies its output by it, as `uTint`. */
  readonly tint: readonly number[];
  /** Whether a draw that specifies no `blend` uses normal (source-over) blending. */
  readonly blendsNormally: boolean;
}

/** Something that holds GPU memory, which its owner must free by calling `dispose`. */
export interface GpuResource {
  dispose(): void;
}

/** A texture that was uploaded from an array of bytes. */
export interface UploadedTexture extends Texture, GpuResource {
  /** Uploads the array's current contents. Draws that were already issued are not affected. */
  update(): void;
}

/** A texture that can be drawn into. Its initial contents are undefined. */
export interface Offscreen extends Target, Texture, GpuResource {}

export interface OffscreenOptions {
  /** Samples the texture bilinearly. The default is nearest-neighbour sampling. */
  readonly smooth?: boolean;
  /** Asks for more than eight bits per channel, if the device supports that. */
  readonly precise?: boolean;
  /**
   * Set if the engine will draw its own objects into the target. The engine may then antialias them
   * as it does on screen.
   */
  readonly forEngine?: boolean;
}

/**
 * A buffer for instanced drawing. Each instance is one or more quads, and has its own values of the
 * program's attributes.
 */
export interface Instances extends GpuResource {
  /**
   * Uploads the first `count` instances again, and makes later draws use only those. Draws that
   * were already issued are not affected.
   */
  update(count: number): void;
}

export type Blend = EffectBlendMode | 'replace';

/** The inputs of one draw call. */
export interface DrawCall<Uniforms, TextureKey extends string> {
  readonly uniforms: Uniforms;
  readonly textures: Readonly<Record<TextureKey, Texture>>;
  /** If this is absent, a single quad is drawn. */
  readonly instances?: Instances;
  /** If this is absent, the target's blend mode is used. */
  readonly blend?: Blend;
}

/** Temporary render targets that all the effects on a device share. `TargetPool` implements it. */
export interface TargetLender {
  /** Lends a target, with undefined contents, for the duration of `use`. Calls may be nested. */
  lend(width: number, height: number, use: (target: Offscreen) => void): void;
  /** Frees the targets that are not on loan. */
  clear(): void;
}

export interface Device {
  /**
   * The number of times that the context has been lost. It is present only on a device whose
   * textures are not restored automatically.
   */
  readonly generation?: number;
  /** The maximum width or height of a texture. */
  readonly maxSide: number;
  /** Lends offscreen targets for the passes within one frame. */
  readonly pool: TargetLender;
  /**
   * Uploads RGBA bytes without conversion, for nearest-neighbour sampling. The texture keeps a
   * reference to the array, for `update`.
   */
  texture(pixels: Size & { readonly data: Uint8Array }): UploadedTexture;
  offscreen(width: number, height: number, style?: OffscreenOptions): Offscreen;
  /**
   * Uploads the program's attribute values, which `data` holds one instance after another. Each
   * instance consists of `quads` quads. The shader's `aCorner` holds a corner of the unit square,
   * followed by the index of the quad within its instance.
   */
  instances(program: Program, data: Float32Array, quads?: number): Instances;
  /** Compiles a program before its first draw. Returns whether the program is ready to draw. */
  prepare(program: Program): boolean;
  clear(target: Offscreen): void;
  /**
   * Runs several draws outside the engine's own rendering, and pays the cost of interrupting the
   * engine only once. `anchor` is any offscreen target, and its contents are not changed.
   */
  batchDraws(anchor: Offscreen, draws: () => void): void;
  /** Draws a program into a target. The uniforms are copied, so the caller may reuse the object. */
  draw<Uniforms extends object, TextureKey extends string>(
    program: Program<Uniforms, TextureKey>,
    draw: DrawCall<NoInfer<Uniforms>, NoInfer<TextureKey>>,
    target: Target,
  ): void;
}

export const NO_TINT: readonly number[] = [1, 1, 1, 1];
