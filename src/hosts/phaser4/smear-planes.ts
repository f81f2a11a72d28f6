// The pixels of a residual layer. Usually there is one plane, which all cameras show. Objects that
// a camera ignores are stamped on a separate plane, so that the camera can ignore their smear too.

import { createAffine } from '../../core/math/affine.js';
import { visibleBoxOf } from '../../core/math/box.js';
import { GpuResidual, VIEW_MARGIN } from '../../effects/residual/gpu.js';
import type { ResidualModel } from '../../effects/residual/model.js';
import { drawLayer } from '../../gpu/blend-layers.js';
import type { GpuResource } from '../../gpu/device.js';
import { blendedPartsOf } from './blend.js';
import { clearTo, devices, type PhaserDevice, type PhaserOffscreen } from './device.js';
import type { DisplayObject, Renderer } from './engine.js';
import { collectBounds } from './measure.js';
import { firstCameraShowing, OffscreenRenderer } from './offscreen-renderer.js';
import { worldToCamera } from './transform.js';

const scratch = createAffine();

export class SmearPlanes implements GpuResource {
  /** One plane for each `cameraFilter`, which is Phaser's bitmask of the cameras to hide from. */
  readonly byCameraFilter = new Map<number, GpuResidual>();
  readonly #layer: DisplayObject;
  readonly #model: ResidualModel;
  readonly #device: PhaserDevice;
  readonly #offscreenRenderer: OffscreenRenderer;

  constructor(renderer: Renderer, layer: DisplayObject, model: ResidualModel) {
    this.#layer = layer;
    this.#model = model;
    this.#device = devices.acquire(renderer);
    this.#offscreenRenderer = new OffscreenRenderer(layer);
  }

  get isEmpty(): boolean {
    return [...this.byCameraFilter.values()].every((plane) => plane.isEmpty);
  }

  addAlpha(levels: number): void {
    for (const plane of this.byCameraFilter.values()) plane.addAlpha(levels);
  }

  clear(): void {
    for (const plane of this.byCameraFilter.values()) plane.clear();
  }

  stamp(objects: readonly DisplayObject[], alpha: number): void {
    if (alpha <= 0) return;
    for (const filter of new Set(objects.map(({ cameraFilter }) => cameraFilter))) {
      this.#stampOnPlane(
        objects.filter(({ cameraFilter }) => cameraFilter === filter),
        filter,
        alpha,
      );
    }
  }

  dispose(): void {
    for (const plane of this.byCameraFilter.values()) plane.dispose();
    this.#offscreenRenderer.dispose();
    devices.release(this.#device.renderer);
  }

  #stampOnPlane(objects: readonly DisplayObject[], filter: number, alpha: number): void {
    const [layer, offscreenRenderer] = [this.#layer, this.#offscreenRenderer];
    const ignored = filter | layer.cameraFilter;
    const viewer = firstCameraShowing(layer.scene, ignored);
    const views = layer.scene.cameras.cameras
      .filter(({ id, visible }) => visible && !(id & ignored))
      .map((camera) => visibleBoxOf(camera, worldToCamera(scratch, camera, layer), VIEW_MARGIN));
    const boxes = objects
      .filter((object) => object.willRender(viewer))
      .flatMap((object) =>
        collectBounds(object, offscreenRenderer.parentToLayer(object, viewer), views),
      );
    const plane =
      this.byCameraFilter.get(filter) ??
      new GpuResidual(this.#device, this.#model, { forEngine: true });
    this.byCameraFilter.set(filter, plane);
    const parts = blendedPartsOf(objects);
    // Every object with unknown bounds returns the same view boxes, so duplicates are removed.
    plane.stamp([...new Set(boxes)], views, alpha, (stamps, left, top) => {
      const target = stamps as PhaserOffscreen;
      drawLayer(this.#device, 'flat', parts, target, (backdrop) => {
        clearTo(target, backdrop);
        offscreenRenderer.draw(target.context, objects, viewer, left, top);
      });
    });
  }
}
