import { type Affine, concatAffine, createAffine, type MatrixLike } from '../core/math/affine.js';
import { checkFinite, refuse } from '../core/options/check.js';
import { BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import type { BlendMode } from '../cpu/bitmap/blend-mode.js';
import { DisplayObject, type DisplayProperties } from './display-object.js';
import type { Clock, Pass } from './pass.js';
import { assignProperties, checkRange } from './properties.js';

/** A frame with more to it than a bitmap. */
export interface SpriteFrame {
  /** The picture. It is borrowed, so dispose of it yourself. */
  readonly bitmap: BitmapData;
  /** How much was trimmed from the frame's left. */
  readonly x?: number;
  /** How much was trimmed from the frame's top. */
  readonly y?: number;
  /** Seconds to show it for, in place of one over the sprite's `fps`. */
  readonly duration?: number;
}

type Frames = BitmapData | readonly (BitmapData | SpriteFrame)[];

/** The properties that a sprite can be made with. */
export type SpriteProperties = DisplayProperties &
  Partial<Pick<Sprite, 'frame' | 'fps' | 'playing' | 'loop' | 'smoothing'>>;

const MAX_FPS = 1000;
/** Lets five ticks of 1/60 s add up to 1/12 s. */
const TOLERANCE = 1e-9;

const trim = createAffine();
const placement = createAffine();

function checkFrame(given: BitmapData | SpriteFrame, index: number): SpriteFrame {
  const frame: SpriteFrame = given instanceof BitmapData ? { bitmap: given } : { ...given };
  const subject = `Frame ${index}`;
  surfaceOf(frame.bitmap ?? given, subject);
  checkFinite(`${subject}'s x`, frame.x ?? 0);
  checkFinite(`${subject}'s y`, frame.y ?? 0);
  checkRange(`${subject}'s duration`, frame.duration ?? 1, 1 / MAX_FPS, 3600);
  return frame;
}

/** A bitmap, or an animation of them. The bitmaps are borrowed, so any number of sprites can share. */
export class Sprite extends DisplayObject {
  /** Whether the animation moves on at each tick. */
  playing = true;
  /** Whether it starts again after the last frame. If not, it stops there. */
  loop = true;
  /** Samples bilinearly when scaled or turned. */
  smoothing = false;

  #source: Frames | undefined;
  #frames: SpriteFrame[] = [];
  #frame = 0;
  #fps = 12;
  #shownFor = 0;

  constructor(frames: Frames, properties: SpriteProperties = {}) {
    super();
    this.play(frames);
    assignProperties('Sprite', this, properties);
  }

  /** The index of the frame that shows. */
  get frame(): number {
    return this.#frame;
  }

  set frame(index: number) {
    if (typeof index !== 'number' || !this.#frames[index]) {
      const allowed = `a whole number from 0 to ${this.#frames.length - 1}`;
      refuse('frame', allowed, index, typeof index === 'number');
    }
    this.#frame = index;
    this.#shownFor = 0;
  }

  /** Frames a second, 12 at first. */
  get fps(): number {
    return this.#fps;
  }

  set fps(fps: number) {
    checkRange('fps', fps, 0, MAX_FPS);
    this.#fps = fps;
  }

  /** Changes to another animation, from its start. Given the one that it has, it carries on. */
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
  get shownFrame(): SpriteFrame {
    return this.#frames[this.#frame];
  }

  /** @internal From the shown bitmap to wherever `world` leads. The result is reused. */
  placeFrame(world: MatrixLike): Affine {
    trim.tx = this.shownFrame.x ?? 0;
    trim.ty = this.shownFrame.y ?? 0;
    return concatAffine(placement, trim, world);
  }

  /** @internal */
  paint(pass: Pass, world: MatrixLike, alpha: number): void {
    this.paintBlended(pass, world, alpha, 'normal');
  }

  /** @internal One bitmap is flat already. */
  override paintBlended(pass: Pass, world: MatrixLike, alpha: number, mode: BlendMode): void {
    const matrix = concatAffine(placement, this.placeFrame(world), pass.view);
    pass.painter.drawBitmap(this.shownFrame.bitmap, matrix, alpha, mode, this.smoothing);
  }

  /** @internal */
  override animate(clock: Clock): void {
    if (this.playing) this.#shownFor += 1 / clock.tickRate;
    while (this.playing) {
      const duration = this.shownFrame.duration ?? 1 / this.#fps;
      if (duration === Infinity) this.#shownFor = 0;
      if (this.#shownFor < duration - TOLERANCE) return;
      this.#shownFor -= duration;
      if (this.#frame + 1 < this.#frames.length) this.#frame++;
      else if (this.loop) this.#frame = 0;
      else this.playing = false;
    }
  }
}
