import { checkInstance, checkObject, throwInvalid } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import type { MotionOptions } from '../../core/playback/reduced-motion.js';
import { CRT_CONTROLS, CrtController, type LiveCrtOptions } from '../../effects/crt/controller.js';
import { Crt } from '../../effects/crt/model.js';
import { CRT_NODE, CrtNode } from './crt-node.js';
import { devices, type PhaserDevice } from './device.js';
import {
  type Camera,
  checkEngine,
  type GameObject,
  isGameObject,
  Phaser,
  type Renderer,
  rendererOf,
  rendererOfGame,
  sceneOf,
  subscribeToScene,
} from './engine.js';
import { GameCrt } from './game-crt.js';
import { addPointerMapping } from './pointer.js';

/** The options of a `Crt`, plus `respectReducedMotion`. */
export interface CrtFilterOptions extends LiveCrtOptions {}

/** The options of a CRT on a whole game. */
export interface GameCrtOptions extends CrtFilterOptions {
  /** The keys of the scenes to draw without the CRT, such as a HUD. */
  except?: readonly string[];
}

// Phaser 3 has no filters. The fallback lets this module load, so that `checkEngine` can report the
// version.
const FilterController: typeof Phaser.Filters.Controller = Phaser.Filters?.Controller ?? Object;

/** A CRT on one camera, created by `addCrt`. It is one of the camera's internal filters. */
export class CrtFilter extends withControls(FilterController, CRT_CONTROLS) {
  /**
   * The number of canvas pixels per pixel of length in the options. Raise it if the game's canvas
   * is sized for a high-DPI display.
   */
  resolution = 1;
  /** @internal */
  readonly controller: CrtController;
  /** @internal */
  readonly device: PhaserDevice;
  readonly #unsubscribe: () => void;
  readonly #removePointerMapping: () => void;

  /** @internal */
  constructor(renderer: Renderer, camera: Camera, controller: CrtController) {
    super(camera, CRT_NODE);
    this.controller = controller;
    this.device = devices.acquire(renderer);
    this.#unsubscribe = subscribeToScene(
      camera.scene,
      (seconds) => controller.tick(seconds),
      () => this.destroy(),
    );
    this.#removePointerMapping = addPointerMapping(renderer.game);
  }

  /**
   * Stops the filter permanently. `filters.internal.remove(filter)` calls this, and also removes
   * the filter from the camera's list.
   */
  override destroy(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('destroyed');
    this.#unsubscribe();
    this.#removePointerMapping();
    devices.release(this.device.renderer);
    super.destroy();
  }
}

/**
 * A game has at most one CRT. Adding another replaces it, so a scene that calls `addCrt` in
 * `create` can safely restart.
 */
const gameCrts = new WeakMap<Phaser.Game, GameCrt>();

function addToGame(
  game: Phaser.Game,
  crtOrOptions: Crt | GameCrtOptions,
  extraOptions: MotionOptions,
): GameCrt {
  const isModel = crtOrOptions instanceof Crt;
  checkObject('Crt options', isModel ? extraOptions : crtOrOptions);
  const { except = [], ...options } = (isModel ? extraOptions : crtOrOptions) as GameCrtOptions;
  if (!(Array.isArray(except) && except.every((key) => typeof key === 'string'))) {
    throwInvalid('Crt option "except"', "a list of scenes' keys", except);
  }
  if (!game.renderer) {
    throw new Error(
      "The game has not booted yet. Call addCrt from a scene's create, or from callbacks.postBoot.",
    );
  }
  const controller = isModel
    ? new CrtController('Crt', crtOrOptions, options)
    : new CrtController('Crt', options);
  const crt = new GameCrt(rendererOfGame('Crt', game), controller, [...except]);
  gameCrts.get(game)?.destroy();
  gameCrts.set(game, crt);
  return crt;
}

/**
 * Shows every scene except those in `except` on one CRT, which lasts across scene changes. It
 * replaces any CRT that the game already has. Takes the options of `Crt`.
 */
export function addCrt(game: Phaser.Game, options?: GameCrtOptions): GameCrt;
/** Shows every scene except those in `except` on one CRT, using an existing `Crt`. */
export function addCrt(
  game: Phaser.Game,
  crt: Crt,
  options?: Pick<GameCrtOptions, 'except' | 'respectReducedMotion'>,
): GameCrt;
/** Shows what one camera sees, or one game object, on a CRT. Takes the options of `Crt`. */
export function addCrt(target: Camera | GameObject, options?: CrtFilterOptions): CrtFilter;
/** Shows what one camera sees, or one game object, on a CRT, using an existing `Crt`. */
export function addCrt(target: Camera | GameObject, crt: Crt, options?: MotionOptions): CrtFilter;
export function addCrt(
  target: Phaser.Game | Camera | GameObject,
  crtOrOptions: Crt | CrtFilterOptions = {},
  options: MotionOptions = {},
): CrtFilter | GameCrt {
  checkEngine();
  if (target instanceof Phaser.Game) return addToGame(target, crtOrOptions, options);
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
  const controller = new CrtController('Crt', crtOrOptions, options);
  const { renderNodes } = renderer;
  if (!renderNodes.hasNode(CRT_NODE)) renderNodes.addNodeConstructor(CRT_NODE, CrtNode);
  const camera = isObject ? target.enableFilters().filterCamera : target;
  const filter = new CrtFilter(renderer, camera, controller);
  camera.filters.internal.add(filter);
  return filter;
}
