// The seam between effects and engines. An effect's GPU renderer is written against this alone, and a
// host implements it. Colour is premultiplied, and places are in pixels from the top left.
import type { Size } from '../core/math/size.js';
import type { EffectBlendMode } from '../core/options/spec.js';
import type { Program } from './program.js';

/** A picture that a shader can read. Only its device knows where it lies in which texture. */
export interface Texture {
  /** Set for an engine's texture whose colour is not premultiplied. */
  readonly hasStraightAlpha?: boolean;
}

/** Where a draw goes. One that a host hands over also carries how its object is to be shown. */
export interface Target extends Readonly<Size> {
  /** A premultiplied colour, which shaders that show something multiply by as `uTint`. */
  readonly tint: readonly number[];
  /** Whether a draw that names no blend simply goes over what is there. */
  readonly blendsNormally: boolean;
}

export interface Owned {
  dispose(): void;
}

/** Bytes on the GPU. */
export interface Uploaded extends Texture, Owned {
  /** Sends the bytes again, as they are now. Earlier draws keep theirs. */
  update(): void;
}

/** A texture to draw in. It starts with any contents. */
export interface Offscreen extends Target, Texture, Owned {}

export interface OffscreenStyle {
  /** Reads between pixel centres are bilinear. Otherwise they take the nearest. */
  readonly smooth?: boolean;
  /** Asks for more than eight bits, where the device has them. */
  readonly precise?: boolean;
  /** The engine will draw its own objects in it, and may antialias them as it does on screen. */
  readonly forEngine?: boolean;
}

/** Copies of a run of quads, each with its own values of a program's attributes. */
export interface Instances extends Owned {
  /** Sends the first `count` again, and has later draws show those. Earlier draws keep theirs. */
  update(count: number): void;
}

export type Blend = EffectBlendMode | 'replace';

export interface Draw<Uniforms, TextureKey extends string> {
  readonly uniforms: Uniforms;
  readonly textures: Readonly<Record<TextureKey, Texture>>;
  /** Without any, one quad is drawn. */
  readonly instances?: Instances;
  /** Without one, the target decides. */
  readonly blend?: Blend;
}

/** Temporary render targets, which all the effects on a device share. `TargetPool` implements it. */
export interface TargetLender {
  /** Lends a target, with undefined contents, while `use` runs. Loans may nest. */
  lend(width: number, height: number, use: (target: Offscreen) => void): void;
  /** Frees the targets that are not on loan. */
  clear(): void;
}

export interface Device {
  /** Counts lost contexts, on a device whose textures do not come back by themselves. */
  readonly generation?: number;
  /** The longest side of a texture. */
  readonly maxSide: number;
  /** Lends offscreen targets for the passes within one frame. */
  readonly pool: TargetLender;
  /** Uploads RGBA bytes as they are, to be read at the nearest pixel. It keeps the array. */
  texture(pixels: Size & { readonly data: Uint8Array }): Uploaded;
  offscreen(width: number, height: number, style?: OffscreenStyle): Offscreen;
  /**
   * Uploads the values of a program's attributes, end to end. Each instance is `quads` quads, whose
   * `aCorner` holds a corner of the unit square and then the number of the quad.
   */
  instances(program: Program, data: Float32Array, quads?: number): Instances;
  /** Builds a program ahead of its first draw, and says whether a draw would now show. */
  prepare(program: Program): boolean;
  clear(target: Offscreen): void;
  /** Runs many draws between an engine's frames for the price of one. `anchor` is left as it is. */
  group(anchor: Offscreen, draws: () => void): void;
  /** It copies the uniforms, so they may be changed for the next draw. */
  draw<Uniforms extends object, TextureKey extends string>(
    program: Program<Uniforms, TextureKey>,
    draw: Draw<NoInfer<Uniforms>, NoInfer<TextureKey>>,
    target: Target,
  ): void;
}

export const NO_TINT: readonly number[] = [1, 1, 1, 1];
