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
import { checkRenderer, checkRevision } from './check.js';
import { RenderClock } from './clock.js';
import { devices, ensureTarget, type ThreeDevice, type ThreeOffscreen } from './device.js';
import { isMountedByReact, requestFrame } from './fiber.js';
import { chooseLayout, type TextureLayout } from './morph-layout.js';
import { type MorphImage, readImage } from './read-texture.js';

/** The options of a `Morph`, plus the playback options. Lengths are in pixels of the images. */
export interface MorphMeshOptions extends LiveMorphOptions {}

/**
 * Replaces three.js's `map_fragment` chunk, because the morph's texture is premultiplied sRGB.
 *
 * A composer blends in linear light, where white at an alpha of 1/255 lifts black by 13 levels, so
 * the edge of a glow would show as grey bands. There, the alpha of faint light is divided by up to
 * 12.92, which is the slope of the sRGB curve at black.
 */
const MAP_FRAGMENT = `
  vec4 shown = texture2D(map, vMapUv);
  if (shown.a == 0.0) discard;
  shown.rgb /= shown.a;
  if (decodesMap) shown = sRGBTransferEOTF(shown);
  if (blendsLinearLight) {
    float faintLight = min(max3(shown.rgb), 1.0) * (1.0 - smoothstep(0.0, 0.5, shown.a));
    shown.a *= mix(1.0, 1.0 / 12.92, faintLight);
  }
  diffuseColor *= shown;
`;

const toClip = new Matrix4();
const fromModel = new Matrix4();
const viewport = new Vector4();

/**
 * A plane on which one picture bursts into particles and re-forms as another. The first picture is
 * centred on the mesh, and is one unit tall. `pointer` is in the mesh's own coordinates.
 *
 * The images are treated as sRGB. The mesh is sorted and fogged like any transparent plane, writes
 * no depth, and is not tone-mapped unless a pass does so. When it faces the camera, it is drawn
 * directly at the screen's resolution. When it is tilted, it is filtered from a texture of up to
 * 2,048 pixels a side. Raycasts hit the whole plane, which is large enough for the particles' whole
 * flight.
 */
export class MorphMesh extends withControls(
  Mesh<PlaneGeometry, MeshBasicMaterial>,
  morphControls<MorphMeshOptions>(),
) {
  /** @internal */
  readonly controller: MorphController;
  readonly #flightBounds = createBox();
  /** Maps the morph's coordinates to the mesh's own. */
  readonly #toMesh: Affine = createAffine();
  readonly #uniforms = { decodesMap: { value: true }, blendsLinearLight: { value: false } };
  #gpu:
    | {
        readonly device: ThreeDevice;
        readonly particles: GpuMorph;
        picture?: ThreeOffscreen;
        isScreenAligned?: boolean;
      }
    | undefined;
  /** The morph that the plane was last sized for, and whether there was a pointer then. */
  #sizedFor: readonly [Morph, boolean] | undefined;
  readonly #clock = new RenderClock();

  /** Builds a morph from textures or pixels. Pass a list as `to` to make a chain. */
  constructor(from: MorphImage, to: MorphImage | readonly MorphImage[], options?: MorphMeshOptions);
  /** Shows an existing `Morph`. Several meshes may share one. */
  constructor(morph: Morph, options?: PlayOptions);
  constructor(from: MorphImage | Morph, next?: unknown, options?: MorphMeshOptions) {
    checkRevision();
    const materialOptions = {
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      toneMapped: false,
    };
    super(
      new PlaneGeometry(),
      new MeshBasicMaterial({ ...materialOptions, side: DoubleSide, forceSinglePass: true }),
    );
    const isModel = from instanceof Morph;
    const read = (image: unknown, index: number): Pixels =>
      readImage(index ? 'to' : 'from', image as MorphImage);
    this.controller = new MorphController(
      'MorphMesh',
      isModel ? from : () => ({ images: [from, next].flat().map(read) }),
      (isModel ? next : options) ?? {},
      {
        prepare: (morph) => this.#gpu?.particles.load(morph),
        onChange: () => {
          this.#resizePlane();
          requestFrame(this);
        },
      },
    );
    this.material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.#uniforms);
      shader.fragmentShader = `uniform bool decodesMap, blendsLinearLight;\n${shader.fragmentShader.replace('#include <map_fragment>', MAP_FRAGMENT)}`;
    };
    // The morph advances in `onBeforeRender`, so culling would pause it while it is out of view.
    this.frustumCulled = false;
    this.#resizePlane();
  }

  /** three.js calls this before it draws the mesh. */
  override onBeforeRender(renderer: WebGLRenderer, _scene: Scene, camera: Camera): void {
    this.controller.tick(this.#clock.read(camera));
    if (this.controller.hasEnded) return;
    checkRenderer(renderer);
    const { a, d, tx, ty } = this.#toMesh;
    fromModel.makeScale(a, d, 1).setPosition(tx, ty, 0).premultiply(this.matrixWorld);
    toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(fromModel);
    const { width, height } = camera.viewport ?? renderer.getCurrentViewport(viewport);
    const layout = chooseLayout(toClip, this.#flightBounds, { width, height });
    const { decodesMap, blendsLinearLight } = this.#uniforms;
    const target = renderer.getRenderTarget();
    decodesMap.value = renderer.outputColorSpace === SRGBColorSpace;
    // three.js encodes before it blends only on the canvas and in an XR session's target.
    blendsLinearLight.value = decodesMap.value && !!target && !('isXRRenderTarget' in target);
    this.#drawParticles(
      renderer,
      camera,
      layout ?? {
        width: 1,
        height: 1,
        matrix: setAffine(createAffine(), 0, 0, 0, 0, 0, 0),
        isScreenAligned: true,
      },
    );
  }

  /** Returns a new mesh that shows the same `Morph`, at the same progress. */
  override clone(recursive?: boolean): this {
    const { duration, respectReducedMotion } = this.options;
    const copy = new MorphMesh(this.morph, { duration, respectReducedMotion }).seek(this.progress);
    // `Mesh.copy` would share the geometry and the material, but each `MorphMesh` modifies its own.
    return Object3D.prototype.copy.call(copy, this, recursive) as this;
  }

  /**
   * Removes the mesh from the scene and frees its resources. While react-three-fiber has the mesh
   * mounted, this only frees the resources, and the next frame makes them again.
   */
  override dispose(): void {
    if (!isMountedByReact(this)) {
      this.controller.end('disposed');
      this.removeFromParent();
    }
    this.#releaseDevice();
    this.geometry.dispose();
    this.material.dispose();
  }

  /** Resizes the plane to cover the particles' whole flight. */
  #resizePlane(): void {
    const { morph } = this;
    const hasPointer = !!this.pointer;
    if (this.#sizedFor?.[0] === morph && this.#sizedFor[1] === hasPointer) return;
    this.#sizedFor = [morph, hasPointer];
    const flightBounds = this.#flightBounds;
    // If a chain starts with an empty image, the first image that is not empty sets the scale.
    const [first] = morph.imageSizes;
    const unitsPerPixel = 1 / (morph.imageSizes.find(({ height }) => height > 0)?.height ?? 1);
    setAffine(
      this.#toMesh,
      unitsPerPixel,
      0,
      0,
      -unitsPerPixel,
      (-unitsPerPixel * first.width) / 2,
      (unitsPerPixel * first.height) / 2,
    );
    if (!roughBounds(flightBounds, morph, hasPointer)) setBox(flightBounds, 0, 0, 0, 0);
    const { left, top, right, bottom } = flightBounds;
    const { tx, ty } = this.#toMesh;
    const plane = new PlaneGeometry((right - left) * unitsPerPixel, (bottom - top) * unitsPerPixel);
    this.geometry.dispose();
    this.geometry.copy(
      plane.translate(
        tx + (unitsPerPixel * (left + right)) / 2,
        ty - (unitsPerPixel * (top + bottom)) / 2,
        0,
      ),
    );
  }

  #drawParticles(renderer: WebGLRenderer, camera: Camera, layout: TextureLayout): void {
    if (this.#gpu?.device.renderer !== renderer) {
      this.#releaseDevice();
      const device = devices.acquire(renderer);
      this.#gpu = { device, particles: new GpuMorph(device) };
      this.#gpu.particles.load(this.morph);
    }
    const gpu = this.#gpu;
    const { device, particles } = gpu;
    if (gpu.isScreenAligned !== layout.isScreenAligned) {
      gpu.picture?.dispose();
      Object.assign(gpu, { picture: undefined, isScreenAligned: layout.isScreenAligned });
    }
    const picture = ensureTarget(device, gpu.picture, layout, { smooth: !layout.isScreenAligned });
    gpu.picture = picture;
    device.run(() => {
      device.clear(picture);
      this.controller.drawFrame(
        (morph, progress, mode) => particles.draw(morph, progress, layout.matrix, picture, 1, mode),
        invertAffine(createAffine(), this.#toMesh),
      );
    }, camera);
    this.#applyTexture(picture, layout);
  }

  /**
   * Makes the offscreen texture the material's map, and sets the matrix from the plane's UVs to the
   * texture's. V runs upwards in both.
   */
  #applyTexture({ texture, width, height }: ThreeOffscreen, layout: TextureLayout): void {
    const { left, top, right, bottom } = this.#flightBounds;
    const matrix = setAffine(createAffine(), right - left, 0, 0, top - bottom, left, bottom);
    concatAffine(matrix, matrix, layout.matrix);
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

  #releaseDevice(): void {
    if (!this.#gpu) return;
    const { device, particles, picture } = this.#gpu;
    this.#gpu = undefined;
    particles.dispose();
    picture?.dispose();
    devices.release(device.renderer);
  }
}
