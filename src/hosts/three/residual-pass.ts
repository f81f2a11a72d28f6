import { type Camera, type Object3D, type Scene, SRGBColorSpace } from 'three';
import { concatAffine, createAffine, invertAffine, scaleBefore } from '../../core/math/affine.js';
import { clipBox, viewBox } from '../../core/math/box.js';
import type { Size } from '../../core/math/size.js';
import { checkObject, refuse } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import {
  ResidualController,
  type ResidualTiles,
  residualControls,
} from '../../effects/residual/controller.js';
import { GpuResidual, VIEW_MARGIN } from '../../effects/residual/gpu.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { transfer } from '../../gpu/transfer.js';
import { refit, type ThreeDevice, type ThreeOffscreen, targetOf } from './device.js';
import { EffectPass, type PassContext } from './effect-pass.js';
import { partsOf, renderAlone } from './isolate.js';
import { boxOf, densityOf, fromClip, planeView, withLens } from './plane.js';

/** The options of `ResidualSurface`, and what to smear. */
export interface ResidualPassOptions extends ResidualOptions {
  /** What leaves a smear, with its descendants. It is read at each frame. By default, the whole scene. */
  objects?: readonly Object3D[];
}

/** Linear light needs more than eight bits. */
const FOR_SCENE = { precise: true, forEngine: true };

function checkObjects(objects: readonly Object3D[] | undefined): void {
  if (
    objects === undefined ||
    (Array.isArray(objects) && objects.every((item) => item?.isObject3D))
  )
    return;
  refuse('ResidualPass option "objects"', 'a list of Object3D', objects);
}

/**
 * Smears some objects of a scene, behind them, over what an `EffectComposer` has drawn so far. The
 * rest of the scene hides an object as it is stamped. Each frame with a smear renders the objects
 * once more.
 */
export class ResidualPass extends withControls(EffectPass, residualControls<Object3D>()) {
  /** @internal */
  readonly controller: ResidualController<Object3D>;
  readonly #model: ResidualModel;
  /** Copies of what was given to `stamp`, which wait for a renderer and for the scene's lights. */
  readonly #waiting: (readonly [Object3D, alpha: number])[] = [];
  #objects: readonly Object3D[] | undefined;
  #device: ThreeDevice | undefined;
  #surface: GpuResidual | undefined;
  #screen: Size = { width: 1, height: 1 };
  #density = { x: 1, y: 1 };
  #stamps: ThreeOffscreen | undefined;
  #mask: ThreeOffscreen | undefined;
  #picture: ThreeOffscreen | undefined;

  constructor(
    /** Where the objects are. */
    public scene: Scene,
    /** The camera of the `RenderPass`. */
    public camera: Camera,
    options: ResidualPassOptions = {},
  ) {
    super();
    // A pass has a flag of this name, which only it reads. It would hide the method.
    Reflect.deleteProperty(this, 'clear');
    if (!scene?.isScene) refuse('scene', 'a Scene', scene);
    if (!camera?.isCamera) refuse('camera', 'a Camera', camera);
    checkObject('ResidualPass options', options);
    const { objects, ...look } = options;
    checkObjects(objects);
    this.#objects = objects;
    this.#model = new ResidualModel('ResidualPass', look);
    // The surface is made at the first frame, since a pass has no renderer until then.
    const surface = (): GpuResidual | undefined => this.#surface;
    const tiles: ResidualTiles = {
      get isEmpty() {
        return surface()?.isEmpty ?? true;
      },
      addAlpha: (levels) => this.#device?.run(() => surface()?.addAlpha(levels)),
      clear: () => surface()?.clear(),
    };
    this.controller = new ResidualController('ResidualPass', this.#model, tiles, {
      onStamp: (object, alpha) => {
        if (!object?.isObject3D) refuse('object', 'an Object3D', object);
        this.#waiting.push([object.clone(), alpha]);
      },
      onClear: () => {
        this.#waiting.length = 0;
      },
    });
  }

  /** Merges options into those given so far, and keeps the smear. A bad one changes nothing. */
  override set(options: ResidualPassOptions): this {
    checkObject('ResidualPass options', options);
    const { objects, ...look } = options;
    checkObjects(objects);
    super.set(look);
    if ('objects' in options) this.#objects = objects;
    return this;
  }

  /** Moves on by exactly so many seconds, whatever `timeScale` is, and stamps the objects now. */
  override advance(seconds: number): void {
    super.advance(seconds);
    if (!this.controller.hasEnded) this.#device?.run(() => this.#stampIfDue(this.#parts));
  }

  /** @internal */
  protected draw({ device, input, output, wayIn, wayOut }: PassContext): void {
    const surface = this.#surface ?? this.#join(device);
    const parts = this.#parts;
    this.#screen = input;
    this.#stampIfDue(parts);
    if (surface.isEmpty) {
      transfer(device, input, output, { way: wayOut === 'decode' ? 'copy' : wayIn });
      return;
    }
    const picture = refit(device, this.#picture, input, { precise: true });
    const mask = refit(device, this.#mask, input, FOR_SCENE);
    [this.#picture, this.#mask] = [picture, mask];
    device.clear(mask);
    renderAlone(device.renderer, this.scene, this.camera, parts, false);
    transfer(device, input, picture, { way: wayIn });
    const over = targetOf(device.renderer, picture.surface, this.options.blendMode);
    surface.draw(planeView(this.camera, input, this.#density), over);
    // The objects themselves show as they were drawn, so that the smear lies behind them.
    const isKeptAsIs = wayIn === 'copy' || wayOut === 'decode';
    if (isKeptAsIs)
      transfer(device, picture, output, { way: wayOut, kept: { picture: input, mask } });
    else {
      device.pool.lend(input.width, input.height, (kept) => {
        transfer(device, input, kept, { way: wayIn });
        transfer(device, picture, output, { way: wayOut, kept: { picture: kept, mask } });
      });
    }
  }

  /** @internal */
  protected override release(): void {
    this.#device?.renderer.domElement.removeEventListener('webglcontextlost', this.#forget);
    for (const part of [this.#surface, this.#stamps, this.#mask, this.#picture]) part?.dispose();
    this.#device = this.#surface = this.#stamps = this.#mask = this.#picture = undefined;
  }

  get #parts(): Set<Object3D> {
    return partsOf(this.scene, this.#objects);
  }

  #join(device: ThreeDevice): GpuResidual {
    this.#device = device;
    this.#surface = new GpuResidual(device, this.#model, { precise: true });
    device.renderer.domElement.addEventListener('webglcontextlost', this.#forget);
    return this.#surface;
  }

  #stampIfDue(parts: ReadonlySet<Object3D>): void {
    for (const [copy, alpha] of this.#waiting.splice(0)) {
      this.scene.add(copy);
      try {
        this.#stamp(partsOf(this.scene, [copy]), alpha, false);
      } finally {
        copy.removeFromParent();
      }
    }
    this.#stamp(parts, this.controller.takeStamp(), true);
  }

  #stamp(parts: ReadonlySet<Object3D>, alpha: number, areOccluded: boolean): void {
    if (alpha === 0) return;
    const { scene, camera } = this;
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
    camera.updateWorldMatrix(true, false);
    if (this.isEmpty) this.#density = densityOf(camera, this.#screen);
    const toScreen = planeView(camera, this.#screen, this.#density);
    const clipToPlane = concatAffine(
      createAffine(),
      fromClip(this.#screen),
      invertAffine(createAffine(), toScreen),
    );
    const isInWorld = 'isOrthographicCamera' in camera;
    const view = viewBox(this.#screen, toScreen, isInWorld ? VIEW_MARGIN : 0);
    const boxes = [
      ...new Set([...parts].map((part) => boxOf(part, camera, clipToPlane, view))),
    ].filter((box) => isInWorld || clipBox(box, view.left, view.top, view.right, view.bottom));
    this.#surface?.stamp(boxes, [view], alpha, (stamps, left, top) => {
      const toClip = scaleBefore(
        createAffine(),
        1,
        invertAffine(createAffine(), fromClip(stamps)),
        -left,
        -top,
      );
      withLens(camera, concatAffine(toClip, clipToPlane, toClip), () =>
        this.#paint(stamps as ThreeOffscreen, parts, areOccluded),
      );
    });
  }

  #paint(stamps: ThreeOffscreen, parts: ReadonlySet<Object3D>, areOccluded: boolean): void {
    const device = this.#device as ThreeDevice;
    const { renderer } = device;
    this.#stamps = refit(device, this.#stamps, stamps, FOR_SCENE);
    device.clear(this.#stamps);
    renderAlone(renderer, this.scene, this.camera, parts, areOccluded);
    const way = renderer.outputColorSpace === SRGBColorSpace ? 'encode' : 'copy';
    transfer(device, this.#stamps, stamps, { way, straightens: true });
  }

  readonly #forget = (): void => this.#surface?.clear();
}
