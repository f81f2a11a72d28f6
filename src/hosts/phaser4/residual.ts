import { createAffine } from '../../core/math/affine.js';
import { throwInvalid } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import { withBlendDefault } from '../../core/scene/own-blend-mode.js';
import { ResidualController, residualControls } from '../../effects/residual/controller.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { ownBlendMode } from './blend.js';
import { targetOf } from './device.js';
import { isShown } from './display-list.js';
import {
  type Camera,
  checkEngine,
  checkGameObject,
  type DisplayObject,
  type DrawingContext,
  type GameObject,
  isGameObject,
  Phaser,
  sceneOf,
  type TransformMatrix,
} from './engine.js';
import { Follower } from './follower.js';
import { withFullAlpha } from './offscreen-renderer.js';
import { SmearPlanes } from './smear-planes.js';
import { worldToContext } from './transform.js';

/** One game object (which may be a container or a layer), a list of game objects, or a group. */
export type ResidualSource = GameObject | readonly GameObject[] | Phaser.GameObjects.Group;

const toTarget = createAffine();

function membersOf(source: ResidualSource): Iterable<DisplayObject> {
  if (source instanceof Phaser.GameObjects.Group) return source.children ?? [];
  return isGameObject(source) ? [source] : source;
}

/** Returns the visible object with the lowest depth, which is the one that is drawn first. */
function backmostOf(members: Iterable<DisplayObject>): DisplayObject | undefined {
  let found: DisplayObject | undefined;
  for (const member of members) {
    if (isShown(member) && (!found || (member.depth ?? 0) < (found.depth ?? 0))) found = member;
  }
  return found;
}

/**
 * A plane, fixed in the world, on which game objects leave a smear. Create it with `addResidual`.
 * The layer destroys itself once its object or group has been destroyed and the smear has faded.
 */
export class ResidualLayer extends withControls(Follower, residualControls<GameObject>()) {
  /** @internal */
  readonly controller: ResidualController<GameObject>;
  readonly #source: ResidualSource;
  readonly #planes: SmearPlanes;

  /** @internal */
  constructor(scene: Phaser.Scene, source: ResidualSource, options: ResidualOptions) {
    super(scene, 'Residual');
    const model = new ResidualModel(this.type, options);
    const planes = new SmearPlanes(this.renderer, this, model);
    this.#source = source;
    this.#planes = planes;
    this.controller = new ResidualController(this.type, model, planes, {
      onStamp: (object, alpha) => {
        checkGameObject('object', object);
        this.#stampAlone(object, alpha);
      },
      onSet: (before) => this.applyBlendOption(this.options.blendMode, before.blendMode),
    });
    this.applyBlendOption(this.options.blendMode, 'normal');
    this.attachToScene();
    this.#moveBehindSource();
    this.#toggleListeners('on');
  }

  /** Advances by exactly `seconds`, ignoring `timeScale`, and stamps the objects now. */
  override advance(seconds: number): void {
    super.advance(seconds);
    if (!this.controller.hasEnded) this.#stampIfDue();
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    const { id } = this.renderer.currentViewCamera as Camera;
    worldToContext(toTarget, context, this, parentMatrix);
    for (const [filter, plane] of this.#planes.byCameraFilter) {
      if (!(filter & id)) plane.draw(toTarget, targetOf(context, this.alphaTopLeft));
    }
  }

  /** @internal */
  preDestroy(): void {
    this.#toggleListeners('off');
    this.#planes.dispose();
  }

  /** @internal */
  protected override tick(seconds: number): void {
    this.#moveBehindSource();
    super.tick(seconds);
    if ('scene' in this.#source && !this.#source.scene && this.isEmpty) this.destroy();
  }

  #toggleListeners(method: 'on' | 'off'): void {
    const { RENDER, RESTORE_WEBGL } = Phaser.Renderer.Events;
    this.renderer[method](RENDER, this.#beforeCamera, this);
    this.renderer[method](RESTORE_WEBGL, this.clear, this);
  }

  #moveBehindSource(): void {
    const backmost = backmostOf(membersOf(this.#source));
    if (backmost) this.keepBehind(backmost);
  }

  /**
   * Stamps after the scene's first camera has moved but before it draws, so that the offscreen
   * passes do not interrupt the camera's drawing.
   */
  #beforeCamera(scene: Phaser.Scene): void {
    if (scene === this.scene) this.#stampIfDue();
  }

  #stampIfDue(): void {
    const alpha = this.controller.consumeStampAlpha();
    if (alpha > 0) this.#planes.stamp([...membersOf(this.#source)].filter(isShown), alpha);
  }

  /** Stamps an object at the position that it would have outside any container. */
  #stampAlone(object: GameObject, alpha: number): void {
    const { parentContainer } = object;
    Object.assign(object, { parentContainer: null });
    try {
      // The object's alpha is applied last. Colour is premultiplied, so a stamp drawn at 1% alpha
      // would keep only about two bits of each channel.
      withFullAlpha(object, (objectAlpha) => this.#planes.stamp([object], alpha * objectAlpha));
    } finally {
      Object.assign(object, { parentContainer });
    }
  }
}

/**
 * Smears game objects of any kind across the world, just behind them. Takes the options of
 * `ResidualSurface`. A list or group is read on every frame, so you can add and remove members.
 *
 * The smear has one texel per world pixel. Objects that a camera ignores are smeared on separate
 * tiles, which that camera ignores too. Each such set of tiles has its own `maxMemory` budget.
 */
export function addResidual(source: ResidualSource, options: ResidualOptions = {}): ResidualLayer {
  checkEngine();
  const { Group } = Phaser.GameObjects;
  const list: unknown[] = [source].flat();
  if (!(source instanceof Group || (list.length > 0 && list.every((item) => isGameObject(item))))) {
    throwInvalid('source', 'a game object, a list of at least one, or a Group', source);
  }
  const scene = sceneOf('source', list[0] as GameObject);
  return new ResidualLayer(
    scene,
    source,
    withBlendDefault(options, ownBlendMode(membersOf(source))),
  );
}
