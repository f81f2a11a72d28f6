// The pictures behind the ghosts of anything but a sprite. One is taken only when a ghost is born,
// as the object stands in the world, and its surface serves again once that ghost has died.
import {
  concatAffine,
  createAffine,
  invertAffine,
  type MatrixLike,
  setAffine,
} from '../../core/math/affine.js';
import { type Box, pixelsOf } from '../../core/math/box.js';
import type { Afterimage } from './model.js';
import { Snapshot } from './snapshot.js';

export interface Surface {
  readonly width: number;
  readonly height: number;
  dispose(): void;
}

/** How a host draws its object apart from the scene. */
export interface Sitter<HostSurface extends Surface> {
  readonly maxSide: number;
  create(width: number, height: number): HostSurface;
  /** The box around the object in the world, and the screen's pixels to one unit there. */
  measure(): { readonly box: Box; readonly density: number };
  /** Clears a surface and draws the world on it at `density`, from the pixel (`left`, `top`). */
  paint(surface: HostSurface, left: number, top: number, density: number): void;
}

/** All of a trail's pictures together: 128 MB. Past that they are taken with less detail. */
const MAX_PIXELS = 2 ** 25;
/** Sides are rounded up to this, so that an object whose size wavers keeps its surfaces. */
const GRAIN = 32;

export class Album<HostSurface extends Surface> {
  /** The frame to record. It has no picture until a ghost needs one. */
  next = new Snapshot<HostSurface>();
  readonly #sitter: Sitter<HostSurface>;
  readonly #taken: Snapshot<HostSurface>[] = [];

  constructor(sitter: Sitter<HostSurface>) {
    this.#sitter = sitter;
  }

  /** Takes a picture if the last record left a ghost. `pose` maps the object to the world. */
  develop(trail: Afterimage<unknown>, pose: MatrixLike): void {
    const snapshot = this.next;
    if (!trail.holds(snapshot)) return;
    // They die in the order of their birth. The newest may yet serve a ghost of the next record.
    while (this.#taken.length > 1 && !trail.holds(this.#taken[0])) {
      snapshot.surface?.dispose();
      const dead = this.#taken.shift() as Snapshot<HostSurface>;
      snapshot.surface = dead.surface;
      dead.surface = undefined;
    }
    this.#taken.push(snapshot);
    this.next = new Snapshot();
    this.#take(snapshot, pose, MAX_PIXELS / (trail.options.count + 2));
  }

  dispose(): void {
    for (const snapshot of this.#taken.splice(0)) {
      snapshot.surface?.dispose();
      snapshot.surface = undefined;
    }
  }

  #take(snapshot: Snapshot<HostSurface>, pose: MatrixLike, maxPixels: number): void {
    const sitter = this.#sitter;
    const { box, density: wanted } = sitter.measure();
    const [across, down] = [box.right - box.left, box.bottom - box.top];
    const density = Math.min(
      wanted,
      Math.sqrt(maxPixels / (across * down)),
      (sitter.maxSide - 2 * GRAIN) / Math.max(across, down),
    );
    const { left, top, right, bottom } = pixelsOf(box, density);
    // A clear pixel all round gives the ghost a smooth edge.
    const [width, height] = [right - left + 2, bottom - top + 2];
    const isShown = across > 0 && down > 0 && density > 0;
    const old = snapshot.surface;
    const holds = (side = 0, needed: number): boolean =>
      side >= needed && side < 2 * (needed + GRAIN);
    if (!(isShown && holds(old?.width, width) && holds(old?.height, height))) {
      old?.dispose();
      const roundUp = (side: number): number => Math.ceil(side / GRAIN) * GRAIN;
      snapshot.surface = isShown ? sitter.create(roundUp(width), roundUp(height)) : undefined;
    }
    if (!snapshot.surface) return;
    sitter.paint(snapshot.surface, left - 1, top - 1, density);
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
