import type { MatrixLike } from '../../core/math/affine.js';
import { refuse } from '../../core/options/check.js';
import { indexBehind } from '../../core/playback/siblings.js';
import { checkDisplayObject, DisplayObject, type DisplayProperties } from './display-object.js';
import { type Clock, type Pass, scrollView } from './pass.js';
import { assignProperties } from './properties.js';

/** Display objects that move, fade and hide together. Later children are drawn over earlier ones. */
export class Container extends DisplayObject {
  /** @internal */
  readonly members: DisplayObject[] = [];

  /** Each with the children that it goes behind. */
  readonly #arrivals: (readonly [DisplayObject, DisplayObject[]])[] = [];

  constructor(properties: DisplayProperties = {}) {
    super();
    assignProperties('Container', this, properties);
  }

  /** The children, from back to front. */
  get children(): readonly DisplayObject[] {
    return this.members;
  }

  /** Adds a child in front, or at `index`, and returns it. A child that has a parent is moved. */
  add<Child extends DisplayObject>(child: Child, index?: number): Child {
    checkDisplayObject('child', child);
    for (let above: DisplayObject | null = this; above; above = above.holder) {
      if (above === child) throw new RangeError('A container cannot be added inside itself.');
    }
    const front = this.members.length - (child.holder === this ? 1 : 0);
    if (index !== undefined && !(Number.isInteger(index) && index >= 0 && index <= front)) {
      refuse('index', `a whole number from 0 to ${front}`, index, typeof index === 'number');
    }
    child.remove();
    this.members.splice(index ?? front, 0, child);
    child.holder = this;
    return child;
  }

  /** Removes it, and disposes of its effects and its children. */
  override dispose(): void {
    super.dispose();
    this.#admit();
    for (const child of this.members.splice(0)) child.dispose();
  }

  /** @internal Adds a child behind another at the next tick or frame, so that no loop over the children meets it. */
  addSoon(child: DisplayObject, front: DisplayObject): DisplayObject {
    child.holder = this;
    this.#arrivals.push([child, this.members.slice(this.members.indexOf(front))]);
    return child;
  }

  /** @internal */
  paint(pass: Pass, world: MatrixLike, alpha: number): void {
    if (pass.clock) this.#admit();
    for (const child of this.members) child.draw(pass, world, alpha);
  }

  /** @internal */
  override animate(clock: Clock): void {
    for (const child of this.members) child.animate(clock);
  }

  /** @internal */
  override afterTick(clock: Clock): void {
    super.afterTick(clock);
    this.#admit();
    const { members } = this;
    for (let index = 0; index < members.length; ) {
      const child = members[index];
      child.afterTick(clock);
      // One whose effect has ended may have taken itself out.
      if (members[index] === child) index++;
    }
  }

  #admit(): void {
    while (this.#arrivals.length > 0) {
      const [[child, siblings]] = this.#arrivals.splice(0, 1);
      if (child.holder === this) this.members.splice(indexBehind(this.members, siblings), 0, child);
    }
  }
}

/** The properties that a layer can be made with. */
export type LayerProperties = DisplayProperties & Partial<Pick<Layer, 'parallax'>>;

/** A named container that can scroll at its own rate. */
export class Layer extends Container {
  /**
   * The share of a camera's scroll that it follows: 0 is fixed to the screen, and 1 to the world.
   * Zoom applies to every layer.
   */
  parallax = 1;

  constructor(
    /** What `stage.layer` finds it by. */
    readonly name: string,
    properties: LayerProperties = {},
  ) {
    super();
    if (typeof name !== 'string') refuse("A layer's name", 'a string', name);
    assignProperties('Layer', this, properties);
  }

  /** @internal */
  override draw(pass: Pass, parent: MatrixLike, inherited: number): void {
    const { tx, ty } = pass.view;
    if (pass.clock) scrollView(pass, this.parallax);
    super.draw(pass, parent, inherited);
    pass.view.tx = tx;
    pass.view.ty = ty;
  }
}
