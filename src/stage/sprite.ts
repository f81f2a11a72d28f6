import { type Affine, concatAffine, createAffine, type MatrixLike } from '../core/math/affine.js';
import { checkFinite, throwInvalid } from '../core/options/check.js';
import { BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import type { BlendMode } from '../cpu/bitmap/blend-mode.js';
import { DisplayObject, type DisplayProperties } from './display-object.js';
import type { DrawPass, StageClock } from './pass.js';
import { assignProperties, checkRange } from './properties.js';

/** An animation frame with an optional trim offset and duration. */
export interface SpriteFrame {
  /** The frame's image. The sprite does not own the bitmap, so dispose of it yourself. */
  readonly bitmap: BitmapData;
  /** The number of pixels that were trimmed from the frame's left. */
  readonly x?: number;
  /** The number of pixels that were trimmed from the frame's top. */
  readonly y?: number;
  /** How long the frame is shown, in seconds. The default is 1 / the sprite's `fps`. */
  readonly duration?: number;
}

type Frames = BitmapData | readonly (BitmapData | SpriteFrame)[];

/** The properties that can be set when a sprite is created. */
export type SpriteProperties = DisplayProperties &
  Partial<Pick<Sprite, 'frame' | 'fps' | 'playing' | 'loop' | 'smoothing'>>;

const MAX_FPS = 1000;
/** Absorbs rounding errors, so that five ticks of 1/60 s count as a full 1/12 s. */
const TIME_EPSILON = 1e-9;

const trimOffset = createAffine();
const frameMatrix = createAffine();

function checkFrame(given: BitmapData | SpriteFrame, index: number): SpriteFrame {
  const frame: SpriteFrame = given instanceof BitmapData ? { bitmap: given } : { ...given };
  const subject = `Frame ${index}`;
  surfaceOf(frame.bitmap ?? given, subject);
  checkFinite(`${subject}'s x`, frame.x ?? 0);
  checkFinite(`${subject}'s y`, frame.y ?? 0);
  checkRange(`${subject}'s duration`, frame.duration ?? 1, 1 / MAX_FPS, 3600);
  return frame;
}

/**
 * Shows a bitmap, or an animation of several bitmaps. A sprite does not own its bitmaps, so any
 * number of sprites can share them.
 */
export class Sprite extends DisplayObject {
  /** Whether the animation advances at each tick. */
  playing = true;
  /** Whether the animation restarts after the last frame. If not, it stops on that frame. */
  loop = true;
  /** Whether the bitmap is sampled bilinearly when it is scaled or rotated. */
  smoothing = false;

  #source: Frames | undefined;
  #frames: SpriteFrame[] = [];
  #frame = 0;
  #fps = 12;
  #frameElapsed = 0;

  constructor(frames: Frames, properties: SpriteProperties = {}) {
    super();
    this.play(frames);
    assignProperties('Sprite', this, properties);
  }

  /** The index of the current frame. */
  get frame(): number {
    return this.#frame;
  }

  set frame(index: number) {
    if (typeof index !== 'number' || !this.#frames[index]) {
      const allowed = `a whole number from 0 to ${this.#frames.length - 1}`;
      throwInvalid('frame', allowed, index, typeof index === 'number');
    }
    this.#frame = index;
    this.#frameElapsed = 0;
  }

  /** The animation's speed in frames per second. The default is 12. */
  get fps(): number {
    return this.#fps;
  }

  set fps(fps: number) {
    checkRange('fps', fps, 0, MAX_FPS);
    this.#fps = fps;
  }

  /**
   * Plays an animation from its first frame. If `frames` is the current animation, it continues
   * from the current frame instead.
   */
  play(frames: Frames): void {
    if (frames === undefined || frames !== this.#source) {
      const list = Array.isArray(frames) ? frames : [frames];
      if (list.length === 0) throw new RangeError('A sprite needs at least one frame.');
      this.#frames = list.map(checkFrame);
      this.#source = frames;
      this.frame = 0;
    }
    this.playing = true;
  }

  /** @internal */
  get currentFrame(): SpriteFrame {
    return this.#frames[this.#frame];
  }

  /**
   * @internal Returns the current frame's trim offset followed by `world`. All sprites share the
   * returned matrix, so the next call overwrites it.
   */
  concatTrimOffset(world: MatrixLike): Affine {
    trimOffset.tx = this.currentFrame.x ?? 0;
    trimOffset.ty = this.currentFrame.y ?? 0;
    return concatAffine(frameMatrix, trimOffset, world);
  }

  /** @internal */
  paint(pass: DrawPass, world: MatrixLike, alpha: number): void {
    this.paintBlended(pass, world, alpha, 'normal');
  }

  /** @internal A single bitmap needs no flattening, so it is blended without a group. */
  override paintBlended(pass: DrawPass, world: MatrixLike, alpha: number, mode: BlendMode): void {
    const matrix = concatAffine(frameMatrix, this.concatTrimOffset(world), pass.view);
    pass.painter.drawBitmap(this.currentFrame.bitmap, matrix, alpha, mode, this.smoothing);
  }

  /** @internal */
  override animate(clock: StageClock): void {
    if (this.playing) this.#frameElapsed += 1 / clock.tickRate;
    while (this.playing) {
      const duration = this.currentFrame.duration ?? 1 / this.#fps;
      if (duration === Infinity) this.#frameElapsed = 0;
      if (this.#frameElapsed < duration - TIME_EPSILON) return;
      this.#frameElapsed -= duration;
      if (this.#frame + 1 < this.#frames.length) this.#frame++;
      else if (this.loop) this.#frame = 0;
      else this.playing = false;
    }
  }
}
