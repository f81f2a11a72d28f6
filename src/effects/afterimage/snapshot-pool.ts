// The snapshots that serve as the ghosts of an object that is not a sprite. A snapshot is taken
// only when a ghost is born, and its surface is reused after that ghost has died.
import {
  concatAffine,
  createAffine,
  invertAffine,
  type MatrixLike,
  setAffine,
} from '../../core/math/affine.js';
import { roundOutBox } from '../../core/math/box.js';
import type { DrawingSurface, SceneObject } from '../../core/scene/scene-object.js';
import type { Afterimage } from './model.js';
import { Snapshot } from './snapshot.js';

/** All the snapshots of one trail fit in 128 MB. Larger ones are taken at a lower resolution. */
const MAX_PIXELS = 2 ** 25;
/**
 * Sides are rounded up to a multiple of this, so that a surface still fits after a small change of
 * size.
 */
const SIDE_STEP = 32;

const roundUp = (side: number): number => Math.ceil(side / SIDE_STEP) * SIDE_STEP;

/** Whether a side of an old surface is long enough to reuse, without being twice too long. */
const isReusable = (side: number | undefined, needed: number): boolean =>
  side !== undefined && side >= needed && side < 2 * (needed + SIDE_STEP);

export class SnapshotPool {
  /** The frame to pass to the next `record`. It stays blank unless that record creates a ghost. */
  next = new Snapshot<DrawingSurface>();
  readonly #object: SceneObject;
  /** Oldest first. */
  readonly #snapshots: Snapshot<DrawingSurface>[] = [];

  constructor(object: SceneObject) {
    this.#object = object;
  }

  /**
   * Draws the object into `next` if the last record created a ghost. `pose` maps the object to the
   * world.
   */
  capture(trail: Afterimage<unknown>, pose: MatrixLike): void {
    const snapshot = this.next;
    if (!trail.usesFrame(snapshot)) return;
    // Ghosts die in the order of their birth. The newest snapshot is always kept, because the next
    // record may still place a ghost that shows it.
    while (this.#snapshots.length > 1 && !trail.usesFrame(this.#snapshots[0])) {
      snapshot.surface?.dispose();
      const dead = this.#snapshots.shift() as Snapshot<DrawingSurface>;
      snapshot.surface = dead.surface;
      dead.surface = undefined;
    }
    this.#snapshots.push(snapshot);
    this.next = new Snapshot();
    this.#draw(snapshot, pose, MAX_PIXELS / (trail.options.count + 2));
  }

  dispose(): void {
    for (const snapshot of this.#snapshots.splice(0)) {
      snapshot.surface?.dispose();
      snapshot.surface = undefined;
    }
  }

  #draw(snapshot: Snapshot<DrawingSurface>, pose: MatrixLike, maxPixels: number): void {
    const object = this.#object;
    const { box, density: screenDensity } = object.measure();
    const [worldWidth, worldHeight] = [box.right - box.left, box.bottom - box.top];
    const density = Math.min(
      screenDensity,
      Math.sqrt(maxPixels / (worldWidth * worldHeight)),
      (object.maxSurfaceSide - 2 * SIDE_STEP) / Math.max(worldWidth, worldHeight),
    );
    const { left, top, right, bottom } = roundOutBox(box, density);
    // A border of one transparent pixel gives the ghost a smooth edge.
    const [width, height] = [right - left + 2, bottom - top + 2];
    const hasArea = worldWidth > 0 && worldHeight > 0 && density > 0;
    const old = snapshot.surface;
    if (!(hasArea && isReusable(old?.width, width) && isReusable(old?.height, height))) {
      old?.dispose();
      snapshot.surface = hasArea
        ? object.createSurface(roundUp(width), roundUp(height))
        : undefined;
    }
    if (!snapshot.surface) return;
    object.drawAlone(snapshot.surface, left - 1, top - 1, density);
    const unit = 1 / density;
    const toWorld = setAffine(
      createAffine(),
      unit,
      0,
      0,
      unit,
      (left - 1) * unit,
      (top - 1) * unit,
    );
    concatAffine(snapshot.toObject, toWorld, invertAffine(snapshot.toObject, pose));
  }
}
