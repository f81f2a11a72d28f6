// Draws a dissolve, an assembly or a morph: one or two crumbling objects, and the flow between them.
import {
  type Camera,
  Data3DTexture,
  DataUtils,
  Group,
  HalfFloatType,
  LinearFilter,
  Matrix3,
  Matrix4,
  type Object3D,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { clamp } from '../../../core/math/scalar.js';
import { cached } from '../../../effects/morph/dissolve/cache.js';
import type { LegTraits } from '../../../effects/morph/model/flight.js';
import { SCATTER_SHARE } from '../../../effects/morph/model/flow-field.js';
import type {
  SurfaceController,
  SurfaceSettings,
} from '../../../effects/morph/surface/controller.js';
import { LATTICE_SIDE, traceLattice } from '../../../effects/morph/surface/flow-lattice.js';
import { lookUniforms } from '../../../effects/morph/surface/look.js';
import { OFFSET_LATTICE_SIDE, pairSurfaces } from '../../../effects/morph/surface/pairing.js';
import { CrumblingObject } from './crumbling-object.js';
import { type Lease, lease } from './lease.js';
import type { Uniforms } from './patch-material.js';

/** Grains are spaced about this many pixels apart, so a distant object needs few of them. */
const GRAIN_SPACING = 0.85;
/** A morph's cloud spreads wider and stays longer, so it has this many times the grains. */
const MORPH_DENSITY = 2;
/** An object's longest side is more than an image's span would be, so less scatter suits it. */
const SCATTER = 0.7 * SCATTER_SHARE;
/** Dust never comes back, so it travels further. */
const DUST_SCATTER = SCATTER_SHARE;
/** This many grains leave some detail if the camera then comes closer. */
const MIN_GRAINS = 2048;
/** More grains than this would take seconds to make. */
const MAX_GRAINS = 2 ** 20;
/** A morph pairs this many points of each object, however many grains there are. */
const PAIRED_POINTS = 3000;

const viewport = new Vector4();

/** A texture of half floats, which every GPU can interpolate. It is `side` texels tall and deep. */
function latticeTexture(texels: Uint16Array, side: number): Data3DTexture {
  const texture = new Data3DTexture(texels, texels.length / (4 * side * side), side, side);
  texture.type = HalfFloatType;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

function toHalfFloats(values: Float32Array): Uint16Array {
  return new Uint16Array(values.length).map((_, at) => DataUtils.toHalfFloat(values[at]));
}

function acquireFlow({
  shape,
  turbulence,
  windAngle,
  seed,
}: SurfaceSettings): Lease<Data3DTexture> {
  const settings = { shape, turbulence, windAngle, seed };
  const key = JSON.stringify(settings);
  const trace = (): Uint16Array => toHalfFloats(traceLattice(settings));
  return lease(key, () =>
    latticeTexture(
      cached(key, trace, ({ byteLength }) => byteLength),
      LATTICE_SIDE,
    ),
  );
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

export class GrainCloud {
  readonly group = new Group();
  readonly #controller: SurfaceController;
  readonly #traits: LegTraits;
  readonly #objects: CrumblingObject[];
  readonly #uniforms: Uniforms;
  readonly #partnerTextures: Data3DTexture[] = [];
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

  /** Whether an object or the options have changed in a way that needs other grains. */
  get isOutdated(): boolean {
    return (
      this.#objects.some(({ hasUnfolded }) => hasUnfolded) ||
      this.#controller.options.maxParticles !== this.#settings.maxParticles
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
    const span =
      this.#objects.reduce(
        (sum, object) => sum + object.span * object.uniforms.blitfxScale.value,
        0,
      ) / this.#objects.length;
    uniforms.blitfxScatter.value
      .setFromMatrix4(this.#axes)
      .multiplyScalar(
        options.scatter ?? span * (this.#objects.length > 1 ? SCATTER : DUST_SCATTER),
      );
    uniforms.blitfxFades.value = +fades;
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
    const { maxParticles } = this.#settings;
    const height = renderer.getCurrentViewport(viewport).w;
    const needed =
      (objects.length > 1 ? MORPH_DENSITY : 1) *
      Math.max(...objects.map((object) => grainsNeeded(object, camera, height)));
    const count = clamp(Math.max(needed || 0, MIN_GRAINS), 1, Math.min(maxParticles, MAX_GRAINS));
    // If one object of a morph has no surface, the other just dissolves or assembles.
    const isPaired = objects.length === 2 && objects.every(({ area }) => area > 0);
    // The other object's uniforms must be known before a grain's material takes a copy of them.
    if (isPaired) for (const object of objects) this.#linkToPartner(object);
    for (const object of objects) object.addGrains(count, isPaired);
    if (!isPaired) return;
    const [from, to] = objects.map((object) => object.sampleGrains(PAIRED_POINTS));
    pairSurfaces(from, to).forEach((offsets, index) => {
      const texture = latticeTexture(toHalfFloats(offsets), OFFSET_LATTICE_SIDE);
      objects[index].uniforms.blitfxPartnerOffsets.value = texture;
      this.#partnerTextures.push(texture);
    });
  }

  #linkToPartner(object: CrumblingObject): void {
    const partner = this.#objects[1 - this.#objects.indexOf(object)];
    Object.assign(object.uniforms, {
      blitfxPartnerOffsets: { value: null },
      blitfxPartnerFlowToWorld: { value: partner.flowToWorld },
      blitfxPartnerHalfSize: partner.uniforms.blitfxHalfSize,
      blitfxPartnerGrowth: { value: Math.sqrt(partner.area / object.area) },
    });
  }
}
