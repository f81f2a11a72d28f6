import { createAffine } from '../../core/math/affine.js';
import { refuse } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import { ResidualController, residualControls } from '../../effects/residual/controller.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { targetOf } from './device.js';
import { isShown } from './display-list.js';
import {
  type Camera,
  checkEngine,
  checkGameObject,
  type DrawingContext,
  type GameObject,
  isGameObject,
  type Member,
  Phaser,
  sceneOf,
  type TransformMatrix,
} from './engine.js';
import { Follower } from './follower.js';
import { Smears } from './smears.js';
import { withFullAlpha } from './stamper.js';
import { worldView } from './transform.js';

/** One game object, which may be a container or a layer; a list of them; or a group. */
export type ResidualSource = GameObject | readonly GameObject[] | Phaser.GameObjects.Group;

const view = createAffine();

function membersOf(source: ResidualSource): Iterable<Member> {
  if (source instanceof Phaser.GameObjects.Group) return source.children ?? [];
  return isGameObject(source) ? [source] : source;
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
  readonly #smears: Smears;

  /** @internal */
  constructor(scene: Phaser.Scene, source: ResidualSource, options: ResidualOptions) {
    super(scene, 'Residual');
    const model = new ResidualModel(this.type, options);
    const smears = new Smears(this.renderer, this, model);
    this.#source = source;
    this.#smears = smears;
    this.controller = new ResidualController(this.type, model, smears, {
      onStamp: (object, alpha) => {
        checkGameObject('object', object);
        this.#stampAlone(object, alpha);
      },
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
    if (!this.controller.hasEnded) this.#stampIfDue();
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    const { id } = this.renderer.currentViewCamera as Camera;
    worldView(view, context, this, parentMatrix);
    for (const [filter, plane] of this.#smears.planes) {
      if (!(filter & id)) plane.draw(view, targetOf(context, this.alphaTopLeft));
    }
  }

  /** @internal */
  preDestroy(): void {
    this.#listen('off');
    this.#smears.dispose();
  }

  /** @internal */
  protected override tick(seconds: number): void {
    this.#findLeader();
    super.tick(seconds);
    if ('scene' in this.#source && !this.#source.scene && this.isEmpty) this.destroy();
  }

  #listen(method: 'on' | 'off'): void {
    const { RENDER, RESTORE_WEBGL } = Phaser.Renderer.Events;
    this.renderer[method](RENDER, this.#beforeCamera, this);
    this.renderer[method](RESTORE_WEBGL, this.clear, this);
  }

  #findLeader(): void {
    const leader = hindmost(membersOf(this.#source));
    if (leader) this.keepBehind(leader);
  }

  /** Runs once the first camera has moved, and before it draws, so that no pass interrupts its picture. */
  #beforeCamera(scene: Phaser.Scene): void {
    if (scene === this.scene) this.#stampIfDue();
  }

  #stampIfDue(): void {
    const alpha = this.controller.takeStamp();
    if (alpha > 0) this.#smears.stamp([...membersOf(this.#source)].filter(isShown), alpha);
  }

  /** Stamps an object where it would stand with no container. */
  #stampAlone(object: GameObject, alpha: number): void {
    const { parentContainer } = object;
    Object.assign(object, { parentContainer: null });
    try {
      // Alpha goes on last: drawn at 1%, a stamp would keep two bits of its colour.
      withFullAlpha(object, (own) => this.#smears.stamp([object], alpha * own));
    } finally {
      Object.assign(object, { parentContainer });
    }
  }
}

/**
 * Smears game objects of any kind across the world, just behind them. Takes the options of
 * `ResidualSurface`. A list or group is read at each frame, so its members may come and go.
 *
 * The smear has one texel to a world pixel. Objects that some camera ignores have tiles apart, with
 * a `maxMemory` of their own, which that camera ignores too.
 */
export function addResidual(source: ResidualSource, options: ResidualOptions = {}): ResidualLayer {
  checkEngine();
  const { Group } = Phaser.GameObjects;
  const list: unknown[] = [source].flat();
  if (!(source instanceof Group || (list.length > 0 && list.every((item) => isGameObject(item))))) {
    refuse('source', 'a game object, a list of at least one, or a Group', source);
  }
  return new ResidualLayer(sceneOf('source', list[0] as GameObject), source, options);
}
