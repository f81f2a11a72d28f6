// Draws a dissolve, an assembly or a morph: one or two crumbling objects, and the flow between them.
import {
  type Camera,
  Data3DTexture,
  DataTexture,
  DataUtils,
  FloatType,
  Group,
  HalfFloatType,
  LinearFilter,
  Matrix3,
  Matrix4,
  type Object3D,
  RGBAFormat,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { clamp } from '../../../core/math/scalar.js';
import { changedOptions } from '../../../core/options/given.js';
import { cached } from '../../../effects/morph/dissolve/cache.js';
import type { LegTraits } from '../../../effects/morph/model/flight.js';
import { SCATTER_SHARE } from '../../../effects/morph/model/flow-field.js';
import type {
  SurfaceController,
  SurfaceSettings,
} from '../../../effects/morph/surface/controller.js';
import { LATTICE_SIDE, traceLattice } from '../../../effects/morph/surface/flow-lattice.js';
import { lookUniforms } from '../../../effects/morph/surface/look.js';
import { pairPoints } from '../../../effects/morph/surface/pairing.js';
import { PARTNER_COLUMNS } from '../../../effects/morph/surface/shaders.js';
import { CrumblingObject } from './crumbling-object.js';
import { type Lease, lease } from './lease.js';
import type { Uniforms } from './patch-material.js';

/** Grains are spaced about this many pixels apart, so a distant object needs few of them. */
const GRAIN_SPACING = 1.2;
/** A morph's cloud spreads wider and stays longer, so it has this many times the grains. */
const MORPH_DENSITY = 3;
/** An object's longest side is more than an image's span would be, so less scatter suits it. */
const SCATTER = 0.7 * SCATTER_SHARE;
/** This many grains leave some detail if the camera then comes closer. */
const MIN_GRAINS = 2048;
/** The partners of one object's grains must fit in a texture. */
const MAX_GRAINS = 2 ** 20;

const viewport = new Vector4();

function acquireFlow({
  shape,
  turbulence,
  windAngle,
  seed,
}: SurfaceSettings): Lease<Data3DTexture> {
  const settings = { shape, turbulence, windAngle, seed };
  const key = JSON.stringify(settings);
  return lease(key, () => {
    const trace = (): Uint16Array =>
      Uint16Array.from(traceLattice(settings), DataUtils.toHalfFloat);
    const texels = cached(key, trace, ({ byteLength }) => byteLength);
    const texture = new Data3DTexture(texels, 3 * LATTICE_SIDE, LATTICE_SIDE, LATTICE_SIDE);
    texture.type = HalfFloatType;
    texture.minFilter = texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    return texture;
  });
}

/** The axes of flow space in the world: right as the camera sees it, down, and towards the camera. */
function flowAxes(camera: Camera): Matrix4 {
  const up = camera.up.clone().normalize();
  const right = new Vector3().setFromMatrixColumn(camera.matrixWorld, 0).projectOnPlane(up);
  // A camera that is rolled on its side has its x axis along `up`.
  if (right.lengthSq() < 1e-6) right.setFromMatrixColumn(camera.matrixWorld, 1);
  const towards = new Vector3().crossVectors(right.normalize(), up);
  return new Matrix4().makeBasis(right, up.negate(), towards);
}

function grainsNeeded(
  { area, center, span }: CrumblingObject,
  camera: Camera,
  height: number,
): number {
  const distance = new Vector3().setFromMatrixPosition(camera.matrixWorld).distanceTo(center);
  const depth = 'isOrthographicCamera' in camera ? 1 : Math.max(distance, span);
  const pixelsPerUnit = (camera.projectionMatrix.elements[5] * height) / 2 / depth;
  return area * (pixelsPerUnit / GRAIN_SPACING) ** 2;
}

function partnerTexture(partners: Uint32Array, positions: Float32Array): DataTexture {
  const rows = Math.ceil(partners.length / PARTNER_COLUMNS);
  const texels = new Float32Array(4 * PARTNER_COLUMNS * rows);
  partners.forEach((partner, grain) => {
    for (let axis = 0; axis < 3; axis++) texels[4 * grain + axis] = positions[3 * partner + axis];
  });
  const texture = new DataTexture(texels, PARTNER_COLUMNS, rows, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

export class GrainCloud {
  readonly group = new Group();
  readonly #controller: SurfaceController;
  readonly #traits: LegTraits;
  readonly #objects: CrumblingObject[];
  readonly #uniforms: Uniforms;
  readonly #partnerTextures: DataTexture[] = [];
  #settings: SurfaceSettings;
  #flow: Lease<Data3DTexture>;
  /** This is set at the first frame, when the camera is known. */
  #axes: Matrix4 | undefined;

  /** Leave out `to` for a dissolve, and `from` for an assembly. */
  constructor(controller: SurfaceController, from: Object3D | undefined, to: Object3D | undefined) {
    this.#controller = controller;
    this.#settings = controller.options;
    this.#traits = { dissolves: !to, assembles: !from };
    this.#flow = acquireFlow(this.#settings);
    const look = Object.entries(lookUniforms(this.#settings, this.#traits));
    this.#uniforms = {
      ...Object.fromEntries(look.map(([name, value]) => [name, { value }])),
      blitfxFlow: { value: this.#flow.value },
      blitfxScatter: { value: new Matrix3() },
      blitfxFades: { value: 0 },
    };
    this.#objects = [from, to].flatMap((object, index) =>
      object ? [new CrumblingObject(object, !!to, index === 1, this.#uniforms)] : [],
    );
    this.group.add(...this.#objects.map(({ copy }) => copy.group));
  }

  /** Whether the options have changed in a way that needs other grains. */
  get isOutdated(): boolean {
    const { options } = this.#controller;
    if (options === this.#settings) return false;
    return changedOptions(this.#settings, options).some((name) =>
      ['maxParticles', 'pairing'].includes(name),
    );
  }

  update(renderer: WebGLRenderer, camera: Camera): void {
    const { progress, fades, options } = this.#controller;
    const uniforms = this.#uniforms;
    if (options !== this.#settings) this.#restyle(options);
    if (!this.#axes) {
      this.#axes = flowAxes(camera);
      for (const object of this.#objects) object.fit(this.#axes);
      this.#addGrains(renderer, camera);
    }
    for (const object of this.#objects) object.update(progress, !fades);
    const span = this.#objects.reduce((sum, object) => sum + object.span, 0) / this.#objects.length;
    uniforms.blitfxScatter.value
      .setFromMatrix4(this.#axes)
      .multiplyScalar(options.scatter ?? SCATTER * span);
    uniforms.blitfxFades.value = +fades;
    if (this.#partnerTextures.length === 0) return;
    this.#objects.forEach(({ uniforms }, index) => {
      const { center, movement } = this.#objects[1 - index];
      uniforms.blitfxPartnerToWorld.value.makeTranslation(center).premultiply(movement);
    });
  }

  dispose(): void {
    for (const { copy } of this.#objects) copy.dispose();
    for (const resource of [this.#flow, ...this.#partnerTextures]) resource.dispose();
    this.group.removeFromParent();
  }

  #restyle(settings: SurfaceSettings): void {
    const previousFlow = this.#flow;
    this.#flow = acquireFlow(settings);
    previousFlow.dispose();
    this.#settings = settings;
    const look = { ...lookUniforms(settings, this.#traits), blitfxFlow: this.#flow.value };
    for (const [name, value] of Object.entries(look)) this.#uniforms[name].value = value;
  }

  #addGrains(renderer: WebGLRenderer, camera: Camera): void {
    const objects = this.#objects;
    const { maxParticles, pairing, seed } = this.#settings;
    const height = renderer.getCurrentViewport(viewport).w;
    const needed =
      (objects.length > 1 ? MORPH_DENSITY : 1) *
      Math.max(...objects.map((object) => grainsNeeded(object, camera, height)));
    const count = clamp(Math.max(needed || 0, MIN_GRAINS), 1, Math.min(maxParticles, MAX_GRAINS));
    // If one object of a morph has no surface, the other just dissolves or assembles.
    const isPaired = objects.length === 2 && objects.every(({ area }) => area > 0);
    objects.forEach((object, index) => {
      if (isPaired) {
        const partner = objects[1 - index].uniforms;
        Object.assign(object.uniforms, {
          blitfxPartners: { value: null },
          blitfxPartnerToWorld: { value: new Matrix4() },
          blitfxWorldToPartnerFlow: partner.blitfxWorldToFlow,
          blitfxPartnerHalfSize: partner.blitfxHalfSize,
        });
      }
      object.addGrains(count, isPaired, renderer);
    });
    if (!isPaired) return;
    const positions = objects.map((object) => object.grainPositions());
    const partners = pairPoints(
      positions[0],
      positions[1],
      pairing === 'random' ? seed : undefined,
    );
    objects.forEach(({ uniforms }, index) => {
      uniforms.blitfxPartners.value = partnerTexture(partners[index], positions[1 - index]);
      this.#partnerTextures.push(uniforms.blitfxPartners.value);
    });
  }
}
