// The pixels of a residual layer. All cameras show the same plane. Only objects that some camera
// ignores have one apart, so that it ignores their smear too.
import { createAffine } from '../../core/math/affine.js';
import { viewBox } from '../../core/math/box.js';
import { GpuResidual, VIEW_MARGIN } from '../../effects/residual/gpu.js';
import type { ResidualModel } from '../../effects/residual/model.js';
import type { Owned } from '../../gpu/device.js';
import { devices, type PhaserDevice, type PhaserOffscreen } from './device.js';
import type { Member, Renderer } from './engine.js';
import { boxesOf } from './measure.js';
import { Stamper, viewerOf } from './stamper.js';
import { framingOf } from './transform.js';

const view = createAffine();

export class Smears implements Owned {
  /** By the `cameraFilter` of what was stamped. */
  readonly planes = new Map<number, GpuResidual>();
  readonly #layer: Member;
  readonly #model: ResidualModel;
  readonly #device: PhaserDevice;
  readonly #stamper: Stamper;

  constructor(renderer: Renderer, layer: Member, model: ResidualModel) {
    this.#layer = layer;
    this.#model = model;
    this.#device = devices.acquire(renderer);
    this.#stamper = new Stamper(layer);
  }

  get isEmpty(): boolean {
    return [...this.planes.values()].every((plane) => plane.isEmpty);
  }

  addAlpha(levels: number): void {
    for (const plane of this.planes.values()) plane.addAlpha(levels);
  }

  clear(): void {
    for (const plane of this.planes.values()) plane.clear();
  }

  stamp(members: readonly Member[], alpha: number): void {
    if (alpha <= 0) return;
    for (const filter of new Set(members.map(({ cameraFilter }) => cameraFilter))) {
      this.#stampAlike(
        members.filter(({ cameraFilter }) => cameraFilter === filter),
        filter,
        alpha,
      );
    }
  }

  dispose(): void {
    for (const plane of this.planes.values()) plane.dispose();
    this.#stamper.dispose();
    devices.release(this.#device.renderer);
  }

  #stampAlike(members: readonly Member[], filter: number, alpha: number): void {
    const [layer, stamper] = [this.#layer, this.#stamper];
    const ignored = filter | layer.cameraFilter;
    const viewer = viewerOf(layer.scene, ignored);
    const views = layer.scene.cameras.cameras
      .filter(({ id, visible }) => visible && !(id & ignored))
      .map((camera) => viewBox(camera, framingOf(view, camera, layer), VIEW_MARGIN));
    const boxes = members
      .filter((member) => member.willRender(viewer))
      .flatMap((member) => boxesOf(member, stamper.placeParent(member, viewer), views));
    const plane =
      this.planes.get(filter) ?? new GpuResidual(this.#device, this.#model, { forEngine: true });
    this.planes.set(filter, plane);
    // Many that do not know their bounds all give the same views.
    plane.stamp([...new Set(boxes)], views, alpha, (target, left, top) => {
      this.#device.clear(target);
      stamper.stamp((target as PhaserOffscreen).context, members, viewer, left, top);
    });
  }
}
