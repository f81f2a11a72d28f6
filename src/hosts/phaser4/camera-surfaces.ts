// The pixels of a residual layer. Each camera has its own window on the world, so that split screens
// far apart both have trails.
import { createAffine } from '../../core/math/affine.js';
import { GpuResidual } from '../../effects/residual/gpu.js';
import type { ResidualModel } from '../../effects/residual/model.js';
import type { Owned } from '../../gpu/device.js';
import { devices, type PhaserDevice, type PhaserOffscreen } from './device.js';
import { type Camera, type Member, Phaser, type Renderer } from './engine.js';
import { createStamper, type Stamper } from './stamper.js';
import { framingOf } from './transform.js';

const view = createAffine();

export class CameraSurfaces implements Owned {
  readonly byCamera = new Map<Camera, GpuResidual>();
  readonly #layer: Member;
  readonly #model: ResidualModel;
  readonly #device: PhaserDevice;
  readonly #stamper: Stamper;

  constructor(renderer: Renderer, layer: Member, model: ResidualModel) {
    this.#layer = layer;
    this.#model = model;
    this.#device = devices.acquire(renderer);
    this.#stamper = createStamper(layer);
  }

  get isEmpty(): boolean {
    for (const surface of this.byCamera.values()) if (!surface.isEmpty) return false;
    return true;
  }

  addAlpha(levels: number): void {
    for (const surface of this.byCamera.values()) surface.addAlpha(levels);
  }

  clear(): void {
    for (const surface of this.byCamera.values()) surface.clear();
  }

  /** Shows a camera the fade, and stamps what it sees of `members` unless `alpha` is 0. */
  update(camera: Camera, members: readonly Member[], alpha: number): void {
    // A layer that is only hidden goes on stamping, as on the other hosts.
    if (this.#layer.cameraFilter & camera.id) return;
    const stamps = alpha > 0 && members.some((member) => member.willRender(camera));
    const surface = this.byCamera.get(camera) ?? (stamps && this.#adopt(camera));
    if (!surface) return;
    surface.follow(framingOf(view, camera, this.#layer), camera);
    surface.update(stamps ? alpha : 0, (target, left, top) => {
      this.#device.clear(target);
      this.#stamper.stamp((target as PhaserOffscreen).context, members, camera, left, top);
    });
  }

  dispose(): void {
    for (const camera of this.byCamera.keys()) this.#forget(camera);
    this.#stamper.dispose();
    devices.release(this.#device.renderer);
  }

  #adopt(camera: Camera): GpuResidual {
    const surface = new GpuResidual(this.#device, this.#model, { forEngine: true });
    this.byCamera.set(camera, surface);
    camera.on(Phaser.Cameras.Scene2D.Events.DESTROY, this.#forget, this);
    return surface;
  }

  #forget(camera: Camera): void {
    camera.off(Phaser.Cameras.Scene2D.Events.DESTROY, this.#forget, this);
    this.byCamera.get(camera)?.dispose();
    this.byCamera.delete(camera);
  }
}
