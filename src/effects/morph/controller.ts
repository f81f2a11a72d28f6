import { IDENTITY, isFiniteAffine, type MatrixLike } from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import {
  changedOptions,
  copyGivenOptions,
  mergeOptions,
  pickOptions,
} from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { OptionRule, OptionRules } from '../../core/options/spec.js';
import { Controller } from '../../core/playback/controller.js';
import { Playhead } from '../../core/playback/playhead.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { type LiveMorph, type LiveMorphOptions, PLAY_OPTIONS } from './controls.js';
import { checkPointer, type MorphMode } from './model/frame.js';
import { Morph } from './model/morph.js';
import { remakeMorph } from './model/remake.js';
import { MORPH_OPTIONS, type MorphOptions, scaleMorphOptions } from './options.js';

/** The images that a host has read for a morph. */
export interface MorphImages {
  readonly images: readonly Pixels[];
  /** The number of image pixels per unit of the options' lengths. */
  readonly density?: number;
  /** The default positions of the images, in image pixels. The options override them. */
  readonly positions?: Pick<MorphOptions, 'fromAt' | 'toAt'>;
  /** The model for these images and options, if the host has already built it. */
  readonly morph?: Morph;
}

/** Reads a morph's pictures. The controller calls it only after it has checked the options. */
export type ReadMorphImages = (options: LiveMorphOptions) => MorphImages;

export interface MorphHost {
  /** The rules for every option that the host takes, if they differ from `LiveMorphOptions`. */
  readonly specs?: Readonly<Record<string, OptionRule>>;
  /**
   * True if the images belong to the host's own objects, so that `set` must refuse another model.
   */
  readonly ownsImages?: boolean;
  /** True if the images depend on the options, so that a change of options must read them again. */
  readonly rereadsImages?: boolean;
  prefersReducedMotion?(): boolean;
  /** Prepares to draw a model. If this throws, the controller keeps its previous model. */
  prepare?(morph: Morph): void;
  /** Called when the picture may have changed. */
  onChange?(): void;
  onArrive?(progress: number): void;
}

const MODEL_OPTION_NAMES = Object.keys(MORPH_OPTIONS);

/** A model, with the density and positions that convert the user's options to the model's. */
interface BuiltMorph extends Omit<MorphImages, 'images'> {
  readonly morph: Morph;
}

function toModelOptions(
  given: MorphOptions,
  { density = 1, positions }: Partial<BuiltMorph>,
): MorphOptions {
  const chosen = scaleMorphOptions(pickOptions(given, MODEL_OPTION_NAMES), density);
  return { ...pickOptions(positions ?? {}, MODEL_OPTION_NAMES), ...chosen };
}

function build(read: ReadMorphImages, given: LiveMorphOptions): BuiltMorph {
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
  /**
   * The reader is kept only if it will be called again, because it keeps the host's images alive.
   */
  readonly #read: ReadMorphImages | undefined;
  readonly #playhead = new Playhead(0);
  readonly #modelPointer = { x: 0, y: 0, strength: 1 };
  #built!: BuiltMorph;
  #given!: LiveMorphOptions;
  #options!: Required<LiveMorphOptions>;
  #pointer: LiveMorph<unknown>['pointer'] = null;

  /** If `source` is a `Morph`, `options` must not include any of the model's options. */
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
      const hostSpecs = pickOptions(
        this.#specs,
        this.#hostOptionNames,
      ) as OptionRules<LiveMorphOptions>;
      resolveOptions(name, hostSpecs, options);
      this.#setModel({ morph: source }, { ...source.given, ...options });
      return;
    }
    if (host.rereadsImages) this.#read = source;
    const given = this.#check(options);
    this.#setModel(build(source, given), given);
  }

  get options(): Readonly<Required<LiveMorphOptions>> {
    return this.#options;
  }

  get morph(): Morph {
    return this.#built.morph;
  }

  /** The number of model pixels per unit of the options' lengths. */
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
    this.#notifyChange();
  }

  set(changes: LiveMorphOptions | Morph): this {
    this.checkAlive();
    if (changes instanceof Morph) {
      if (this.#host.ownsImages) {
        throw new TypeError(`A ${this.name} keeps its own images: give it options, not a Morph.`);
      }
      this.#setModel(
        { morph: changes },
        { ...pickOptions(this.#given, this.#hostOptionNames), ...changes.given },
      );
    } else {
      const given = this.#check(this.#merge(changes));
      this.#setModel(this.#rebuild(given), given);
    }
    this.#notifyChange();
    return this;
  }

  /** Reads the images again. A host that rereads its images calls this when it is resized. */
  reload(): void {
    if (this.#read) this.#setModel(build(this.#read, this.#given), this.#given);
  }

  play(to = 1): Promise<boolean> {
    if (this.hasEnded) return Promise.resolve(false);
    const arrival = this.#playhead.play(to);
    this.#notifyChange();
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
    this.#notifyChange();
    return this;
  }

  override end(fate: 'destroyed' | 'disposed'): void {
    super.end(fate);
    this.pause();
  }

  /**
   * Calls `draw` with `pointer` temporarily set on the model. `pointerToModel` maps the pointer's
   * coordinates to the model's.
   */
  drawFrame(
    draw: (morph: Morph, progress: number, mode: MorphMode) => void,
    pointerToModel: MatrixLike = IDENTITY,
    progress = this.progress,
  ): void {
    const prefersStill = this.#host.prefersReducedMotion ?? prefersReducedMotion;
    const crossFades = this.respectReducedMotion && prefersStill();
    const { morph } = this;
    const ownPointer = morph.pointer;
    morph.pointer = crossFades ? null : (this.#mapPointer(pointerToModel) ?? ownPointer);
    try {
      draw(morph, progress, crossFades ? 'cross-fade' : 'all');
    } finally {
      morph.pointer = ownPointer;
    }
  }

  protected elapse(seconds: number): void {
    const wasPlaying = this.playing;
    const hasArrived = this.#playhead.advance(Math.max(0, seconds));
    if (wasPlaying) this.#notifyChange();
    if (!hasArrived) return;
    // Either listener may seek, or play again.
    const { progress } = this;
    this.onComplete?.(progress);
    this.#host.onArrive?.(progress);
  }

  get #hostOptionNames(): string[] {
    return Object.keys(this.#specs).filter((name) => !MODEL_OPTION_NAMES.includes(name));
  }

  /**
   * Merges `changes` into the given options. At a density other than 1, `options` reports an
   * automatic `particleSize` rounded to whole units. If the user passes that value back, the size
   * stays automatic, because the rounded value could make the morph coarser.
   */
  #merge(changes: LiveMorphOptions): LiveMorphOptions {
    const merged = mergeOptions(this.name, this.#given, changes);
    const isReadBack =
      !this.#given.particleSize && merged.particleSize === this.#options.particleSize;
    return isReadBack && this.density !== 1 ? { ...merged, particleSize: undefined } : merged;
  }

  #check(options: LiveMorphOptions): LiveMorphOptions {
    return copyGivenOptions(options, resolveOptions(this.name, this.#specs, options));
  }

  #rebuild(given: LiveMorphOptions): BuiltMorph {
    const built = this.#built;
    if (changedOptions(this.#given, given).every((name) => name in PLAY_OPTIONS)) return built;
    if (this.#read) return build(this.#read, given);
    return { ...built, morph: remakeMorph(built.morph, toModelOptions(given, built)) };
  }

  #setModel(built: BuiltMorph, given: LiveMorphOptions): void {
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

  #notifyChange(): void {
    if (!this.hasEnded) this.#host.onChange?.();
  }
}
