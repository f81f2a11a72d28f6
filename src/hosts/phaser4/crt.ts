import type { PointLike } from '../../core/math/point.js';
import { checkInstance, checkObject, refuse } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import type { MotionOptions } from '../../core/playback/reduced-motion.js';
import { CRT_CONTROLS, CrtController, type LiveCrtOptions } from '../../effects/crt/controller.js';
import { Crt } from '../../effects/crt/model.js';
import { CRT_NODE, CrtNode } from './crt-node.js';
import { devices, type PhaserDevice } from './device.js';
import {
  type Camera,
  checkEngine,
  followScene,
  type GameObject,
  isGameObject,
  Phaser,
  type Renderer,
  rendererOf,
  rendererOfGame,
  sceneOf,
} from './engine.js';
import { GameCrt } from './game-crt.js';
import { bendPointers } from './pointer.js';

/** The options of `Crt`, and the rule for reduced motion. */
export interface CrtFilterOptions extends LiveCrtOptions {}

/** Those for a whole game. */
export interface GameCrtOptions extends CrtFilterOptions {
  /** The keys of the scenes to leave flat, such as a HUD. */
  except?: readonly string[];
}

// Phaser 3 has none, and must get as far as `checkEngine`.
const FilterController: typeof Phaser.Filters.Controller = Phaser.Filters?.Controller ?? Object;

/** A CRT on one camera, from `addCrt`. It is one of the camera's internal filters. */
export class CrtFilter extends withControls(FilterController, CRT_CONTROLS) {
  /** Canvas pixels to each pixel of the options, for a game that draws at a dense display's size. */
  resolution = 1;
  /** @internal */
  readonly controller: CrtController;
  /** @internal */
  readonly device: PhaserDevice;
  readonly #cancel: () => void;
  readonly #unbend: () => void;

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
    this.#unbend = bendPointers(
      renderer.game,
      (under, point) => this.#flatten(under, point),
      false,
    );
  }

  /** Stops it for good. `filters.internal.remove(filter)` calls this, and frees its place too. */
  override destroy(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('destroyed');
    this.#cancel();
    this.#unbend();
    devices.release(this.device.renderer);
    super.destroy();
  }

  #flatten(camera: Camera, point: PointLike): PointLike {
    if (!(camera === this.camera && this.active && camera.width * camera.height > 0)) return point;
    const { x, y } = this.toSource({ x: point.x - camera.x, y: point.y - camera.y }, camera);
    return { x: x + camera.x, y: y + camera.y };
  }
}

/** A game has one, so a scene that adds it in `create` may run again. */
const gameCrts = new WeakMap<Phaser.Game, GameCrt>();

function addToGame(game: Phaser.Game, look: Crt | GameCrtOptions, beside: MotionOptions): GameCrt {
  const isModel = look instanceof Crt;
  checkObject('Crt options', isModel ? beside : look);
  const { except = [], ...options } = (isModel ? beside : look) as GameCrtOptions;
  if (!(Array.isArray(except) && except.every((key) => typeof key === 'string'))) {
    refuse('Crt option "except"', "a list of scenes' keys", except);
  }
  if (!game.renderer) {
    throw new Error(
      "The game has not booted yet. Call addCrt from a scene's create, or from callbacks.postBoot.",
    );
  }
  const controller = isModel
    ? new CrtController('Crt', look, options)
    : new CrtController('Crt', options);
  const crt = new GameCrt(rendererOfGame('Crt', game), controller, [...except]);
  gameCrts.get(game)?.destroy();
  gameCrts.set(game, crt);
  return crt;
}

/** Shows every scene but those in `except` on one CRT, across scene changes, in place of any before. Takes the options of `Crt`. */
export function addCrt(game: Phaser.Game, options?: GameCrtOptions): GameCrt;
/** Shows every scene but those in `except` on one CRT, with the look of a model. */
export function addCrt(
  game: Phaser.Game,
  crt: Crt,
  options?: Pick<GameCrtOptions, 'except' | 'respectReducedMotion'>,
): GameCrt;
/** Shows what one camera sees, or one game object, on a CRT. Takes the options of `Crt`. */
export function addCrt(target: Camera | GameObject, options?: CrtFilterOptions): CrtFilter;
/** Shows what one camera sees, or one game object, on a CRT with the look of a model. */
export function addCrt(target: Camera | GameObject, crt: Crt, options?: MotionOptions): CrtFilter;
export function addCrt(
  target: Phaser.Game | Camera | GameObject,
  look: Crt | CrtFilterOptions = {},
  options: MotionOptions = {},
): CrtFilter | GameCrt {
  checkEngine();
  if (target instanceof Phaser.Game) return addToGame(target, look, options);
  const isObject = isGameObject(target);
  if (!isObject) {
    checkInstance(
      'target',
      target,
      Phaser.Cameras.Scene2D.Camera,
      'a camera, such as this.cameras.main, a game object or a Phaser.Game',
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
