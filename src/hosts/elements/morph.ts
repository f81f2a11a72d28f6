import { checkFinite } from '../../core/options/check.js';
import { pickOptions } from '../../core/options/given.js';
import { LOOK_OPTIONS } from '../page/element-morph.js';
import { attributeNames, parseAttribute } from './attributes.js';
import { PageElement } from './base.js';
import {
  MORPH_ELEMENT_OPTIONS,
  type MorphElementOptions,
  resolveElementOptions,
} from './morph-options.js';
import { SLIDE_STACK_CSS } from './slide-stack.js';
import { Slideshow } from './slideshow.js';
import { watchTrigger } from './triggers.js';

/** The `change` event, which fires when a transition has arrived at a different slide. */
export interface BlitfxChangeEvent extends Event {
  /** Identifies the slide that is now shown. */
  readonly detail: { readonly index: number; readonly child: Node };
}

/**
 * `<blitfx-morph>`: shows its children, called slides, one at a time, and morphs each into the
 * next.
 *
 * A child that is `hidden`, or has `display: none`, is left out. If the first slide is a picture,
 * text slides are enlarged to fit the box, all by the same scale. To make photographs fill the box,
 * give them the same size and `object-fit: cover`. Off screen or in a hidden tab,
 * `show` changes the slide at once.
 */
export class BlitfxMorphElement extends PageElement {
  /** @internal */
  static readonly observedAttributes = attributeNames(MORPH_ELEMENT_OPTIONS);

  readonly #slideshow = new Slideshow(this, resolveElementOptions({}), {
    isActive: () => this.isActive,
    onChange: (detail) => this.dispatchEvent(new CustomEvent('change', { bubbles: true, detail })),
    onError: (child, error) => this.reportChildError(child, error),
  });
  #given: MorphElementOptions = {};
  #unwatchTrigger: (() => void) | undefined;

  /** @internal */
  constructor() {
    super(SLIDE_STACK_CSS);
    const slideshow = this.#slideshow;
    this.root.append(slideshow.container);
    this.addEventListener('pointermove', ({ x, y }) => slideshow.setPointer({ x, y }));
    this.addEventListener('pointerleave', () => slideshow.setPointer(null));
    // An image with a `srcset` may load another file without any mutation of the children.
    this.addEventListener('load', () => this.update(), true);
  }

  /**
   * The index of the slide that is shown, or -1 if there is none. During a morph, this is the last
   * slide that was arrived at.
   */
  get index(): number {
    return this.#slideshow.index;
  }

  /**
   * The position among the slides, from 0 at the first to 1 at the last. Setting it holds the slides
   * there, so that scrolling or a tween can drive it, until `next` or `show` is called or it is set
   * to null.
   */
  get progress(): number {
    return this.#slideshow.progress;
  }

  set progress(value: number | `${number}` | null | undefined) {
    // A framework sets the property in place of the attribute, with the attribute's text.
    const progress =
      typeof value === 'string' && value.trim() ? Number(value) : (value ?? undefined);
    if (progress !== undefined) checkFinite('progress', progress as number);
    this.#slideshow.seek(progress as number | undefined);
  }

  /**
   * Goes to the slide after the current one or, during a morph, after the morph's destination. The
   * promise resolves as for `show`.
   */
  next(): Promise<boolean> {
    return this.#slideshow.next();
  }

  /**
   * Goes to a slide. Resolves to true on arrival, or to false if another slide is requested first
   * or this element is removed.
   */
  show(index: number): Promise<boolean> {
    return this.#slideshow.show(index);
  }

  /** @internal An invalid value throws and changes nothing. The browser reports the error. */
  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (before === text) return;
    const given = { ...this.#given, ...parseAttribute(MORPH_ELEMENT_OPTIONS, name, text) };
    const slideshow = this.#slideshow;
    slideshow.options = resolveElementOptions(given);
    slideshow.look = pickOptions(given, Object.keys(LOOK_OPTIONS));
    this.#given = given;
    if (name === 'duration') slideshow.applyDuration();
    if (name === 'hold') slideshow.clearHoldTimer();
    if (name === 'pointer') slideshow.setPointer(null);
    if (name === 'progress') this.progress = slideshow.options.progress;
    if (name === 'trigger' || name === 'manual') this.#watchTrigger();
    if (this.isActive) this.update();
  }

  /** @internal */
  override connectedCallback(): void {
    // A property that was set before the tag was defined would hide the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'progress');
    if (early && Reflect.deleteProperty(this, 'progress')) this.progress = early.value;
    super.connectedCallback();
    this.#watchTrigger();
  }

  /** @internal */
  override disconnectedCallback(): void {
    this.#slideshow.settlePromise(false);
    this.#watchTrigger();
    super.disconnectedCallback();
  }

  /** @internal */
  protected update(): void {
    this.#slideshow.update();
  }

  #watchTrigger(): void {
    const { manual, trigger } = this.#slideshow.options;
    this.#unwatchTrigger?.();
    this.#slideshow.isTriggered = false;
    // A trigger that is no longer `scroll` must not leave the slides held.
    if (this.#unwatchTrigger && this.isConnected && !manual)
      this.progress = this.#slideshow.options.progress;
    const isWatched = this.isConnected && !manual && trigger !== 'auto';
    this.#unwatchTrigger = isWatched ? watchTrigger(this, trigger, this.#slideshow) : undefined;
  }
}
