// A sprite batch. It draws texture frames as quads, with one draw call for each run of consecutive
// quads that share a texture. A program for it includes shaders/quad.vert.glsl, and declares its
// own attributes after the ones in that file.
import type { MatrixLike } from '../core/math/affine.js';
import { setVec4 } from '../core/math/vectors.js';
import type { Device, GpuResource, Instances, Target, Texture } from './device.js';
import { instanceStride, type Program } from './program.js';

/** The part of a texture that holds a sprite's picture. */
export interface TextureFrame {
  readonly texture: Texture;
  /** The frame's size in its local coordinates, in which its top left is (0, 0). */
  readonly width: number;
  readonly height: number;
  /**
   * Maps the unit square to the texture's pixels. For an upright frame this is
   * `{ a: width, b: 0, c: 0, d: height, tx: x, ty: y }`. The matrix can also describe a frame that
   * is stored rotated in an atlas.
   */
  readonly texels: MatrixLike;
}

/**
 * The rule for which pixels a quad covers. `exact` matches `BitmapData.draw`. `sprite` matches an
 * engine's sprite as the GPU rasterises it, including antialiasing. `rounded` matches a sprite
 * whose vertices the engine rounds to whole pixels.
 */
export type EdgeMode = 'exact' | 'sprite' | 'rounded';

interface QuadUniforms {
  exactEdges: number;
  roundsVertices: number;
  smoothing: number;
  hasStraightAlpha: number;
}

/** The number of `vec4`s that `add` writes for each quad: `aAxes`, `aOrigins` and `aTexelAxes`. */
const PLACEMENT_VECTORS = 3;

export class QuadBatch<Uniforms extends object> implements GpuResource {
  readonly data: Float32Array;
  readonly #device: Device;
  readonly #program: Program<QuadUniforms & Uniforms, 'frame'>;
  readonly #instances: Instances;
  readonly #vectorsPerQuad: number;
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
    this.#vectorsPerQuad = instanceStride(program) / 4;
    this.data = new Float32Array(capacity * this.#vectorsPerQuad * 4);
    this.#instances = device.instances(program, this.data);
    device.prepare(program);
  }

  begin(target: Target, edges: EdgeMode, smoothing: boolean, uniforms: Uniforms): void {
    this.#target = target;
    this.#count = 0;
    this.#uniforms = {
      exactEdges: +(edges === 'exact'),
      roundsVertices: +(edges === 'rounded'),
      smoothing: +smoothing,
      hasStraightAlpha: 0,
      ...uniforms,
    };
  }

  /**
   * Adds a quad. Returns the index in `data`, counted in `vec4`s, at which the caller writes the
   * quad's remaining attributes.
   */
  add(
    { texture, width, height, texels }: TextureFrame,
    { a, b, c, d, tx, ty }: MatrixLike,
  ): number {
    if (texture !== this.#texture || this.#count === this.#capacity) this.flush();
    this.#texture = texture;
    const index = this.#count++ * this.#vectorsPerQuad;
    setVec4(this.data, index, a * width, b * width, c * height, d * height);
    setVec4(this.data, index + 1, tx, ty, texels.tx, texels.ty);
    setVec4(this.data, index + 2, texels.a, texels.b, texels.c, texels.d);
    return index + PLACEMENT_VECTORS;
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
