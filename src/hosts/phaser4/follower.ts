import type { EffectBlendMode } from '../../core/options/spec.js';
import { phaserBlendMode } from './blend.js';
import { EffectObject } from './effect-object.js';
import type { DisplayObject, DrawingContext, GameObject, TransformMatrix } from './engine.js';
import { trails } from './measure.js';
import { OffscreenRenderer } from './offscreen-renderer.js';

/** A trail that stays just behind the object that it follows, until you give it its own depth. */
export abstract class Follower extends EffectObject {
  #sourceDepth = 0;
  #hasOwnDepth = false;
  /** The trail's last known index in its parent's list, which saves a search on most frames. */
  #index = 0;

  /** @internal */
  constructor(...args: ConstructorParameters<typeof EffectObject>) {
    super(...args);
    trails.add(this);
  }

  /**
   * Sets the trail's own depth. From then on it no longer moves behind the object that it follows.
   */
  override setDepth(value: number): this {
    this.#hasOwnDepth = true;
    return super.setDepth(value);
  }

  /** @internal */
  draw(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    if (!OffscreenRenderer.isDrawing) this.drawTrail(context, parentMatrix);
  }

  /** @internal */
  abstract drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void;

  /** @internal */
  keepBehind(source: DisplayObject): void {
    this.setScrollFactor(source.scrollFactorX ?? 1, source.scrollFactorY ?? 1);
    this.#hasOwnDepth ||= this.depth !== this.#sourceDepth;
    const parent = source.parentContainer ?? source.displayList;
    if (this.#hasOwnDepth || !parent) return;
    this.#sourceDepth = source.depth ?? 0;
    if (this.depth !== this.#sourceDepth) this.depth = this.#sourceDepth;
    const list = parent.list as GameObject[];
    if (this.#isBehind(list, source)) return;
    if (!list.includes(this)) parent.add(this);
    this.#index = list.indexOf(this);
    if (this.#index < 0 || this.#isBehind(list, source)) return;
    list.splice(this.#index, 1);
    this.#index = list.indexOf(source);
    list.splice(this.#index, 0, this);
  }

  /**
   * @internal Applies the `blendMode` option only if it has changed, so that a blend mode which the
   * game has set on this object survives other changes of options.
   */
  protected applyBlendOption(option: EffectBlendMode, before: EffectBlendMode): void {
    if (option !== before) this.setBlendMode(phaserBlendMode(option));
  }

  /** Whether this trail comes before the source in the list, with only other trails in between. */
  #isBehind(list: GameObject[], source: GameObject): boolean {
    let next = this.#index + 1;
    while (list[next] !== source && list[next] instanceof Follower) next++;
    return list[this.#index] === this && list[next] === source;
  }
}
