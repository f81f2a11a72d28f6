// Draws frames of textures as quads, in one call for each run that shares a texture. Its programs
// include shaders/quad.vert.glsl, and declare their own attributes after those.
import type { MatrixLike } from '../core/math/affine.js';
import { putVector } from '../core/math/vectors.js';
import type { Device, Instances, Owned, Target, Texture } from './device.js';
import { type Program, strideOf } from './program.js';

/** Where a sprite's picture is. */
export interface TextureFrame {
  readonly texture: Texture;
  /** Its size in the units that a matrix maps from, with its top left at (0, 0). */
  readonly width: number;
  readonly height: number;
  /**
   * From the unit square to the texture's pixels. An upright frame is
   * `{ a: width, b: 0, c: 0, d: height, tx: x, ty: y }`; a turned one fits as well.
   */
  readonly texels: MatrixLike;
}

/**
 * Which pixels a quad covers: those that `BitmapData.draw` would; those that the GPU gives an
 * engine's sprite, antialiasing included; or those of a sprite whose corners are rounded.
 */
export type Edges = 'exact' | 'sprite' | 'rounded';

interface QuadUniforms {
  cutsEdges: number;
  roundsCorners: number;
  smoothing: number;
  hasStraightAlpha: number;
}

/** The `vec4`s that `add` writes for each quad. */
const PLACE_VECTORS = 3;

export class QuadBatch<Uniforms extends object> implements Owned {
  readonly data: Float32Array;
  readonly #device: Device;
  readonly #program: Program<QuadUniforms & Uniforms, 'frame'>;
  readonly #instances: Instances;
  readonly #vectors: number;
  readonly #capacity: number;
  #uniforms!: QuadUniforms & Uniforms;
  #target!: Target;
  #texture: Texture | undefined;
  #count = 0;

  constructor(
    device: Device,
    program: Program<QuadUniforms & Uniforms, 'frame'>,
    capacity: number,
  ) {
    this.#device = device;
    this.#program = program;
    this.#capacity = capacity;
    this.#vectors = strideOf(program) / 4;
    this.data = new Float32Array(capacity * this.#vectors * 4);
    this.#instances = device.instances(program, this.data);
    device.prepare(program);
  }

  begin(target: Target, edges: Edges, smoothing: boolean, uniforms: Uniforms): void {
    this.#target = target;
    this.#count = 0;
    this.#uniforms = {
      cutsEdges: +(edges === 'exact'),
      roundsCorners: +(edges === 'rounded'),
      smoothing: +smoothing,
      hasStraightAlpha: 0,
      ...uniforms,
    };
  }

  /** Adds a quad, and returns the vector of `data` at which to write its further attributes. */
  add(
    { texture, width, height, texels }: TextureFrame,
    { a, b, c, d, tx, ty }: MatrixLike,
  ): number {
    if (texture !== this.#texture || this.#count === this.#capacity) this.flush();
    this.#texture = texture;
    const at = this.#count++ * this.#vectors;
    putVector(this.data, at, a * width, b * width, c * height, d * height);
    putVector(this.data, at + 1, tx, ty, texels.tx, texels.ty);
    putVector(this.data, at + 2, texels.a, texels.b, texels.c, texels.d);
    return at + PLACE_VECTORS;
  }

  flush(): void {
    const frame = this.#texture;
    if (!frame || this.#count === 0) return;
    const [uniforms, instances] = [this.#uniforms, this.#instances];
    uniforms.hasStraightAlpha = +!!frame.hasStraightAlpha;
    instances.update(this.#count);
    this.#count = 0;
    this.#texture = undefined;
    this.#device.draw(this.#program, { uniforms, textures: { frame }, instances }, this.#target);
  }

  dispose(): void {
    this.#instances.dispose();
  }
}
