import type { EffectBlendMode } from '../../core/options/spec.js';
import { phaserBlendMode } from './blend.js';
import { EffectObject } from './effect-object.js';
import type { DrawingContext, GameObject, Member, TransformMatrix } from './engine.js';

/** A trail that keeps just behind what it follows, until it is given a depth of its own. */
export abstract class Follower extends EffectObject {
  /** @internal Set while a residual layer stamps, which leaves out the trails in a container. */
  static isStamping = false;

  #leaderDepth = 0;
  #hasOwnPlace = false;
  /** Where it was last found in its list, which saves a search on most frames. */
  #index = 0;

  /** Gives the trail a depth of its own, after which it stays wherever it is put. */
  override setDepth(value: number): this {
    this.#hasOwnPlace = true;
    return super.setDepth(value);
  }

  /** @internal */
  draw(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    if (!Follower.isStamping) this.drawTrail(context, parentMatrix);
  }

  /** @internal */
  abstract drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void;

  /** @internal */
  keepBehind(leader: Member): void {
    this.setScrollFactor(leader.scrollFactorX ?? 1, leader.scrollFactorY ?? 1);
    this.#hasOwnPlace ||= this.depth !== this.#leaderDepth;
    const parent = leader.parentContainer ?? leader.displayList;
    if (this.#hasOwnPlace || !parent) return;
    this.#leaderDepth = leader.depth ?? 0;
    if (this.depth !== this.#leaderDepth) this.depth = this.#leaderDepth;
    const list = parent.list as GameObject[];
    if (this.#isBehind(list, leader)) return;
    if (!list.includes(this)) parent.add(this);
    this.#index = list.indexOf(this);
    if (this.#index < 0 || this.#isBehind(list, leader)) return;
    list.splice(this.#index, 1);
    this.#index = list.indexOf(leader);
    list.splice(this.#index, 0, this);
  }

  /** @internal Only a change of the option overrides a blend mode that the game has given it. */
  protected takeBlendMode(option: EffectBlendMode, before: EffectBlendMode): void {
    if (option !== before) this.setBlendMode(phaserBlendMode(option));
  }

  #isBehind(list: GameObject[], leader: GameObject): boolean {
    let next = this.#index + 1;
    while (list[next] !== leader && list[next] instanceof Follower) next++;
    return list[this.#index] === this && list[next] === leader;
  }
}
