import type { Container, Renderer } from 'pixi.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { checkAlive, type PixiApp } from './app.js';
import { EffectView } from './effect-view.js';
import { PixiObject } from './scene-object.js';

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

/** An effect that follows a source, and keeps what that leaves behind in its own coordinates. */
export abstract class Follower extends EffectView {
  /** @internal The object that it follows. */
  protected readonly source: PixiObject;
  /** The `zIndex` that was last copied from the source. */
  #depth = 0;

  /** @internal */
  constructor(label: string, renderer: Renderer, source: Container) {
    super(label);
    this.source = new PixiObject(renderer, source, this);
    this.eventMode = 'none';
    this.measurable = false;
  }

  /** @internal Joins the app, and takes its place in `world`, just behind the source. */
  protected follow(app: PixiApp, world: Container, blendMode: EffectBlendMode): void {
    const source = this.source.node;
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

  /** @internal Copies the source's `zIndex` when that changes, and otherwise keeps one that the game has set. */
  protected followDepth(): void {
    const branch = branchOf(this.source.node, this.parent);
    if (branch && branch.zIndex !== this.#depth) this.#depth = this.zIndex = branch.zIndex;
  }
}
