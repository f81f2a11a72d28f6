// The model of an afterimage trail. The caller records the sprite's pose at any frame rate. A ghost
// is created at every multiple of `interval` (or of `spacing`) between two records, in an
// interpolated pose, so the trail looks the same at every frame rate. Ghosts are stored in a ring
// buffer of `count + 1` entries, and their look is computed from their age when they are drawn.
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
import { checkFinite, checkMatrix, checkNonNegative } from '../../core/options/check.js';
import { copyGivenOptions, mergeOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { createGhost, type Ghost, updateGhost } from './ghost.js';
import { AFTERIMAGE_OPTIONS, type AfterimageOptions, type AfterimageSettings } from './options.js';
import { addDistance, copyPose, createPose, interpolatePose, isFlip, type Pose } from './pose.js';

/**
 * Two moments that differ by less than this fraction of an interval count as equal, so that 3 × 0.1
 * counts as 0.3.
 */
const EPSILON = 1e-6;

const frameToTarget = /* @__PURE__ */ createAffine();

/**
 * A trail of ghosts behind one sprite. Call `record` with the sprite's position, at any frame rate.
 * The trail stores the recent poses for a renderer to draw. `Frame` is the type of picture that the
 * renderer draws.
 */
export class Afterimage<Frame> {
  /** @internal Set while the sprite is hidden, during which no ghosts are created. */
  isHidden = false;
  /** @internal The number of ghosts in the ring buffer, including expired ones. */
  storedGhosts = 0;

  #options!: AfterimageSettings;
  #given: AfterimageOptions = {};
  #ring: Ghost<Frame>[] = [];
  #oldestIndex = 0;
  #lastPose = createPose<Frame>();
  #nextPose = createPose<Frame>();
  /**
   * The caller's time at the last record. It starts as Infinity, so that the first record counts as
   * a restart.
   */
  #recordedAt = Infinity;
  /** The total length of the pauses, by which the trail's own clock is behind the caller's. */
  #pausedSeconds = 0;
  #paused = false;
  /**
   * Whether the trail's clock is stopped. It stays true after a pause ends, until the next record
   * shows how long the pause was.
   */
  #isClockStopped = false;
  #isCut = false;
  /** The time left, in seconds on the trail's own clock, during which ghosts are created. */
  #emitSecondsLeft = Infinity;

  constructor(options: AfterimageOptions = {}) {
    this.configure(options);
  }

  /** The options, with defaults filled in. */
  get options(): AfterimageSettings {
    return this.#options;
  }

  /** @internal The options that the user set explicitly. */
  get given(): AfterimageOptions {
    return this.#given;
  }

  /** Whether new ghosts are created. Set it to false to let the existing ghosts fade out. */
  get emitting(): boolean {
    return this.#emitSecondsLeft > 0;
  }

  set emitting(emitting: boolean) {
    this.#emitSecondsLeft = emitting ? Infinity : 0;
  }

  /** Creates ghosts for this many seconds after the last record, and then stops. */
  emitFor(seconds: number): this {
    checkNonNegative('seconds', seconds);
    this.#emitSecondsLeft = seconds;
    return this;
  }

  /**
   * While this is true, the ghosts stay as they were at the last record, and no new ghost is
   * created. Time resumes at the first record after the pause.
   */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#isClockStopped ||= paused;
  }

  /**
   * Records the sprite's pose at a time. `matrix` maps the frame to the world, and is copied.
   * `pivot` is the point of the frame that the sprite is positioned by and rotates about. It
   * defaults to the centre, and matters when frames are trimmed. A time earlier than the last
   * record restarts the trail.
   *
   * The frame is kept by reference. For a ghost that falls between two records, the pivot moves in
   * a straight line, rotation and scale are interpolated, and the frame comes from the nearer
   * record. Across a flip or a `cut`, the whole pose comes from the nearer record. A long jump
   * forward in time is cheap, because only the ghosts that are still alive are created.
   */
  record(seconds: number, frame: Frame, matrix: MatrixLike = IDENTITY, pivot?: PointLike): void {
    checkFinite('seconds', seconds);
    checkMatrix('matrix', matrix);
    if (!isFiniteAffine(matrix)) throw new RangeError('matrix must hold only finite numbers.');
    const last = this.#lastPose;
    const next = this.#nextPose;
    const size = frame as { width?: number; height?: number } | undefined;
    next.frame = frame;
    next.pivotX = pivot ? pivot.x : (size?.width ?? 0) / 2;
    next.pivotY = pivot ? pivot.y : (size?.height ?? 0) / 2;
    checkFinite('pivot.x', next.pivotX);
    checkFinite('pivot.y', next.pivotY);
    copyAffine(next.matrix, matrix);
    if (!pivot) {
      // Frames of different sizes have different centres, which must not count as movement.
      last.pivotX = next.pivotX;
      last.pivotY = next.pivotY;
    }

    const restarts = seconds < this.#recordedAt;
    if (restarts) {
      this.clear();
      this.cut();
      this.#isClockStopped = this.#paused;
      last.time = seconds;
      last.distance = 0;
    }
    if (this.#isClockStopped) this.#pausedSeconds = seconds - last.time;
    next.time = this.#isClockStopped ? last.time : seconds - this.#pausedSeconds;
    next.distance = last.distance;
    if (!this.#isClockStopped && !this.#isCut) addDistance(next, last);
    if (!this.#isClockStopped && this.emitting) {
      if (!this.isHidden) this.#emitGhostsBetween(last, next, restarts);
      this.#emitSecondsLeft -= next.time - last.time + EPSILON ** 2;
    }
    this.#recordedAt = seconds;
    this.#isClockStopped = this.#paused;
    this.#isCut = false;
    this.#lastPose = next;
    this.#nextPose = last;
  }

  /** Marks the move to the next pose as a jump, so that no ghosts are placed along the way. */
  cut(): this {
    this.#isCut = true;
    return this;
  }

  /** Removes every ghost and forgets the last pose. */
  clear(): this {
    for (const { pose } of this.#ring) pose.frame = undefined;
    this.#lastPose.frame = undefined;
    this.storedGhosts = 0;
    this.#recordedAt = Infinity;
    this.#pausedSeconds = 0;
    return this;
  }

  /** Returns how many ghosts are visible at a time. It is 0 once a stopped trail has faded out. */
  countAt(seconds: number): number {
    checkFinite('seconds', seconds);
    let visible = 0;
    for (let index = 0; index < this.storedGhosts; index++)
      if (this.ghostAt(index, seconds)) visible++;
    return visible;
  }

  /**
   * @internal Merges `changes` into the options given so far. If `changes` is another model, its
   * options replace them all. Living ghosts are kept. `defaults` supplies the options that have not
   * been given.
   */
  configure(changes: AfterimageOptions | Afterimage<unknown>, defaults?: AfterimageOptions): void {
    const isModel = changes instanceof Afterimage;
    const given = isModel ? changes.given : mergeOptions('Afterimage', this.#given, changes);
    const options = resolveOptions('Afterimage', AFTERIMAGE_OPTIONS, given, defaults);
    // Expired ghosts are dropped, because a longer lifetime would make them visible again.
    const living: Ghost<Frame>[] = [];
    for (let index = 0; index < this.storedGhosts; index++) {
      const ghost = this.ghostAt(index, this.#recordedAt);
      if (!ghost) continue;
      living.push(ghost);
      if (!options.spacing || options.spacing === this.#options.spacing) continue;
      // Rewrite the ghost's distance to match its current age, so that the new spacing does not
      // make it older.
      const ageInSteps = ghost.age * (this.#options.count + 1);
      ghost.pose.distance = this.#lastPose.distance - ageInSteps * options.spacing;
    }
    const kept = living.slice(-(options.count + 1));
    this.#ring = Array.from({ length: options.count + 1 }, (_, i) => kept[i] ?? createGhost());
    this.#oldestIndex = 0;
    this.storedGhosts = kept.length;
    this.#options = options;
    if ('emitting' in (isModel ? given : changes)) this.emitting = options.emitting;
    this.#given = copyGivenOptions(given, options);
  }

  /**
   * @internal Calls `visit` for each ghost that is visible at a time, oldest first, with the
   * ghost's matrix followed by `view`. The product is computed in double precision, which keeps
   * ghosts accurate far from the origin.
   */
  visitGhosts(
    seconds: number,
    view: MatrixLike,
    visit: (frame: Frame, matrix: MatrixLike, shade: Shade) => void,
  ): void {
    for (let index = 0; index < this.storedGhosts; index++) {
      const ghost = this.ghostAt(index, seconds);
      if (ghost && isDrawable(concatAffine(frameToTarget, ghost.matrix, view))) {
        visit(ghost.pose.frame as Frame, frameToTarget, ghost.shade);
      }
    }
  }

  /** @internal Whether any ghost that is alive at the last record uses this frame. */
  usesFrame(frame: Frame): boolean {
    for (let index = 0; index < this.storedGhosts; index++) {
      if (this.ghostAt(index, this.#recordedAt)?.pose.frame === frame) return true;
    }
    return false;
  }

  /**
   * @internal Returns a ghost as it looks at a time, or null if it is not visible then. `index`
   * runs from 0, the oldest, to `storedGhosts - 1`. The returned object is reused.
   */
  ghostAt(index: number, seconds: number): Ghost<Frame> | null {
    const { count, interval, spacing } = this.#options;
    const ghost = this.#ring[(this.#oldestIndex + index) % (count + 1)];
    const now = this.#isClockStopped ? this.#lastPose.time : seconds - this.#pausedSeconds;
    let ageInSteps = (now - ghost.pose.time) / interval;
    if (ageInSteps < -EPSILON) return null;
    // A fast sprite fills the ring buffer before its ghosts expire. Ghosts therefore also age by
    // distance, so that each has faded out by the time that it is overwritten.
    if (spacing)
      ageInSteps = Math.max(ageInSteps, (this.#lastPose.distance - ghost.pose.distance) / spacing);
    if (ageInSteps >= count + 1 - EPSILON) return null;
    ghost.age = Math.max(0, ageInSteps) / (count + 1);
    updateGhost(ghost, this.#options);
    return ghost;
  }

  /**
   * Creates a ghost at each mark between two poses. A mark is a whole multiple of `interval`, or of
   * `spacing` if that is set. If the trail `restarts` exactly on a multiple of `interval`, that
   * mark gets a ghost too.
   */
  #emitGhostsBetween(from: Pose<Frame>, to: Pose<Frame>, restarts: boolean): void {
    const { count, interval, spacing = 0 } = this.#options;
    const start = spacing ? from.distance / spacing : from.time / interval;
    const end = spacing ? to.distance / spacing : to.time / interval;
    // The time that `emitFor` allowed may run out between the two poses.
    const emittingFraction = this.#emitSecondsLeft / (to.time - from.time);
    const lastMark = Math.floor(
      (emittingFraction < 1 ? lerp(start, end, emittingFraction) : end) + EPSILON,
    );
    const previousMark = Math.floor(start + (restarts && !spacing ? -EPSILON : EPSILON));
    // However long the gap is, only the last `count + 1` ghosts can still be alive.
    for (
      let marksLeft = Math.min(lastMark - previousMark - 1, count);
      marksLeft >= 0;
      marksLeft--
    ) {
      const mark = lastMark - marksLeft;
      const amount = end - mark > EPSILON ? clamp((mark - start) / (end - start), 0, 1) : 1;
      const { pose } = this.#ring[(this.#oldestIndex + this.storedGhosts) % (count + 1)];
      if (this.storedGhosts > count) this.#oldestIndex = (this.#oldestIndex + 1) % (count + 1);
      else this.storedGhosts++;
      // Frames cannot be interpolated, so the ghost takes the frame of the nearer record.
      copyPose(pose, amount < 0.5 ? from : to);
      if (amount < 1 && !this.#isCut && !isFlip(from.matrix, to.matrix)) {
        interpolatePose(pose, from, to, amount);
      }
      pose.time = spacing ? lerp(from.time, to.time, amount) : mark * interval;
      pose.distance = mark * spacing;
    }
  }
}
