import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  scaleBefore,
  scaleOf,
  setAffine,
} from '../../../core/math/affine.js';
import { pixelsOf } from '../../../core/math/box.js';
import type { Pixels } from '../../../core/math/pixels.js';
import { BitmapData } from '../../../cpu/bitmap/bitmap-data.js';
import { MorphController } from '../../../effects/morph/controller.js';
import {
  type Direction,
  type DissolveOptions,
  type Dust,
  playDust,
  type Subject,
} from '../../../effects/morph/dissolve.js';
import { nameOfPixels } from '../../../effects/morph/dissolve-cache.js';
import { checkDisplayObject, type DisplayObject } from '../display-object.js';
import type { CameraPass, Clock } from '../pass.js';
import { Sprite } from '../sprite.js';
import { densityOf } from './snapshots.js';
import { CpuTransition } from './transition.js';

const placement = createAffine();

const transformOf = (object: DisplayObject): Affine =>
  copyAffine(createAffine(), object.placeIn(IDENTITY));

/** As it stands in its parent, at full strength, even if it is hidden. */
function readObject(object: DisplayObject, density: number, matrix: Affine): Pixels {
  const { visible, alpha, blendMode } = object;
  Object.assign(object, { visible: true, alpha: 1, blendMode: 'normal' });
  let bitmap: BitmapData | undefined;
  try {
    const { left, top, right, bottom } = pixelsOf(object.getBounds(), density);
    setAffine(matrix, density, 0, 0, density, -left, -top);
    bitmap = new BitmapData(Math.max(1, right - left), Math.max(1, bottom - top), true, 0);
    object.drawTo(bitmap, matrix);
    invertAffine(matrix, matrix);
    return bitmap.toPixels();
  } finally {
    bitmap?.dispose();
    Object.assign(object, { visible, alpha, blendMode });
  }
}

function subjectOf(object: DisplayObject): Subject {
  const toScreen = scaleBefore(createAffine(), densityOf(object), object.parentMatrix);
  const toObject = createAffine();
  const isSprite = object instanceof Sprite;
  if (isSprite) copyAffine(toObject, object.placeFrame(IDENTITY));
  const pixels = isSprite
    ? object.shownFrame.bitmap.toPixels()
    : readObject(object, scaleOf(toScreen) || 1, toObject);
  if (!isSprite) concatAffine(toObject, toObject, invertAffine(placement, transformOf(object)));
  return {
    toObject,
    locate: () => (object.parent ? transformOf(object) : undefined),
    toScreen,
    smoothing: isSprite && object.smoothing,
    // A bitmap does not tell when it changes, so its pixels are its name.
    key: nameOfPixels(pixels),
    read: () => pixels,
  };
}

/** It hangs on a stand-in, so that the object may be disposed of at once. */
class StageDust extends CpuTransition {
  readonly controller: MorphController;
  readonly #standIn: DisplayObject;
  readonly #dust: Dust;
  #isMotionReduced = false;

  constructor(object: DisplayObject, direction: Direction, dust: Dust) {
    super();
    this.controller = new MorphController(direction, dust.morph, dust.options, {
      prefersReducedMotion: () => this.#isMotionReduced,
    });
    this.#dust = dust;
    this.#standIn = Object.assign(object.addStandIn(), {
      alpha: object.alpha,
      blendMode: object.blendMode,
    });
    this.#standIn.attachments.push(this);
  }

  destroy(): void {
    this.dispose();
  }

  dispose(): void {
    this.controller.end('disposed');
    this.#standIn.remove();
  }

  afterTick({ tickRate }: Clock): void {
    if (!this.#dust.locate()) this.dispose();
    this.controller.tick(1 / tickRate);
  }

  drawBehind({ painter, view, clock }: CameraPass, inherited: number): void {
    const matrix = this.#dust.locate();
    if (!matrix) return;
    const { blendMode, parentMatrix } = this.#standIn;
    const alpha = this.#standIn.fade(inherited);
    const isGroup = blendMode !== 'normal';
    concatAffine(placement, concatAffine(placement, matrix, parentMatrix), view);
    this.#isMotionReduced = clock.reducedMotion;
    this.paint(painter, placement, IDENTITY, isGroup ? painter.beginGroup() : alpha);
    if (isGroup) painter.endGroup(alpha, blendMode);
  }
}

async function play(
  direction: Direction,
  object: DisplayObject,
  options: DissolveOptions,
): Promise<boolean> {
  checkDisplayObject('object', object);
  if (!object.parent) throw new Error(`Add the object to a stage before you ${direction} it.`);
  const look = (): Subject => subjectOf(object);
  return playDust(
    direction,
    object,
    options,
    look,
    (dust) => new StageDust(object, direction, dust),
  );
}

/**
 * Hides an object, which blows away as dust from where it stands. It may be disposed of or reused at
 * once. Resolves to true at the end, or to false if interrupted.
 */
export function dissolve(object: DisplayObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('dissolve', object, options);
}

/** Gathers an object out of dust, and then shows it. Resolves to true then, or to false if interrupted. */
export function assemble(object: DisplayObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('assemble', object, options);
}
