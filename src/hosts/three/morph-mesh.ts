import {
  type Camera,
  DoubleSide,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  PlaneGeometry,
  type Scene,
  SRGBColorSpace,
  Vector4,
  type WebGLRenderer,
} from 'three';
import {
  type Affine,
  concatAffine,
  createAffine,
  invertAffine,
  setAffine,
} from '../../core/math/affine.js';
import { createBox, setBox } from '../../core/math/box.js';
import type { Pixels } from '../../core/math/pixels.js';
import { withControls } from '../../core/playback/controls.js';
import { MorphController } from '../../effects/morph/controller.js';
import {
  type LiveMorphOptions,
  morphControls,
  type PlayOptions,
} from '../../effects/morph/controls.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import { roughBounds } from '../../effects/morph/model/bounds.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { devices, refit, type ThreeDevice, type ThreeOffscreen } from './device.js';
import { LONGEST_FRAME } from './effect-pass.js';
import { type Lens, lensFor } from './morph-lens.js';
import { type MorphImage, readImage } from './read-texture.js';

/** The options of a `Morph`, with lengths in pixels of the images, and those for playing it. */
export interface MorphMeshOptions extends LiveMorphOptions {}

/** Stands in for the usual read of `map`, since the morph's picture is premultiplied sRGB. */
const READ_MAP = `
  vec4 shown = texture2D(map, vMapUv);
  if (shown.a == 0.0) discard;
  shown.rgb /= shown.a;
  diffuseColor *= decodesMap ? sRGBTransferEOTF(shown) : shown;
`;

const toClip = new Matrix4();
const fromModel = new Matrix4();
const viewport = new Vector4();

/**
 * A plane on which one picture bursts into particles and re-forms as another. The first is centred
 * on it, and one unit tall. Its `pointer` is in its own coordinates.
 *
 * The images are taken as sRGB. It sorts and takes fog as any transparent plane does, writes no
 * depth, and is not tone-mapped unless a pass does that. Facing the camera, it is drawn on the
 * screen's own pixels; at a slant it is filtered, at up to 2,048 pixels a side. A ray hits the
 * whole plane, which holds the flight.
 */
export class MorphMesh extends withControls(
  Mesh<PlaneGeometry, MeshBasicMaterial>,
  morphControls<MorphMeshOptions>(),
) {
  /** @internal */
  readonly controller: MorphController;
  readonly #room = createBox();
  /** From the model to the mesh's own coordinates. */
  readonly #toMesh: Affine = createAffine();
  readonly #decodesMap = { value: true };
  #held:
    | {
        readonly device: ThreeDevice;
        readonly particles: GpuMorph;
        picture?: ThreeOffscreen;
        isExact?: boolean;
      }
    | undefined;
  #fitted: readonly [Morph, boolean] | undefined;
  #lastFrame: number | undefined;

  /** Reads textures or pixels; a list as `to` makes a chain. */
  constructor(from: MorphImage, to: MorphImage | readonly MorphImage[], options?: MorphMeshOptions);
  /** Shows a model. Several meshes may share one. */
  constructor(morph: Morph, options?: PlayOptions);
  constructor(from: MorphImage | Morph, next?: unknown, options?: MorphMeshOptions) {
    const look = {
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      toneMapped: false,
    };
    super(
      new PlaneGeometry(),
      new MeshBasicMaterial({ ...look, side: DoubleSide, forceSinglePass: true }),
    );
    const isModel = from instanceof Morph;
    const read = (image: unknown, index: number): Pixels =>
      readImage(index ? 'to' : 'from', image as MorphImage);
    this.controller = new MorphController(
      'MorphMesh',
      isModel ? from : () => ({ images: [from, next].flat().map(read) }),
      (isModel ? next : options) ?? {},
      { prepare: (morph) => this.#held?.particles.load(morph), onChange: () => this.#fit() },
    );
    this.material.onBeforeCompile = (shader) => {
      shader.uniforms.decodesMap = this.#decodesMap;
      shader.fragmentShader = `uniform bool decodesMap;\n${shader.fragmentShader.replace('#include <map_fragment>', READ_MAP)}`;
    };
    // Its clock runs as it is drawn, and must not stop while it is out of view.
    this.frustumCulled = false;
    this.#fit();
  }

  /** three.js calls this before it draws the mesh. */
  override onBeforeRender(renderer: WebGLRenderer, _scene: Scene, camera: Camera): void {
    const now = performance.now() / 1000;
    this.controller.tick(Math.min(now - (this.#lastFrame ?? now), LONGEST_FRAME));
    this.#lastFrame = now;
    if (this.controller.hasEnded) return;
    const { a, d, tx, ty } = this.#toMesh;
    fromModel.makeScale(a, d, 1).setPosition(tx, ty, 0).premultiply(this.matrixWorld);
    toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(fromModel);
    const { width, height } = renderer.getCurrentViewport(viewport);
    const lens = lensFor(toClip, this.#room, { width, height });
    this.#decodesMap.value = renderer.outputColorSpace === SRGBColorSpace;
    this.#paint(
      renderer,
      lens ?? {
        width: 1,
        height: 1,
        matrix: setAffine(createAffine(), 0, 0, 0, 0, 0, 0),
        isExact: true,
      },
    );
  }

  /** Another mesh of the same model, at the same progress. */
  override clone(recursive?: boolean): this {
    const { duration, respectReducedMotion } = this.options;
    const copy = new MorphMesh(this.morph, { duration, respectReducedMotion }).seek(this.progress);
    // A mesh's own `copy` would share the geometry and the material, which each of these changes.
    return Object3D.prototype.copy.call(copy, this, recursive) as this;
  }

  /** Takes it out of the scene, and frees what it holds. */
  override dispose(): void {
    this.controller.end('disposed');
    this.removeFromParent();
    this.#leave();
    this.geometry.dispose();
    this.material.dispose();
  }

  /** Makes the plane hold the whole flight. */
  #fit(): void {
    const { morph } = this;
    const hasPointer = !!this.pointer;
    if (this.#fitted?.[0] === morph && this.#fitted[1] === hasPointer) return;
    this.#fitted = [morph, hasPointer];
    const room = this.#room;
    // A chain that starts from nothing is sized by its first image that has a size.
    const [first] = morph.imageSizes;
    const unit = 1 / (morph.imageSizes.find(({ height }) => height > 0)?.height ?? 1);
    setAffine(
      this.#toMesh,
      unit,
      0,
      0,
      -unit,
      (-unit * first.width) / 2,
      (unit * first.height) / 2,
    );
    if (!roughBounds(room, morph, hasPointer)) setBox(room, 0, 0, 0, 0);
    const { left, top, right, bottom } = room;
    const { tx, ty } = this.#toMesh;
    const plane = new PlaneGeometry((right - left) * unit, (bottom - top) * unit);
    this.geometry.dispose();
    this.geometry.copy(
      plane.translate(tx + (unit * (left + right)) / 2, ty - (unit * (top + bottom)) / 2, 0),
    );
  }

  #paint(renderer: WebGLRenderer, lens: Lens): void {
    if (this.#held?.device.renderer !== renderer) {
      this.#leave();
      const device = devices.acquire(renderer);
      this.#held = { device, particles: new GpuMorph(device) };
      this.#held.particles.load(this.morph);
    }
    const held = this.#held;
    const { device, particles } = held;
    if (held.isExact !== lens.isExact) {
      held.picture?.dispose();
      Object.assign(held, { picture: undefined, isExact: lens.isExact });
    }
    const picture = refit(device, held.picture, lens, { smooth: !lens.isExact });
    held.picture = picture;
    device.run(() => {
      device.clear(picture);
      this.controller.drawFrame(
        (morph, progress, alpha) => particles.draw(morph, progress, lens.matrix, picture, alpha),
        invertAffine(createAffine(), this.#toMesh),
      );
    });
    this.#lay(picture, lens);
  }

  /** Maps the plane's texture coordinates to the picture's. Both run upwards. */
  #lay({ texture, width, height }: ThreeOffscreen, lens: Lens): void {
    const { left, top, right, bottom } = this.#room;
    const matrix = setAffine(createAffine(), right - left, 0, 0, top - bottom, left, bottom);
    concatAffine(matrix, matrix, lens.matrix);
    const { a, b, c, d, tx, ty } = concatAffine(matrix, matrix, {
      a: 1 / width,
      b: 0,
      c: 0,
      d: -1 / height,
      tx: 0,
      ty: 1,
    });
    texture.matrixAutoUpdate = false;
    texture.matrix.set(a, c, tx, b, d, ty, 0, 0, 1);
    if (!this.material.map) this.material.needsUpdate = true;
    this.material.map = texture;
  }

  #leave(): void {
    if (!this.#held) return;
    const { device, particles, picture } = this.#held;
    this.#held = undefined;
    particles.dispose();
    picture?.dispose();
    devices.release(device.renderer);
  }
}
