import {
  concatAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  isFiniteAffine,
  setAffine,
} from '../../core/math/affine.js';
import { checkFinite } from '../../core/options/check.js';
import { drawMorphFrame } from '../../core/playback/morph-frame.js';
import { PLAY_OPTIONS, Playhead, type PlayOptions } from '../../core/playback/playhead.js';
import { reducesMotion } from '../../core/playback/reduced-motion.js';
import { Morph } from '../../effects/morph/model.js';
import { MORPH_OPTIONS, type MorphOptions } from '../../effects/morph/options.js';
import { splitOptions } from '../../gpu/split-options.js';
import { EffectObject } from './effect-object.js';
import { type DrawingContext, Phaser, rendererOf, type TransformMatrix } from './engine.js';
import { createParticles, type Particles } from './particles.js';
import { type MorphImage, readPixels } from './read-pixels.js';
import { cameraView, localMatrix, parentToWorld } from './transform.js';

/** The options of `Morph`, the time that it takes, and the rule for reduced motion. */
export interface MorphObjectOptions extends MorphOptions, PlayOptions {}

const toParent = createAffine();
const placement = createAffine();
const step = createAffine();

/**
 * A picture that bursts into particles and re-forms as another, from `addMorph`. It moves, scales,
 * flips, tints and fades like an `Image`, and emits `complete`, with its progress, when a play ends.
 */
export class MorphObject extends EffectObject {
  /** The model that it draws. */
  readonly morph: Morph;
  /** Pushes particles aside: one of Phaser's pointers, or a point in the world. `strength` is from 0 to 1. */
  pointer: Phaser.Input.Pointer | { x: number; y: number; strength?: number } | null = null;
  /** Whether it cross-fades for a visitor who prefers reduced motion. */
  respectReducedMotion: boolean;

  readonly #particles: Particles;
  readonly #playhead: Playhead;

  /** @internal */
  constructor(scene: Phaser.Scene, morph: Morph, options: Required<PlayOptions>) {
    // First, as it may throw, and a half-made game object would stay on the scene's clock.
    const particles = createParticles(rendererOf('Morph', scene), morph);
    super(scene, 'Morph');
    this.morph = morph;
    this.respectReducedMotion = options.respectReducedMotion;
    this.#particles = particles;
    this.#playhead = new Playhead(options.duration * morph.legs.length, (progress) =>
      this.emit('complete', progress),
    );
    this.addToDisplayList();
  }

  /** From 0, the first image, to 1, the last. Setting or tweening it stops any play. */
  get progress(): number {
    return this.#playhead.progress;
  }

  set progress(progress: number) {
    this.#playhead.seek(progress);
  }

  /** Whether a `play` or `reverse` is under way. */
  get playing(): boolean {
    return this.#playhead.playing;
  }

  /** Plays from where it is to a progress. Resolves to true there, or to false if interrupted or destroyed. */
  play(to = 1): Promise<boolean> {
    return this.isDestroyed ? Promise.resolve(false) : this.#playhead.play(to);
  }

  /** Plays back to the first image. */
  reverse(): Promise<boolean> {
    return this.play(0);
  }

  /** Stops where it is. */
  pause(): this {
    this.#playhead.pause();
    return this;
  }

  /** Jumps to a progress and stops there. It is clamped, since a tween may overshoot. */
  seek(progress: number): this {
    this.progress = progress;
    return this;
  }

  /** @internal */
  tick(seconds: number): void {
    if (seconds > 0) this.#playhead.advance(seconds);
  }

  /** @internal */
  draw(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    this.#placeInParent();
    const pointer = this.#findPointer();
    concatAffine(placement, toParent, parentMatrix ?? IDENTITY);
    concatAffine(placement, placement, cameraView(step, context, this));
    drawMorphFrame(
      this.morph,
      this.progress,
      pointer,
      reducesMotion(this.respectReducedMotion),
      (progress, alpha) =>
        this.#particles.draw(context, progress, placement, this, this.alphaTopLeft * alpha),
    );
  }

  /** @internal */
  preDestroy(): void {
    this.#playhead.pause();
    this.#particles.destroy();
  }

  #placeInParent(): void {
    const { flipX, flipY, width, height, displayOriginX, displayOriginY } = this;
    const x = flipX ? displayOriginX - width : -displayOriginX;
    const y = flipY ? displayOriginY - height : -displayOriginY;
    localMatrix(toParent, this, flipX ? -1 : 1, flipY ? -1 : 1);
    concatAffine(toParent, setAffine(step, 1, 0, 0, 1, x, y), toParent);
  }

  /** The pointer in the model's coordinates. */
  #findPointer(): Morph['pointer'] {
    const { pointer } = this;
    const camera = this.renderer.currentViewCamera ?? this.scene.cameras.main;
    if (!pointer) return null;
    concatAffine(placement, toParent, parentToWorld(step, this));
    placement.tx += camera.scrollX * (1 - this.scrollFactorX);
    placement.ty += camera.scrollY * (1 - this.scrollFactorY);
    const isOnScreen = pointer instanceof Phaser.Input.Pointer;
    if (isOnScreen) concatAffine(placement, placement, camera.matrixCombined);
    if (!isFiniteAffine(invertAffine(placement, placement))) return null;
    const { a, b, c, d, tx, ty } = placement;
    const { x, y, strength } = pointer as NonNullable<Morph['pointer']>;
    return { x: a * x + c * y + tx, y: b * x + d * y + ty, strength };
  }
}

/**
 * Adds a morph from one image to another, or through a list of them, with the first centred on
 * (x, y) as an `Image` would be. Call `play`, or tween `progress`. Takes the options of `Morph`.
 */
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  from: MorphImage,
  to: MorphImage | readonly MorphImage[],
  options?: MorphObjectOptions,
): MorphObject;
/** Adds a morph that draws a model, with the model's (0, 0) at (x, y). Several can share one model. */
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  morph: Morph,
  options?: PlayOptions,
): MorphObject;
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  from: MorphImage | Morph,
  next?: unknown,
  options?: MorphObjectOptions,
): MorphObject {
  checkFinite('x', x);
  checkFinite('y', y);
  const renderer = rendererOf('Morph', scene);
  const isModel = from instanceof Morph;
  const [given, host] = splitOptions(
    'Morph',
    isModel ? {} : MORPH_OPTIONS,
    PLAY_OPTIONS,
    ((isModel ? next : options) ?? {}) as MorphObjectOptions,
  );
  const [first, ...rest] = (isModel ? [] : [from, next].flat()).map((image, i) =>
    readPixels(i ? 'to' : 'from', renderer, image as MorphImage),
  );
  const object = new MorphObject(scene, isModel ? from : new Morph(first, rest, given), host);
  // Phaser takes an object's origin, display size and hit area from its frame.
  const { width = 0, height = 0 } = first ?? {};
  object.frame = new Phaser.Textures.Frame(
    scene.textures.get('__DEFAULT'),
    'morph',
    0,
    0,
    0,
    width,
    height,
  );
  return object.setSizeToFrame(object.frame).updateDisplayOrigin().setPosition(x, y);
}
