// A morph's particles on the GPU. They are uploaded once, and a frame sends only uniforms.
import Phaser from 'phaser';
import type { Sheet } from '../effects/morph/cells.js';
import {
  MORPH_ATTRIBUTES,
  MORPH_UNIFORM_VECTORS,
  packMorphAttributes,
  packMorphUniforms,
} from '../effects/morph/gpu.js';
import type { Leg } from '../effects/morph/leg.js';
import type { Morph } from '../effects/morph/model.js';
import { morphFragmentGlsl, morphVertexGlsl } from '../effects/morph/shader.js';
import { IDENTITY, type MatrixLike } from '../math/affine.js';
import type { DrawingContext, GlTexture, Renderer } from './engine.js';
import { Mesh, type Shader } from './mesh.js';
import { drawRegion } from './quads.js';

const TYPES = { unorm16x4: 'UNSIGNED_SHORT', unorm8x4: 'UNSIGNED_BYTE' } as const;
const WHOLE = { u0: 0, v0: 1, u1: 1, v1: 0 };

function createShader(): Shader {
  const names = MORPH_ATTRIBUTES.map(({ name }) => name).join(', ');
  return {
    name: 'BlitfxMorph',
    vertex: `attribute vec4 ${names};
${morphVertexGlsl()}
void main() { gl_Position = toClip(morphVertex(inCorner, ${names})); }`,
    fragment: `uniform sampler2D uFrom, uTo;
vec4 morphFrom(vec2 place) { return texture2D(uFrom, place); }
vec4 morphTo(vec2 place) { return texture2D(uTo, place); }
${morphFragmentGlsl()}
void main() { gl_FragColor = morphFragment(); }`,
  };
}

function checkSheets(renderer: Renderer, morph: Morph): void {
  const limit = renderer.getMaxTextureSize();
  for (const { width, height } of morph.legs.flatMap(({ sheets }) => sheets ?? [])) {
    if (Math.max(width, height) <= limit) continue;
    throw new RangeError(
      `A morph's image is too large at ${width}×${height}: this GPU's textures hold ${limit} pixels a side.`,
    );
  }
}

export class Particles {
  readonly #renderer: Renderer;
  readonly #morph: Morph;
  readonly #uniforms = new Float32Array(MORPH_UNIFORM_VECTORS * 4);
  /** The image in the middle of a chain serves two legs. */
  readonly #sheets = new Map<Sheet, GlTexture>();
  readonly #legs: { mesh: Mesh; textures: GlTexture[] }[];

  constructor(renderer: Renderer, morph: Morph) {
    checkSheets(renderer, morph);
    this.#renderer = renderer;
    this.#morph = morph;
    const shader = createShader();
    this.#legs = morph.legs.map((leg) => ({
      mesh: this.#createMesh(shader, leg),
      textures: [0, 1].map((end) => this.#upload(leg.sheets?.[end])),
    }));
  }

  /** `matrix` maps the morph to the context's pixels, and `tint` is 0xRRGGBB. */
  draw(
    context: DrawingContext,
    progress: number,
    matrix: MatrixLike,
    tint: number,
    alpha: number,
  ): void {
    const leg = packMorphUniforms(this.#uniforms, this.#morph, progress, matrix);
    if (leg < 0 || alpha === 0) return;
    if (alpha === 1 && tint === 0xffffff && context.blendMode === Phaser.BlendModes.NORMAL) {
      this.#drawLeg(context, leg);
      return;
    }
    // The smaller image repeats its particles, which would pile up if each were faded or added.
    const group = this.#renderer.drawingContextPool.get(context.width, context.height);
    group.setScissorBox(0, 0, group.width, group.height);
    group.use();
    this.#drawLeg(group, leg);
    const color = Phaser.Renderer.WebGL.Utils.getTintAppendFloatAlpha(tint, alpha);
    drawRegion(context, group.texture as GlTexture, WHOLE, 0, 0, group.width, group.height, color);
    group.release();
  }

  destroy(): void {
    for (const { mesh } of this.#legs) mesh.destroy();
    for (const texture of this.#sheets.values()) this.#renderer.deleteTexture(texture);
  }

  #drawLeg(context: DrawingContext, leg: number): void {
    const { mesh, textures } = this.#legs[leg];
    mesh.place(IDENTITY, context).draw(context, textures, this.#morph.legs[leg].particles.count);
  }

  #createMesh(shader: Shader, leg: Leg): Mesh {
    const layout = MORPH_ATTRIBUTES.map(({ name, format }) => ({
      name,
      size: 4,
      type: TYPES[format],
      normalized: true,
    }));
    const data = packMorphAttributes(leg).buffer as ArrayBuffer;
    const mesh = new Mesh(this.#renderer, shader, { data, layout });
    return mesh.set('uMorph[0]', this.#uniforms).set('uTo', 1);
  }

  #upload(sheet: Sheet | undefined): GlTexture {
    if (!sheet) return this.#renderer.blankTexture;
    const { bytes, width, height } = sheet;
    const texture =
      this.#sheets.get(sheet) ??
      this.#renderer.createUint8ArrayTexture(bytes, width, height, false, false);
    this.#sheets.set(sheet, texture);
    return texture;
  }
}
