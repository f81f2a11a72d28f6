/// <reference lib="esnext.disposable" preserve="true" />
// The display list. A display object refers to its container and a container to its children, so
// the two classes share a module.
import { DISPOSE } from '../core/dispose.js';
import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  setAffine,
} from '../core/math/affine.js';
import { Rectangle } from '../core/math/rectangle.js';
import { cosTurns, sinTurns } from '../core/math/scalar.js';
import { checkInstance, checkMatrix, refuse } from '../core/options/check.js';
import { indexBehind } from '../core/scene/siblings.js';
import { type BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import { BlendMode } from '../cpu/bitmap/blend-mode.js';
import { BitmapPainter } from './bitmap-painter.js';
import { BoundsPainter, type Painter } from './painter.js';
import type { Clock, Effect, Pass } from './pass.js';
import { assignProperties, removeFrom } from './properties.js';

/** The properties that every display object can be made with. */
export type DisplayProperties = Partial<
  Pick<
    DisplayObject,
    | 'x'
    | 'y'
    | 'scaleX'
    | 'scaleY'
    | 'rotation'
    | 'pivotX'
    | 'pivotY'
    | 'alpha'
    | 'visible'
    | 'blendMode'
  >
>;

const local = createAffine();

/** The sine of a whole number of quarter turns is exact, so that pixel art stays on its grid. */
function tidy(sine: number): number {
  return Math.abs(sine) < 1e-12 ? 0 : Math.abs(sine) > 1 - 1e-12 ? Math.sign(sine) : sine;
}

/** What sprites, shapes and containers have in common. */
export abstract class DisplayObject {
  /** Where the pivot lies in the parent, from the left. */
  x = 0;
  /** Where the pivot lies in the parent, from the top. */
  y = 0;
  /** Horizontal scale about the pivot. A negative value flips. */
  scaleX = 1;
  /** Vertical scale about the pivot. A negative value flips. */
  scaleY = 1;
  /** Clockwise turn about the pivot, in radians. */
  rotation = 0;
  /** The x of the object's own point that it is placed by and turns about. */
  pivotX = 0;
  /** The y of that point. */
  pivotY = 0;
  /** Opacity from 0 to 1. A container's is multiplied into each of its children. */
  alpha = 1;
  /** Whether it is drawn. */
  visible = true;

  /** @internal */
  holder: Container | null = null;
  /** @internal */
  readonly attachments: Effect[] = [];
  readonly #world = createAffine();
  #blendMode: BlendMode = 'normal';

  /**
   * How it combines with what is behind. As in Flash, any mode but `normal` first flattens the
   * object into one picture, and `layer` does only that. That takes one viewport-sized bitmap for
   * each level of nesting, though a sprite needs none. For PixiJS's look, set the mode on each
   * child instead.
   */
  get blendMode(): BlendMode {
    return this.#blendMode;
  }

  set blendMode(mode: BlendMode) {
    if (mode === this.#blendMode) return;
    // Flash's two masking modes would draw nothing here.
    const modes: string[] = Object.values(BlendMode).filter(
      (name) => name !== 'alpha' && name !== 'erase',
    );
    if (!modes.includes(mode)) {
      refuse('blendMode', `one of ${modes.join(', ')}`, mode, typeof mode === 'string');
    }
    this.#blendMode = mode;
  }

  /** The container that holds it, if any. */
  get parent(): Container | null {
    return this.holder;
  }

  /** The upright rectangle around what it shows, in its parent's coordinates. */
  getBounds(): Rectangle {
    return this.boundsUnder(IDENTITY);
  }

  /** Draws it over a bitmap, without its effects. `matrix` maps the parent's coordinates there. */
  drawTo(target: BitmapData, matrix?: MatrixLike | null): void {
    surfaceOf(target, 'target');
    const painter = new BitmapPainter(target);
    try {
      this.paintWith(painter, matrix ?? IDENTITY);
    } finally {
      painter.dispose();
    }
  }

  /** Takes it out of its container. It keeps its effects, and can be added again. */
  remove(): void {
    if (this.holder) removeFrom(this.holder.members, this);
    this.holder = null;
  }

  /**
   * Removes it and frees its effects, once any ghosts have faded. Bitmaps that it was given stay
   * yours. Until then the ghosts hang on a stand-in among its parent's `children`.
   */
  dispose(): void {
    // A container that is being disposed of has let go of its children already.
    const mayLeaveGhosts = this.holder?.members.includes(this);
    for (const effect of this.attachments.splice(0)) {
      if (!(mayLeaveGhosts && effect.outlive?.(() => this.addStandIn()))) effect.dispose();
    }
    this.remove();
  }

  /** Disposes of it at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }

  /** @internal Adds an object that shows nothing just behind it, for effects to hang on. It needs a parent. */
  addStandIn(): DisplayObject {
    return (this.holder as Container).addSoon(new StandIn(), this);
  }

  /** @internal Whether it and all that hold it are visible. */
  get isShown(): boolean {
    return this.visible && this.alpha > 0 && (this.holder?.isShown ?? true);
  }

  /** @internal From its parent's coordinates to the world. Good until the parent is next placed. */
  get parentMatrix(): MatrixLike {
    return this.holder ? this.holder.placeIn(this.holder.parentMatrix) : IDENTITY;
  }

  /** @internal From its own coordinates to those that `parent` maps to. The result is reused. */
  placeIn(parent: MatrixLike): Affine {
    const turns = this.rotation / (2 * Math.PI);
    const cos = turns === 0 ? 1 : tidy(cosTurns(turns));
    const sin = turns === 0 ? 0 : tidy(sinTurns(turns));
    const { scaleX, scaleY, pivotX, pivotY } = this;
    setAffine(local, cos * scaleX, sin * scaleX, 0 - sin * scaleY, cos * scaleY, this.x, this.y);
    local.tx -= local.a * pivotX + local.c * pivotY;
    local.ty -= local.b * pivotX + local.d * pivotY;
    return concatAffine(this.#world, local, parent);
  }

  /** @internal */
  boundsUnder(matrix: MatrixLike): Rectangle {
    const painter = new BoundsPainter();
    this.paintWith(painter, matrix);
    const { left, top, right, bottom } = painter.bounds;
    return left < right ? new Rectangle(left, top, right - left, bottom - top) : new Rectangle();
  }

  /** @internal */
  paintWith(painter: Painter, matrix: MatrixLike): void {
    checkMatrix('matrix', matrix);
    this.draw({ painter, view: copyAffine(createAffine(), matrix) }, IDENTITY, 1);
  }

  /** @internal */
  draw(pass: Pass, parent: MatrixLike, inherited: number): void {
    if (pass.clock) for (const effect of this.attachments) effect.drawBehind(pass, inherited);
    const alpha = this.fade(inherited);
    if (!this.visible || alpha === 0) return;
    const mode = this.#blendMode;
    if (mode === 'normal') this.paint(pass, this.placeIn(parent), alpha);
    else this.paintBlended(pass, this.placeIn(parent), alpha, mode);
  }

  /** @internal An inherited alpha times its own, which may have been tweened out of range. */
  fade(inherited: number): number {
    return this.alpha > 0 ? inherited * Math.min(this.alpha, 1) : 0;
  }

  /** @internal */
  abstract paint(pass: Pass, world: MatrixLike, alpha: number): void;

  /** @internal */
  paintBlended(pass: Pass, world: MatrixLike, alpha: number, mode: BlendMode): void {
    this.paint(pass, world, pass.painter.beginGroup(alpha));
    pass.painter.endGroup(alpha, mode);
  }

  /** @internal Runs before the tick's listeners, so that a frame which they set is shown. */
  animate(_clock: Clock): void {}

  /** @internal Backwards, because an effect that has ended takes itself off the list. */
  afterTick(clock: Clock): void {
    for (let index = this.attachments.length - 1; index >= 0; index--) {
      this.attachments[index].afterTick(clock);
    }
  }
}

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

class StandIn extends DisplayObject {
  paint(): void {}
}

export function checkDisplayObject(subject: string, object: DisplayObject): void {
  checkInstance(subject, object, DisplayObject, 'a Sprite, Shape, Container or Layer');
}
