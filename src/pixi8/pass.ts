import {
  type Container,
  color32BitToUniform,
  Geometry,
  multiplyColors,
  type Renderer,
  Shader,
  State,
  Texture,
  type TextureSource,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import { type Affine, concatAffine, createAffine, setAffine } from '../math/affine.js';
import { compile, type Program, textureName } from './program.js';
import { Uniforms } from './uniforms.js';

export function createQuad(): Geometry {
  return new Geometry({
    topology: 'triangle-strip',
    attributes: {
      aPosition: {
        buffer: Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1),
        format: 'float32x2',
        stride: 8,
      },
    },
  });
}

const toPixels = createAffine();

/** A program, ready to draw in the middle of a PixiJS frame. */
export class Pass {
  readonly uniforms: Uniforms;
  /** From the placed object to the target's real pixels, counted from its top left. */
  readonly view: Affine = createAffine();
  readonly #shader: Shader;
  readonly #state = State.for2d();
  readonly #slots: (readonly [texture: string, sampler: string])[];

  constructor(program: Program) {
    this.uniforms = new Uniforms(program);
    this.#slots = Object.keys(program.samplers).map((_, i) => [
      textureName(program, i),
      `uSampler${i}`,
    ]);
    const { source } = Texture.EMPTY;
    const textures = this.#slots.flatMap(([texture, sampler]) => [
      [texture, source],
      [sampler, source.style],
    ]);
    this.#shader = new Shader({
      ...compile(program),
      resources: { ...Object.fromEntries(textures), values: this.uniforms.groupAt(0) },
    });
  }

  /** Takes an object's transform and blend mode. Sets `uHost[0]` for `toClip`, and `[1]` to its colour. */
  place(renderer: Renderer, object: Container): void {
    const { worldTransformMatrix, worldColor, offset } = renderer.globalUniforms.globalUniformData;
    const { resolution } = renderer.renderTarget.renderTarget;
    setAffine(
      toPixels,
      resolution,
      0,
      0,
      resolution,
      -offset.x * resolution,
      -offset.y * resolution,
    );
    concatAffine(this.view, object.groupTransform, worldTransformMatrix);
    concatAffine(this.view, this.view, toPixels);

    this.aim(renderer);

    const { host } = this.uniforms;
    // The root of a render group has its colour in the group's, and has no need of its own.
    const own = object.renderGroup ? -1 : object.groupColorAlpha;
    color32BitToUniform(
      multiplyColors(own & 0xffffff, worldColor & 0xffffff) | (255 << 24),
      host,
      4,
    );
    this.fade(((own >>> 24) * (worldColor >>> 24)) / 255 ** 2);
    this.#state.blendMode = object.groupBlendMode;
  }

  /** Sets `uHost[0]` alone, for the target that is bound. */
  aim({ renderTarget: { projectionMatrix, renderTarget } }: Renderer): void {
    const { host } = this.uniforms;
    host[0] = projectionMatrix.a / renderTarget.resolution;
    host[1] = projectionMatrix.d / renderTarget.resolution;
    host[2] = projectionMatrix.tx;
    host[3] = projectionMatrix.ty;
  }

  /** Whether what was placed simply covers what is behind it. */
  get isPlain(): boolean {
    return this.uniforms.host[7] === 1 && this.#state.blendMode === 'normal';
  }

  /** Undoes the colour and blend mode that `place` set. */
  makePlain(): void {
    this.uniforms.host.fill(1, 4, 8);
    this.#state.blendMode = 'normal';
  }

  /** Multiplies the colour that `place` set. */
  fade(alpha: number): void {
    for (let i = 4; i < 8; i++) this.uniforms.host[i] *= alpha;
  }

  /** Sets a texture for the next draw. */
  bind(index: number, source: TextureSource): void {
    const { resources } = this.#shader;
    resources[this.#slots[index][0]] = source;
    resources[this.#slots[index][1]] = source.style;
  }

  draw(renderer: Renderer, geometry: Geometry, start?: number, size?: number): void {
    const shader = this.#shader;
    shader.resources.values = this.uniforms.next(renderer);
    (renderer as WebGLRenderer | WebGPURenderer).encoder.draw({
      geometry,
      shader,
      state: this.#state,
      start,
      size,
    });
    // PixiJS warns if a texture is destroyed while a shader holds it.
    for (let i = 0; i < this.#slots.length; i++) this.bind(i, Texture.EMPTY.source);
  }

  destroy(): void {
    this.#shader.destroy();
    this.uniforms.destroy();
  }
}
