import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  isFiniteAffine,
} from '../../core/math/affine.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { checkAlive, type PixiApp } from './app.js';
import { EffectView } from './effect-view.js';
import { type Container, Matrix } from './engine.js';

/** The source itself or the ancestor of it that is a child of `world`, if there is one. */
function branchOf(source: Container, world: Container | null): Container | null {
  let branch: Container | null = source;
  while (branch && branch.parent !== world) branch = branch.parent;
  return world && branch;
}

export function checkWorld(source: Container, world: Container | null): asserts world is Container {
  checkAlive('The object', source);
  if (!source.parent) {
    throw new Error('Add the object to a parent first: its trail goes in just behind it.');
  }
  if (!branchOf(source, world)) throw new Error('world must be an ancestor of the object.');
}

const inverse = createAffine();
const global = /* @__PURE__ */ new Matrix();

/** An effect that follows a source, and keeps what that leaves behind in its own coordinates. */
export abstract class Follower extends EffectView {
  /** @internal From the source to this object, as `locate` found it. */
  readonly placement: Affine = createAffine();
  /** @internal The alpha of the source and of those of its ancestors that this does not share. */
  sourceAlpha = 1;
  readonly #source: Container;
  #depth = 0;

  /** @internal */
  constructor(label: string, source: Container) {
    super(label);
    this.#source = source;
    this.eventMode = 'none';
    this.measurable = false;
  }

  /** @internal Joins the app, and takes its place in `world`, just behind the source. */
  protected follow(app: PixiApp, world: Container, blendMode: EffectBlendMode): void {
    const source = this.#source;
    const branch = branchOf(source, world) as Container;
    this.start(app);
    this.takeBlendMode(blendMode, 'normal');
    this.#depth = this.zIndex = branch.zIndex;
    world.addChildAt(this, world.getChildIndex(branch));
    const end = (): void => this.outliveSource();
    source.once('destroyed', end);
    this.keep({ dispose: () => source.off('destroyed', end) });
  }

  /** @internal The source has been destroyed. */
  protected abstract outliveSource(): void;

  /** @internal Only a change of the option overrides a blend mode that the game has given it. */
  protected takeBlendMode(option: EffectBlendMode, before: EffectBlendMode): void {
    if (option !== before) this.blendMode = option === 'normal' ? 'inherit' : option;
  }

  /**
   * @internal Sets `placement` and `sourceAlpha`, and says whether the source shows. It composes
   * local transforms, since world transforms are stale until PixiJS renders, and stops at the shared
   * parent, so that no camera above it adds any rounding.
   */
  locate(): boolean {
    const { placement, parent } = this;
    let isShown = true;
    let branch = this.#source;
    this.sourceAlpha = 1;
    copyAffine(placement, IDENTITY);
    for (let node: Container | null = branch; node && node !== parent; node = node.parent) {
      branch = node;
      node.updateLocalTransform();
      concatAffine(placement, placement, node.localTransform);
      isShown &&= node.visible && node.renderable;
      if (node.parent) this.sourceAlpha *= node.alpha;
    }
    this.updateLocalTransform();
    if (parent && branch.parent === parent) {
      invertAffine(inverse, this.localTransform);
      if (branch.zIndex !== this.#depth) this.#depth = this.zIndex = branch.zIndex;
    } else {
      // One of the two has been moved. They still belong together while they have the same root.
      let root: Container = this;
      while (root.parent) root = root.parent;
      isShown &&= root === branch;
      invertAffine(inverse, this.globalPlacement());
    }
    return isFiniteAffine(concatAffine(placement, placement, inverse)) && isShown;
  }

  /** @internal The object is reused. */
  globalPlacement(): Matrix {
    return this.getGlobalTransform(global);
  }
}
