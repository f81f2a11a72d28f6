// A morph's particles on the GPU. They are uploaded once, and a frame sets only uniforms.
import {
  Buffer,
  BufferImageSource,
  BufferUsage,
  type Container,
  type Geometry,
  type Renderer,
  type TextureSource,
} from 'pixi.js';
import {
  MORPH_ATTRIBUTES,
  MORPH_STRIDE,
  MORPH_UNIFORM_VECTORS,
  packMorphAttributes,
  packMorphUniforms,
} from '../effects/morph/gpu.js';
import type { Leg } from '../effects/morph/leg.js';
import type { Morph } from '../effects/morph/model.js';
import { morphFragmentGlsl, morphVertexGlsl } from '../effects/morph/shader.js';
import { morphWgsl } from '../effects/morph/shader-wgsl.js';
import { Flattener } from './flattener.js';
import { createQuad, Pass } from './pass.js';
import { type Program, toClip, wgslInputs } from './program.js';

function morphProgram(): Program {
  const attributes = MORPH_ATTRIBUTES.map(({ name }) => name);
  const particle = `morphVertex(aPosition, ${attributes})`;
  return {
    attributes,
    uniforms: ['uMorph', MORPH_UNIFORM_VECTORS],
    samplers: { morphFrom: 'tap(uv)', morphTo: 'tap(uv)' },
    glsl: [
      `${morphVertexGlsl()}void main() { gl_Position = ${toClip(particle)}; }`,
      `${morphFragmentGlsl()}void main() { gl_FragColor = morphFragment() * uHost[1]; }`,
    ],
    wgsl: `${morphWgsl()}
@vertex fn place(${wgslInputs(attributes)}) -> MorphVaryings {
  var particle = ${particle};
  particle.position = ${toClip('particle.place.xy')};
  return particle;
}
@fragment fn paint(particle: MorphVaryings) -> @location(0) vec4f {
  return morphFragment(particle) * uHost[1];
}`,
  };
}

interface LoadedLeg {
  readonly geometry: Geometry;
  readonly sheets: readonly TextureSource[];
}

/** PixiJS keeps the bytes, and uploads them again after a lost context. */
function loadLeg(leg: Leg): LoadedLeg {
  const geometry = createQuad();
  const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST | BufferUsage.STATIC;
  const buffer = new Buffer({ data: packMorphAttributes(leg), usage });
  for (const { name, format, offset } of MORPH_ATTRIBUTES) {
    geometry.addAttribute(name, { buffer, format, offset, stride: MORPH_STRIDE, instance: true });
  }
  geometry.instanceCount = leg.particles.count;
  const sheets = (leg.sheets ?? []).map(
    ({ width, height, bytes }) =>
      new BufferImageSource({
        resource: bytes,
        width,
        height,
        resolution: 1,
        format: 'rgba8unorm',
        alphaMode: 'premultiplied-alpha',
        scaleMode: 'nearest',
        autoGenerateMipmaps: false,
      }),
  );
  return { geometry, sheets };
}

export class ParticleBatch {
  readonly #pass = new Pass(morphProgram());
  readonly #flattener = new Flattener();
  readonly #morph: Morph;
  readonly #density: number;
  readonly #legs: readonly LoadedLeg[];

  /** `density` is the morph's pixels to one unit of the object that shows it. */
  constructor(morph: Morph, density: number) {
    this.#morph = morph;
    this.#density = density;
    this.#legs = morph.legs.map(loadLeg);
  }

  draw(renderer: Renderer, object: Container, progress: number, alpha: number): void {
    const pass = this.#pass;
    pass.place(renderer, object);
    pass.fade(alpha);
    pass.view.a /= this.#density;
    pass.view.b /= this.#density;
    pass.view.c /= this.#density;
    pass.view.d /= this.#density;
    const index = packMorphUniforms(pass.uniforms.body, this.#morph, progress, pass.view);
    if (index < 0) return;
    const { geometry, sheets } = this.#legs[index];
    for (let i = 0; i < sheets.length; i++) pass.bind(i, sheets[i]);
    if (pass.isPlain) {
      pass.draw(renderer, geometry);
      return;
    }
    // The smaller image's particles are repeated, and faded one by one they would pile up.
    this.#flattener.begin(renderer);
    pass.aim(renderer);
    pass.makePlain();
    pass.draw(renderer, geometry);
    this.#flattener.end(renderer, object, alpha);
  }

  destroy(): void {
    this.#pass.destroy();
    this.#flattener.destroy();
    for (const { geometry, sheets } of this.#legs) {
      geometry.destroy(true);
      for (const sheet of sheets) sheet.destroy();
    }
  }
}
