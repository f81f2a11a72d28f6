// Runs one `dissolve`, `assemble` or `morph` from start to end. `from` is the element that leaves
// and `to` is the one that arrives; either may be absent.
//
// The elements are captured, and are then kept transparent while a particle overlay plays in their
// place. If there can be no particles, the elements fade instead. An element belongs to one
// transition at a time, so a new transition interrupts the previous one.
import { clamp, smoothstep } from '../../core/math/scalar.js';
import { everyFrame } from '../canvas/frames.js';
import { pageGpu } from '../page/gpu.js';
import { capture } from './capture.js';
import { GapCollapse, removeAndSlideSiblings } from './gap-collapse.js';
import type { Settings } from './options.js';
import { captureTopLeft, type Endpoint, ParticleOverlay } from './particle-overlay.js';
import {
  finishEntranceAnimations,
  hideFromLayout,
  hideKeepingSpace,
  isLaidOut,
  OpacityOverride,
  reveal,
  type StyledElement,
} from './visibility.js';

/** The longest that the fallback fade lasts. */
const MAX_FADE_SECONDS = 0.4;
/** The progress at which the gap starts to close. By then most particles have left the gap. */
const GAP_CLOSE_START = 0.6;
/** The capture density is lowered to keep the viewport's longer side within this many pixels. */
const MAX_SIDE = 4096;
/** The options of the cheapest morph, for one that only has to show its first picture. */
const PLACEHOLDER_OPTIONS = { preset: 'classic', particleSize: 32 } as const;

const activeTransitions = new WeakMap<Element, DomTransition>();

/** The state that a transition passes to a new one that repeats or reverses it. */
interface Handover {
  readonly overlay: ParticleOverlay | undefined;
  readonly progress: number;
  readonly isReversed: boolean;
}

/** Whether `to` is a hidden sibling that will take the place of `from` in the layout. */
function takesPlaceOf(to: StyledElement, from: StyledElement): boolean {
  const undo = reveal(to);
  const isInFlow = !/absolute|fixed/.test(getComputedStyle(to).position);
  undo();
  return !isLaidOut(to) && isInFlow && to.parentNode === from.parentNode;
}

export class DomTransition {
  readonly ended: Promise<boolean>;
  readonly #from: StyledElement | undefined;
  readonly #to: StyledElement | undefined;
  readonly #settings: Settings;
  /** Aborts when the transition ends, for whatever reason. */
  readonly #lifetime = new AbortController();
  /** The functions that put the page back as it was, if the transition is interrupted. */
  readonly #undos: (() => void)[] = [];
  #settle!: (outcome: boolean | Promise<never>) => void;
  #leaving: OpacityOverride | undefined;
  #arriving: OpacityOverride | undefined;
  #overlay: ParticleOverlay | undefined;
  #gapCollapse: GapCollapse | undefined;
  #progress = 0;
  /** Whether the overlay was built for the opposite direction, and so plays backwards. */
  #isReversed = false;
  #isPlaying = false;
  /** Whether `to` takes the place of `from`, so that only one of them is laid out at a time. */
  #replacesInLayout = false;

  constructor(from: StyledElement | undefined, to: StyledElement | undefined, settings: Settings) {
    this.#from = from;
    this.#to = to;
    this.#settings = settings;
    this.ended = new Promise((resolve) => {
      this.#settle = resolve;
    });
    let handover: Handover | undefined;
    for (const element of this.#elements) {
      const previous = activeTransitions.get(element);
      if (previous) handover = previous.#interrupt(from, to);
      activeTransitions.set(element, this);
    }
    const { signal } = this.#lifetime;
    settings.signal?.addEventListener('abort', () => this.#end(false), { signal });
    // A hidden tab gets no animation frames, and the page may be awaiting the result, so end now.
    document.addEventListener('visibilitychange', () => this.#end(true), { signal });
    if (from) this.#leaving = new OpacityOverride(from, 1);
    this.#replacesInLayout = !!from && !!to && takesPlaceOf(to, from);
    if (!this.#replacesInLayout) this.#layOutArriving();
    const isAlreadyHidden =
      !to && !!from && (!isLaidOut(from) || getComputedStyle(from).visibility !== 'visible');
    if (document.hidden || !settings.duration || isAlreadyHidden) this.#end(true);
    else if (handover) this.#resume(handover);
    else this.#prepare().then(() => signal.aborted || this.#play());
  }

  get #elements(): StyledElement[] {
    return [this.#from ?? [], this.#to ?? []].flat();
  }

  /**
   * Ends this transition because a new one, between `from` and `to`, has started. Returns the state
   * to continue from if the new transition is the same as this one, or its exact opposite.
   */
  #interrupt(from: StyledElement | undefined, to: StyledElement | undefined): Handover | undefined {
    const isOpposite = from === this.#to && to === this.#from;
    const handsOver =
      this.#isPlaying &&
      !this.#replacesInLayout &&
      (isOpposite || (from === this.#from && to === this.#to));
    const overlay = this.#overlay;
    if (handsOver) {
      this.#overlay = undefined;
      // The arriving element stays laid out, so that the new transition can finish or reverse it.
      this.#undos.length = 0;
    }
    this.#end(false);
    const progress = isOpposite ? 1 - this.#progress : this.#progress;
    return handsOver
      ? { overlay, progress, isReversed: this.#isReversed !== isOpposite }
      : undefined;
  }

  #resume({ overlay, progress, isReversed }: Handover): void {
    this.#overlay = overlay;
    this.#progress = progress;
    this.#isReversed = isReversed;
    this.#play();
  }

  /** Puts the arriving element into the layout, fully transparent. A second call does nothing. */
  #layOutArriving(): void {
    const [from, to] = [this.#from, this.#to];
    if (!to || this.#arriving) return;
    if (from && this.#replacesInLayout) this.#undos.push(hideFromLayout(from));
    this.#undos.push(reveal(to));
    finishEntranceAnimations(to);
    this.#arriving = new OpacityOverride(to, 0);
  }

  /**
   * Captures the elements and builds the overlay. If that is skipped or fails, the elements fade.
   */
  async #prepare(): Promise<void> {
    const { look, reducesMotion } = this.#settings;
    const { signal } = this.#lifetime;
    if (reducesMotion || !pageGpu()) return;
    const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(innerWidth, innerHeight));
    const captureEndpoint = async (
      override: OpacityOverride | undefined,
    ): Promise<Endpoint | undefined> =>
      override && { ...(await capture(override, density)), element: override.element };
    try {
      let from = await captureEndpoint(this.#leaving);
      if (from && this.#replacesInLayout) {
        // `to` can be captured only after `from` has left the layout. Meanwhile, a placeholder
        // overlay shows the picture of `from`.
        this.#overlay = await ParticleOverlay.create(
          from,
          undefined,
          density,
          PLACEHOLDER_OPTIONS,
          signal,
        );
        signal.throwIfAborted();
        this.#overlay.draw(0);
        const { x, y } = captureTopLeft(from);
        this.#layOutArriving();
        // `from` has no position any more, so its pixels follow `to` from now on.
        const element = this.#to as StyledElement;
        const { left, top } = element.getBoundingClientRect();
        from = { ...from, element, offset: { x: x - left, y: y - top } };
      }
      const overlay = await ParticleOverlay.create(
        from,
        await captureEndpoint(this.#arriving),
        density,
        look,
        signal,
      );
      signal.throwIfAborted();
      this.#overlay?.dispose();
      this.#overlay = overlay;
    } catch {
      this.#overlay?.dispose();
      this.#overlay = undefined;
    }
  }

  #play(): void {
    this.#isPlaying = true;
    const { duration } = this.#settings;
    const stop = everyFrame((seconds) => {
      const totalSeconds = this.#overlay ? duration : Math.min(duration, MAX_FADE_SECONDS);
      this.#progress = clamp(this.#progress + seconds / totalSeconds, 0, 1);
      if (this.#elements.some(({ isConnected }) => !isConnected)) this.#end(false);
      else if (this.#progress === 1) this.#end(true);
      else this.#drawFrame();
    });
    this.#lifetime.signal.addEventListener('abort', stop);
    this.#drawFrame();
  }

  #drawFrame(): void {
    const progress = this.#progress;
    const { remove, reducesMotion } = this.#settings;
    if (remove && !reducesMotion && !this.#replacesInLayout && progress > GAP_CLOSE_START) {
      this.#gapCollapse ??= new GapCollapse(this.#from as StyledElement);
      this.#gapCollapse.progress = smoothstep(GAP_CLOSE_START, 0.97, progress);
    }
    let hasParticles = false;
    try {
      hasParticles = !!this.#overlay?.draw(this.#isReversed ? 1 - progress : progress);
    } catch (error) {
      reportError(error);
    }
    if (!hasParticles) {
      this.#overlay?.dispose();
      this.#overlay = undefined;
    }
    // If one element replaces the other, they cannot both be laid out. So the first fades out in
    // the first half of the transition, and the second fades in during the second half.
    const fadeSpeed = this.#replacesInLayout ? 2 : 1;
    if (progress >= 0.5) this.#layOutArriving();
    if (this.#leaving)
      this.#leaving.opacityScale = hasParticles ? 0 : Math.max(0, 1 - fadeSpeed * progress);
    if (this.#arriving)
      this.#arriving.opacityScale = hasParticles ? 0 : Math.max(0, 1 - fadeSpeed * (1 - progress));
  }

  #end(isComplete: boolean): void {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    for (const element of this.#elements) activeTransitions.delete(element);
    try {
      if (isComplete) this.#applyFinalState();
      else for (const undo of this.#undos) undo();
      this.#settle(isComplete);
    } catch (error) {
      this.#settle(Promise.reject(error));
    }
    this.#gapCollapse?.cancel();
    this.#leaving?.restore();
    this.#arriving?.restore();
    this.#overlay?.dispose();
  }

  #applyFinalState(): void {
    const from = this.#from;
    const { remove, reducesMotion } = this.#settings;
    this.#layOutArriving();
    if (!from) return;
    if (!this.#replacesInLayout && !remove && isLaidOut(from)) hideKeepingSpace(from);
    if (!remove) return;
    const removeElement = (): void => {
      if (remove === true) from.remove();
      else remove();
      // A framework removes the element only when it next renders, so hide the element until then.
      if (from.isConnected) hideFromLayout(from);
    };
    if (reducesMotion) removeElement();
    else removeAndSlideSiblings(from, removeElement);
  }
}
