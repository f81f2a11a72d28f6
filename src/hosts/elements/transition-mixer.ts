// Plays the transitions of a <blitfx-morph>. A new transition never cuts off the previous one: both
// keep playing while the new one fades in over it. So the picture never jumps, and never freezes
// while a morph is being built.
import type { PointLike } from '../../core/math/point.js';
import { clamp, smoothstep } from '../../core/math/scalar.js';
import { ElementMorph, type Visibility } from '../page/element-morph.js';
import { Layer } from '../page/layer.js';
import { BLEND_SECONDS, MorphPlayer } from '../page/player.js';
import type { SlideMorph } from './morph-builder.js';
import { currentRenderer } from './renderers.js';
import type { Slide } from './slide-stack.js';

class SlideTransition extends ElementMorph {
  /** The progress to move towards, or undefined while the transition is held. */
  goal: number | undefined;

  constructor(
    readonly from: Slide,
    readonly to: Slide,
    readonly slideMorph: SlideMorph | undefined,
    duration: number,
  ) {
    super(duration);
  }
}

export class TransitionMixer {
  readonly layer = new Layer();
  readonly #player: MorphPlayer<SlideTransition>;
  /** The pointer's last position, in viewport coordinates. */
  #pointer: PointLike = { x: 0, y: 0 };
  #hasPointer = false;
  #pointerStrength = 0;

  constructor(render: () => void) {
    const advance = (seconds: number): boolean => {
      const [goal, step] = [+this.#hasPointer, seconds / BLEND_SECONDS];
      this.#pointerStrength = clamp(
        goal,
        this.#pointerStrength - step,
        this.#pointerStrength + step,
      );
      return this.#pointerStrength !== goal;
    };
    this.#player = new MorphPlayer({ render, advance });
  }

  get latest(): SlideTransition | undefined {
    return this.#player.latest;
  }

  /** The slide that the latest transition has reached, or undefined if it is not at its goal. */
  get arrivedSlide(): Slide | undefined {
    const { latest } = this;
    return latest && latest.controller.progress === latest.goal
      ? [latest.from, latest.to][latest.goal]
      : undefined;
  }

  /** A transition that has arrived is still needed for as long as the pointer pushes its particles. */
  get isOver(): boolean {
    return !!this.arrivedSlide && !this.#pointerStrength && !this.#hasPointer;
  }

  /** The slides that are in transition, each with its share of the tag's width. */
  get slideWeights(): (readonly [Slide, number])[] | undefined {
    return (
      this.latest &&
      this.#player.weights.flatMap(([{ from, to, controller }, weight]) => {
        // The width changes while the particles are in the air, and not while a slide is legible.
        const share = smoothstep(0.1, 0.9, controller.progress);
        return [[from, weight * (1 - share)] as const, [to, weight * share] as const];
      })
    );
  }

  get hasPointer(): boolean {
    return this.#hasPointer;
  }

  setPointer(position: PointLike | null): void {
    this.#hasPointer = !!position;
    this.#pointer = position ?? this.#pointer;
    if (this.latest) this.#player.invalidate();
  }

  setDuration(duration: number): void {
    for (const [{ controller }] of this.#player.weights) controller.set({ duration });
  }

  /**
   * Starts a transition. If one is already playing between the same slides, the new one continues
   * from its progress. If one is playing between other slides, the new one starts equally far from
   * `from`, but no later than halfway.
   */
  start(from: Slide, to: Slide, slideMorph: SlideMorph | undefined, duration: number): void {
    const { latest } = this;
    const isSame = latest?.from === from && latest.to === to;
    if (isSame && latest.slideMorph?.morph === slideMorph?.morph) return;
    const transition = new SlideTransition(from, to, slideMorph, duration);
    const progress = latest?.controller.progress ?? 0;
    const distance = !latest || latest.from === from ? progress : 1 - progress;
    transition.built = slideMorph;
    transition.controller.seek(isSame ? progress : Math.min(distance, 0.5));
    this.#player.add(transition);
    const goal = isSame ? latest.goal : +(from !== to);
    if (goal === undefined) this.seek(progress);
    else this.playTo(goal);
  }

  playTo(goal: number): void {
    const latest = this.latest as SlideTransition;
    latest.goal = goal;
    latest.controller.play(goal);
    removeEventListener('scroll', this.#player.invalidate, true);
    this.#player.invalidate();
  }

  /** Holds the latest transition at a progress. */
  seek(progress: number): void {
    const latest = this.latest as SlideTransition;
    latest.goal = undefined;
    latest.controller.seek(progress);
    // The layer covers only the viewport, so scrolling may bring undrawn particles into view.
    addEventListener('scroll', this.#player.invalidate, true);
    this.#player.invalidate();
  }

  /** Draws the particles, and returns how much of each slide shows. At rest it returns undefined. */
  draw(): Map<Slide, Visibility> | undefined {
    if (!this.latest) return undefined;
    const { weights } = this.#player;
    const space = weights.find(([{ slideMorph }]) => slideMorph)?.[0].slideMorph?.space;
    const renderer = space && currentRenderer();
    const strength = smoothstep(0, 1, this.#pointerStrength);
    const visibilities = new Map<Slide, Visibility>();
    for (const [transition, weight] of weights) {
      if (!renderer || transition.built?.density !== space.density) transition.built = undefined;
      transition.controller.pointer = strength ? { ...this.#pointer, strength } : null;
      transition.share(strength).forEach(({ opacity, clipPaths }, end) => {
        const slide = end ? transition.to : transition.from;
        const before = visibilities.get(slide);
        // A slide can have only one outline, so it takes the one of the transition that shows most.
        const isStronger = weight * opacity > (before?.opacity ?? 0);
        visibilities.set(slide, {
          opacity: (before?.opacity ?? 0) + weight * opacity,
          clipPaths: isStronger ? clipPaths : before?.clipPaths,
        });
      });
    }
    if (renderer) this.layer.draw(this.#player, renderer, space);
    else this.layer.clear();
    return visibilities;
  }

  clear(): void {
    removeEventListener('scroll', this.#player.invalidate, true);
    this.#player.clear();
    this.#pointerStrength = 0;
    this.layer.clear();
  }
}
