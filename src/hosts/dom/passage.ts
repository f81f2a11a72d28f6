// One effect from start to end: an element leaves, or one arrives, or both.
import { clamp, smoothstep } from '../../core/math/scalar.js';
import { everyFrame } from '../canvas/frames.js';
import { pageGpu } from '../page/gpu.js';
import { capture } from './capture.js';
import { Cloud, cornerOf, type End } from './cloud.js';
import { Gap, slideSiblings } from './gap.js';
import type { Settings } from './options.js';
import { conceal, reveal, type Styled, takesRoom, Veil, withdraw } from './presence.js';

/** The longest that a fade takes, in seconds. */
const FADE = 0.4;
/** The progress from which the gap closes: by then most of the element has left it. */
const CLOSES_FROM = 0.6;
const MAX_SIDE = 4096;
/** The cheapest morph that shows a picture. */
const STAND_IN = { preset: 'classic', particleSize: 32 } as const;

const passages = new WeakMap<Element, Passage>();

/** What a passage hands to one that turns it round. */
interface Handover {
  readonly cloud: Cloud | undefined;
  readonly progress: number;
  readonly isReversed: boolean;
}

/** Whether `to` will come to stand where `from` does, once that has left. */
function takesPlaceOf(to: Styled, from: Styled): boolean {
  const undo = reveal(to);
  const isInFlow = !/absolute|fixed/.test(getComputedStyle(to).position);
  undo();
  return !takesRoom(to) && isInFlow && to.parentNode === from.parentNode;
}

export class Passage {
  readonly ended: Promise<boolean>;
  readonly #from: Styled | undefined;
  readonly #to: Styled | undefined;
  readonly #settings: Settings;
  /** Aborts when it ends, in whatever way. */
  readonly #life = new AbortController();
  readonly #undos: (() => void)[] = [];
  #settle!: (outcome: boolean | Promise<never>) => void;
  #leaving: Veil | undefined;
  #arriving: Veil | undefined;
  #cloud: Cloud | undefined;
  #gap: Gap | undefined;
  #progress = 0;
  /** Whether the cloud was built for the opposite way. */
  #isReversed = false;
  #isFlying = false;
  #swaps = false;

  constructor(from: Styled | undefined, to: Styled | undefined, settings: Settings) {
    this.#from = from;
    this.#to = to;
    this.#settings = settings;
    this.ended = new Promise((resolve) => {
      this.#settle = resolve;
    });
    let handover: Handover | undefined;
    for (const element of this.#elements) {
      const earlier = passages.get(element);
      if (earlier) handover = earlier.#giveWay(from, to);
      passages.set(element, this);
    }
    const { signal } = this.#life;
    settings.signal?.addEventListener('abort', () => this.#end(false), { signal });
    // A hidden tab has no frames, and the page may be waiting.
    document.addEventListener('visibilitychange', () => this.#end(true), { signal });
    if (from) this.#leaving = new Veil(from, 1);
    this.#swaps = !!from && !!to && takesPlaceOf(to, from);
    if (!this.#swaps) this.#bringIn();
    const isUnseen =
      !to && !!from && (!takesRoom(from) || getComputedStyle(from).visibility !== 'visible');
    if (document.hidden || !settings.duration || isUnseen) this.#end(true);
    else if (handover) this.#resume(handover);
    else this.#prepare().then(() => signal.aborted || this.#fly());
  }

  get #elements(): Styled[] {
    return [this.#from ?? [], this.#to ?? []].flat();
  }

  /** Ends, and hands its flight over if the next passage is its very opposite. */
  #giveWay(from: Styled | undefined, to: Styled | undefined): Handover | undefined {
    const turns = this.#isFlying && !this.#swaps && from === this.#to && to === this.#from;
    const cloud = this.#cloud;
    if (turns) {
      this.#cloud = undefined;
      // What was on its way in stays on the page, so that it can leave.
      this.#undos.length = 0;
    }
    this.#end(false);
    return turns
      ? { cloud, progress: 1 - this.#progress, isReversed: !this.#isReversed }
      : undefined;
  }

  #resume({ cloud, progress, isReversed }: Handover): void {
    this.#cloud = cloud;
    this.#progress = progress;
    this.#isReversed = isReversed;
    this.#fly();
  }

  /** Lays the arriving element out, unseen. */
  #bringIn(): void {
    const [from, to] = [this.#from, this.#to];
    if (!to || this.#arriving) return;
    if (from && this.#swaps) this.#undos.push(withdraw(from));
    this.#undos.push(reveal(to));
    this.#arriving = new Veil(to, 0);
  }

  /** Without a cloud, the elements fade. */
  async #prepare(): Promise<void> {
    const { look, isCalm } = this.#settings;
    const { signal } = this.#life;
    if (isCalm || !pageGpu()) return;
    const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(innerWidth, innerHeight));
    const endOf = async (veil: Veil | undefined): Promise<End | undefined> =>
      veil && { ...(await capture(veil, density)), element: veil.element };
    try {
      let from = await endOf(this.#leaving);
      if (from && this.#swaps) {
        // The second can be captured only once the first has left, so a picture stands in for that.
        this.#cloud = await Cloud.create(from, undefined, density, STAND_IN, signal);
        signal.throwIfAborted();
        this.#cloud.draw(0);
        const { x, y } = cornerOf(from);
        this.#bringIn();
        const element = this.#to as Styled;
        const { left, top } = element.getBoundingClientRect();
        from = { ...from, element, offset: { x: x - left, y: y - top } };
      }
      const cloud = await Cloud.create(from, await endOf(this.#arriving), density, look, signal);
      signal.throwIfAborted();
      this.#cloud?.dispose();
      this.#cloud = cloud;
    } catch {
      this.#cloud?.dispose();
      this.#cloud = undefined;
    }
  }

  #fly(): void {
    this.#isFlying = true;
    const { duration } = this.#settings;
    const stop = everyFrame((seconds) => {
      const length = this.#cloud ? duration : Math.min(duration, FADE);
      this.#progress = clamp(this.#progress + seconds / length, 0, 1);
      if (this.#elements.some(({ isConnected }) => !isConnected)) this.#end(false);
      else if (this.#progress === 1) this.#end(true);
      else this.#show();
    });
    this.#life.signal.addEventListener('abort', stop);
    this.#show();
  }

  #show(): void {
    const progress = this.#progress;
    const { remove, isCalm } = this.#settings;
    if (remove && !isCalm && !this.#swaps && progress > CLOSES_FROM) {
      this.#gap ??= new Gap(this.#from as Styled);
      this.#gap.closed = smoothstep(CLOSES_FROM, 0.97, progress);
    }
    let flies = false;
    try {
      flies = !!this.#cloud?.draw(this.#isReversed ? 1 - progress : progress);
    } catch (error) {
      reportError(error);
    }
    if (!flies) {
      this.#cloud?.dispose();
      this.#cloud = undefined;
    }
    // Two that trade places cannot both be laid out, so they fade in turn.
    const turns = this.#swaps ? 2 : 1;
    if (progress >= 0.5) this.#bringIn();
    if (this.#leaving) this.#leaving.share = flies ? 0 : Math.max(0, 1 - turns * progress);
    if (this.#arriving) this.#arriving.share = flies ? 0 : Math.max(0, 1 - turns * (1 - progress));
  }

  #end(hasArrived: boolean): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    for (const element of this.#elements) passages.delete(element);
    try {
      if (hasArrived) this.#finish();
      else for (const undo of this.#undos) undo();
      this.#settle(hasArrived);
    } catch (error) {
      this.#settle(Promise.reject(error));
    }
    this.#gap?.reopen();
    this.#leaving?.lift();
    this.#arriving?.lift();
    this.#cloud?.dispose();
  }

  #finish(): void {
    const from = this.#from;
    const { remove, isCalm } = this.#settings;
    this.#bringIn();
    if (!from) return;
    if (!this.#swaps && remove !== true) conceal(from);
    if (!remove) return;
    const take = (): void => {
      if (remove === true) from.remove();
      else remove();
      // A framework removes it only when it next renders.
      if (from.isConnected) withdraw(from);
    };
    if (isCalm) take();
    else slideSiblings(from, take);
  }
}
