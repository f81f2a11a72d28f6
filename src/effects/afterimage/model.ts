import {
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  isFiniteAffine,
  type MatrixLike,
} from '../../core/math/affine.js';
import type { PointLike } from '../../core/math/point.js';
import { isDrawable } from '../../core/math/sampling.js';
import { clamp, lerp } from '../../core/math/scalar.js';
import type { Shade } from '../../core/math/shade.js';
import { checkAmount, checkFinite, checkMatrix } from '../../core/options/check.js';
import { keepGiven, mergeOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { ageGhost, createGhost, type Ghost } from './ghost.js';
import { AFTERIMAGE_OPTIONS, type AfterimageOptions, type AfterimageSettings } from './options.js';
import { addTravel, copyPose, createPose, isFlip, type Pose, placeBetween } from './pose.js';

/** The share of an interval within which two moments are one, so that 3 × 0.1 counts as 0.3. */
const TOLERANCE = 1e-6;

const placement = /* @__PURE__ */ createAffine();

/**
 * A trail of ghosts behind one sprite. Tell it where the sprite is with `record`, at any frame rate;
 * it keeps a ring of poses for a renderer to draw. `Frame` is whatever that renderer draws.
 */
export class Afterimage<Frame> {
  /** @internal Set while the sprite is hidden, and so leaves no ghost. */
  isHidden = false;
  /** @internal How many places `ghostAt` has, oldest first. */
  ghostSlots = 0;

  #options!: AfterimageSettings;
  #given: AfterimageOptions = {};
  #ring: Ghost<Frame>[] = [];
  #oldest = 0;
  #last = createPose<Frame>();
  #next = createPose<Frame>();
  /** The caller's time at the last record. Before the first, every time is earlier. */
  #recordedAt = Infinity;
  /** How far pauses have put the trail's own time behind the caller's. */
  #delay = 0;
  #paused = false;
  /** Stays set after a pause until the next record, which tells how long the pause was. */
  #frozen = false;
  #isCut = false;
  /** For how many more seconds of the trail's own time ghosts are left. */
  #emitsFor = Infinity;

  constructor(options: AfterimageOptions = {}) {
    this.configure(options);
  }

  /** The options, with defaults filled in. */
  get options(): AfterimageSettings {
    return this.#options;
  }

  /** @internal */
  get given(): AfterimageOptions {
    return this.#given;
  }

  /** Set it to false to stop new ghosts while the old ones drain. */
  get emitting(): boolean {
    return this.#emitsFor > 0;
  }

  set emitting(emitting: boolean) {
    this.#emitsFor = emitting ? Infinity : 0;
  }

  /** Leaves ghosts for so many seconds from the last record, and then stops. */
  emitFor(seconds: number): this {
    checkAmount('seconds', seconds);
    this.#emitsFor = seconds;
    return this;
  }

  /**
   * While true, the ghosts hold still as they were at the last record, and none is born. Time
   * starts again at the first record after the pause.
   */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#frozen ||= paused;
  }

  /**
   * Notes the sprite's pose at a time. `matrix` maps the frame to the world, and is copied. `pivot`
   * is the point of the frame that the sprite is placed by and turns about; it defaults to the
   * centre, and matters when frames are trimmed. A time before the last one restarts the trail.
   *
   * The frame is kept by reference. Between two records the pivot moves in a straight line, turn
   * and scale are blended, and the frame is that of the nearer record. Across a flip or a `cut`,
   * the whole pose is. A jump forward in time costs no more than one frame.
   */
  record(seconds: number, frame: Frame, matrix: MatrixLike = IDENTITY, pivot?: PointLike): void {
    checkFinite('seconds', seconds);
    checkMatrix('matrix', matrix);
    if (!isFiniteAffine(matrix)) throw new RangeError('matrix must hold only finite numbers.');
    const last = this.#last;
    const next = this.#next;
    const size = frame as { width?: number; height?: number } | undefined;
    next.frame = frame;
    next.pivotLeft = pivot ? pivot.x : (size?.width ?? 0) / 2;
    next.pivotTop = pivot ? pivot.y : (size?.height ?? 0) / 2;
    checkFinite('pivot.x', next.pivotLeft);
    checkFinite('pivot.y', next.pivotTop);
    copyAffine(next.matrix, matrix);
    if (!pivot) {
      // Frames of different sizes have different centres, and that is no movement.
      last.pivotLeft = next.pivotLeft;
      last.pivotTop = next.pivotTop;
    }

    const restarts = seconds < this.#recordedAt;
    if (restarts) {
      this.clear();
      this.cut();
      this.#frozen = this.#paused;
      last.instant = seconds;
      last.travelled = 0;
    }
    if (this.#frozen) this.#delay = seconds - last.instant;
    next.instant = this.#frozen ? last.instant : seconds - this.#delay;
    next.travelled = last.travelled;
    if (!this.#frozen && !this.#isCut) addTravel(next, last);
    if (!this.#frozen && this.emitting) {
      if (!this.isHidden) this.#leaveGhostsBetween(last, next, restarts);
      this.#emitsFor -= next.instant - last.instant + TOLERANCE ** 2;
    }
    this.#recordedAt = seconds;
    this.#frozen = this.#paused;
    this.#isCut = false;
    this.#last = next;
    this.#next = last;
  }

  /** Says that the sprite jumps to its next pose, so that no ghost is placed along the way. */
  cut(): this {
    this.#isCut = true;
    return this;
  }

  /** Removes every ghost and forgets the last pose. */
  clear(): this {
    for (const { pose } of this.#ring) pose.frame = undefined;
    this.#last.frame = undefined;
    this.ghostSlots = 0;
    this.#recordedAt = Infinity;
    this.#delay = 0;
    return this;
  }

  /** How many ghosts show at a time. It reaches 0 when a stopped trail has drained. */
  countAt(seconds: number): number {
    checkFinite('seconds', seconds);
    let showing = 0;
    for (let index = 0; index < this.ghostSlots; index++)
      if (this.ghostAt(index, seconds)) showing++;
    return showing;
  }

  /**
   * @internal Merges options into those given so far, or takes all of another model's, and keeps the
   * ghosts that are alive. `defaults` stand in for those that are not given.
   */
  configure(changes: AfterimageOptions | Afterimage<unknown>, defaults?: AfterimageOptions): void {
    const isModel = changes instanceof Afterimage;
    const given = isModel ? changes.given : mergeOptions('Afterimage', this.#given, changes);
    const options = resolveOptions('Afterimage', AFTERIMAGE_OPTIONS, given, defaults);
    // The dead are left behind, or a longer life would bring them back.
    const living: Ghost<Frame>[] = [];
    for (let index = 0; index < this.ghostSlots; index++) {
      const ghost = this.ghostAt(index, this.#recordedAt);
      if (!ghost) continue;
      living.push(ghost);
      if (!options.spacing || options.spacing === this.#options.spacing) continue;
      // As far back as its age says, so that the new spacing does not age it.
      const places = ghost.age * (this.#options.count + 1);
      ghost.pose.travelled = this.#last.travelled - places * options.spacing;
    }
    const kept = living.slice(-(options.count + 1));
    this.#ring = Array.from({ length: options.count + 1 }, (_, i) => kept[i] ?? createGhost());
    this.#oldest = 0;
    this.ghostSlots = kept.length;
    this.#options = options;
    if ('emitting' in (isModel ? given : changes)) this.emitting = options.emitting;
    this.#given = keepGiven(given, options);
  }

  /**
   * @internal Visits the ghosts that show at a time, oldest first, each with the matrix from its frame
   * through `view`. That is worked out in doubles, which keeps ghosts exact far from the origin.
   */
  visitGhosts(
    seconds: number,
    view: MatrixLike,
    visit: (frame: Frame, matrix: MatrixLike, shade: Shade) => void,
  ): void {
    for (let index = 0; index < this.ghostSlots; index++) {
      const ghost = this.ghostAt(index, seconds);
      if (ghost && isDrawable(concatAffine(placement, ghost.matrix, view))) {
        visit(ghost.pose.frame as Frame, placement, ghost.shade);
      }
    }
  }

  /** @internal Whether a ghost that is alive at the last record shows a frame. */
  holds(frame: Frame): boolean {
    for (let index = 0; index < this.ghostSlots; index++) {
      if (this.ghostAt(index, this.#recordedAt)?.pose.frame === frame) return true;
    }
    return false;
  }

  /** @internal A ghost as it looks at a time, or null if it does not show. The object is reused. */
  ghostAt(index: number, seconds: number): Ghost<Frame> | null {
    const { count, interval, spacing } = this.#options;
    const ghost = this.#ring[(this.#oldest + index) % (count + 1)];
    const now = this.#frozen ? this.#last.instant : seconds - this.#delay;
    let places = (now - ghost.pose.instant) / interval;
    if (places < -TOLERANCE) return null;
    // A fast sprite fills the ring early, so its ghosts also age by distance and none pops out.
    if (spacing) places = Math.max(places, (this.#last.travelled - ghost.pose.travelled) / spacing);
    if (places >= count + 1 - TOLERANCE) return null;
    ghost.age = Math.max(0, places) / (count + 1);
    ageGhost(ghost, this.#options);
    return ghost;
  }

  /**
   * Leaves a ghost at each whole interval, or spacing, that was passed between two poses. A trail
   * that `restarts` at a whole interval has passed that one.
   */
  #leaveGhostsBetween(from: Pose<Frame>, to: Pose<Frame>, restarts: boolean): void {
    const { count, interval, spacing = 0 } = this.#options;
    const start = spacing ? from.travelled / spacing : from.instant / interval;
    const end = spacing ? to.travelled / spacing : to.instant / interval;
    // The time of `emitFor` may run out between the two.
    const share = this.#emitsFor / (to.instant - from.instant);
    const lastMark = Math.floor((share < 1 ? lerp(start, end, share) : end) + TOLERANCE);
    const passed = Math.floor(start + (restarts && !spacing ? -TOLERANCE : TOLERANCE));
    // However long the gap, only a ring's worth of ghosts can still be alive.
    for (let back = Math.min(lastMark - passed - 1, count); back >= 0; back--) {
      const mark = lastMark - back;
      const amount = end - mark > TOLERANCE ? clamp((mark - start) / (end - start), 0, 1) : 1;
      const { pose } = this.#ring[(this.#oldest + this.ghostSlots) % (count + 1)];
      if (this.ghostSlots > count) this.#oldest = (this.#oldest + 1) % (count + 1);
      else this.ghostSlots++;
      // A frame cannot be blended. The nearer record is the best guess at any frame rate.
      copyPose(pose, amount < 0.5 ? from : to);
      if (amount < 1 && !this.#isCut && !isFlip(from.matrix, to.matrix)) {
        placeBetween(pose, from, to, amount);
      }
      pose.instant = spacing ? lerp(from.instant, to.instant, amount) : mark * interval;
      pose.travelled = mark * spacing;
    }
  }
}
