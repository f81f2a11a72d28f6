import {
  concatAffine,
  copyAffine,
  createAffine,
  invertAffine,
  isFiniteAffine,
} from '../../../core/math/affine.js';
import { type Box, createBox, setBox } from '../../../core/math/box.js';
import type { Pixels } from '../../../core/math/pixels.js';
import { Point, type PointLike } from '../../../core/math/point.js';
import { resolveOptions } from '../../../core/options/resolve.js';
import { BitmapData } from '../../../cpu/bitmap/bitmap-data.js';
import { Morph } from '../../../effects/morph/model.js';
import type { MorphOptions } from '../../../effects/morph/options.js';
import { checkDisplayObject, type DisplayObject } from '../display-object.js';
import type { CameraPass, Clock } from '../pass.js';
import { removeFrom } from '../properties.js';
import { roundOut } from '../raster/fill.js';
import { Anchor, blendAffine } from './anchor.js';
import { TRANSITION_OPTIONS, Transition } from './transition.js';

/** The options of `Morph`, less the places, which come from the objects. */
export interface TransitionOptions extends Omit<MorphOptions, 'fromAt' | 'toAt'> {
  /** Seconds from one image to the next, 2 by default. */
  duration?: number;
}

const placement = createAffine();
const scratch = createAffine();

/** The whole pixels of the world that an object covers. */
function boxOf(object: DisplayObject): Box {
  const { x, y, width, height } = object.boundsUnder(object.parentMatrix);
  const box = setBox(createBox(), x, y, x + width, y + height);
  return roundOut(box, box);
}

/** A chain centres its middle images on the first, so theirs is its box, grown evenly. */
function growToHold(first: Box, box: Box): Box {
  if (box.left === box.right) return box;
  const x = Math.max(0, first.left - box.left, box.right - first.right);
  const y = Math.max(0, first.top - box.top, box.bottom - first.bottom);
  return setBox(box, first.left - x, first.top - y, first.right + x, first.bottom + y);
}

function snapshot(object: DisplayObject, { left, top, right, bottom }: Box): Pixels {
  if (left === right) return { width: 0, height: 0, data: new Uint8ClampedArray(0) };
  const bitmap = new BitmapData(right - left, bottom - top, true, 0);
  try {
    const matrix = copyAffine(createAffine(), object.parentMatrix);
    matrix.tx -= left;
    matrix.ty -= top;
    object.drawTo(bitmap, matrix);
    return bitmap.toPixels();
  } finally {
    bitmap.dispose();
  }
}

/** A morph of the objects as they stand, whose (0, 0) lies at `origin` in the world. */
function load(objects: DisplayObject[], options: MorphOptions): { morph: Morph; origin: Point } {
  const boxes = objects.map(boxOf);
  // An empty object has no place, so it borrows one that is in range of the others.
  const home = boxes.find(({ left, right }) => left < right) ?? boxes[0];
  const placed = boxes.map((box) =>
    box.left < box.right ? box : setBox(box, home.left, home.top, home.left, home.top),
  );
  const [first, last] = [placed[0], placed[placed.length - 1]];
  const [from, ...to] = objects.map((object, i) =>
    snapshot(object, i === 0 || placed[i] === last ? placed[i] : growToHold(first, placed[i])),
  );
  const toAt = { x: last.left - first.left, y: last.top - first.top };
  return {
    morph: new Morph(from, to, { ...options, toAt }),
    origin: new Point(first.left, first.top),
  };
}

function whileVisible<Result>(objects: DisplayObject[], work: () => Result): Result {
  const hidden = objects.filter((object) => !object.visible);
  for (const object of hidden) object.visible = true;
  try {
    return work();
  } finally {
    for (const object of hidden) object.visible = false;
  }
}

class StageTransition extends Transition {
  readonly #objects: DisplayObject[];
  readonly #morph: Morph;
  readonly #anchors: Anchor[];
  readonly #localPointer = new Point();

  constructor(objects: DisplayObject[], options: MorphOptions, duration: number) {
    super(duration * (objects.length - 1));
    const { morph, origin } = whileVisible(objects, () => load(objects, options));
    this.#objects = objects;
    this.#morph = morph;
    this.#anchors = objects.map((object) => new Anchor(object, origin));
    objects[0].attachments.push(this);
    this.refresh();
  }

  /** Leaves whichever end is nearer on show. */
  override dispose(): void {
    if (this.#objects.length === 0) return;
    super.dispose();
    this.#showOnly(Math.round(this.progress) * (this.#objects.length - 1));
    removeFrom(this.#objects[0].attachments, this);
    this.#objects.length = 0;
  }

  refresh(): void {
    this.#showOnly(this.#isAtRest ? this.progress * (this.#objects.length - 1) : -1);
  }

  afterTick({ tickRate }: Clock): void {
    this.advance(1 / tickRate);
  }

  drawBehind(pass: CameraPass, alpha: number): void {
    if (this.#isAtRest) return;
    const position = this.progress * (this.#objects.length - 1);
    const before = Math.floor(position);
    const after = Math.ceil(position);
    this.#anchors[before].place(placement, pass);
    blendAffine(placement, this.#anchors[after].place(scratch, pass), position - before);
    this.#morph.pointer = this.pointer && this.#localise(this.pointer, pass);

    const { painter, clock } = pass;
    const { blendMode } = this.#objects[Math.round(position)];
    const isGroup = blendMode !== 'normal';
    this.draw(
      painter,
      this.#morph,
      placement,
      isGroup ? painter.beginGroup() : alpha,
      clock.reducedMotion,
    );
    if (isGroup) painter.endGroup(alpha, blendMode);
  }

  /** A point of the world in the morph's own coordinates, or null if it has shrunk to nothing. */
  #localise({ x, y }: PointLike, { view }: CameraPass): Point | null {
    const { a, b, c, d, tx, ty } = concatAffine(scratch, view, invertAffine(scratch, placement));
    this.#localPointer.setTo(a * x + c * y + tx, b * x + d * y + ty);
    return isFiniteAffine(scratch) ? this.#localPointer : null;
  }

  /** At either end the real object shows, and can move and animate. */
  get #isAtRest(): boolean {
    return Number.isInteger(this.progress) && !this.pointer;
  }

  #showOnly(shown: number): void {
    for (let index = 0; index < this.#objects.length; index++) {
      this.#objects[index].visible = index === shown;
    }
  }
}

/**
 * Loads a morph from one display object to another, or through a list of them, as they look now and
 * where they stand. One that has no parent joins the first's. Takes the options of `Morph`.
 */
export function addMorph(
  from: DisplayObject,
  to: DisplayObject | readonly DisplayObject[],
  options: TransitionOptions = {},
): Transition {
  const rest: DisplayObject[] = [to].flat();
  checkDisplayObject('from', from);
  for (const object of rest) checkDisplayObject('to', object);
  const { fromAt: _fromAt, toAt: _toAt, ...specs } = TRANSITION_OPTIONS;
  const { duration } = resolveOptions('A morph', specs, options);
  const { duration: _duration, ...passed } = options;
  const { parent } = from;
  if (!parent) throw new Error('Add the first object to a stage before you morph it.');
  if (rest.length === 0 || rest.includes(from)) {
    throw new RangeError('to must be one or more display objects other than the first.');
  }
  for (const object of rest) {
    if (!object.parent) parent.add(object, parent.children.indexOf(from) + 1);
  }
  return new StageTransition([from, ...rest], passed, duration);
}

/**
 * Bursts one display object into particles that re-form as another, once. Resolves to true at the
 * end, or to false if the first object is disposed on the way. Takes the arguments of `addMorph`.
 */
export async function explode(
  from: DisplayObject,
  to: DisplayObject | readonly DisplayObject[],
  options: TransitionOptions = {},
): Promise<boolean> {
  const transition = addMorph(from, to, options);
  return transition.play().finally(() => transition.dispose());
}
