import { refuse } from '../../core/options/check.js';
import { pickOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { everyFrame } from '../canvas/frames.js';
import { LOOK_OPTIONS } from '../page/snapshot.js';
import { attributesOf, changeOf } from './attributes.js';
import { PageElement } from './base.js';
import { Builder, type Built } from './builder.js';
import { DECK_CSS, Deck, imagesOf, type Slide } from './deck.js';
import { Flights } from './flights.js';
import { MORPH_ELEMENT_OPTIONS, type MorphElementOptions } from './morph-options.js';

/** What `change` holds. It fires when a slide has arrived. */
export interface BlitfxChangeEvent extends Event {
  /** The slide that now shows. */
  readonly detail: { readonly index: number; readonly child: Node };
}

const check = (given: MorphElementOptions) =>
  resolveOptions('<blitfx-morph>', MORPH_ELEMENT_OPTIONS, given);

/**
 * `<blitfx-morph>`: shows its children one at a time, and morphs each into the next.
 *
 * A child that is `hidden`, or has `display: none`, is left out. After a leading picture, text is
 * enlarged to fit the box, all by one scale. For photographs that fill the box, give them one size
 * and `object-fit: cover`. In flight a slide keeps its fonts, colours, gradient text, shadows,
 * borders, filters and `object-fit`. Off screen or in a hidden tab, `show` arrives at once.
 */
export class BlitfxMorphElement extends PageElement {
  /** @internal */
  static readonly observedAttributes = attributesOf(MORPH_ELEMENT_OPTIONS);

  readonly #deck = new Deck(this, () => this.#plan());
  readonly #builder = new Builder(this.#deck.frame, (slide, error) =>
    this.report(slide.nodes[0], error),
  );
  readonly #flights = new Flights();
  #given: MorphElementOptions = {};
  #options = check({});
  /** The slide at rest, or the last that was. */
  #shown: Slide | undefined;
  #target: Slide | undefined;
  #settle: ((hasArrived: boolean) => void) | undefined;
  /** The pair that is being built, and whether the page has changed since that began. */
  #course: { readonly from: Slide; readonly to: Slide; isStale?: boolean } | undefined;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;
  #stopFrames: (() => void) | undefined;

  /** @internal */
  constructor() {
    super(DECK_CSS);
    const { holder } = this.#flights.layer;
    // Marks are measured from the left, in any writing direction.
    Object.assign(holder.style, { gridArea: '1/1', justifySelf: 'left' });
    this.#deck.frame.append(holder);
    this.root.append(this.#deck.frame);
    this.addEventListener('pointermove', ({ x, y }) => this.#point({ x, y }));
    this.addEventListener('pointerleave', () => this.#point(null));
    // A `srcset` may load another file with no change to the children.
    this.addEventListener('load', () => this.update(), true);
  }

  /** The slide at rest, or the last that was; -1 if there is none. */
  get index(): number {
    return this.#deck.slides.indexOf(this.#shown as Slide);
  }

  /** Goes to the slide after the one that it is on, or on its way to. It resolves as `show` does. */
  next(): Promise<boolean> {
    this.#arrange();
    return this.#go(this.#after(this.#target ?? this.#shown));
  }

  /** Goes to a slide. Resolves to true there, or to false if it is sent elsewhere or removed first. */
  show(index: number): Promise<boolean> {
    this.#arrange();
    const { length } = this.#deck.slides;
    if (!(Number.isInteger(index) && index >= 0 && index < length)) {
      refuse(
        'index',
        `that of one of the ${length} slides, counted from 0`,
        index,
        typeof index === 'number',
      );
    }
    return this.#go(this.#deck.from(index));
  }

  /** @internal A bad value throws, which the browser reports, and changes nothing. */
  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (before === text) return;
    const given = { ...this.#given, ...changeOf(MORPH_ELEMENT_OPTIONS, name, text) };
    this.#options = check(given);
    this.#given = given;
    if (name === 'hold') this.#stopHolding();
    if (name === 'pointer') this.#point(null);
    if (this.isAwake) this.update();
  }

  /** @internal */
  override disconnectedCallback(): void {
    this.#resolve(false);
    super.disconnectedCallback();
  }

  /** @internal */
  protected update(): void {
    this.#arrange();
    if (this.isConnected) for (const slide of this.#deck.slides) this.#load(slide);
    this.#plan();
  }

  get #fades(): boolean {
    return this.#options.respectReducedMotion && prefersReducedMotion();
  }

  #after(slide: Slide | undefined): Slide | undefined {
    return this.#deck.from(this.#deck.slides.indexOf(slide as Slide) + 1);
  }

  /** A slide that has gone or broken gives its part to the next. */
  #arrange(): void {
    const deck = this.#deck;
    const before = deck.slides;
    deck.arrange(this.#options.fit === 'contain');
    const heirOf = (slide: Slide | undefined): Slide | undefined => {
      const list = deck.slides.includes(slide as Slide) ? deck.slides : before;
      return deck.from(Math.max(0, list.indexOf(slide as Slide))) ?? deck.slides[0];
    };
    this.#shown = heirOf(this.#shown);
    this.#target &&= heirOf(this.#target);
    if (!this.#target) this.#resolve(false);
    if (!this.#shown) this.#flights.clear();
  }

  /** Waits for a slide's images, and notes whether any has failed. */
  async #load(slide: Slide): Promise<void> {
    const failures = await Promise.all(
      // Decoding also fails if the source is replaced meanwhile.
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
      this.report(failed, new Error('It is missing, or is not an image.'));
    if (!!failed === !!slide.isBroken) return;
    slide.isBroken = !!failed;
    this.update();
  }

  async #build(from: Slide, to: Slide): Promise<Built | undefined> {
    await Promise.all([this.#load(from), this.#load(to)]);
    if (this.#fades || !this.isAwake || from.isBroken || to.isBroken) return undefined;
    return this.#builder.build(from, to, pickOptions(this.#given, Object.keys(LOOK_OPTIONS)));
  }

  #go(target: Slide | undefined): Promise<boolean> {
    this.#resolve(false);
    this.#target = target;
    return new Promise((resolve) => {
      if (target) this.#settle = resolve;
      else resolve(false);
      this.#plan();
    });
  }

  #resolve(hasArrived: boolean): void {
    this.#settle?.(hasArrived);
    this.#settle = undefined;
  }

  #point(at: { x: number; y: number } | null): void {
    const wasPointed = this.#flights.isPointed;
    this.#flights.point(this.#options.pointer && !this.#fades ? at : null);
    if (wasPointed !== this.#flights.isPointed) this.#plan();
    else if (wasPointed) this.#runFrames();
  }

  /** Brings what is in the air into line with what is wanted. It may be called at any time. */
  #plan(): void {
    const flights = this.#flights;
    if (!this.isAwake) {
      flights.point(null);
      flights.clear();
      this.#builder.clear();
    }
    const { lead } = flights;
    const target = this.#target;
    const isThere = lead ? flights.landing === target : target === this.#shown;
    if (target && (isThere || !this.isAwake || !this.#options.duration)) {
      if (!isThere) flights.clear();
      this.#arrive(target);
      return;
    }
    const shown = this.#shown;
    if (target && lead && (target === lead.from || target === lead.to)) {
      lead.goal = target === lead.to ? 1 : 0;
      this.#steer(lead.from, lead.to);
    } else if (target) {
      this.#steer(lead ? (lead.progress < 0.5 ? lead.from : lead.to) : (shown as Slide), target);
    } else if (shown && flights.isPointed) {
      const isHeld = lead && flights.landing === shown;
      this.#steer(isHeld ? lead.from : shown, isHeld ? lead.to : shown);
    } else {
      this.#course = undefined;
    }
    this.#hold();
    if (lead) this.#runFrames();
    else this.#paint();
  }

  /** A build that is under way is left to finish, or children that never rest would never fly. */
  async #steer(from: Slide, to: Slide): Promise<void> {
    if (this.#course?.from === from && this.#course.to === to) {
      this.#course.isStale = true;
      return;
    }
    const course = { from, to, isStale: false };
    this.#course = course;
    const built = await this.#build(from, to);
    if (this.#course !== course) return;
    this.#course = undefined;
    this.#flights.launch(from, to, built);
    this.#runFrames();
    if (course.isStale) this.#plan();
  }

  #arrive(slide: Slide): void {
    const hasChanged = slide !== this.#shown;
    this.#shown = slide;
    if (slide === this.#target) {
      this.#target = undefined;
      this.#resolve(true);
    }
    this.#course = undefined;
    this.#stopHolding();
    this.#plan();
    const detail = { index: this.index, child: slide.nodes[0] };
    if (hasChanged) this.dispatchEvent(new CustomEvent('change', { bubbles: true, detail }));
  }

  /** At rest it asks for no frames. It builds the next morph, and waits on a timer. */
  #hold(): void {
    const { manual, hold } = this.#options;
    const shown = this.#shown;
    const next = this.#after(shown);
    if (manual || this.#target || !this.isAwake || !shown || !next || next === shown) {
      this.#stopHolding();
    } else if (!this.#holdTimer) {
      this.#holdTimer = setTimeout(() => this.next(), 1000 * hold);
      this.#build(shown, next);
    }
  }

  #stopHolding(): void {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = undefined;
  }

  #runFrames(): void {
    const flights = this.#flights;
    this.#stopFrames ??= everyFrame((seconds) => {
      const { lead } = flights;
      flights.advance(seconds, this.#options.duration);
      if (flights.isStill) {
        this.#stopFrames?.();
        this.#stopFrames = undefined;
      }
      const landing =
        lead && lead.progress === lead.goal ? [lead.from, lead.to][lead.goal] : undefined;
      if (
        landing &&
        (landing === this.#target || landing !== this.#shown) &&
        this.#deck.slides.includes(landing)
      ) {
        this.#arrive(landing);
      }
      this.#paint();
    });
  }

  #paint(): void {
    const flights = this.#flights;
    let opacities: ReadonlyMap<Slide | undefined, number> = new Map([[this.#shown, 1]]);
    try {
      if (flights.lead) opacities = flights.draw();
      else flights.clear();
    } catch (error) {
      // Better the bare slide than none.
      flights.clear();
      reportError(error);
      this.#arrive((this.#target ?? this.#shown) as Slide);
      return;
    }
    this.#deck.show(opacities, this.#shown);
  }
}
