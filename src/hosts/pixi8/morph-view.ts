import type { Renderer } from 'pixi.js';
import type { PointLike } from '../../core/math/point.js';
import { checkInstance } from '../../core/options/check.js';
import { drawMorphFrame } from '../../core/playback/morph-frame.js';
import { PLAY_OPTIONS, Playhead, type PlayOptions } from '../../core/playback/playhead.js';
import { reducesMotion } from '../../core/playback/reduced-motion.js';
import { Morph } from '../../effects/morph/model.js';
import { checkPointer } from '../../effects/morph/moment.js';
import { MORPH_OPTIONS, type MorphOptions } from '../../effects/morph/options.js';
import { checkFits } from '../../gpu/check-fits.js';
import { splitOptions } from '../../gpu/split-options.js';
import { checkApp, maxTextureSide, type PixiApp } from './app.js';
import { EffectView } from './effect-view.js';
import { Container } from './engine.js';
import { createParticleBatch, type ParticleBatch } from './particle-batch.js';
import { densityOf, type MorphImage, readImage } from './read-images.js';

/** The options of a `Morph`, with lengths in the view's own units, and those for playing it. */
export interface MorphViewOptions extends MorphOptions, PlayOptions {}

/** In lengths of `scatter`: a throw is rounded to bytes, which can lengthen it a little. */
const LONGEST_THROW = 1.02;

type Images = MorphImage | readonly MorphImage[];

function scaled({ x, y }: PointLike, density: number): PointLike {
  return { x: x * density, y: y * density };
}

/** The model counts in the pixels that were read, of which there are `density` to a unit. */
function readMorph(
  renderer: Renderer,
  from: MorphImage,
  to: Images,
  options: MorphOptions,
): [Morph, density: number] {
  const images = [from, to].flat();
  const density = Math.max(
    ...images.map((image, i) => densityOf(i ? 'to' : 'from', renderer, image)),
  );
  const [first, ...rest] = images.map((image) => readImage(renderer, image, density));
  const { fromAt, toAt, particleSize, scatter, pointerRadius } = options;
  const morph = new Morph(first, rest, {
    ...options,
    fromAt: fromAt ? scaled(fromAt, density) : first.at,
    toAt: toAt ? scaled(toAt, density) : rest.at(-1)?.at,
    particleSize: particleSize && Math.max(1, Math.round(particleSize * density)),
    scatter: scatter && scatter * density,
    pointerRadius: pointerRadius && Math.max(1, pointerRadius * density),
  });
  return [morph, density];
}

/** One picture that bursts into particles and re-forms as another, in one draw call. */
export class MorphView extends EffectView {
  /** The model. */
  readonly morph: Morph;
  /** While true, a visitor who prefers reduced motion sees a cross-fade. */
  respectReducedMotion: boolean;
  /** Called when a play arrives. */
  onComplete?: () => void;
  readonly #playhead: Playhead;
  readonly #batch: ParticleBatch;
  /** The model's pixels to one of this object's units. */
  readonly #density: number;
  #pointer: Morph['pointer'] = null;

  /**
   * Reads textures or containers; a list as `to` makes a chain. A container is read as it stands in
   * its parent, even if hidden, so that in the same parent the view takes its place exactly.
   */
  constructor(
    app: PixiApp,
    from: MorphImage,
    to: MorphImage | readonly MorphImage[],
    options?: MorphViewOptions,
  );
  /** Shows a model. Several views may share one. */
  constructor(app: PixiApp, morph: Morph, options?: PlayOptions);
  constructor(
    app: PixiApp,
    from: MorphImage | Morph,
    to?: Images | PlayOptions,
    options?: MorphViewOptions,
  ) {
    checkApp(app);
    const isModel = from instanceof Morph;
    const [look, play] = splitOptions<MorphViewOptions, typeof PLAY_OPTIONS>(
      'MorphView',
      isModel ? {} : MORPH_OPTIONS,
      PLAY_OPTIONS,
      ((isModel ? to : options) ?? {}) as MorphViewOptions,
    );
    const [morph, density] = isModel
      ? [from, 1]
      : readMorph(app.renderer, from, to as Images, look);
    for (const sheet of morph.legs.flatMap(({ sheets }) => sheets ?? []))
      checkFits("A morph's image", sheet, maxTextureSide(app.renderer));
    super(app, 'MorphView');
    this.morph = morph;
    this.respectReducedMotion = play.respectReducedMotion;
    this.#density = density;
    this.#playhead = new Playhead(play.duration * morph.legs.length, () => this.onComplete?.());
    this.#batch = createParticleBatch(this.own, this, morph, density);
    this.own({ destroy: () => this.pause() });
  }

  /** From 0, at the first image, to 1, at the last. Setting it seeks, so it can be tweened. */
  get progress(): number {
    return this.#playhead.progress;
  }

  set progress(progress: number) {
    this.seek(progress);
  }

  /** Whether it is on its way somewhere. */
  get playing(): boolean {
    return this.#playhead.playing;
  }

  /** A point in this object's coordinates that pushes particles aside. `strength` is from 0 to 1. */
  get pointer(): Morph['pointer'] {
    return this.#pointer;
  }

  set pointer(pointer: Morph['pointer']) {
    if (pointer) checkPointer(pointer);
    this.#pointer = pointer ?? null;
    this.onViewUpdate();
  }

  /** Plays from where it is to a progress. Resolves to true there, or to false if interrupted. */
  play(to = 1): Promise<boolean> {
    this.checkAlive();
    return this.#playhead.play(to);
  }

  /** Plays back to the first image. */
  reverse(): Promise<boolean> {
    return this.play(0);
  }

  /** Stops where it is. */
  pause(): void {
    this.#playhead.pause();
  }

  /** Jumps to a progress and stops there. It is clamped, since a tween may overshoot. */
  seek(progress: number): void {
    this.#playhead.seek(progress);
  }

  /** @internal */
  tick(seconds: number): void {
    this.#playhead.advance(seconds);
  }

  /** @internal */
  render(renderer: Renderer): void {
    const pointer = this.#pointer && {
      ...scaled(this.#pointer, this.#density),
      strength: this.#pointer.strength,
    };
    drawMorphFrame(
      this.morph,
      this.progress,
      pointer,
      reducesMotion(this.respectReducedMotion),
      (progress, alpha) => this.#batch(renderer, progress, alpha),
    );
  }

  /** Room for the whole flight, so that a filter or a cache keeps one size throughout. */
  protected updateBounds(): void {
    const { legs, options } = this.morph;
    const bounds = this._bounds.clear();
    for (const { particles, boxes, fromAt, toAt } of legs) {
      if (!particles.count) continue;
      [fromAt, toAt].forEach(({ x, y }, end) => {
        const { left, top, right, bottom } = boxes[end];
        bounds.addFrame(x + left, y + top, x + right, y + bottom);
      });
    }
    // The easing passes its goal by less than a quarter of the way there.
    const overshoot = options.easing === 'back' ? Math.max(bounds.width, bounds.height) / 4 : 0;
    const push = this.#pointer ? options.pointerRadius : 0;
    bounds.pad(options.scatter * LONGEST_THROW + overshoot + push).scale(1 / this.#density);
  }
}

type StagedApp = PixiApp & { readonly stage?: Container };

/**
 * Adds a morph from one texture or container to another, or through a list of them. It takes the
 * place of a container that is in the scene, and hides the containers; otherwise it goes on the stage.
 */
export function addMorph(
  app: StagedApp,
  from: MorphImage,
  to: MorphImage | readonly MorphImage[],
  options?: MorphViewOptions,
): MorphView;
/** Adds a morph that shows a model to the stage. Several may share one model. */
export function addMorph(app: StagedApp, morph: Morph, options?: PlayOptions): MorphView;
export function addMorph(
  app: StagedApp,
  from: MorphImage | Morph,
  to?: Images | PlayOptions,
  options?: MorphViewOptions,
): MorphView {
  checkApp(app);
  const home = from instanceof Container && from.parent;
  if (!home) checkInstance('app.stage', app.stage, Container, 'a Container');
  const view = new MorphView(app, from as MorphImage, to as Images, options);
  for (const image of [from, to].flat()) if (image instanceof Container) image.visible = false;
  if (!home) return (app.stage as Container).addChild(view);
  view.zIndex = from.zIndex;
  return home.addChildAt(view, home.getChildIndex(from));
}
