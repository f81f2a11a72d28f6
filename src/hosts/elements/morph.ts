// Every change, whether to the children, the attributes, the pointer or the target slide, ends in
// `#reconcile`, which decides what should be playing. `SlideStack` lays out the children,
// `MorphBuilder` turns two of them into a morph, and `TransitionMixer` plays the morphs.
import { throwInvalid } from '../../core/options/check.js';
import { pickOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { everyFrame } from '../canvas/frames.js';
import { LOOK_OPTIONS } from '../page/snapshot.js';
import { attributeNames, parseAttribute } from './attributes.js';
import { PageElement } from './base.js';
import { type BuiltMorph, MorphBuilder } from './morph-builder.js';
import { MORPH_ELEMENT_OPTIONS, type MorphElementOptions } from './morph-options.js';
import { imagesOf, SLIDE_STACK_CSS, type Slide, SlideStack } from './slide-stack.js';
import { TransitionMixer } from './transition-mixer.js';

/** The `change` event, which fires when a transition has arrived at a different slide. */
export interface BlitfxChangeEvent extends Event {
  /** Identifies the slide that is now shown. */
  readonly detail: { readonly index: number; readonly child: Node };
}

const resolveElementOptions = (given: MorphElementOptions) =>
  resolveOptions('<blitfx-morph>', MORPH_ELEMENT_OPTIONS, given);

/**
 * `<blitfx-morph>`: shows its children, called slides, one at a time, and morphs each into the
 * next.
 *
 * A child that is `hidden`, or has `display: none`, is left out. If the first slide is a picture,
 * text slides are enlarged to fit the box, all by the same scale. To make photographs fill the box,
 * give them the same size and `object-fit: cover`. During a morph, a slide keeps its fonts,
 * colours, gradient text, shadows, borders, filters and `object-fit`. Off screen or in a hidden
 * tab, `show` changes the slide at once.
 */
export class BlitfxMorphElement extends PageElement {
  /** @internal */
  static readonly observedAttributes = attributeNames(MORPH_ELEMENT_OPTIONS);

  readonly #stack = new SlideStack(this, () => this.#reconcile());
  readonly #builder = new MorphBuilder(this.#stack.container, (slide, error) =>
    this.reportChildError(slide.nodes[0], error),
  );
  readonly #mixer = new TransitionMixer();
  #given: MorphElementOptions = {};
  #options = resolveElementOptions({});
  /** The slide that is shown. During a transition, this is the last slide that was arrived at. */
  #current: Slide | undefined;
  /** The slide that was asked for and has not been reached yet. */
  #target: Slide | undefined;
  /** Resolves the promise that `show` or `next` returned for `#target`. */
  #resolvePromise: ((hasArrived: boolean) => void) | undefined;
  /**
   * The two slides whose morph is being built. `isStale` is set if the page may have changed since
   * the build began.
   */
  #pendingBuild: { readonly from: Slide; readonly to: Slide; isStale?: boolean } | undefined;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;
  #stopFrames: (() => void) | undefined;

  /** @internal */
  constructor() {
    super(SLIDE_STACK_CSS);
    const { container } = this.#mixer.layer;
    // Display items are measured from the left edge, whatever the writing direction.
    Object.assign(container.style, { gridArea: '1/1', justifySelf: 'left' });
    this.#stack.container.append(container);
    this.root.append(this.#stack.container);
    this.addEventListener('pointermove', ({ x, y }) => this.#setPointer({ x, y }));
    this.addEventListener('pointerleave', () => this.#setPointer(null));
    // An image with a `srcset` may load another file without any mutation of the children.
    this.addEventListener('load', () => this.update(), true);
  }

  /**
   * The index of the slide that is shown, or -1 if there is none. During a morph, this is the last
   * slide that was arrived at.
   */
  get index(): number {
    return this.#stack.slides.indexOf(this.#current as Slide);
  }

  /**
   * Goes to the slide after the current one or, during a morph, after the morph's destination. The
   * promise resolves as for `show`.
   */
  next(): Promise<boolean> {
    this.#syncSlides();
    return this.#goTo(this.#slideAfter(this.#target ?? this.#current));
  }

  /**
   * Goes to a slide. Resolves to true on arrival, or to false if another slide is requested first
   * or this element is removed.
   */
  show(index: number): Promise<boolean> {
    this.#syncSlides();
    const { length } = this.#stack.slides;
    if (!(Number.isInteger(index) && index >= 0 && index < length)) {
      throwInvalid(
        'index',
        `that of one of the ${length} slides, counted from 0`,
        index,
        typeof index === 'number',
      );
    }
    return this.#goTo(this.#stack.firstUsableFrom(index));
  }

  /** @internal An invalid value throws and changes nothing. The browser reports the error. */
  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (before === text) return;
    const given = { ...this.#given, ...parseAttribute(MORPH_ELEMENT_OPTIONS, name, text) };
    this.#options = resolveElementOptions(given);
    this.#given = given;
    if (name === 'hold') this.#clearHoldTimer();
    if (name === 'pointer') this.#setPointer(null);
    if (this.isActive) this.update();
  }

  /** @internal */
  override disconnectedCallback(): void {
    this.#settlePromise(false);
    super.disconnectedCallback();
  }

  /** @internal */
  protected update(): void {
    this.#syncSlides();
    if (this.isConnected) for (const slide of this.#stack.slides) this.#checkImages(slide);
    this.#reconcile();
  }

  get #reducesMotion(): boolean {
    return this.#options.respectReducedMotion && prefersReducedMotion();
  }

  #slideAfter(slide: Slide | undefined): Slide | undefined {
    return this.#stack.firstUsableFrom(this.#stack.slides.indexOf(slide as Slide) + 1);
  }

  /**
   * Updates the slides from the children. If the current or the target slide has been removed or is
   * broken, the next usable slide replaces it.
   */
  #syncSlides(): void {
    const stack = this.#stack;
    const before = stack.slides;
    stack.syncChildren(this.#options.fit === 'contain');
    const replacementFor = (slide: Slide | undefined): Slide | undefined => {
      const list = stack.slides.includes(slide as Slide) ? stack.slides : before;
      return stack.firstUsableFrom(Math.max(0, list.indexOf(slide as Slide))) ?? stack.slides[0];
    };
    this.#current = replacementFor(this.#current);
    this.#target &&= replacementFor(this.#target);
    if (!this.#target) this.#settlePromise(false);
    if (!this.#current) this.#mixer.clear();
  }

  /**
   * Waits for a slide's images, and marks the slide as broken if any of them has failed to load.
   */
  async #checkImages(slide: Slide): Promise<void> {
    const failures = await Promise.all(
      // `decode` also rejects if the image's source is replaced meanwhile. The image is not
      // `complete` in that case, and does not count as failed.
      imagesOf(slide).map((image) =>
        image.naturalWidth && image.complete
          ? []
          : image.decode().then(
              () => [],
              () => (image.complete ? [image] : []),
            ),
      ),
    );
    const [failed] = failures.flat();
    if (failed && this.isConnected)
      this.reportChildError(failed, new Error('It is missing, or is not an image.'));
    if (!!failed === !!slide.isBroken) return;
    slide.isBroken = !!failed;
    this.update();
  }

  async #build(from: Slide, to: Slide): Promise<BuiltMorph | undefined> {
    await Promise.all([this.#checkImages(from), this.#checkImages(to)]);
    if (this.#reducesMotion || !this.isActive || from.isBroken || to.isBroken) return undefined;
    return this.#builder.build(from, to, pickOptions(this.#given, Object.keys(LOOK_OPTIONS)));
  }

  #goTo(target: Slide | undefined): Promise<boolean> {
    this.#settlePromise(false);
    this.#target = target;
    return new Promise((resolve) => {
      if (target) this.#resolvePromise = resolve;
      else resolve(false);
      this.#reconcile();
    });
  }

  #settlePromise(hasArrived: boolean): void {
    this.#resolvePromise?.(hasArrived);
    this.#resolvePromise = undefined;
  }

  #setPointer(position: { x: number; y: number } | null): void {
    const hadPointer = this.#mixer.hasPointer;
    this.#mixer.setPointer(this.#options.pointer && !this.#reducesMotion ? position : null);
    if (hadPointer !== this.#mixer.hasPointer) this.#reconcile();
    else if (hadPointer) this.#startFrames();
  }

  /**
   * Starts, reverses or ends transitions to match the target slide, the pointer and `isActive`. It
   * is safe to call at any time.
   */
  #reconcile(): void {
    const mixer = this.#mixer;
    if (!this.isActive) {
      mixer.setPointer(null);
      mixer.clear();
      this.#builder.clear();
    }
    const { latest } = mixer;
    const target = this.#target;
    const isAtTarget = latest ? mixer.arrivedSlide === target : target === this.#current;
    if (target && (isAtTarget || !this.isActive || !this.#options.duration)) {
      if (!isAtTarget) mixer.clear();
      this.#arrive(target);
      return;
    }
    const current = this.#current;
    if (target && latest && (target === latest.from || target === latest.to)) {
      latest.goal = target === latest.to ? 1 : 0;
      this.#requestTransition(latest.from, latest.to);
    } else if (target) {
      this.#requestTransition(
        latest ? (latest.progress < 0.5 ? latest.from : latest.to) : (current as Slide),
        target,
      );
    } else if (current && mixer.hasPointer) {
      // The pointer needs particles to push, so show the slide as one end of a morph.
      const reusesLatest = latest && mixer.arrivedSlide === current;
      this.#requestTransition(
        reusesLatest ? latest.from : current,
        reusesLatest ? latest.to : current,
      );
    } else {
      this.#pendingBuild = undefined;
    }
    this.#scheduleNextSlide();
    if (latest) this.#startFrames();
    else this.#paint();
  }

  /**
   * Builds the morph between two slides, and starts its transition. A build that is already under
   * way for the same slides is allowed to finish, and is only marked as stale. If it were
   * restarted, children that change constantly would never morph.
   */
  async #requestTransition(from: Slide, to: Slide): Promise<void> {
    if (this.#pendingBuild?.from === from && this.#pendingBuild.to === to) {
      this.#pendingBuild.isStale = true;
      return;
    }
    const pending = { from, to, isStale: false };
    this.#pendingBuild = pending;
    const built = await this.#build(from, to);
    if (this.#pendingBuild !== pending) return;
    this.#pendingBuild = undefined;
    this.#mixer.start(from, to, built);
    this.#startFrames();
    if (pending.isStale) this.#reconcile();
  }

  #arrive(slide: Slide): void {
    const hasChanged = slide !== this.#current;
    this.#current = slide;
    if (slide === this.#target) {
      this.#target = undefined;
      this.#settlePromise(true);
    }
    this.#pendingBuild = undefined;
    this.#clearHoldTimer();
    this.#reconcile();
    const detail = { index: this.index, child: slide.nodes[0] };
    if (hasChanged) this.dispatchEvent(new CustomEvent('change', { bubbles: true, detail }));
  }

  /**
   * Starts the timer for the next slide, and builds that morph in advance so that it is cached. No
   * animation frames are requested during the wait.
   */
  #scheduleNextSlide(): void {
    const { manual, hold } = this.#options;
    const current = this.#current;
    const next = this.#slideAfter(current);
    if (manual || this.#target || !this.isActive || !current || !next || next === current) {
      this.#clearHoldTimer();
    } else if (!this.#holdTimer) {
      this.#holdTimer = setTimeout(() => this.next(), 1000 * hold);
      this.#build(current, next);
    }
  }

  #clearHoldTimer(): void {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = undefined;
  }

  #startFrames(): void {
    const mixer = this.#mixer;
    this.#stopFrames ??= everyFrame((seconds) => {
      const { latest } = mixer;
      mixer.advance(seconds, this.#options.duration);
      if (mixer.isIdle) {
        this.#stopFrames?.();
        this.#stopFrames = undefined;
      }
      const arrivedSlide =
        latest && latest.progress === latest.goal
          ? [latest.from, latest.to][latest.goal]
          : undefined;
      if (
        arrivedSlide &&
        (arrivedSlide === this.#target || arrivedSlide !== this.#current) &&
        this.#stack.slides.includes(arrivedSlide)
      ) {
        this.#arrive(arrivedSlide);
      }
      this.#paint();
    });
  }

  #paint(): void {
    const mixer = this.#mixer;
    let opacities: ReadonlyMap<Slide | undefined, number> = new Map([[this.#current, 1]]);
    try {
      if (mixer.latest) opacities = mixer.draw();
      else mixer.clear();
    } catch (error) {
      // Showing the slide without its transition is better than showing nothing.
      mixer.clear();
      reportError(error);
      this.#arrive((this.#target ?? this.#current) as Slide);
      return;
    }
    this.#stack.setOpacities(opacities, this.#current);
  }
}
