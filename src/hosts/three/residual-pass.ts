import { type Camera, type Object3D, type Scene, SRGBColorSpace } from 'three';
import { concatAffine, createAffine, invertAffine, prependScale } from '../../core/math/affine.js';
import { clipBox, visibleBoxOf } from '../../core/math/box.js';
import type { Size } from '../../core/math/size.js';
import { checkObject, throwInvalid } from '../../core/options/check.js';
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
import { checkObject3D } from './check.js';
import { ensureTarget, type ThreeDevice, type ThreeOffscreen, targetOf } from './device.js';
import { EffectPass, type PassContext } from './effect-pass.js';
import { drawablesOf, renderAlone, renderOccluders } from './isolate.js';
import { ObjectCopy, updateMatrices } from './objects/object-copy.js';
import { SmearDepth } from './smear-depth.js';
import {
  boundsOnPlane,
  clipToPixels,
  densityOf,
  planeToScreen,
  withClipTransform,
} from './smear-plane.js';

/** The options of `ResidualSurface`, plus the objects to smear. */
export interface ResidualPassOptions extends ResidualOptions {
  /**
   * The objects that leave a smear, along with their descendants. The list is read on every frame.
   * The default is the whole scene.
   */
  objects?: readonly Object3D[];
}

/** The style of a target for rendering the scene. Linear light needs more than eight bits. */
const SCENE_TARGET_STYLE = { precise: true, forEngine: true };

function checkObjects(objects: readonly Object3D[] | undefined): void {
  if (
    objects === undefined ||
    (Array.isArray(objects) && objects.every((item) => item?.isObject3D))
  )
    return;
  throwInvalid('ResidualPass option "objects"', 'a list of Object3D', objects);
}

/** Copies an object as it is now, with its own materials, as if it were a child of the scene. */
function copyForStamp(object: Object3D): ObjectCopy {
  const copy = new ObjectCopy(object, (part) =>
    part.addPass(part.pose.material, { frustumCulled: part.isCullable }),
  );
  updateMatrices(object);
  if (object.visible) copy.capture();
  if (object.parent) copy.place(object.parent.matrixWorld.clone().invert());
  return copy;
}

/**
 * Draws a smear behind some objects of a scene, over what an `EffectComposer` has drawn so far. Any
 * part of an object that the rest of the scene hides leaves no smear, and whatever is nearer than a
 * smear hides it. Each frame that has a smear renders the scene once more, besides any stamp.
 */
export class ResidualPass extends withControls(EffectPass, residualControls<Object3D>()) {
  /** @internal */
  readonly controller: ResidualController<Object3D>;
  readonly #model: ResidualModel;
  /**
   * Copies of the objects that were passed to `stamp`. They are drawn later, when a renderer is
   * available, and inside the scene so that its lights apply.
   */
  readonly #pendingStamps: (readonly [ObjectCopy, alpha: number])[] = [];
  #objects: readonly Object3D[] | undefined;
  #device: ThreeDevice | undefined;
  #surface: GpuResidual | undefined;
  #screen: Size = { width: 1, height: 1 };
  #density = { x: 1, y: 1 };
  #linearStamps: ThreeOffscreen | undefined;
  #mask: ThreeOffscreen | undefined;
  #composite: ThreeOffscreen | undefined;
  #depth: SmearDepth | undefined;

  constructor(
    /** The scene that holds the objects. */
    public scene: Scene,
    /** The camera of the `RenderPass`. */
    public camera: Camera,
    options: ResidualPassOptions = {},
  ) {
    super();
    // `Pass` sets a `clear` flag on the instance, which would shadow the effect's `clear` method.
    // Only a pass itself reads that flag, so it is safe to delete.
    Reflect.deleteProperty(this, 'clear');
    if (!scene?.isScene) throwInvalid('scene', 'a Scene', scene);
    if (!camera?.isCamera) throwInvalid('camera', 'a Camera', camera);
    checkObject('ResidualPass options', options);
    const { objects, ...residualOptions } = options;
    checkObjects(objects);
    this.#objects = objects;
    this.#model = new ResidualModel('ResidualPass', residualOptions);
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
        checkObject3D('object', object);
        this.#pendingStamps.push([copyForStamp(object), alpha]);
      },
      onClear: () => {
        for (const [copy] of this.#pendingStamps.splice(0)) copy.dispose();
      },
    });
  }

  /**
   * Merges options into those given so far, and keeps the smear. If an option is invalid, this
   * throws and changes nothing.
   */
  override set(options: ResidualPassOptions): this {
    checkObject('ResidualPass options', options);
    const { objects, ...residualOptions } = options;
    checkObjects(objects);
    super.set(residualOptions);
    if ('objects' in options) this.#objects = objects;
    return this;
  }

  /** Advances by exactly `seconds`, ignoring `timeScale`, and stamps the objects now. */
  override advance(seconds: number): void {
    super.advance(seconds);
    if (!this.controller.hasEnded) this.#device?.run(() => this.#stampIfDue(this.#drawables));
  }

  /** @internal */
  protected draw({ device, input, output, inputConversion, outputConversion }: PassContext): void {
    const surface = this.#surface ?? this.#createSurface(device);
    const drawables = this.#drawables;
    this.#screen = input;
    this.#stampIfDue(drawables);
    if (surface.isEmpty) {
      transfer(device, input, output, {
        conversion: outputConversion === 'decode' ? 'copy' : inputConversion,
      });
      return;
    }
    const composite = ensureTarget(device, this.#composite, input, { precise: true });
    const mask = ensureTarget(device, this.#mask, input, SCENE_TARGET_STYLE);
    [this.#composite, this.#mask] = [composite, mask];
    const toScreen = planeToScreen(this.camera, input, this.#density);
    device.clear(mask);
    renderAlone(device.renderer, this.scene, this.camera, drawables, false);
    device.renderer.clearDepth();
    if (renderOccluders(device.renderer, this.scene, this.camera, drawables))
      this.#depth?.maskHiddenSmear(this.camera, input, toScreen);
    transfer(device, input, composite, { conversion: inputConversion });
    const blendTarget = targetOf(device.renderer, composite.surface, this.options.blendMode);
    surface.draw(toScreen, blendTarget);
    // The input is kept wherever the mask shows the objects, or something nearer than the smear.
    const canKeepInput = inputConversion === 'copy' || outputConversion === 'decode';
    if (canKeepInput)
      transfer(device, composite, output, {
        conversion: outputConversion,
        overlay: { picture: input, mask },
      });
    else {
      device.pool.lend(input.width, input.height, (kept) => {
        transfer(device, input, kept, { conversion: inputConversion });
        transfer(device, composite, output, {
          conversion: outputConversion,
          overlay: { picture: kept, mask },
        });
      });
    }
  }

  /** @internal */
  protected override release(): void {
    this.#device?.renderer.domElement.removeEventListener('webglcontextlost', this.#onContextLost);
    for (const resource of [
      this.#surface,
      this.#linearStamps,
      this.#mask,
      this.#composite,
      this.#depth,
    ])
      resource?.dispose();
    this.#device = this.#surface = this.#linearStamps = this.#mask = this.#composite = undefined;
    this.#depth = undefined;
  }

  get #drawables(): Set<Object3D> {
    return drawablesOf(this.scene, this.#objects);
  }

  #createSurface(device: ThreeDevice): GpuResidual {
    this.#device = device;
    this.#depth = new SmearDepth(device);
    this.#surface = new GpuResidual(device, this.#model, { precise: true });
    device.renderer.domElement.addEventListener('webglcontextlost', this.#onContextLost);
    return this.#surface;
  }

  #stampIfDue(drawables: ReadonlySet<Object3D>): void {
    for (const [copy, alpha] of this.#pendingStamps.splice(0)) {
      this.scene.add(copy.group);
      try {
        this.#stamp(drawablesOf(this.scene, [copy.group]), alpha, false);
      } finally {
        copy.dispose();
      }
    }
    this.#stamp(drawables, this.controller.consumeStampAlpha(), true);
  }

  #stamp(drawables: ReadonlySet<Object3D>, alpha: number, areOccluded: boolean): void {
    if (alpha === 0) return;
    const { scene, camera } = this;
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
    camera.updateWorldMatrix(true, false);
    if (this.isEmpty) this.#density = densityOf(camera, this.#screen);
    const toScreen = planeToScreen(camera, this.#screen, this.#density);
    // Without a list of objects the whole scene is smeared, and nothing is left to hide the smear.
    if (this.#objects)
      this.#depth?.stamp(scene, camera, drawables, this.#screen, toScreen, this.isEmpty);
    const clipToPlane = concatAffine(
      createAffine(),
      clipToPixels(this.#screen),
      invertAffine(createAffine(), toScreen),
    );
    const isFixedInWorld = 'isOrthographicCamera' in camera;
    const view = visibleBoxOf(this.#screen, toScreen, isFixedInWorld ? VIEW_MARGIN : 0);
    const boxes = [
      ...new Set(
        [...drawables].map((drawable) => boundsOnPlane(drawable, camera, clipToPlane, view)),
      ),
    ].filter((box) => isFixedInWorld || clipBox(box, view.left, view.top, view.right, view.bottom));
    this.#surface?.stamp(boxes, [view], alpha, (stamps, left, top) => {
      const toClip = prependScale(
        createAffine(),
        1,
        invertAffine(createAffine(), clipToPixels(stamps)),
        -left,
        -top,
      );
      withClipTransform(camera, concatAffine(toClip, clipToPlane, toClip), () =>
        this.#renderStamps(stamps as ThreeOffscreen, drawables, areOccluded),
      );
    });
  }

  #renderStamps(
    stamps: ThreeOffscreen,
    drawables: ReadonlySet<Object3D>,
    areOccluded: boolean,
  ): void {
    const device = this.#device as ThreeDevice;
    const { renderer } = device;
    this.#linearStamps = ensureTarget(device, this.#linearStamps, stamps, SCENE_TARGET_STYLE);
    device.clear(this.#linearStamps);
    renderAlone(renderer, this.scene, this.camera, drawables, areOccluded);
    const conversion = renderer.outputColorSpace === SRGBColorSpace ? 'encode' : 'copy';
    transfer(device, this.#linearStamps, stamps, { conversion, unpremultiplies: true });
  }

  readonly #onContextLost = (): void => this.#surface?.clear();
}
