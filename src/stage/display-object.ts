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
import { checkInstance, checkMatrix, throwInvalid } from '../core/options/check.js';
import { indexBehind } from '../core/scene/siblings.js';
import { type BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import { BlendMode } from '../cpu/bitmap/blend-mode.js';
import type { DrawStyle } from '../cpu/bitmap/draw.js';
import { Drawable } from '../cpu/bitmap/drawable.js';
import { type BitmapFilter, checkFilter } from '../cpu/bitmap/filters/filter.js';
import { BitmapPainter } from './bitmap-painter.js';
import { drawContent } from './draw-content.js';
import { paintOffscreen } from './offscreen.js';
import { BoundsPainter, type DisplayPainter } from './painter.js';
import type { AttachedEffect, DrawPass, StageClock } from './pass.js';
import { assignProperties, removeFrom } from './properties.js';

/** The properties that can be set when any display object is created. */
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
    | 'filters'
  >
>;

const local = createAffine();

/**
 * Snaps a sine or cosine that is almost 0, 1 or -1 to that value. This makes quarter turns exact,
 * so that pixel art stays on its grid.
 */
function snapSine(sine: number): number {
  return Math.abs(sine) < 1e-12 ? 0 : Math.abs(sine) > 1 - 1e-12 ? Math.sign(sine) : sine;
}

/** The base class of sprites, shapes and containers. */
export abstract class DisplayObject extends Drawable<BitmapData> {
  /** The x of the pivot in the parent's coordinates. */
  x = 0;
  /** The y of the pivot in the parent's coordinates. */
  y = 0;
  /** Horizontal scale about the pivot. A negative value flips. */
  scaleX = 1;
  /** Vertical scale about the pivot. A negative value flips. */
  scaleY = 1;
  /** Clockwise rotation about the pivot, in radians. */
  rotation = 0;
  /**
   * The x of the pivot in the object's own coordinates. The object is positioned by its pivot, and
   * rotates and scales about it.
   */
  pivotX = 0;
  /** The y of the pivot in the object's own coordinates. */
  pivotY = 0;
  /** Opacity from 0 to 1. A container's alpha multiplies the alpha of each of its children. */
  alpha = 1;
  /** Whether the object is drawn. */
  visible = true;

  /** @internal The writable field behind `parent`. */
  parentContainer: Container | null = null;
  /** @internal */
  readonly attachedEffects: AttachedEffect[] = [];
  /** @internal The filters themselves, of which `filters` hands out copies. */
  filterList: readonly BitmapFilter[] = [];
  readonly #world = createAffine();
  #blendMode: BlendMode = 'normal';

  /**
   * How the object combines with what is behind it. As in Flash, any mode except `normal` first
   * flattens the object into one picture, and `layer` does nothing more than that. Flattening needs
   * one viewport-sized bitmap for each level of nesting, except for a sprite, which needs none. To
   * match PixiJS, set the mode on each child instead.
   */
  get blendMode(): BlendMode {
    return this.#blendMode;
  }

  set blendMode(mode: BlendMode) {
    if (mode === this.#blendMode) return;
    // Flash's two masking modes are rejected, because only `BitmapData.draw` supports them.
    const modes: string[] = Object.values(BlendMode).filter(
      (name) => name !== 'alpha' && name !== 'erase',
    );
    if (!modes.includes(mode)) {
      throwInvalid('blendMode', `one of ${modes.join(', ')}`, mode, typeof mode === 'string');
    }
    this.#blendMode = mode;
  }

  /**
   * Filters that are applied in order to a picture of the object, each time it is drawn. As in
   * Flash, the object keeps copies and returns copies, so assign the array again after you change a
   * filter. Their lengths ignore the scale and rotation of objects, but follow a camera's zoom.
   */
  get filters(): BitmapFilter[] {
    return this.filterList.map((filter) => filter.clone());
  }

  set filters(filters: readonly BitmapFilter[] | null) {
    if (filters !== null && !Array.isArray(filters))
      throwInvalid('filters', 'an array of filters, or null', filters);
    for (const filter of filters ?? []) checkFilter('Each of filters', filter);
    this.filterList = filters?.map((filter) => filter.clone()) ?? [];
  }

  /** The container that holds this object, or null. */
  get parent(): Container | null {
    return this.parentContainer;
  }

  /**
   * Returns the axis-aligned bounds of what the object draws, in its parent's coordinates. They
   * include the spread of its filters.
   */
  getBounds(): Rectangle {
    return this.transformedBounds(IDENTITY);
  }

  /**
   * Draws the object over a bitmap, without its effects. `matrix` maps the parent's coordinates to
   * the bitmap's pixels.
   */
  drawTo(target: BitmapData, matrix?: MatrixLike | null): void {
    surfaceOf(target, 'target');
    this.drawZoomed(target, matrix ?? IDENTITY, 1);
  }

  /** @internal Works like `drawTo`, and multiplies the lengths of filters by `filterZoom`. */
  drawZoomed(target: BitmapData, matrix: MatrixLike, filterZoom: number): void {
    const painter = new BitmapPainter(target, filterZoom);
    try {
      this.paintWith(painter, matrix);
    } finally {
      painter.dispose();
    }
  }

  /** @internal */
  drawContent(target: BitmapData, matrix: MatrixLike, style: DrawStyle): void {
    drawContent(this, target, matrix, style);
  }

  /** Removes the object from its container. It keeps its effects, and can be added again. */
  remove(): void {
    if (this.parentContainer) removeFrom(this.parentContainer.childList, this);
    this.parentContainer = null;
  }

  /**
   * Removes the object and frees its effects. Bitmaps that you gave it are not disposed of. An
   * afterimage trail lasts until its ghosts have faded, and meanwhile is attached to a placeholder
   * object in the parent's `children`.
   */
  dispose(): void {
    // A container that is being disposed of has already emptied its child list, so its children
    // leave no ghosts behind.
    const mayLeaveGhosts = this.parentContainer?.childList.includes(this);
    for (const effect of this.attachedEffects.splice(0)) {
      if (!(mayLeaveGhosts && effect.outliveOwner?.(() => this.addPlaceholder()))) effect.dispose();
    }
    this.remove();
  }

  /** Disposes of the object at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }

  /**
   * @internal Adds an empty object just behind this one, for effects to attach to. This object must
   * have a parent.
   */
  addPlaceholder(): DisplayObject {
    return (this.parentContainer as Container).addDeferred(new Placeholder(), this);
  }

  /** @internal Whether this object and all its ancestors are visible and have an alpha above 0. */
  get isShown(): boolean {
    return this.visible && this.alpha > 0 && (this.parentContainer?.isShown ?? true);
  }

  /**
   * @internal Maps the parent's coordinates to the world. The matrix is overwritten by the next
   * `concatTransform` call on the parent.
   */
  get parentToWorld(): MatrixLike {
    return this.parentContainer
      ? this.parentContainer.concatTransform(this.parentContainer.parentToWorld)
      : IDENTITY;
  }

  /**
   * @internal Returns the object's local transform followed by `parent`. The next call on this
   * object overwrites the returned matrix.
   */
  concatTransform(parent: MatrixLike): Affine {
    const turns = this.rotation / (2 * Math.PI);
    const cos = turns === 0 ? 1 : snapSine(cosTurns(turns));
    const sin = turns === 0 ? 0 : snapSine(sinTurns(turns));
    const { scaleX, scaleY, pivotX, pivotY } = this;
    setAffine(local, cos * scaleX, sin * scaleX, 0 - sin * scaleY, cos * scaleY, this.x, this.y);
    local.tx -= local.a * pivotX + local.c * pivotY;
    local.ty -= local.b * pivotX + local.d * pivotY;
    return concatAffine(this.#world, local, parent);
  }

  /**
   * @internal Returns the object's bounds after `matrix` is applied to its parent's coordinates.
   */
  transformedBounds(matrix: MatrixLike, filterZoom = 1): Rectangle {
    const painter = new BoundsPainter(filterZoom);
    this.paintWith(painter, matrix);
    const { left, top, right, bottom } = painter.bounds;
    return left < right ? new Rectangle(left, top, right - left, bottom - top) : new Rectangle();
  }

  /** @internal Draws the object, without its effects, through any painter. */
  paintWith(painter: DisplayPainter, matrix: MatrixLike): void {
    checkMatrix('matrix', matrix);
    this.draw({ painter, view: copyAffine(createAffine(), matrix) }, IDENTITY, 1);
  }

  /** @internal Draws the object's effects if the pass is a camera's, and then the object itself. */
  draw(pass: DrawPass, parent: MatrixLike, inheritedAlpha: number): void {
    if (pass.clock)
      for (const effect of this.attachedEffects) effect.drawBehind(pass, inheritedAlpha);
    const alpha = this.effectiveAlpha(inheritedAlpha);
    if (!this.visible || alpha === 0) return;
    const mode = this.#blendMode;
    const world = this.concatTransform(parent);
    if (this.filterList.length > 0) paintOffscreen(this, pass, world, alpha, mode);
    else if (mode === 'normal') this.paint(pass, world, alpha);
    else this.paintBlended(pass, world, alpha, mode);
  }

  /** @internal Whether a camera may draw the object outside its bounds. */
  get dependsOnCamera(): boolean {
    return this.attachedEffects.length > 0 || this.holdsCameraContent;
  }

  /** @internal Whether `dependsOnCamera` is true of anything inside the object. */
  get holdsCameraContent(): boolean {
    return false;
  }

  /**
   * @internal Multiplies an inherited alpha by the object's own alpha. The latter is clamped first,
   * because a tween may overshoot the range from 0 to 1.
   */
  effectiveAlpha(inheritedAlpha: number): number {
    return this.alpha > 0 ? inheritedAlpha * Math.min(this.alpha, 1) : 0;
  }

  /** @internal Draws the object's content. `world` and `alpha` already include the object's own. */
  abstract paint(pass: DrawPass, world: MatrixLike, alpha: number): void;

  /** @internal Flattens the content into a group, and blends the group with `mode`. */
  paintBlended(pass: DrawPass, world: MatrixLike, alpha: number, mode: BlendMode): void {
    this.paint(pass, world, pass.painter.beginGroup(alpha));
    pass.painter.endGroup(alpha, mode);
  }

  /**
   * @internal Advances animation. It runs before the tick listeners, so that a sprite frame that a
   * listener sets is the one shown.
   */
  animate(_clock: StageClock): void {}

  /**
   * @internal Updates the attached effects. The loop runs backwards, because an effect that has
   * ended removes itself from the list.
   */
  afterTick(clock: StageClock): void {
    for (let index = this.attachedEffects.length - 1; index >= 0; index--) {
      this.attachedEffects[index].afterTick(clock);
    }
  }
}

/** Holds display objects that move, fade and hide together. Later children draw on top. */
export class Container extends DisplayObject {
  /** @internal */
  readonly childList: DisplayObject[] = [];

  /** The children queued by `addDeferred`, each with the siblings that it must go behind. */
  readonly #pendingChildren: (readonly [DisplayObject, DisplayObject[]])[] = [];

  constructor(properties: DisplayProperties = {}) {
    super();
    assignProperties('Container', this, properties);
  }

  /** The children, from back to front. */
  get children(): readonly DisplayObject[] {
    return this.childList;
  }

  /**
   * Adds a child in front of the others, or at `index`, and returns the child. A child that already
   * has a parent is removed from that parent first.
   */
  add<Child extends DisplayObject>(child: Child, index?: number): Child {
    checkDisplayObject('child', child);
    for (let ancestor: DisplayObject | null = this; ancestor; ancestor = ancestor.parentContainer) {
      if (ancestor === child) throw new RangeError('A container cannot be added inside itself.');
    }
    const front = this.childList.length - (child.parentContainer === this ? 1 : 0);
    if (index !== undefined && !(Number.isInteger(index) && index >= 0 && index <= front)) {
      throwInvalid('index', `a whole number from 0 to ${front}`, index, typeof index === 'number');
    }
    child.remove();
    this.childList.splice(index ?? front, 0, child);
    child.parentContainer = this;
    return child;
  }

  /** Removes the container, and disposes of its effects and its children. */
  override dispose(): void {
    super.dispose();
    this.#insertPendingChildren();
    for (const child of this.childList.splice(0)) child.dispose();
  }

  /**
   * @internal Queues a child to be inserted behind `front` at the next tick or render. The delay
   * keeps the list unchanged for a caller that is looping over the children.
   */
  addDeferred(child: DisplayObject, front: DisplayObject): DisplayObject {
    child.parentContainer = this;
    this.#pendingChildren.push([child, this.childList.slice(this.childList.indexOf(front))]);
    return child;
  }

  /** @internal */
  paint(pass: DrawPass, world: MatrixLike, alpha: number): void {
    if (pass.clock) this.#insertPendingChildren();
    for (const child of this.childList) child.draw(pass, world, alpha);
  }

  /** @internal */
  override get holdsCameraContent(): boolean {
    return (
      this.#pendingChildren.length > 0 || this.childList.some((child) => child.dependsOnCamera)
    );
  }

  /** @internal */
  override animate(clock: StageClock): void {
    for (const child of this.childList) child.animate(clock);
  }

  /** @internal */
  override afterTick(clock: StageClock): void {
    super.afterTick(clock);
    this.#insertPendingChildren();
    const { childList: members } = this;
    for (let index = 0; index < members.length; ) {
      const child = members[index];
      child.afterTick(clock);
      // A placeholder removes itself when its effect ends, and the next child then has this index.
      if (members[index] === child) index++;
    }
  }

  #insertPendingChildren(): void {
    while (this.#pendingChildren.length > 0) {
      const [[child, siblings]] = this.#pendingChildren.splice(0, 1);
      if (child.parentContainer === this)
        this.childList.splice(indexBehind(this.childList, siblings), 0, child);
    }
  }
}

/** An object that draws nothing. It only gives effects a position in the display list. */
class Placeholder extends DisplayObject {
  paint(): void {}
}

export function checkDisplayObject(subject: string, object: DisplayObject): void {
  checkInstance(subject, object, DisplayObject, 'a Sprite, Shape, Container or Layer');
}
