import { createAffine } from '../../core/math/affine.js';
import { checkInstance, refuse } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import { ResidualController, residualControls } from '../../effects/residual/controller.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { CameraSurfaces } from './camera-surfaces.js';
import { targetOf } from './device.js';
import {
  type Camera,
  type DrawingContext,
  type GameObject,
  type Member,
  Phaser,
  sceneOf,
  type TransformMatrix,
} from './engine.js';
import { Follower, isShown } from './follower.js';
import { worldView } from './transform.js';

/** One game object, which may be a container or a layer; a list of them; or a group. */
export type ResidualSource = GameObject | readonly GameObject[] | Phaser.GameObjects.Group;

const view = createAffine();

function membersOf(source: ResidualSource): Iterable<Member> {
  if (source instanceof Phaser.GameObjects.Group) return source.children ?? [];
  return source instanceof Phaser.GameObjects.GameObject ? [source] : source;
}

/** Of the members that show, the one that is drawn first, as far as depth tells. */
function hindmost(members: Iterable<Member>): Member | undefined {
  let found: Member | undefined;
  for (const member of members) {
    if (isShown(member) && (!found || (member.depth ?? 0) < (found.depth ?? 0))) found = member;
  }
  return found;
}

/**
 * A plane, fixed in the world, on which game objects leave a smear. It comes from `addResidual`, and
 * destroys itself when its object or group is gone and the smear has faded.
 */
export class ResidualLayer extends withControls(Follower, residualControls<GameObject>()) {
  /** @internal */
  readonly controller: ResidualController<GameObject>;
  readonly #source: ResidualSource;
  readonly #surfaces: CameraSurfaces;
  /** The alpha at which each camera stamps in this frame. */
  #frameAlpha = 0;

  /** @internal */
  constructor(scene: Phaser.Scene, source: ResidualSource, options: ResidualOptions) {
    super(scene, 'Residual');
    const model = new ResidualModel(this.type, options);
    const surfaces = new CameraSurfaces(this.renderer, this, model);
    this.#source = source;
    this.#surfaces = surfaces;
    this.controller = new ResidualController(this.type, model, {
      isEmpty: () => surfaces.isEmpty,
      addAlpha: (levels) => surfaces.addAlpha(levels),
      stamp: (object, alpha) => {
        checkInstance('object', object, Phaser.GameObjects.GameObject, 'a game object');
        this.#stampAlone(object, alpha);
      },
      clear: () => surfaces.clear(),
      onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
    });
    this.takeBlendMode(this.options.blendMode, 'normal');
    this.start();
    this.#findLeader();
    this.#listen('on');
  }

  /** Moves on by exactly so many seconds, whatever `timeScale` is, and stamps the objects now. */
  override advance(seconds: number): void {
    super.advance(seconds);
    if (!this.controller.hasEnded) this.#updateAll(this.#shownMembers, this.controller.takeStamp());
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    const surface = this.#surfaces.byCamera.get(this.renderer.currentViewCamera as Camera);
    surface?.draw(
      worldView(view, context, this, parentMatrix),
      targetOf(context, this.alphaTopLeft),
    );
  }

  /** @internal */
  preDestroy(): void {
    this.#listen('off');
    this.#surfaces.dispose();
  }

  /** @internal */
  protected override tick(seconds: number): void {
    this.#findLeader();
    super.tick(seconds);
    if ('scene' in this.#source && !this.#source.scene && this.isEmpty) this.destroy();
  }

  get #shownMembers(): Member[] {
    return [...membersOf(this.#source)].filter(isShown);
  }

  #listen(method: 'on' | 'off'): void {
    const { PRE_RENDER, RENDER, RESTORE_WEBGL } = Phaser.Renderer.Events;
    this.renderer[method](PRE_RENDER, this.#beforeFrame, this);
    this.renderer[method](RENDER, this.#beforeCamera, this);
    this.renderer[method](RESTORE_WEBGL, this.clear, this);
  }

  #findLeader(): void {
    const leader = hindmost(membersOf(this.#source));
    if (leader) this.keepBehind(leader);
  }

  #beforeFrame(): void {
    this.#frameAlpha = this.controller.takeStamp();
  }

  /** Runs once the camera has moved, and before it draws, so that no pass interrupts its picture. */
  #beforeCamera(scene: Phaser.Scene, camera: Camera): void {
    if (scene !== this.scene) return;
    this.#surfaces.update(camera, this.#frameAlpha ? this.#shownMembers : [], this.#frameAlpha);
  }

  /** Stamps an object where it would stand with no container. */
  #stampAlone(object: GameObject, alpha: number): void {
    const image = object as Phaser.GameObjects.Image;
    const { parentContainer, alpha: ownAlpha = 1 } = image;
    // Alpha goes on last: drawn at 1%, a stamp would keep two bits of its colour.
    const isEven = [
      image.alphaTopLeft,
      image.alphaTopRight,
      image.alphaBottomLeft,
      image.alphaBottomRight,
    ].every((corner = ownAlpha) => corner === ownAlpha);
    const lifts = isEven && ownAlpha > 0 && ownAlpha < 1;
    Object.assign(image, { parentContainer: null }, lifts && { alpha: 1 });
    try {
      this.#updateAll([object], lifts ? alpha * ownAlpha : alpha);
    } finally {
      Object.assign(image, { parentContainer }, lifts && { alpha: ownAlpha });
    }
  }

  #updateAll(members: readonly Member[], alpha: number): void {
    for (const camera of this.scene.cameras.cameras) {
      if (camera.visible) this.#surfaces.update(camera, members, alpha);
    }
  }
}

/**
 * Smears game objects of any kind across the world, just behind them. Takes the options of
 * `ResidualSurface`. A list or group is read at each frame, so its members may come and go.
 */
export function addResidual(source: ResidualSource, options: ResidualOptions = {}): ResidualLayer {
  const { GameObject, Group } = Phaser.GameObjects;
  const list: unknown[] = [source].flat();
  if (
    !(
      source instanceof Group ||
      (list.length > 0 && list.every((item) => item instanceof GameObject))
    )
  ) {
    refuse('source', 'a game object, a list of at least one, or a Group', source);
  }
  return new ResidualLayer(sceneOf('source', list[0] as GameObject), source, options);
}
