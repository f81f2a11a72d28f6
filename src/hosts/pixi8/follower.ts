// The base class of the afterimage and the residual layer. The "source" is the object that leaves
// the trail, and the "world" is the ancestor in whose coordinates the trail stays still.
import type { Container, Renderer } from 'pixi.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { checkAlive, type PixiApp } from './app.js';
import { EffectView } from './effect-view.js';
import { PixiObject } from './scene-object.js';

/** Returns the child of `world` that is the source or contains it, or null if there is none. */
function childContaining(source: Container, world: Container | null): Container | null {
  let branch: Container | null = source;
  while (branch && branch.parent !== world) branch = branch.parent;
  return world && branch;
}

export function checkWorld(source: Container, world: Container | null): asserts world is Container {
  checkAlive('The object', source);
  if (!source.parent) {
    throw new Error('Add the object to a parent first: its trail goes in just behind it.');
  }
  if (!childContaining(source, world)) throw new Error('world must be an ancestor of the object.');
}

/** An effect that follows a source object, and stores the trail in the effect's own coordinates. */
export abstract class Follower extends EffectView {
  /** @internal The object that leaves the trail. */
  protected readonly source: PixiObject;
  /** The `zIndex` that was last copied from the source. */
  #copiedZIndex = 0;

  /** @internal */
  constructor(label: string, renderer: Renderer, source: Container) {
    super(label);
    this.source = new PixiObject(renderer, source, this);
    this.eventMode = 'none';
    this.measurable = false;
  }

  /** @internal Attaches the effect to the app, and inserts it in `world` just behind the source. */
  protected startFollowing(app: PixiApp, world: Container, blendMode: EffectBlendMode): void {
    const source = this.source.node;
    const branch = childContaining(source, world) as Container;
    this.attachToApp(app);
    this.applyBlendOption(blendMode, 'normal');
    this.#copiedZIndex = this.zIndex = branch.zIndex;
    world.addChildAt(this, world.getChildIndex(branch));
    const onDestroyed = (): void => this.onSourceDestroyed();
    source.once('destroyed', onDestroyed);
    this.ownResource({ dispose: () => source.off('destroyed', onDestroyed) });
  }

  /** @internal Called when the source is destroyed. */
  protected abstract onSourceDestroyed(): void;

  /**
   * @internal Applies the `blendMode` option only if it has changed, so that a blend mode which the
   * game has set on this object survives other changes of options.
   */
  protected applyBlendOption(option: EffectBlendMode, before: EffectBlendMode): void {
    if (option !== before) this.blendMode = option === 'normal' ? 'inherit' : option;
  }

  /**
   * @internal Copies the source's `zIndex` only when it changes, so that a `zIndex` which the game
   * has set on this object is kept until then.
   */
  protected syncZIndex(): void {
    const branch = childContaining(this.source.node, this.parent);
    if (branch && branch.zIndex !== this.#copiedZIndex)
      this.#copiedZIndex = this.zIndex = branch.zIndex;
  }
}
