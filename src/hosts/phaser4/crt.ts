import { checkInstance } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import type { MotionOptions } from '../../core/playback/reduced-motion.js';
import { CRT_CONTROLS, CrtController, type LiveCrtOptions } from '../../effects/crt/controller.js';
import type { Crt } from '../../effects/crt/model.js';
import { CRT_NODE, CrtNode } from './crt-node.js';
import { devices, type PhaserDevice } from './device.js';
import {
  type Camera,
  followScene,
  type GameObject,
  Phaser,
  type Renderer,
  rendererOf,
  sceneOf,
} from './engine.js';

/** The options of `Crt`, and the rule for reduced motion. */
export interface CrtFilterOptions extends LiveCrtOptions {}

/** A CRT on one camera, from `addCrt`. It is one of the camera's internal filters. */
export class CrtFilter extends withControls(Phaser.Filters.Controller, CRT_CONTROLS) {
  /** Canvas pixels to each pixel of the options, for a game that draws at a dense display's size. */
  resolution = 1;
  /** @internal */
  readonly controller: CrtController;
  /** @internal */
  readonly device: PhaserDevice;
  readonly #cancel: () => void;

  /** @internal */
  constructor(renderer: Renderer, camera: Camera, controller: CrtController) {
    super(camera, CRT_NODE);
    this.controller = controller;
    this.device = devices.acquire(renderer);
    this.#cancel = followScene(
      camera.scene,
      (seconds) => controller.tick(seconds),
      () => this.destroy(),
    );
  }

  /** Stops it for good. `filters.internal.remove(filter)` calls this, and frees its place too. */
  override destroy(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('destroyed');
    this.#cancel();
    devices.release(this.device.renderer);
    super.destroy();
  }
}

/** Shows what one camera sees, or one game object, on a CRT. Takes the options of `Crt`. */
export function addCrt(target: Camera | GameObject, options?: CrtFilterOptions): CrtFilter;
/** Shows what one camera sees, or one game object, on a CRT with the look of a model. */
export function addCrt(target: Camera | GameObject, crt: Crt, options?: MotionOptions): CrtFilter;
export function addCrt(
  target: Camera | GameObject,
  look: Crt | CrtFilterOptions = {},
  options: MotionOptions = {},
): CrtFilter {
  const isObject = target instanceof Phaser.GameObjects.GameObject;
  if (!isObject) {
    checkInstance(
      'target',
      target,
      Phaser.Cameras.Scene2D.Camera,
      'a camera, such as this.cameras.main, or a game object',
    );
  }
  const renderer = rendererOf('Crt', sceneOf('target', target));
  const controller = new CrtController('Crt', look, options);
  const { renderNodes } = renderer;
  if (!renderNodes.hasNode(CRT_NODE)) renderNodes.addNodeConstructor(CRT_NODE, CrtNode);
  const camera = isObject ? target.enableFilters().filterCamera : target;
  const filter = new CrtFilter(renderer, camera, controller);
  camera.filters.internal.add(filter);
  return filter;
}
