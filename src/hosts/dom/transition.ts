// Runs one call of `dissolve`, `assemble` or `morph` from start to end. An element belongs to one
// call at a time, so a new call interrupts the previous one. If it repeats or reverses that call,
// it takes over the same scene, and plays on from there.
import { smoothstep } from '../../core/math/scalar.js';
import { checkFinite } from '../../core/options/check.js';
import { areFramesSuspended, everyInterval } from '../page/frames.js';
import { isLaidOut } from '../page/geometry.js';
import { MorphPlayer } from '../page/player.js';
import { GapCollapse, removeAndSlideSiblings } from './gap-collapse.js';
import type { Settings } from './options.js';
import { type Elements, Scene } from './scene.js';
import { hideFromLayout, hideKeepingSpace, hideUntilClosed } from './visibility.js';

/** The longest that the fallback fade lasts. */
const MAX_FADE_SECONDS = 0.4;
/** The progress at which the gap starts to close. By then most particles have left the gap. */
const GAP_CLOSE_START = 0.6;

/** The state that a call passes on to one that repeats or reverses it. */
interface Playback {
  readonly scene: Scene;
  readonly player: MorphPlayer;
  owner: DomTransition;
}

const activeTransitions = new WeakMap<Element, DomTransition>();

export class DomTransition {
  readonly ended: Promise<boolean>;
  /** Resolves once the effect can be shown at any progress, or has ended. */
  ready: Promise<void> = Promise.resolve();
  readonly #elements: Elements;
  readonly #settings: Settings;
  readonly #playback: Playback;
  /** The scene's progress at which this call ends. It is 0 if the call reverses an earlier one. */
  readonly #goal: number = 1;
  /** Aborts when the call ends, for whatever reason. */
  readonly #lifetime = new AbortController();
  #preparation: AbortController | undefined;
  #settle!: (outcome: boolean | Promise<never>) => void;
  #gapCollapse: GapCollapse | undefined;
  #isReady = false;
  #isPaused = false;
  #hasCapturedWhole = false;
  #isRenderQueued = false;

  constructor(elements: Elements, settings: Settings) {
    const [from, to] = elements;
    this.#elements = elements;
    this.#settings = settings;
    this.ended = new Promise((resolve) => {
      this.#settle = resolve;
    });
    let inherited: Playback | undefined;
    for (const element of [from ?? [], to ?? []].flat()) {
      const previous = activeTransitions.get(element);
      if (previous) {
        const [previousFrom, previousTo] = previous.#elements;
        const isSame = from === previousFrom && to === previousTo;
        if (previous.#isReady && (isSame || (from === previousTo && to === previousFrom))) {
          inherited = Object.assign(previous.#playback, { owner: this });
          this.#goal = isSame ? previous.#goal : 1 - previous.#goal;
        }
        previous.#end(false);
      }
      activeTransitions.set(element, this);
    }
    const playback: Playback = inherited ?? {
      scene: new Scene(elements, settings.duration),
      player: new MorphPlayer({ render: () => playback.owner.#render() }),
      owner: this,
    };
    this.#playback = playback;
    if (!inherited) playback.player.add(playback.scene.morph);
    this.#watchPage();
    const isAlreadyHidden =
      !to &&
      !!from &&
      !inherited &&
      (!isLaidOut(from) || getComputedStyle(from).visibility !== 'visible');
    if (areFramesSuspended() || !settings.duration || isAlreadyHidden) this.#end(true);
    else if (inherited || settings.reducesMotion) this.#start();
    else this.#prepare(false);
  }

  get progress(): number {
    const { progress } = this.#playback.scene.morph.controller;
    return this.#goal ? progress : 1 - progress;
  }

  set progress(progress: number) {
    checkFinite('progress', progress);
    if (this.#hasEnded) return;
    this.pause();
    this.#playback.scene.morph.controller.seek(this.#goal ? progress : 1 - progress);
    // A tween sets the progress during a frame, so waiting for the next frame would lag behind it.
    if (!this.#isRenderQueued) queueMicrotask(() => this.#render());
    this.#isRenderQueued = true;
  }

  pause(): void {
    if (this.#hasEnded || this.#isPaused) return;
    this.#isPaused = true;
    const { scene, player } = this.#playback;
    scene.morph.controller.pause();
    if (this.#isReady) player.invalidate();
    this.#captureWholeIfPaused();
  }

  play(): void {
    if (this.#hasEnded) return;
    this.#isPaused = false;
    // New particles would make the picture jump, now that it is about to move.
    if (this.#playback.scene.morph.built) this.#preparation?.abort();
    if (areFramesSuspended()) this.#end(true);
    else if (this.#isReady) this.#start();
  }

  get #hasEnded(): boolean {
    return this.#lifetime.signal.aborted;
  }

  #watchPage(): void {
    const { signal } = this.#lifetime;
    const { player } = this.#playback;
    const redraw = (): unknown => this.#isReady && player.invalidate();
    this.#settings.signal?.addEventListener('abort', () => this.#end(false), { signal });
    // A hidden tab gets no animation frames, and the page may be awaiting the result, so end now.
    document.addEventListener('visibilitychange', () => this.#isPaused || this.#end(true), {
      signal,
    });
    for (const type of ['scroll', 'resize'])
      addEventListener(type, redraw, { capture: true, signal });
    const observer = new MutationObserver((records) => {
      if (this.#elements.some((element) => element?.isConnected === false))
        this.#onRemoved(records);
      else if (this.#isPaused) redraw();
    });
    // An observer of the document does not see into a shadow root.
    const roots = this.#elements.map((element) => element?.getRootNode() ?? document);
    for (const root of [document, ...roots])
      observer.observe(root, { childList: true, subtree: true });
    // A view transition may begin in mid-flight, and stop the frames until this effect has ended.
    let wasSuspended = false;
    const stopChecking = everyInterval(() => {
      const isSuspended = !this.#isPaused && areFramesSuspended();
      if (isSuspended && wasSuspended) this.#end(true);
      wasSuspended = isSuspended;
    });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      stopChecking();
    });
  }

  /** An element that leaves plays on after the page has removed it. One that arrives cannot. */
  #onRemoved(records: MutationRecord[]): void {
    const { scene } = this.#playback;
    if (this.#elements[1]?.isConnected === false) this.#end(false);
    else if (scene.hasStandIn) return;
    else if (scene.replaceRemoved(1 - this.#goal, records)) this.#draw();
    else if (!this.#elements[1]) this.#end(true);
  }

  /** A paused effect may be scrolled to any part of its elements, so it needs all of them. */
  #captureWholeIfPaused(): void {
    const canCapture = this.#elements.every((element) => element?.isConnected ?? true);
    if (this.#isPaused && this.#playback.scene.isPartial && canCapture && !this.#hasCapturedWhole)
      this.#prepare(true);
  }

  /** Builds the particles, and then starts. If that fails, the elements fade. */
  #prepare(isWhole: boolean): void {
    this.#preparation?.abort();
    this.#preparation = new AbortController();
    this.#hasCapturedWhole = isWhole;
    const { signal } = this.#preparation;
    const { scene } = this.#playback;
    const prepared = scene.prepare(this.#settings.look, isWhole, signal).catch((error) => {
      const element = this.#elements[error?.end ?? (this.#elements[0] ? 0 : 1)];
      if (!signal.aborted)
        console.warn(
          `blitfx: a <${element?.localName}> fades instead of turning into particles. ${error.message}`,
          element,
        );
    });
    const ready: Promise<void> = prepared.then(() => {
      if (!signal.aborted) this.#start();
      return this.ready === ready ? undefined : this.ready;
    });
    this.ready = ready;
    this.#draw();
  }

  #start(): void {
    const { scene, player } = this.#playback;
    const { controller, built } = scene.morph;
    const { duration } = this.#settings;
    this.#isReady = true;
    controller.set({ duration: built ? duration : Math.min(duration, MAX_FADE_SECONDS) });
    if (!this.#isPaused) controller.play(this.#goal);
    player.invalidate();
    this.#render();
    if (!this.#hasEnded) this.#captureWholeIfPaused();
  }

  #render(): void {
    this.#isRenderQueued = false;
    if (this.#hasEnded) return;
    if (this.#elements.some((element) => element?.isConnected === false)) this.#onRemoved([]);
    if (this.#hasEnded || !this.#isReady) return;
    if (this.progress === 1 && !this.#isPaused) this.#end(true);
    else this.#draw();
  }

  #draw(): void {
    const { scene, player } = this.#playback;
    const { remove, reducesMotion } = this.#settings;
    const [from] = this.#elements;
    if (
      remove &&
      from?.isConnected &&
      !reducesMotion &&
      !scene.morph.isExclusive &&
      this.progress > GAP_CLOSE_START
    ) {
      this.#gapCollapse ??= new GapCollapse(from);
      this.#gapCollapse.progress = smoothstep(GAP_CLOSE_START, 0.97, this.progress);
    } else {
      this.#gapCollapse?.cancel();
      this.#gapCollapse = undefined;
    }
    try {
      scene.render(player, !this.#isPaused);
    } catch (error) {
      // A fade is better than a frozen picture.
      scene.morph.built = undefined;
      reportError(error);
    }
  }

  #end(isComplete: boolean): void {
    if (this.#hasEnded) return;
    const { scene, player, owner } = this.#playback;
    this.#lifetime.abort();
    this.#preparation?.abort();
    for (const element of this.#elements) if (element) activeTransitions.delete(element);
    if (owner === this) {
      if (isComplete) scene.morph.controller.seek(this.#goal);
      player.clear();
      scene.dispose();
    }
    try {
      if (isComplete) this.#applyFinalState();
      else if (owner === this) scene.layOut(1 - this.#goal);
      this.#settle(isComplete);
    } catch (error) {
      this.#settle(Promise.reject(error));
    }
    this.#gapCollapse?.cancel();
  }

  #applyFinalState(): void {
    const { scene } = this.#playback;
    const from = this.#elements[0];
    const { remove, reducesMotion } = this.#settings;
    scene.layOut(scene.morph.isExclusive ? this.#goal : 1);
    if (!from) return;
    if (!remove) {
      if (isLaidOut(from)) hideUntilClosed(from, hideKeepingSpace);
      return;
    }
    const removeElement = (): void => {
      if (remove === true) from.remove();
      else remove();
      // A framework removes the element only when it next renders, so hide the element until then.
      if (from.isConnected) hideUntilClosed(from, hideFromLayout);
    };
    if (reducesMotion) removeElement();
    else removeAndSlideSiblings(from, removeElement);
  }
}
