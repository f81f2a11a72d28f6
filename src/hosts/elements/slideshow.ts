// Decides what a <blitfx-morph> shows. Every change, whether to the children, the options, the
// pointer or the target slide, ends in `#reconcile`. `SlideStack` lays out the children,
// `MorphBuilder` turns two of them into a morph, and `TransitionMixer` plays the morphs.
import { clamp } from '../../core/math/scalar.js';
import { throwInvalid } from '../../core/options/check.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { findFailedImage, LOAD_TIMEOUT_MS } from '../page/capture/resources.js';
import type { LookOptions } from '../page/element-morph.js';
import { areFramesSuspended, waitAtMost } from '../page/frames.js';
import { MorphBuilder, type SlideMorph } from './morph-builder.js';
import type { MorphElementSettings } from './morph-options.js';
import { imagesOf, type Slide, SlideStack } from './slide-stack.js';
import { TransitionMixer } from './transition-mixer.js';
import type { TriggerTarget } from './triggers.js';

/** What a slideshow asks of its element, and tells it. */
interface SlideshowCallbacks {
  /** Whether the element is connected, on screen and in a visible tab. */
  isActive(): boolean;
  /** Called when a different slide has become the current one. */
  onChange(slide: { index: number; child: Node }): void;
  onError(child: Node, error: unknown): void;
}

export class Slideshow implements TriggerTarget {
  options: MorphElementSettings;
  /** The options that the page has given for the morphs themselves. */
  look: LookOptions = {};
  /** Whether the hover or the coming into view that `trigger` waits for has happened. */
  isTriggered = false;
  readonly #element: HTMLElement;
  readonly #callbacks: SlideshowCallbacks;
  readonly #stack: SlideStack;
  readonly #builder: MorphBuilder;
  readonly #mixer = new TransitionMixer(() => this.#onFrame());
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
  /** The progress at which the slides are held, if they are not playing by themselves. */
  #heldProgress: number | undefined;

  constructor(element: HTMLElement, options: MorphElementSettings, callbacks: SlideshowCallbacks) {
    this.#element = element;
    this.options = options;
    this.#callbacks = callbacks;
    this.#stack = new SlideStack(element, () => this.#reconcile());
    this.#builder = new MorphBuilder(this.#stack, (slide, error) =>
      callbacks.onError(slide.nodes[0], error),
    );
    const { container } = this.#mixer.layer;
    // Slides are measured from the left edge, whatever the writing direction.
    Object.assign(container.style, { gridArea: '1/1', justifySelf: 'left' });
    this.#stack.container.append(container);
  }

  /** Holds the slides and the canvas, and belongs in the element's shadow root. */
  get container(): HTMLElement {
    return this.#stack.container;
  }

  get index(): number {
    return this.#stack.slides.indexOf(this.#current as Slide);
  }

  get progress(): number {
    const { usable } = this.#stack;
    const { from = this.#current, to = from, controller } = this.#mixer.latest ?? {};
    const [start, end] = [from, to].map((slide) => Math.max(0, usable.indexOf(slide as Slide)));
    const position = start + (end - start) * (controller?.progress ?? 0);
    return this.#heldProgress ?? position / Math.max(1, usable.length - 1);
  }

  /** Holds the slides at a progress, or lets them play again if it is undefined. */
  seek(progress: number | undefined): void {
    if (progress === this.#heldProgress) return;
    this.#heldProgress = progress === undefined ? progress : clamp(progress, 0, 1);
    this.settlePromise(false);
    this.#target = undefined;
    if (progress === undefined) this.#goTo(this.#current);
    else this.#reconcile(false);
  }

  next(): Promise<boolean> {
    this.#syncSlides();
    return this.#goTo(this.#slideAfter(this.#target ?? this.#current));
  }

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

  start(): void {
    this.isTriggered = true;
    if (this.#nextAutomaticSlide) this.next();
  }

  stop(): void {
    this.isTriggered = false;
    this.#goTo(this.#stack.usable[0]);
  }

  /** Applies any change of the children, the options or the element's visibility. */
  update(): void {
    this.#syncSlides();
    if (this.#element.isConnected) for (const slide of this.#stack.slides) this.#checkImages(slide);
    this.#reconcile();
  }

  /** Gives the transitions that are playing the duration in `options`. */
  applyDuration(): void {
    this.#mixer.setDuration(this.options.duration);
  }

  get #isActive(): boolean {
    return this.#callbacks.isActive();
  }

  get #reducesMotion(): boolean {
    return this.options.respectReducedMotion && prefersReducedMotion();
  }

  /** The slide to go to after the hold, if `trigger` has the slides moving on by themselves. */
  get #nextAutomaticSlide(): Slide | undefined {
    const { manual, trigger } = this.options;
    const slide = this.#target ?? this.#current;
    const next = this.#slideAfter(slide);
    const wrapsAround = next === this.#stack.usable[0];
    const moves = trigger === 'auto' || (this.isTriggered && !wrapsAround);
    return moves && !manual && next !== slide && this.#heldProgress === undefined
      ? next
      : undefined;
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
    stack.syncChildren(this.options.fit === 'contain' && !this.options.resize);
    const replacementFor = (slide: Slide | undefined): Slide | undefined => {
      const list = stack.slides.includes(slide as Slide) ? stack.slides : before;
      return stack.firstUsableFrom(Math.max(0, list.indexOf(slide as Slide))) ?? stack.slides[0];
    };
    this.#current = replacementFor(this.#current);
    this.#target &&= replacementFor(this.#target);
    if (!this.#target) this.settlePromise(false);
    if (!this.#current) this.#mixer.clear();
  }

  /**
   * Waits for a slide's images, and marks the slide as broken if any of them has failed to load.
   */
  async #checkImages(slide: Slide): Promise<void> {
    const failed = await findFailedImage(imagesOf(slide));
    if (failed && this.#element.isConnected)
      this.#callbacks.onError(failed, new Error('It is missing, or is not an image.'));
    if (!!failed === !!slide.isBroken) return;
    slide.isBroken = !!failed;
    this.update();
  }

  async #build(from: Slide, to: Slide): Promise<SlideMorph | undefined> {
    await waitAtMost(
      LOAD_TIMEOUT_MS,
      Promise.all([this.#checkImages(from), this.#checkImages(to)]),
    );
    // A slide that is only an image is skipped until that loads. Any other goes on without it.
    const [stalled] = imagesOf(to).filter((image) => !image.complete && image === to.nodes[0]);
    if (stalled && this.#isActive && !to.isBroken) {
      to.isBroken = true;
      this.#callbacks.onError(stalled, new Error('It is skipped until it has loaded.'));
      this.update();
    }
    if (this.#reducesMotion || !this.#isActive || from.isBroken || to.isBroken) return undefined;
    return this.#builder.build(from, to, this.look);
  }

  #goTo(target: Slide | undefined): Promise<boolean> {
    this.settlePromise(false);
    this.#target = target;
    this.#heldProgress = undefined;
    return new Promise((resolve) => {
      if (target) this.#resolvePromise = resolve;
      else resolve(false);
      this.#reconcile();
    });
  }

  settlePromise(hasArrived: boolean): void {
    this.#resolvePromise?.(hasArrived);
    this.#resolvePromise = undefined;
  }

  setPointer(position: { x: number; y: number } | null): void {
    const hadPointer = this.#mixer.hasPointer;
    this.#mixer.setPointer(this.options.pointer && !this.#reducesMotion ? position : null);
    if (hadPointer !== this.#mixer.hasPointer) this.#reconcile();
  }

  /**
   * Starts, reverses or ends transitions to match the target slide, the pointer and `isActive`. It
   * is safe to call at any time. If the slides `mayHaveChanged`, their morph is checked against them.
   */
  #reconcile(mayHaveChanged = true): void {
    const mixer = this.#mixer;
    if (!this.#isActive) {
      mixer.setPointer(null);
      mixer.clear();
      this.#builder.clear();
    }
    if (this.#heldProgress !== undefined && this.#stack.usable.length > 1) {
      this.#holdAt(this.#heldProgress, mayHaveChanged);
      return;
    }
    const { latest } = mixer;
    const target = this.#target;
    const isAtTarget = latest ? mixer.arrivedSlide === target : target === this.#current;
    if (
      target &&
      (isAtTarget || !this.#isActive || !this.options.duration || areFramesSuspended())
    ) {
      if (!isAtTarget) mixer.clear();
      this.#arrive(target);
      return;
    }
    const current = this.#current;
    if (target && latest && (target === latest.from || target === latest.to)) {
      mixer.playTo(target === latest.to ? 1 : 0);
      this.#requestTransition(latest.from, latest.to);
    } else if (target) {
      this.#requestTransition(
        latest ? (latest.controller.progress < 0.5 ? latest.from : latest.to) : (current as Slide),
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
    if (!latest) this.#paint();
  }

  /** Shows the slides at a progress, from the first slide to the last. */
  #holdAt(progress: number, mayHaveChanged: boolean): void {
    const { usable } = this.#stack;
    const position = progress * (usable.length - 1);
    const index = Math.min(Math.floor(position), usable.length - 2);
    const [from, to, share] = [usable[index], usable[index + 1], position - index];
    const { latest } = this.#mixer;
    const isBuilt = latest?.from === from && latest.to === to;
    this.clearHoldTimer();
    if (isBuilt) this.#mixer.seek(share);
    else this.#mixer.clear();
    if (this.#isActive && (mayHaveChanged || !isBuilt))
      this.#requestTransition(from, to, mayHaveChanged);
    const isBetween = isBuilt && share % 1 !== 0 && [from, to].includes(this.#current as Slide);
    if (!isBetween) this.#setCurrent(share < 0.5 ? from : to);
    if (!isBuilt) this.#paint();
  }

  /**
   * Builds the morph between two slides, and starts its transition. A build that is already under
   * way for the same slides is allowed to finish, and is only marked as stale. If it were
   * restarted, children that change constantly would never morph.
   */
  async #requestTransition(from: Slide, to: Slide, mayHaveChanged = true): Promise<void> {
    if (this.#pendingBuild?.from === from && this.#pendingBuild.to === to) {
      this.#pendingBuild.isStale ||= mayHaveChanged;
      return;
    }
    const pending = { from, to, isStale: false };
    this.#pendingBuild = pending;
    const built = await this.#build(from, to);
    if (this.#pendingBuild !== pending) return;
    this.#pendingBuild = undefined;
    this.#mixer.start(from, to, built, this.options.duration);
    if (pending.isStale || this.#heldProgress !== undefined) this.#reconcile(pending.isStale);
    if (this.#heldProgress === undefined) return;
    // The progress may cross into a neighbouring morph at any moment, so those are built ahead.
    const { usable } = this.#stack;
    const [before, after] = [usable[usable.indexOf(from) - 1], usable[usable.indexOf(to) + 1]];
    if (after) await this.#build(to, after);
    if (before) await this.#build(before, from);
  }

  #arrive(slide: Slide): void {
    if (slide === this.#target) {
      this.#target = undefined;
      this.settlePromise(true);
    }
    this.#pendingBuild = undefined;
    this.clearHoldTimer();
    this.#setCurrent(slide, () => this.#reconcile());
  }

  /** Calls `beforeEvent` once the slide is the current one, and then tells the page of a change. */
  #setCurrent(slide: Slide, beforeEvent?: () => void): void {
    const hasChanged = slide !== this.#current;
    this.#current = slide;
    beforeEvent?.();
    if (hasChanged) this.#callbacks.onChange({ index: this.index, child: slide.nodes[0] });
  }

  /**
   * Starts the timer for the next slide, and builds that morph in advance so that it is cached. No
   * animation frames are requested during the wait.
   */
  #scheduleNextSlide(): void {
    const { manual, trigger, hold } = this.options;
    const [current, next] = [this.#current, this.#nextAutomaticSlide];
    const isResting = !!current && !this.#target && this.#isActive;
    if (!isResting || !next) {
      this.clearHoldTimer();
      const [first, second] = this.#stack.usable;
      if (isResting && !manual && trigger !== 'auto' && current === first && second)
        this.#build(first, second);
    } else if (!this.#holdTimer) {
      this.#holdTimer = setTimeout(() => this.next(), 1000 * hold);
      this.#build(current, next);
    }
  }

  clearHoldTimer(): void {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = undefined;
  }

  #onFrame(): void {
    const slide = this.#mixer.arrivedSlide;
    const isNewArrival = slide === this.#target || slide !== this.#current;
    if (slide && isNewArrival && this.#stack.slides.includes(slide)) this.#arrive(slide);
    this.#paint();
  }

  #paint(): void {
    const [mixer, current] = [this.#mixer, this.#current];
    if (mixer.isOver) mixer.clear();
    const restingWeights = current ? [[current, 1] as const] : [];
    this.#stack.setWidth(this.options.resize ? (mixer.slideWeights ?? restingWeights) : undefined);
    try {
      this.#stack.show(mixer.draw() ?? new Map([[current, { opacity: 1 }]]), current);
    } catch (error) {
      // Showing the slide without its transition is better than showing nothing.
      mixer.clear();
      reportError(error);
      this.#heldProgress = undefined;
      this.#arrive((this.#target ?? current) as Slide);
    }
  }
}
