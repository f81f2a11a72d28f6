import { IDENTITY, isFiniteAffine, type MatrixLike } from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import { changedOptions, keepGiven, mergeOptions, pickOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { OptionRule, OptionRules } from '../../core/options/spec.js';
import { Controller } from '../../core/playback/controller.js';
import { Playhead } from '../../core/playback/playhead.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { type LiveMorph, type LiveMorphOptions, PLAY_OPTIONS } from './controls.js';
import { drawMorphFrame } from './cross-fade.js';
import { checkPointer } from './model/frame.js';
import { Morph } from './model/morph.js';
import { remakeMorph } from './model/remake.js';
import { MORPH_OPTIONS, type MorphOptions, scaleMorphOptions } from './options.js';

/** Pictures that a host has read. */
export interface MorphImages {
  readonly images: readonly Pixels[];
  /** Their pixels to one unit of the options' lengths. */
  readonly density?: number;
  /** Where they stand, in those pixels, unless the options say. */
  readonly places?: Pick<MorphOptions, 'fromAt' | 'toAt'>;
  /** Their model under these options, if the host has built it ahead. */
  readonly morph?: Morph;
}

/** Reads a morph's pictures. The controller calls it only after it has checked the options. */
export type ReadMorphImages = (options: LiveMorphOptions) => MorphImages;

export interface MorphHost {
  /** Every option that it takes, if not those of `LiveMorphOptions`. */
  readonly specs?: Readonly<Record<string, OptionRule>>;
  /** Set if the pictures are tied to the host's own objects, so that no other model fits. */
  readonly ownsImages?: boolean;
  /** Set if what is read depends on the options, so that a change must read again. */
  readonly rereads?: boolean;
  prefersReducedMotion?(): boolean;
  /** Gets ready to draw a model. If it throws, the model is not taken. */
  prepare?(morph: Morph): void;
  /** What shows may have changed. */
  onChange?(): void;
  onArrive?(progress: number): void;
}

const MODEL_NAMES = Object.keys(MORPH_OPTIONS);

/** A model, and how the options map to it. */
interface Built extends Omit<MorphImages, 'images'> {
  readonly morph: Morph;
}

function toModelOptions(
  given: MorphOptions,
  { density = 1, places }: Partial<Built>,
): MorphOptions {
  const chosen = scaleMorphOptions(pickOptions(given, MODEL_NAMES), density);
  return { ...pickOptions(places ?? {}, MODEL_NAMES), ...chosen };
}

function build(read: ReadMorphImages, given: LiveMorphOptions): Built {
  const { images, ...mapping } = read(given);
  return {
    ...mapping,
    morph: mapping.morph ?? new Morph(images[0], images.slice(1), toModelOptions(given, mapping)),
  };
}

export class MorphController extends Controller implements LiveMorph<LiveMorphOptions> {
  onComplete?: (progress: number) => void;
  readonly #host: MorphHost;
  readonly #specs: OptionRules<LiveMorphOptions>;
  /** Kept only if it is needed again, as it holds on to the host's pictures. */
  readonly #read: ReadMorphImages | undefined;
  readonly #playhead = new Playhead(0);
  readonly #modelPointer = { x: 0, y: 0, strength: 1 };
  #built!: Built;
  #given!: LiveMorphOptions;
  #options!: Required<LiveMorphOptions>;
  #pointer: LiveMorph<unknown>['pointer'] = null;

  /** Beside a model, `options` may hold only what is not the model's. */
  constructor(
    name: string,
    source: Morph | ReadMorphImages,
    options: LiveMorphOptions,
    host: MorphHost,
  ) {
    super(name);
    this.#host = host;
    const specs = host.specs ?? { ...MORPH_OPTIONS, ...PLAY_OPTIONS };
    this.#specs = specs as OptionRules<LiveMorphOptions>;
    if (source instanceof Morph) {
      const hostSpecs = pickOptions(this.#specs, this.#hostNames) as OptionRules<LiveMorphOptions>;
      resolveOptions(name, hostSpecs, options);
      this.#adopt({ morph: source }, { ...source.given, ...options });
      return;
    }
    if (host.rereads) this.#read = source;
    const given = this.#check(options);
    this.#adopt(build(source, given), given);
  }

  get options(): Readonly<Required<LiveMorphOptions>> {
    return this.#options;
  }

  get morph(): Morph {
    return this.#built.morph;
  }

  /** The model's pixels to one unit of the options' lengths. */
  get density(): number {
    return this.#built.density ?? 1;
  }

  get respectReducedMotion(): boolean {
    return this.#options.respectReducedMotion;
  }

  set respectReducedMotion(respectReducedMotion: boolean) {
    if (!this.hasEnded) this.set({ respectReducedMotion: !!respectReducedMotion });
  }

  get progress(): number {
    return this.#playhead.progress;
  }

  set progress(progress: number) {
    this.seek(progress);
  }

  get playing(): boolean {
    return this.#playhead.playing;
  }

  get pointer(): LiveMorph<unknown>['pointer'] {
    return this.#pointer;
  }

  set pointer(pointer: LiveMorph<unknown>['pointer']) {
    if (pointer) checkPointer(pointer);
    this.#pointer = pointer ?? null;
    this.#changed();
  }

  set(changes: LiveMorphOptions | Morph): this {
    this.checkAlive();
    if (changes instanceof Morph) {
      if (this.#host.ownsImages) {
        throw new TypeError(`A ${this.name} keeps its own images: give it options, not a Morph.`);
      }
      this.#adopt(
        { morph: changes },
        { ...pickOptions(this.#given, this.#hostNames), ...changes.given },
      );
    } else {
      const given = this.#check(this.#merge(changes));
      this.#adopt(this.#rebuild(given), given);
    }
    this.#changed();
    return this;
  }

  /** Reads the pictures again, for a host that `rereads`, whose size has changed. */
  reload(): void {
    if (this.#read) this.#adopt(build(this.#read, this.#given), this.#given);
  }

  play(to = 1): Promise<boolean> {
    if (this.hasEnded) return Promise.resolve(false);
    const arrival = this.#playhead.play(to);
    this.#changed();
    return arrival;
  }

  reverse(): Promise<boolean> {
    return this.play(0);
  }

  pause(): this {
    this.#playhead.pause();
    return this;
  }

  seek(progress: number): this {
    this.#playhead.seek(progress);
    this.#changed();
    return this;
  }

  override end(fate: 'destroyed' | 'disposed'): void {
    super.end(fate);
    this.pause();
  }

  /**
   * Calls `draw` for each picture of a frame: one, or two in a cross-fade. `pointerToModel` maps the
   * coordinates of `pointer` to the model's.
   */
  drawFrame(
    draw: (morph: Morph, progress: number, alpha: number) => void,
    pointerToModel: MatrixLike = IDENTITY,
    progress = this.progress,
  ): void {
    const prefersStill = this.#host.prefersReducedMotion ?? prefersReducedMotion;
    const fades = this.respectReducedMotion && prefersStill();
    drawMorphFrame(this.morph, progress, this.#mapPointer(pointerToModel), fades, draw);
  }

  protected elapse(seconds: number): void {
    const wasPlaying = this.playing;
    const hasArrived = this.#playhead.advance(Math.max(0, seconds));
    if (wasPlaying) this.#changed();
    if (!hasArrived) return;
    // Either listener may seek, or play again.
    const { progress } = this;
    this.onComplete?.(progress);
    this.#host.onArrive?.(progress);
  }

  get #hostNames(): string[] {
    return Object.keys(this.#specs).filter((name) => !MODEL_NAMES.includes(name));
  }

  /** In units, a size that was left open reads rounded. Given back, it must not coarsen the morph. */
  #merge(changes: LiveMorphOptions): LiveMorphOptions {
    const merged = mergeOptions(this.name, this.#given, changes);
    const isEcho = !this.#given.particleSize && merged.particleSize === this.#options.particleSize;
    return isEcho && this.density !== 1 ? { ...merged, particleSize: undefined } : merged;
  }

  #check(options: LiveMorphOptions): LiveMorphOptions {
    return keepGiven(options, resolveOptions(this.name, this.#specs, options));
  }

  #rebuild(given: LiveMorphOptions): Built {
    const built = this.#built;
    if (changedOptions(this.#given, given).every((name) => name in PLAY_OPTIONS)) return built;
    if (this.#read) return build(this.#read, given);
    return { ...built, morph: remakeMorph(built.morph, toModelOptions(given, built)) };
  }

  #adopt(built: Built, given: LiveMorphOptions): void {
    const { morph, density = 1 } = built;
    this.#host.prepare?.(morph);
    const options = {
      ...resolveOptions(this.name, this.#specs, given),
      ...scaleMorphOptions(morph.options, 1 / density),
      ...pickOptions(given, Object.keys(given)),
    };
    this.#built = built;
    this.#given = given;
    this.#options = Object.freeze(
      pickOptions(options, Object.keys(this.#specs)),
    ) as Required<LiveMorphOptions>;
    this.#playhead.duration = (this.#options.duration ?? 0) * morph.legs.length;
  }

  #mapPointer(matrix: MatrixLike): Morph['pointer'] {
    if (!this.#pointer || !isFiniteAffine(matrix)) return null;
    const { x, y, strength = 1 } = this.#pointer;
    const mapped = this.#modelPointer;
    mapped.x = matrix.a * x + matrix.c * y + matrix.tx;
    mapped.y = matrix.b * x + matrix.d * y + matrix.ty;
    mapped.strength = strength;
    return mapped;
  }

  #changed(): void {
    if (!this.hasEnded) this.#host.onChange?.();
  }
}
